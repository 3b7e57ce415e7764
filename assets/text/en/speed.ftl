## Speed sessions.

speed-title = Speed { $size }
next-shuffle = Next shuffle
same-shuffle = Same shuffle
not-recorded = You have seen this shuffle, so its time is not kept.
strike-out = Strike out
strike-explained = Which solve should not count? The latest is first. You can restore a solve in Records.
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
speed-invitation = Put the numbers in order as fast as you can. Your times will appear here.
best-of =
    { $count ->
        [1] Best time
       *[other] Best avg { $count }
    }
chart-legend =
    { $count ->
        [1] 1 solve
       *[other] { $count } solves
    }{ $line ->
        [yes] . The yellow line is your average of { $span }.
       *[no] .
    }
stage-heading = Stage
average-heading = Average
solve-name =
    { $struck ->
        [yes] Solve { $number }, { $time }, struck out
       *[no] Solve { $number }, { $time }
    }
struck = Struck
restore-solve = Restore
with-solve-number = { $verb } #{ $number }
choose-a-solve = Choose a solve. Delete strikes it out, or restores it.
    .touch = Tap a solve to choose it.
export-times = Export CSV
times-explained = This file has every solve of every size. Open it in a spreadsheet.
play-speed = Race the stopwatch
first-move-starts = The first move starts the stopwatch.
space-abandons = Space abandons this solve.
    .touch = Next shuffle abandons this solve.
space-for-next = Solved! Press Space for a new shuffle.
    .touch = Solved!
new-best-time = Your best time yet!
new-best-average = Your best average of { $count } yet!
new-best-time-and-average = Your best time and best average of { $count }!
speed-help-heading = Race the stopwatch
speed-help =
    Put the numbers in order as fast as you can. Tiles of one color belong to one row or column.
    The stopwatch starts with your first move, and does not pause. If you abandon a solve, it is marked DNF (did not finish) and counts as your slowest time.
    An average leaves out your fastest and your slowest times: one of each in an average of 5 or 12.
    In the chart, each dot is a solve, and the line is your average of 5.
speed-help-keys = The arrows or W A S D move a tile, Space gives the next shuffle, and 3, 4 or 5 sets the size. With Move on hover (P), a tile moves as soon as the pointer is over it.
    .touch = With Move on swipe, each tile that your finger passes over moves.
