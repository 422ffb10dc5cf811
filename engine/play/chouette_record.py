"""A chouette's game as games for two, one for each cube, which replays and reviews can read."""

from collections.abc import Iterable
from dataclasses import replace

from engine.play.actions import Action, Kind
from engine.play.chouette import Chouette
from engine.play.game import Ending
from engine.play.rules import Rules


def states_of(rules: Rules, players: int, log: Iterable[Action]) -> list[Chouette]:
    """Before the first action, and after each."""
    states = [Chouette.of(rules, players)]
    for action in log:
        states.append(states[-1].after(action))
    return states


def log_of_cube(rules: Rules, players: int, log: list[Action], member: int | None) -> list[Action]:
    """The log of the game for two that one cube made. By default, the cube that lasted longest."""
    states = states_of(rules, players, log)
    member = member or next(iter(states[-1].members_in), states[-1].last_scored)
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
