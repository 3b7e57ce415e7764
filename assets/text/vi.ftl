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
no-sound-device = Không có thiết bị âm thanh: trò chơi sẽ không có tiếng.
file-saved = Đã lưu { $path }
in-folder = trong { $folder }
show-the-file = &Mở thư mục
no-file-manager = Không mở được thư mục.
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
total-is = Tổng: { $total }
how-to-play = Cách chơi
primer =
    Chọn bốn màu. Chọn đến màu thứ tư là xong lượt đoán.
    Con số cho biết có mấy ô đúng màu, đúng chỗ, nhưng không nói là ô nào.
notes = Ghi chú
notes-title = Ghi chú
notes-legend = Gạch hay tích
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
retry-without-stars = Chơi tiếp với dãy mới, không thêm sao?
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
    .touch = Ghi chú: chạm để gạch, chạm nữa để tích.
help-system-keys = Phím chung: F3 âm thanh, F10 cài đặt, F11 toàn màn hình, F12 chụp ảnh.
help-prompt = Nhấn phím bất kỳ hoặc nhấp để quay lại.
    .touch = Cách chơi.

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
damaged = tệp bị hỏng{ $detail }
system-error = hệ điều hành báo lỗi{ $detail }
unusual-format = { $kind } loại hiếm
no-decoder = trình duyệt không đọc được tệp này, và chưa tải được bộ đọc của trò chơi. Hãy thử lại khi có mạng
from-newer-version = tệp thuộc phiên bản mới hơn của trò chơi
not-a-picture = đó không phải là ảnh (JPEG, HEIC, PNG, WebP, GIF, TIFF hay BMP)
unread-format = ảnh có định dạng { $kind } mà trò chơi không đọc được. Hãy lưu ảnh thành JPEG hoặc PNG thông thường trước
cut-short = Ảnh bị thiếu một phần: tệp đã bị cắt cụt.
too-many-pixels = ảnh quá lớn, hơn { $megapixels } triệu điểm ảnh
out-of-memory = không đủ bộ nhớ

## The menu.

menu-colors = Đoán &màu
menu-slide = &Xếp hình
colors-blurb = Tìm bốn màu bí mật.
slide-blurb = Ghép lại bức ảnh của bạn.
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
        *[levels] Bốn vòng
    }
