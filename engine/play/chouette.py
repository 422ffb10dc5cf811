"""One game of a chouette: the box against a team, each member of which has their own cube.

Players are named by their place in the order. The box has place 0 and plays side 0.
"""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import NamedTuple

from engine.language import tr
from engine.play.actions import Action, Kind
from engine.play.game import (
    SINGLE,
    Ending,
    Game,
    Offer,
    Phase,
    Win,
    expect,
    forfeit_value,
    loss_now,
    play,
    why_no_double,
    worst_loss,
)
from engine.play.match import Match, Outcome
from engine.play.rules import Rules
from engine.refusals import Refusal

BOX, TEAM = 0, 1
FEWEST, MOST = 3, 6
Places = frozenset[int]


class Cube(NamedTuple):
    value: int = 1
    owner: int | None = None
    """BOX or TEAM, once it has been taken."""
    win: Win | None = None
    """Once it is scored."""
    refused: int = 0
    """Its member's highest resignation refused this turn."""

    @property
    def points(self) -> int:
        """Its member's."""
        if self.win is None:
            return 0
        return self.win.points if self.win.winner == TEAM else -self.win.points


def bits_of(places: Iterable[int]) -> int:
    """The `value` of the box's double or take, which names the cubes."""
    return sum(1 << place for place in places)


def places_of(bits: int) -> Places:
    return frozenset(place for place in range(bits.bit_length()) if bits >> place & 1)


