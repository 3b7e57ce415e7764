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
your-answer = Bạn trả lời
riddle-primer = Mỗi con số cho biết hàng đó có mấy viên đúng chỗ. Hãy gạch những gì không thể, rồi nhập đáp án duy nhất khớp mọi hàng.
riddle-prompt = Hãy tìm đáp án duy nhất.
answer-does-not-fit = Chưa đúng. Với đáp án này, hàng { $row } sẽ được { $would }, không phải { $count }.
clue-costs-a-star = Trợ giúp chỉ mất 1 sao.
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
riddle-solved-again = Đã giải xong
riddle-with-clue = { $verdict }, có dùng manh mối
riddle-in-time = { $verdict }, trong { $time }
menu-riddles = Câu &đố
riddles-blurb = Suy luận ra đáp án, không cần may mắn.
