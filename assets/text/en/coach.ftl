## The coach.

hint = Hint
review = Review
coach = Coach
help-is-marked = Clue and Hint are noted on your result.
hint-is-marked = { $hint } Counts as help.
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
    You can be sure to win in { $guesses } { $guesses ->
        [one] guess
       *[other] guesses
    }.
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
secrets-left-heading = Secrets that fit
coachs-guess = The coach would play
narrowed = { $before }, then { $after }
row-number = Row { $row }
review-prompt = Choose a guess to read how good it was.
show-me = Show &me
stop = Stop
slide-hint =
    { $way }: { $moves } { $moves ->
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
last-rows = Last 2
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

## Reasoning. A fact and a bound are clauses, which other messages take in.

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
conclusion =
    { $first ->
        [yes] So
       *[no] Also,
    } { $facts }.
color-for-place = { $color } for place { $place }
that-leaves = That leaves { $pegs }.
row-scored =
    Row { $row } { $keys ->
        [yes] has { $count ->
            [0] no black mark
            [one] 1 black mark
           *[other] { $count } black marks
        }
       *[no] scored { $count }
    }
row-has-marks =
    Row { $row } has { $count } { $count ->
        [one] mark
       *[other] marks
    } in all
because-zero = { $scored }, so none of its pegs is in the right place.
because-met = { $scored }, and has that already in { $places }. So its other pegs are wrong.
because-needed = { $scored }, and only { $source } can still give that.
because-no-marks = Row { $row } has no mark at all, so none of its colors is in the secret.
because-marks-met = { $marked }, and gets that already from { $colors }.
because-shared = { $marked }, so the secret takes just { $count } of its pegs, and other pegs fill the rest.
because-no-repeats = { $scored }, and no color repeats. Try each way to score that: they all agree.
because-both-marks =
    { $scored } and { $white ->
        [0] no white one, so none of its pegs is misplaced.
       *[other] { $white } white. Try each way to share them among its pegs: they all agree.
    }
rows-differ =
    Rows { $rows } differ { $all ->
        [yes] in every place
       *[no] only in { $places }
    }.
because-no-change = They score the same, so both are wrong there.
more-or-less =
    { $by ->
        [0] the same
       *[other] { $by } { $more ->
            [yes] more
           *[no] less
        }
    }
count-change =
    Row { $row } scores { $by }{ $keys ->
        [yes] { " " }in black marks
       *[no] { "" }
    }
change-with-loss = { $change }, and is known to lose a match in { $places }
gain-everywhere = It must be the right one there.
gain-nowhere =
    Its pegs there are wrong, so row { $from }'s { $loss ->
        [yes] others
       *[no] pegs
    } must be wrong too.
gain-only-in = It can gain only in { $places }. It needs that gain, and cannot afford a new loss.
gain-cannot-make-up = It can gain only in { $gaining }. Were row { $from } right in place { $places }, it would lose there instead, and fall short.
only-one-way = Try each way to get that: they all agree.
because-colors-changed = Row { $to } has more { $added } than row { $from }, and less { $dropped }. In all, it scores { $by }.
rows-have-matches =
    Rows { $rows } have { $total } { $total ->
        [one] match
       *[other] matches
    } between them.
sum-bound =
    { $most ->
        [yes] at most
       *[no] at least
    } { $parts } = { $sum }
because-sum-is-tight =
    Place by place, they can match { $bound }, so each place must match as { $most ->
        [yes] many
       *[no] few
    } as it can.
because-sum-would-fail =
    If { $fact }, then place by place they match { $bound }: too { $most ->
        [yes] few
       *[no] many
    }.
because-color-sum = Rows { $rows } have { $total } marks between them, and the secret's { $pegs } pegs must earn just that many.
suppose = Suppose that { $fact }.
supposition-fails = That cannot be.
supposed-notes = If so
if-so = If { $fact }:
breach-too-many = { $scored }, but it would now have more pegs right than that.
breach-too-few = { $scored }, but it has too few pegs left for that.
breach-rows =
    But now { $count ->
        [one] row { $rows } cannot score as it did
       *[other] rows { $rows } cannot both score as they did
    }.
because-search =
    This one has no short reason. No secret that fits { $count ->
        [one] row
       *[other] rows
    } { $rows } says otherwise.
mark-is-wrong = Your notes say that { $fact }. That is wrong.
clue-part = Clue, { $part } of { $parts }
ask-to-go-on = Clue again goes on.
ask-to-note-it = Clue again notes it, and gives the next.
note-it = Note &it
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
