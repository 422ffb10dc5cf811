"""A chouette between its games: the order, and who comes and goes. Players are any ids."""

from __future__ import annotations

from dataclasses import dataclass, replace

from engine.language import tr
from engine.play.chouette import BOX, FEWEST, MOST, Chouette
from engine.refusals import Refusal

BREAK_SECONDS = 30


@dataclass(frozen=True, slots=True)
class Evening:
    order: tuple[int, ...] = ()
    """The box, the captain, and then the rest."""
    joining: tuple[int, ...] = ()
    leaving: frozenset[int] = frozenset()

    @property
    def can_play(self) -> bool:
        return len(self.order) >= FEWEST

    @property
    def staying(self) -> tuple[int, ...]:
        """Those who will play the next game."""
        return *(each for each in self.order if each not in self.leaving), *self.joining

    def joined(self, player: int, *, is_away: bool = False) -> Evening:
        """Someone who is away from this game has lost their place, and comes back at the foot."""
        if player in self.joining or (player in self.staying and not is_away):
            raise Refusal(tr("You are already at this table."))
        if len(set(self.staying) - {player}) >= MOST:
            raise Refusal(tr("This table is full: a chouette is for {most} at most.", most=MOST))
        if player in self.order and not is_away:
            return replace(self, leaving=self.leaving - {player})
        leaving = self.leaving | {player} if is_away else self.leaving
        return replace(self, joining=(*self.joining, player), leaving=leaving)

    def left(self, player: int) -> Evening:
        if player not in self.staying:
            raise Refusal(tr("You are not at this table, or have already asked to leave."))
        if player in self.joining:
            return replace(self, joining=tuple(each for each in self.joining if each != player))
        return replace(self, leaving=self.leaving | {player})

    def settled(self) -> Evening:
        """With the comings and goings done, as they are at once between games."""
        return Evening(self.staying)

    def after(self, game: Chouette) -> Evening:
        """Only the original captain's cube decides who goes to the foot."""
        away = {self.order[place] for place in game.away}
        order, win = list(self.order), game.cube(1).win
        if win:
            order.append(order.pop(1 if win.winner == BOX else 0))
        return Evening(tuple(order), self.joining, self.leaving | away).settled()
