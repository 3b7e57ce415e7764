## The color game: starting.

colors-title = Selectcolors
colors-name = Selectcolors
colors-marquee =
    { "***" } Find the { $pegs ->
        [3] three
       *[4] four
        [5] five
        [6] six
    } hidden colors in { $guesses ->
        [6] six
        [7] seven
        [8] eight
        [9] nine
       *[10] ten
        [11] eleven
        [12] twelve
        [13] thirteen
        [14] fourteen
        [15] fifteen
    } guesses ***
colors-credit = After the DOS game by Hà Văn Cường
play-with = Play with
use-mouse = Use &Mouse
    .touch = Touch
use-keys = &Key
choose-how-to-play = Choose how to play.

## The color game: playing.

color-name =
    { $color ->
        [red] Red
        [blue] Blue
        [green] Green
        [yellow] Yellow
        [cyan] Cyan
        [magenta] Magenta
        [white] White
        [brown] Brown
        [pink] Pink
       *[black] Black
    }
level = Level { $level }
contain-colors = Contain colors:
choose-color-from = You choose color from...
outcome = Outcome
you-choose = You choose
becoming = Becoming
click = Click
    .touch = Tap
score = Score
marks =
    { $marks } { $marks ->
        [one] mark
       *[other] marks
    }
total = Total
total-is = Total: { $total }
how-to-play = How to play
primer =
    Pick four colors. The fourth pick submits your guess.
    Its count tells how many are the right color in the right place, but not which.
notes = Your notes
notes-title = Notes
notes-legend = Cross or tick
note-cell = Note { $place } { $color }
click-a-color = Click a color.
    .touch = Tap a color.
press-a-color-key = Press a color's letter.
    .touch = Tap a color.
switch-to-keys = Use keys
switch-to-mouse = Use mouse
mouse-does-not-pick = Keys pick now. Tab switches to the mouse.
keys-do-not-pick = The mouse picks now. Tab switches to keys.
picks-are-final = A pick cannot be taken back.
row-is-not-full = Fill the row first.
color-not-offered = That color is not in this game.

## The color game: results.

level-cleared = Level { $level } cleared
well-done = You found the secret!
continue = &Continue
victory = Victory!
victory-banner = Victory!
all-levels-cleared = You won the game
replay = &Re_Play
out-of-guesses = Out of guesses
compare-with-secret = The secret is now uncovered. Compare it with your guesses.
enter-or-click = Press Enter or click.
    .touch = Tap to go on.
go-on = Go on
level-lost = Level { $level } lost
retry-explained = Try again with a new secret?
retry-without-stars = Today's stars are final. Keep playing for fun?
retry-now = &Retry now

## The color game: help.

colors-help-goal = Four colors are hidden, and a color may repeat. Pick four, left to right: the fourth pick submits the guess. Its count tells how many pegs have the right color in the right place, but not which.
help-secret = Say that this is the secret.
colors-help-two-right = The first and third pegs match.
colors-help-none-right = Right colors in wrong places count for nothing.
colors-help-all-right = All four match: the level is won.
colors-help-rules = You have ten guesses, and a pick cannot be taken back. A win earns 11 marks less the guesses used. Each of the four levels adds a color; hatched colors are not in the secret.
colors-help-keys = Tab switches between the mouse and these keys:
colors-help-notes = Notes: click a cell to cross it off, and again to tick it; a drag crosses off several. By keys: Down, the arrows and Space.
    .touch = Notes: tap a cell to cross it off, and again to tick it.
help-system-keys = Anywhere: F3 sound, F10 settings, F11 full screen, F12 screenshot.
help-prompt = Press any key or click to go back.
    .touch = How to play.

## The custom color game.

custom = Custom
preset = Preset
classic = Classic
mastermind = Mastermind
color-count = Colors
peg-count = Pegs
guess-count = Guesses
repeats = Repeats in the secret
allowed = Allowed
not-allowed = Not allowed
feedback-rule = Feedback
exact-only = Exact count only
also-misplaced = Also wrong place
row-rule = A row
last-pick-submits = Last pick submits
edit-and-confirm = Edit, then confirm
secret-count = { $count } possible secrets
too-few-colors = Without repeats, there must be a color for each peg.
rules = Rules
colors-may-repeat = Colors may repeat in the secret.
no-color-repeats = No color repeats in the secret.
custom-primer =
    { $confirm ->
        [yes] Fill the row, then confirm it.
        *[no] The row's last pick submits it.
    }
    { $misplaced ->
        [yes] Black mark: right place. White mark: right color, wrong place.
        *[no] Its count tells how many pegs are right, but not which.
    }