mode-explained =
    { $mode ->
        [riddle] Các hàng cho sẵn. Chỉ một đáp án khớp.
        [mastermind] Hai con số: đúng chỗ và sai chỗ.
        [two-players] Giấu đáp án cho người bên cạnh tìm.
        [computer-guesses] Bạn nghĩ đáp án, máy sẽ đoán.
        [custom] Chơi riêng một vòng, hoặc đổi số màu, số ô.
        [lesson] Học cách suy luận trong hai phút.
        [auto] 3x3, 4x4, 5x5, rồi sang ảnh tiếp theo.
        [one-board] Ảnh của bạn, ở một cỡ.
        [gentle] Không tính giờ, xáo rất ít.
        [speed] Xếp số có bấm giờ.
        [learn] Ba bài tập ngắn dạy cách xếp.
        *[levels] Bản gốc: một con số, không rút lại.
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
menu-help = Nhấp vào một trò chơi, hoặc chọn bằng mũi tên và Enter. Mỗi trò có hướng dẫn riêng ở phím F1 và tự lưu khi bạn chơi. Thả một tấm ảnh vào đây để chơi xếp hình, hoặc dán mã hay đường dẫn bằng Ctrl+V.
    .touch = Chạm vào một trò chơi. Ván tự lưu, và trợ giúp nằm ở nút góc trên bên phải. Trong Xếp hình, chạm ảnh nhỏ để mở ảnh của bạn.
my-games-button = &Ván của tôi
calendar-key = H
drop-elsewhere = Hãy thả ảnh vào màn hình chính hoặc trò Xếp hình.

## Saves.

welcome-back = Chào mừng bạn trở lại
new-game = Ván &mới
colors-summary = { $stage }, lượt { $guess }
time-left = { $size }, còn { $time }
time-used = { $size }, đã qua { $time }
size-solved = Đã xong { $size }
from-a-link = Từ liên kết
from-a-friend = Bạn bè gửi
no-saves = Bạn không có ván nào đang chơi dở.
my-games = Ván của tôi
too-many-games = Chỉ giữ được { $most } ván chơi dở, nên { $count } ván cũ nhất đã bị xóa.
saves-explained = Ván còn ở đây cho tới khi bạn chơi xong hoặc xóa.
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
resume = Chơi tiếp
reset = &Xếp lại
save = Lưu &ván
undo = Đi lại
redo = Làm lại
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
    .touch = Xong!
not-in-line = Chỉ mảnh cùng hàng hay cột với ô trống mới đi được.
no-tile-that-way = Không mảnh nào đi được hướng đó.
arrows-explained = Phím mũi tên đẩy mảnh vào ô trống.
nothing-to-undo = Không có bước nào để lùi.
nothing-to-redo = Không có bước nào để tiến.
nothing-to-reset = Bạn chưa đi bước nào.
reset-is-undoable = Đã xếp lại từ đầu. Bấm Đi lại để lấy lại.
auto-is-on = Đã bật tự động: thắng xong sẽ lên cỡ kế tiếp.
auto-is-off = Đã tắt tự động.

## Picture Slide: results.

solved = Xếp xong rồi!
method-learned = Bạn đã biết cách xếp rồi. Cỡ bàn nào cũng dùng được.
points = { $points } điểm
par-is = chuẩn { $par }
par-heading = Chuẩn { $par }
stars-explained = Ba sao: tối đa { $par } bước. Hai sao: tối đa { $more }.
stars-limited =
    { $helped ->
        [yes] Có trợ giúp
       *[no] Quá giờ
    } thì được một sao.
stars-after-show-me = Xem máy giải thì không có sao.
size-and-stars = { $size }: { $stars } sao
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
slide-help-rules = Đồng hồ đếm ngược từ bước đầu tiên: 3, 8 hoặc 15 phút, từ Dễ đến Khó. Thắng được 1000, 2000 hoặc 3000 điểm, cộng 5 điểm mỗi giây còn lại, trừ 2 điểm mỗi bước. Sao tính theo số bước: ba sao nếu không quá mức chuẩn của cách giải được dạy, hai sao nếu không quá gấp rưỡi. Muốn chơi với ảnh của bạn, hãy thả ảnh vào cửa sổ.
    .touch = Đồng hồ đếm ngược từ bước đầu tiên: 3, 8 hoặc 15 phút cho cỡ 3x3, 4x4, 5x5. Thắng được 1000, 2000 hoặc 3000 điểm, cộng 5 điểm mỗi giây còn lại, trừ 2 điểm mỗi bước. Sao tính theo số bước: ba sao nếu không quá mức chuẩn của cách giải được dạy, hai sao nếu không quá gấp rưỡi.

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
recovered-picture = Đã khôi phục
pictures = Chọn ảnh
choose-a-picture = Nhấp vào ảnh để xem, nhấp lần nữa để chơi.
    .touch = Chạm để xem, chạm lần nữa để chơi.
open-your-own = &Mở ảnh riêng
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
help-is-marked = Kết quả sẽ ghi "Có dùng gợi ý".
hint-is-marked = { $hint } Tính là gợi ý.
thinking = Đang nghĩ...
no-answer = Không có gợi ý: { $cause }.
try-again = Chơi lại nhé?
secrets-left = Còn { $count } đáp án có thể đúng.
secrets-fitting-picks = Trong đó { $count } khớp với các màu vừa chọn.
ask-again = Hỏi lần nữa để xem nên đoán gì.
best-guess = Tốt nhất nên đoán:
good-guess = Có thể đoán:
sure-win = Chắc thắng trong { $guesses } lượt.
best-chance = Không chắc thắng. Cơ hội cao nhất là { $wins } trên { $of }.
not-proved-best = Chưa chứng minh được là tốt nhất.
colors-help-coach = Manh mối (C) cho biết một điều suy ra được, kèm lý do. Gợi ý (F2) đếm các đáp án còn lại, rồi chỉ cách đoán. S liệt kê đáp án, I ghi lại manh mối, M kiểm tra ghi chú.
    .touch = Manh mối cho biết một điều suy ra được, kèm lý do. Gợi ý đếm các đáp án còn lại, rồi chỉ cách đoán.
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
secrets-left-heading = Đáp án còn lại
coachs-guess = Nên đoán:
narrowed = Từ { $before } còn { $after }
row-number = Hàng { $row }
review-prompt = Chọn một hàng để xem nhận xét.
show-me = Giải &mẫu
stop = Dừng
slide-hint =
    { $way }: còn { $moves } bước{ $optimal ->
        [yes] { " " }(tối ưu)
        *[no] { "" }
    }.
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
stages = Các chặng
last-rows = 2 cuối
you = Bạn
coach-short = HLV
seconds-short = Giây
try-stage = Thử lại: { $stage }
stage-task = Xếp đúng các mảnh từ 1 đến { $tile }.
stage-done = Bạn đi { $moves } bước, huấn luyện viên đi { $par }.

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
settings-footnote = Thay đổi được lưu ngay.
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
        [yes] Chọn đủ hàng rồi xác nhận.
        *[no] Chọn đủ hàng là xong lượt.
    }
    { $misplaced ->
        [yes] Dấu đen: đúng chỗ. Dấu trắng: đúng màu, sai chỗ.
        *[no] Con số cho biết có mấy ô đúng, nhưng không nói là ô nào.
    }
