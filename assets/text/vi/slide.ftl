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
move-to-start = Trượt các mảnh để ghép lại bức ảnh.
drag-or-click = Kéo hoặc nhấp một mảnh.
    .touch = Kéo hoặc chạm một mảnh.
enter-to-resume = Tạm dừng. Nhấn Enter để chơi.
    .touch = Tạm dừng. Chạm Chơi.
enter-for-next = Xong! Nhấn Enter để tiếp tục.
    .touch = Xong!
not-in-line = Chỉ mảnh cùng hàng hay cột với ô trống mới đi được.
no-tile-that-way = Không mảnh nào đi được hướng đó.
nothing-to-undo = Không có bước nào để lùi.
nothing-to-redo = Không có bước nào để tiến.
nothing-to-reset = Bạn chưa đi bước nào.
reset-is-undoable = Các mảnh đã về như lúc đầu. Bấm Đi lại để lấy lại các bước.
reset-daily = Xếp lại đề của ngày từ đầu?
reset-daily-explained = Xếp lại sẽ xóa các bước đã đi và đặt lại đồng hồ. Sau đó đề này chỉ được tối đa 1 sao, và kết quả sẽ ghi "không phải lần đầu".
reset-for-one-star = Xếp lại, lấy 1 sao
second-try-stars = Chơi lại thì chỉ được 1 sao.
daily-goes-on = Dù lưu hay không, bạn vẫn chơi tiếp đề này với ảnh mới. Các bước đã đi và đồng hồ được giữ nguyên.
auto-is-on = Đã bật tự động: thắng xong sẽ lên cỡ kế tiếp.
auto-is-off = Đã tắt tự động.
size-is-in-play = Bạn đang chơi cỡ { $size } rồi.

## Picture Slide: results.

solved = Xếp xong rồi!
method-learned = Bạn đã biết cách xếp rồi. Cỡ bàn nào cũng dùng được.
points = { $points } điểm
par-is = chuẩn { $par }
par-heading = Chuẩn { $par }
stars-explained =
    3 sao: tối đa { $par } bước.
    2 sao: tối đa { $more } bước.
stars-limited =
    { $helped ->
        [yes] Có trợ giúp
       *[no] Quá giờ
    } thì được một sao.
stars-after-show-me = Xem máy giải thì không có sao.
price-in-stars = -{ $stars } sao
price-of-everything = Mất hết sao và điểm
size-and-stars = { $size }: { $stars } sao
unscored = Không tính điểm
moves-in-time = { $moves } bước trong { $time }
picture-complete = Xong cả bức ảnh!
next-picture-follows =
    { $all ->
        [yes] Đó là tổng điểm cả ba cỡ. Sang ảnh tiếp theo nhé!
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
slide-help-rules =
    Đồng hồ đếm ngược từ bước đầu tiên: 3 phút ở mức Dễ, 8 phút ở Trung bình, 15 phút ở Khó. Còn càng nhiều thời gian và đi càng ít bước thì càng nhiều điểm.
    Mức chuẩn là số bước theo cách giải của huấn luyện viên. Không vượt mức chuẩn thì được ba sao.
    Muốn chơi với ảnh của bạn, hãy thả ảnh vào cửa sổ.
    .touch = 
        Đồng hồ đếm ngược từ bước đầu tiên: 3 phút cho 3x3, 8 phút cho 4x4, 15 phút cho 5x5. Còn càng nhiều thời gian và đi càng ít bước thì càng nhiều điểm.
        Mức chuẩn là số bước theo cách giải của huấn luyện viên. Không vượt mức chuẩn thì được ba sao.
slide-help-heading = Ghép lại bức ảnh

## Picture Slide: sizes and modes.

tile-and-way =
    Đẩy { $numbered ->
        [yes] mảnh { $tile }
       *[no] mảnh này
    } { $direction ->
        [up] lên
        [down] xuống
        [left] sang trái
       *[right] sang phải
    }.
difficulty =
    { $side ->
        [3] Dễ
        [4] Trung bình
       *[5] Khó
    }
auto-goes-on = Tự sang tiếp sau { $seconds } giây.
auto-can-be-stopped = Nhấp chuột hoặc nhấn phím bất kỳ để ở lại.
    .touch = Chạm vào đâu cũng được để ở lại.
auto-waits = Bạn cứ xem thong thả.
bravo = Giỏi quá!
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
drill-number = Bài { $drill }/{ $drills }
drill-done =
    { $skill ->
        [one-tile] Mảnh nào cũng đưa về chỗ theo cách đó. Tiếp theo, hãy học xếp cuối hàng.
        [end-of-row] Phần lớn các hàng đều xếp xong như thế. Tiếp theo, hãy học gỡ mảnh bị kẹt.
        [trapped-tile] Giờ hàng nào bạn cũng xếp được. Tiếp theo, hãy học hai hàng cuối.
       *[last-rows] Bạn đã học hết cách giải. Giờ hãy tự xếp một bàn 4x4.
    }
last-three = Ba mảnh cuối
column-of-last-rows = Hai hàng cuối, cột { $column }
taught-tile =
    { $numbered ->
        [yes] mảnh { $tile }
       *[no] mảnh có viền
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
        [turn] Đẩy { $tile } vào ô nét đứt, rồi đến { $partner }.
        [shift] Đẩy { $tile } vào ô nét đứt.
        [follow] Giờ đẩy { $tile } vào ô nét đứt.
        [home] Đưa { $tile } về đúng chỗ, là ô nét đứt.
       *[round] Xoay các mảnh trên vòng { $clockwise ->
            [yes] theo
           *[no] ngược
        } chiều kim đồng hồ, đến khi { $tile } vào ô nét đứt.
    }
aim-explained =
    { $aim ->
        [park] Mẹo: hai mảnh { $column ->
            [yes] của cột
           *[no] cuối hàng
        } phải vào cùng lúc. Hãy xếp chúng sát nhau.
        [pair] Giữ nguyên mảnh đang đặt tạm.
        [untangle] Một mảnh bị kẹt. Xoay vài vòng là gỡ được.
        [shift] Có mảnh bị kẹt. Nước này tạo chỗ để gỡ.
        [turn] Trước hết mở ô trống ở đó, đừng chạm hai mảnh này.
        [follow] Thế là cả hai về chỗ.
       *[home] Mở ô trống trên đường về, rồi đẩy mảnh vào.
    }
spoken-place = Ô nét đứt ở hàng { $row }, cột { $column }.
solved-with-help = Đã xếp xong, có trợ giúp
countdown-stays-off = Lẽ ra đã hết giờ, nên đồng hồ đếm ngược vẫn tắt.
tiles-of-size = Cỡ { $size }
try-alone = Bạn tự thử nhé. Gợi ý sẽ chỉ một bước.
solve-alone = Giờ bạn tự xếp bàn này nhé.
stuck = Bí rồi? Hãy thử Dạy tôi.
stuck-with-price = Bí rồi? Thử Dạy tôi ({ $price }).
same-picture = Chơi lại
row-of = Hàng { $row }/{ $rows }
now-without-arrow = Giờ hãy thử lại cách đó mà không có mũi tên.
last-three-explained = Ba mảnh cuối sẽ cùng về chỗ.