marks-explained = Black mark: right place. White mark: right color, wrong place.
confirm = Confirm
enter-confirms = Enter confirms the row.
    .touch = Confirm the row.
row-is-empty = The row is empty.
row-is-full = The row is full: confirm it, or choose a place.
secrets-left-short =
    { $count } { $count ->
        [one] secret
       *[other] secrets
    } left

## The color game: modes.

calendar-date = { $year }-{ $month }-{ $day }
mean = Mean { $mean }
mastermind-table-rule = One game of Mastermind without help.
auto-notes = Cross off after a 0
color-modes-button = Color &modes
slide-modes-button = Puzzle m&odes
color-modes-key = M
modes = Modes
modes-of =
    { $game ->
        [slide] Puzzle modes
        *[colors] Color game modes
    }
choose-a-mode = Choose a mode.
custom-rules-key = U
past-games = Past games
no-past-games = No game has been finished yet.

## The color game: editing a row, and Mastermind.

place = Place { $place }
earlier-peg = Row { $row }, place { $place }
empty-place = empty
copy-row = Copy &row
hold-peg = &Keep peg
fill-the-row = Fill the row.
give-up = Give up
given-up = Given up
give-up-explained = See the secret?
found = Found!
exact-count =
    { $keys ->
        [yes] Black mark
       *[no] Count
    }: right color, right place.
misplaced-count = White mark: right color, wrong place.
custom-help-goal =
    Find { $pegs } hidden colors in { $guesses } guesses. { $repeats ->
        [yes] A color may repeat.
       *[no] No color repeats.
    } { $keys ->
        [yes] A guess gets a black mark for each right color in the right place, and a white one for each right color in a wrong place. Their order means nothing.
       *[no] The count tells how many pegs have the right color in the right place, but not which.
    }
mastermind-help-one-each = Red is in its place, and green is misplaced.
mastermind-help-once = The secret has one blue, so only one counts.
mastermind-help-all = All black: the game is won.
editing-help = Nothing is final until Enter confirms the row. Click a place or use Left and Right, and then a color or its key; or drag a peg. Click an earlier row to copy it, and Erase to take that back.
    .touch = Nothing is final until you confirm the row. Tap a place and then a color. More has Copy row, Keep peg and Give up.

## The color game: clues, the review and the lesson.

clue = &Clue
list = List
check = Check
guess-first = Make a guess first.
mark-first = Make a mark in your notes first.
color-word =
    { $color ->
        [red] red
        [blue] blue
        [green] green
        [yellow] yellow
        [cyan] cyan
        [magenta] magenta
        [white] white
        [brown] brown
        [pink] pink
       *[black] black
    }
no-more-clues = Your notes have all that the rows prove.
mark-is-unproved = Your notes say that { $fact }. The rows have not proved that yet.
notes-are-sound = The rows prove every mark in your notes.
too-many-to-list = Too many secrets are left. They are listed at { $most } or fewer.
it-wins = It is the secret.
settles-all = It will settle the secret.
leaves-at-most = It will leave at most { $most }.
settles-places =
    It will settle { $count ->
        [one] place
       *[other] places
    } { $places }.
skill = Skill
skill-grade =
    { $skill ->
        [best] Best
        [good] Good
        [weak] Weak
        [risky] Risky
        *[unproved] Unknown
    }
luck-heading = Luck
luck =
    { $luck ->
        [good] Lucky
        [bad] Unlucky
       *[even] Even
    }
comment-best = No guess was better.
comment-wasted = It could tell you nothing new.
comment-costs =
    In 100 games it takes { $cost } more { $cost ->
        [one] guess
        *[other] guesses
    } than the coach's.
comment-risky = It made a win less likely than the coach's.
comment-unproved = The coach's guess would have left about { $likely }.
comment-ruled-out = Row { $row } had shown that it could not be the secret.
comment-luck =
    { $lucky ->
        [yes] Lucky!{ " " }
       *[no] { "" }
    }Secrets left: { $left }. Such a guess usually leaves { $likely }.