marks-explained = Dấu đen: đúng chỗ. Dấu trắng: đúng màu, sai chỗ.
confirm = Xác nhận
enter-confirms = Enter để xác nhận.
    .touch = Hãy xác nhận hàng này.
row-is-empty = Hàng này đang trống.
row-is-full = Hàng đã đủ: hãy xác nhận hoặc chọn một ô.
secrets-left-short = Còn { $count } đáp án

## Records.

records = Kỷ lục
best-ten = Top 10
nobody-yet = Chưa có ai.
best-time-and-moves = Nhanh nhất: { $time }. Ít bước nhất: { $moves }.
wins-in-a-row = Thắng liền
most-in-a-row = Liền nhiều nhất
records-button = &Kỷ lục
colors-tab = Đoán màu
statistics = Thống kê
turn-the-pages = Nhấp vào một trang, hoặc dùng mũi tên trái và phải.
    .touch = Chạm vào một trang.
player = Người chơi
place-in-best-ten = Hạng { $place } trong top 10! Bạn tên gì?
name = Tên
marks-heading = Điểm
retries = Lần thua
time = Thời gian
date = Ngày
colors-table-rule = Đủ bốn vòng, không gợi ý. Ai thua ít lần hơn xếp trên.
slide-table-rule = Ván mới, có đếm ngược, không gợi ý, không xếp lại.
games = Số ván
wins = Thắng
best-time = Nhanh nhất
fewest-moves = Ít bước nhất
chart-heading = Số ván thắng theo số lượt. Màu xanh là đạt mức chuẩn.

## Challenges.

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
width = Số cột
height = Số hàng
other-sizes = Cỡ khác
sign-place = Hạng { $place } trong top 10
zoom-in = Phóng to
zoom-out = Thu nhỏ
turn = &Xoay
rename = Đổi &tên
name-this-picture = Đặt tên cho ảnh này

## Picture Slide: Teach me.

teach-me = Dạy &tôi
lead-the-gap =
    Đưa ô trống { $course ->
        [up] lên
        [down] xuống
        [left] sang trái
        [right] sang phải
        [clockwise] theo chiều kim đồng hồ
        [counterclockwise] ngược chiều kim đồng hồ
       *[winding] theo đường vẽ
    }.
follow-the-line = Bấm từng mảnh trên đường vẽ. Phím mũi tên đẩy mảnh vào ô trống.
    .touch = Chạm từng mảnh trên đường vẽ.
drill-number = Bài { $drill }/{ $drills }
drill-done =
    { $drill ->
        [1] Mảnh nào cũng về như thế. Tiếp theo: cuối hàng.
        [2] Hàng nào cũng xong như thế. Tiếp theo: hai hàng cuối.
       *[3] Cách giải chỉ có vậy. Giờ thử cả bàn nhé.
    }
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
        [follow] Giờ đẩy { $tile } vào ô nét đứt.
        [finish] Xoay vòng ba mảnh cuối đến khi { $tile } về chỗ.
       *[home] Đưa { $tile } về đúng chỗ, là ô nét đứt.
    }
aim-explained =
    { $aim ->
        [park] Mẹo: hai mảnh { $column ->
            [yes] của cột
           *[no] cuối hàng
        } phải vào cùng lúc. Hãy xếp chúng sát nhau.
        [pair] Giữ nguyên mảnh đang đặt tạm.
        [untangle] Một mảnh bị kẹt, nên cả hai phải xoay vòng một lát.
        [turn] Trước hết đưa ô trống tới đó, đừng chạm hai mảnh này.
        [follow] Thế là cả hai về chỗ.
        [finish] Cứ xoay theo một chiều. Hai mảnh kia sẽ tự về chỗ.
       *[home] Đưa ô trống ra trước mảnh đó, đẩy nó, rồi làm lại.
    }
