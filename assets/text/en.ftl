### In a button's caption, & comes before its underlined key.
### A message that speaks of a mouse or a key has a .touch wording too.

# What the language calls itself.
own-name = English

## On every screen.

back = Back
close = Close
exit = &Exit
help = Help
sound = Sound
full-screen = Full screen
screenshot = Screenshot
more = More
keyboard = Keyboard
named-value = { $name }: { $value }
sound-is-on = Sound is on.
sound-is-off = Sound is off.
no-sound-device = No sound device: playing silently.
file-saved = Saved { $path }
in-folder = in { $folder }
show-the-file = &Show the file
no-file-manager = The folder could not be opened.
key-has-no-use = The { $key } key does nothing here.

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
retry-explained = Try this level again with a new secret?
retry-without-stars = Play on with a new secret, for no more stars?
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

## Dialogs, lists and text fields.

ok = OK
cancel = &Cancel
# Cancel, where letters have other work and none is underlined.
dismiss = Cancel
sorry = Sorry
loading = Loading...
choose-an-answer = Choose with the arrows and Enter, or click.
    .touch = Tap your choice.
enter-or-click-ok = Press Enter or click OK.
    .touch = Tap OK.
page-up = Page up
page-down = Page down
scroll-bar = Scroll bar
type-then-enter = Type, and then press Enter.
    .touch = Type, and then tap OK.
erase = Erase
space-bar = Space
field-is-full = There is no room for more.
field-is-empty = Type something first.
accent-needs-letter = Type a vowel first, and then its accent.

## Trouble with files. A cause is worded to follow a colon.

cannot-open = Cannot open { $name }: { $cause }.
cannot-write = Cannot save { $name }: { $cause }.
set-aside = Cannot open { $name }: { $cause }. It is kept unchanged as { $place }.
no-preview = No preview: { $cause }.
and-more-files = Other files that could not be opened: { $count }.
not-saving = Not saving
saving-again = Everything is saved now.
will-try-again = The game will keep trying.
saving = Saving...
job-failed = the game hit a fault of its own
not-found = it is not there
permission-denied = permission denied
disk-is-full = the disk is full
disk-is-read-only = the disk is read-only
is-a-folder = it is a folder
file-in-place-of-folder = its folder is really a file
file-is-empty = the file is empty
file-too-large = it is too large, over { $megabytes } MB
file-is-swollen = it would unpack to { $megabytes } MB, far more than real data of its size
too-many-entries = it holds more than { $most } files
damaged = it is damaged ({ $detail })
system-error = { $detail }
unusual-format = unusual { $kind }
no-decoder = this browser cannot read it, and the game's own reader could not be fetched. Try again when you are online
from-newer-version = it is from a newer version of the game
not-a-picture = it is not a picture (JPEG, HEIC, PNG, WebP, GIF, TIFF or BMP)
unread-format = its format is { $kind }, which the game does not read. Save it as an ordinary JPEG or PNG first
cut-short = Part of this picture is missing: its file was cut short.
too-many-pixels = it is too large, over { $megapixels } megapixels
out-of-memory = there is not enough memory for it

## The menu.

menu-colors = Select&colors
menu-slide = &Picture Slide
colors-blurb = Find four hidden colors.
slide-blurb = Put your photo back together.
to-continue = Continue: { $summary }
mode-name =
    { $mode ->
        [riddle] Riddles
        [one-level] One level
        [mastermind] Mastermind
        [custom] Your own rules
        [practice] One level
        [lesson] Lesson
        [rehearsal] Tried again
        [two-players] Two players
        [send-secret] Send a secret
        [computer-guesses] Computer guesses
        [real-board] Real board
        [auto] Auto
        [one-board] One board
        [gentle] Gentle
        [speed] Speed
        [learn] Learn
        *[levels] Four levels
    }
mode-explained =
    { $mode ->
        [riddle] The rows are given. One secret fits them.
        [mastermind] Two counts: right place, and wrong place.
        [two-players] Hide a secret for someone here.
        [computer-guesses] Think of a secret, and answer its guesses.
        [custom] One level alone, or other colors and pegs.
        [lesson] Learn to reason it out, in two minutes.
        [auto] 3x3, 4x4, 5x5, and then the next picture.
        [one-board] Your picture, at one size.
        [gentle] No clock and an easy shuffle, for a child.
        [speed] Number tiles against a stopwatch.
        [learn] Three short drills teach the method.
        *[levels] The original: one count, no taking back.
    }
