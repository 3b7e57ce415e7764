#!/bin/sh
# Times the color coach's longest waits in two builds, through their scripts: hints.sh BINARY OTHER
# The two take turns, so both meet the same load.
set -eu
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# Presses each key, and fails unless the screen then has the words.
measure() {
    name=$1 words=$2 keys=$3
    shift 3
    { echo "$keys" | xargs -n 1 echo key; echo text; } > "$work/script"
    for _ in 1 2 3 4 5 6 7; do
        for build in this other; do
            [ $build = this ] && game=$this || game=$other
            /usr/bin/time -f %e -a -o "$work/$build" "$game" "$@" --script "$work/script" > "$work/text"
            grep -q "$words" "$work/text"
        done
    done
    echo "$(sort -n "$work/this" | sed -n 4p) $(sort -n "$work/other" | sed -n 4p)" |
        awk -v name="$name" '{ printf "%s: %.2f s against %.2f s, ratio %.2f\n", name, $1, $2, $1 / $2 }'
    rm "$work/this" "$work/other"
}

this=$1 other=$2
measure "the slowest hint" "Best guess" "k 1 1 1 1 1 1 1 1 F2 F2" colors --level 4 --secret DXGV
guesses=$(echo 112233 445566 778899 123456 654321 001122 334455 667788 990011 246802 | sed 's/./& /g')
measure "all ten rows of a review, at 10 colors and 6 pegs" "Luck" "k $guesses F2" colors --code 3X1NK-AC43
