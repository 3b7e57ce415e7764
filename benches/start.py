#!/usr/bin/env python3
"""Times the start of two X11 programs in turns: start.py GAME PEER

A machine's speed drifts over seconds, which spoils a ratio of two blocks of runs.
Taking turns spreads the drift over both. The timing is that of measure-window.py.
"""

import runpy
import statistics
import subprocess
import sys
import time
from pathlib import Path

TURNS = 41

meter = runpy.run_path(str(Path(__file__).with_name("measure-window.py")))


def start_ms(program: str) -> float:
    old_windows = meter["managed_windows"]()
    launched_at = time.monotonic()
    process = subprocess.Popen([program], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    try:
        return (meter["wait_for_picture"](process, old_windows) - launched_at) * 1000
    finally:
        meter["stop"](process)


def main() -> None:
    _, game, peer = sys.argv
    turns = [(start_ms(game), start_ms(peer)) for _ in range(TURNS)]
    game_ms, peer_ms = map(statistics.median, zip(*turns))
    print(f"start to picture, medians of {TURNS} turns: {game_ms:.1f} ms, {peer} {peer_ms:.1f} ms")
    print(f"  ratio {game_ms / peer_ms:.2f}")


if __name__ == "__main__":
    main()
