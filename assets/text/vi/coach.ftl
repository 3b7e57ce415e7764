## The coach.

hint = Gợi ý
review = Xem lại
coach = Huấn luyện viên
help-is-marked = Dùng Manh mối hay Gợi ý thì kết quả sẽ ghi lại.
thinking = Đang nghĩ...
no-answer = Huấn luyện viên không trả lời được: { $cause }.
try-again = Chơi lại nhé?
secrets-left = Còn { $count } đáp án khớp với các hàng của bạn.
secrets-fitting-picks = Trong đó { $count } đáp án khớp với các màu vừa chọn.
ask-again = Bấm Gợi ý lần nữa để xem nên đoán gì.
best-guess = Tốt nhất nên đoán:
good-guess = Có thể đoán:
sure-win = Bạn có thể chắc thắng trong { $guesses } lượt tới.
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
secrets-left-heading = Đáp án còn lại
coachs-guess = Nên đoán
narrowed = Từ { $before } còn { $after }
row-number = Hàng { $row }
review-prompt = Chọn một lượt để xem nhận xét.
show-me = Giải &mẫu
stop = Dừng
slide-hint =
    { $way } Còn { $moves } bước{ $optimal ->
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

## Clues and checks.

mark-is-wrong = Bạn ghi rằng { $fact }. Điều đó sai.
note-it = Ghi lại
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
show-why = Vì sao?
clue-next = Tiếp
clue-back = Trước
step-by-step = Từng bước
what-if = Giả sử
undo-note = Hoàn tác
notes-hold-secret = Ghi chú của bạn đã cho ra cả đáp án. Hãy trả lời đi.
share-bound =
    { $most ->
        [yes] max
       *[no] min
    }
share-total =
    { $roomy ->
        [yes] cần { $total }
       *[no] = { $total }
    }
spoken-broken-row = { $row } Hàng này không còn đạt được con số đó.
spoken-place-notes =
    { $count ->
        [0] Ô { $place } không còn màu nào.
        [1] Ô { $place } là { $colors }.
       *[other] Ô { $place } có thể là { $colors }.
    }
spoken-note =
    { $note }: { $ringed ->
        [yes] đã chọn
       *[no] đã gạch
    }
