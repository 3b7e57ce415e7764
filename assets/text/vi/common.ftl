### In a button's caption, & comes before its underlined key.
### A message that speaks of a mouse or a key has a .touch wording too.

# What the language calls itself.
own-name = Tiếng Việt

## On every screen.

back = Quay lại
close = Đóng
exit = Thoát
help = Trợ giúp
sound = Âm thanh
full-screen = Toàn màn hình
screenshot = Chụp màn hình
more = Thêm
keyboard = Bàn phím
named-value = { $name }: { $value }
sound-is-on = Đã bật âm thanh.
sound-is-off = Đã tắt âm thanh.
no-sound-device = Không tìm thấy loa, nên trò chơi sẽ không có tiếng.
file-saved = Đã lưu { $path }
in-folder = trong { $folder }
show-the-file = &Mở thư mục
no-file-manager = Không mở được thư mục.
key-has-no-use = Phím { $key } không có tác dụng ở đây.

## Dialogs, lists and text fields.

ok = Đồng ý
cancel = &Hủy
# Cancel, where letters have other work and none is underlined.
dismiss = Hủy
sorry = Rất tiếc
loading = Đang tải...
choose-an-answer = Dùng mũi tên và Enter, hoặc nhấp chuột.
    .touch = Chạm để chọn.
enter-or-click-ok = Nhấn Enter hoặc nhấp Đồng ý.
    .touch = Chạm Đồng ý.
page-up = Trang trước
page-down = Trang sau
scroll-bar = Thanh cuộn
type-then-enter = Gõ xong thì nhấn Enter.
    .touch = Gõ xong, chạm Đồng ý.
erase = Xóa
space-bar = Dấu cách
field-is-full = Đã hết chỗ.
field-is-empty = Bạn chưa gõ gì cả.
accent-needs-letter = Hãy gõ nguyên âm trước, rồi mới thêm dấu.

## The menu.

menu-colors = Đoán &màu
menu-slide = &Xếp hình
colors-blurb = Tìm bốn màu bí mật.
slide-blurb = Ghép lại bức ảnh của bạn.
game-rule =
    { $game ->
        [riddle] Con số cạnh mỗi hàng cho biết hàng đó có mấy viên đúng màu, đúng chỗ. Hãy tìm đáp án duy nhất khớp với mọi hàng.
        [slide] Trượt các mảnh vào ô trống cho đến khi bức ảnh liền lại. Đi càng ít bước, bạn càng được nhiều sao.
       *[colors] Hãy đoán bốn màu được giấu. Sau mỗi lượt đoán, một con số cho biết có mấy viên đúng màu, đúng chỗ.
    }
to-continue = Chơi tiếp: { $summary }
mode-name =
    { $mode ->
        [riddle] Câu đố
        [one-level] Một vòng
        [mastermind] Mastermind
        [custom] Luật tự chọn
        [practice] Một vòng
        [lesson] Bài học
        [rehearsal] Chơi thử lại
        [two-players] Hai người
        [send-secret] Đố bạn bè
        [computer-guesses] Máy đoán
        [real-board] Bàn chơi thật
        [auto] Tự động
        [one-board] Một ván
        [gentle] Cho bé
        [speed] Tốc độ
        [learn] Học xếp
        [levels] Bốn vòng
       *[other] { $mode }
    }
mode-explained =
    { $mode ->
        [mastermind] Trò chơi cổ điển trên bàn cờ.
        [two-players] Thay nhau giấu đáp án.
        [send-secret] Đố một người bạn ở xa.
        [computer-guesses] Bạn giấu đáp án, máy sẽ đoán.
        [custom] Tự chọn số màu và số ô.
        [auto] Mỗi lần thắng, bàn lớn hơn.
        [one-board] Một bức ảnh, cỡ tùy bạn chọn.
        [gentle] Không tính giờ, bắt đầu thật dễ.
        [speed] Chạy đua với đồng hồ bấm giờ.
        [learn] Các bài tập ngắn dạy cách giải.
       *[lesson] Học chơi trong hai phút.
    }
