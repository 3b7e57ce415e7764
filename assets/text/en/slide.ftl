## Picture Slide: playing.

slide-title = Picture Slide
play = &Play
pause = &Pause
resume = Resume
reset = &Reset
save = &Save
undo = &Undo
redo = Redo
numbers = &Numbers
pictures-button = P&ictures...
    .touch = Pictures
previous-picture = Previous picture
next-picture = Next picture
direction-name =
    { $direction ->
        [up] Up
        [down] Down
        [left] Left
       *[right] Right
    }
tile = Tile { $tile }
gap = Gap
moves-short = Moves
points-short = Score
paused = Paused
move-to-start = Slide the tiles to mend the picture.
drag-or-click = Drag or click a tile.
    .touch = Slide or tap a tile.
enter-to-resume = Paused. Press Enter to play.
    .touch = Paused. Tap Play.
enter-for-next = Solved! Press Enter to go on.
    .touch = Solved!
not-in-line = Only tiles in line with the gap can move.
no-tile-that-way = No tile can move that way.
nothing-to-undo = There is nothing to undo.
nothing-to-redo = There is nothing to redo.
nothing-to-reset = You have not moved a tile yet.
reset-is-undoable = The tiles are back at the start. Undo brings your moves back.
reset-daily = Start the daily again?
reset-daily-explained = Reset clears your moves and your clock. This daily can then earn only 1 star, and your result will say "not the first try".
reset-for-one-star = Reset for 1 star
second-try-stars = A second try earns only 1 star.
daily-goes-on = Either way, the daily goes on with the new picture. You keep your moves and your clock.
auto-is-on = Auto is on: each win leads to the next size.
auto-is-off = Auto is off.
size-is-in-play = You are already playing { $size }.

## Picture Slide: results.

solved = Solved!
method-learned = You know the method now. It solves a board of any size.
points = { $points } points
par-is = par { $par }
par-heading = Par { $par }
stars-explained =
    3 stars: { $par } { $par ->
        [one] move
       *[other] moves
    } or fewer.
    2 stars: { $more } or fewer.
stars-limited =
    { $helped ->
        [yes] With help
       *[no] After 0:00
    }, a puzzle earns one star.
stars-after-show-me = Show me earns no star.
price-in-stars =
    -{ $stars } { $stars ->
        [one] star
       *[other] stars
    }
price-of-everything = No stars or points
size-and-stars =
    { $size }: { $stars } { $stars ->
        [one] star
       *[other] stars
    }
unscored = No points
moves-in-time =
    { $moves } { $moves ->
        [one] move
       *[other] moves
    } in { $time }
picture-complete = Picture complete
next-picture-follows =
    { $all ->
        [yes] Those are your points for all three sizes. On to the next picture!
       *[no] On to the next picture!
    }
time-is-up = Time is up
retry-or-finish = Retry this shuffle, or finish it for no points?
retry = &Retry
finish = &Finish
finish-anyway = &Finish it anyway

## Picture Slide: help.

slide-help-goal = Slide the tiles until the picture is whole, with the gap at the lower right. Drag or click any tile in line with the gap, or steer with the arrows.
    .touch = Slide the tiles until the picture is whole, with the gap at the lower right. Slide or tap any tile in line with the gap.
slide-help-example = A click on 8 moves both 7 and 8 into the gap. That counts as two moves, as does pressing the left arrow twice.
    .touch = A tap on 8 moves both 7 and 8 into the gap. That counts as two moves.
slide-help-rules =
    Your first move starts the countdown: 3 minutes on Easy, 8 on Medium and 15 on Hard. You earn more points for time left, and for fewer moves.
    Par is how many moves the coach's method takes. Solve the puzzle within par for three stars.
    To play your own photograph, drop it on the window.
    .touch = 
        Your first move starts the countdown: 3 minutes for 3x3, 8 for 4x4 and 15 for 5x5. You earn more points for time left, and for fewer moves.
        Par is how many moves the coach's method takes. Solve the puzzle within par for three stars.
slide-help-heading = Put the picture together

## Picture Slide: sizes and modes.

tile-and-way =
    Slide { $numbered ->
        [yes] tile { $tile }
       *[no] this tile
    } { $direction }.
difficulty =
    { $side ->
        [3] Easy
        [4] Medium
       *[5] Hard
    }
auto-goes-on =
    { $seconds ->
        [1] Auto goes on in 1 second.
       *[other] Auto goes on in { $seconds } seconds.
    }
auto-can-be-stopped = Click or press any key to stay here.
    .touch = Tap anywhere to stay here.
auto-waits = Auto is waiting for you.
bravo = Well done!
moves-made =
    { $moves } { $moves ->
        [one] move
       *[other] moves
    }
size-and-moves =
    { $size }, { $moves } { $moves ->
        [one] move
       *[other] moves
    }
width = Tiles across
height = Tiles down
other-sizes = Other sizes
sign-place = No. { $place } in the best ten
zoom-in = Zoom in
zoom-out = Zoom out
turn = &Turn
rename = Re&name
name-this-picture = Name this picture

## Picture Slide: Teach me.

teach-me = &Teach me
drill-number = Drill { $drill } of { $drills }
drill-done =
    { $skill ->
        [one-tile] You can bring any tile home that way. Next, learn to finish a row.
        [end-of-row] Most rows end that way. Next, learn to free a trapped tile.
        [trapped-tile] Now you can finish every row. Next, learn the last two rows.
       *[last-rows] You have seen the whole method. Now try a 4x4 by yourself.
    }
last-three = The last three
column-of-last-rows = Last rows, column { $column }
taught-tile =
    { $numbered ->
        [yes] tile { $tile }
       *[no] the ringed tile
    }
partner-tile =
    { $numbered ->
        [yes] tile { $tile }
       *[no] its partner
    }
aim =
    { $aim ->
        [park] Park { $tile } in the dashed place, where { $partner } belongs.
        [pair] Bring { $tile } to the dashed place, { $column ->
            [yes] right of
           *[no] under
        } { $partner }.
        [turn] Slide { $tile } into the dashed place, and { $partner } after it.
        [shift] Slide { $tile } into the dashed place.
        [follow] Now slide { $tile } into the dashed place.
        [home] Bring { $tile } home, to the dashed place.
       *[round] Turn the tiles on the loop { $clockwise ->
            [yes] clockwise
           *[no] counterclockwise
        }, until { $tile } is in the dashed place.
    }
aim-explained =
    { $aim ->
        [park] The trick: a { $column ->
            [yes] column's
           *[no] row's last
        } two tiles go in together. Line them up first.
        [pair] Leave the parked tile where it is.
        [untangle] A tile is trapped out of order. A few turns will free it.
        [shift] A tile is trapped. This move makes room to free it.
        [turn] First open a gap there, without moving these two tiles.
        [follow] Then both tiles are home.
       *[home] Open a gap on its way home, and slide the tile in.
    }
spoken-place = The dashed place is row { $row }, column { $column }.
solved-with-help = Solved, with help
countdown-stays-off = The countdown would have run out by now, so it stays off.
tiles-of-size = { $size } tiles
try-alone = Try it yourself. Hint shows a move.
solve-alone = Now solve this board by yourself.
stuck = Stuck? Try Teach me.
stuck-with-price = Stuck? Try Teach me ({ $price }).
same-picture = Again
row-of = Row { $row } of { $rows }
now-without-arrow = Now try the same idea without the arrow.
last-three-explained = These last three tiles get home together.
