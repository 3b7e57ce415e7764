#!/bin/sh
# Times `solve slide` on boards whose shortest solutions are known: solver.sh BINARY LIST [PEER]
# Each line of LIST is a length and a board. PEER is a program that reads boards and solves them.
set -eu
game=$1 list=$2 peer=${3:-}
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
grep -v '^#' "$list" | cut -d ' ' -f 2- > "$work/boards"
least=$(grep -v '^#' "$list" | awk '{ sum += $1 } END { print sum }')

measure() {
    name=$1
    shift
    /usr/bin/time -f '%e %M' -o "$work/cost" "$@" < "$work/boards" > "$work/answers"
    read -r seconds kibibytes < "$work/cost"
    awk -v name="$name" -v least="$least" -v seconds="$seconds" -v kib="$kibibytes" '{ sum += $1 } END {
        printf "%-12s %6.2f s %5.0f MiB  %d moves, %.2f%% over the least\n", name, seconds, kib / 1024, sum, 100 * (sum / least - 1)
    }' "$work/answers"
}

# This builds the tables, so that the runs below find them cached.
head -n 1 "$work/boards" | "$game" solve slide --data-dir "$work" > /dev/null
measure "all cores" "$game" solve slide --data-dir "$work"
if [ -n "$peer" ]; then
    measure "one core" taskset -c 0 "$game" solve slide --data-dir "$work"
    measure peer "$peer"
fi
