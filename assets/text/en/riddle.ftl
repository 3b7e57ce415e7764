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
grades-explained = Easy needs one row at a time, Medium two, Hard a sum of rows, and Expert a supposition.
your-answer = Your answer
riddle-primer = Each count tells how many pegs of its row are in the right place. Cross off what cannot be, and enter the one secret that fits.
riddle-prompt = Find the one secret that fits.
answer-does-not-fit = Not yet. With this answer, row { $row } would score { $would }, not { $count }.
clue-costs-a-star = Help costs 1 star in all.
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
riddle-solved-again = Solved
riddle-with-clue = { $verdict }, with a clue
riddle-in-time = { $verdict }, in { $time }
menu-riddles = R&iddles
riddles-blurb = Work out the secret. No luck is needed.
