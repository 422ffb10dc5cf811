"""Trains a game's network by self-play: `python -m bot.coach.networks.train GAME FILE`.

After each game, every position's target is its TD(λ) return, and Adam takes a few steps on samples
of the recent games. The same seed gives the same weights on one machine; another processor may
round differently.
"""

from __future__ import annotations

import argparse
import time
from pathlib import Path

import numpy as np

from bot.coach.networks import GAMES
from bot.coach.networks.network import RESULTS, Floats, Network, inputs_of, result_of
from engine import Position, legal_plays
from engine.variants import GAMES as KINDS

SEED = 1
SELF_PLAY_GAMES = {"hypergammon": 40_000, "plakoto": 30_000, "fevga": 10_000, "nardy": 10_000}
HIDDEN = 128
LAMBDA = 0.7
RECENT_POSITIONS = 40_000
BATCH = 128
SAMPLES_PER_POSITION = 4
FIRST_RATE, LAST_RATE = 1e-3, 5e-5


def self_play(network: Network, start: Position, rng: np.random.Generator) -> tuple[Floats, Floats]:
    """One game's positions as inputs, and the chances that each should have been given."""
    position, played, estimates = start, [], []
    while True:
        first, second = rng.integers(1, 7, 2).tolist()
        options = [play.result for play in legal_plays(position, (first, second))] or [position]
        chances = network.chances(options)
        best = int(np.argmax(chances @ RESULTS))
        played.append(options[best])
        estimates.append(chances[best])
        if result_of(options[best]) is not None:
            break
        position = options[best].flipped()
    targets = np.array(estimates)
    for at in reversed(range(len(played) - 1)):
        # The next position is the other player's, so its results run the other way.
        targets[at] = ((1 - LAMBDA) * estimates[at + 1] + LAMBDA * targets[at + 1])[::-1]
    return inputs_of(played), targets


def gradients(network: Network, inputs: Floats, targets: Floats) -> list[Floats]:
    """Of the cross-entropy, in the order of the network's fields."""
    hidden = network.hidden(inputs)
    error = (network.outputs(hidden) - targets) / len(inputs)
    back = (error @ network.output_weights.T) * (hidden > 0)
    return [inputs.T @ back, back.sum(axis=0), hidden.T @ error, error.sum(axis=0)]


def train(start: Position, games: int, seed: int = SEED) -> Network:
    rng = np.random.default_rng(seed)
    width = inputs_of([start]).shape[1]
    shapes = [(width, HIDDEN), (HIDDEN,), (HIDDEN, len(RESULTS)), (len(RESULTS),)]
    network = Network(*(rng.normal(0, 0.05, shape).astype(np.float32) for shape in shapes))
    means, squares = ([np.zeros_like(part) for part in network] for _ in range(2))
    inputs = np.zeros((RECENT_POSITIONS, width), np.float32)
    targets = np.zeros((RECENT_POSITIONS, len(RESULTS)), np.float32)
    seen = steps = 0
    for game in range(games):
        new_inputs, new_targets = self_play(network, start, rng)
        rows = (seen + np.arange(len(new_inputs))) % RECENT_POSITIONS
        inputs[rows], targets[rows] = new_inputs, new_targets
        seen += len(rows)
        rate = FIRST_RATE + (LAST_RATE - FIRST_RATE) * game / games
        while steps * BATCH < seen * SAMPLES_PER_POSITION:
            steps += 1
            rows = rng.integers(0, min(seen, RECENT_POSITIONS), BATCH)
            slopes = gradients(network, inputs[rows], targets[rows])
            size = rate * (1 - 0.999**steps) ** 0.5 / (1 - 0.9**steps)
            for part, slope, mean, square in zip(network, slopes, means, squares, strict=True):
                # The tiny terms keep idle weights out of subnormal floats, which are very slow.
                mean += 0.1 * (slope + 1e-20 - mean)
                square += 0.001 * (slope * slope + 1e-16 - square)
                part -= size * mean / np.sqrt(square)
    return network


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("file", type=Path, help="such as assets/networks/fevga.npz")
    parser.add_argument("--games", type=int, help="instead of as many as the shipped network had")
    options = parser.parse_args()
    games = options.games or SELF_PLAY_GAMES[options.game]
    network = train(KINDS[options.game].start(), games)
    np.savez(options.file, **network._asdict())
    print(f"{options.game}: {games} games in {time.process_time():.0f} CPU seconds")


if __name__ == "__main__":
    main()