spoken-place = Ô nét đứt ở hàng { $row }, cột { $column }.

## Speed sessions.

speed-title = Tốc độ { $size }
next-shuffle = Ván tiếp
same-shuffle = Làm lại bàn này
not-recorded = Làm lại bàn cũ: không lưu thời gian.
strike-out = Gạch bỏ
strike-explained = Bỏ ván nào? Ván mới nhất đứng đầu.
colors-by-rows = Màu theo hàng
pointing = Rê chuột để đi
    .touch = Vuốt để đi
times = Thành tích
now = Bây giờ
personal-best = Kỷ lục
last-times = Gần đây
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
speed-help =
    Xếp các số theo thứ tự, càng nhanh càng tốt. Mỗi màu là một chặng: một hàng hoặc một cột.
    Đồng hồ chạy từ bước đầu tiên và không dừng. Ván bỏ dở được ghi là DNF: không hoàn thành.
    Trung bình bỏ 5% số ván nhanh nhất và chậm nhất, làm tròn lên. DNF là chậm nhất. Lỡ tay thì có thể gạch bỏ ván đó.
    Trên biểu đồ, mỗi chấm là một ván, còn đường kẻ là trung bình 5 ván. Mỗi cỡ có thành tích riêng.
speed-help-keys = Mũi tên hoặc W A S D đẩy mảnh, phím cách sang ván tiếp, còn 3, 4, 5 chọn cỡ. Khi bật Rê chuột để đi (P), con trỏ tới đâu mảnh đi tới đó.
    .touch = Khi bật Vuốt để đi, ngón tay lướt tới đâu mảnh đi tới đó.

## The color game: modes.

calendar-date = { $day }/{ $month }/{ $year }
mean = TB { $mean }
mastermind-table-rule = Một ván Mastermind không dùng gợi ý.
auto-notes = Tự gạch khi được 0
color-modes-button = Chế độ chơi
slide-modes-button = Chế độ chơi
color-modes-key = O
modes = Chế độ chơi
modes-of =
    { $game ->
        [slide] Chế độ xếp hình
        *[colors] Chế độ đoán màu
    }
choose-a-mode = Hãy chọn chế độ chơi.
custom-rules-key = T
past-games = Ván đã chơi
no-past-games = Bạn chưa chơi xong ván nào.

## The color game: editing a row, and Mastermind.

place = Ô { $place }
earlier-peg = Hàng { $row }, ô { $place }
empty-place = trống
copy-row = Chép hàng
hold-peg = Giữ ô
fill-the-row = Hãy chọn đủ hàng.
give-up = Chịu thua
given-up = Đã chịu thua
give-up-explained = Xem đáp án nhé?
found = Tìm ra rồi!
exact-count =
    { $keys ->
        [yes] Dấu đen
       *[no] Con số
    }: đúng màu, đúng chỗ.
misplaced-count = Dấu trắng: đúng màu, sai chỗ.
custom-help-goal =
    Tìm { $pegs } màu bí mật trong { $guesses } lượt. { $repeats ->
        [yes] Màu có thể lặp lại.
       *[no] Màu không lặp lại.
    } { $keys ->
        [yes] Mỗi ô đúng màu, đúng chỗ được một dấu đen; mỗi ô đúng màu mà sai chỗ được một dấu trắng. Thứ tự các dấu không có ý nghĩa.
       *[no] Con số cho biết có mấy ô đúng màu, đúng chỗ, nhưng không nói là ô nào.
    }
mastermind-help-one-each = Màu đỏ đúng chỗ, còn xanh lá sai chỗ.
mastermind-help-once = Đáp án chỉ có một xanh dương, nên chỉ tính một.
mastermind-help-all = Toàn dấu đen: bạn thắng.
editing-help = Chưa nhấn Enter thì còn sửa được. Nhấp một ô hoặc dùng mũi tên trái, phải, rồi chọn màu; cũng có thể kéo thả. Nhấp một hàng trước để chép lại, và Xóa để bỏ việc chép.
    .touch = Chưa xác nhận thì còn sửa được. Chạm một ô rồi chọn màu. Mục Thêm có Chép hàng, Giữ ô và Chịu thua.

## The color game: clues, the review and the lesson.

