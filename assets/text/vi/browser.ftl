## In a browser.

close-the-tab = Muốn thoát, hãy đóng thẻ này.
camera = Chụp ảnh
browser-refuses =
    { $full ->
        [yes] Bộ nhớ của trình duyệt đã đầy.
       *[no] Trình duyệt không cho lưu dữ liệu.
    }
page-elsewhere = Trò chơi đang mở ở một thẻ khác.
page-play-here = Chơi ở đây
page-panicked = Rất tiếc, trò chơi vừa gặp lỗi. Nước đi cuối của bạn đã được lưu.
page-not-loaded = Không tải được trò chơi.
page-reload = Tải lại
page-no-script = Trò chơi cần JavaScript.
page-licenses = Giấy phép
page-later = Để sau
page-new-version = Đã có phiên bản mới.
page-storage-is-stuck = Trình duyệt đã ngừng lưu các ván của bạn. Tải lại có thể khắc phục, và không làm mất nước đi nào.
downloading = Đã yêu cầu trình duyệt tải về { $name }.
if-no-download = Nếu không thấy tệp, hãy chọn Chép dữ liệu, hoặc mở trò chơi bằng trình duyệt bạn thường dùng.
keep-my-games = Giữ các ván
storage-is-temporary = Nếu lâu ngày bạn không vào, trình duyệt có thể xóa các ván của bạn. Hãy xuất ra một tệp để nhập lại khi cần.
    .touch = Nếu lâu ngày bạn không vào, trình duyệt có thể xóa các ván của bạn. Muốn giữ lại, hãy chơi từ biểu tượng trên Màn hình chính của máy. Chạm Chép các ván để xem các bước tiếp theo.
copy-my-games = &Chép các ván
paste-my-games = Dán các ván của tôi
add-to-home-screen = 1. Trong mục Chia sẻ hoặc menu của trình duyệt, chọn Thêm vào Màn hình chính.
paste-on-home-screen = 2. Mở trò chơi từ Màn hình chính của máy, rồi chạm Dán các ván của tôi.
page-too-old = Trình duyệt này quá cũ. Trò chơi cần Safari 16.4 (iOS 16.4), Chrome 103 hoặc Firefox 114 trở lên.
bad-link = Đường dẫn này có "{ $option }". { $cause }
link-expects = Giá trị phải là { $values }.
link-secret = Đáp án trong đường dẫn phải là bốn màu có trong vòng đó.
link-board = Các mảnh trong đường dẫn này không tạo thành bàn xếp được.
link-result = Kết quả của người gửi bị thiếu hoặc sai.
link-day = Đường dẫn này bị thiếu hoặc sai. Hãy nhờ bạn mình gửi lại.
link-names-no-game = Liên kết thiếu trò chơi: cần game=colors, riddle hoặc slide.
link-clashes = Các tùy chọn trong đường dẫn này không đi với nhau được.
slide-help-buttons = Enter để chơi hoặc nghỉ; 3, 4, 5 chọn cỡ. PageUp và PageDown đổi ảnh. Mục Thêm (F4) ghi các phím khác: Dạy tôi, Giải mẫu, Hiện số và các chế độ.
    .touch = Chạm ảnh nhỏ để đổi ảnh. Mục Thêm có Dạy tôi, Giải mẫu, Xếp lại, Lưu ván, cỡ bàn và chế độ.
