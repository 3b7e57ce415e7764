## Facts. These are clauses, which other messages take in.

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
peg-in-place = { $color } ở ô { $place }
at-most = nhiều nhất { $count }
at-least = ít nhất { $count }
premise =
    { $supposed ->
        [yes] Đến đây,
       *[no] Bạn đã biết
    } { $facts }.
conclusion =
    { $first ->
        [yes] Vậy
       *[no] Và
    } { $facts }.
that-leaves = Chỉ còn { $peg }.

## The techniques, and the first press of Clue.

technique-name =
    { $technique ->
        [row] Đọc một hàng
        [pair] So hai hàng
        [sum] Cộng các hàng
        [suppose] Giả sử
       *[search] Lý do dài
    }
look-at-rows =
    Hãy xem { $count ->
        [1] hàng
       *[other] các hàng
    } { $rows }.
technique-advice =
    { $technique ->
        [row] Viên nào còn có thể đúng, và phải có mấy viên đúng?
        [pair] Hai hàng khác nhau ở đâu, và con số thay đổi thế nào?
        [sum] Hãy cộng các con số lại. Mỗi ô góp được bao nhiêu vào tổng đó?
       *[search] Các hàng này cho biết một điều mới, nhưng phải suy luận rất dài.
    }
try-supposing = Giả sử { $fact }, rồi gạch những gì suy ra được. Mỗi hàng có còn đạt được con số của mình không?

## Read one row.

row-has-right = Hàng { $row } có { $count } viên đúng
row-has-both = { $has } và { $misplaced } viên sai chỗ
because-zero = { $has }, nên cả hàng đều sai.
because-met = Hàng { $row } đã đủ { $count } viên đúng, nên các viên khác phải sai.
because-needed = Hàng { $row } chỉ còn { $count } viên, nên còn viên nào là đúng viên đó.
row-shares =
    { $has }, nên { $count ->
        [0] không màu nào của hàng này có
       *[other] chỉ { $count } viên của hàng này có
    } trong đáp án.
because-colors-met = Bạn đã biết đáp án có { $pegs }. Vậy các viên khác của hàng { $row } không có trong đáp án.
because-colors-needed = Trong hàng { $row }, chỉ { $pegs } còn có thể có trong đáp án. Hàng { $row } cần hết số viên đó.

## Compare two.

rows-differ =
    Hàng { $rows } { $all ->
        [yes] khác nhau ở mọi ô
       *[no] chỉ khác nhau ở { $places }
    }.
rows-tie =
    Hai hàng cùng đúng { $count }, nên ở { $places ->
        [1] ô đó
       *[other] các ô đó
    } phải đúng bằng nhau.
row-leads =
    Hàng { $ahead } đúng { $more }, hàng { $behind } đúng { $fewer }, nên ở { $places ->
        [1] ô đó
       *[other] các ô đó
    } hàng { $ahead } phải hơn { $by } viên.
pegs-are-right = Ở hàng { $row }, { $count ->
        [1] viên
       *[other] các viên
    } { $pegs } đã biết là đúng.
pegs-are-wrong = Ở hàng { $row }, { $count ->
        [1] viên
       *[other] các viên
    } { $pegs } đã bị gạch.
because-tie = Nếu ô { $place } là { $colors } thì ở ô đó một hàng đúng, còn hàng kia sai.
would-need-more =
    Giả sử { $fact }. Khi đó ở { $places }, hàng { $from } đúng { $right }, nên hàng { $to } { $side ->
        [more] (hơn { $by }) cần
        [fewer] (kém { $by }) cần
       *[same] cũng cần
    } { $needed }.
pegs-left =
    { $count ->
        [0] không còn viên nào
       *[other] chỉ còn { $count } viên ({ $pegs })
    }
would-fall-short = Nhưng ở đó hàng { $to } { $left }.
would-lose-and-fall-short = Nhưng viên { $lost } sai, nên hàng { $to } { $left }.
same-happens-if = Nếu { $facts } thì cũng vậy.
gain-has-no-more = Còn nếu { $facts } thì hàng { $from } thêm 1, mà hàng { $to } hết viên để theo.
gain-needs-all =
    { $places ->
        [1] Hàng { $to } có { $pegs }, nên viên đó phải đúng.
       *[other] Ở đó hàng { $to } cần đúng { $count }, mà chỉ có { $pegs }.
    }
lead =
    { $by ->
        [0] hòa
       *[other] { $ahead ->
            [yes] hơn
           *[no] kém
        } { $by }
    }
