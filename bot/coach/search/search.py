"""What every job is given: the values of positions in any game, by that game's evaluator."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from operator import mul
from typing import TYPE_CHECKING

from bot.coach import support
from bot.coach.networks import bear_off, evaluator
from bot.coach.networks.network import DRAW
from bot.coach.results import Chances, JudgedBy
from bot.coach.search import trials
from bot.coach.search.lookahead import Lookahead, rescaled, scale
from bot.coach.search.match_equity import MatchEquity
from bot.coach.search.memo import Memo
from bot.coach.stakes import Stakes, Value
from engine.board.position import Dice, Position

if TYPE_CHECKING:
    from bot.coach.search.sage import Sage

_ROUNDING = 1e-4


class Search:
    """Every value is for the player on roll in the position and stakes passed in.

    It uses bgsage where this machine has it, unless `with_bgsage` says otherwise.
    """

    def __init__(self, *, with_bgsage: bool | None = None) -> None:
        self._with_bgsage = support.has_bgsage() if with_bgsage is None else with_bgsage
        payoffs = MatchEquity(evaluator.chances).payoffs
        self._networks = Lookahead(evaluator.chances, payoffs, self._recall)
        self._bear_offs = Lookahead(bear_off.chances, payoffs, self._recall)
        self.memo: Memo | None = None
        if self._with_bgsage:
            from bot.coach.search import sage  # It may not be installed.

            self.sage: Sage = sage.Sage(self._recall)

    def judge_of(self, game: Position | type[Position]) -> JudgedBy:
        return support.judge_of(game, with_bgsage=self._with_bgsage)

    def before_roll(self, position: Position, stakes: Stakes, depth: int) -> Value:
        """With the player on roll still free to double."""
        return self._of(position).before_roll(position, stakes, depth)

    def without_double(self, position: Position, stakes: Stakes) -> Value:
        """At depth 1, if the player on roll does not double now."""
        return self._of(position).without_double(position, stakes)

    def after_plays(
        self, position: Position, results: Sequence[Position], stakes: Stakes, depth: int
    ) -> list[Value]:
        return self._for_plays(position).after_plays(position, results, stakes, depth)

    def after_play(self, position: Position, result: Position, stakes: Stakes, depth: int) -> Value:
        return self.after_plays(position, [result], stakes, depth)[0]

    def after_roll(self, position: Position, dice: Dice, stakes: Stakes, depth: int) -> Value:
        """After the play of these dice that looks best at depth 1."""
        return self._of(position).after_roll(position, dice, stakes, depth)

    def roll_out(
        self, position: Position, stakes: Stakes, count: int, seed: int, turns: int = trials.TURNS
    ) -> tuple[Value, float]:
        """Before the roll: the value without a double, and the equity after a double and a take.

        `turns` is the length of a trial by the networks. bgsage's are quick, and are never cut.
        """
        if self.judge_of(position) is JudgedBy.BGSAGE:
            return self.sage.roll_out(position, stakes, count, seed)
        return trials.roll_out(self._networks, position, stakes, count, seed, turns)

    def width(self, position: Position) -> int:
        """The plays that the networks evaluate to look a roll ahead: none in a game of bgsage's."""
        return 0 if self.judge_of(position) is JudgedBy.BGSAGE else self._networks.width(position)

    def reach(self, position: Position, depth: int) -> int:
        """The depth to which a search from this position really goes, whoever is on roll."""
        return self._of(position).reach(position, depth)

    def breadth(self, position: Position, result: Position, most: int) -> int:
        """How many plays like this one, of the `most` that are wanted, there is time to search."""
        return self._for_plays(position).breadth(result, most)

    def take_points(self, doubler: Chances, take: float, stakes: Stakes) -> tuple[float, float]:
        """The taker's: with the share of each side's wins that are gammons, and with none.

        What the cube adds to each of the taker's wins is read from `take`, the doubler's equity
        after one. So it is nothing on the last roll, and the first point agrees with the search.
        """
        taken, wins = stakes.taken(), 1 - doubler.win
        pays = self._payoffs(taken)

        def mean(pays: Sequence[float], chance: float, gammon: float, backgammon: float) -> float:
            two, three = (_chance(each / max(chance, _ROUNDING)) for each in (gammon, backgammon))
            return self._equity(sum(map(mul, pays, (1 - two, two - three, three))), stakes)

        def line(of: Chances) -> tuple[float, float, float]:
            """The doubler's equity in a win and in a loss, and the most that a recube could add."""
            won = mean(pays[DRAW + 1 :], of.win, of.gammon, of.backgammon)
            lost = mean(pays[DRAW - 1 :: -1], 1 - of.win, of.lose_gammon, of.lose_backgammon)
            most = lost - self._equity(-0.5, stakes) if stakes.away else 1.0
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

    def match_chance(self, equity: float, stakes: Stakes) -> float:
        """The chance of winning the match that an equity stands for."""
        middle, unit = scale(self._payoffs(stakes))
        return _chance(0.5 + middle + equity * unit)

    def rescaled(self, equity: float, stakes: Stakes, to: Stakes) -> float:
        """An equity at one value of the cube, in units of another."""
        return rescaled(equity, self._payoffs(stakes), self._payoffs(to))

    def win_equity(self, value: int, stakes: Stakes) -> float:
        """What it is worth to win a single game (1), a gammon (2) or a backgammon (3)."""
        return self._equity(self._payoffs(stakes)[DRAW + value], stakes)

    def _of(self, game: Position | type[Position]) -> Lookahead:
        return self.sage if self.judge_of(game) is JudgedBy.BGSAGE else self._networks

    def _for_plays(self, position: Position) -> Lookahead:
        """The tables choose a bear-off's plays even where they can only estimate the other side."""
        ahead = self._of(position)
        return self._bear_offs if ahead is self._networks and bear_off.is_on(position) else ahead

    def _payoffs(self, stakes: Stakes) -> Sequence[float]:
        return self._of(stakes.game).payoffs(stakes)

    def _equity(self, paid: float, stakes: Stakes) -> float:
        middle, unit = scale(self._payoffs(stakes))
        return (paid - middle) / unit

    def _recall(self, question: object, evaluate: Callable[[], Value]) -> Value:
        return self.memo.value(question, evaluate) if self.memo else evaluate()


def _chance(number: float) -> float:
    return min(1.0, max(0.0, number))
