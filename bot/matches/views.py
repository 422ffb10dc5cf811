"""What a display is given of a match: all that one viewer may know, and what they may do."""

from collections.abc import Sequence
from operator import attrgetter
from typing import NamedTuple

from msgspec import structs

from bot.matches.values import Participant, PublicMatch, StoredMatch, Wishes
from engine.board.taps import Draft, draft
from engine.play import doubles
from engine.play.actions import Action, Kind
from engine.play.dice import Cup
from engine.play.game import Phase, why_no_beaver

_public_fields = attrgetter(*PublicMatch.__struct_fields__)


class Suggestion(NamedTuple):
    action: Action
    backers: tuple[int, ...]
    """Their places."""


class View(PublicMatch, frozen=True, kw_only=True):
    seat: int | None = None
    """The viewer's. None is for anyone, such as a spectator or a whole channel."""
    place: int | None = None
    rolls_for_viewer: bool = False
    """The viewer's own auto-roll."""
    suggestions: tuple[Suggestion, ...] = ()
    """The best backed first. A chouette's are for all to see, and in doubles only the team's."""
    team_wishes: tuple[Wishes, Wishes] = (Wishes(), Wishes())
    """In doubles, the viewer's and their partner's, without the half-made moves."""

    @property
    def viewer(self) -> Participant:
        return self.everyone[self.place or 0]

    @property
    def actor(self) -> int:
        """The viewer as the engine knows them: by place in a chouette, and otherwise by seat."""
        return (self.place if self.chouette else self.seat) or 0

    @property
    def unrevised(self) -> tuple[object, ...]:
        """All that the viewer is shown which can change with no new revision, but the clock."""
        own_move = (self.taps, self.smaller_first) if self.builds_apart(self.place) else ()
        return self.rolls_for_viewer, self.suggestions, self.team_wishes, own_move

    @property
    def is_advising(self) -> bool:
        """Whether the viewer may suggest a play of the captain's dice now."""
        game = self.match.game
        to_play = bool(game.dice) and game.turn == self.seat and not game.offer
        return to_play and self.place is not None and self.advises(self.place)

    @property
    def has_auto_roll(self) -> bool:
        """Not once the viewer is away, or their cube in a chouette has been scored."""
        game, place = self.chouette, self.place
        is_out = game is not None and place is not None and not game.cubes_of(place)
        return self.terms.rules.has_cube and not is_out and place not in self.absent

    @property
    def waits(self) -> bool:
        """Whether the viewer plays, and it is not for them to act."""
        if self.participants and self.place is not None:
            asked = (
                self.place == self.match.actor if self.chouette else self.seat == self.match.turn
            )
            return not asked or self.place in self.absent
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
        return any(each.preferences.simple for each in self.everyone)

    @property
    def move(self) -> Draft | None:
        """The move that is being made, with the steps that may come next."""
        game = self.match.game
        if not (game.dice and (self._has_turn or self.is_advising)) or game.offer:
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


def view_of(stored: StoredMatch, place: int | None = None) -> View:
    seat = place if place is None or not stored.participants else stored.side_of(place)
    view: View
    if stored.match.outcome:
        view = FinalView(*_public_fields(stored), seat=seat, place=place, cup=stored.cup)
    else:
        own = seat is not None and stored.auto_roll[seat]
        view = View(*_public_fields(stored), seat=seat, place=place, rolls_for_viewer=own)
    return _in_a_team(view, stored) if stored.participants else view


def _in_a_team(view: View, stored: StoredMatch) -> View:
    game, place, seat = stored.chouette, view.place, view.seat
    heard = range(len(stored.wishes)) if game else () if seat is None else doubles.team(seat)
    view = view._replace(suggestions=_suggestions(stored, heard))
    if place is None or seat is None:
        return view
    own, looks = stored.wishes[place], list(view.preferences)
    looks[seat] = stored.participants[place].preferences
    rolls = place in game.holding if game else own.auto_roll
    view = view._replace(preferences=tuple(looks), rolls_for_viewer=rolls)
    if stored.builds_apart(place):
        view = view._replace(taps=own.taps, undo_to=own.undo_to, smaller_first=own.smaller_first)
    if game:
        return view
    both = own, stored.wishes[doubles.partner_of(place)]
    asked = (structs.replace(each, taps=(), undo_to=(), smaller_first=False) for each in both)
    return view._replace(team_wishes=tuple(asked))


def _suggestions(stored: StoredMatch, places: Sequence[int]) -> tuple[Suggestion, ...]:
    """Two ways to write one play are one suggestion."""
    found: dict[object, Suggestion] = {}
    for place in places:
        if (action := stored.wishes[place].suggestion) and stored.builds_apart(place):
            key = action.kind, stored.match.game.position.moved(*action.steps)
            same = found.get(key, Suggestion(action, ()))
            found[key] = same._replace(backers=(*same.backers, place))
    return tuple(sorted(found.values(), key=lambda each: -len(each.backers)))


class Views(NamedTuple):
    """One state of a match, for a display that has several viewers."""

    anyone: View
    by_place: tuple[View, ...]

    def of(self, user_id: int) -> View:
        place = self.anyone.place_of(user_id)
        return self.anyone if place is None else self.by_place[place]


def views_of(stored: StoredMatch) -> Views:
    places = range(len(stored.participants) or 2)
    return Views(view_of(stored), tuple(view_of(stored, place) for place in places))


def news_overlap(told: Sequence[object], news: Sequence[object]) -> int:
    """How much of the start of `news` is the end of `told`."""
    return next((n for n in range(len(told), 0, -1) if told[-n:] == news[:n]), 0)