clue = Manh mối
list = Liệt kê
check = Kiểm tra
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
no-more-clues = Ghi chú của bạn đã có mọi điều suy ra được.
mark-is-unproved = Bạn ghi rằng { $fact }. Các hàng chưa chứng minh được điều đó.
notes-are-sound = Mọi dấu trong ghi chú của bạn đều có cơ sở.
too-many-to-list = Còn quá nhiều đáp án. Khi còn không quá { $most } mới liệt kê được.
it-wins = Đó chính là đáp án.
settles-all = Đoán xong sẽ biết đáp án.
leaves-at-most = Đoán xong còn nhiều nhất { $most }.
settles-places =
    Đoán xong sẽ biết { $count ->
        [1] ô
       *[other] các ô
    } { $places }.
skill = Kỹ năng
skill-grade =
    { $skill ->
        [best] Tối ưu
        [good] Tốt
        [weak] Yếu
        [risky] Mạo hiểm
        *[unproved] Chưa rõ
    }
luck-heading = May mắn
luck =
    { $luck ->
        [good] May
        [bad] Rủi
       *[even] Vừa
    }
comment-best = Không có cách đoán nào tốt hơn.
comment-wasted = Lượt này không thể cho biết thêm điều gì.
comment-costs = Cứ 100 ván thì tốn hơn cách của huấn luyện viên { $cost } lượt.
comment-risky = Cơ hội thắng thấp hơn cách của huấn luyện viên.
comment-unproved = Cách của huấn luyện viên thường để lại { $likely }.
comment-ruled-out = Hàng { $row } đã cho thấy đây không thể là đáp án.
comment-luck = Kết quả để lại { $left } đáp án, trong khi thường là { $likely }.
try-from-row = Thử lại từ hàng { $row }
first-lesson-button = Bài học cho ván đầu
lesson-step =
    { $step ->
        [1] "Kết quả" đếm số ô đúng chỗ. Được 0, vậy không có ô đỏ. Giờ hãy chọn xanh dương bốn lần.
        [2] Có 2 xanh dương, nhưng ở đâu? Đỏ luôn sai nên dùng để lấp chỗ: hai xanh dương rồi hai đỏ.
        [3] Vẫn là 2, vậy hai ô đầu là xanh dương. Còn lại là xanh lá hoặc vàng. Thử hai xanh dương, xanh lá, vàng.
        [4] Vẫn là 2, vậy xanh lá và vàng đều sai chỗ. Giờ bạn suy ra được rồi: đáp án là gì?
        *[0] Bốn màu bí mật nằm dưới chữ "Đáp án". Hãy chọn đỏ bốn lần để biết có mấy ô đỏ.
    }
    .touch = { $step ->
        [1] Con số đếm số ô đúng chỗ. Được 0, vậy không có ô đỏ. Giờ hãy chọn xanh dương bốn lần.
        [2] Có 2 xanh dương, nhưng ở đâu? Đỏ luôn sai nên dùng để lấp chỗ: hai xanh dương rồi hai đỏ.
        [3] Vẫn là 2, vậy hai ô đầu là xanh dương. Còn lại là xanh lá hoặc vàng. Thử hai xanh dương, xanh lá, vàng.
        [4] Vẫn là 2, vậy xanh lá và vàng đều sai chỗ. Giờ bạn suy ra được rồi: đáp án là gì?
        *[0] Bốn màu bí mật nằm ở hàng trên cùng. Hãy chọn đỏ bốn lần để biết có mấy ô đỏ.
    }
lesson-pick = Chưa phải màu đó. Ô này hãy chọn { $color }.
lesson-done = Bạn đã suy ra được. Giờ chơi thật nhé.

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
        [yes] Mấy dấu đen: đúng màu, đúng chỗ?
       *[no] Có mấy ô đúng màu, đúng chỗ?
    }
how-many-misplaced = Mấy dấu trắng: đúng màu, sai chỗ?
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
        [yes] Trước hết là số dấu đen: đúng màu, đúng chỗ. Sau đó là số dấu trắng: đúng màu, sai chỗ.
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
other-secret = Nhập lại
player-number = Người { $player }
duel-summary = Hai người, { $first }-{ $second }
hide-a-secret = Giấu đáp án
your-secret = Đáp án
hide-from = Người { $finder } hãy quay đi. Người { $hider } nhập đáp án rồi xác nhận.
round-won-by = Người { $player } thắng ván
hides-next = Tới lượt người { $player } giấu.
pass-to-finder =
    Hãy đưa máy cho người { $finder } đoán.{ $misplaced ->
        [yes] { " " }{ marks-explained }
       *[no] { "" }
    }
