## Speed sessions.

speed-title = Tốc độ { $size }
next-shuffle = Ván tiếp
same-shuffle = Làm lại bàn này
not-recorded = Bạn đã gặp bàn này, nên thời gian không được lưu.
strike-out = Gạch bỏ
strike-explained = Bỏ ván nào? Ván mới nhất đứng đầu. Bạn có thể khôi phục ván trong mục Kỷ lục.
this-solve = Ván này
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
speed-invitation = Hãy xếp các số theo thứ tự thật nhanh. Thời gian của bạn sẽ hiện ở đây.
best-of =
    { $count ->
        [1] Kỷ lục 1 ván
       *[other] Kỷ lục TB { $count }
    }
chart-legend =
    { $count } ván{ $line ->
        [yes] . Đường vàng là trung bình { $span } ván.
       *[no] .
    }
stage-heading = Chặng
average-heading = TB
solve-name =
    { $struck ->
        [yes] Ván { $number }, { $time }, đã gạch bỏ
       *[no] Ván { $number }, { $time }
    }
struck = Đã gạch
restore-solve = Khôi phục
with-solve-number = { $verb } #{ $number }
choose-a-solve = Chọn một ván. Phím Delete gạch bỏ hoặc khôi phục ván đó.
    .touch = Chạm vào một ván để chọn.
export-times = Xuất CSV
times-explained = Tệp này có mọi ván của mọi cỡ bàn. Hãy mở tệp bằng bảng tính.
play-speed = Chơi bấm giờ
first-move-starts = Bước đầu tiên sẽ bấm giờ.
space-abandons = Phím cách: bỏ ván này.
    .touch = Chạm Ván tiếp để bỏ ván này.
space-for-next = Xong! Nhấn phím cách để sang ván mới.
    .touch = Xong!
new-best-time = Ván nhanh nhất của bạn!
new-best-average = Kỷ lục mới về trung bình { $count } ván!
new-best-time-and-average = Kỷ lục cả một ván lẫn trung bình { $count } ván!
speed-help-heading = Đua với đồng hồ
speed-help =
    Xếp các số theo thứ tự, càng nhanh càng tốt. Các mảnh cùng màu thuộc cùng một hàng hoặc một cột.
    Đồng hồ chạy từ bước đầu tiên và không dừng. Ván bỏ dở được ghi là DNF (không hoàn thành) và tính là ván chậm nhất.
    Trung bình không tính các ván nhanh nhất và chậm nhất: với 5 hay 12 ván thì bỏ mỗi đầu một ván.
    Trên biểu đồ, mỗi chấm là một ván, còn đường kẻ là trung bình 5 ván.
speed-help-keys = Mũi tên hoặc W A S D đẩy mảnh, phím cách sang ván tiếp, còn 3, 4, 5 chọn cỡ. Khi bật Rê chuột để đi (P), con trỏ tới đâu mảnh đi tới đó.
    .touch = Khi bật Vuốt để đi, ngón tay lướt tới đâu mảnh đi tới đó.