size = Size
choose-a-size = Choose a size.
or-another-size = Or another size:
one-level-alone = One level alone:
or-other-rules = Or other rules:
auto = Auto
gentle = &Gentle
learn = L&earn
choose-a-game = Choose a game.
menu-help = Click a game, or choose it with the arrows and Enter. Each has its own help on F1, and saves itself as you play. Drop a photograph here to make a puzzle of it, or paste a code or a link with Ctrl+V.
    .touch = Tap a game. It saves itself as you play, and has its help under the button at the top right. In Picture Slide, the small picture opens your own photographs.
my-games-button = My game&s
calendar-key = H
drop-elsewhere = Drop pictures on the menu or on Picture Slide.

## Saves.

welcome-back = Welcome back
new-game = New ga&me
colors-summary = { $stage }, guess { $guess }
time-left = { $size }, { $time } left
time-used = { $size }, { $time } used
size-solved = { $size } solved
from-a-link = From a link
from-a-friend = From a friend
no-saves = You have no unfinished games.
my-games = My games
too-many-games =
    At most { $most } unfinished games are kept, so the oldest { $count ->
        [one] has
       *[other] { $count } have
    } been deleted.
saves-explained = A game stays here until you finish or delete it.
load = &Load
delete = &Delete
delete-save = Delete this save?
delete-for-good = It cannot be brought back.
save-first = Save this game first?
save-first-explained = Save keeps a named copy. Don't save deletes this game.
dont-save = &Don't save
name-this-save = Name this save
saved-as = Saved as { $name }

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

## Pictures.

built-in-picture =
    { $picture ->
        [squad] The squad
        [goal] Goal!
        [cup] The cup
        [stadium] The stadium
        [ha-long] Ha Long Bay
        [hoi-an] Hoi An lanterns
       *[terraces] Rice terraces
    }
recovered-picture = Recovered
pictures = Pictures
choose-a-picture = Click a picture to see it, and again to play it.
    .touch = Tap a picture to see it, and again to play it.
open-your-own = Your &own...
    .touch = Your own
crop = &Crop
remove = Re&move
remove-picture = Remove this picture?
remove-explained = Your own file is not touched, and saved games keep the picture.
only-your-own = That is for your own pictures.
open-a-picture = Open a picture
opening-picture = Opening
choose-a-file = Click to see, and again to open.
open = Open
folder-up = Folder up
pictures-folder = My pictures
empty-folder = This folder is empty.
top-folder = This is the top folder.
crop-title = Crop
square = &Square
whole-picture = &Whole picture
drag-the-square = Drag the square, or use the arrows, + and -.
    .touch = Drag the square.

## The coach.

hint = Hint
review = Review
coach = Coach
help-is-marked = The result will say "With hints".
hint-is-marked = { $hint } Counts as help.
thinking = Thinking...
no-answer = No answer: { $cause }.
try-again = Try again?
secrets-left =
    { $count } { $count ->
        [one] secret is
       *[other] secrets are
    } still possible.
secrets-fitting-picks =
    { $count } { $count ->
        [one] begins
       *[other] begin
    } with your picks.
ask-again = Ask again for a guess.
best-guess = Best guess:
good-guess = A good guess:
sure-win =
    A sure win within { $guesses } { $guesses ->
        [one] guess
       *[other] guesses
    }.
best-chance = No win is sure. The best chance is { $wins } in { $of }.
not-proved-best = It is not proved to be the best.
colors-help-coach = Clue (C) tells one thing that the rows prove, and why. Hint (F2) counts the secrets left, and then gives a guess. S lists them, I notes a clue, and M checks your notes.
    .touch = Clue tells one thing that the rows prove, and why. Hint counts the secrets left, and then gives a guess.
against-par =
    { $found }: { $side ->
        [under] { $by } under par
        [over] { $by } over par
       *[level] level par
    } (par { $par })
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
missed-par = { $missed } (par { $par })
your-guess = Your guess
secrets-left-heading = Secrets left
coachs-guess = The coach's guess:
narrowed = { $before } to { $after }
row-number = Row { $row }
review-prompt = Choose a row to read about it.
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

## Settings.

settings = Settings
settings-button = Se&ttings
on = On
off = Off
automatic = Auto
language-setting = Language
volume = Volume
color-blind-setting = Color-blind mode
color-blind-button =
    Color-&blind mode: { $on ->
        [yes] on
       *[no] off
    }