look-away = Người { $finder } hãy quay đi.
spoken-hidden = Đã giấu { $count } ô.
hide-for-friend = Nhập đáp án rồi xác nhận. Bạn sẽ nhận một mã chứa đáp án và luật chơi này.
secret-is-hidden = Đã giấu đáp án
send-this-code = Gửi mã này cho bạn bè; họ nhập mã ở mục Ván của tôi.
hide-another = Giấu tiếp

## Dailies, and the feel.

calendar = Lịch
today-is = Hôm nay, { $day }
day-of-month = { $day }/{ $month }
days-in-a-row = Chuỗi: { $days } ngày
daily = Thử thách
daily-kind =
    { $game ->
        [riddle] Câu đố
        [slide] Xếp hình
        *[colors] Đoán màu
    }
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
todays-challenge =
    { $game ->
        [riddle] Câu đố hôm nay
        [slide] Xếp hình hôm nay
        *[colors] Đoán màu hôm nay
    }
play-daily =
    { $game ->
        [riddle] Giải câ&u đố
        [slide] &Xếp hình
        *[colors] Đoán &màu
    }
play-today = Chơi
won = Thắng
lost = Thua
not-won-yet = Thử lại
won-on-its-day = Thắng đúng ngày
won-later = Thắng khi chơi bù
streak-explained = Thắng một thử thách đúng ngày để giữ chuỗi.
daily-of = Thử thách { $date }
daily-title = Ngày { $date }
day-title = { $game }, { $date }
daily-outcome =
    { $outcome }{ $hinted ->
        [yes] , có gợi ý
       *[no] { "" }
    }{ $again ->
        [yes] , không phải lần đầu
       *[no] { "" }
    }
all-four-levels = Qua cả bốn vòng!
still-open = chưa chơi
go-on-to-level = Sang vòng { $level }
play-again = Chơi &lại
day-is-won = Bạn đã thắng ngày này.
day-is-won-late = Thắng sau ngày đó, nên chuỗi không đổi.
finish-anyway = &Xếp nốt
day-is-won-so-far = Bạn đã thắng ngày này. Muốn thì chơi tiếp vòng { $level }.
your-friend = Người gửi
your-days = Số ngày của bạn theo số sao
equals-your-best = Bằng ngày tốt nhất của bạn.
better-than-others =
    { $others ->
        [0] Đây là ngày đầu tiên.
       *[other] { $beaten ->
            [0] Chưa hơn những ngày khác.
           *[other] Hơn { $beaten } trong { $others } ngày còn lại.
        }
    }
streak-and-longest = { $streak }. Dài nhất: { $longest }. { $next }
next-in-minutes = Đề mới sau { $minutes } phút.
next-in-hours = Đề mới sau { $hours } giờ.
next-tomorrow = Mai có đề mới.
todays-is-ready = Đề hôm nay ở màn hình chính.
not-played = chưa có kết quả
not-won = không thắng
marks-and-retries =
    { $marks }{ $retries ->
        [0] { "" }
       *[other] , thua { $retries } lần
    }
day-has-not-come = Chưa đến ngày đó.
late-for-streak = Đây là thử thách của một ngày đã qua. Bài hôm nay ở màn hình chính.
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
sent = Đã gửi.
copy-it-yourself = Không chép được. Bạn hãy tự chọn hoặc ghi lại đoạn này:
copy-code = Chép mã
nothing-to-share = Ngày này chưa có kết quả nào.
no-clipboard = Không dùng được bộ nhớ tạm.
clipboard-is-empty = Không có gì để dán.
paste-elsewhere = Hãy dán mã, đường dẫn hay bàn ở màn hình chính.
text-is-too-long = Đoạn văn quá dài, hơn { $most } ký tự.
no-deal-in-text = Đoạn văn không có mã, đường dẫn hay bàn xếp được.
card-colors = Selectcolors: { $stage }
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
send-puzzle = Gửi ảnh đố
cannot-send = Không tạo được tệp ảnh đố: { $cause }.
send-explained = Hãy đính kèm dưới dạng tệp, đừng gửi như ảnh. Người nhận thả tệp vào trò chơi, hoặc mở trong mục Đổi ảnh.
puzzle-message = Đố bạn xếp được! Mở { $site }, chọn Xếp hình, rồi Đổi ảnh, và chọn tệp này.
oversized-puzzle = dữ liệu bàn xếp hình trong tệp quá lớn hoặc không giải nén được
damaged-puzzle = bàn xếp hình trong đó bị hỏng
altered-puzzle = Ảnh đố này đã bị sửa, nên chỉ mở như ảnh thường.
solve-to-see = Xếp xong sẽ thấy ảnh.
peek = Xem trước
senders-result =
    Người gửi: { $moves } bước, { $time }{ $hinted ->
        [yes] , có gợi ý
       *[no] { "" }
    }