@dataclass(frozen=True, slots=True)
class Chouette(Match):
    """`game` has the checkers and the dice, and the cube of whoever is asked, or the captain's."""

    cubes: tuple[Cube, ...] = ()
    """The members', in order."""
    asked: int = BOX
    away: Places = frozenset()
    holding: Places = frozenset()
    """Those who have Auto-roll on."""
    offering: bool = False
    """The turn is at its first step, in which cubes are doubled or held."""
    decided: Places = frozenset()
    captain_doubled: bool = False
    offered: Places = frozenset()
    """The cubes that a double, or else a resignation, has yet to be answered for."""
    first_answer: bool | None = None
    interrupted: int | None = None
    """Who was being asked when the last resignation was offered."""
    last_scored: int = 1

    @classmethod
    def of(cls, rules: Rules, players: int) -> Chouette:
        members = frozenset(range(2, players))
        return cls(rules, cubes=(Cube(),) * (players - 1), holding=members)

    @property
    def actor(self) -> int:
        return self.asked

    @property
    def under_way(self) -> bool:
        return True

    @property
    def has_cube_decision(self) -> bool:
        return self.offering

    @property
    def shown_score(self) -> tuple[int, int]:
        """No two figures can stand for its `points`."""
        return 0, 0

    def resumes(self, before: Match) -> bool:
        answered = bool(before.game.offer) and not self.game.offer
        return answered and self.game.moves == before.game.moves and self.asked == self.interrupted

    def cube(self, member: int) -> Cube:
        return self.cubes[member - 1]

    @property
    def members_in(self) -> list[int]:
        return [place for place, cube in enumerate(self.cubes, 1) if not cube.win]

    @property
    def captain(self) -> int | None:
        return next((place for place in self.members_in if place not in self.away), None)

    @property
    def longest_in(self) -> int:
        """A member whose cube has been through every move."""
        return next(iter(self.members_in), self.last_scored)

    @property
    def points(self) -> tuple[int, ...]:
        """By place, from the cubes that are scored."""
        members = [cube.points for cube in self.cubes]
        return -sum(members), *members

    def with_access(self, side: int) -> list[int]:
        return [
            place
            for place in self.members_in
            if self.cube(place).owner in (None, side)
            and self.cube(place).value < self.rules.cube_limit
        ]

    def advises(self, place: int) -> bool:
        """Whether this player may suggest checker plays to the captain."""
        is_member = place in self.members_in and place not in self.away and place != self.captain
        return is_member and self.cube(place).owner is not None and not self.outcome

    def against(self, member: int) -> Match:
        """The game for two that one cube makes."""
        return Match(self.rules, self._game_of(member))

    @property
    def cube_for_moves(self) -> int:
        """The member by whose cube a play is judged, since its owner and Jacoby bear on it.

        The captain plays for their own, and the box for the cubes that have most at stake.
        """
        if self.game.on_roll == TEAM and self.captain:
            return self.captain

        def at_stake(member: int) -> int:
            cubes = map(self.cube, self.members_in)
            return sum(cube.value for cube in cubes if cube.owner == self.cube(member).owner)

        return max(self.members_in, key=at_stake)

    def _game_of(self, member: int) -> Game:
        cube = self.cube(member)
        return replace(self.game, cube=cube.value, cube_owner=cube.owner)

    def cubes_of(self, place: int) -> list[int]:
        """Those still in that this player stands to lose."""
        return [member for member in self.members_in if place in (BOX, member)]

    def resignations(self, place: int) -> range:
        """The values that this player may offer now."""
        if self.offered or place in self.away or not self.cubes_of(place):
            return range(0)
        refused = self.cube(place).refused if place else self.game.refused[BOX]
        worst = max(self.worst_loss(member, side_of(place)) for member in self.cubes_of(place))
        return range(refused + 1, worst + 1)

    def worst_loss(self, member: int, loser: int) -> int:
        return worst_loss(self._game_of(member), self.rules, loser)

    def in_full(self, action: Action) -> Action:
        """With no `who` it is by whoever is asked, and the box means every cube unless it says."""
        who = self.asked if action.who is None else action.who
        value = action.value
        if who == BOX and action.kind in (Kind.DOUBLE, Kind.TAKE, Kind.DROP) and not value:
            value = bits_of(self.with_access(BOX) if action.kind is Kind.DOUBLE else self.offered)
        return replace(action, player=side_of(who), value=value, who=who)

    def after(self, action: Action) -> Chouette:
        if self.outcome:
            raise Refusal(tr("That game is over."))
        if action.kind is Kind.ABANDON:
            return replace(self, outcome=Outcome(None, Ending.ABANDONED, played=False))
        action = self.in_full(action)
        assert action.who is not None
        if action.who in self.away:
            raise Refusal(tr("You are away for the rest of this game."))
        if action.kind is Kind.AUTO_ROLL:
            return self._switched(action.who, on=bool(action.value))
        state = self._acted(action, action.who)
        if state.captain not in (self.captain, None):
            state = replace(state, holding=state.holding - {state.captain})
        return state._settled(Ending.CONCEDED if action.kind is Kind.CONCEDE else Ending.TIMED_OUT)

    def _acted(self, action: Action, who: int) -> Chouette:
        if action.kind in (Kind.CONCEDE, Kind.TIMEOUT):
            return replace(self, away=self.away | {who})
        if action.kind is Kind.RESIGN:
            return self._resigned(who, action.value)
        if who != self.asked:
            raise Refusal(tr("It is not your turn."))
        match action.kind:
            case Kind.DOUBLE | Kind.HOLD:
                return self._chosen(action, who)
            case Kind.TAKE | Kind.DROP:
                expect(self.game, action.player, Phase.DOUBLED)
                named = frozenset([who]) if who else places_of(action.value)
                if not named <= self.offered:
                    raise Refusal(tr("There is no double to answer."))
                taken = named if action.kind is Kind.TAKE else self.offered - named
                return self._answered(who, taken)
            case Kind.ACCEPT | Kind.REFUSE:
                if not self.game.offer:
                    raise Refusal(tr("There is no resignation for you to answer."))
                return self._answered(who, self.offered if action.kind is Kind.ACCEPT else ())
            case Kind.OPEN | Kind.ROLL | Kind.MOVE:
                return self._played(action)
        raise Refusal(tr("A chouette has no beavers, and cannot be called off."))

    def _switched(self, who: int, *, on: bool) -> Chouette:
        state = replace(self, holding=self.holding | {who} if on else self.holding - {who})
        if on and who == self.asked and self.offering and not self.offered:
            # A hold is final, or two teammates could pass the question to and fro for ever.
            return replace(state, decided=self.decided | {who})._settled(Ending.TIMED_OUT)
        return state

    def _played(self, action: Action) -> Chouette:
        if action.kind is Kind.ROLL and self.offering and not self.game.offer:
            raise Refusal(tr("Double or hold first."))
        state = replace(self, game=play(self.game, self.rules, action))
        if win := state.game.win:
            for member in reversed(state.members_in):
                value = loss_now(state._game_of(member), self.rules, 1 - win.winner)
                state = state._scored(member, win.winner, value, win.ending)
        elif action.kind is Kind.MOVE:
            cubes = tuple(cube._replace(refused=0) for cube in state.cubes)
            state = replace(state, cubes=cubes, offering=True)
        return state

    def _chosen(self, action: Action, who: int) -> Chouette:
        """In the first step."""
        if action.kind is Kind.DOUBLE and not self.offering:
            reason = why_no_double(self.game, self.rules) if self.game.phase is Phase.MOVE else None
            raise Refusal(reason or tr("You cannot double now."))
        expect(self.game, action.player, Phase.ROLL)
        state = replace(self, decided=self.decided | {who})
        if action.kind is Kind.HOLD:
            return state
        doubled = frozenset([who]) if who else places_of(action.value)
        if not doubled <= set(self.with_access(action.player)):
            raise Refusal(tr("You can double only a cube that is in the centre or your own."))
        led = self.captain_doubled or who == self.captain
        return replace(state, offered=self.offered | doubled, captain_doubled=led)

    def _resigned(self, who: int, value: int) -> Chouette:
        if self.offered:
            raise Refusal(tr("An offer is waiting for its answer. Resign the game after that."))
        if not (values := self.resignations(who)) and not self.cubes_of(who):
            raise Refusal(tr("Your cube has been scored, so you are out of this game."))
        if value not in values:
            raise Refusal(tr("You cannot offer that now. **Resign** lists what you can."))
        state, loser, waiting = self, side_of(who), []
        for member in reversed(self.cubes_of(who)):
            if value >= (worst := self.worst_loss(member, loser)):
                state = state._scored(member, 1 - loser, worst, Ending.RESIGNED)
            else:
                waiting.append(member)
        if not waiting:
            return state
        game = replace(self.game, offer=Offer(loser, value))
        return replace(state, game=game, offered=frozenset(waiting), interrupted=self.asked)

    def _answered(self, who: int, agreed: Iterable[int]) -> Chouette:
        """A member answers for their own cube, and the box for all that were offered."""
        agreed, state = frozenset(agreed), self
        if who and self.first_answer is None:
            state = replace(state, first_answer=who in agreed)
        for member in [who] if who else sorted(self.offered, reverse=True):
            state = state._resolved(member, agreed=member in agreed)
        return state

    def _resolved(self, member: int, *, agreed: bool) -> Chouette:
        game, cube, offer = self.game, self.cube(member), self.game.offer
        state = replace(self, offered=self.offered - {member})
        if offer and agreed:
            state = state._scored(member, 1 - offer.player, offer.value, Ending.RESIGNED)
        elif offer and offer.player == TEAM:
            state = state._with(member, cube._replace(refused=offer.value))
        elif offer:
            game = replace(game, refused=(offer.value, 0))
        elif agreed:
            state = state._with(member, cube._replace(value=cube.value * 2, owner=game.turn))
        else:
            state = state._scored(member, game.on_roll, SINGLE, Ending.DROPPED)
        if state.offered:
            return replace(state, game=game)
        game = replace(game, offer=None) if offer else replace(game, phase=Phase.ROLL)
        return replace(state, game=game, first_answer=None)

    def _with(self, member: int, cube: Cube) -> Chouette:
        return replace(self, cubes=(*self.cubes[: member - 1], cube, *self.cubes[member:]))

    def _scored(self, member: int, winner: int, value: int, ending: Ending) -> Chouette:
        cube = self.cube(member)
        scored = cube._replace(win=Win(winner, value, cube.value, ending))
        return replace(self._with(member, scored), last_scored=member)

    def _settled(self, forfeit: Ending) -> Chouette:
        """With all done that needs no decision, and `asked` set to whoever must make the next."""
        game = self.game
        answering = bool(game.offer) or game.phase is Phase.DOUBLED
        if BOX in self.away:
            return self._forfeited(BOX, forfeit)
        if answering and game.turn == TEAM:
            if present := self.offered - self.away:
                return self._asking(min(present))
            if self.first_answer is not None or self.captain:
                agreed = not game.offer if self.first_answer is None else self.first_answer
                return self._resolved(max(self.offered), agreed=agreed)._settled(forfeit)
        if self.captain is None:
            return self._forfeited(TEAM, forfeit)
        if answering:
            return self._asking(BOX)
        if not self.offering:
            return self._asking(self.captain if game.on_roll else BOX)
        if (chooser := self._next_to_choose()) is not None:
            return self._asking(chooser)
        followers = (self.away - self.decided) & set(self.with_access(TEAM))
        offered = self.offered | followers if self.captain_doubled else self.offered
        return replace(
            self,
            game=replace(game, phase=Phase.DOUBLED) if offered else game,
            offered=offered,
            offering=False,
            decided=frozenset(),
            captain_doubled=False,
        )._settled(forfeit)

    def _next_to_choose(self) -> int | None:
        access = self.with_access(self.game.on_roll)
        choosers = access if self.game.on_roll == TEAM or not access else [BOX]
        left = [place for place in choosers if place not in self.decided | self.away]
        unasked = [place for place in left if place not in self.holding]
        return next(iter(unasked or (left if self.offered else ())), None)

    def _asking(self, place: int) -> Chouette:
        member = place or min(self.offered, default=self.captain or self.last_scored)
        return replace(self, asked=place, game=self._game_of(member))

    def _forfeited(self, loser: int, ending: Ending) -> Chouette:
        """Over, with every cube that is still in lost by that side. A double lapses."""
        state = self
        for member in reversed(self.members_in):
            value = forfeit_value(self._game_of(member), self.rules, loser)
            state = state._scored(member, 1 - loser, value, ending)
        win = state.cube(state.last_scored).win
        assert win is not None
        game = state._game_of(state.last_scored)
        return replace(
            state,
            game=replace(game, phase=Phase.OVER, dice=None, offer=None, win=win),
            score=(0, win.points) if win.winner else (win.points, 0),
            wins=(win,),
            outcome=Outcome(win.winner, win.ending),
            offering=False,
            offered=frozenset(),
        )


def side_of(place: int) -> int:
    return min(place, TEAM)
