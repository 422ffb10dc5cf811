"""Learning by self-play, in stages that each double the games, until one gains too little."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from benchmarks.training.learning import Adam, gradients, untrained
from benchmarks.training.plays import THEIRS, kind_of
from benchmarks.training.self_play import folded, play, returns
from bot.coach.networks.inputs import boards_of, inputs_of
from bot.coach.networks.network import RESULTS, Network
from engine import Position

HIDDEN = 128, 32
FIRST_GAMES, LEAST_GAMES = 100_000, 400_000
LEAST_GAIN = 0.02
"""In points a game, against the network of the stage before."""
DUEL_GAMES = 30_000
ROUND, BATCH = 128, 512
"""Games played with the same weights, and positions in one step."""
EXPLORING = 0.01
"""The share of plays made at random, so that the network also knows where weak players go."""
TRACES = 0.75, 0.55, 0.45, 0.4
"""λ in each stage. The last holds from then on."""
FIRST_RATE, LAST_RATE, SLOWING = 1.5e-3, 1e-5, 0.6


class Stage(NamedTuple):
    games: int
    network: Network
    gain: float | None
    error: float | None


def duel(game: type[Position], one: Network, other: Network, games: int) -> tuple[float, float]:
    """The first's points a game, and their standard error. Each set of dice is played both ways."""
    kind, starts = kind_of(game), boards_of([game.start()] * 500)
    players = folded(one, kind.family), folded(other, kind.family)
    pairs = []
    for seeds in np.arange(games // 2).reshape(-1, len(starts)):
        starters = []
        for order in (players, players[::-1]):
            played = play(kind, order, starts, seeds)
            turns = np.diff(played.ends, prepend=0)
            starters.append(played.chances[played.ends - 1] @ RESULTS * np.where(turns % 2, 1, -1))
        pairs.append((starters[0] - starters[1]) / 2)
    return float(np.mean(pairs)), float(np.std(pairs) / np.sqrt(np.size(pairs)))


def stages(game: type[Position], seed: int, least: int = LEAST_GAMES) -> Iterator[Stage]:
    rng, kind = np.random.default_rng(seed), kind_of(game)
    starts = boards_of([game.start()] * ROUND)
    network = untrained((inputs_of(starts, kind.family).shape[1], *HIDDEN), rng)
    adam, games, stage = Adam(network), 0, 0
    while True:
        earlier = Network(*(part.copy() for part in network))
        more, trace = games or FIRST_GAMES, TRACES[min(stage, len(TRACES) - 1)]
        for rate in np.linspace(FIRST_RATE * SLOWING**stage, LAST_RATE, more // ROUND).tolist():
            player = folded(network, kind.family)
            played = play(
                kind, (player, player), starts, rng.integers(1 << 31, size=ROUND), EXPLORING
            )
            targets, boards = returns(played, trace), played.boards.reshape(-1, 2, THEIRS)
            order = rng.permutation(len(targets))
            inputs, targets = inputs_of(boards[order], kind.family), targets[order]
            steps = -(-len(order) // BATCH)
            for batch in zip(
                np.array_split(inputs, steps), np.array_split(targets, steps), strict=True
            ):
                adam.step(gradients(network, *batch), rate)
        games, stage = games + more, stage + 1
        gain, error = duel(game, network, earlier, DUEL_GAMES) if games >= least else (None, None)
        yield Stage(games, network, gain, error)
        if gain is not None and gain < LEAST_GAIN:
            return
