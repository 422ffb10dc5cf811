"""Games between networks, compiled. The first layer's sums are found once a turn, and updated for
each play by the few points and patterns that it changes."""

from functools import cache
from typing import NamedTuple

import numpy as np

from benchmarks.training.plays import (
    CELLS,
    GOES_ON,
    THEIRS,
    Kind,
    Room,
    compiled,
    list_plays,
    new_room,
    result_of,
)
from bot.coach.networks.inputs import (
    PATTERNS,
    PINNED,
    Boards,
    Floats,
    patterns,
    pin_threats,
    stacks_of,
    threat,
)
from bot.coach.networks.network import RESULTS, Network

MOST_TURNS = 600
"""A game that lasts longer is judged where it stands."""
OUTCOMES = len(RESULTS)


class Folded(NamedTuple):
    """A network, with its first layer worked out for each thing that can stand on each point."""

    stacks: Floats
    patterns: Floats
    first_bias: Floats
    second_weights: Floats
    second_bias: Floats
    output_weights: Floats
    output_bias: Floats


class Games(NamedTuple):
    """By turn: the play made and then others that were open, and the chances that it was given."""

    boards: Boards
    chances: Floats
    ends: np.ndarray
    """The turn after each game's last."""
    at_random: np.ndarray


@cache
def _lone_stacks(family: int) -> Floats:
    boards = np.eye(CELLS, dtype=np.uint8)[:, None] * np.arange(PINNED + 1, dtype=np.uint8)[:, None]
    return stacks_of(boards.reshape(-1, 2, THEIRS), family)


def folded(network: Network, family: int) -> Folded:
    lone = _lone_stacks(family)
    stacks, rest = np.split(network.first_weights, [lone.shape[1]])
    by_point = (lone @ stacks).reshape(CELLS, PINNED + 1, -1)
    second, output = network.second_weights.T.copy(), network.output_weights.T.copy()
    biases = network.first_bias, network.second_bias, network.output_bias
    return Folded(by_point, rest, biases[0], second, biases[1], output, biases[2])


def play(
    kind: Kind,
    players: tuple[Folded, Folded],
    starts: Boards,
    seeds: np.ndarray,
    exploring: float = 0,
    kept: int = 1,
) -> Games:
    """A game from each start, which the first player begins, with dice from its seed."""
    turns = len(starts) * MOST_TURNS
    games = Games(
        np.empty((turns, kept, CELLS), np.uint8),
        np.empty((turns, OUTCOMES), np.float32),
        np.empty(len(starts), np.int64),
        np.empty(turns, np.bool_),
    )
    _play(kind, players, starts.reshape(-1, CELLS), seeds, float(exploring), new_room(), games)
    boards, chances, ends, at_random = games
    return Games(boards[: ends[-1]], chances[: ends[-1]], ends, at_random[: ends[-1]])


@compiled
def _play(
    kind: Kind,
    players: tuple[Folded, Folded],
    starts: Boards,
    seeds: np.ndarray,
    exploring: float,
    room: Room,
    games: Games,
) -> None:
    chances = np.empty((len(room.boards), OUTCOMES), np.float32)
    equities = np.empty(len(room.boards), np.float32)
    at, kept = 0, games.boards.shape[1]
    for game in range(len(starts)):
        np.random.seed(seeds[game])
        board = starts[game].copy()
        for turn in range(MOST_TURNS):
            first, second = np.random.randint(1, 7), np.random.randint(1, 7)
            plays = list_plays(kind, board, max(first, second), min(first, second), room)
            judge(kind, players[turn % 2], room, plays, chances, equities)
            games.at_random[at] = exploring > 0 and np.random.random() < exploring
            if games.at_random[at]:
                equities[np.random.randint(plays)] = 9
            for place in range(kept):
                best = equities[:plays].argmax()
                if place == kept - 1 > 0:
                    best = np.random.randint(plays)
                elif not place:
                    games.chances[at] = chances[best]
                games.boards[at, place] = room.boards[room.listed[best]]
                equities[best] -= 20
            played = games.boards[at, 0]
            at += 1
            if result_of(kind, played) != GOES_ON:
                break
            for cell in range(THEIRS):
                board[cell], board[THEIRS + cell] = played[THEIRS + cell], played[cell]
        games.ends[game] = at