## Reasoning. A fact and a bound are clauses, which other messages take in.

and-list = { $rest } và { $last }
or-list = { $rest } hay { $last }
clause-list = { $rest }, và { $last }
sentence = { $words }.
some-places =
    { $count ->
        [1] ô
       *[other] các ô
    } { $places }
place-is = ô { $place } là { $colors }
place-is-not = ô { $place } không phải { $colors }
used-at-least =
    { $colors } { $count ->
        [1] có
       *[other] đều có
    } { $times ->
        [1] trong đáp án
       *[other] ít nhất { $times } lần
    }
used-at-most =
    { $colors }{ $count ->
        [1] { "" }
       *[other] { " " }đều
    } { $times ->
        [0] không có trong đáp án
       *[other] có nhiều nhất { $times } lần
    }
conclusion =
    { $first ->
        [yes] Vậy
       *[no] Ngoài ra,
    } { $facts }.
color-for-place = { $color } cho ô { $place }
that-leaves = Chỉ còn { $pegs }.
row-scored =
    Hàng { $row } { $keys ->
        [yes] có { $count } dấu đen
       *[no] được { $count }
    }
row-has-marks =
    Hàng { $row } có tất cả { $count } dấu
because-zero = { $scored }, nên không có màu nào của nó đúng chỗ.
because-met = { $scored }, và đã đủ nhờ { $places }. Vậy các ô khác của nó đều sai.
because-needed = { $scored }, mà chỉ còn { $source } có thể cho số đó.
because-no-marks = Hàng { $row } không có dấu nào, nên các màu của nó không có trong đáp án.
because-marks-met = { $marked }, và đã đủ nhờ { $colors }.
because-shared = { $marked }, nên đáp án lấy đúng { $count } viên của nó, còn lại là viên khác.
because-no-repeats = { $scored }, và không màu nào lặp lại. Thử từng cách để được số đó: cách nào cũng như nhau.
because-both-marks =
    { $scored } và { $white ->
        [0] không có dấu trắng, nên không viên nào của nó bị lệch chỗ.
       *[other] { $white } dấu trắng. Thử từng cách chia dấu cho các viên: cách nào cũng như nhau.
    }
rows-differ =
    Hàng { $rows } { $all ->
        [yes] khác nhau ở mọi ô
       *[no] chỉ khác nhau ở { $places }
    }.
because-no-change = Kết quả bằng nhau, nên cả hai đều sai ở đó.
more-or-less =
    { $by ->
        [0] bằng hàng kia
       *[other] { $more ->
            [yes] hơn
           *[no] kém
        } { $by }
    }
count-change =
    Hàng { $row } { $keys ->
        [yes] có số dấu đen
       *[no] được
    } { $by }
change-with-loss = { $change }, và chắc chắn mất điểm ở { $places }
gain-everywhere = Nó phải là hàng đúng ở đó.
gain-nowhere =
    Các viên đó của nó đều sai, nên { $loss ->
        [yes] các viên còn lại
       *[no] các viên đó
    } của hàng { $from } cũng sai.
gain-only-in = Nó chỉ có thể thêm điểm ở { $places }. Nó cần hết số đó, và không được mất thêm.
gain-cannot-make-up = Nó chỉ thêm được điểm ở { $gaining }. Nếu hàng { $from } đúng ở ô { $places }, nó lại mất điểm ở đó, nên không đủ.
only-one-way = Thử từng cách để được vậy: cách nào cũng như nhau.
because-colors-changed = Hàng { $to } có nhiều { $added } hơn hàng { $from }, và ít { $dropped } hơn. Tổng số dấu của nó { $by }.
rows-have-matches =
    Các hàng { $rows } cộng lại có { $total } viên đúng chỗ.
sum-bound =
    { $most ->
        [yes] nhiều nhất
       *[no] ít nhất
    } { $parts } = { $sum }
