"""The one adapter to bgsage. Only the worker processes import it.

It uses the native module directly: the public analyzer searches every legal play at full depth, and
reloads its networks for each cube decision. That is why the version is pinned.

A depth is in bgsage's plies: 1 is the network alone, and 3 is what GNU Backgammon calls 2-ply.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import product
from math import inf
from random import Random
from statistics import fmean
from typing import Any

import bgbot_cpp as native
from bgsage.weights import bearoff_db_path, default_weights

from bot.coach import no_cube
from bot.coach.results import Chances
from bot.coach.search.memo import Memo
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
ROLLOUT_TURNS = 5
"""A trial stops after this many turns, played at depth 1, and the network judges the rest."""
_ROUNDING = 1e-4

_OWNERS = {
    Owner.NOBODY: native.CubeOwner.CENTERED,
    Owner.MOVER: native.CubeOwner.PLAYER,
    Owner.OPPONENT: native.CubeOwner.OPPONENT,
}


class Sage:
    """Every value is for the player on roll in the position and stakes passed in."""

    def __init__(self) -> None:
        self._networks = native.create_strategy(*_weights())
        self._bearoffs = native.BearoffDB()
        if not self._bearoffs.load(bearoff_db_path()):
            raise RuntimeError("bgsage's bear-off table cannot be read. Reinstall bgsage.")
        self._strategy = native.BearoffStrategy(self._networks, self._bearoffs)
        self._rollouts: dict[int, Any] = {}
        # The cube at each depth and then the luck all ask for the same 21.
        self.first_choice = lru_cache(maxsize=8 * len(ROLLS))(self._first_choice)
        self.memo: Memo | None = None

    def before_roll(self, position: Position, stakes: Stakes, depth: int) -> Value:
        """With the player on roll still free to double."""
        return self._recall(
            (position, stakes, depth),
            lambda: self._value(_board(position), stakes, self.reach(position, depth), ()),
        )

    def after_play(self, position: Position, result: Position, stakes: Stakes, depth: int) -> Value:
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
            return value.flipped()

        return self._recall((position, dice, stakes, depth), evaluate)

    def roll_out(
        self, position: Position, stakes: Stakes, trials: int, seed: int
    ) -> tuple[Value, float]:
        """Before the roll: the value without a double, and the equity after a double and a take."""
        if trials not in self._rollouts:
            self._rollouts[trials] = native.create_rollout(
                *_weights(), n_trials=trials, truncation_depth=ROLLOUT_TURNS, n_threads=1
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
        return _valued(answer["probs"], no_double, stakes), take

    def take_points(self, doubler: Chances, take: float, stakes: Stakes) -> tuple[float, float]:
        """The taker's: with the share of each side's wins that are gammons, and with none.

        What the cube adds to each of the taker's wins is read from `take`, the doubler's equity
        after one. So it is nothing on the last roll, and the first point agrees with the search.
        """
        taken, wins = stakes.taken(), 1 - doubler.win

        def line(chances: Chances) -> tuple[float, float, float]:
            """The doubler's equity in a win and in a loss, and the most that a recube could add."""
            win, lose = max(chances.win, _ROUNDING), max(1 - chances.win, _ROUNDING)
            won, lost = (
                self.rescaled(_cubeless(list(map(_chance, odds)), taken), taken, to=stakes)
                for odds in (
                    (1, chances.gammon / win, chances.backgammon / win, 0, 0),
                    (0, 0, 0, chances.lose_gammon / lose, chances.lose_backgammon / lose),
                )
            )
            most = lost - _equity(0, stakes) if stakes.away else 1.0
            return won, lost, 0.0 if taken.at_limit else most

        won, lost, most = line(doubler)
        recube = doubler.win * won + wins * lost - take
        life = _chance(recube / (wins * most)) if wins * most > _ROUNDING else 0.0
        point, gammonless = (
            _chance((won - 1) / (won - lost + life * most))
            for won, lost, most in (line(doubler), line(Chances(0.5, 0, 0)))
        )
        # The chances and `take` come from two searches, which can differ by a hair.
        return min(point, wins) if take <= 1 else max(point, wins), gammonless

    def reach(self, position: Position, depth: int) -> int:
        """The depth to which a search from this position really goes, whoever is on roll."""
        return 2 if depth > 2 and _is_too_costly(position) else depth

    def match_chance(self, equity: float, stakes: Stakes) -> float:
        """The chance of winning the match that an equity stands for."""
        middle, half_range = _scale(stakes)
        return min(1.0, max(0.0, middle + equity * half_range))

    def rescaled(self, equity: float, stakes: Stakes, to: Stakes) -> float:
        """An equity at one value of the cube, in units of another."""
        if not stakes.away:
            return equity * stakes.cube / to.cube
        return _equity(self.match_chance(equity, stakes), to)

    def win_equity(self, value: int, stakes: Stakes) -> float:
        """What it is worth to win a single game (1), a gammon (2) or a backgammon (3)."""
        return _cubeless([1, value >= 2, value >= 3, 0, 0], stakes)

    def _recall(self, question: object, evaluate: Callable[[], Value]) -> Value:
        return self.memo.value(question, evaluate) if self.memo else evaluate()

    def _played_on(self, position: Position, stakes: Stakes, trials: int, rng: Random) -> float:
        """A rollout's equity without a double now. It begins with each of the 36 rolls in turn."""
        faces, equities = range(1, 7), []
        for dice in list(product(faces, faces)) * (trials // 36):
            _, board = self.first_choice(position, dice, stakes)
            rolls = [(rng.choice(faces), rng.choice(faces)) for _ in range(ROLLOUT_TURNS - 1)]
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
            return self.rescaled(self._trial(board, taken, rolls), taken, to=stakes)
        theirs = stakes.flipped()
        value, after = self._first_choice(_position(board), rolls[0], stakes)
        # A value at depth 1 leaves out a double on the spot, which `expected` has counted.
        luck = -max(value.equity, self._doubled(after, theirs, 1)) - expected
        return -self._trial(after, theirs, rolls[1:]) - luck

    def _doubled(self, board: _Board, stakes: Stakes, depth: int) -> float:
        """What a double is worth against the best answer."""
        if not stakes.may_double or stakes.dead or native.check_game_over(board):
            return -inf
        taken = stakes.taken()
        return min(1.0, self.rescaled(self._value(board, taken, depth, ()).equity, taken, stakes))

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
        return _valued(answer["probs"], answer["equity"], stakes)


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


def _valued(odds: Sequence[float], cubeful: float, stakes: Stakes) -> Value:
    """Every search and rollout ends here. Without a cube, `_cubeless` alone sets the equity."""
    cubeless = _cubeless(odds, stakes)
    # The search knows of no limit to the cube.
    equity = cubeless if stakes.at_limit else cubeful
    win, gammon, backgammon, lose_gammon, lose_backgammon = map(_chance, odds)
    if stakes.tavla:
        backgammon = lose_backgammon = 0.0
    return Value(equity, cubeless, win, gammon, lose_gammon, backgammon, lose_backgammon)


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


def _cubeless(odds: Sequence[float], stakes: Stakes) -> float:
    """The one place where chances become an equity. `odds` are of a win, a gammon and a backgammon,
    then of losing a gammon and a backgammon; each includes the greater ones."""
    if stakes.tavla and stakes.away:
        return _equity(no_cube.match_chance(odds, stakes.away, stakes.opponent_away), stakes)
    if stakes.tavla:
        odds = [odds[0], odds[1], 0, odds[3], 0]
    if not stakes.away:
        return float(native.cubeless_equity(odds))
    score = (stakes.away, stakes.opponent_away, stakes.cube, stakes.crawford)
    return _equity(native.cubeless_mwc(odds, *score), stakes)


def _equity(match_chance: float, stakes: Stakes) -> float:
    middle, half_range = _scale(stakes)
    return (match_chance - middle) / half_range


@lru_cache(maxsize=64)
def _scale(stakes: Stakes) -> tuple[float, float]:
    """The match-winning chance at an equity of 0, and what an equity of 1 adds to it."""
    score = (stakes.away, stakes.opponent_away, stakes.cube, stakes.crawford)
    if stakes.tavla:
        won, lost = (no_cube.match_chance((win, 0, 0, 0, 0), *score[:2]) for win in (1, 0))
    else:
        won, lost = native.eq2mwc(1, *score), native.eq2mwc(-1, *score)
    return (won + lost) / 2, (won - lost) / 2