because-uneven = Nếu { $fact } thì hàng { $row } chỉ có thể { $leads }.

## Add them up.

rows-have-total = Các hàng { $rows } cần tổng cộng { $sum } viên đúng.
place-can-give = Ở ô { $place }, { $part } hàng cùng có { $colors }, nên màu đó được tính { $part } lần.
places-give-at-most =
    { $part ->
        [0] Ở { $places }, các viên của chúng đều đã bị gạch.
       *[other] Ở { $places }, các viên còn lại khác màu, nên { $count ->
            [1] chỉ
           *[other] mỗi ô chỉ
        } một viên đúng được.
    }
because-all-are-needed =
    Nhiều nhất là { $sum }, vừa đủ. Vậy { $count ->
        [1] { $places }
       *[other] mỗi ô trong { $places }
    } phải { $shared ->
        [yes] cho hết mức có thể
       *[no] trùng với một viên của các hàng này
    }.
because-sum-is-full = Cộng lại đã đủ { $sum }, nên các viên khác của những hàng này đều sai.
because-rest-is-needed = Như vậy { $places } cho nhiều nhất { $given }, mà cần { $total }. Ô { $place } phải bù, và chỉ { $colors } bù được.
because-rest-is-small =
    Cộng lại đã được { $sum }, nên ô { $place } { $rest ->
        [0] không được thêm gì
       *[other] chỉ được thêm nhiều nhất { $rest }
    }. Mà { $colors } lại thêm nhiều hơn thế.
places-give-at-least =
    Ở { $places }, { $count ->
        [1] phải có
       *[other] mỗi ô phải có
    } ít nhất { $part } hàng đúng.

## What the rows would have been told, were a fact false.

because-otherwise = Nếu { $fact } thì { $would }.
likewise = Thử như vậy sẽ ra từng kết quả dưới đây.
row-without-repeats = { $has }, và màu trong đáp án không lặp lại.
rows-share = Các hàng { $rows } có tổng cộng { $total } viên đúng hoặc sai chỗ.
colors-swapped = Hàng { $to } đổi { $dropped } của hàng { $from } thành { $added }. Cộng hai con số, hàng { $from } được { $before } và hàng { $to } được { $after }.
would-have-right = hàng { $row } sẽ đúng { $amount }
would-have-misplaced = với { $right } viên đúng, hàng { $row } sẽ có { $amount } viên sai chỗ
would-share = { $pegs } viên của đáp án sẽ làm số đó thành { $amount }
would-share-beside = sau khi đổi, hàng { $row } sẽ được { $amount }
would-not-fit =
    { $count ->
        [1] hàng { $rows } không thể đúng chừng đó viên
       *[other] các hàng { $rows } không thể có những con số này
    }
because-search =
    Mọi đáp án khớp với { $count ->
        [1] hàng
       *[other] các hàng
    } { $rows } đều như vậy. Huấn luyện viên đã thử hết mà không thấy lý do nào ngắn hơn.

## What if.

suppose = Giả sử { $fact }.
place-has-one-left = Vậy ô { $place } chỉ còn { $color }.
then-row-is-met = Giờ hàng { $row } đủ { $count } viên đúng ({ $pegs }), nên { $facts }.
then-row-needs = Giờ hàng { $row } cần đúng { $count } mà chỉ còn { $count } viên, nên { $facts }.
then-row-must-keep-up =
    Giờ so hàng { $rows }. { $ruled_out ->
        [yes] Nếu { $opposite } thì hàng { $to } không theo kịp hàng { $from }. Vậy { $fact }.
       *[no] Hàng { $to } cần hết các viên còn lại mới theo kịp hàng { $from }, nên { $fact }.
    }
then-rows-show =
    Thế thì { $count ->
        [1] hàng { $rows }
       *[other] so hàng { $rows }
    } cho thấy { $facts }.
breach-too-many = Nhưng giờ hàng { $row } sẽ đúng { $would } ({ $pegs }), mà thật ra chỉ đúng { $count }.
breach-too-few =
    Nhưng giờ hàng { $row } không thể đúng { $count }: { $left ->
        [0] cả hàng đều sai
       *[other] chỉ còn { $pegs }
    }.
breach-pair = Nhưng so với hàng { $other }, hàng { $row } phải { $real }, mà giờ chỉ có thể { $leads }.
breach-rows =
    Nhưng giờ không đáp án nào khớp với { $count ->
        [1] hàng
       *[other] các hàng
    } { $rows }.
