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
page-panicked = Sorry, the game has crashed. Your last move was saved.
page-not-loaded = The game could not be loaded.
page-reload = Reload
page-no-script = The game needs JavaScript.
page-licenses = Licenses
page-later = Later
page-new-version = A new version is ready.
page-storage-is-stuck = The browser has stopped saving your games. A reload may fix that, and keeps your moves.
downloading = The browser was asked to download { $name }.
if-no-download = If no file appears, choose Copy data instead, or open the game in your usual browser.
keep-my-games = Keep my games
storage-is-temporary = This browser may erase your games if you stay away for a while. Export them to a file, and you can import them again at any time.
    .touch = This browser may erase your games if you stay away for a while. To keep them, play from an icon on your Home Screen. Tap Copy my games, and the next steps will appear.
copy-my-games = &Copy my games
paste-my-games = Paste my games
add-to-home-screen = 1. In the browser's Share menu or main menu, choose Add to Home Screen.
paste-on-home-screen = 2. Open the game from your Home Screen, and tap Paste my games.
page-too-old = This browser is too old for the game. It needs Safari 16.4 (iOS 16.4), Chrome 103 or Firefox 114, or later.
bad-link = This link has "{ $option }" in it. { $cause }
link-expects = That should be { $values }.
link-secret = The secret in a link must be four of its level's colors.
link-board = The tiles in this link are not a puzzle that can be solved.
link-result = The friend's result in it is cut short or mistyped.
link-day = This link is cut short or mistyped. Ask your friend to send it again.
link-names-no-game = This link names no game: it needs game=colors, riddle or slide.
link-clashes = This link's options do not go together.
slide-help-buttons = Enter plays and pauses, and 3, 4 and 5 set the size. PageUp and PageDown step through the pictures. More (F4) lists the other keys: Teach me, Show me, Numbers and the modes.
    .touch = The small picture opens the others. More has Teach me, Show me, Reset, Save, sizes and modes.
