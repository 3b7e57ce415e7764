## Records.

records = Records
best-ten = Best ten
nobody-yet = Win a new game without help, and your name goes here.
be-the-first = Be the first!
score-to-beat = Can you beat { $score }?
leader-is = { $name } is in the lead.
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
points-heading = Points
marks-heading = Marks
retries = Retries
time = Time
date = Date
colors-table-rule = Win all four levels without help to be listed. Dailies do not count.
slide-table-rule = Beat the countdown without help or Reset to be listed.
games = Games
wins = Wins
best-time = Best time
fewest-moves = Fewest moves
chart-heading = How many guesses your wins took. Green bars are at par or better.

## Challenges.

enter-code = &Enter a code
type-the-code = Enter a code
code-is = Code { $code }
not-in-codes = A code never has "{ $character }" in it.
code-has-wrong-length = That code is too short or too long.
code-is-mistyped = That code has a typing mistake. Check each character.

## Dailies, and the feel.

calendar = Calendar
today-is = Daily, { $day }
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
    { $days ->
        [0] No streak yet
       *[other] { $days }-day streak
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
won = Won
lost = Lost
streak-explained = Win at least one daily each day to build a streak.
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
still-open = not finished
go-on-to-level = Go on to level { $level }
play-again = &Play again
day-is-won = You won this daily.
day-is-won-late = A late win does not add to your streak.
day-is-won-so-far = You won! Level { $level } has another star.
your-friend = Your friend
my-turn = My turn
invitation-prompt = Your friend played this same game. Now it is your turn.
next-in-minutes = New dailies in { $minutes } min.
next-in-hours =
    { $hours ->
        [one] New dailies in 1 hour.
       *[other] New dailies in { $hours } hours.
    }
next-tomorrow = New dailies come tomorrow.
todays-is-ready = Today's dailies are on the menu.
not-won = not won
marks-and-retries =
    { $marks }{ $retries ->
        [0] { "" }
        [one] , 1 level lost
       *[other] , { $retries } levels lost
    }
day-has-not-come = That day has not come yet.
late-for-streak = This daily is from an earlier day. Today's dailies are on the menu.
crt = CRT scan lines
rank =
    { $stars ->
        [3] Master
        [2] Unbeaten
       *[1] Champion
    }
marks-at-par = Par is { $marks } marks
calendar-link = Calendar >
daily-is-new = New
daily-in-progress = In progress
your-best-yet = Your best yet!
every-star = Every star!
whole-weeks =
    { $weeks ->
        [one] A whole week!
       *[other] { $weeks } whole weeks!
    }
streak-can-be-saved =
    { $days ->
        [0] Win a daily today to start a streak.
       *[other] Win a daily today, and you keep your streak.
    }
more-dailies-today = Another daily is waiting.
share-the-day = Share the day
next-daily =
    { $game ->
        [riddle] Next: riddle
        [slide] Next: puzzle
       *[colors] Next: colors
    }
daily-of-game =
    { $game ->
        [riddle] Daily riddle
        [slide] Daily puzzle
       *[colors] Daily colors
    }
secret-of-level = The secret of level { $level }
not-solved = Not this time
you-tab = You
daily-stars =
    { $stars ->
        [one] 1 daily star
       *[other] { $stars } daily stars
    }
longest-streak = Longest streak: { $days }
play-first =
    { $game ->
        [riddle] Solve a riddle
        [slide] Solve a puzzle
       *[colors] Play a game
    }
trend-explained = Your latest games. A taller bar is a better game.
games-won =
    { $wins ->
        [one] 1 win
       *[other] { $wins } wins
    }
ribbon-explained = A red ribbon marks each day of a streak.
right-in-each-guess = Right in each guess
