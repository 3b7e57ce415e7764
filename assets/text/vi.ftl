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
sound-is-on = Đã bật âm thanh.
sound-is-off = Đã tắt âm thanh.
no-sound-device = Không có thiết bị âm thanh: trò chơi sẽ không có tiếng.
file-saved = Đã lưu { $path }
key-has-no-use = Phím { $key } không có tác dụng ở đây.

## The color game: starting.

colors-title = Selectcolors
colors-name = Đoán màu
colors-marquee = *** Trò chơi đoán màu: tìm { $pegs } màu bí mật trong { $guesses } lượt ***
colors-credit = Phỏng theo trò chơi DOS của Hà Văn Cường
play-with = Chơi bằng
use-mouse = Dùng &chuột
    .touch = Cảm ứng
use-keys = Bàn &phím
choose-how-to-play = Hãy chọn cách chơi.

## The color game: playing.

color-name =
    { $color ->
        [red] Đỏ
        [blue] Xanh dương
        [green] Xanh lá
        [yellow] Vàng
        [cyan] Lam
        [magenta] Tím
        [white] Trắng
        [brown] Nâu
        [pink] Hồng
       *[black] Đen
    }
level = Vòng { $level }
contain-colors = Gồm các màu:
choose-color-from = Bạn chọn màu từ...
outcome = Đáp án
you-choose = Bạn chọn
becoming = Kết quả
click = Nhấp
    .touch = Chạm
score = Điểm
marks = { $marks } điểm
total = Tổng
how-to-play = Cách chơi
primer =
    Chọn bốn màu. Chọn đến màu thứ tư là xong lượt đoán.
    Con số cho biết có mấy ô đúng màu, đúng chỗ, nhưng không nói là ô nào.
notes = Ghi chú
notes-legend = Gạch hoặc tích
note-cell = Ghi chú { $place } { $color }
click-a-color = Nhấp chọn một màu.
    .touch = Chạm vào một màu.
press-a-color-key = Nhấn phím chọn màu.
    .touch = Chạm vào một màu.
switch-to-keys = Phím
switch-to-mouse = Chuột
mouse-does-not-pick = Đang chọn bằng phím. Tab đổi sang chuột.
keys-do-not-pick = Đang chọn bằng chuột. Tab đổi sang phím.
picks-are-final = Đã chọn thì không rút lại được.
row-is-not-full = Hãy chọn đủ cả hàng trước.
color-not-offered = Ván này không có màu đó.

## The color game: results.

level-cleared = Đã qua vòng { $level }
well-done = Đúng rồi!
continue = Tiếp tụ&c
victory = Chiến thắng!
victory-banner = Thắng rồi!
all-levels-cleared = Bạn đã thắng
replay = &Chơi lại
out-of-guesses = Hết lượt đoán
compare-with-secret = Đáp án đã mở. Hãy so với các lượt đoán của bạn.
enter-or-click = Enter hoặc nhấp chuột.
    .touch = Chạm để tiếp tục.
go-on = Tiếp
level-lost = Thua ở vòng { $level }
retry-explained = Chơi lại vòng này với đáp án mới nhé?
retry-now = &Chơi lại

## The color game: help.

colors-help-goal = Có bốn màu được giấu kín, và màu có thể lặp lại. Hãy chọn bốn màu từ trái sang phải: chọn đến màu thứ tư là xong lượt đoán. Con số cho biết có mấy ô đúng màu, đúng chỗ, nhưng không nói là ô nào.
help-secret = Giả sử đây là đáp án.
colors-help-two-right = Ô thứ nhất và ô thứ ba đúng.
colors-help-none-right = Đúng màu mà sai chỗ thì không được tính.
colors-help-all-right = Đúng cả bốn ô: bạn qua vòng.
colors-help-rules = Bạn có mười lượt, và đã chọn thì không rút lại được. Khi thắng, điểm bằng 11 trừ số lượt đã dùng. Có bốn vòng, mỗi vòng thêm một màu; màu bị gạch chéo không có trong đáp án.
colors-help-keys = Tab chuyển qua lại giữa chuột và các phím sau:
colors-help-notes = Ghi chú: nhấp để gạch, nhấp nữa để tích, kéo để gạch nhiều ô. Bằng phím: mũi tên xuống, các mũi tên và phím cách.
    .touch = Ghi chú: chạm để gạch, chạm nữa để tích, vuốt để gạch nhiều ô.
help-system-keys = Phím chung: F3 âm thanh, F10 cài đặt, F11 toàn màn hình, F12 chụp ảnh.
help-prompt = Nhấn phím bất kỳ hoặc nhấp để quay lại.
    .touch = Cách chơi.

## Dialogs, lists and text fields.

ok = Đồng ý
cancel = &Hủy
# Cancel, where letters have other work and none is underlined.
dismiss = Hủy
back-button = &Quay lại
sorry = Rất tiếc
loading = Đang tải...
choose-an-answer = Dùng mũi tên và Enter, hoặc nhấp chuột.
    .touch = Chạm để chọn.
enter-or-click-ok = Nhấn Enter hoặc nhấp Đồng ý.
    .touch = Chạm Đồng ý.
page-up = Trang trước
page-down = Trang sau
scroll-to = Cuộn tới { $percent }%
type-or-click = Gõ phím, hoặc nhấp vào các chữ.
    .touch = Gõ xong, chạm Đồng ý.
erase = Xóa
space-bar = Dấu cách
field-is-full = Đã hết chỗ.
field-is-empty = Bạn chưa gõ gì cả.
accent-needs-letter = Hãy gõ nguyên âm trước, rồi mới thêm dấu.

## Trouble with files. A cause is worded to follow a colon.

