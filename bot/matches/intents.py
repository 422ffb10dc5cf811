"""What someone can ask of a match. Each says when it is stale, and what it makes of the match."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from itertools import pairwise

from bot.matches import timing
from bot.matches.play_on import Played, next_roll, play_on
from bot.matches.values import StoredMatch
from engine import Step
from engine.board.position import Dice
from engine.board.taps import draft
from engine.language import tr
from engine.play.actions import ABSENT, Action, Kind
from engine.play.clock import Lateness
from engine.play.game import Phase, expect
from engine.refusals import Refusal
from engine.text.typed import parse_after


class Intent(ABC):
    def is_stale(self, stored: StoredMatch, seen: int) -> bool:
        """Whether the revision that the actor saw no longer holds."""
        return seen < stored.log_revision

    @abstractmethod
    def apply(self, stored: StoredMatch, seat: int, at: float) -> Played:
        """No I/O. Raises a Refusal."""


def dice_to_play(stored: StoredMatch, seat: int) -> Dice:
    game = stored.match.game
    expect(game, seat, Phase.MOVE)
    assert game.dice is not None
    return game.dice


@dataclass(frozen=True)
class Act(Intent):
    """Any one action. A roll gets its dice here."""

    kind: Kind
    value: int = 0
    steps: tuple[Step, ...] = ()

    def apply(self, stored: StoredMatch, seat: int, at: float) -> Played:
        if self.kind is Kind.ROLL:
            return play_on(stored, next_roll(stored, seat))
        if self.kind in (Kind.RESIGN, Kind.CONCEDE) and stored.match.can_call_off:
            return play_on(stored, Action(seat, Kind.CALL_OFF))
        return play_on(stored, Action(seat, self.kind, steps=self.steps, value=self.value))


@dataclass(frozen=True)
class TypedMove(Intent):
    """The whole play, or what is left of it after the taps so far."""

    text: str

    def apply(self, stored: StoredMatch, seat: int, at: float) -> Played:
        play = parse_after(
            stored.taps, self.text, stored.match.game.position, dice_to_play(stored, seat)
        )
        return play_on(stored, Action(seat, Kind.MOVE, steps=play.steps))


@dataclass(frozen=True)
class Tap(Intent):
    """It counts whenever it is a legal next step, even before the last tap has been drawn."""

    points: tuple[int, ...]
    """Where one checker starts, and where each of its dice takes it."""

    def apply(self, stored: StoredMatch, seat: int, at: float) -> Played:
        position, dice, taps = stored.match.game.position, dice_to_play(stored, seat), stored.taps
        for start, end in pairwise(self.points):
            # An earlier tap may have hit the blot that this one's button expected.
            hits = position.hits and position.moved(*taps).opposing(end) == 1
            taps = (*taps, Step(start, end, hits))
        move = draft(position, dice, taps)
        if stored.taps and not draft(position, dice, stored.taps).choices:
            return Played(stored)  # That step had already been filled in, as forced.
        if move.choices or stored.preferences[seat].confirm:
            undo_to = (*stored.undo_to, len(stored.taps)) if stored.taps else (0,)
            return Played(stored._replace(taps=taps, undo_to=undo_to))
        return play_on(stored, Action(seat, Kind.MOVE, steps=move.steps))


@dataclass(frozen=True)
class ChooseDie(Intent):
    """Which die the simple board offers first."""

    smaller_first: bool

    def apply(self, stored: StoredMatch, seat: int, at: float) -> Played:
        dice_to_play(stored, seat)
        return Played(stored._replace(smaller_first=self.smaller_first))


class Undo(Intent):
    def apply(self, stored: StoredMatch, seat: int, at: float) -> Played:
        dice_to_play(stored, seat)
        if not stored.taps:
            raise Refusal(tr("There is no tap left to undo."))
        *earlier, steps = stored.undo_to
        return Played(stored._replace(taps=stored.taps[:steps], undo_to=tuple(earlier)))


class Confirm(Intent):
    def is_stale(self, stored: StoredMatch, seen: int) -> bool:
        return seen < stored.move_revision

    def apply(self, stored: StoredMatch, seat: int, at: float) -> Played:
        move = draft(stored.match.game.position, dice_to_play(stored, seat), stored.taps)
        if move.choices:
            raise Refusal(tr("You still have a die to play."))
        return play_on(stored, Action(seat, Kind.MOVE, steps=move.steps))


@dataclass(frozen=True)
class SwitchAutoBearOff(Intent):
    """For the rest of this game. With the settings that its button saw, two presses act as one."""

    seen_on: tuple[bool, bool]

    def apply(self, stored: StoredMatch, seat: int, at: float) -> Played:
        if stored.match.game.position.has_contact:
            raise Refusal(
                tr("Automatic bearing off is for when no checker can be hit or blocked any more.")
            )
        on, (first, second) = not self.seen_on[seat], stored.auto_race
        return play_on(stored._replace(auto_race=(first, on) if seat else (on, second)), None)


@dataclass(frozen=True)
class SwitchAutoRoll(Intent):
    on: bool

    def switched(self, stored: StoredMatch, seat: int) -> StoredMatch:
        first, second = stored.auto_roll
        return stored._replace(auto_roll=(first, self.on) if seat else (self.on, second))

    def apply(self, stored: StoredMatch, seat: int, at: float) -> Played:
        stored = self.switched(stored, seat)
        return AutoRoll().apply(stored, seat, at) if seat == stored.match.turn else Played(stored)


class AutoRoll(Intent):
    """Made only once the board is up, so that the opponent sees just what a press of Roll shows."""

    @staticmethod
    def is_due(stored: StoredMatch) -> bool:
        game = stored.match.game
        waits = game.phase is Phase.ROLL and not game.offer and not stored.match.outcome
        return waits and stored.auto_roll[game.on_roll] and not stored.cup.unposted_seal

    def apply(self, stored: StoredMatch, seat: int, at: float) -> Played:
        return play_on(stored, next_roll(stored, seat)) if self.is_due(stored) else Played(stored)


class Pause(Intent):
    def apply(self, stored: StoredMatch, seat: int, at: float) -> Played:
        return Played(timing.ask_to_pause(stored, seat, at))


class Resume(Intent):
    def apply(self, stored: StoredMatch, seat: int, at: float) -> Played:
        return Played(timing.ask_to_resume(stored, seat, at))


@dataclass(frozen=True)
class Claim(Intent):
    opponent_left: bool

    def apply(self, stored: StoredMatch, seat: int, at: float) -> Played:
        if self.opponent_left:
            return play_on(stored, Action(1 - seat, Kind.TIMEOUT, value=ABSENT))
        if stored.match.turn == seat:
            raise Refusal(tr("It is your own turn, so there is nothing to claim."))
        if stored.clock.stage is not Lateness.OVERDUE:
            if not stored.clock_runs:
                raise Refusal(tr("No clock is running in this match, so it cannot be claimed."))
            if timing.runs_out_at(stored) + timing.LATE_BY > at:
                raise Refusal(tr("Your opponent still has time. The board says when it runs out."))
        return play_on(stored, Action(1 - seat, Kind.TIMEOUT))


@dataclass(frozen=True)
class Leave(Intent):
    """With no result, from a match between servers whose board the opponent cannot be sent."""

    out_of_reach: bool

    def apply(self, stored: StoredMatch, seat: int, at: float) -> Played:
        if not self.out_of_reach or stored.match.turn == seat or stored.clock_runs:
            raise Refusal(tr("Your opponent is back, so the match goes on."))
        return play_on(stored, Action(seat, Kind.ABANDON))


@dataclass(frozen=True)
class WalkOut(Intent):
    """Leaving concedes a match. Before both have moved it is a no-show, which is unrated."""

    seat: int

    def apply(self, stored: StoredMatch, seat: int, at: float) -> Played:
        if stored.match.under_way:
            return play_on(stored, Action(self.seat, Kind.CONCEDE))
        return play_on(stored, Action(self.seat, Kind.TIMEOUT, value=ABSENT))


@dataclass(frozen=True)
class Ruling(Intent):
    winner: int

    def apply(self, stored: StoredMatch, seat: int, at: float) -> Played:
        return play_on(stored, Action(self.winner, Kind.RULING))
