"""A tournament as the bot knows it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from bot.competitions.values import Competition, Stage
from bot.core.outbox import Facts
from bot.members.values import Player
from engine.club.tournament import SYSTEMS, Draw, Format, Pairing, PairingResult, Part, Slot, System
from engine.club.tournament.swiss import Swiss
from engine.language import translatable
from engine.play.terms import Terms, with_changes
from engine.variants import TAVLI, TAVLI_LENGTHS

TOURNAMENT_TIMER = "tournament"
"""For a tournament that has changed."""


@dataclass(frozen=True, slots=True)
class TournamentPlan:
    """The organiser's choices. It is stored as JSON: add fields, never rename them."""

    starts_at: float | None = None
    """A time of day. With none, the organiser starts it."""
    weekly: bool = False
    weekly_at: float | None = None
    """The start as it was planned, if it has had to move."""
    role_id: int | None = None
    final_length: int | None = None
    grace: int | None = None
    """Minutes in which to press Ready on a live clock. With none, a match opens at once."""
    checking_in: bool = False
    break_until: float = 0
    """In play time."""
    weeks_unplayed: int = 0
    title_void: bool = False
    """A manager has voided the result that won it."""
    ended_at: float | None = None
    """When it last ended, as a time of day."""
    played: bool = False
    """A match was played, even if corrections have replaced every score."""
    plain_swiss: bool = False
    """It was played to its end as a `Swiss` that is `plain`, and its places stand."""
    threads: bool = False
    """Each match has a thread, whatever the server's custom."""
    time_zone: str = ""
    """The clock that a weekly start keeps to, while the server has no zone of its own."""


class SealedPairing(NamedTuple):
    secret: bytes
    match: int | None
    """None until its commitment has been posted and its players are ready."""
    live: bool
    salt: int | None = None
    """Set, with `ready_by`, once it has been announced and waits for its players."""
    ready_by: float | None = None
    ready: int = 0
    """A bit for each of the pairing's players."""


@dataclass(frozen=True)
class Tournament(Competition):
    kind = "tournament"
    not_in_charge = translatable(
        "That is for the tournament's organiser, or a manager of this server."
    )

    message_id: int | None
    format: Format
    created_at: float
    revision: int
    entrants: tuple[Player, ...]
    """In order of joining, and once it has started, of seeding."""
    withdrawn: frozenset[int]
    taken_out: frozenset[int]
    """Those of the withdrawn who did not choose to go."""
    left_as_winners: frozenset[int]
    """Those of the withdrawn who had already won their draw, and so keep what they won."""
    decided: Mapping[int, PairingResult]
    opened: Mapping[int, SealedPairing] = field(repr=False)
    """A match that has lost its place in the draw is kept under the negative of its id."""
    slots: tuple[Slot, ...] = field(repr=False)
    started: bool
    plan: TournamentPlan
    checked_in: frozenset[int]
    """Players' ids."""
    ruled: frozenset[int]
    """The pairings that a ruling decided."""
    overturned: frozenset[int]
    """Those of them whose match had been played."""
    event_id: int | None
    event_for: float | None
    """Discord's scheduled event, and the start time that one was last tried for."""

    @property
    def system(self) -> System:
        return Swiss(plain=True) if self.plan.plain_swiss else SYSTEMS[self.format]

    @cached_property
    def draw(self) -> Draw:
        return Draw(len(self.entrants), self.slots, self.decided, self.withdrawn, self.overturned)

    @property
    def pairings(self) -> list[Pairing]:
        return self.draw.pairings

    @property
    def champion(self) -> Player | None:
        if self.stage is not Stage.FINISHED or not self.was_played or self.plan.title_void:
            return None
        if self.format is Format.CONSOLATION:
            return self.winner_of(Part.MAIN)
        seed = self.system.champion(self.draw)
        return None if seed is None else self.entrants[seed]

    def winner_of(self, part: Part) -> Player | None:
        """Of either of a consolation event's two draws, even while the other goes on."""
        last = self.draw.last_of(part) if self.format is Format.CONSOLATION else None
        seed = self.draw.by_number[last.number].winner if last else None
        if seed is None or seed in self.withdrawn - self.left_as_winners:
            return None
        return None if part is Part.MAIN and self.plan.title_void else self.entrants[seed]

    @property
    def title_source(self) -> str:
        return f"tournament:{self.id}"

    @property
    def was_played(self) -> bool:
        return self.plan.played or any(decision.score for decision in self.decided.values())

    @property
    def asks_for_ready(self) -> bool:
        return self.terms.pace.is_live and self.plan.grace is not None

    def is_final(self, pairing: Pairing) -> bool:
        return self.system.is_final(self.draw, pairing)

    def playable(self, length: int) -> int:
        """A shortened match's length, raised to the least that the variant is played to."""
        return max(length, min(TAVLI_LENGTHS)) if self.terms.rules.variant == TAVLI else length

    def terms_of(self, pairing: Pairing) -> Terms:
        usual = self.terms.rules.length
        length = self.plan.final_length if self.is_final(pairing) else None
        length = length or self.playable(self.system.length(pairing, usual))
        return self.terms if length == usual else with_changes(self.terms, {"length": length})

    def pairing_of(self, user_id: int | None) -> Pairing | None:
        """The one that this person is playing, or has been called to."""
        seed = self.seed_of(user_id or 0)
        current = (p for p in self.pairings if p.number in self.opened and not p.decision)
        return next((pairing for pairing in current if seed in pairing.seeds), None)

    def seed_of(self, user_id: int) -> int | None:
        return next(
            (n for n, player in enumerate(self.entrants) if player.user_id == user_id), None
        )


@dataclass(frozen=True)
class LiveMessage(Facts):
    """The message that is kept current. It is posted if there is none, and otherwise edited."""

    kind = "tournament-message"
    number: int
    channel_id: int


@dataclass(frozen=True)
class CalledPairings(Facts):
    """Pairings whose matches open once their seals have been posted."""

    kind = "tournament-pairings"
    number: int
    channel_id: int
    seals: Mapping[int, str]
    """How each one's seal begins, since a pairing that is drawn again keeps its number."""


@dataclass(frozen=True)
class TournamentEnded(Facts):
    kind = "tournament-ended"
    number: int
    ended_at: float
    """After a correction it ends a second time."""


@dataclass(frozen=True)
class ChannelLost(Facts):
    """For the organiser, when Discord refuses the tournament's messages."""

    kind = "tournament-channel-lost"
    number: int
