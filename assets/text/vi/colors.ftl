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
    Chọn bốn màu. Chọn màu thứ tư là xong lượt đoán.
    Con số bên cạnh cho biết có mấy viên đúng: đúng màu và đúng chỗ.
note-cell = Ghi chú { $place } { $color }
click-a-color = Nhấp chọn một màu.
    .touch = Chạm vào một màu.
press-a-color-key = Nhấn phím chọn màu.
    .touch = Chạm vào một màu.
switch-to-keys = Phím
switch-to-mouse = Chuột
mouse-does-not-pick = Bạn đang dùng phím. Nhấn Tab để đổi sang chuột.
keys-do-not-pick = Bạn đang dùng chuột. Nhấn Tab để đổi sang phím.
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
retry-explained = Thử lại với một đáp án mới?
retry-without-stars = Sao hôm nay đã chốt. Chơi tiếp cho vui nhé?
retry-now = &Chơi lại

## The color game: help.

colors-help-goal = Đáp án là bốn màu được giấu kín, và màu có thể lặp lại. Chọn bốn màu là xong một lượt đoán. Con số bên cạnh cho biết có mấy viên đúng màu và đúng chỗ, nhưng không nói là viên nào.
help-secret = Giả sử đây là đáp án.
colors-help-two-right = Viên thứ nhất và viên thứ ba đúng.
colors-help-none-right = Đúng màu mà sai chỗ thì không được tính.
colors-help-all-right = Đúng cả bốn viên, nên bạn thắng.
colors-help-rules = Bạn có mười lượt, và đã chọn thì không rút lại được. Càng ít lượt càng nhiều điểm: một lượt được 10 điểm, mười lượt được 1 điểm. Có bốn vòng, mỗi vòng thêm một màu.
colors-help-keys = Bạn cũng có thể chọn mỗi màu bằng chữ cái hoặc chữ số của màu đó:
colors-help-notes = Trong ghi chú, nhấp một màu để gạch, nhấp nữa để chọn. Giả sử (F) cho bạn thử một ý mà không giữ lại. Ctrl+Z để hoàn tác.
    .touch = Trong ghi chú, chạm một màu để gạch, chạm nữa để chọn. Giả sử cho bạn thử một ý mà không giữ lại.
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
feedback-rule = Các số được báo
exact-only = Chỉ số viên đúng
also-misplaced = Cả số viên sai chỗ
row-rule = Lượt kết thúc khi
last-pick-submits = Chọn đủ hàng
edit-and-confirm = Bấm Xác nhận
secret-count = Có tất cả { $count } đáp án
too-few-colors = Khi không lặp màu, số màu không được ít hơn số ô.
rules = Luật chơi
colors-may-repeat = Màu trong đáp án có thể lặp lại.
no-color-repeats = Màu trong đáp án không lặp lại.
custom-primer =
    { $confirm ->
        [yes] Chọn màu cho đủ hàng, rồi xác nhận lượt đoán.
       *[no] Chọn màu cho đủ hàng. Chọn viên cuối là xong lượt đoán.
    }
confirm = Xác nhận
enter-confirms = Enter để xác nhận.
    .touch = Hãy xác nhận hàng này.
row-is-empty = Hàng này đang trống.
row-is-full = Hàng đã đủ. Hãy xác nhận, hoặc chọn một viên để đổi.
secrets-left-short = Còn { $count } đáp án

## The color game: modes.

calendar-date = { $day }/{ $month }/{ $year }
mean = TB { $mean }
mastermind-table-rule = Ván Mastermind thắng mà không cần trợ giúp sẽ được ghi ở đây.
auto-notes = Tự gạch hàng đúng 0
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
past-games-advice = Mỗi ván chơi xong đều được giữ ở đây, cùng kết quả và phần xem lại.

## The color game: editing a row, and Mastermind.

