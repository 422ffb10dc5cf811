"""Learning backgammon from bgsage, which judges the positions of the pupil's own games."""

from collections.abc import Callable, Iterator

import bgbot_cpp as native
import numpy as np
from bgsage.weights import bearoff_db_path, default_weights

from benchmarks.training.doubling import DUEL_GAMES, LEAST_GAIN, Stage, duel
from benchmarks.training.learning import Adam, gradients, untrained
from benchmarks.training.plays import THEIRS, kind_of
from benchmarks.training.self_play import folded, play
from bot.coach.networks.inputs import HITTING, Boards, Floats, boards_of, inputs_of
from bot.coach.networks.network import RESULTS, Network
from engine import Position
from engine.board.position import BAR, CHECKERS, OFF
from engine.variants.hitting import Nackgammon

HIDDEN = 320, 64
FIRST_GAMES = 20_000
PLAYS = 4
"""Judged for each roll: the pupil's best three, and one at random."""
EXPLORING = 0.04
ROLLS_A_STEP, STEPS = 128, 28
"""The steps follow each round of games, and sample all the rolls so far."""
STARTS = [Position.start()] * 13 + [Position(Nackgammon.set_up, Nackgammon.set_up)] * 3
FIRST_RATE, LAST_RATE, SLOWING = 2e-3, 1e-5, 0.6


def teacher() -> Callable[[Boards], Floats]:
    weights, table = default_weights(), native.BearoffDB()
    networks = native.create_strategy(
        weights.strategy_type, weights.weight_paths_list, weights.hidden_sizes_list
    )
    table.load(bearoff_db_path())
    strategy = native.BearoffStrategy(networks, table)

    def chances(boards: Boards, _alive: object = (networks, table)) -> Floats:
        own, theirs = boards[:, 0].astype(int), boards[:, 1].astype(int)
        rows = np.column_stack([theirs[:, BAR], own[:, 1:BAR] - theirs[:, 24:0:-1], own[:, BAR]])
        odds = np.array([strategy.evaluate_board(row, row)["probs"] for row in rows.tolist()])
        win, gammon, triple, lose_gammon, lose_triple = odds.T
        exactly = [lose_triple, lose_gammon - lose_triple, 1 - win - lose_gammon, 0 * win]
        exactly += [win - gammon, gammon - triple, triple]
        found = np.maximum(np.column_stack(exactly), 0).astype(np.float32)
        ended = own[:, OFF] == CHECKERS
        points = 1 + (theirs[ended, OFF] == 0) * (1 + theirs[ended, 19:].any(axis=1))
        found[ended] = points[:, None] == RESULTS
        return found / found.sum(axis=1, keepdims=True)

    return chances


def stages(seed: int) -> Iterator[Stage]:
    rng, kind, judge = np.random.default_rng(seed), kind_of(Position), teacher()
    starts = boards_of(STARTS)
    network = untrained((inputs_of(starts, HITTING).shape[1], *HIDDEN), rng)
    boards = np.empty((1 << 24, PLAYS, 2, THEIRS), np.uint8)
    targets = np.empty((len(boards), PLAYS, len(RESULTS)), np.float32)
    adam, games, stage, known = Adam(network), 0, 0, 0
    while True:
        earlier, more = Network(*(part.copy() for part in network)), games or FIRST_GAMES
        for rate in np.linspace(
            FIRST_RATE * SLOWING**stage, LAST_RATE, more // len(starts)
        ).tolist():
            player, seeds = folded(network, HITTING), rng.integers(1 << 31, size=len(starts))
            new = play(kind, (player, player), starts, seeds, EXPLORING, PLAYS).boards
            rows, known = slice(known, known + len(new)), known + len(new)
            boards[rows] = new.reshape(-1, PLAYS, 2, THEIRS)
            targets[rows] = judge(new.reshape(-1, 2, THEIRS)).reshape(len(new), PLAYS, -1)
            drawn = rng.integers(known, size=STEPS * ROLLS_A_STEP)
            inputs = inputs_of(boards[drawn].reshape(-1, 2, THEIRS), HITTING)
            wanted = targets[drawn].reshape(len(inputs), -1)
            for batch in zip(np.split(inputs, STEPS), np.split(wanted, STEPS), strict=True):
                adam.step(gradients(network, *batch, PLAYS), rate)
        games, stage = games + more, stage + 1
        gain, error = duel(Position, network, earlier, DUEL_GAMES) if stage > 1 else (None, None)
        yield Stage(games, network, gain, error)
        if gain is not None and gain < LEAST_GAIN:
            return
