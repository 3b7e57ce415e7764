## Trouble with files. A cause is worded to follow a colon.

cannot-open = Cannot open { $name }: { $cause }.
cannot-write = Cannot save { $name }: { $cause }.
set-aside = Cannot open { $name }: { $cause }. The file is kept, unchanged, as { $place }.
no-preview = No preview: { $cause }.
and-more-files = Other files that could not be opened: { $count }.
not-saving = Not saving
saving-again = Everything is saved now.
will-try-again = The game will keep trying.
saving = Saving...
job-failed = something went wrong in the game. Please try again
not-found = the file was not found
permission-denied = you do not have permission
disk-is-full = the disk is full
disk-is-read-only = the disk is read-only
is-a-folder = it is a folder
file-in-place-of-folder = a file is in the way of its folder
file-is-empty = the file is empty
file-too-large = it is too large, over { $megabytes } MB
file-is-swollen = it would unpack to { $megabytes } MB, far more than real data of its size
too-many-entries = it holds more than { $most } files
damaged = it is damaged or incomplete
damaged-part = part of it is damaged ({ $part })
system-error = the computer reported an error. Try again in a moment
unusual-format = unusual { $kind }
photo-is-not-here = this photograph is not on this device. Add it again, or bring it with Export data
not-fetched = it could not be downloaded. Try again when you are online
no-decoder = this browser cannot read it, and the game's own reader could not be fetched. Try again when you are online
from-newer-version = it is from a newer version of the game
not-a-picture = it is not a picture (JPEG, HEIC, PNG, WebP, GIF, TIFF or BMP)
unread-format = its format is { $kind }, which the game does not read. Save it as an ordinary JPEG or PNG first
cut-short = Part of this picture is missing: its file was cut short.
too-many-pixels = it is too large, over { $megapixels } megapixels
out-of-memory = there is not enough memory for it

## Saves.

welcome-back = Welcome back
new-game = New ga&me
colors-summary = { $variant }, guess { $guess }
time-left = { $size }, { $time } left
time-used = { $size }, { $time } used
size-solved = { $size } solved
from-a-link = From a link
from-a-friend = From a friend
no-saves = You have no unfinished games.
what-to-play = What will you play?
more-to-play = Every game saves itself as you play, and waits for you here.
my-games = My games
saves-explained = A game stays here until you finish or delete it.
load = &Load
delete = &Delete
delete-save = Delete this save?
delete-explained = You can undo this until you leave My games.
undo-delete = &Undo
deletion-is-undone = The game is back in the list.
saves-are-too-new =
    { $count ->
        [one] 1 more game needs
       *[other] { $count } more games need
    } a newer version of Selectcolors.
save-first = Save this game first?
save-first-explained = Either way, this game stays in My games. Save also keeps a copy under a name.
dont-save = &Don't save
name-this-save = Name this save
saved-as = Saved as { $name }

## Export and import.

export-data = &Export data
import-data = &Import data
export-heading = Export data
import-heading = Import data
export-explained = This file holds your settings, saves, records and every picture that you have opened.
import-explained = Choose a file that Export data made. Its games, results and pictures are added to your own.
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
import-is-damaged = { $name } is damaged or incomplete. Try exporting it again.
import-is-unfinished = The import is not finished. Nothing of yours is lost, and it is safe to import the file again.
not-a-backup = it is not a file that Export data made
restore-question =
    The import also holds { $games ->
        [0] { "" }
        [one] 1 game
       *[other] { $games } games
    }{ $games ->
        [0] { "" }
       *[other] { $pictures ->
            [0] { "" }
           *[other] { " and " }
        }
    }{ $pictures ->
        [0] { "" }
        [one] 1 picture
       *[other] { $pictures } pictures
    } that you deleted. Restore what you deleted?
restore = &Restore
leave-deleted = &No, thanks
restored = Restored.
deleted = Deleted. Undo brings the game back.
