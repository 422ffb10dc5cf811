"""The one adapter to bgsage. Only the worker processes import it.

It uses the native module directly: the public analyzer searches every legal play at full depth, and
reloads its networks for each cube decision. That is why the version is pinned.

It is an evaluator like any other, but its own search and rollout are far quicker than ours.
"""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from itertools import product
from math import inf
from random import Random
from statistics import fmean
from typing import Any

import bgbot_cpp as native
import numpy as np
from bgsage.weights import bearoff_db_path, default_weights

from bot.coach.networks.inputs import Floats
from bot.coach.search.lookahead import Lookahead, Recall, rescaled, scale
from bot.coach.search.match_equity import MatchEquity
from bot.coach.search.trials import TURNS
from bot.coach.stakes import ROLLS, Owner, Stakes, Value
from engine.board.position import Dice, Position

_Board = Sequence[int]
"""The opponent's bar, the mover's points 1 to 24 (the opponent's checkers negative), their bar."""

MAX_PLAYS = 3500
"""Both sides' plays, summed over the 21 rolls, above which a search stops at depth 2.

An evaluation cannot be interrupted, and at depth 3 its cost grows with this number. The opening
position has 894. A race may have twice as many, since its network is the quicker.
"""
MAX_BLOTS = 12
"""On both sides, outside a race. Hits cost the most to search, and the bar hides plays to come."""
_ROUNDING = 1e-4

_NO_CUBE = Stakes(1, Owner.NOBODY, 1, 0, 0, False, False, False)
_CERTAIN = (
    *((0, 0, 0, points > 1, points > 2) for points in (3, 2, 1)),
    (0.5, 0, 0, 0, 0),
    *((1, points > 1, points > 2, 0, 0) for points in (1, 2, 3)),
)
"""Each of RESULTS, as bgsage's odds."""

_OWNERS = {
    Owner.NOBODY: native.CubeOwner.CENTERED,
    Owner.MOVER: native.CubeOwner.PLAYER,
    Owner.OPPONENT: native.CubeOwner.OPPONENT,
}


