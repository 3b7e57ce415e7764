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
move-to-start = Move a tile to start.
drag-or-click = Drag or click a tile.
    .touch = Slide or tap a tile.
enter-to-resume = Paused. Press Enter to play.
    .touch = Paused. Tap Play.
enter-for-next = Solved! Enter goes on.
    .touch = Solved!
not-in-line = Only tiles in line with the gap can move.
no-tile-that-way = No tile can move that way.
arrows-explained = Arrows push a tile into the gap.
nothing-to-undo = There is nothing to undo.
nothing-to-redo = There is nothing to redo.
nothing-to-reset = The game is at its start.
reset-is-undoable = Reset. Undo takes that back.
reset-daily = Start the daily again?
reset-daily-explained = Reset clears your moves and your clock. This daily can then earn only 1 star, and your result will say "not the first try".
reset-for-one-star = Reset for 1 star
second-try-stars = A second try earns only 1 star.
daily-goes-on = Either way, the daily goes on with the new picture. You keep your moves and your clock.
auto-is-on = Auto is on: each win leads to the next size.
auto-is-off = Auto is off.

## Picture Slide: results.

solved = Solved!
method-learned = You know the method now. It solves a board of any size.
points = { $points } points
par-is = par { $par }
par-heading = Par { $par }
stars-explained =
    Three stars within { $par } { $par ->
        [one] move
        *[other] moves
    }, two within { $more }.
stars-limited =
    { $helped ->
        [yes] With help
       *[no] After 0:00
    }, a puzzle earns one star.
stars-after-show-me = Show me earns no star.
size-and-stars =
    { $size }: { $stars } { $stars ->
        [one] star
       *[other] stars
    }
unscored = Not scored
moves-in-time =
    { $moves } { $moves ->
        [one] move
       *[other] moves
    } in { $time }
picture-complete = Picture complete!
next-picture-follows =
    { $all ->
        [yes] That is for all sizes. On to the next picture!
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
slide-help-rules = The first move starts the countdown: 3, 8 or 15 minutes from Easy to Hard. Those earn 1000, 2000 or 3000 points, plus 5 for each second left, less 2 for each move. Stars count moves: three within par, the teaching method's number, and two within half as many again. To play your own photograph, drop it on the window.
    .touch = The first move starts the countdown: 3, 8 or 15 minutes at 3x3, 4x4 or 5x5. Those earn 1000, 2000 or 3000 points, plus 5 for each second left, less 2 for each move. Stars count moves: three within par, the teaching method's number, and two within half as many again.

## Picture Slide: sizes and modes.

tile-and-way =
    { $numbered ->
        [yes] Tile { $tile }
       *[no] Marked tile
    } { $direction }
difficulty =
    { $side ->
        [3] Easy
        [4] Medium
       *[5] Hard
    }
auto-goes-on = Auto goes on in a moment.
bravo = Well done!
in-moves =
    You did it in { $moves } { $moves ->
        [one] move
       *[other] moves
    }.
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
lead-the-gap =
    Lead the gap { $course ->
        [up] up
        [down] down
        [left] left
        [right] right
        [clockwise] clockwise
        [counterclockwise] counterclockwise
       *[winding] along the line
    }.
follow-the-line = Click each tile on the line. An arrow key pushes a tile, not the gap.
    .touch = Tap each tile on the line.
drill-number = Drill { $drill } of { $drills }
drill-done =
    { $drill ->
        [1] That brings any tile home. Next: the end of a row.
        [2] Every row ends like that. Next: the last two rows.
       *[3] That is all of the method. Now for a whole board.
    }
next-move = Next: { $way }.
last-three = The last three
column-of-last-rows = Last rows, column { $column }
taught-tile =
    { $numbered ->
        [yes] tile { $tile }
       *[no] the pink-ringed tile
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
        [untangle] Turn the tiles round until { $tile } is in the dashed place.
        [turn] Slide { $tile } into the dashed place, and { $partner } after it.
        [follow] Now slide { $tile } into the dashed place.
        [finish] Turn the last three round until { $tile } is home.
       *[home] Bring { $tile } home, to the dashed place.
    }
aim-explained =
    { $aim ->
        [park] The trick: a { $column ->
            [yes] column's
           *[no] row's last
        } two go in together. Line them up first.
        [pair] Leave the parked tile where it is.
        [untangle] One of the two is shut in, so both must go round for a moment.
        [turn] Lead the gap there first, without moving either.
        [follow] Then both are home.
        [finish] Keep going the same way round. The others get home on the way.
       *[home] Lead the gap to the front of the tile, slide it, and repeat.
    }
spoken-place = The dashed place is row { $row }, column { $column }.
solved-with-help = Solved, with help
countdown-stays-off = The countdown would have run out by now, so it stays off.
tiles-of-size = { $size } tiles
