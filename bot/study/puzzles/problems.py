"""A position with the engine's ranking of its answers, and what makes one fit to be a puzzle."""

from __future__ import annotations

from typing import NamedTuple

from bot.coach import Chances, Hint
from bot.core.json_columns import dump, load
from engine import Snapshot, legal_plays, parse_play
from engine.board.position import START, pips
from engine.play.actions import Action, Kind

CLEAR = 0.06
"""The equity by which a daily puzzle's answer beats the next best."""
OBVIOUS = 0.3
"""With a wider gap than this there is nothing to think about."""
AS_GOOD = 0.02
"""In a posed position, an answer this near to the best is right too."""
OPENING_PIPS = 50
"""Until both sides together have moved this far, the position may come up in anyone's match."""


class Choice(NamedTuple):
    """The equity and the chances are those of the player who chooses."""

    answer: str
    """A play in notation, or the Kind of a cube action. ROLL stands for not doubling."""
    equity: float
    chances: Chances


class Problem(NamedTuple):
    snapshot: Snapshot
    choices: tuple[Choice, ...]
    """The leading answers, best first."""

    @classmethod
    def of(cls, snapshot: Snapshot, hint: Hint) -> Problem:
        choices = []
        for play in hint.plays:
            answer = answer_of(snapshot, Action(snapshot.turn, Kind.MOVE, steps=play.steps))
            choices.append(Choice(answer, play.equity, play.chances))
        if (cube := hint.cube) and snapshot.doubled:
            take = cube.take / 2 if cube.should_beaver else cube.take
            costs = {Kind.TAKE: take, Kind.DROP: cube.drop}
            if snapshot.beavers and 4 * snapshot.cube <= snapshot.cube_limit:
                costs[Kind.BEAVER] = 2 * take
            choices = [Choice(kind, -cost, cube.chances.flipped()) for kind, cost in costs.items()]
        elif cube:
            choices = [
                Choice(Kind.ROLL, cube.no_double, cube.chances),
                Choice(Kind.DOUBLE, min(cube.take, cube.drop), cube.chances),
            ]
        return cls(snapshot, tuple(sorted(choices, key=lambda choice: -choice.equity)))

    @property
    def best(self) -> str:
        return self.choices[0].answer

    @property
    def gap(self) -> float:
        """Between the best answer and the next."""
        return self.choices[0].equity - self.choices[1].equity if self.choices[1:] else 0

    @property
    def is_clear(self) -> bool:
        return CLEAR <= self.gap <= OBVIOUS

    def loss(self, answer: str) -> float | None:
        """None for an answer that is not among the leaders."""
        best = self.choices[0].equity
        return next((best - each.equity for each in self.choices if each.answer == answer), None)

    def is_right(self, answer: str) -> bool:
        loss = self.loss(answer)
        return loss is not None and loss < AS_GOOD

    def action(self, answer: str) -> Action:
        snapshot = self.snapshot
        if not snapshot.dice:
            return Action(snapshot.turn, Kind(answer))
        steps = parse_play(answer, snapshot.position, snapshot.dice).steps
        return Action(snapshot.turn, Kind.MOVE, steps=steps)

    def to_json(self) -> str:
        choices = [
            [answer, *(round(part, 3) for part in (equity, got.win, got.gammon, got.lose_gammon))]
            for answer, equity, got in self.choices
        ]
        return dump({"id": self.snapshot.xgid, "choices": choices})

    @classmethod
    def from_json(cls, text: str) -> Problem:
        data = load(text)
        choices = (Choice(each[0], each[1], Chances(*each[2:])) for each in data["choices"])
        return cls(Snapshot.from_id(data["id"]), tuple(choices))


def answer_of(snapshot: Snapshot, action: Action) -> str:
    """A legal action as it is stored. Plays with the same result are the same answer."""
    if not snapshot.dice:
        return action.kind.value
    result = snapshot.position.moved(*action.steps)
    plays = legal_plays(snapshot.position, snapshot.dice)
    return next(str(play) for play in plays if play.result == result)


def is_standard(snapshot: Snapshot) -> bool:
    return snapshot.position.variant == START.variant


def is_past_opening(snapshot: Snapshot) -> bool:
    left = pips(snapshot.position.mover) + pips(snapshot.position.opponent)
    return abs(2 * pips(START.mover) - left) >= OPENING_PIPS
