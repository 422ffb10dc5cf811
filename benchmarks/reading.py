"""Reading match files: against GNU Backgammon's import, and how the cost grows with size.

BARPOINT_REFERENCE=FOLDER uv run --group bench python -m benchmarks.reading
"""

from __future__ import annotations

import os
import resource
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
import tracemalloc
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from engine.files.formats import read_any
from engine.files.mat import MAX_BYTES, BadRecord

ROUNDS = 5
TARGET = 20
HEAD = b"0 point match\n"
GAME = b"Game 1\nA : 0  B : 0\n"
SHAPES = {
    "short games": (
        HEAD,
        GAME + b"1) 31: 8/5 6/5  11: 8/7(2) 6/5(2)\n2) Doubles Drops\nWins 1 pt\n",
    ),
    "blank lines": (HEAD + GAME, b"\n"),
    "one line of spaces": (HEAD + GAME + b"1) 31:", b" "),
    "one line of digits": (b"", b"1"),
    "unclosed header": (b'; [a "', b'" '),
    "colons in names": (HEAD, b"Game 1\n" + b":1 " * 330 + b"x1\n#\n"),
    "comments for a score": (HEAD + b"Game 1\n", b";" + b": 1 " * 240 + b"x1\n"),
    "endless rows": (HEAD + GAME, b"1) 11: 11:\n"),
    "sgf values": (b"(;GM[6]C", b"[abcdef]"),
    "sgf names": (b"(;GM[6]", b"A "),
}
"""By name: how a file starts, and what is repeated to fill it."""


def reading_time(files: Sequence[bytes]) -> float:
    start = time.process_time()
    for data in files:
        with suppress(BadRecord):
            read_any(data)
    return time.process_time() - start


def peak_memory(data: bytes) -> int:
    tracemalloc.start()
    reading_time([data])
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak


def gnubg_time(gnubg: str, paths: Sequence[Path]) -> float:
    commands = ["set confirm new off", "set display off", *(f'import mat "{p}"' for p in paths)]
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    with tempfile.TemporaryDirectory() as home:
        subprocess.run(
            [gnubg, "-t", "-q", "-r"],
            input="\n".join(commands).encode(),
            env={**os.environ, "HOME": home},
            capture_output=True,
            check=True,
        )
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def main() -> None:
    paths = sorted(Path(os.environ.get("BARPOINT_REFERENCE", "")).resolve().glob("matches/*.mat"))
    gnubg = shutil.which("gnubg") or shutil.which("gnubg", path="/usr/games")
    if not paths or not gnubg:
        sys.exit("Install gnubg, and set BARPOINT_REFERENCE to the folder that holds matches/.")
    files = [path.read_bytes() for path in paths]
    rounds = [
        # GNU Backgammon imports them ten times over, or its start-up's noise would hide the cost.
        (reading_time(files), (gnubg_time(gnubg, paths * 10) - gnubg_time(gnubg, [])) / 10)
        for _ in range(ROUNDS)
    ]
    ours, theirs = (statistics.median(times) for times in zip(*rounds, strict=True))
    print(f"{len(paths)} files: {ours:.2f} s; gnubg {theirs:.3f} s; ratio {ours / theirs:.1f}")
    print("Each round's ratio:", *(f"{a / b:.1f}" for a, b in rounds))
    print("Four times the size should cost about four times as much.")
    for name, (start, piece) in SHAPES.items():
        sizes = (MAX_BYTES // 16, MAX_BYTES // 4, MAX_BYTES)
        tiny, small, full = (start + piece * ((n - len(start)) // len(piece)) for n in sizes)
        seconds = reading_time([full])
        print(
            f"{name:22} 1 MB in {seconds:5.2f} s, time x{seconds / reading_time([small]):.1f},"
            f" memory x{peak_memory(small) / peak_memory(tiny):.1f}"
        )
    if ours > TARGET * theirs:
        sys.exit(f"Reading takes more than {TARGET} times as long as GNU Backgammon's import.")


if __name__ == "__main__":
    main()
