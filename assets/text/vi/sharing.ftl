## Sharing.

share = Chia sẻ
paste = Dán
copied = Đã chép. Bạn có thể dán vào tin nhắn.
sent = Đã gửi.
copy-it-yourself = Không chép được. Bạn hãy tự chọn hoặc ghi lại đoạn này:
copy-code = Chép mã
nothing-to-share = Hãy chơi xong một thử thách, rồi mới chia sẻ ngày này được.
no-clipboard = Trò chơi không dùng được bộ nhớ tạm ở đây.
clipboard-is-empty = Không có gì để dán.
paste-elsewhere = Muốn chơi một mã hay đường dẫn, hãy dán ở màn hình chính.
text-is-too-long = Đoạn văn quá dài, hơn { $most } ký tự.
no-deal-in-text = Không tìm thấy mã, đường dẫn hay bàn xếp hình trong đoạn vừa dán.
card-colors = Selectcolors: { $variant }
card-slide = Xếp hình: { $size }
card-daily =
    Selectcolors: { $game ->
        [riddle] câu đố
        [slide] xếp hình
       *[colors] đoán màu
    } ngày { $date }
card-counts = { $verdict }: { $counts }
card-marks =
    Điểm: { $marks } = { $total }{ $retries ->
        [0] { "" }
       *[other] , thua { $retries } lần
    }
card-hints = Có dùng gợi ý
card-shown = Máy đã giải mẫu
word-for-code = mã
card-repeat = Không phải lần chơi đầu
card-coached = Có huấn luyện viên
card-secret = Selectcolors: đố bạn tìm ra đáp án của mình!
card-use-code = Để chơi, hãy mở Selectcolors rồi dán tin nhắn này vào màn hình chính, hoặc nhập mã ở mục Ván của tôi.
card-use-link = Để chơi, hãy chép cả tin nhắn này cùng dòng bên dưới, mở Selectcolors rồi dán vào màn hình chính.
send-puzzle = Gửi ảnh đố
cannot-send = Không tạo được tệp ảnh đố: { $cause }.
send-explained = Bạn gửi dưới dạng tệp hay ảnh đều được. Người nhận thả ảnh vào trò chơi, hoặc mở trong mục Đổi ảnh.
puzzle-message = Đố bạn xếp được! Mở { $site }, chọn Xếp hình, rồi Đổi ảnh, và chọn tệp này.
# These are drawn on the sent picture. A line of the challenge holds 13 letters, and the others 27.
puzzle-card-challenge =
    Đố bạn
    xếp được!
puzzle-card-advice =
    Để chơi, hãy lưu ảnh này
    rồi mở trong trò chơi.
puzzle-card-spare-tile = Mảnh cuối cùng
oversized-puzzle = dữ liệu bàn xếp hình trong tệp quá lớn hoặc không giải nén được
damaged-puzzle = bàn xếp hình trong đó bị hỏng, bị cắt hoặc quá nhỏ. Hãy nhờ bạn của bạn gửi lại dưới dạng tệp
altered-puzzle = Không đọc được ảnh đố này, nên chỉ mở như ảnh thường.
solve-to-see = Xếp xong sẽ thấy ảnh.
peek = Xem trước
senders-result =
    Người gửi: { $moves } bước, { $time }{ $hinted ->
        [yes] , có gợi ý
       *[no] { "" }
    }
