#!/bin/sh
# Plays the games by script, and makes the README's animation, docs/play.gif, from the frames.
set -eu
cd "$(dirname "$0")/.."
frames=$(mktemp -d)
trap 'rm -rf "$frames"' EXIT
count=1000

# Takes N frames, a tenth of a second apart.
film() {
    for _ in $(seq "$1"); do
        count=$((count + 1))
        printf 'shot %s/%s.png\nwait 100\n' "$frames" "$count"
    done
}

# Clicks the color buttons with these numbers.
pick() {
    for color in "$@"; do
        echo "click 150 $((99 + 46 * color))"
        film 2
    done
    film 4
}

colors() {
    printf 'move 260 265\n' && film 8
    printf 'click 260 265\nwait 400\n'
    pick 1 1 2 2 && pick 1 3 3 4 && pick 1 4 3 2
    printf 'move 500 445\n' && film 18
}

# The menu, the riddle book, and a riddle that is worked with clues.
riddle() {
    film 12
    printf 'move 320 332\nclick 320 332\n' && film 12
    printf 'leave\nkey Esc\npaste #code=4K6S-240\n' && film 8
    for _ in 1 2 3 4 5 6; do echo 'key c' && film 8; done
    film 14
    printf 'type 4131\n' && film 6
    echo 'key Enter' && film 22
}

slide() {
    film 6
    printf 'move 80 250\npress left\n'
    for y in 270 300 330 360; do echo "move 80 $y" && film 1; done
    echo 'release left' && film 4
    for tile in '80 100' '220 100' '220 250' '360 250' '360 390'; do
        echo "click $tile" && film 5
    done
    film 28
}

play() { cargo run --quiet --locked -- --script "$frames/script" "$@"; }
riddle > "$frames/script" && play
colors > "$frames/script" && play colors --seed 1 --secret DVGX
slide > "$frames/script" && play slide --seed 1 --board '4 1 3 7 2 5 0 8 6'
convert -delay 10 -loop 0 "$frames"/*.png -layers OptimizeFrame -layers OptimizeTransparency docs/play.gif