size = Cỡ bàn
choose-a-size = Hãy chọn cỡ bàn.
or-another-size = Hoặc cỡ khác:
one-level-alone = Chơi riêng một vòng:
or-other-rules = Hoặc luật khác:
auto = Tự động
gentle = Cho bé
learn = Học xếp
choose-a-game = Hãy chọn trò chơi.
menu-help =
    Nhấp vào một trò chơi, hoặc chọn bằng mũi tên và Enter. Khi đang chơi, nhấn F1 để xem luật.
    Mọi ván đều được tự lưu.
    Muốn xếp hình bằng ảnh của bạn, hãy thả ảnh vào cửa sổ này.
    Muốn chơi mã hay đường dẫn bạn bè gửi, hãy dán vào đây bằng Ctrl+V.
    .touch = 
        Chạm vào một trò chơi. Khi đang chơi, nút ở góc trên bên phải dẫn tới luật chơi.
        Mọi ván đều được tự lưu.
        Muốn xếp hình bằng ảnh của bạn, hãy mở Xếp hình rồi chạm vào ảnh nhỏ.
dailies-help = Mỗi ngày có ba thử thách mới, ai cũng chơi cùng một đề. Hãy thắng một trong ba để giữ chuỗi ngày, rồi chia sẻ kết quả với bạn bè.
my-games-button = &Ván của tôi
calendar-key = H
drop-elsewhere = Muốn mở ảnh, hãy thả ảnh vào màn hình chính hoặc bàn xếp hình.

## Settings.

settings = Cài đặt
settings-button = &Cài đặt
general-settings = Chung
screen-settings = Màn hình
on = Bật
off = Tắt
automatic = Tự động
language-setting = Ngôn ngữ
volume = Âm lượng
color-blind-setting = Chế độ mù màu
color-blind-button =
    Chế độ mù mà&u: { $on ->
        [yes] bật
       *[no] tắt
    }
reduced-motion = Giảm chuyển động
countdown = Đếm ngược (Xếp hình)
tile-numbers = Số trên các mảnh
arrows-move = Mũi tên đẩy
the-tile = Mảnh ghép
the-gap = Ô trống
window-size = Cỡ cửa sổ
scale = Tỉ lệ hình
fill-window = Vừa cửa sổ
whole-numbers = Điểm ảnh sắc nét
settings-footnote = Mỗi thay đổi được lưu ngay.
bad-setting = { $name }, dòng { $line }: "{ $text }" phải là { $values }. Tạm dùng giá trị mặc định.
unknown-setting = { $name }, dòng { $line }: "{ $text }" không phải là một cài đặt.
save-answer = &Có, lưu

## Moving a player's games as text.

copy-data = &Chép dữ liệu
paste-data = &Dán dữ liệu
data-is-copied = Đã chép các ván của bạn
paste-on-other-device =
    1. Dán đoạn chữ vừa chép vào một tin nhắn, rồi gửi cho chính bạn.
    2. Trên máy kia, chép toàn bộ tin nhắn đó.
    3. Mở trò chơi trên máy kia. Trong Cài đặt, chọn Dán dữ liệu.
photographs-left-out = Ảnh của bạn quá lớn nên không được chép. Muốn chuyển cả ảnh, hãy dùng Xuất dữ liệu.
data-not-copied = Không chép được các ván của bạn. Hãy dùng Xuất dữ liệu trong Cài đặt.
pasted-text = đoạn chữ vừa dán
no-data-in-text = Đoạn chữ này không có ván nào. Hãy chọn Chép dữ liệu ở máy đang có các ván.
data-is-cut-short = Đoạn chữ vừa dán bị thiếu hoặc bị sửa. Hãy chép lại toàn bộ, hoặc dùng Xuất dữ liệu.
paste-data-elsewhere = Muốn thêm các ván này, hãy dán ở màn hình chính.

## A panic.

panicked = Rất tiếc, trò chơi vừa gặp lỗi. Nước đi cuối của bạn đã được lưu, và bạn có thể chơi tiếp từ màn hình chính. Các ván lưu nằm ở:

## For a screen reader.

spoken-row =
    Hàng { $row }: { $colors }. Đúng { $exact }{ $both ->
        [yes] , sai chỗ { $misplaced }.
       *[no] .
    }
spoken-picks = Hàng { $row } đang chọn: { $colors }.
spoken-secret = Đáp án: { $colors }.
spoken-tiles = Hàng { $row }: { $tiles }.
spoken-gap = Ô trống ở hàng { $row }, cột { $column }.
quit = Thoát