@compiled
def judge(
    kind: Kind, network: Folded, room: Room, plays: int, chances: Floats, equities: Floats
) -> None:
    """Fill in the chances and the equity of each listed play."""
    stacks, weights, first_bias, second_weights, second_bias, output_weights, output_bias = network
    boards, listed = room.boards, room.listed
    width, each = len(first_bias), len(weights) // 2
    sums, first, second = first_bias.copy(), np.empty_like(first_bias), np.empty_like(second_bias)
    board, known = np.zeros(CELLS, np.uint8), np.zeros(2 * each, np.float32)
    points = np.zeros((2, 4), np.int64)
    for play in range(plays):
        row = listed[play]
        for cell in range(CELLS):
            old, new = board[cell], boards[row, cell]
            if old != new:
                board[cell] = new
                for unit in range(width):
                    sums[unit] += stacks[cell, new, unit] - stacks[cell, old, unit]
                side, bit = cell // THEIRS, 1 << cell % THEIRS & ~1
                for level in range(3):
                    holds = level < (1 if new == PINNED else new)
                    points[side, level] = points[side, level] & ~bit | bit * holds
                points[side, 3] = points[side, 3] & ~bit | bit * (new == PINNED)
        for side in range(2):
            other = 1 - side
            found = patterns(
                kind.family,
                points[side, 0],
                points[side, 1],
                points[side, 2],
                points[side, 3],
                points[other, 0],
                points[other, 1],
                points[other, 3],
            )
            threats: tuple[int, ...] = (0, 0, 0, 0, 0)
            if each > PATTERNS:
                threats = pin_threats(
                    points[side, 0],
                    points[side, 3],
                    points[other, 0],
                    points[other, 1],
                    points[other, 3],
                )
            for number in range(each):
                at, beyond = side * each + number, number - PATTERNS
                value = found[number] if beyond < 0 else threat(threats, beyond)
                change = np.float32(value) - known[at]
                if change:
                    known[at] = value
                    for unit in range(width):
                        sums[unit] += change * weights[at, unit]
        for unit in range(width):
            first[unit] = max(sums[unit], np.float32(0))
        for out in range(0, len(second), 4):
            a = b = c = d = np.float32(0)
            for unit in range(width):
                a += first[unit] * second_weights[out, unit]
                b += first[unit] * second_weights[out + 1, unit]
                c += first[unit] * second_weights[out + 2, unit]
                d += first[unit] * second_weights[out + 3, unit]
            second[out], second[out + 1], second[out + 2], second[out + 3] = a, b, c, d
        for out in range(len(second)):
            second[out] = max(second[out] + second_bias[out], np.float32(0))
        ended = result_of(kind, board)
        total = equity = np.float32(0)
        for out in range(OUTCOMES):
            score = output_bias[out]
            for unit in range(len(second)):
                score += second[unit] * output_weights[out, unit]
            share = np.exp(min(max(score, np.float32(-70)), np.float32(70)))
            chances[play, out] = share if ended == GOES_ON else np.float32(RESULTS[out] == ended)
            total += chances[play, out]
        for out in range(OUTCOMES):
            chances[play, out] /= total
            equity += chances[play, out] * RESULTS[out]
        equities[play] = equity


@compiled
def returns(games: Games, trace: float) -> Floats:
    """Each turn's TD(λ) target. A play made at random says nothing of the turn before it."""
    targets, start = games.chances.copy(), 0
    for end in games.ends:
        for at in range(end - 2, start - 1, -1):
            if not games.at_random[at + 1]:
                for out in range(OUTCOMES):
                    # The next position is the other player's, so its results run the other way.
                    seen, later = games.chances[at + 1, -1 - out], targets[at + 1, -1 - out]
                    targets[at, out] = seen + trace * (later - seen)
        start = end
    return targets
