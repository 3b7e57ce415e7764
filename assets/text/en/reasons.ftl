## Facts. These are clauses, which other messages take in.

and-list = { $rest } and { $last }
or-list = { $rest } or { $last }
clause-list = { $rest }, and { $last }
sentence = { $words }.
some-places =
    { $count ->
        [one] place
       *[other] places
    } { $places }
place-is = place { $place } is { $colors }
place-is-not = place { $place } is not { $colors }
used-at-least =
    { $colors } { $count ->
        [one] is
       *[other] are each
    } { $times ->
        [1] in the secret
        [2] used at least twice
       *[other] used at least { $times } times
    }
used-at-most =
    { $colors } { $count ->
        [one] is
       *[other] are
    } { $times ->
        [0] not in the secret
        [1] used once at most
        [2] used twice at most
       *[other] used { $times } times at most
    }
peg-in-place = { $color } in place { $place }
at-most = at most { $count }
at-least = at least { $count }
premise =
    { $supposed ->
        [yes] By now,
       *[no] You already know that
    } { $facts }.
conclusion =
    { $first ->
        [yes] So
       *[no] And
    } { $facts }.
that-leaves = That leaves { $peg }.

## The techniques, and the first press of Clue.

technique-name =
    { $technique ->
        [row] Read one row
        [pair] Compare two
        [sum] Add them up
        [suppose] What if
       *[search] No short reason
    }
look-at-rows =
    Look at { $count ->
        [one] row
       *[other] rows
    } { $rows }.
technique-advice =
    { $technique ->
        [row] Which of its pegs can still be right, and how many must be?
        [pair] Where do the two rows differ, and what does that do to their numbers?
        [sum] Add up their numbers. How much of that total can each place give?
       *[search] They prove something new, but only by a long road.
    }
try-supposing = Suppose that { $fact }, and cross off what follows. Can each row still get its number?

## Read one row.

row-has-right = Row { $row } has { $count } right
row-has-both = { $has } and { $misplaced } in the wrong place
because-zero = { $has }, so all of its pegs are wrong.
because-met = That gives row { $row } its { $count } right, so its other pegs must be wrong.
because-needed =
    Row { $row } has only { $count ->
        [one] one peg left, so that peg
       *[other] { $count } pegs left, so they
    } must be right.
row-shares =
    { $has }, so { $count ->
        [0] none of its colors is
        [one] just one of its pegs is
       *[other] just { $count } of its pegs are
    } in the secret.
because-colors-met = You already know that the secret has { $pegs }. So the other pegs of row { $row } are not in the secret.
because-colors-needed = Of row { $row }'s pegs, only { $pegs } can still be in the secret. Row { $row } needs all that it has left.

## Compare two.

rows-differ =
    Rows { $rows } differ { $all ->
        [yes] in every place
       *[no] only in { $places }
    }.
rows-tie =
    Both rows have { $count } right, so they must do equally well in { $places ->
        [one] that place
       *[other] those places
    }.
row-leads =
    Row { $ahead } has { $more } right and row { $behind } has { $fewer }, so row { $ahead } gets { $by } more in { $places ->
        [one] that place
       *[other] those places
    }.
pegs-are-right =
    Row { $row }'s { $pegs } { $count ->
        [one] is
       *[other] are
    } already known to be right.
pegs-are-wrong =
    Row { $row }'s { $pegs } { $count ->
        [one] is
       *[other] are
    } already crossed off.
because-tie = If place { $place } were { $colors }, one row would be right there and the other would not.
would-need-more =
    Suppose that { $fact }. Then in { $places }, row { $from } has { $right } right, so row { $to }{ $side ->
        [more] , with { $by } more, needs { $needed }
        [fewer] , with { $by } fewer, needs { $needed }
       *[same] { " " }needs { $needed } too
    }.
pegs-left =
    { $count ->
        [0] no peg left in those places
       *[other] only { $pegs } left
    }
