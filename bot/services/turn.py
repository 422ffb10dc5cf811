"""A table after an action, and after everything that then happens by itself. No I/O."""

from dataclasses import replace

from bot.store.values import Event, How, Table
from engine import legal_plays
from engine.actions import ROLLS, Action, Kind
from engine.game import Phase, Win
from engine.race import race_play
from engine.taps import draft

MAX_NEWS = 40
_ASIDES = (Kind.RESIGN, Kind.REFUSE)  # They leave a half-made move as it is.


def next_roll(table: Table, seat: int) -> Action:
    kind = Kind.OPEN if table.match.game.phase is Phase.OPENING else Kind.ROLL
    return Action(seat, kind, table.cup.roll(table.rolls))


def _automatic(table: Table) -> tuple[Action, How] | None:
    """The action that needs no decision from anyone, if there is one."""
    match, game = table.match, table.match.game
    if match.outcome or game.offer:
        return None
    if game.phase is Phase.OPENING:
        return next_roll(table, 0), How.FORCED
    seat = game.on_roll
    wishes, racing = table.preferences[seat], table.auto_race[seat]
    if game.phase is Phase.ROLL and (racing or (wishes.auto_roll and not match.has_cube_decision)):
        return next_roll(table, seat), How.FORCED
    # The board needs this draft anyway, so a roll with a choice is spared listing its plays.
    if not game.dice or (not racing and draft(game.position, game.dice, ()).choices):
        return None
    plays = legal_plays(game.position, game.dice)
    if not plays:
        return Action(seat, Kind.MOVE), How.FORCED
    if len(plays) == 1 and (wishes.auto_forced or racing):
        return Action(seat, Kind.MOVE, steps=plays[0].steps), How.FORCED
    if racing:
        return Action(seat, Kind.MOVE, steps=race_play(plays).steps), How.RACING
    return None


def _still_racing(table: Table, action: Action, win: Win | None) -> tuple[bool, bool]:
    """Whoever takes the cube has decisions to make again."""
    took = action.player if action.kind in (Kind.TAKE, Kind.BEAVER) else None
    first, second = (on and not win and seat != took for seat, on in enumerate(table.auto_race))
    return first, second


def play_on(table: Table, first: Action | None) -> tuple[Table, list[Action]]:
    """Apply an action, or raise its Refusal, and go on until someone has to decide."""
    actions: list[Action] = []
    events: list[Event] = []
    coming = (first, How.CHOSEN) if first else _automatic(table)
    while coming:
        action, how = coming
        before, after = table.match, table.match.after(action)
        win = after.wins[-1] if len(after.wins) > len(before.wins) else None
        actions.append(action)
        if action.kind is not Kind.ROLL:
            events.append(Event(replace(action, dice=action.dice or before.game.dice), how, win))
        table = table._replace(
            match=after,
            rolls=table.rolls + (action.kind in ROLLS),
            taps=table.taps if action.kind in _ASIDES and not win else (),
            auto_race=_still_racing(table, action, win),
        )
        coming = _automatic(table)
    if events:
        untold = table.news if table.posted.turn < table.turn else ()
        table = table._replace(news=(*untold, *events)[-MAX_NEWS:], turn=table.turn + 1)
    return table._replace(logged=table.logged + len(actions)), actions
