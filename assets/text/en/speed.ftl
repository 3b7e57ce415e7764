## Speed sessions.

speed-title = Speed { $size }
next-shuffle = Next shuffle
same-shuffle = Same shuffle
not-recorded = The same shuffle again: no time is kept.
strike-out = Strike out
strike-explained = Which solve should not count? The latest is first.
this-solve = This solve
colors-by-rows = Colors by rows
pointing = Move on hover
    .touch = Move on swipe
times = Times
now = Now
personal-best = Best
last-times = Last
moves-a-second = Moves/s
average-of =
    { $count ->
        [1] Single
       *[other] Avg { $count }
    }
moves-at-pace = { $moves }, { $pace }/s
no-times-yet = No times yet
first-move-starts = The first move starts the stopwatch.
space-abandons = Space abandons this solve.
    .touch = Next shuffle abandons this solve.
space-for-next = Solved! Space gives the next.
    .touch = Solved!
new-best-time = Your best time yet!
new-best-average = Your best average of { $count } yet!
new-best-time-and-average = Your best time and best average of { $count }!
speed-help =
    Put the numbers in order, as fast as you can. Each color is one stage: a row or a column.
    The stopwatch starts with your first move, and does not pause. A solve that you leave counts as DNF: did not finish.
    An average drops the best and the worst twentieth of its times, rounded up. A DNF is the worst. A slip can be struck out, under More.
    In the chart, each dot is a solve, and the line is the average of 5. Each size keeps its own times.
speed-help-keys = The arrows or W A S D move a tile, Space gives the next shuffle, and 3, 4 or 5 sets the size. With Move on hover (P), a tile moves as soon as the pointer is over it.
    .touch = With Move on swipe, each tile that your finger passes over moves.