cannot-open = Không mở được { $name }: { $cause }.
cannot-write = Không lưu được { $name }: { $cause }.
set-aside = Không mở được { $name }: { $cause }. Tệp được giữ nguyên ở { $place }.
no-preview = Không xem trước được: { $cause }.
and-more-files = Còn { $count } lỗi khác.
not-saving = Không lưu được
saving-again = Đã lưu được mọi thứ.
will-try-again = Trò chơi sẽ tiếp tục thử lại.
saving = Đang lưu...
job-failed = trò chơi vừa gặp lỗi
not-found = không tìm thấy
permission-denied = không có quyền truy cập
disk-is-full = đĩa đã đầy
disk-is-read-only = đĩa chỉ cho đọc
is-a-folder = đó là một thư mục
file-in-place-of-folder = thư mục của nó lại là một tệp
file-is-empty = tệp rỗng
file-too-large = tệp quá lớn, hơn { $megabytes } MB
file-is-swollen = tệp giải nén ra tới { $megabytes } MB, lớn hơn hẳn dữ liệu thật cùng cỡ
too-many-entries = bên trong có hơn { $most } tệp
damaged = tệp bị hỏng ({ $detail })
from-newer-version = tệp thuộc phiên bản mới hơn của trò chơi
not-a-picture = đó không phải là ảnh (JPEG, HEIC, PNG, WebP, GIF, TIFF hay BMP)
unread-format = ảnh có định dạng { $kind } mà trò chơi không đọc được. Hãy lưu ảnh thành JPEG hoặc PNG thông thường trước
cut-short = Ảnh bị thiếu một phần: tệp đã bị cắt cụt.
too-many-pixels = ảnh quá lớn, hơn { $megapixels } triệu điểm ảnh
out-of-memory = không đủ bộ nhớ

## The menu.

menu-tagline = Hai trò chơi trí tuệ trên chiếc máy tính thời DOS
menu-colors = Đoán &màu
menu-slide = &Xếp hình
colors-blurb = Tìm bốn màu bí mật.
slide-blurb = Ghép lại bức ảnh của bạn.
to-continue = Chơi tiếp: { $summary }
mode-name =
    { $mode ->
        [one-level] Một vòng
        [mastermind] Mastermind
        [custom] Luật tự chọn
        [practice] Luyện một vòng
        [lesson] Bài học đầu
        [rehearsal] Chơi thử lại
        [two-players] Hai người
        [send-secret] Đố bạn bè
        [computer-guesses] Máy đoán
        [real-board] Bàn chơi thật
        [auto] Tự động
        [one-board] Một ván
        [gentle] Cho bé
        [speed] Tốc độ
        [learn] Bài học
       *[levels] Bốn vòng
    }
choose-a-game = Hãy chọn trò chơi.
menu-help = Nhấp vào một trò chơi, hoặc chọn bằng mũi tên và Enter. Mỗi trò có hướng dẫn riêng ở phím F1 và tự lưu khi bạn chơi. Thả một tấm ảnh vào đây để chơi xếp hình, hoặc dán mã hay đường dẫn bằng Ctrl+V.
    .touch = Chạm vào một trò chơi. Mỗi trò có Trợ giúp riêng và tự lưu khi bạn chơi. Trong Xếp hình, mục Đổi ảnh mở được ảnh của bạn.
drop-elsewhere = Hãy thả ảnh vào màn hình chính hoặc trò Xếp hình.

## Saves.

saved-games = Ván đã lưu
saved-games-button = &Ván đã lưu
welcome-back = Chào mừng bạn trở lại
you-have-a-game = Bạn còn một ván chơi dở.
new-game = Ván &mới
colors-summary = { $stage }, lượt { $guess }
time-left = { $size }, còn { $time }
time-used = { $size }, đã qua { $time }
size-solved = Đã xong { $size }
from-a-link = Từ liên kết
from-a-friend = Bạn bè gửi
no-saves = Chưa có ván nào được lưu.
too-many-games = Chỉ giữ được { $most } ván chơi dở, nên { $count } ván cũ nhất đã bị xóa.
saves-explained = Ván nào cũng tự lưu, và còn ở đây cho tới khi bạn chơi xong hoặc xóa đi.
choose-a-save = Nhấp để xem, nhấp lần nữa để mở.
    .touch = Chạm để xem, chạm lần nữa để mở.
load = &Mở
delete = &Xóa
delete-save = Xóa ván này?
delete-for-good = Đã xóa thì không lấy lại được.
save-first = Lưu ván này trước?
save-first-explained = Lưu sẽ giữ một bản có tên. Không lưu sẽ xóa ván này.
dont-save = &Không lưu
name-this-save = Đặt tên cho ván này
saved-as = Đã lưu với tên { $name }

## Picture Slide: playing.

slide-title = Xếp hình
play = Chơi
pause = Nghỉ
next = Tiếp
resume = Chơi tiếp
reset = &Xếp lại
save = Lưu &ván
load-short = Mở
undo = L&ui
redo = Tiến
numbers = Hiệ&n số
pictures-button = Đổ&i ảnh...
    .touch = Đổi ảnh
previous-picture = Ảnh trước
next-picture = Ảnh sau
direction-name =
    { $direction ->
        [up] Lên
        [down] Xuống
        [left] Trái
       *[right] Phải
    }
tile = Mảnh { $tile }
gap = Ô trống
moves-short = Bước
points-short = Điểm
paused = Tạm dừng
move-to-start = Đi một bước để bắt đầu.
drag-or-click = Kéo hoặc nhấp một mảnh.
    .touch = Kéo hoặc chạm một mảnh.
enter-to-resume = Tạm dừng. Nhấn Enter để chơi.
    .touch = Tạm dừng. Chạm Chơi.
enter-for-next = Xong! Enter để tiếp tục.
    .touch = Xong! Chạm Tiếp.
not-in-line = Chỉ mảnh cùng hàng hay cột với ô trống mới đi được.
no-tile-that-way = Không mảnh nào đi được hướng đó.
nothing-to-undo = Không có bước nào để lùi.
nothing-to-redo = Không có bước nào để tiến.
nothing-to-reset = Bạn chưa đi bước nào.
reset-is-undoable = Đã xếp lại từ đầu. Bấm Lui để lấy lại.
auto-is-on = Đã bật tự động: thắng xong sẽ lên cỡ kế tiếp.
auto-is-off = Đã tắt tự động.
auto-is-elsewhere = Muốn chơi Tự động, hãy chọn trong mục Chế độ.

## Picture Slide: results.

