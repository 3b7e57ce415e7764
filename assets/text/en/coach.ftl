## The coach.

hint = Hint
review = Review
coach = Coach
help-is-marked = If you use Clue or Hint, your result will say so.
thinking = Thinking...
no-answer = The coach could not answer: { $cause }.
try-again = Try again?
secrets-left =
    { $count } { $count ->
        [one] secret still fits
       *[other] secrets still fit
    } your rows.
secrets-fitting-picks =
    { $count } of them { $count ->
        [one] starts
       *[other] start
    } with your picks.
ask-again = Hint again shows what to guess.
best-guess = Best guess:
good-guess = A good guess:
sure-win =
    { $guesses ->
        [one] This guess will win.
       *[other] You can be sure to win in { $guesses } more guesses.
    }
best-chance = Your chance to win is { $wins } in { $of }.
not-proved-best = There may be a better guess.
colors-help-coach = Clue (C) gives a reason: one thing that your rows prove. Hint (F2) gives a move: a good guess. S lists the secrets that still fit, and M checks your notes.
    .touch = Clue gives a reason: one thing that your rows prove. Hint gives a move: a good guess.
against-par =
    { $found }. { $side ->
        [under] That beats par, which is { $par }!
        [over] Par is { $par }.
       *[level] That is par!
    }
found-in =
    Found in { $guesses } { $guesses ->
        [one] guess
       *[other] guesses
    }
not-found-in =
    Not found in { $guesses } { $guesses ->
        [one] guess
        *[other] guesses
    }
missed-par = { $missed }. Par is { $par }.
your-guess = Your guess
secrets-left-heading = Secrets left
coachs-guess = The coach would play
narrowed = { $before }, then { $after }
row-number = Row { $row }
review-prompt = Choose a guess to read how good it was.
show-me = Show &me
stop = Stop
slide-hint =
    { $way } { $moves } { $moves ->
        [one] move
       *[other] moves
    } to go{ $optimal ->
        [yes] { " " }(optimal)
       *[no] { "" }
    }.
your-moves = Your moves: { $moves }
fewest-possible = Fewest possible: { $moves }
best-found = Best found: { $moves }
yours = Y&ours
best = &Best
to-start = To the start
step-back = Step back
    .touch = Step back
step-on = Step forward
    .touch = Step on
to-end = To the end
replay-prompt = Step through with the left and right arrows.
    .touch = Step through the moves.
stages = Stages
last-rows = Rest
you = You
coach-short = Coach
seconds-short = Sec
try-stage = T&ry again: { $stage }
stage-task = Put tiles 1 to { $tile } in order.
stage-done = Your moves: { $moves }. The coach's: { $par }.
stage-grade =
    { $grade ->
        [great] Great
        [good] Good
       *[long] Long
    }
stage-in-full =
    { $row ->
        [0] The last two rows
       *[other] Row { $row }
    }
stage-against-coach =
    You took { $moves } { $moves ->
        [one] move
       *[other] moves
    }, { $side ->
        [under] { $by } fewer than the coach
        [over] { $by } more than the coach
       *[level] just as the coach would
    }.
stage-circled = { $moves } of your moves only brought the tiles back to where they had been.
stage-broke-a-row = You broke up a finished row, and had to mend it.
stage-slow-end = Most extra moves went on the last two tiles. Line those up first, then slide both in.
stage-slow-start = Most extra moves went on the row's first tiles. Take the gap around a tile, not through it.
stage-by-columns = The coach finishes these rows one column at a time, from the left.
stage-direct = You never went in a circle.
no-stage-finished = No row was finished in this game.
move-of = Move { $step } of { $moves }

## Clues and checks.

mark-is-wrong = Your notes say that { $fact }. That is wrong.
note-it = Note it
nothing-to-note = Ask for a clue first.
lesson-almost = Almost!
lesson-see-notes = Almost. The notes show that { $fact }.
comment-oversight =
    { $count ->
        [one] Row
       *[other] Rows
    } { $rows } had already shown that { $fact }.
help-costs-a-star = Clue or Hint costs this level's star.
help-costs-the-record = With a Clue or Hint, this game cannot set a record.
show-why = Show why
clue-next = Next
clue-back = Previous
step-by-step = Each step
what-if = What i&f
undo-note = Undo
notes-hold-secret = Your notes hold the whole secret. Enter it as your answer.
share-bound =
    { $most ->
        [yes] max
       *[no] min
    }
share-total =
    { $roomy ->
        [yes] need { $total }
       *[no] = { $total }
    }
spoken-broken-row = { $row } This row cannot have that many right now.
spoken-place-notes =
    { $count ->
        [0] No color is left for place { $place }.
        [one] Place { $place } is { $colors }.
       *[other] Place { $place } may be { $colors }.
    }
spoken-note =
    { $note }: { $ringed ->
        [yes] chosen
       *[no] crossed off
    }
