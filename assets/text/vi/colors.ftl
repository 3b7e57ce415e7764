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
retry-explained = Thử lại với một bí mật mới?
retry-without-stars = Sao hôm nay đã chốt. Chơi tiếp cho vui nhé?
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

## The color game: modes.

calendar-date = { $day }/{ $month }/{ $year }
mean = TB { $mean }
mastermind-table-rule = Một ván Mastermind không dùng gợi ý.
auto-notes = Tự gạch khi được 0
color-modes-button = Chế độ đoán màu
slide-modes-button = Chế độ xếp hình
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
comment-luck =
    { $lucky ->
        [yes] May quá!{ " " }
       *[no] { "" }
    }Còn { $left } đáp án. Đoán thế này thường còn { $likely }.
try-from-row = Thử lại từ hàng { $row }
first-lesson-button = Học thử trong 2 phút
lesson-step =
    { $step ->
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
how-many-misplaced = { $exact } ô đúng. Mấy ô đúng màu nhưng sai chỗ?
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
put-right = Sửa lại
other-secret = Nhập lại
player-number = Người { $player }
duel-summary = Người 1: { $first }, người 2: { $second }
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
colors-and-pegs = { $colors } màu, { $pegs } ô
the-secret = Bí mật
right-heading = Đúng
notes-button = Ghi chú
pick-a-color = Nhấp một màu, hoặc nhấn phím của màu đó.
    .touch = Chạm một màu.
new-here = Bạn mới chơi?
lesson-offer = Bài học hai phút sẽ chỉ bạn cách tìm các màu được giấu.
skip-lesson = Bỏ qua
take-lesson = Học ngay
duel-progress = Tỉ số { $first }-{ $second }
guess-was =
    { $skill ->
        [best] Lượt { $guess } hay nhất
        [good] Lượt { $guess } khá hay
        [weak] Lượt { $guess } còn yếu
        [risky] Lượt { $guess } hơi liều
       *[unproved] Lượt { $guess }
    }
comment-few-colors = Lượt này thử { $own } màu, còn huấn luyện viên thử { $coachs } màu.
comment-untried = Chưa hàng nào thử màu { $color }, và lượt này cũng không.