solved = Xếp xong rồi!
points = { $points } điểm
unscored = Không tính
moves-in-time = { $moves } bước trong { $time }
picture-complete = Xong cả bức ảnh!
next-picture-follows =
    { $all ->
        [yes] Tổng điểm các cỡ. Sang ảnh tiếp theo nhé!
       *[no] Sang ảnh tiếp theo nhé!
    }
time-is-up = Hết giờ
retry-or-finish = Chơi lại, hay xếp nốt mà không tính điểm?
retry = &Chơi lại
finish = &Xếp nốt

## Picture Slide: help.

slide-help-goal = Trượt các mảnh cho đến khi bức ảnh liền lại, với ô trống ở góc dưới bên phải. Kéo hoặc nhấp một mảnh cùng hàng hay cột với ô trống, hoặc dùng các phím mũi tên.
    .touch = Trượt các mảnh cho đến khi bức ảnh liền lại, với ô trống ở góc dưới bên phải. Kéo hoặc chạm một mảnh cùng hàng hay cột với ô trống.
slide-help-example = Nhấp vào mảnh 8 thì cả 7 và 8 cùng trượt. Như vậy là hai bước, cũng như nhấn mũi tên trái hai lần.
    .touch = Chạm vào mảnh 8 thì cả 7 và 8 cùng trượt. Như vậy là hai bước.
slide-help-rules = Đồng hồ đếm ngược từ bước đầu tiên: 3, 8 hoặc 15 phút, từ Dễ đến Khó. Thắng được 1000, 2000 hoặc 3000 điểm, cộng 5 điểm mỗi giây còn lại, trừ 2 điểm mỗi bước. Muốn chơi với ảnh của bạn, hãy thả ảnh vào cửa sổ.
    .touch = Đồng hồ đếm ngược từ bước đầu tiên: 3, 8 hoặc 15 phút, từ Dễ đến Khó. Thắng được 1000, 2000 hoặc 3000 điểm, cộng 5 điểm mỗi giây còn lại, trừ 2 điểm mỗi bước. Muốn chơi với ảnh của bạn, hãy chạm Đổi ảnh.
help-play-or-pause = Chơi hoặc tạm dừng
help-size = Dễ, Trung bình, Khó
help-auto = Tự động: lần lượt mọi cỡ
help-undo-redo = Lùi, tiến một bước
help-reset = Xếp lại từ đầu
help-save-load = Lưu, mở ván đã lưu
help-numbers = Hiện số trên các mảnh
help-step-pictures = Ảnh trước, ảnh sau
help-crop = Cắt ảnh của bạn

## Pictures.

built-in-picture =
    { $picture ->
        [squad] Đội tuyển
        [goal] Vào!
        [cup] Nâng cúp
        [stadium] Sân vận động
        [ha-long] Vịnh Hạ Long
        [hoi-an] Đèn lồng Hội An
       *[terraces] Ruộng bậc thang
    }
recovered-picture = Ảnh tìm lại được
pictures = Chọn ảnh
choose-a-picture = Nhấp vào ảnh để xem, nhấp lần nữa để chơi.
    .touch = Chạm để xem, chạm lần nữa để chơi.
open-your-own = &Mở ảnh của bạn...
    .touch = Ảnh riêng
crop = &Cắt ảnh
remove = &Gỡ bỏ
remove-picture = Gỡ ảnh này?
remove-explained = Tệp của bạn vẫn nguyên vẹn, và các ván đã lưu vẫn giữ ảnh.
only-your-own = Chỉ áp dụng cho ảnh bạn tự thêm.
open-a-picture = Mở ảnh
opening-picture = Đang mở
choose-a-file = Nhấp để xem, nhấp lần nữa để mở.
open = Mở
folder-up = Lên một cấp
pictures-folder = Ảnh của tôi
empty-folder = Thư mục này trống.
top-folder = Đây là thư mục gốc.
crop-title = Cắt ảnh
square = Hình &vuông
whole-picture = &Toàn bộ ảnh
drag-the-square = Kéo khung vuông, hoặc dùng mũi tên, + và -.
    .touch = Kéo khung vuông.

## The coach.

hint = Gợi ý
review = Xem lại
coach = Huấn luyện viên
thinking = Đang nghĩ...
no-answer = Không có gợi ý: { $cause }.
assisted = Có dùng gợi ý
score-assisted = Điểm (có gợi ý)
try-again = Chơi lại nhé?
secrets-left = Còn { $count } đáp án có thể đúng.
secrets-fitting-picks = Trong đó { $count } khớp với các màu vừa chọn.
ask-again = Hỏi lần nữa để xem nên đoán gì.
best-guess = Tốt nhất nên đoán:
good-guess = Có thể đoán:
sure-win = Chắc thắng trong { $guesses } lượt.
best-chance = Không chắc thắng. Cơ hội cao nhất là { $wins } trên { $of }.
not-proved-best = Chưa chứng minh được là tốt nhất.
colors-help-coach = Huấn luyện viên: C mách một điều, F2 gợi ý, S liệt kê đáp án, M soát ghi chú. Dùng bất cứ mục nào cũng mất kỷ lục.
    .touch = Mách, Gợi ý, Liệt kê và Soát là hỏi huấn luyện viên, và đều làm mất kỷ lục.
against-par =
    { $found }; mức chuẩn là { $par } ({ $side ->
        [under] bạn ít hơn { $by } lượt
        [over] bạn nhiều hơn { $by } lượt
       *[level] vừa bằng
    })
found-in = Tìm ra sau { $guesses } lượt
not-found-in = Không tìm ra sau { $guesses } lượt
missed-par = { $missed } (chuẩn { $par })
your-guess = Bạn đoán
secrets-left-heading = Số đáp án còn lại
coachs-guess = Nên đoán
narrowed = Từ { $before } còn { $after }
row-number = Hàng { $row }
review-prompt = Chọn một hàng để xem nhận xét.
review-legend =
    Tài là số lượt trung bình mất thêm so với lượt đoán tốt nhất. Vận may là khi số đáp án còn lại ít hơn dự tính.{ $whole ->
        [yes] { "\u000A" }Mỗi thanh là số đáp án trước lượt đoán; phần xanh là số còn lại sau đó.{ "\u000A" }Mức chuẩn là số lượt trung bình khi chơi hoàn hảo, đã làm tròn.
       *[no] { "" }
    }