try-from-row = T&ry again from row { $row }
first-lesson-button = A 2-minute lesson &first
lesson-step =
    { $step ->
        [1] The number counts the pegs in the right place. It is 0, so nothing is red. Now pick blue four times.
        [2] 2 are blue, but where? Red never counts, so use it as a blank: blue, blue, red, red.
        [3] Still 2, so the first two are blue. The others are green or yellow. Try blue, blue, green, yellow.
        [4] Still 2, so neither green nor yellow is in its place. Now you can work it out: what is the secret?
        *[0] The secret is hidden in the top row. Pick red four times, to learn how many of it are red.
    }
lesson-pick = Not that one yet. Pick { $color } here.
lesson-done = You reasoned it out. Now for a real level.

## The color game: the other side of the board.

reverse-title =
    { $advising ->
        [yes] Real board
       *[no] Computer
    }
reverse-summary =
    { $advising ->
        [yes] Real board
       *[no] Computer
    }, guess { $guess }
reverse-primer =
    { $advising ->
        [yes] Enter the guess that you made, or take the coach's.
       *[no] Think of a secret, and keep it to yourself.
    }
counting-primer =
    { $advising ->
        [yes] Enter the answer that this guess got on your board.
       *[no] Think of a secret, and keep it to yourself. Compare my guess with it, and tell me the count.
    }
how-many-exact =
    How many { $keys ->
        [yes] black marks: right color, right place?
       *[no] are in the right place?
    }
how-many-misplaced = { $exact } right. How many are in the wrong place?
enter-your-guess = Enter your guess, and confirm it.
take-advice = T&ake the coach's
take-back = Take back
no-secret-fits = No secret fits
tell-the-secret = These answers cannot all be true. Enter the secret to see which is wrong, or take one back.
enter-the-secret = The answers cannot all be true. Enter the secret.
reverse-help =
    { $advising ->
        [yes] Enter each guess that you make on your board, or take the coach's, and then the answer that it got.
       *[no] Think of a secret, and answer each guess that the computer makes.
    }
counting-help =
    { $keys ->
        [yes] Give first the black marks, for right colors in right places, and then the white ones, for right colors in wrong places.
       *[no] The answer is how many pegs have the right color in the right place.
    }
take-back-help = Take back undoes an answer. If the answers cannot all be true, the game helps to find the wrong one.
wrong-rows =
    { $count ->
        [one] One answer was wrong
       *[other] { $count } answers were wrong
    }
counts =
    { $exact }{ $both ->
        [yes] { " " }and { $misplaced }
       *[no] { "" }
    }
row-was-wrong = Row { $row } scores { $right }, not { $given }.
put-right = Correct
other-secret = Other secret
player-number = Player { $player }
duel-summary = Player 1: { $first }, player 2: { $second }
hide-a-secret = Hide a secret
your-secret = Your secret
hide-from = Player { $finder }, look away. Player { $hider }, enter a secret and confirm it.
round-won-by = Round to player { $player }
hides-next = Player { $player } hides next.
pass-to-finder =
    Pass the game to player { $finder }, who now guesses.{ $misplaced ->
        [yes] { " " }{ marks-explained }
       *[no] { "" }
    }
look-away = Player { $finder }, look away.
spoken-hidden = Pegs hidden: { $count }.
hide-for-friend = Enter a secret and confirm it. You get a code that holds it and these rules.
secret-is-hidden = Your secret is hidden
send-this-code = Send this code to a friend, who enters it under My games.
hide-another = Hide another
colors-and-pegs = { $colors } colors, { $pegs } pegs
the-secret = The secret
right-heading = Right
notes-button = N&otes
pick-a-color = Click a color, or press its key.
    .touch = Tap a color.
new-here = New here?
lesson-offer = A two-minute lesson shows you how to find the hidden colors.
skip-lesson = Skip
take-lesson = Take the lesson
duel-progress = Score { $first }-{ $second }
guess-was =
    { $skill ->
        [best] Guess { $guess } was the best
        [good] Guess { $guess } was good
        [weak] Guess { $guess } was weak
        [risky] Guess { $guess } was risky
       *[unproved] Guess { $guess }
    }
comment-few-colors = This guess tried { $own } of the colors, and the coach's tries { $coachs }.
comment-untried = No row had tried { $color } yet, and neither did this guess.