class Sage(Lookahead):
    def __init__(self, recall: Recall) -> None:
        self._computed = MatchEquity(self.chances).payoffs
        super().__init__(self.chances, lru_cache(maxsize=256)(self._payoffs), recall)
        self._networks = native.create_strategy(*_weights())
        self._bearoffs = native.BearoffDB()
        if not self._bearoffs.load(bearoff_db_path()):
            raise RuntimeError("bgsage's bear-off table cannot be read. Reinstall bgsage.")
        self._strategy = native.BearoffStrategy(self._networks, self._bearoffs)
        self._rollouts: dict[int, Any] = {}
        # The cube at each depth and then the luck all ask for the same 21.
        self.first_choice = lru_cache(maxsize=8 * len(ROLLS))(self._first_choice)

    def chances(self, positions: Sequence[Position]) -> Floats:
        rows = []
        for position in positions:
            stakes = _NO_CUBE._replace(variant=position.variant)
            value = self._value(_board(position.flipped()), stakes, 1, ()).flipped()
            win, two, lose_two, three, lose_three = value.chances
            losses = lose_three, lose_two - lose_three, 1 - win - lose_two
            rows.append((*losses, 0, win - two, two - three, three))
        return np.array(rows, np.float32)

    def before_roll(self, position: Position, stakes: Stakes, depth: int) -> Value:
        """With the player on roll still free to double."""
        return self._recall(
            (position, stakes, depth),
            lambda: self._value(_board(position), stakes, self.reach(position, depth), ()),
        )

    def without_double(self, position: Position, stakes: Stakes) -> Value:
        """Its own value at depth 1 leaves out a double on the spot."""
        return self.before_roll(position, stakes, 1)

    def after_plays(
        self, position: Position, results: Sequence[Position], stakes: Stakes, depth: int
    ) -> list[Value]:
        return [self._after(position, result, stakes, depth) for result in results]

    def _after(self, position: Position, result: Position, stakes: Stakes, depth: int) -> Value:
        def evaluate() -> Value:
            board, reach = _board(result.flipped()), self.reach(result, depth)
            return self._value(board, stakes.flipped(), reach, _board(position)).flipped()

        return self._recall((position, result, stakes, depth), evaluate)

    def after_roll(self, position: Position, dice: Dice, stakes: Stakes, depth: int) -> Value:
        """After the play of these dice that looks best at depth 1."""

        def evaluate() -> Value:
            value, board = self.first_choice(position, dice, stakes)
            if depth > 1:
                reach = self.reach(_position(board), depth)
                value = self._value(board, stakes.flipped(), reach, _board(position))
            elif (doubled := self._doubled(board, stakes.flipped(), 1)) > value.equity:
                # bgsage leaves a double on the spot out of depth 1, but counts it in any search.
                value = value._replace(equity=doubled)
            return value.flipped()

        return self._recall((position, dice, stakes, depth), evaluate)

    def roll_out(
        self, position: Position, stakes: Stakes, trials: int, seed: int
    ) -> tuple[Value, float]:
        """Before the roll: the value without a double, and the equity after a double and a take."""
        if trials not in self._rollouts:
            self._rollouts[trials] = native.create_rollout(
                *_weights(), n_trials=trials, truncation_depth=TURNS, n_threads=1
            )
            native.rollout_set_bearoff_db(self._rollouts[trials], self._bearoffs)
        rollout = self._rollouts[trials]
        rollout.set_seed(seed)
        answer = rollout.cube_decision(
            _board(position),
            owner=_OWNERS[stakes.owner],
            max_cube_value=stakes.cube_limit,
            **_terms(stakes),
        )
        take = answer["equity_dt"] / (2 if answer["is_beaver"] else 1)
        no_double = answer["equity_nd"]
        # After Crawford, bgsage's trials have the trailer double at once, even when too good. That
        # does no harm only where the trailer is on roll and would be taken.
        if stakes.trailer_may_double and (stakes.away == 1 or take > 1):
            no_double = self._played_on(position, stakes, trials, Random(seed))
        return self._valued(answer["probs"], no_double, stakes), take

    def reach(self, position: Position, depth: int) -> int:
        """The depth to which a search from this position really goes, whoever is on roll."""
        return 2 if depth > 2 and _is_too_costly(position) else depth

    def breadth(self, result: Position, most: int) -> int:
        return most

    def _payoffs(self, stakes: Stakes) -> Sequence[float]:
        """Its own match equity table is for backgammon's scoring."""
        if not stakes.away or not stakes.game.has_triple:
            return self._computed(stakes)
        score = (stakes.away, stakes.opponent_away, stakes.cube, stakes.crawford)
        return [native.cubeless_mwc(odds, *score) - 0.5 for odds in _CERTAIN]

    def _rescaled(self, equity: float, stakes: Stakes, to: Stakes) -> float:
        return rescaled(equity, self.payoffs(stakes), self.payoffs(to))

    def _played_on(self, position: Position, stakes: Stakes, trials: int, rng: Random) -> float:
        """A rollout's equity without a double now. It begins with each of the 36 rolls in turn."""
        faces, equities = range(1, 7), []
        for dice in list(product(faces, faces)) * (trials // 36):
            _, board = self.first_choice(position, dice, stakes)
            rolls = [(rng.choice(faces), rng.choice(faces)) for _ in range(TURNS - 1)]
            equities.append(-self._trial(board, stakes.flipped(), rolls))
        return fmean(equities)

    def _trial(self, board: _Board, stakes: Stakes, rolls: Sequence[Dice]) -> float:
        """The equity that these rolls lead to, less their luck."""
        if native.check_game_over(board):
            return self._value(board, stakes, 1, ()).equity
        expected = self._value(board, stakes, 2, ()).equity
        if not rolls:
            return expected
        doubled = self._doubled(board, stakes, 2)
        if doubled > expected - _ROUNDING:
            if doubled == 1:
                return doubled
            taken = stakes.taken()
            return self._rescaled(self._trial(board, taken, rolls), taken, to=stakes)
        theirs = stakes.flipped()
        value, after = self._first_choice(_position(board), rolls[0], stakes)
        # A value at depth 1 leaves out a double on the spot, which `expected` has counted.
        luck = -max(value.equity, self._doubled(after, theirs, 1)) - expected
        return -self._trial(after, theirs, rolls[1:]) - luck

    def _doubled(self, board: _Board, stakes: Stakes, depth: int) -> float:
        """What a double is worth against the best answer."""
        if not stakes.can_gain_by_doubling or native.check_game_over(board):
            return -inf
        taken = stakes.taken()
        return min(1.0, self._rescaled(self._value(board, taken, depth, ()).equity, taken, stakes))

    def _first_choice(self, position: Position, dice: Dice, stakes: Stakes) -> tuple[Value, _Board]:
        """The best play at depth 1: its value and its board, both for the other player."""
        root, theirs = _board(position), stakes.flipped()
        boards = map(native.flip_board, native.possible_moves(root, *dice))
        return min((self._value(board, theirs, 1, root), board) for board in boards)

    def _value(self, board: _Board, stakes: Stakes, depth: int, root: _Board) -> Value:
        answer = native.cubeful_probs_and_equity_nply(
            board,
            _OWNERS[stakes.owner],
            self._strategy,
            depth,
            n_threads=1,
            bearoff_db=self._bearoffs,
            root_board=root,
            **_terms(stakes),
        )
        return self._valued(answer["probs"], answer["equity"], stakes)

    def _valued(self, odds: Sequence[float], cubeful: float, stakes: Stakes) -> Value:
        """`odds` are of a win, a gammon and a backgammon, then of losing a gammon and a backgammon;
        each includes the greater ones."""
        win, two, three, lose_two, lose_three = map(_chance, odds)
        if not stakes.game.has_triple:
            three = lose_three = 0.0
        lost_three, lost_two, lost, _, won, won_two, won_three = pays = self.payoffs(stakes)
        middle, unit = scale(pays)
        wins = win * (won - lost) + two * (won_two - won) + three * (won_three - won_two)
        losses = lost + lose_two * (lost_two - lost) + lose_three * (lost_three - lost_two)
        cubeless = (wins + losses - middle) / unit
        # The search knows of no limit to the cube.
        equity = cubeless if stakes.at_limit else cubeful
        return Value(equity, cubeless, win, two, lose_two, three, lose_three)


def _weights() -> tuple[str, list[str], list[int]]:
    weights = default_weights()
    return weights.strategy_type, weights.weight_paths_list, weights.hidden_sizes_list


@lru_cache(maxsize=64)
def _terms(stakes: Stakes) -> dict[str, int]:
    return {
        "cube_value": stakes.cube,
        "away1": stakes.away,
        "away2": stakes.opponent_away,
        "is_crawford": stakes.crawford,
        "jacoby": stakes.jacoby,
        "beaver": stakes.may_beaver,
    }


def _board(position: Position) -> _Board:
    mover, opponent = position.mover, position.opponent
    points = [ours - theirs for ours, theirs in zip(mover[:24], opponent[23::-1], strict=True)]
    return [opponent[24], *points, mover[24]]


def _position(board: _Board) -> Position:
    points = board[1:25]
    return Position(
        (*(max(count, 0) for count in points), board[25]),
        (*(max(-count, 0) for count in reversed(points)), board[0]),
    )


@lru_cache(maxsize=256)
def _is_too_costly(position: Position) -> bool:
    if position.has_contact and (position.mover + position.opponent).count(1) > MAX_BLOTS:
        return True
    boards = _board(position), _board(position.flipped())
    plays = sum(len(native.possible_moves(board, *dice)) for board in boards for dice in ROLLS)
    return plays > MAX_PLAYS * (1 if position.has_contact else 2)


def _chance(sum_of_floats: float) -> float:
    return 0.0 if sum_of_floats < 0 else 1.0 if sum_of_floats > 1 else sum_of_floats
