## The coach.

hint = Gợi ý
review = Xem lại
coach = Huấn luyện viên
help-is-marked = Dùng Manh mối hay Gợi ý thì kết quả sẽ ghi lại.
hint-is-marked = { $hint } Tính là gợi ý.
thinking = Đang nghĩ...
no-answer = Huấn luyện viên không trả lời được: { $cause }.
try-again = Chơi lại nhé?
secrets-left = Còn { $count } đáp án khớp với các hàng của bạn.
secrets-fitting-picks = Trong đó { $count } đáp án khớp với các màu vừa chọn.
ask-again = Bấm Gợi ý lần nữa để xem nên đoán gì.
best-guess = Tốt nhất nên đoán:
good-guess = Có thể đoán:
sure-win = Bạn có thể chắc thắng trong { $guesses } lượt.
best-chance = Cơ hội thắng của bạn là { $wins } trên { $of }.
not-proved-best = Có thể còn cách đoán hay hơn.
colors-help-coach = Manh mối (C) giải thích một điều suy ra được. Gợi ý (F2) chỉ bạn nên đoán gì. S liệt kê các đáp án còn khớp, M kiểm tra ghi chú.
    .touch = Manh mối giải thích một điều suy ra được. Gợi ý chỉ bạn nên đoán gì.
against-par =
    { $found }. { $side ->
        [under] Hay hơn mức chuẩn { $par } lượt!
        [over] Mức chuẩn là { $par } lượt.
       *[level] Vừa đúng mức chuẩn!
    }
found-in = Tìm ra sau { $guesses } lượt
not-found-in = Không tìm ra sau { $guesses } lượt
missed-par = { $missed }. Mức chuẩn là { $par } lượt.
your-guess = Bạn đoán
secrets-left-heading = Đáp án còn khớp
coachs-guess = Nên đoán
narrowed = Từ { $before } còn { $after }
row-number = Hàng { $row }
review-prompt = Chọn một lượt để xem nhận xét.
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
stage-grade =
    { $grade ->
        [great] Giỏi
        [good] Khá
       *[long] Dài
    }
stage-in-full =
    { $row ->
        [0] Hai hàng cuối
       *[other] Hàng { $row }
    }
stage-against-coach =
    Bạn đi { $moves } bước, { $side ->
        [under] ít hơn huấn luyện viên { $by } bước
        [over] nhiều hơn huấn luyện viên { $by } bước
       *[level] bằng huấn luyện viên
    }.
stage-circled = Có { $moves } bước chỉ đưa các mảnh về lại chỗ cũ.
stage-broke-a-row = Bạn làm xáo trộn một hàng đã xong, rồi phải xếp lại.
stage-slow-end = Phần lớn bước thừa là ở hai mảnh cuối hàng. Hãy xếp chúng liền nhau rồi đẩy cả hai vào.
stage-slow-start = Phần lớn bước thừa là ở các mảnh đầu hàng. Hãy đưa ô trống đi vòng qua mảnh đang xếp.
stage-by-columns = Huấn luyện viên xếp hai hàng này theo từng cột, từ trái sang.
stage-direct = Bạn không đi vòng lại lần nào.
no-stage-finished = Ván này chưa xếp xong hàng nào.
move-of = Bước { $step }/{ $moves }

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
lesson-almost = Suýt đúng!
lesson-see-notes = Gần đúng rồi. Ghi chú cho thấy { $fact }.
comment-oversight =
    { $count ->
        [1] Hàng
       *[other] Các hàng
    } { $rows } đã cho thấy { $fact }.
help-costs-a-star = Manh mối hay Gợi ý làm mất sao của vòng này.
help-costs-the-record = Dùng Manh mối hay Gợi ý thì ván này không lập kỷ lục.
