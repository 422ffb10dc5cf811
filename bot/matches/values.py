"""Challenges and matches as the bot knows them."""

import math
from dataclasses import dataclass, field, replace
from enum import IntEnum
from typing import NamedTuple, Self

from msgspec import Struct, structs

from bot.core import places
from bot.core.outbox import Pings
from bot.core.person import Person
from bot.members.values import Player, Preferences, Vacation
from engine import Step
from engine.play import chouette, doubles
from engine.play.actions import Action
from engine.play.chouette import Chouette
from engine.play.clock import TURN_TIME, Clock
from engine.play.dice import Cup
from engine.play.game import Win
from engine.play.match import Match
from engine.play.terms import Terms
from engine.variants import STANDARD

CHALLENGE_TIMER = "challenge"
MATCH_TIMER = "match"
"""For a match whose reminder, deadline or abandonment is due."""

COMPUTER_ID = 0
"""The user id of the computer, which in practice is always player 1."""
TEAM_NAME_PART = 14


@dataclass(frozen=True, slots=True)
class Challenge:
    id: int
    guild_id: int
    channel_id: int
    message_id: int | None
    challenger: Player
    opponent_id: int | None
    """None when anyone may accept."""
    terms: Terms
    secret: bytes = field(repr=False)
    expires_at: float
    thread: bool | None = None
    """Whether the match gets a thread. None leaves that to the server."""
    here_until: float = 0
    """Until then its challenger counts as being at their screen."""
    asked_by: int | None = None
    """While its challenger is asked whether they are there, the challenge of whoever wants them."""
    fallback: Terms | None = None
    """Other terms that its challenger will play, for someone whom `terms` do not suit."""

    @property
    def waits_live(self) -> bool:
        return self.opponent_id is None and self.terms.pace.is_live


class How(IntEnum):
    CHOSEN = 0
    FORCED = 1
    RACING = 2
    """Played by automatic bearing off."""
    AT_RANDOM = 3
    """By the computer, whose best would have been advice on a match between people."""


class LastPosition(NamedTuple):
    """How a game stood at its end, for a match that has gone on to the next."""

    game: int
    """From 1."""
    position_id: str
    on_roll: int
    cube_owner: int | None


class Event(NamedTuple):
    """An action worth telling. A move carries the dice it was played with."""

    action: Action
    how: How = How.CHOSEN
    win: Win | None = None
    last: LastPosition | None = None
    game: str = STANDARD
    """The name of the game in which it happened: a tavli match may have gone on to another."""
    pins: tuple[int, ...] = ()
    """The mover's points on which a move has newly pinned a checker."""
    scored: tuple[tuple[int, int], ...] = ()
    """In a chouette that goes on, each member whom this has put out, and their points."""
    captain: int | None = None
    """The member whom it has made captain."""


class Participant(NamedTuple):
    player: Player
    preferences: Preferences

    @property
    def user_id(self) -> int:
        """0 for the computer, and for someone who has deleted their data."""
        return self.player.user_id or 0


class Wishes(Struct, frozen=True, omit_defaults=True):
    """What one of a team wants, which the team has yet to do."""

    taps: tuple[Step, ...] = ()
    undo_to: tuple[int, ...] = ()
    smaller_first: bool = False
    suggestion: Action | None = None
    conceding: bool = False
    auto_race: bool = False
    auto_roll: bool = False


