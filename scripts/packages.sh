#!/bin/sh
# Installs the system packages that are missing for one purpose: packages.sh PURPOSE
# On Debian and Ubuntu it uses apt; elsewhere it names them.
set -eu

play="make gcc libc6-dev pkg-config libasound2-dev libxkbcommon-x11-0 libxcursor1 libxi6 libx11-xcb1"
# A private X server, a software GPU and a sound server with no speakers.
test="$play xvfb openbox xdotool wmctrl xclip x11-apps x11-utils x11-xkb-utils libvulkan1 mesa-vulkan-drivers
      pulseaudio pulseaudio-utils libasound2-plugins"

case "${1:-}" in
    play) wanted=$play ;;
    test) wanted=$test ;;
    web) wanted="make gcc libc6-dev" ;;
    test-web) wanted="$play xvfb xauth webkit2gtk-driver $(command -v chromium >/dev/null || echo chromium)
                      $(command -v firefox-esr >/dev/null || echo firefox-esr)" ;;
    deb) wanted="$play dpkg-dev" ;;
    pictures) wanted="$play imagemagick librsvg2-bin" ;;
    bench) wanted="$test python3-xlib sgt-puzzles dosbox" ;;
    *) echo "usage: $0 play|test|web|test-web|deb|pictures|bench" >&2; exit 2 ;;
esac

if ! command -v dpkg-query >/dev/null || ! command -v apt-get >/dev/null; then
    if [ "$(uname)" = Linux ]; then
        echo "This needs your system's equivalents of these Debian packages:" $wanted >&2
    fi
    exit 0
fi

missing=
for package in $wanted; do
    dpkg-query -W -f '${Status}\n' "$package" 2>/dev/null | grep -q 'ok installed' ||
        missing="$missing $package"
done
[ -n "$missing" ] || exit 0

echo "Installing:$missing" >&2
as_root=
if [ "$(id -u)" != 0 ]; then
    command -v sudo >/dev/null || { echo "As root, run: apt-get install$missing" >&2; exit 1; }
    as_root=sudo
fi
# One unreachable source should not stop an install from the others.
$as_root apt-get update -qq || true
$as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends $missing
