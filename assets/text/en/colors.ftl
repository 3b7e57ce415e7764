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
    Pick four colors. The fourth ends your guess.
    The number beside a guess says how many pegs are right: the right color in the right place.
note-cell = Note { $place } { $color }
click-a-color = Click a color.
    .touch = Tap a color.
press-a-color-key = Press a color's letter.
    .touch = Tap a color.
switch-to-keys = Use keys
switch-to-mouse = Use mouse
mouse-does-not-pick = You chose the keys. Press Tab to use the mouse.
keys-do-not-pick = You chose the mouse. Press Tab to use the keys.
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

colors-help-goal = The secret is four hidden colors, and a color may repeat. Pick four colors to make a guess. The number beside your guess says how many pegs are right: the right color in the right place. It does not say which pegs.
help-secret = Suppose that this is the secret.
colors-help-two-right = The first and third pegs are right.
colors-help-none-right = A color in the wrong place is not right.
colors-help-all-right = All four are right, so you win.
colors-help-rules = You have ten guesses, and you cannot take a pick back. Fewer guesses earn more: 10 marks for one guess, and 1 mark for ten. There are four levels, and each adds a color.
colors-help-keys = You can also pick each color with its letter or its digit:
colors-help-notes = In your notes, click a color to cross it off, and again to choose it. What if (F) lets you try an idea without keeping it. Ctrl+Z undoes.
    .touch = In your notes, tap a color to cross it off, and again to choose it. What if lets you try an idea without keeping it.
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
feedback-rule = Numbers to show
exact-only = Right pegs
also-misplaced = Also wrong place
row-rule = A guess ends
last-pick-submits = At the last peg
edit-and-confirm = With Confirm
secret-count = { $count } possible secrets
too-few-colors = Without repeats, there must be a color for each peg.
rules = Rules
colors-may-repeat = Colors may repeat in the secret.
no-color-repeats = No color repeats in the secret.
custom-primer =
    { $confirm ->
        [yes] Fill the row with colors, and confirm your guess.
       *[no] Fill the row with colors. The last peg ends your guess.
    }
confirm = Confirm
enter-confirms = Enter confirms the row.
    .touch = Confirm the row.
row-is-empty = The row is empty.
row-is-full = The row is full. Confirm it, or choose a peg to change.
secrets-left-short =
    { $count } { $count ->
        [one] secret fits
       *[other] secrets fit
    }

## The color game: modes.

calendar-date = { $year }-{ $month }-{ $day }
mean = Average { $mean }
mastermind-table-rule = A game of Mastermind counts here if you win it without help.
auto-notes = Cross off zero rows
color-modes-button = Color &modes
slide-modes-button = Puzzle m&odes
color-modes-key = M
modes = Modes
modes-of =
    { $game ->
        [slide] Puzzle modes
        *[colors] Color modes
    }
choose-a-mode = Choose a mode.
custom-rules-key = U
past-games = Past games
no-past-games = No game has been finished yet.
past-games-advice = Every game that you finish is kept here, with its result and its review.

## The color game: editing a row, and Mastermind.

place = Place { $place }
earlier-peg = Row { $row }, place { $place }
empty-place = empty
copy-row = Copy &row
hold-peg = &Keep peg
fill-the-row = Fill the row.
give-up = Give up
given-up = You gave up
give-up-explained = End this game, and see the secret?
found = Found!
custom-help-goal =
    Find the { $pegs } hidden colors in { $guesses } guesses. { $repeats ->
        [yes] A color may repeat.
       *[no] No color repeats.
    } { $keys ->
        [yes] Each guess gets two numbers. The number on black says how many pegs are right, in color and place. The number on white says how many more have a right color in the wrong place.
       *[no] The number beside a guess says how many pegs are right, in color and place. It does not say which pegs.
    }
mastermind-help-one-each = Red is right, and green is in the wrong place.
mastermind-help-once = The secret has one blue, so only one blue counts.
mastermind-help-all = All four are right, so you win.
editing-help = You can change your guess until you confirm it with Enter. To change a peg, click it and then pick a color. To copy an earlier guess, click that guess.
    .touch = You can change your guess until you confirm it. To change a peg, tap it and then tap a color. The button at the top right has Copy row, Keep peg and Give up.

## The color game: clues, the review and the lesson.

