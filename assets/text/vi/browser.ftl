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
page-panicked = Trò chơi vừa gặp lỗi. Ván của bạn đã được lưu ở nước đi cuối.
page-not-loaded = Không tải được trò chơi.
page-reload = Tải lại
page-no-script = Trò chơi cần JavaScript.
page-licenses = Giấy phép
new-version-is-ready = Đã có phiên bản mới. Hãy tải lại trang để dùng.
storage-is-temporary = Trình duyệt có thể xóa các ván của bạn. Hãy vào Cài đặt, Xuất dữ liệu.
page-too-old = Trình duyệt này quá cũ. Trò chơi cần Safari 16.4 (iOS 16.4), Chrome 103 hoặc Firefox 114 trở lên.
bad-link = Đường dẫn này có "{ $option }". { $cause }
link-expects = Giá trị phải là { $values }.
link-secret = Đáp án trong đường dẫn phải là bốn màu của vòng đó.
link-board = Bàn phải là bàn đã xáo và xếp lại được.
link-result = Kết quả của người gửi bị thiếu hoặc sai.
link-names-no-game = Liên kết thiếu trò chơi: cần game=colors, riddle hoặc slide.
link-clashes = Các tùy chọn trong đường dẫn này không đi với nhau được.
slide-help-buttons = Enter để chơi hoặc nghỉ; 3, 4, 5 chọn cỡ. PageUp và PageDown đổi ảnh. Mục Thêm (F4) ghi các phím khác: Dạy tôi, Giải mẫu, Hiện số và các chế độ.
    .touch = Chạm ảnh nhỏ để đổi ảnh. Mục Thêm có Dạy tôi, Giải mẫu, Xếp lại, Lưu ván, cỡ bàn và chế độ.
