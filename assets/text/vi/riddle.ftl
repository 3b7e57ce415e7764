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
grades-explained = Mức Dễ chỉ cần đọc từng hàng. Mức Vừa phải so hai hàng, mức Khó phải cộng các hàng, còn Cao thủ phải giả sử.
riddle-primer = Dưới mỗi cột là các màu có thể của cột đó. Nhấp một màu để gạch, nhấp nữa để chọn.
    .touch = Chạm một màu để gạch, chạm nữa để chọn.
riddle-prompt = Hãy gạch những màu không thể.
answer-does-not-fit = Với câu trả lời này, hàng { $row } sẽ đúng { $would }. Nhưng hàng { $row } đúng { $count }, nên hãy sửa câu trả lời.
clue-costs-a-star = Manh mối và Kiểm tra: mất 1 sao.
riddle-help = Các hàng đã cho sẵn, và chỉ một đáp án khớp với tất cả. Con số cạnh mỗi hàng là số viên đúng màu, đúng chỗ. Bạn không bao giờ phải đoán mò.
riddle-help-stars = Manh mối trước hết chỉ chỗ cần xem, rồi giải thích lý do. Giải xong được ba sao. Trả lời sai mất một sao, dùng manh mối mất một sao.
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
enter-answers = Nhấn Enter để trả lời.
    .touch = Chạm Trả lời.
answer = Trả lời
not-yet = Chưa đúng
answer-is-not-complete = Trước hết hãy để lại đúng một màu dưới mỗi cột.
what-if-heading = Giả sử
what-if-explained =
    Hãy thử một ý: chọn một màu, rồi gạch những gì suy ra được. Các dấu này màu hồng và không được giữ lại.
    Hàng nào có khung đỏ là không đạt được con số của mình, vậy ý đó sai.
    Bấm Giả sử lần nữa để trở về ghi chú.
riddle-help-notes = Dưới mỗi cột là các màu có thể của cột đó. Nhấp một màu, hoặc một viên trong hàng, để gạch. Nhấp lần nữa hoặc nhấp chuột phải để chọn. Giả sử cho bạn thử một ý mà không giữ lại.
    .touch = Dưới mỗi cột là các màu có thể của cột đó. Chạm một màu, hoặc một viên trong hàng, để gạch. Chạm lần nữa để chọn. Giả sử cho bạn thử một ý mà không giữ lại.
riddle-help-keys = Phím: gõ bốn màu (D X G V L T, hoặc 1 đến 6) rồi nhấn Enter. Mũi tên xuống vào ghi chú, phím cách đánh dấu. C là Manh mối, F là Giả sử, Ctrl+Z hoàn tác.
riddle-number = Câu đố { $number }
riddle-book = Sách câu đố
chapter = { $number }. { $technique } ({ $grade })
book-prompt = Mỗi câu đố giải được sẽ thắp một chiếc đèn lồng.
play-riddle =
    { $begun ->
        [yes] Giải tiếp câu { $number }
       *[no] Giải câu { $number }
    }
riddle-begun = Câu đố { $number }, đang giải
endless-riddles = Câu đố ngẫu nhiên
solved-in-book = { $solved }/{ $all } câu trong sách
used-without-clue = Tự giải: { $techniques }
technique-lesson = Bài học
lesson-on = Bài học: { $technique }
step-of = Bước { $step }/{ $steps }
exercise-mark-that = Giờ hãy đánh dấu điều đó ở dưới các hàng. Nhấp một màu để gạch, nhấp nữa để chọn.
    .touch = Giờ hãy đánh dấu điều đó ở dưới các hàng. Chạm một màu để gạch, chạm nữa để chọn.
exercise-your-turn = Đến lượt bạn. Hãy đánh dấu điều suy ra được ở dưới các hàng.
exercise-with-what-if = Hãy thử trong Giả sử đến khi một hàng có khung đỏ. Rồi thoát Giả sử và gạch màu đó.
exercise-has-slip = Có một dấu không suy ra được từ các hàng. Muốn chọn một màu, hãy nhấp hai lần. Muốn quay lại, hãy Hoàn tác.
    .touch = Có một dấu không suy ra được từ các hàng. Muốn chọn một màu, hãy chạm hai lần. Muốn quay lại, hãy Hoàn tác.
exercise-is-done = Giỏi quá!
exercise-is-not-done = Hãy đánh dấu điều suy ra được trước đã.
lesson-is-complete = Giỏi quá! Giờ bạn dùng được cách này trong câu đố thật.
solution = Lời giải
solution-of = { $riddle }, từng bước một.
solution-is-complete = Mỗi ô chỉ còn một màu. Bốn màu đó là đáp án.
review-done = Xong
riddle-rule = Chỉ một đáp án khớp với mọi hàng. Con số cạnh mỗi hàng là số viên đúng màu, đúng chỗ.
riddle-goal = Khi mỗi cột còn một màu, hãy bấm Trả lời.
idea-breaks-a-row = Ý này làm hỏng một hàng, nên không phải đáp án.
