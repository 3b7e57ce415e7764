## Sharing.

share = Share
paste = Paste
copied = Copied. You can paste it into a message.
sent = Sent.
copy-it-yourself = It could not be copied. Here it is, to select or write down:
copy-code = Copy code
nothing-to-share = Finish a daily first, and then you can share this day.
no-clipboard = The game cannot use the clipboard here.
clipboard-is-empty = There is nothing to paste.
paste-elsewhere = To play a code or a link, paste it on the menu.
text-is-too-long = That text is too long, over { $most } characters.
no-deal-in-text = No code, link or puzzle was found in the pasted text.
card-colors = Selectcolors: { $variant }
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
card-use-code = To play, open Selectcolors and paste this message on its menu, or enter the code under My games.
card-use-link = To play, copy this whole message with the line below, open Selectcolors, and paste it on the menu.
send-puzzle = Send puzzle
cannot-send = Cannot make a file of this puzzle: { $cause }.
send-explained = Attach it as a file or as a photo. Your friend drops the picture on the game, or opens it under Pictures.
puzzle-message = A puzzle for you. Open { $site }, choose Picture Slide, then Pictures, and pick this file.
# These are drawn on the sent picture. A line of the challenge holds 13 letters, and the others 27.
puzzle-card-challenge =
    Can you solve
    my puzzle?
puzzle-card-advice =
    To play, save this picture
    and open it in the game.
puzzle-card-spare-tile = The last tile
oversized-puzzle = the puzzle's data in it is too large, or cannot be unpacked
damaged-puzzle = the puzzle in it is damaged, cropped or too small to read. Ask your friend to send it again as a file
altered-puzzle = This puzzle cannot be read, so it opens as a plain picture.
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