clue = &Clue
list = List
check = Check
guess-first = Make a guess first.
mark-first = Cross off or choose a color in your notes first.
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
no-more-clues = Your notes already hold everything that these rows prove. Make another guess.
mark-is-unproved = Your notes say that { $fact }. The rows have not proved that yet.
notes-are-sound = Every one of your notes is correct.
too-many-to-list = Too many secrets still fit. List works once there are { $most } or fewer.
it-wins = This guess is the secret.
settles-all = After it, you will know the secret.
leaves-at-most = After it, at most { $most } will fit.
settles-places =
    After it, you will know { $count ->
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
comment-best = No other guess would have been better.
comment-wasted = This guess could not tell you anything new.
comment-costs =
    { $is_small ->
        [yes] The coach's guess is only a little quicker.
       *[no] The coach's guess usually finds the secret sooner.
    }
comment-risky = The coach's guess had a better chance of winning in time.
comment-unproved = The coach's guess usually leaves about { $likely } secrets.
comment-ruled-out = Row { $row } had already shown that this guess could not be the secret.
comment-luck =
    { $lucky ->
        [yes] Lucky!{ " " }
       *[no] { "" }
    }{ $left } { $left ->
        [one] secret still fits
       *[other] secrets still fit
    }. This guess usually leaves about { $likely }.
try-from-row = T&ry again from guess { $row }
first-lesson-button = A 2-minute lesson &first
lesson-step =
    { $step ->
        [1] The number says how many pegs are right. It is 0, so the secret has no red. Now pick blue four times.
        [2] 2 right, so the secret has two blues. But where? Red is never right, so test the first two places: blue, blue, red, red.
        [3] Still 2 right, so the first two places are blue. The others are green or yellow. Try blue, blue, green, yellow.
        [4] Only the two blues are right, so green and yellow are both in the wrong place. Can you pick the secret now?
       *[0] The secret is hidden in the top row. Pick red four times, to learn how many red pegs the secret has.
    }
lesson-pick = For this step of the lesson, pick { $color }.
lesson-done = You worked out the secret! Now try a real level.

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
        [yes] Enter the guess that you played on your board, or take the coach's guess.
       *[no] Think of a secret, and keep it to yourself.
    }
counting-primer =
    { $advising ->
        [yes] Enter how many pegs of this guess were right on your board.
       *[no] Think of a secret with these colors. I will guess it, and you tell me how many of my pegs are right.
    }
how-many-exact = How many pegs are right, in color and place?
how-many-misplaced = { $exact } right. How many are in the wrong place?
enter-your-guess = Enter your guess, and confirm it.
take-advice = T&ake the coach's guess
take-back = Take back
no-secret-fits = No secret fits
tell-the-secret = One of your numbers must be wrong. Enter your secret, and I will find the mistake.
enter-the-secret = A number is wrong. Enter your secret.
reverse-help =
    { $advising ->
        [yes] The coach helps you with a game on a real board. Enter each guess that you play there, and then how many of its pegs were right.
       *[no] Think of a secret, and the computer guesses it. After each guess, say how many pegs are right.
    }
counting-help =
    { $keys ->
        [yes] First say how many pegs are right, in color and place. Then say how many more have a right color in the wrong place.
       *[no] A peg is right only if it has the right color in the right place.
    }
take-back-help = Take back undoes your last number. If no secret fits your numbers, the game helps you find the mistake.
wrong-rows =
    { $count ->
        [one] One row has a mistake
       *[other] { $count } rows have mistakes
    }
counts =
    { $exact }{ $both ->
        [yes] { " " }and { $misplaced }
       *[no] { "" }
    }
row-was-wrong = Row { $row } should say { $right }, not { $given }.
put-right = Fix it
other-secret = Other secret
player-number = Player { $player }
duel-summary = Player 1: { $first }, player 2: { $second }
hide-a-secret = Hide a secret
your-secret = Your secret
hide-from = Player { $finder }, look away. Player { $hider }, enter a secret and confirm it.
round-won-by = Player { $player } wins the round
hides-next = Player { $player } hides next. Play as many rounds as you like.
pass-to-finder = Pass the game to player { $finder }, who now guesses the secret.
look-away = Player { $finder }, look away.
spoken-hidden = Pegs hidden: { $count }.
hide-for-friend = Pick a secret and confirm it. You then get a code to send to your friend.
secret-is-hidden = Your secret is hidden
send-this-code = Send this code to a friend. To play it, they open My games and choose Enter a code.
hide-another = Hide another
colors-and-pegs = { $colors } colors, { $pegs } pegs
the-secret = The secret
right-heading = Right
notes-button = N&otes
notes-heading = Notes
notes-offer = After a guess, you can cross off colors in your notes.
pick-a-color = Click a color, or press its key.
    .touch = Tap a color.
new-here = New here?
lesson-offer = A two-minute lesson shows you how to find the hidden colors.
skip-lesson = Skip
take-lesson = Take the lesson
duel-progress = Score { $first }-{ $second }
guess-was =
    { $skill ->
        [best] Guess { $guess } was ideal
        [good] Guess { $guess } was good
        [weak] Guess { $guess } was weak
        [risky] Guess { $guess } was risky
       *[unproved] Guess { $guess }
    }
comment-few-colors =
    This guess tried only { $own } { $own ->
        [one] color
       *[other] colors
    }. The coach's guess tries { $coachs }.
comment-untried = You had not tried { $color } yet, and this guess left it out too.
numbers-explained =
    { $both ->
        [yes]
            Number on black: pegs that are right, in color and place.
            Number on white: right colors in the wrong place.
       *[no] The number beside a guess says how many pegs are right, in color and place.
    }
comment-known-place = This guess asked again about place { $place }, though you already knew that it was { $color }.
gold-still-fit = Gold: still fit