place = Ô { $place }
earlier-peg = Hàng { $row }, ô { $place }
empty-place = trống
copy-row = Chép hàng
hold-peg = Giữ ô
fill-the-row = Hãy chọn đủ hàng.
give-up = Chịu thua
given-up = Bạn đã chịu thua
give-up-explained = Kết thúc ván này và xem đáp án nhé?
found = Tìm ra rồi!
custom-help-goal =
    Tìm { $pegs } màu được giấu trong { $guesses } lượt. { $repeats ->
        [yes] Màu có thể lặp lại.
       *[no] Màu không lặp lại.
    } { $keys ->
        [yes] Mỗi lượt có hai con số. Số nền đen là số viên đúng màu, đúng chỗ. Số nền trắng là số viên đúng màu mà sai chỗ.
       *[no] Con số bên cạnh mỗi lượt là số viên đúng màu, đúng chỗ, nhưng không nói là viên nào.
    }
mastermind-help-one-each = Viên đỏ đúng, còn viên xanh lá sai chỗ.
mastermind-help-once = Đáp án chỉ có một xanh dương, nên chỉ tính một.
mastermind-help-all = Đúng cả bốn viên, nên bạn thắng.
editing-help = Chưa nhấn Enter để xác nhận thì bạn còn sửa được. Muốn đổi một viên, hãy nhấp vào viên đó rồi chọn màu. Muốn chép một lượt trước, hãy nhấp vào lượt đó.
    .touch = Chưa xác nhận thì bạn còn sửa được. Muốn đổi một viên, hãy chạm vào viên đó rồi chọn màu. Nút ở góc trên bên phải có Chép hàng, Giữ ô và Chịu thua.

## The color game: clues, the review and the lesson.

clue = Manh mối
list = Liệt kê
check = Kiểm tra
guess-first = Hãy đoán một lượt trước đã.
mark-first = Hãy gạch hoặc chọn một màu trong ghi chú trước.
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
no-more-clues = Ghi chú của bạn đã có mọi điều suy ra được. Hãy đoán thêm một lượt.
mark-is-unproved = Bạn ghi rằng { $fact }. Các hàng chưa chứng minh được điều đó.
notes-are-sound = Mọi ghi chú của bạn đều đúng.
too-many-to-list = Còn quá nhiều đáp án. Khi còn không quá { $most } mới liệt kê được.
it-wins = Đây chính là đáp án.
settles-all = Đoán xong bạn sẽ biết đáp án.
leaves-at-most = Đoán xong còn tối đa { $most } đáp án.
settles-places =
    Đoán xong bạn sẽ biết { $count ->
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
comment-costs =
    { $is_small ->
        [yes] Cách của huấn luyện viên chỉ nhanh hơn một chút.
       *[no] Cách của huấn luyện viên thường tìm ra đáp án sớm hơn.
    }
comment-risky = Cách của huấn luyện viên có nhiều cơ hội thắng kịp hơn.
comment-unproved = Cách của huấn luyện viên thường để lại khoảng { $likely } đáp án.
comment-ruled-out = Hàng { $row } đã cho thấy lượt này không thể là đáp án.
comment-luck =
    { $lucky ->
        [yes] May quá!{ " " }
       *[no] { "" }
    }Còn { $left } đáp án. Đoán thế này thường còn khoảng { $likely }.
try-from-row = Thử lại từ lượt { $row }
first-lesson-button = Học thử trong 2 phút
lesson-step =
    { $step ->
        [1] Con số cho biết có mấy viên đúng. Số đó là 0, vậy đáp án không có đỏ. Giờ hãy chọn xanh dương bốn lần.
        [2] Đúng 2, vậy có hai xanh dương. Nhưng ở đâu? Đỏ luôn sai, nên hãy thử hai ô đầu: hai xanh dương rồi hai đỏ.
        [3] Vẫn đúng 2, vậy hai ô đầu là xanh dương. Còn lại là xanh lá hoặc vàng. Thử hai xanh dương, xanh lá, vàng.
        [4] Chỉ hai viên xanh dương đúng, vậy xanh lá và vàng đều sai chỗ. Giờ bạn chọn được đáp án chưa?
       *[0] Đáp án được giấu ở hàng trên cùng. Hãy chọn đỏ bốn lần để biết đáp án có mấy viên đỏ.
    }
lesson-pick = Ở bước này của bài học, hãy chọn { $color }.
lesson-done = Bạn đã suy ra đáp án! Giờ chơi thật nhé.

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
        [yes] Nhập lượt bạn đã đoán trên bàn của mình, hoặc làm theo gợi ý.
       *[no] Hãy nghĩ một đáp án và giữ kín.
    }
