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
no-sound-device = No speaker was found, so the game is silent.
file-saved = Saved { $path }
in-folder = in { $folder }
show-the-file = &Show the file
no-file-manager = The folder could not be opened.
key-has-no-use = The { $key } key does nothing here.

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

## The menu.

menu-colors = &Colors
menu-slide = &Puzzle
colors-blurb = Find four hidden colors.
slide-blurb = Put your photo back together.
game-rule =
    { $game ->
        [riddle] The number beside each row tells how many of its pegs have the right color in the right place. Find the one secret that fits every row.
        [slide] Slide the tiles into the gap until the picture is whole. The fewer moves you make, the more stars you earn.
       *[colors] Guess the four hidden colors. After each guess, a number tells how many pegs have the right color in the right place.
    }
to-continue = Continue: { $summary }
mode-name =
    { $mode ->
        [riddle] Riddles
        [one-level] One level
        [mastermind] Mastermind
        [custom] Your own rules
        [practice] One level
        [lesson] Lesson
        [rehearsal] Practice
        [two-players] Two players
        [send-secret] Send a secret
        [computer-guesses] Computer guesses
        [real-board] Real board
        [auto] Auto
        [one-board] One board
        [gentle] Gentle
        [speed] Speed
        [learn] Learn
        [levels] Four levels
       *[other] { $mode }
    }
mode-explained =
    { $mode ->
        [mastermind] The classic board game.
        [two-players] Take turns to hide a secret.
        [send-secret] For a friend who is far away.
        [computer-guesses] The computer guesses your secret.
        [custom] Choose the colors and the pegs.
        [auto] Each win brings a larger board.
        [one-board] One picture, at the size you like.
        [gentle] For a child. It starts very easy.
        [speed] Race against a stopwatch.
        [learn] Short drills teach the method.
       *[lesson] Learn to play in two minutes.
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
menu-help =
    Click a game, or choose it with the arrows and Enter. In a game, F1 shows its rules.
    Every game is saved as you play.
    To make a puzzle of a photograph, drop the photograph on this window.
    To play a friend's code or link, paste it here with Ctrl+V.
    .touch = 
        Tap a game to play. In a game, the button at the top right leads to its rules.
        Every game is saved as you play.
        To make a puzzle of your own photograph, open Puzzle and tap the small picture.
dailies-help = Every day brings three dailies, the same for everyone. Win any of them to keep your streak, and share the day with a friend.
my-games-button = My game&s
calendar-key = H
drop-elsewhere = To open a picture, drop it on the menu or on a puzzle.

## Settings.

settings = Settings
settings-button = Se&ttings
general-settings = General
screen-settings = Screen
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
whole-numbers = Sharp pixels
settings-footnote = Each change is saved at once.
bad-setting = { $name }, line { $line }: "{ $text }" should be { $values }. The default is used.
unknown-setting = { $name }, line { $line }: "{ $text }" is not a setting.
save-answer = &Save

## Moving a player's games as text.

copy-data = &Copy data
paste-data = &Paste data
data-is-copied = Your games are copied
paste-on-other-device =
    1. Paste the text into a message to yourself, and send it.
    2. On your other device, copy that whole message.
    3. Open the game on that device. In Settings, choose Paste data.
photographs-left-out = Your photographs are too large to copy. To move them too, use Export data.
data-not-copied = Your games could not be copied. Use Export data in Settings instead.
pasted-text = the pasted text
no-data-in-text = That text holds no games. First choose Copy data where your games are.
data-is-cut-short = The pasted text is cut short or changed. Copy all of it again, or use Export data instead.
paste-data-elsewhere = To add these games, paste them on the menu.

## A panic.

panicked = Sorry, the game has crashed. Your last move was saved, and you can continue from the menu. Your saves are in:

## For a screen reader.

spoken-row =
    Row { $row }: { $colors }. { $exact } right{ $both ->
        [yes] , { $misplaced } in the wrong place.
       *[no] .
    }
spoken-picks = Row { $row } so far: { $colors }.
spoken-secret = The secret: { $colors }.
spoken-tiles = Row { $row }: { $tiles }.
spoken-gap = The gap is in row { $row }, column { $column }.
quit = Quit
