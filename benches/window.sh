#!/bin/sh
# Measures the game beside its peers, on a private X server and sound server: window.sh BINARY
set -eu
game=$(realpath "$1")
here=$(realpath "$(dirname "$0")")
HOME=$(mktemp -d)
servers=
trap 'kill $servers; wait; rm -rf "$HOME"' EXIT
cd "$HOME"
unset WAYLAND_DISPLAY XDG_DATA_HOME XDG_CACHE_HOME XDG_CONFIG_HOME
export HOME XDG_RUNTIME_DIR="$HOME" PATH="$PATH:/usr/games" NO_AT_BRIDGE=1
# Or GTK would load a software OpenGL, where there is one, and the peer would seem three times its size.
export GDK_GL=disable
export PULSE_SERVER="unix:$HOME/pulse.socket" ALSA_CONFIG_PATH="$HOME/alsa.conf"
echo 'pcm.!default { type pulse }' > alsa.conf

Xvfb -displayfd 1 -nolisten tcp -noreset -screen 0 1920x1080x24 > display 2> /dev/null &
servers=$!
until [ -s display ]; do sleep 0.1; done
DISPLAY=:$(cat display)
export DISPLAY
openbox --startup 'touch ready' > /dev/null 2>&1 &
servers="$! $servers"
pulseaudio -n --daemonize=no --exit-idle-time=-1 --use-pid-file=no -L 'module-null-sink sink_name=cap rate=48000' \
    -L "module-native-protocol-unix socket=$HOME/pulse.socket auth-anonymous=1" 2> /dev/null &
servers="$! $servers"
until [ -e ready ] && [ -e pulse.socket ]; do sleep 0.1; done

measure() { python3 "$here/measure-window.py" --runs "${RUNS:-7}" -- "$@"; }
measure "$game"
measure sgt-guess
measure dosbox
measure "$game" --renderer gpu
python3 "$here/start.py" "$game" sgt-guess
# Debian's Python is the one that has python3-xlib.
/usr/bin/python3 "$here/latency.py" "$game"
echo "binary: $(wc -c < "$game") bytes"
