"""Times a click to the screen and to the speaker, and counts the frames of a drag.

Run by window.sh, which provides a 1920x1080 desktop and a sound server: latency.py BINARY
"""

import array
import contextlib
import os
import select
import statistics
import subprocess
import sys
import time

from Xlib import X, display
from Xlib.ext import xtest

DESKTOP = display.Display()
SCALE, LEFT = 1080 / 480, 240


def pixels(x, y, width=1):
    """What the desktop shows from a point of the 640x480 screen."""
    root = DESKTOP.screen().root
    return root.get_image(int(LEFT + x * SCALE), int(y * SCALE), int(width * SCALE), 1, X.ZPixmap, 0xFFFFFF).data


def point(x, y):
    xtest.fake_input(DESKTOP, X.MotionNotify, x=int(LEFT + x * SCALE), y=int(y * SCALE))
    DESKTOP.sync()


def button(*changes):
    for change in changes:
        xtest.fake_input(DESKTOP, change, 1)
    DESKTOP.flush()


@contextlib.contextmanager
def running(*command, **options):
    with subprocess.Popen(command, **options) as process:
        time.sleep(1)
        try:
            yield process
        finally:
            process.terminate()


def milliseconds_until(has_happened):
    start = time.perf_counter()
    button(X.ButtonPress, X.ButtonRelease)
    while not has_happened():
        if time.perf_counter() - start > 2:
            sys.exit("the click had no effect")
    return (time.perf_counter() - start) * 1000


def hears(listener, patience):
    """Whether the sound that has arrived, or does within `patience` seconds, is more than silence."""
    if not select.select([listener], [], [], patience)[0]:
        return False
    heard = os.read(listener.fileno(), 1 << 20)
    return any(array.array("h", heard[: len(heard) // 2 * 2]))


def report(name, samples):
    print(f"  {name:<16}{statistics.median(samples):8.1f}  ({min(samples):.1f}..{max(samples):.1f})")


def clicks(game):
    recorder = "parec -d cap.monitor --latency-msec=5 --format=s16le --rate=48000 --channels=1".split()
    with running(*recorder, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as parec, running(game, "colors", "--fullscreen", "--secret", "XXXX"):
        point(260, 255)
        button(X.ButtonPress, X.ButtonRelease)
        time.sleep(2)
        point(100, 140)
        seen, heard = [], []
        for pick in range(36):
            time.sleep(0.5)
            peg = (275 + 30 * (pick % 4), 175 + 30 * (pick // 4))
            if pick % 2:
                empty = pixels(*peg)
                seen.append(milliseconds_until(lambda: pixels(*peg) != empty))
            else:
                while hears(parec.stdout, 0) or select.select([parec.stdout], [], [], 0)[0]:
                    pass
                heard.append(milliseconds_until(lambda: hears(parec.stdout, 0.1)))
        report("click_seen_ms", seen)
        report("click_heard_ms", heard)


def drag(game):
    with running(game, "slide", "--fullscreen", "--board", "1 2 3 4 5 6 0 7 8"):
        point(400, 400)
        button(X.ButtonPress)
        frames, shown, start = 0, None, time.perf_counter()
        while (elapsed := time.perf_counter() - start) < 3:
            point(400 - abs(elapsed * 400 % 260 - 130), 400)
            before, shown = shown, pixels(10, 350, 420)
            frames += before != shown
            time.sleep(0.002)
        button(X.ButtonRelease)
        print(f"  {'drag_fps':<16}{frames / 3:8.1f}")


print("full screen at 1920x1080: median (min..max)")
clicks(sys.argv[1])
drag(sys.argv[1])
