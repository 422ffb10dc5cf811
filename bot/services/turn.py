"""A table after an action, and after everything that then happens by itself. No I/O."""

from dataclasses import replace

from bot.store.values import Event, Table
from engine import legal_plays
from engine.actions import ROLLS, Action, Kind
from engine.game import Phase

MAX_NEWS = 40


def next_roll(table: Table, seat: int) -> Action:
    kind = Kind.OPEN if table.match.game.phase is Phase.OPENING else Kind.ROLL
    return Action(seat, kind, table.cup.roll(table.rolls))


def _automatic(table: Table) -> Action | None:
    """The action that needs no decision from anyone, if there is one."""
    match, game = table.match, table.match.game
    if match.outcome or game.offer:
        return None
    if game.phase is Phase.OPENING:
        return next_roll(table, 0)
    if game.phase is Phase.ROLL and not match.has_cube_decision:
        return next_roll(table, game.on_roll)
    if game.dice:
        plays = legal_plays(game.position, game.dice)
        if len(plays) < 2:
            return Action(game.on_roll, Kind.MOVE, steps=plays[0].steps if plays else ())
    return None


def play_on(table: Table, first: Action | None) -> tuple[Table, list[Action]]:
    """Apply an action, or raise its Refusal, and go on until someone has to decide."""
    actions: list[Action] = []
    events: list[Event] = []
    action = first or _automatic(table)
    while action:
        before, after = table.match, table.match.after(action)
        actions.append(action)
        if action.kind is not Kind.ROLL:
            told = replace(action, dice=action.dice or before.game.dice)
            win = after.wins[-1] if len(after.wins) > len(before.wins) else None
            events.append(Event(told, action is not first, win))
        table = replace(table, match=after, rolls=table.rolls + (action.kind in ROLLS))
        action = _automatic(table)
    if events:
        untold = table.news if table.posted.turn < table.turn else ()
        table = replace(table, news=(*untold, *events)[-MAX_NEWS:], turn=table.turn + 1)
    return replace(table, logged=table.logged + len(actions)), actions