reduced-motion = Reduced motion
countdown = Puzzle countdown
tile-numbers = Tile numbers
arrows-move = Arrows move
the-tile = The tile
the-gap = The gap
window-size = Window size
scale = Scale
fill-window = Fill the window
whole-numbers = Whole numbers
settings-footnote = Changes are kept at once.
bad-setting = { $name }, line { $line }: "{ $text }" should be { $values }. The default is used.
unknown-setting = { $name }, line { $line }: "{ $text }" is not a setting.
save-answer = &Save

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

## Records.

records = Records
best-ten = Best ten
nobody-yet = Nobody is here yet.
best-time-and-moves = Best time: { $time }. Fewest moves: { $moves }.
wins-in-a-row = Wins in a row
most-in-a-row = Most in a row
records-button = &Records
colors-tab = Colors
statistics = Statistics
turn-the-pages = Click a page, or use the left and right arrows.
    .touch = Tap a page.
player = Player
place-in-best-ten = Number { $place } in the best ten! Your name?
name = Name
marks-heading = Marks
retries = Retries
time = Time
date = Date
colors-table-rule = All four levels without help. Fewer retries rank first.
slide-table-rule = A new shuffle against the countdown, without help or Reset.
games = Games
wins = Wins
best-time = Best time
fewest-moves = Fewest moves
chart-heading = Wins by number of guesses. Green is within par.

## Challenges.

enter-code = &Enter a code
type-the-code = Enter a code
code-is = Code { $code }
not-in-codes = A code never has "{ $character }" in it.
code-has-wrong-length = A character is missing or extra.
code-is-mistyped = That is not a code: a character is mistyped.

## A panic.

panicked = The game has hit a fault of its own. Your game was saved at your last move, and can be continued from the menu. Saves are in:

## Export and import.

export-data = &Export data
import-data = &Import data
export-heading = Export data
import-heading = Import data
export-explained = It holds your settings, saves, records and every picture that you have opened.
import-explained = Choose a file that Export data made. What it holds is added to your own, and nothing is replaced.
imported =
    Added { $results } { $results ->
        [one] result
       *[other] results
    }, { $games } { $games ->
        [one] saved game
       *[other] saved games
    } and { $pictures } { $pictures ->
        [one] picture
       *[other] pictures
    }.
imported-game = (Imported game)
cannot-import = Cannot import { $name }: { $cause }.
import-is-unfinished = The import is not finished. Nothing of yours is lost, and it is safe to import the file again.
not-a-backup = it is not a file that Export data made

## In a browser.

close-the-tab = To leave, close this tab.
camera = Camera
browser-refuses =
    { $full ->
        [yes] The browser's storage is full.
       *[no] The browser refuses to store anything.
    }
page-elsewhere = The game is open in another tab.
page-play-here = Play here
page-panicked = The game has hit a fault of its own. Your game was saved at your last move.
page-not-loaded = The game could not be loaded.
page-reload = Reload
page-no-script = The game needs JavaScript.
page-licenses = Licenses
new-version-is-ready = A new version is ready. Reload the page to use it.
storage-is-temporary = This browser may erase your games. Keep a copy: Settings, Export data.
page-too-old = This browser is too old for the game. It needs Safari 16.4 (iOS 16.4), Chrome 103 or Firefox 114, or later.
bad-link = This link has "{ $option }" in it. { $cause }
link-expects = That should be { $values }.
link-secret = A link's secret should be four of its level's colors.
link-board = A board should be a shuffle that can be solved.
link-result = The friend's result in it is cut short or mistyped.
link-names-no-game = This link names no game: it needs game=colors, riddle or slide.
link-clashes = This link's options do not go together.
slide-help-buttons = Enter plays and pauses, and 3, 4 and 5 set the size. PageUp and PageDown step through the pictures. More (F4) lists the other keys: Teach me, Show me, Numbers and the modes.
    .touch = The small picture opens the others. More has Teach me, Show me, Reset, Save, sizes and modes.

## For a screen reader.

spoken-row =
    Guess { $row }: { $colors }. { $exact } right{ $both ->
        [yes] , { $misplaced } in a wrong place.
       *[no] .
    }
spoken-picks = Guess { $row } so far: { $colors }.
spoken-secret = The secret: { $colors }.
spoken-note =
    { $note }: { $ringed ->
        [yes] ticked
       *[no] crossed off
    }
spoken-tiles = Row { $row }: { $tiles }.
spoken-gap = The gap is in row { $row }, column { $column }.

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

## Speed sessions.

speed-title = Speed { $size }
next-shuffle = Next shuffle
same-shuffle = Same shuffle
not-recorded = The same shuffle again: no time is kept.
strike-out = Strike out
strike-explained = Which solve should not count? The latest is first.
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
new-personal-best = A personal best! Space gives the next.
    .touch = A personal best!