show-me = Giải &mẫu
stop = Dừng
assisted-game = Ván có dùng gợi ý.
    .touch = Ván có dùng gợi ý.
slide-hint =
    { $way }: còn { $moves } bước ({ $optimal ->
        [yes] tối ưu
       *[no] xấp xỉ
    }).
help-hint = Gợi ý; thắng rồi: xem lại
help-show-me = Giải mẫu, không tính điểm
your-moves = Bạn đi: { $moves } bước
fewest-possible = Ít nhất có thể: { $moves }
best-found = Tốt nhất tìm được: { $moves }
yours = &Của bạn
best = &Tốt nhất
to-start = Về đầu
step-back = Lùi một bước
    .touch = Lùi
step-on = Tiến một bước
    .touch = Tiến
to-end = Đến cuối
replay-prompt = Xem từng bước bằng mũi tên trái và phải.
    .touch = Xem từng bước.

## Settings.

settings = Cài đặt
settings-button = &Cài đặt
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
whole-numbers = Bội số nguyên
settings-footnote = Thay đổi được lưu ngay. Ván đã bắt đầu giữ cách tính giờ cũ.
bad-setting = { $name }, dòng { $line }: "{ $text }" phải là { $values }. Tạm dùng giá trị mặc định.
unknown-setting = { $name }, dòng { $line }: "{ $text }" không phải là một cài đặt.
save-answer = &Có, lưu

## The custom color game.

custom = Tự chọn
preset = Mẫu có sẵn
classic = Cổ điển
mastermind = Mastermind
color-count = Số màu
peg-count = Số ô
guess-count = Số lượt đoán
repeats = Cho phép trùng màu
allowed = Có
not-allowed = Không
feedback-rule = Kết quả
exact-only = Chỉ báo đúng chỗ
also-misplaced = Báo cả sai chỗ
row-rule = Mỗi hàng
last-pick-submits = Chọn đủ là xong
edit-and-confirm = Sửa rồi xác nhận
secret-count = Có tất cả { $count } đáp án
too-few-colors = Khi không lặp màu, số màu không được ít hơn số ô.
rules = Luật chơi
colors-may-repeat = Màu trong đáp án có thể lặp lại.
no-color-repeats = Màu trong đáp án không lặp lại.
custom-primer =
    { $confirm ->
        [yes] Chọn đủ cả hàng theo thứ tự tùy ý, rồi xác nhận.
       *[no] Chọn đủ cả hàng là xong lượt đoán.
    }
    { $misplaced ->
        [yes] Chốt đen, chốt trắng được giải thích ở trên.
       *[no] Con số cho biết có mấy ô đúng, nhưng không nói là ô nào.
    }
confirm = Xác nhận
enter-confirms = Enter để xác nhận.
    .touch = Hãy xác nhận hàng này.
row-is-empty = Hàng này đang trống.
row-is-full = Hàng đã đủ: hãy xác nhận hoặc chọn một ô.
secrets-left-short = Còn { $count } đáp án

## Records.

records = Kỷ lục
records-button = &Kỷ lục
colors-tab = Đoán màu
statistics = Thống kê
turn-the-pages = Nhấp vào một trang, hoặc dùng mũi tên trái và phải.
    .touch = Chạm vào một trang.
player = Người chơi
place-in-best-ten = Hạng { $place } trong tốp mười! Bạn tên gì?
name = Tên
marks-heading = Điểm
retries = Lần thua
time = Thời gian
date = Ngày
colors-table-rule = Chơi đủ bốn vòng với đáp án ngẫu nhiên mới, không dùng gợi ý. Ai thua ít lần hơn được xếp trên.
slide-table-rule = Ván mới, xong trước khi hết giờ, không gợi ý, không xếp lại. Thời gian nhanh nhất tính cả khi tắt đếm ngược.
games = Số ván
wins = Thắng
streak = Chuỗi thắng
best-streak = Chuỗi dài nhất
best-time = Nhanh nhất
fewest-moves = Ít bước nhất
chart-heading = Số ván thắng theo số lượt đoán. Vạch vàng là mức chuẩn.
statistics-rule = Mỗi đề tính một lần. Chỉ khi thua hay xem giải mẫu mới mất chuỗi thắng. Thành tích và biểu đồ tính đề mới và đề trong ngày, không dùng gợi ý.
no-record =
    { $reason ->
        [shown] Máy đã giải mẫu: không tính thắng.
        [overtime] Không có kỷ lục: đã hết giờ.
        [gentle] Không có kỷ lục: ván cho bé.
        [rehearsed] Chơi thử lại: không tính điểm.
        [practice] Không có kỷ lục: ván luyện tập.
        [hinted] Không có kỷ lục: đã dùng gợi ý.
        [reset] Không có kỷ lục: đã xếp lại từ đầu.
        [replayed] Không tính: đề này đã chơi rồi.
        [rewound] Không có kỷ lục: đã mở bản lưu cũ.
        [custom] Không có kỷ lục: luật tự chọn.
        [seeded] Không có kỷ lục: đề lấy từ seed.
        [chosen] Không có kỷ lục: đề được chọn sẵn.
       *[untimed] Không đếm ngược: chỉ có kỷ lục thời gian.
    }
below-the-table = Không có kỷ lục: chưa vào tốp mười.
costs-record = mất kỷ lục
record-given-up = Đã dùng gợi ý: ván này không lập kỷ lục.
hint-and-its-cost = { $hint } Đã mất kỷ lục.

## Challenges.

challenges-button = T&hử thách
challenges-of = Thử thách ngày { $date }
challenges-explained = Hôm nay ai cũng nhận cùng một đề. Muốn thách bạn bè chơi ván của mình, hãy gửi cho họ mã ở thanh tiêu đề.
    .touch = Hôm nay ai cũng nhận cùng một đề. Muốn thách bạn bè chơi ván của mình, hãy gửi cho họ mã trong mục Thêm.
