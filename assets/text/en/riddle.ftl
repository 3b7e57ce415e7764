## Riddles.

riddle-title = Riddle
grade = Difficulty
grade-name =
    { $grade ->
        [medium] Medium
        [hard] Hard
        [expert] Expert
       *[easy] Easy
    }
grades-explained = Easy riddles need one row at a time. Medium ones compare two rows, Hard ones add rows up, and Expert ones need What if.
riddle-primer = Under each column are the colors that it may be. Click a color to cross it off, and again to choose it.
    .touch = Tap a color to cross it off, and again to choose it.
riddle-prompt = Cross off what cannot be.
answer-does-not-fit = With your answer, row { $row } would have { $would } right. But row { $row } has { $count } right, so change your answer.
clue-costs-a-star = Clue and Check cost 1 star in all.
riddle-help = The rows are given, and only one secret fits them all. The number beside a row says how many of its pegs are right: the right color in the right place. You never need to guess.
riddle-help-stars = Clue first shows where to look, and then gives the reason. A riddle earns three stars. Wrong answers cost one star in all, and so do clues.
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
riddle-solved-again = Solved
riddle-with-clue = { $verdict }, with a clue
riddle-in-time = { $verdict }, in { $time }
menu-riddles = R&iddles
riddles-blurb = Work out the secret. No luck is needed.
enter-answers = Press Enter to answer.
    .touch = Tap Answer.
answer = Answer
not-yet = Not yet
answer-is-not-complete = First leave just one color under each column.
what-if-heading = What if
what-if-explained =
    Try an idea: choose a color, and cross off what follows. These marks are pink, and are not kept.
    If a row gets a red frame, it cannot get its number, so your idea is wrong.
    Choose What if again to go back to your notes.
riddle-help-notes = Under each column are the colors that it may be. Click a color, or a peg of a row, to cross it off. Click it again, or right-click it, to choose it. What if lets you try an idea without keeping it.
    .touch = Under each column are the colors that it may be. Tap a color, or a peg of a row, to cross it off. Tap it again to choose it. What if lets you try an idea without keeping it.
riddle-help-keys = Keys: type four colors (D X G V L T, or 1 to 6) and press Enter. Down goes into the notes, and Space marks a color. C is Clue, F is What if, and Ctrl+Z undoes.
riddle-number = Riddle { $number }
riddle-book = Riddle book
chapter = { $number }. { $technique } ({ $grade })
book-prompt = Each riddle that you solve lights a lantern.
play-riddle =
    { $begun ->
        [yes] Continue riddle { $number }
       *[no] Play riddle { $number }
    }
riddle-begun = Riddle { $number }, begun
endless-riddles = Endless riddles
solved-in-book = { $solved } of { $all } in the book
used-without-clue = With no clue: { $techniques }
technique-lesson = Lesson
lesson-on = Lesson: { $technique }
step-of = Step { $step } of { $steps }
exercise-mark-that = Now mark that below the rows. Click a color to cross it off, and again to choose it.
    .touch = Now mark that below the rows. Tap a color to cross it off, and again to choose it.
exercise-your-turn = Your turn. Mark what follows, below the rows.
exercise-with-what-if = Try it in What if, until a row gets a red frame. Then leave What if, and cross that color off.
exercise-has-slip = One of your marks does not follow from the rows. To choose a color, click it twice. To go back, use Undo.
    .touch = One of your marks does not follow from the rows. To choose a color, tap it twice. To go back, use Undo.
exercise-is-done = Well done!
exercise-is-not-done = First mark what follows, below the rows.
lesson-is-complete = Well done! You can use this in a real riddle now.
solution = Solution
solution-of = { $riddle }, step by step.
solution-is-complete = Each place has one color left. Those four colors are the secret.
review-done = Done
riddle-rule = One secret fits all these rows. A row's number says how many of its pegs are right, in color and place.
riddle-goal = When each column has one color left, choose Answer.
idea-breaks-a-row = This idea breaks a row, so it is not the secret.