speed-help =
    Put the numbers in order, as fast as you can. Each color is one stage: a row or a column.
    The stopwatch starts with your first move, and does not pause. A solve that you leave counts as DNF: did not finish.
    An average drops the best and the worst twentieth of its times, rounded up. A DNF is the worst. A slip can be struck out, under More.
    In the chart, each dot is a solve, and the line is the average of 5. Each size keeps its own times.
speed-help-keys = The arrows or W A S D move a tile, Space gives the next shuffle, and 3, 4 or 5 sets the size. With Move on hover (P), a tile moves as soon as the pointer is over it.
    .touch = With Move on swipe, each tile that your finger passes over moves.

## The color game: modes.

calendar-date = { $year }-{ $month }-{ $day }
mean = Mean { $mean }
mastermind-table-rule = One game of Mastermind without help.
auto-notes = Cross off after a 0
color-modes-button = &Modes
slide-modes-button = M&odes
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
comment-luck = Its answer left { $left }, where about { $likely } was likely.
try-from-row = T&ry again from row { $row }
first-lesson-button = Lesson &for a first game
lesson-step =
    { $step ->
        [1] "Becoming" counts the pegs in the right place. It is 0, so nothing is red. Now pick blue four times.
        [2] 2 are blue, but where? Red never counts, so use it as a blank: blue, blue, red, red.
        [3] Still 2, so the first two are blue. The others are green or yellow. Try blue, blue, green, yellow.
        [4] Still 2, so neither green nor yellow is in its place. Now you can work it out: what is the secret?
        *[0] The secret is hidden under "Outcome". Pick red four times, to learn how many of it are red.
    }
    .touch = { $step ->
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
how-many-misplaced = How many white marks: right color, wrong place?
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
row-scores = Row { $row }: { $right }
your-answers = The true answers
i-choose = I choose
put-right = Correct
other-secret = Other secret
player-number = Player { $player }
duel-summary = Two players, { $first }-{ $second }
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

## Dailies, and the feel.

calendar = Calendar
today-is = Today, { $day }
day-of-month =
    { $day } { $month ->
        [1] Jan
        [2] Feb
        [3] Mar
        [4] Apr
        [5] May
        [6] Jun
        [7] Jul
        [8] Aug
        [9] Sep
        [10] Oct
        [11] Nov
        *[12] Dec
    }
days-in-a-row =
    Streak: { $days } { $days ->
        [one] day
        *[other] days
    }
daily = Daily
daily-kind =
    { $game ->
        [riddle] Riddle
        [slide] Puzzle
        *[colors] Colors
    }
month-of-year =
    { $month ->
        [1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
       *[12] December
    } { $year }
weekday =
    { $weekday ->
        [0] Mon
        [1] Tue
        [2] Wed
        [3] Thu
        [4] Fri
        [5] Sat
       *[6] Sun
    }
month-before = Earlier month
month-after = Later month
todays-challenge =
    { $game ->
        [riddle] Today's riddle
        [slide] Today's puzzle
        *[colors] Today's colors
    }
play-daily =
    { $game ->
        [riddle] Play the &riddle
        [slide] Play the &puzzle
        *[colors] Play the &colors
    }
play-today = Play
won = Won
lost = Lost
not-won-yet = Try again
won-on-its-day = Won on its day
won-later = Won later
streak-explained = Win any challenge on its own day to keep the streak.
daily-of = Daily { $date }
daily-title = Daily { $date }
day-title = { $game }, { $date }
daily-outcome =
    { $outcome }{ $hinted ->
        [yes] , with hints
       *[no] { "" }
    }{ $again ->
        [yes] , not the first try
       *[no] { "" }
    }
all-four-levels = All four levels!
still-open = still open
go-on-to-level = Go on to level { $level }
play-again = &Play again
day-is-won = The day is won.
day-is-won-late = Won after its day, so the streak stays as it is.
day-is-won-so-far = The day is won. Level { $level } is there if you want it.
your-friend = Your friend
your-days = Your days, by their stars
equals-your-best = As good as your best.
better-than-others =
    { $others ->
        [0] This is your first.
        [one] { $beaten ->
            [0] No better than your other day.
           *[other] Better than your other day.
        }
       *[other] { $beaten ->
            [0] No better than your other days.
           *[other] Better than { $beaten } of { $others } other days.
        }
    }
streak-and-longest = { $streak }. Longest: { $longest }. { $next }
next-in-minutes = The next is in { $minutes } min.
next-in-hours = The next is in { $hours } h.
next-tomorrow = The next is tomorrow.
todays-is-ready = Today's is on the menu.
not-played = no result yet
not-won = not won
marks-and-retries =
    { $marks }{ $retries ->
        [0] { "" }
        [one] , 1 level lost
       *[other] , { $retries } levels lost
    }
day-has-not-come = That day has not come yet.
late-for-streak = This is the daily of a past day. Today's is on the menu.
crt = CRT scan lines
rank =
    { $stars ->
        [3] Master
        [2] Unbeaten
       *[1] Champion
    }
marks-at-par = Par is { $marks } marks

## Sharing.

share = Share
paste = Paste
copied = Copied. Paste it in a message.
sent = Sent.
copy-it-yourself = It could not be copied. Here it is, to select or write down:
copy-code = Copy code
nothing-to-share = Nothing of this day is finished.
no-clipboard = The clipboard cannot be reached.
clipboard-is-empty = There is nothing to paste.
paste-elsewhere = Paste codes, links and boards on the menu.
text-is-too-long = That text is too long, over { $most } characters.
no-deal-in-text = That text holds no code, link or solvable board.
card-colors = Selectcolors: { $stage }
card-slide = Picture Slide: { $size }
card-daily =
    Selectcolors { $game ->
        [riddle] riddle
        [slide] puzzle
       *[colors] daily
    } { $date }
card-counts = { $verdict }: { $counts }
card-marks =
    Marks: { $marks } = { $total }{ $retries ->
        [0] { "" }
        [one] , 1 retry
       *[other] , { $retries } retries
    }
card-hints = With hints
card-shown = Solved by the computer
word-for-code = code
card-repeat = Not the first try
card-coached = With the coach
card-secret = Selectcolors: can you find my secret?
send-puzzle = Send puzzle
cannot-send = Cannot make a file of this puzzle: { $cause }.
send-explained = Attach it as a file, not as a photo. Your friend drops it on the game, or opens it under Pictures.
puzzle-message = A puzzle for you. Open { $site }, choose Picture Slide, then Pictures, and pick this file.
oversized-puzzle = the puzzle's data in it is too large, or cannot be unpacked
damaged-puzzle = the puzzle in it is damaged
altered-puzzle = This puzzle's picture was altered, so it opens as a plain picture.
solve-to-see = Solve it to see the picture.
peek = Pee&k
senders-result =
    Sender: { $moves } { $moves ->
        [one] move
       *[other] moves
    } in { $time }{ $hinted ->
        [yes] , with hints
       *[no] { "" }
    }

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
lesson-almost = Almost. Here is why not.
lesson-see-notes = Almost. The notes show that { $fact }.
comment-oversight =
    { $count ->
        [one] Row
       *[other] Rows
    } { $rows } had already shown that { $fact }.

## Riddles.

riddle-title = Riddle
grade = Grade
grade-name =
    { $grade ->
        [medium] Medium
        [hard] Hard
        [expert] Expert
       *[easy] Easy
    }
grades-explained = Easy needs one row at a time, Medium two, Hard a sum of rows, and Expert a supposition.
riddle-marquee = { "***" } One secret fits all these rows. No luck is needed ***
your-answer = Your answer
given-rows = The rows
riddle-primer = Each count tells how many pegs of its row are in the right place. Cross off what cannot be, and enter the one secret that fits.
riddle-prompt = Find the one secret that fits.
answer-does-not-fit = Not yet. With this answer, row { $row } would score { $would }, not { $count }.
clue-costs-a-star = Any number of clues costs one star.
an-example = An example
riddle-example =
    { $grade ->
        [medium] These differ only in place 4, and the count rose. So place 4 is cyan.
        [hard] Together they have 5 matches. Places 2 to 4 can give one each, so place 1 gives two: it is red.
        [expert] Suppose place 1 is red. Then the other pegs of rows 1 and 2 are wrong, and row 3 cannot score 2. So it is not red.
       *[easy] The first row scored 0, so cross off its pegs. In the second, only green is left to score. So place 4 is green.
    }
riddle-help = The rows are given, and one secret fits them all. A count tells how many pegs of its row have the right color in the right place. You can always reason it out.
riddle-help-stars = Pick your answer and confirm it. Clue gives the next step. A solved riddle earns three stars, less one for any wrong answer and one for any clue.
riddle-solved = Solved!
next-riddle = &Next
try-grade = Try { $grade }
riddle-verdict =
    { $wrong ->
        [0] Right the first time
        [one] 1 wrong answer
       *[other] { $wrong } wrong answers
    }
stars-of = { $stars } of { $most } stars