would-fall-short = But row { $to } has { $left }.
would-lose-and-fall-short = But row { $to }'s { $lost } would be wrong, so row { $to } has { $left }.
same-happens-if = Supposing that { $facts } fails in the same way.
gain-has-no-more = Also, if { $facts }, row { $from } gets one more, and row { $to } has no peg left to answer it.
gain-needs-all =
    { $places ->
        [one] Row { $to } has { $pegs }, so that peg must be right.
       *[other] Row { $to } needs { $count } right in those places, and can get { $count } only with { $pegs }.
    }
lead =
    { $by ->
        [0] level
       *[other] { $by } { $ahead ->
            [yes] ahead
           *[no] behind
        }
    }
because-uneven = If { $fact }, then row { $row } can only be { $leads }.

## Add them up.

rows-have-total = Rows { $rows } need { $sum } right pegs in all.
place-can-give = Place { $place } can give { $part }, since { $part } of these rows have { $colors } there.
places-give-at-most =
    { $part ->
        [0] In { $places }, all pegs of these rows are crossed off.
       *[other] { $count ->
            [one] In { $places }, the uncrossed pegs all differ, so that place gives 1 at most.
           *[other] In each of { $places }, the uncrossed pegs all differ, so each place gives 1 at most.
        }
    }
because-all-are-needed =
    That makes { $sum } at most, with none to spare. So { $count ->
        [one] { $places }
       *[other] each of { $places }
    } must { $shared ->
        [yes] give all that it can
       *[no] match a peg of these rows
    }.
because-sum-is-full = That is already { $sum }, so no other peg of these rows can be right.
because-rest-is-needed = Together, { $places } give at most { $given }, but { $total } are needed. Place { $place } must give the rest, and only { $colors } can.
because-rest-is-small =
    That is already { $sum }, so place { $place } can add { $rest ->
        [0] nothing
       *[other] at most { $rest }
    }. But { $colors } would add more.
places-give-at-least =
    At least { $part } of the rows must be right in { $count ->
        [one] { $places }
       *[other] each of { $places }
    }.

## What the rows would have been told, were a fact false.

because-otherwise = If { $fact }, then { $would }.
likewise = The same test gives each result below.
row-without-repeats = { $has }, and no color repeats in the secret.
rows-share = Rows { $rows } have { $total } pegs in all that are right or in the wrong place.
colors-swapped = Row { $to } swaps row { $from }'s { $dropped } for { $added }. With both numbers added, row { $from } has { $before } and row { $to } has { $after }.
would-have-right = row { $row } would have { $amount } right
would-have-misplaced = with { $right } right, row { $row } would have { $amount } in the wrong place
would-share = the secret's { $pegs } pegs would make that number { $amount }
would-share-beside = the swap would give row { $row } { $amount }
would-not-fit =
    { $count ->
        [one] row { $rows } could not have that many right
       *[other] rows { $rows } could not get their numbers
    }
because-search =
    Every secret that fits { $count ->
        [one] row
       *[other] rows
    } { $rows } agrees on this. The coach checked them all, and found no shorter reason.

## What if.

suppose = Suppose that { $fact }.
place-has-one-left = That leaves only { $color } for place { $place }.
then-row-is-met = Row { $row } now has its { $count } right ({ $pegs }), so { $facts }.
then-row-needs =
    Now row { $row } has only { $count ->
        [one] one peg
       *[other] { $count } pegs
    } left for its { $count } right, so { $facts }.
then-row-must-keep-up =
    Now compare rows { $rows }. { $ruled_out ->
        [yes] If { $opposite }, row { $to } has too few pegs left to keep up with row { $from }. So { $fact }.
       *[no] Row { $to } needs every peg that it has left to keep up with row { $from }, so { $fact }.
    }
then-rows-show =
    Then { $count ->
        [one] row { $rows } shows
       *[other] comparing rows { $rows } shows
    } that { $facts }.
breach-too-many = But now row { $row } would have { $would } right ({ $pegs }), and it has only { $count }.
breach-too-few =
    But now row { $row } cannot have { $count } right: { $left ->
        [0] all of its pegs are wrong
       *[other] it has only { $pegs } left
    }.
breach-pair = But row { $row } must be { $real } against row { $other }, and now it can only be { $leads }.
breach-rows =
    But now no secret gives { $count ->
        [one] row { $rows } its numbers
       *[other] rows { $rows } their numbers
    }.
