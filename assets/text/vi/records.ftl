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
