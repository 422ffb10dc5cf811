"""Trains one game's network: `python -m benchmarks.training GAME FILE`.

The same seed gives the same weights on one machine; another processor may round differently.
"""

import argparse
import time
from pathlib import Path

import numpy as np

from benchmarks.training import doubling
from engine.variants import GAMES, STANDARD

SEED = 1
LEAST_GAMES = {"hypergammon": 3_200_000, "plakoto": 400_000, "fevga": 400_000, "nardy": 400_000}
"""Hypergammon's games are short and lucky, so a small gain there is still worth having."""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=[STANDARD, *LEAST_GAMES])
    parser.add_argument("file", type=Path, help="such as assets/networks/fevga.npz")
    options = parser.parse_args()
    if options.game == STANDARD:
        from benchmarks.training import taught

        stages = taught.stages(SEED)
    else:
        stages = doubling.stages(GAMES[options.game], SEED, LEAST_GAMES[options.game])
    for games, network, gain, error in stages:
        np.savez(options.file, **network._asdict())
        gained = "" if gain is None else f", gaining {gain:+.3f} ± {error:.3f} points a game"
        print(f"{games:,} games in {time.process_time():.0f} CPU seconds{gained}", flush=True)


if __name__ == "__main__":
    main()