daily-colors = Đoán &màu hôm nay
daily-slide = &Xếp hình hôm nay
enter-code = &Nhập mã
type-the-code = Nhập mã
code-is = Mã { $code }
not-in-codes = Mã không bao giờ có ký tự "{ $character }".
code-has-wrong-length = Mã bị thiếu hoặc thừa ký tự.
code-is-mistyped = Mã không đúng: có ký tự bị gõ sai.

## A panic.

panicked = Trò chơi vừa gặp lỗi. Ván của bạn đã được lưu ở nước đi cuối và có thể chơi tiếp từ màn hình chính. Các ván lưu nằm ở:

## Export and import.

export-data = &Xuất dữ liệu
import-data = &Nhập dữ liệu
export-heading = Xuất dữ liệu
import-heading = Nhập dữ liệu
export-explained = Tệp gồm cài đặt, các ván đã lưu, kỷ lục và mọi ảnh bạn đã mở.
import-explained = Hãy chọn tệp do mục Xuất dữ liệu tạo ra. Dữ liệu sẽ được thêm vào, không có gì bị thay thế.
imported = Đã thêm { $results } kết quả, { $games } ván đã lưu và { $pictures } ảnh.
imported-game = (Ván nhập vào)
cannot-import = Không nhập được { $name }: { $cause }.
import-is-unfinished = Chưa nhập xong. Dữ liệu của bạn vẫn còn nguyên, và bạn có thể nhập lại tệp này.
not-a-backup = đó không phải tệp do mục Xuất dữ liệu tạo ra

## In a browser.

close-the-tab = Muốn thoát, hãy đóng thẻ này.
camera = Chụp ảnh
notes-button = Ghi chú
browser-refuses =
    { $full ->
        [yes] Bộ nhớ của trình duyệt đã đầy.
       *[no] Trình duyệt không cho lưu dữ liệu.
    }
page-more = Thêm
page-elsewhere = Trò chơi đang mở ở một thẻ khác.
page-play-here = Chơi ở đây
page-panicked = Trò chơi vừa gặp lỗi. Ván của bạn đã được lưu ở nước đi cuối.
page-not-loaded = Không tải được trò chơi.
page-reload = Tải lại
page-no-script = Trò chơi cần JavaScript.
page-licenses = Giấy phép
bad-link = Đường dẫn này có "{ $option }". { $cause }
link-expects = Giá trị phải là { $values }.
link-unknown = Trò chơi không có tùy chọn đó.
link-secret = Đáp án trong đường dẫn phải là bốn màu của vòng đó.
link-board = Bàn phải là bàn đã xáo và xếp lại được.
link-names-no-game = Đường dẫn này thiếu game=colors hoặc game=slide.
link-clashes = Các tùy chọn trong đường dẫn này không đi với nhau được.
slide-help-buttons = Mục Thêm có các nút còn lại: Dạy tôi, Xếp lại, Lưu ván, và Chế độ, để chọn cỡ khác, chơi nhẹ nhàng hay đua tốc độ.

## For a screen reader.

spoken-row =
    Lượt { $row }: { $colors }. Đúng { $exact }{ $both ->
        [yes] , sai chỗ { $misplaced }.
       *[no] .
    }
spoken-picks = Lượt { $row } đang chọn: { $colors }.
spoken-secret = Đáp án: { $colors }.
spoken-note =
    { $note }: { $ringed ->
        [yes] đã tích
       *[no] đã gạch
    }
spoken-tiles = Hàng { $row }: { $tiles }.
spoken-gap = Ô trống ở hàng { $row }, cột { $column }.

## Picture Slide: sizes and modes.

tile-and-way =
    { $numbered ->
        [yes] Mảnh { $tile }
       *[no] Mảnh có dấu
    } { $direction ->
        [up] đi lên
        [down] đi xuống
        [left] sang trái
       *[right] sang phải
    }
difficulty =
    { $side ->
        [3] Dễ
        [4] Trung bình
       *[5] Khó
    }
auto-goes-on = Sắp tự động sang ván mới.
bravo = Giỏi quá!
in-moves = Bạn xếp xong sau { $moves } bước.
moves-made = { $moves } bước
size-and-moves = { $size }, { $moves } bước
modes-button = Chế độ...
sizes-and-modes = Cỡ bàn và chế độ
mode = Chế độ
width = Số cột
height = Số hàng
start = Bắt đầu
start-continues = Bấm Bắt đầu để tiếp tục ván dở: { $summary }.
another-game = Ván mới
slide-mode-explained =
    { $mode ->
        [auto] Mỗi ảnh lần lượt ở cỡ 3x3, 4x4 và 5x5, rồi sang ảnh tiếp theo.
        [gentle] Không tính giờ, chỉ xáo hai hàng cuối, và ô trống hiện mờ phần ảnh cần đặt vào.
        [speed] Xếp số có bấm giờ, hết ván này đến ván khác, kèm thời gian trung bình và kỷ lục cá nhân.
       *[one-board] Xếp ảnh của bạn ở cỡ tự chọn, có tính điểm.
    }
other-sizes = Cỡ khác
wins-and-best-time = Thắng { $wins } trên { $games } ván. Nhanh nhất: { $best }
sign-place = Hạng { $place } trong tốp mười
zoom-in = Phóng to
zoom-out = Thu nhỏ
turn = &Xoay
rename = Đổi &tên
name-this-picture = Đặt tên cho ảnh này

## Picture Slide: Teach me.

teach-me = Dạy &tôi
lesson = Bài học
help-teach-me = Dạy cách xếp từng hàng
have-a-try = Bạn thử đi. F2 chỉ bước tiếp theo.
    .touch = Bạn thử đi, hoặc chạm Gợi ý.
next-move = Tiếp theo: { $way }.
last-three = Ba mảnh cuối
column-of-last-rows = Hai hàng cuối, cột { $column }
taught-tile =
    { $numbered ->
        [yes] mảnh { $tile }
       *[no] mảnh viền hồng
    }
partner-tile =
    { $numbered ->
        [yes] mảnh { $tile }
       *[no] mảnh đi cặp
    }
