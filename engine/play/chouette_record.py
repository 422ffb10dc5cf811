"""A chouette's game as games for two, one for each cube, which replays and reviews can read."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from engine.play.actions import ABSENT, Action, Kind
from engine.play.chouette import BOX, TEAM, Chouette, bits_of, places_of
from engine.play.game import Ending, Phase
from engine.play.record import Moment, Record, record_of
from engine.play.rules import Rules

_SAID = (Kind.RESIGN, Kind.ACCEPT, Kind.REFUSE, Kind.CONCEDE, Kind.TIMEOUT, Kind.ABANDON)
_ON_A_CUBE = (Kind.ROLL, Kind.DOUBLE, Kind.TAKE, Kind.DROP)


@dataclass(frozen=True, slots=True, kw_only=True)
class ChouetteRecord(Record):
    """Its `games` are those of the cube that lasted longest. Its moments are everyone's.

    A move comes once, and a choice about the cube once for each cube, in the game for two that the
    cube makes. A ROLL is a hold. The box's `value` names the cube, and a member's is ABSENT for a
    choice that was copied while they were away.
    """

    players: int
    everyones: tuple[Moment, ...]

    @property
    def actors(self) -> int:
        return self.players

    def placed_moments(self, number: int) -> Iterator[tuple[int, Moment]]:
        return enumerate(self.everyones)


def is_copied(action: Action) -> bool:
    """Of a ChouetteRecord's. Such a choice is nobody's."""
    return bool(action.who) and action.kind in _ON_A_CUBE and action.value == ABSENT


def member_of(action: Action) -> int | None:
    """Whose cube a ChouetteRecord's move or choice is about. None for any other action."""
    if action.who == BOX and action.kind in (Kind.MOVE, *_ON_A_CUBE):
        return min(places_of(action.value))
    return action.who or None


def chouette_record(
    rules: Rules, players: int, names: tuple[str, str], log: list[Action]
) -> ChouetteRecord:
    games = record_of(rules, names, log_of_cube(rules, players, log, None)).games
    states, found = states_of(rules, players, log), list[Moment]()
    for before, action, after in zip(states, log, states[1:], strict=False):
        found += _own(before, before.in_full(action))
        if (before.offering or action.kind is Kind.MOVE) and not (after.offering or after.outcome):
            found += _as_offers_close(before, after)
        found += _answers(before, before.in_full(action), after)
    return ChouetteRecord(rules, names, games, players=players, everyones=tuple(found))


def _on_cube(game: Chouette, member: int, action: Action, *, copied: bool = False) -> Moment:
    if action.player == BOX:
        return Moment(1, game.against(member), replace(action, value=bits_of([member]), who=BOX))
    return Moment(1, game.against(member), replace(action, value=ABSENT * copied, who=member))


def _own(before: Chouette, action: Action) -> Iterator[Moment]:
    if action.kind is Kind.MOVE:
        yield _on_cube(before, before.cube_for_moves, action)
    elif action.kind is Kind.DOUBLE:
        for member in [action.who] if action.who else sorted(places_of(action.value)):
            yield _on_cube(before, member, action)
    elif action.kind in _SAID:
        yield Moment(1, before.against(action.who or before.longest_in), action)


def _as_offers_close(before: Chouette, after: Chouette) -> Iterator[Moment]:
    """The holds, Auto-roll's among them, and the doubles that follow the captain's."""
    side, game = after.game.on_roll, replace(after, game=replace(after.game, phase=Phase.ROLL))
    for member in after.with_access(side):
        is_there = side == BOX or member not in after.away or member in before.decided
        if member not in after.offered and is_there:
            yield _on_cube(game, member, Action(side, Kind.ROLL))
        elif member in after.offered and not is_there:
            yield _on_cube(game, member, Action(TEAM, Kind.DOUBLE), copied=True)


def _answers(before: Chouette, action: Action, after: Chouette) -> Iterator[Moment]:
    game = replace(before, game=replace(before.game, phase=Phase.DOUBLED))
    for member in sorted(before.members_in, key=lambda member: member != action.who):
        cube = after.cube(member)
        is_dropped = cube.win and cube.win.ending is Ending.DROPPED
        if is_dropped or cube.value > before.cube(member).value:
            answer = Action(1 - game.game.on_roll, Kind.DROP if is_dropped else Kind.TAKE)
            is_own = (action.who, action.kind) == (member, answer.kind)
            yield _on_cube(game, member, answer, copied=not is_own)


def states_of(rules: Rules, players: int, log: Iterable[Action]) -> list[Chouette]:
    """Before the first action, and after each."""
    states = [Chouette.of(rules, players)]
    for action in log:
        states.append(states[-1].after(action))
    return states


def log_of_cube(rules: Rules, players: int, log: list[Action], member: int | None) -> list[Action]:
    """The log of the game for two that one cube made. By default, the cube that lasted longest."""
    states = states_of(rules, players, log)
    member = member or states[-1].longest_in
    found: list[Action] = []
    for before, action, after in zip(states, log, states[1:], strict=False):
        old, new, on_roll = before.cube(member), after.cube(member), before.game.on_roll
        if action.kind in (Kind.OPEN, Kind.ROLL, Kind.MOVE, Kind.ABANDON):
            found.append(replace(action, who=None))
        if new.value > old.value:
            found += [Action(on_roll, Kind.DOUBLE), Action(1 - on_roll, Kind.TAKE)]
        if not new.win:
            continue
        loser = 1 - new.win.winner
        if new.win.ending is Ending.DROPPED:
            found += [Action(on_roll, Kind.DOUBLE), Action(loser, Kind.DROP)]
        elif new.win.ending is Ending.RESIGNED:
            found.append(Action(loser, Kind.RESIGN, value=new.win.value))
            if new.win.value < before.worst_loss(member, loser):
                found.append(Action(1 - loser, Kind.ACCEPT))
        elif new.win.ending.is_forfeit:
            found.append(Action(loser, Kind.CONCEDE))  # An early timeout would call the game off.
        break
    return found