because-sum-is-tight =
    Xét từng ô, chúng đúng { $bound }, nên mỗi ô phải đúng { $most ->
        [yes] nhiều
       *[no] ít
    } hết mức.
because-sum-would-fail =
    Nếu { $fact }, xét từng ô chúng đúng { $bound }: quá { $most ->
        [yes] ít
       *[no] nhiều
    }.
because-color-sum = Các hàng { $rows } cộng lại có { $total } dấu, và { $pegs } viên của đáp án phải cho đúng số đó.
suppose = Giả sử { $fact }.
supposition-fails = Không thể như thế.
supposed-notes = Nếu vậy
if-so = Nếu { $fact }:
breach-too-many = { $scored }, nhưng giờ nó sẽ đúng nhiều hơn thế.
breach-too-few = { $scored }, nhưng nó không còn đủ viên để được thế.
breach-rows =
    Nhưng giờ { $count ->
        [1] hàng
       *[other] hai hàng
    } { $rows } không thể có kết quả như đã thấy.
because-search =
    Điều này không có lý do ngắn gọn. Mọi đáp án khớp { $count ->
        [1] hàng
       *[other] các hàng
    } { $rows } đều như vậy.
mark-is-wrong = Bạn ghi rằng { $fact }. Điều đó sai.
clue-part = Manh mối, { $part }/{ $parts }
ask-to-go-on = Bấm Manh mối để xem tiếp.
ask-to-note-it = Bấm Manh mối để ghi lại và xem tiếp.
note-it = Gh&i lại
nothing-to-note = Hãy xin một manh mối trước.
lesson-almost = Gần đúng rồi. Hãy xem vì sao.
lesson-see-notes = Gần đúng rồi. Ghi chú cho thấy { $fact }.
comment-oversight =
    { $count ->
        [1] Hàng
       *[other] Các hàng
    } { $rows } đã cho thấy { $fact }.

## Riddles.

riddle-title = Câu đố
grade = Độ khó
grade-name =
    { $grade ->
        [medium] Vừa
        [hard] Khó
        [expert] Cao thủ
       *[easy] Dễ
    }
grades-explained = Dễ: xét từng hàng. Vừa: so hai hàng. Khó: cộng các hàng. Cao thủ: phải giả sử.
riddle-marquee = { "***" } Chỉ một đáp án khớp mọi hàng. Không cần may mắn ***
your-answer = Bạn trả lời
given-rows = Các hàng
riddle-primer = Mỗi con số cho biết hàng đó có mấy viên đúng chỗ. Hãy gạch những gì không thể, rồi nhập đáp án duy nhất khớp mọi hàng.
riddle-prompt = Hãy tìm đáp án duy nhất.
answer-does-not-fit = Chưa đúng. Với đáp án này, hàng { $row } sẽ được { $would }, không phải { $count }.
clue-costs-a-star = Dùng bao nhiêu manh mối cũng chỉ mất một sao.
an-example = Ví dụ
riddle-example =
    { $grade ->
        [medium] Hai hàng chỉ khác ở ô 4, và con số tăng. Vậy ô 4 là lam.
        [hard] Cộng lại có 5 viên đúng. Ô 2 đến 4 mỗi ô chỉ cho một, nên ô 1 cho hai: nó là đỏ.
        [expert] Giả sử ô 1 là đỏ. Thế thì các ô khác của hàng 1 và 2 sai, và hàng 3 không thể được 2. Vậy ô 1 không đỏ.
       *[easy] Hàng đầu được 0, nên gạch hết các ô của nó. Hàng sau chỉ còn xanh lá có thể đúng. Vậy ô 4 là xanh lá.
    }
riddle-help = Các hàng đã cho sẵn, và chỉ một đáp án khớp với tất cả. Mỗi con số cho biết hàng đó có mấy viên đúng màu, đúng chỗ. Luôn có thể suy ra đáp án.
riddle-help-stars = Chọn đáp án rồi xác nhận. Manh mối chỉ bước tiếp theo. Giải xong được ba sao; trả lời sai mất một sao, dùng manh mối mất một sao.
riddle-solved = Giải xong rồi!
next-riddle = Câu &sau
try-grade = Thử mức { $grade }
riddle-verdict =
    { $wrong ->
        [0] Đúng ngay lần đầu
       *[other] Sai { $wrong } lần
    }
stars-of = { $stars }/{ $most } sao