aim =
    { $aim ->
        [park] Tạm đưa { $tile } vào ô nét đứt, là chỗ của { $partner }.
        [pair] Đưa { $tile } vào ô nét đứt, { $column ->
            [yes] bên phải
           *[no] ngay dưới
        } { $partner }.
        [untangle] Xoay vòng các mảnh đến khi { $tile } vào ô nét đứt.
        [turn] Đẩy { $tile } vào ô nét đứt, rồi đến { $partner }.
        [finish] Xoay vòng ba mảnh cuối đến khi { $tile } và cả ba về chỗ.
       *[home] Đưa { $tile } về đúng chỗ, là ô nét đứt.
    }
aim-explained =
    { $aim ->
        [park] Mẹo: hai mảnh { $column ->
            [yes] của cột
           *[no] cuối hàng
        } phải vào cùng lúc. Hãy xếp chúng sát nhau.
        [pair] Giữ nguyên mảnh đang đặt tạm.
        [untangle] Nó bị kẹt, nên mảnh đặt tạm phải tránh ra một lát.
        [turn] Trước hết đưa ô trống tới đó, đừng chạm hai mảnh này.
        [finish] Cứ xoay theo một chiều.
       *[home] Đưa ô trống ra trước mảnh đó, đẩy nó, rồi làm lại.
    }
spoken-place = Ô nét đứt ở hàng { $row }, cột { $column }.

## Speed sessions.

speed-title = Đua tốc độ
next-shuffle = Ván tiếp
pointing = Rê chuột
    .touch = Vuốt liền
times = Thành tích
now = Bây giờ
personal-best = Kỷ lục
last-times = Vừa xong
moves-a-second = Bước/s
average-of =
    { $count ->
        [1] Một ván
       *[other] TB { $count }
    }
moves-at-pace = { $moves }, { $pace }/s
no-times-yet = Chưa có ván nào
first-move-starts = Bước đầu tiên sẽ bấm giờ.
space-abandons = Phím cách: bỏ ván này.
    .touch = Chạm Ván tiếp để bỏ ván này.
space-for-next = Xong! Phím cách: ván tiếp.
    .touch = Xong!
new-personal-best = Kỷ lục cá nhân! Phím cách: ván tiếp.
    .touch = Kỷ lục cá nhân!
known-shuffle = Xong! Ván chọn sẵn không lập kỷ lục cá nhân.
speed-help =
    Xếp các số theo thứ tự, càng nhanh càng tốt. Mỗi màu là một chặng: hàng trên cùng, cột bên trái, hàng kế tiếp, và cứ thế.
    Đồng hồ chạy từ bước đầu tiên và không dừng. Ván bỏ dở được ghi là DNF: không hoàn thành.
    Trung bình 5 hay 12 ván bỏ ván nhanh nhất và ván chậm nhất. DNF là chậm nhất; có hai DNF thì trung bình cũng là DNF.
    Trên biểu đồ, mỗi chấm là một ván, còn đường kẻ là trung bình 5 ván. Mỗi cỡ có thành tích riêng.
speed-help-keys = Mũi tên hoặc W A S D đẩy mảnh, phím cách sang ván tiếp, còn 3, 4, 5 chọn cỡ. Khi bật Rê chuột (P), con trỏ tới đâu mảnh đi tới đó.
    .touch = Khi bật Vuốt liền, ngón tay lướt tới đâu mảnh đi tới đó.

## The color game: modes.

calendar-date = { $day }/{ $month }/{ $year }
mean = TB { $mean }
mastermind-table-rule = Một ván Mastermind với đáp án ngẫu nhiên mới, không dùng gợi ý.
auto-notes = Tự gạch khi được 0
color-modes-button = Kiểu đ&oán
custom-rules-key = T
color-modes = Các kiểu đoán màu
other-modes = Kiểu khác
color-mode-explained =
    { $mode ->
        [mastermind] Bốn ô, sáu màu. Mỗi lượt được trả lời bằng chốt đen và chốt trắng. Có bảng kỷ lục riêng.
        [practice] Chơi riêng một vòng cổ điển, bao nhiêu lần cũng được. Không tính vào kỷ lục.
        [lesson] Vòng đầu có hướng dẫn: qua năm lượt, bạn sẽ biết cách dùng các con số.
        [computer-guesses] Bạn nghĩ một đáp án, rồi trả lời từng lượt đoán của máy.
        [real-board] Nhập các lượt đoán và kết quả trên bàn chơi thật, huấn luyện viên sẽ góp ý.
        [two-players] Hai người lần lượt giấu đáp án và tìm đáp án của nhau trên cùng một máy.
        [send-secret] Giấu một đáp án và nhận mã để gửi cho bạn bè.
       *[custom] Tìm đáp án theo luật của riêng bạn. Luật này sẽ được ghi nhớ.
    }
level-choice = Vòng
play-continues = Bấm Chơi để tiếp tục ván dở: { $summary }.
past-games = Các ván đã chơi
no-past-games = Bạn chưa chơi xong ván đoán màu nào.
choose-a-past-game = Nhấp vào một ván, nhấp lần nữa để xem lại.
    .touch = Chạm một ván, chạm lần nữa để xem lại.

## The color game: editing a row, and Mastermind.

place = Ô { $place }
earlier-peg = Hàng { $row }, ô { $place }
empty-place = trống
copy-row = Chép hàng
hold-peg = Giữ ô
fill-the-row = Hãy chọn đủ hàng.
give-up = Chịu thua
given-up = Đã chịu thua
give-up-explained = Xem đáp án nhé? Ván này sẽ tính là thua.
found = Tìm ra rồi!
exact-count =
    { $keys ->
        [yes] Chốt đen
       *[no] Con số
    }: đúng màu, đúng chỗ.
misplaced-count = Chốt trắng: đúng màu, sai chỗ.
custom-help-goal =
    Tìm { $pegs } màu bí mật trong { $guesses } lượt. { $repeats ->
        [yes] Màu có thể lặp lại.
       *[no] Màu không lặp lại.
    } { $keys ->
        [yes] Mỗi ô đúng màu, đúng chỗ được một chốt đen; mỗi ô đúng màu mà sai chỗ được một chốt trắng. Thứ tự các chốt không có ý nghĩa.
       *[no] Con số cho biết có mấy ô đúng màu, đúng chỗ, nhưng không nói là ô nào.
    }
