## Records.

records = Kỷ lục
best-ten = Top 10
nobody-yet = Hãy thắng một ván mới mà không cần trợ giúp để ghi tên vào đây.
be-the-first = Hãy mở hàng!
score-to-beat = Kỷ lục: { $score }
leader-is = { $name } đang dẫn đầu.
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
points-heading = Điểm
marks-heading = Điểm
retries = Lần thua
time = Thời gian
date = Ngày
colors-table-rule = Thắng cả bốn vòng không cần trợ giúp để có tên. Không tính thử thách.
slide-table-rule = Xếp xong trước khi hết giờ, không trợ giúp, không xếp lại, để có tên.
games = Số ván
wins = Thắng
best-time = Nhanh nhất
fewest-moves = Ít bước nhất
chart-heading = Số lượt bạn cần để thắng. Cột xanh là đạt mức chuẩn.

## Challenges.

enter-code = &Nhập mã
type-the-code = Nhập mã
code-is = Mã { $code }
not-in-codes = Mã không bao giờ có ký tự "{ $character }".
code-has-wrong-length = Mã này bị thiếu hoặc thừa ký tự.
code-is-mistyped = Mã này bị gõ sai. Hãy kiểm tra từng ký tự.

## Dailies, and the feel.

calendar = Lịch
today-is = Hôm nay, { $day }
day-of-month = { $day }/{ $month }
days-in-a-row =
    { $days ->
        [0] Chưa có chuỗi
       *[other] Chuỗi { $days } ngày
    }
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
won = Thắng
lost = Thua
streak-explained = Mỗi ngày thắng ít nhất một thử thách để nối dài chuỗi.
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
still-open = chưa xong
go-on-to-level = Sang vòng { $level }
play-again = Chơi &lại
day-is-won = Bạn đã thắng thử thách này.
day-is-won-late = Thắng muộn thì không được tính vào chuỗi.
finish-anyway = &Xếp nốt
day-is-won-so-far = Bạn đã thắng! Vòng { $level } còn một sao nữa.
your-friend = Người gửi
my-turn = Đến lượt tôi
invitation-prompt = Bạn của bạn đã chơi đúng ván này. Giờ đến lượt bạn.
next-in-minutes = { $minutes } phút nữa có thử thách mới.
next-in-hours = { $hours } giờ nữa có thử thách mới.
next-tomorrow = Ngày mai có thử thách mới.
todays-is-ready = Thử thách hôm nay có ở màn hình chính.
not-won = không thắng
marks-and-retries =
    { $marks }{ $retries ->
        [0] { "" }
       *[other] , thua { $retries } lần
    }
day-has-not-come = Chưa đến ngày đó.
late-for-streak = Đây là thử thách của một ngày đã qua. Thử thách hôm nay ở màn hình chính.
crt = Sọc màn hình CRT
rank =
    { $stars ->
        [3] Bậc thầy
        [2] Bất bại
       *[1] Vô địch
    }
marks-at-par = Mức chuẩn: { $marks } điểm
calendar-link = Lịch >
daily-is-new = Mới
daily-in-progress = Đang chơi
your-best-yet = Hay nhất từ trước!
every-star = Đủ mọi ngôi sao!
whole-weeks = Trọn { $weeks } tuần liền!
streak-can-be-saved =
    { $days ->
        [0] Thắng một thử thách hôm nay để bắt đầu chuỗi.
       *[other] Thắng một thử thách hôm nay là giữ được chuỗi.
    }
more-dailies-today = Vẫn còn thử thách đang chờ bạn.
share-the-day = Chia sẻ cả ngày
next-daily =
    { $game ->
        [riddle] Tiếp: câu đố
        [slide] Tiếp: xếp hình
       *[colors] Tiếp: đoán màu
    }
daily-of-game =
    { $game ->
        [riddle] Câu đố hằng ngày
        [slide] Xếp hình hằng ngày
       *[colors] Đoán màu hằng ngày
    }
secret-of-level = Đáp án của vòng { $level }
not-solved = Chưa giải được
you-tab = Bạn
daily-stars = { $stars } sao thử thách
longest-streak = Chuỗi dài nhất: { $days }
play-first =
    { $game ->
        [riddle] Giải một câu đố
        [slide] Xếp một bức hình
       *[colors] Chơi một ván
    }
trend-explained = Các ván gần đây. Cột càng cao càng giỏi.
games-won = { $wins } ván thắng
ribbon-explained = Dải đỏ đánh dấu những ngày trong chuỗi.
right-in-each-guess = Số ô đúng mỗi lượt
