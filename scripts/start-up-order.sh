#!/bin/sh
# Remakes packaging/start-up.ld from the functions that run until the menu is at rest.
# Needs valgrind, xvfb-run and openbox.
set -eu
cd "$(dirname "$0")/.."
cargo rustc --release --locked --bin selectcolors -- -C strip=none
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
game=$(realpath "${CARGO_TARGET_DIR:-target}/release/selectcolors")

# The first start makes the files that the second reads.
for _ in first second; do
    xvfb-run -a openbox --startup "sh -c 'timeout 20 valgrind --tool=callgrind --demangle=no \
        --callgrind-out-file=$work/%p.calls $game --data-dir $work/data; openbox --exit'"
done
cat "$work"/*.calls > "$work/calls"

{
    cat << 'END'
/* Made by scripts/start-up-order.sh. Linux maps code 64 KiB at a time, so keeping the start-up's
   functions together saves memory. A name that is out of date only costs some of that saving. */
SECTIONS { .text.start : { *(
END
    # Both of Rust's ways to spell a name have hashes in them, which are left open.
    sed -nE "s/^c?fn=\([0-9]+\) ((_ZN|_R|main$)[^']*).*/.text*.\1/p" "$work/calls" |
        sed -E 's/17h[0-9a-f]{16}E.*/17h*/; /\._R/s/(Cs|B)[0-9A-Za-z]*_/*/g' | LC_ALL=C sort -u
    echo ') } } INSERT BEFORE .text;'
} > packaging/start-up.ld