mastermind-help-one-each = Màu đỏ đúng chỗ, còn xanh lá sai chỗ.
mastermind-help-once = Đáp án chỉ có một xanh dương, nên chỉ tính một.
mastermind-help-all = Toàn chốt đen: bạn thắng.
editing-help = Chưa nhấn Enter thì còn sửa được. Nhấp một ô hoặc dùng mũi tên trái, phải, rồi chọn màu; cũng có thể kéo thả. Nhấp một hàng trước hoặc nhấn R để chép lại. K giữ ô cho hàng sau, Backspace xóa, U chịu thua.
    .touch = Chưa xác nhận thì còn sửa được. Chạm một ô rồi chọn màu, hoặc kéo thả. Chạm một hàng trước để chép lại. Mục Thêm có Giữ ô cho hàng sau, và Chịu thua.

## The color game: clues, the review and the lesson.

clue = Má&ch
list = Liệt kê
check = Soát
check-my-notes = Soát ghi chú
guess-first = Hãy đoán một lượt trước đã.
mark-first = Hãy đánh dấu vào ghi chú trước.
color-word =
    { $color ->
        [red] đỏ
        [blue] xanh dương
        [green] xanh lá
        [yellow] vàng
        [cyan] lam
        [magenta] tím
        [white] trắng
        [brown] nâu
        [pink] hồng
       *[black] đen
    }
fact =
    ô { $place } { $so ->
        [yes] là
       *[no] không phải
    } màu { $color }
because-zero =
    Hàng { $rows } { $keys ->
        [yes] không có chốt đen
       *[no] được 0
    }, nên { $fact }.
because-absent = Hàng { $rows } có màu { $color } mà không được chốt nào, nên { $fact }.
because-all-found = Hàng { $rows } có đủ các màu của đáp án mà không có màu { $color }, nên { $fact }.
because-difference =
    Từ hàng { $first } sang hàng { $second }, ô nào đổi cũng { $rises ->
        [yes] thêm
       *[no] mất
    } một điểm, nên { $fact }.
because-elimination =
    Nếu { $opposite } thì { $count ->
        [1] hàng
       *[other] các hàng
    } { $rows } không thể ra kết quả đó. Vậy { $fact }.
ask-to-note-it = Mách nữa để ghi lại.
no-more-clues = Các hàng chưa chứng minh thêm điều gì ngoài ghi chú của bạn. Hãy đoán tiếp.
mark-is-wrong = Có một dấu sai.
mark-is-unproved = Bạn ghi rằng { $fact }. Các hàng chưa chứng minh được điều đó.
notes-are-sound = Mọi dấu trong ghi chú của bạn đều có cơ sở.
too-many-to-list = Khi còn không quá { $most } thì mới liệt kê được.
it-wins = Đó chính là đáp án.
settles-all = Đoán xong sẽ biết đáp án.
leaves-at-most = Đoán xong còn nhiều nhất { $most }.
settles-places =
    Đoán xong sẽ biết { $count ->
        [1] ô
       *[other] các ô
    } { $places }.
skill = Tài
luck-heading = Vận
skill-best = Tối ưu
skill-risky = Mạo hiểm
luck =
    { $luck ->
        [good] May
        [bad] Rủi
       *[even] Vừa
    }
comment-best = Tài: không có cách đoán nào tốt hơn.
comment-costs = Tài: tính trung bình, tốn hơn cách của huấn luyện viên { $cost } lượt.
comment-risky = Tài: cơ hội thắng thấp hơn cách của huấn luyện viên.
comment-unproved = Tài: chưa chứng minh được. Cách của huấn luyện viên thường để lại { $likely }.
comment-probe = Đây là lượt thăm dò: theo hàng { $row } thì không thể trúng, nhưng vẫn có ích.
comment-luck = Vận: kết quả để lại { $left } đáp án, trong khi thường là { $likely }.
row-before = Hàng trên
row-after = Hàng dưới
try-from-row = Thử lại từ hàng { $row }
first-lesson = Bài học đầu
first-lesson-button = Bài học đầu
lesson-step =
    { $step ->
        [1] 0: không ô nào đỏ, nên màu đỏ đã bị gạch trong ghi chú. Giờ hãy chọn xanh dương bốn lần.
        [2] Có 2 xanh dương, nhưng ở đâu? Đỏ luôn sai nên dùng để lấp chỗ: hai xanh dương rồi hai đỏ.
        [3] Vẫn là 2, vậy hai ô đầu là xanh dương. Còn lại là xanh lá hoặc vàng. Thử hai xanh dương rồi hai xanh lá.
        [4] 3: một trong hai ô cuối là xanh lá, vậy ô kia là vàng. Ô nào đây? Đến lượt bạn.
       *[0] Có bốn màu bị giấu. Hãy chọn đỏ bốn lần: con số sẽ cho biết có mấy ô đỏ.
    }
lesson-alone = Bạn tự chơi tiếp nhé. Khi bí, nút Mách sẽ cho bạn biết một điều.
lesson-done = Trò chơi chỉ có vậy. Chọn Tiếp tục để vào vòng 1 thật sự.

## The color game: the other side of the board.

reverse-title =
    { $advising ->
        [yes] Bàn thật
       *[no] Máy đoán
    }
reverse-summary =
    { $advising ->
        [yes] Bàn thật
       *[no] Máy đoán
    }, lượt { $guess }
reverse-primer =
    { $advising ->
        [yes] Nhập lượt bạn đã đoán, hoặc làm theo gợi ý.
       *[no] Hãy nghĩ một đáp án và giữ kín.
    }
counting-primer =
    { $advising ->
        [yes] Nhập kết quả của lượt này trên bàn của bạn.
       *[no] Hãy nghĩ một đáp án và giữ kín. So lượt đoán của máy với nó, rồi cho biết kết quả.
    }
