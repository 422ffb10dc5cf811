"""What a display is given of a match: all that one viewer may know, and what they may do."""

from collections.abc import Sequence
from operator import attrgetter
from typing import NamedTuple

from bot.matches.values import PublicMatch, StoredMatch
from engine.board.taps import Draft, draft
from engine.play.actions import Kind
from engine.play.dice import Cup
from engine.play.game import Phase, why_no_beaver

_public_fields = attrgetter(*PublicMatch.__struct_fields__)


class View(PublicMatch, frozen=True, kw_only=True):
    seat: int | None = None
    """The viewer's. None is for anyone, such as a spectator or a whole channel."""
    rolls_for_viewer: bool = False
    """The viewer's own auto-roll."""

    @property
    def waits(self) -> bool:
        """Whether the viewer plays, and it is not for them to act."""
        return self.seat not in (None, self.match.turn)

    @property
    def side(self) -> int:
        """The viewer's own. For a channel, whoever must act or has won, but never the computer."""
        if self.seat is not None or self.terms.level:
            return self.seat or 0
        return (self.match.outcome.winner or 0) if self.match.outcome else self.match.turn

    @property
    def simple(self) -> bool:
        """Whether this is the simple board. The channel's result is for both players."""
        if self.seat is None and self.match.outcome:
            return self.anyone_simple
        return self.preferences[self.side].simple

    @property
    def anyone_simple(self) -> bool:
        return any(look.simple for look in self.preferences)

    @property
    def move(self) -> Draft | None:
        """The move that is being made, with the steps that may come next."""
        game = self.match.game
        if not (self._has_turn and game.dice) or game.offer:
            return None
        return draft(game.position, game.dice, self.taps)

    @property
    def decisions(self) -> tuple[Kind, ...]:
        """What may be done now other than a move. In anyone's view, by the player who must act."""
        match, game = self.match, self.match.game
        if not self._has_turn:
            return ()
        if game.offer:
            return Kind.ACCEPT, Kind.REFUSE
        if game.phase is Phase.DOUBLED:
            return (
                Kind.TAKE,
                Kind.DROP,
                *(() if why_no_beaver(game, match.rules) else [Kind.BEAVER]),
            )
        if game.dice:
            return ()
        return (Kind.ROLL, Kind.DOUBLE) if match.has_cube_decision else (Kind.ROLL,)

    @property
    def _has_turn(self) -> bool:
        return not (self.match.outcome or self.computer_to_act or self.waits)


class FinalView(View, frozen=True, kw_only=True):
    """Of a match that is over, whose dice anyone may now check."""

    cup: Cup

    def __post_init__(self) -> None:
        if not self.match.outcome:
            raise ValueError("The dice of a match in play are secret")


def view_of(stored: StoredMatch, seat: int | None = None) -> View:
    if stored.match.outcome:
        return FinalView(*_public_fields(stored), seat=seat, cup=stored.cup)
    own = seat is not None and stored.auto_roll[seat]
    return View(*_public_fields(stored), seat=seat, rolls_for_viewer=own)


class Views(NamedTuple):
    """One state of a match, for a display that has several viewers."""

    anyone: View
    by_seat: tuple[View, View]

    def of(self, user_id: int) -> View:
        seat = self.anyone.seat_of(user_id)
        return self.anyone if seat is None else self.by_seat[seat]


def views_of(stored: StoredMatch) -> Views:
    return Views(view_of(stored), (view_of(stored, 0), view_of(stored, 1)))


def news_overlap(told: Sequence[object], news: Sequence[object]) -> int:
    """How much of the start of `news` is the end of `told`."""
    return next((n for n in range(len(told), 0, -1) if told[-n:] == news[:n]), 0)