counting-primer =
    { $advising ->
        [yes] Nhập số viên đúng của lượt này trên bàn của bạn.
       *[no] Hãy nghĩ một đáp án bằng các màu này. Máy sẽ đoán, còn bạn cho biết máy đúng mấy viên.
    }
how-many-exact = Có mấy viên đúng màu, đúng chỗ?
how-many-misplaced = { $exact } ô đúng. Mấy ô đúng màu nhưng sai chỗ?
enter-your-guess = Nhập lượt đoán rồi xác nhận.
take-advice = Làm theo gợi ý
take-back = Rút lại
no-secret-fits = Không đáp án nào khớp
tell-the-secret = Có một con số bị sai. Hãy nhập đáp án của bạn, máy sẽ tìm ra chỗ sai.
enter-the-secret = Có con số bị sai. Hãy nhập đáp án.
reverse-help =
    { $advising ->
        [yes] Huấn luyện viên giúp bạn chơi trên một bàn thật. Hãy nhập từng lượt bạn đoán, rồi nhập số viên đúng của lượt đó.
       *[no] Bạn nghĩ một đáp án, còn máy sẽ đoán. Sau mỗi lượt, hãy cho biết máy đúng mấy viên.
    }
counting-help =
    { $keys ->
        [yes] Trước hết là số viên đúng màu, đúng chỗ. Sau đó là số viên đúng màu mà sai chỗ.
       *[no] Một viên chỉ đúng khi đúng cả màu lẫn chỗ.
    }
take-back-help = Rút lại sẽ bỏ con số vừa nhập. Nếu không đáp án nào khớp, máy sẽ giúp bạn tìm chỗ sai.
wrong-rows = { $count } hàng bị sai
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
hides-next = Tới lượt người { $player } giấu. Chơi bao nhiêu ván cũng được.
pass-to-finder = Hãy đưa máy cho người { $finder } đoán.
look-away = Người { $finder } hãy quay đi.
spoken-hidden = Đã giấu { $count } ô.
hide-for-friend = Chọn đáp án rồi xác nhận. Bạn sẽ nhận một mã để gửi cho bạn bè.
secret-is-hidden = Đã giấu đáp án
send-this-code = Gửi mã này cho bạn bè. Người nhận mở Ván của tôi rồi chọn Nhập mã.
hide-another = Giấu tiếp
colors-and-pegs = { $colors } màu, { $pegs } ô
the-secret = Đáp án
right-heading = Đúng
notes-button = Ghi chú
notes-heading = Ghi chú
notes-offer = Sau mỗi lượt đoán, bạn có thể gạch màu trong ghi chú.
pick-a-color = Nhấp một màu, hoặc nhấn phím của màu đó.
    .touch = Chạm một màu.
new-here = Bạn mới chơi?
lesson-offer = Bài học hai phút sẽ chỉ bạn cách tìm các màu được giấu.
skip-lesson = Bỏ qua
take-lesson = Học ngay
duel-progress = Tỉ số { $first }-{ $second }
guess-was =
    { $skill ->
        [best] Lượt { $guess } là tối ưu
        [good] Lượt { $guess } khá hay
        [weak] Lượt { $guess } còn yếu
        [risky] Lượt { $guess } hơi liều
       *[unproved] Lượt { $guess }
    }
comment-few-colors = Lượt này chỉ thử { $own } màu, còn huấn luyện viên thử { $coachs } màu.
comment-untried = Bạn chưa thử màu { $color }, và lượt này cũng bỏ qua màu đó.
numbers-explained =
    { $both ->
        [yes]
            Số nền đen: số viên đúng màu, đúng chỗ.
            Số nền trắng: số viên đúng màu mà sai chỗ.
       *[no] Con số bên cạnh mỗi lượt là số viên đúng màu, đúng chỗ.
    }
comment-known-place = Lượt này hỏi lại ô { $place }, dù bạn đã biết ô đó là { $color }.
gold-still-fit = Vàng: còn khớp