how-many-exact =
    { $keys ->
        [yes] Mấy chốt đen: đúng màu, đúng chỗ?
       *[no] Có mấy ô đúng màu, đúng chỗ?
    }
how-many-misplaced = Mấy chốt trắng: đúng màu, sai chỗ?
enter-your-guess = Nhập lượt đoán rồi xác nhận.
take-advice = Làm theo gợi ý
take-back = Rút lại
no-secret-fits = Không đáp án nào khớp
tell-the-secret = Các câu trả lời không thể cùng đúng. Hãy nhập đáp án để xem chỗ sai, hoặc rút lại.
enter-the-secret = Các câu trả lời mâu thuẫn. Hãy nhập đáp án.
reverse-help =
    { $advising ->
        [yes] Hãy nhập từng lượt đoán trên bàn của bạn, hoặc làm theo gợi ý, rồi nhập câu trả lời nhận được.
       *[no] Hãy nghĩ ra một đáp án, rồi trả lời từng lượt đoán của máy.
    }
counting-help =
    { $keys ->
        [yes] Trước hết là số chốt đen: đúng màu, đúng chỗ. Sau đó là số chốt trắng: đúng màu, sai chỗ.
       *[no] Câu trả lời là số ô đúng màu và đúng chỗ.
    }
take-back-help = Rút lại sẽ bỏ câu trả lời vừa rồi. Nếu các câu trả lời mâu thuẫn, máy sẽ giúp tìm chỗ sai.
wrong-rows = { $count } câu trả lời sai
counts =
    { $exact }{ $both ->
        [yes] { " " }và { $misplaced }
       *[no] { "" }
    }
row-was-wrong = Hàng { $row } phải là { $right }, không phải { $given }.
row-scores = Hàng { $row }: { $right }
your-answers = Câu trả lời đúng
i-choose = Máy chọn
put-right = Sửa lại
player-number = Người { $player }
duel-summary = Hai người, { $first }-{ $second }
hide-a-secret = Giấu đáp án
your-secret = Đáp án
hide-from = Người { $hider } hãy nhập đáp án để người { $finder } tìm. Các ô luôn được che kín.
look-away = Người { $finder } hãy quay đi.
spoken-hidden = Đã giấu { $count } ô.
hide-for-friend = Nhập đáp án rồi xác nhận. Bạn sẽ nhận một mã chứa đáp án và luật chơi này.
secret-is-hidden = Đã giấu đáp án
send-this-code = Gửi mã này cho bạn bè; họ nhập mã ở mục Thử thách.
hide-another = Giấu tiếp

## Dailies, and the feel.

calendar = Lịch
calendar-button = &Lịch
choose-a-day = Chọn ngày bằng mũi tên, hoặc nhấp vào ngày đó.
    .touch = Chạm vào một ngày.
month-of-year = Tháng { $month } năm { $year }
weekday =
    { $weekday ->
        [0] T2
        [1] T3
        [2] T4
        [3] T5
        [4] T6
        [5] T7
       *[6] CN
    }
month-before = Tháng trước
month-after = Tháng sau
play-colors = Đoán &màu
play-slide = &Xếp hình
daily-streak = Chuỗi: { $days } ngày
streak-short = Chuỗi { $days }
calendar-legend = Thắng một trong hai thử thách đúng ngày để giữ chuỗi. Dấu xanh là đúng ngày, dấu xám là chơi bù.
todays-challenge =
    { $game ->
        [slide] Xếp hình
       *[colors] Đoán màu
    }{ $done ->
        [yes] : đã xong
       *[no] { " " }hôm nay
    }
daily-of = Thử thách { $date }
daily-title = Ngày { $date }
daily-sets-no-record = Thử thách được ghi vào lịch, không có kỷ lục.
daily-outcome =
    { $game ->
        [slide] Xếp hình
       *[colors] Đoán màu
    }: { $outcome }{ $hinted ->
        [yes] , có gợi ý
       *[no] { "" }
    }{ $again ->
        [yes] , đã chơi lại
       *[no] { "" }
    }
not-played = chưa chơi xong
not-won = không thắng
marks-and-retries =
    { $marks }{ $retries ->
        [0] { "" }
       *[other] , thua { $retries } lần
    }
day-has-not-come = Chưa đến ngày đó.
first-finish-counts = Đã chơi xong. { $result }.
late-for-streak = Chơi bù không nối lại được chuỗi ngày.
title-tune = Nhạc hiệu
crt = Sọc màn hình CRT
rank =
    { $stars ->
        [3] Bậc thầy
        [2] Bất bại
       *[1] Vô địch
    }
marks-at-par = Mức chuẩn: { $marks } điểm

## Sharing.

share = Chia sẻ
paste = Dán
copied = Đã chép. Hãy dán vào tin nhắn.
nothing-to-share = Ngày này chưa có kết quả nào.
no-clipboard = Không dùng được bộ nhớ tạm.
clipboard-is-empty = Không có gì để dán.
paste-elsewhere = Hãy dán mã, đường dẫn hay bàn ở màn hình chính.
text-is-too-long = Đoạn văn quá dài, hơn { $most } ký tự.
no-deal-in-text = Đoạn văn không có mã, đường dẫn hay bàn xếp được.
card-colors = Selectcolors: { $stage }
card-slide = Xếp hình: { $size }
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
send-puzzle = Gửi câu đố
cannot-send = Không tạo được tệp câu đố: { $cause }.
send-explained = Hãy gửi dưới dạng tệp: nếu bị nén lại, nó chỉ còn là ảnh thường. Bạn của bạn mở hoặc thả tệp vào trò Xếp hình.
oversized-puzzle = dữ liệu câu đố trong tệp quá lớn hoặc không giải nén được
damaged-puzzle = câu đố trong đó bị hỏng
altered-puzzle = Ảnh của câu đố đã bị sửa, nên chỉ mở như ảnh thường.
solve-to-see = Xếp xong sẽ thấy ảnh.
peek = Xem trước
senders-result =
    Người gửi: { $moves } bước, { $time }{ $hinted ->
        [yes] , có gợi ý
       *[no] { "" }
    }