class PublicMatch(Struct, frozen=True):
    """All of a match that is no secret: its players, its state and its clock."""

    id: int
    guild_id: int
    players: tuple[Player, Player]
    """By side. With `participants`, it and `preferences` are made by `with_sides`."""
    terms: Terms
    match: Match
    started_at: float
    updated_at: float
    news: tuple[Event, ...] = ()
    """What happened between the last board and this one."""
    revision: int = 0
    """Rises with every change that calls for a new picture. A button carries the one it saw."""
    log_revision: int = 0
    """The revision at which the log last grew. A decision made on an earlier one is stale."""
    move_revision: int = 0
    """The revision at which the log or the half-made move last changed."""
    news_count: int = 0
    """Rises whenever there is news, which calls for a new message."""
    news_told: int = -1
    """The last `news_count` that the players were shown. Until then news piles up."""
    logged: int = 0
    rolls: int = 0
    taps: tuple[Step, ...] = ()
    """The half-made move."""
    undo_to: tuple[int, ...] = ()
    """How many steps came before each tap, as one may take two dice. Unused with no `taps`."""
    smaller_first: bool = False
    """The simple board offers the smaller die, for this move."""
    auto_race: tuple[bool, bool] = (False, False)
    first_match: tuple[bool, bool] = (False, False)
    voided: bool = False
    clock: Clock = Clock()
    preferences: tuple[Preferences, Preferences] = (Preferences(), Preferences())
    vacations: tuple[Vacation, Vacation] = (Vacation(), Vacation())
    participants: tuple[Participant, ...] = ()
    """By place, in a chouette or in doubles. In a match for two, a place is a seat."""
    gone: frozenset[int] = frozenset()
    """In doubles, the places of those who have left."""

    def _replace(self, **changes: object) -> Self:
        """As a NamedTuple's. A turn makes many copies, which a dataclass this wide does slowly."""
        return structs.replace(self, **changes)

    @property
    def away(self) -> float:
        """All the vacation of the player who must act. It does not stop a live clock."""
        return self.vacations[self.match.turn].total if self.terms.pace in TURN_TIME else 0

    @property
    def deadline(self) -> float:
        """In play time. Infinite while no clock runs, as none does for the computer."""
        return math.inf if self.computer_to_act else self.clock.deadline(self.away)

    @property
    def clock_runs(self) -> bool:
        return self.deadline < math.inf

    @property
    def is_unseen(self) -> bool:
        """Whether the player who must act has yet to be shown it."""
        return self.clock.stopped_at is not None or self.news_told < self.news_count

    @property
    def computer_to_act(self) -> bool:
        return self.waits_on(COMPUTER_ID)

    @property
    def by_replies(self) -> bool:
        return places.by_replies(self.guild_id)

    @property
    def between_servers(self) -> bool:
        """It has no channel, and each player has a board of their own."""
        return self.guild_id == places.BETWEEN_SERVERS

    def to_be_told(self, seat: int, how: Pings) -> list[int]:
        """The users who act for a side, and have asked to be told in this way."""
        if not self.is_doubles:
            user_id = self.players[seat].user_id
            return [user_id] if user_id and self.pings_for(seat) is how else []
        acting = self.acting_for(seat)
        return [each.user_id for each in acting if each.user_id and each.preferences.pings is how]

    def pings_for(self, seat: int) -> Pings:
        """Where there are only replies, a mention stands in for a DM."""
        pings = self.preferences[seat].pings
        return Pings.CHANNEL if pings is Pings.DM and self.by_replies else pings

    def visible_to(self, person: Person) -> bool:
        """DMs with the bot all count as server 0, where a match is its player's alone."""
        if not places.is_visible(self.guild_id, person.guild_id):
            return False
        is_open = bool(self.guild_id) and not self.between_servers
        return is_open or self.seat_of(person.user_id) is not None

    def place_of(self, user_id: int) -> int | None:
        players = [each.player for each in self.participants] or self.players
        return next((n for n, player in enumerate(players) if player.user_id == user_id), None)

    def seat_of(self, user_id: int) -> int | None:
        """The side that the person plays for."""
        return None if (place := self.place_of(user_id)) is None else self.side_of(place)

    def side_of(self, place: int) -> int:
        return chouette.side_of(place) if self.chouette else doubles.side_of(place)

    @property
    def chouette(self) -> Chouette | None:
        return self.match if isinstance(self.match, Chouette) else None

    @property
    def is_doubles(self) -> bool:
        return bool(self.participants) and not self.chouette

    @property
    def everyone(self) -> tuple[Participant, ...]:
        """By place."""
        return self.participants or tuple(map(Participant, self.players, self.preferences))

    @property
    def actors(self) -> tuple[Player, ...]:
        """Those whom actions name: the sides, or everyone in a chouette."""
        return tuple(each.player for each in self.participants) if self.chouette else self.players

    @property
    def absent(self) -> frozenset[int]:
        """The places of those who are asked nothing more."""
        return self.chouette.away if self.chouette else self.gone

    @property
    def present(self) -> dict[int, Participant]:
        """Everyone else, by place."""
        return {n: each for n, each in enumerate(self.everyone) if n not in self.absent}

    def takes_part(self, user_id: int) -> bool:
        return self.place_of(user_id) not in (None, *self.absent)

    def acting_for(self, seat: int) -> list[Participant]:
        """Whoever may act for a side now: more than one only in doubles."""
        if self.is_doubles:
            return [self.participants[place] for place in doubles.team(seat, self.gone)]
        return [Participant(self.players[seat], self.preferences[seat])]

    def advises(self, place: int) -> bool:
        """Whether this member of a chouette may suggest plays. The computer would heed none."""
        if not ((game := self.chouette) and game.advises(place) and game.captain):
            return False
        return bool(self.participants[game.captain].user_id)

    def builds_apart(self, place: int | None) -> bool:
        """Whether this player's half-made move is their own, and not the match's."""
        return place is not None and (self.is_doubles or self.advises(place))

    def with_sides(self) -> Self:
        """With `players` and `preferences` as they follow from the participants and the state.

        A chouette's team is the member who is asked, or else its captain.
        """
        if not self.participants:
            return self
        if game := self.chouette:
            member = 1 if game.outcome else game.asked or game.captain or 1
            sides = [self.participants[place] for place in (0, member)]
            # The cube has a step of its own, after which a roll is no decision.
            sides = [Participant(who, replace(own, auto_roll=True)) for who, own in sides]
        else:
            sides = [self._team(side) for side in (0, 1)]
        players, preferences = zip(*sides, strict=True)
        return self._replace(players=players, preferences=preferences)

    def _team(self, side: int) -> Participant:
        both = [self.participants[place] for place in doubles.team(side)]
        (player, look), *_ = present = self.acting_for(side) or both
        name = " + ".join(each.player.name[:TEAM_NAME_PART] for each in both)
        username = " + ".join(each.player.username[:TEAM_NAME_PART] for each in both)
        look = replace(
            look,
            auto_roll=all(each.preferences.auto_roll for each in present),
            auto_forced=all(each.preferences.auto_forced for each in present),
        )
        return Participant(player._replace(name=name, username=username), look)

    def is_rematch_of(self, finished: "PublicMatch") -> bool:
        """Whether the same two players have begun it, of the same variant, since that one ended."""
        same = {each.id for each in self.players} == {each.id for each in finished.players}
        since = self.id > finished.id and self.started_at >= finished.updated_at
        rules = self.terms.rules
        alike = rules.variant == finished.terms.rules.variant and not rules.binding
        return same and since and alike and not (self.participants or finished.participants)

    def waits_on(self, user_id: int) -> bool:
        if self.match.outcome:
            return False
        if self.is_doubles:
            return any(each.player.user_id == user_id for each in self.acting_for(self.match.turn))
        return self.players[self.match.turn].user_id == user_id


class StoredMatch(PublicMatch, frozen=True, kw_only=True):
    """A match with its secrets. No display is given one."""

    cup: Cup
    auto_roll: tuple[bool, bool] = (False, False)
    """Each player's own: it changes no board and no revision."""
    wishes: tuple[Wishes, ...] = ()
    """By place, where there are participants."""
    saves: int = 0
