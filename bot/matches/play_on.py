"""A match after an action, and after everything that then happens by itself. No I/O."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from bot.matches.values import Event, How, LastPosition, StoredMatch, Wishes
from engine import Position, Step, legal_plays
from engine.board.race import race_play
from engine.board.taps import draft
from engine.language import tr
from engine.play.actions import ROLLS, Action, Kind
from engine.play.chouette import Chouette
from engine.play.game import Phase, Win
from engine.play.match import Match
from engine.refusals import Refusal

MAX_NEWS = 40
_UNTOLD = (Kind.ROLL, Kind.HOLD, Kind.AUTO_ROLL)  # They are news only if another must now act.


class Played(NamedTuple):
    stored: StoredMatch
    actions: Sequence[Action] = ()
    """What is to be added to the log."""


class SealUnposted(Refusal):
    def __init__(self) -> None:
        super().__init__(tr("This match has new dice, whose seal I must post first. Try again."))


def next_roll(stored: StoredMatch, seat: int) -> Action:
    if stored.cup.unposted_seal:
        raise SealUnposted
    kind = Kind.OPEN if stored.match.game.phase is Phase.OPENING else Kind.ROLL
    return Action(seat, kind, stored.cup.roll(stored.rolls))


def _automatic(stored: StoredMatch) -> tuple[Action, How] | None:
    """The action that needs no decision from anyone, if there is one."""
    match, game = stored.match, stored.match.game
    if match.outcome or game.offer:
        return None
    if game.phase is Phase.OPENING:
        return next_roll(stored, 0), How.FORCED
    seat = game.on_roll
    wishes, racing = stored.preferences[seat], stored.auto_race[seat]
    if game.phase is Phase.ROLL and (racing or (wishes.auto_roll and not match.has_cube_decision)):
        return next_roll(stored, seat), How.FORCED
    # The board needs this draft anyway, so a roll with a choice is spared listing its plays.
    if not game.dice or (not racing and draft(game.position, game.dice, ()).choices):
        return None
    plays = legal_plays(game.position, game.dice)
    if not plays:
        return Action(seat, Kind.MOVE), How.FORCED
    # Fevga and nardy often open with forced moves, which would commit a player who is not there.
    may_play = wishes.auto_forced and (match.under_way or stored.terms.level)
    if len(plays) == 1 and (may_play or racing):
        return Action(seat, Kind.MOVE, steps=plays[0].steps), How.FORCED
    if racing:
        return Action(seat, Kind.MOVE, steps=race_play(plays).steps), How.RACING
    return None


def _still_racing(stored: StoredMatch, action: Action, win: Win | None) -> tuple[bool, bool]:
    """Whoever takes the cube has decisions to make again."""
    took = action.player if action.kind in (Kind.TAKE, Kind.BEAVER) else None
    first, second = (on and not win and seat != took for seat, on in enumerate(stored.auto_race))
    return first, second


def _last_position(before: Match, action: Action) -> LastPosition:
    game = before.game
    position = game.position.moved(*action.steps)
    return LastPosition(len(before.wins) + 1, position.id, game.on_roll, game.cube_owner)


def _new_pins(before: Position, steps: Sequence[Step]) -> tuple[int, ...]:
    if before.hits:
        return ()
    pinned = set(before.moved(*steps).pins[1]) - set(before.pins[1])
    return tuple(sorted(map(before.opposite, pinned), reverse=True))


def event_of(before: Match, action: Action, after: Match, how: How = How.CHOSEN) -> Event:
    """All that there is to tell of the action that led from one state to the other."""
    position = before.game.position
    win = after.wins[-1] if len(after.wins) > len(before.wins) else None
    last = _last_position(before, action) if win and not after.outcome else None
    told = replace(action, dice=action.dice or before.game.dice)
    event = Event(told, how, win, last, position.variant, _new_pins(position, action.steps))
    if isinstance(before, Chouette) and isinstance(after, Chouette) and not win:
        out = sorted(set(before.members_in) - set(after.members_in))
        captain = after.captain if after.captain != before.captain else None
        return event._replace(scored=tuple((n, after.points[n]) for n in out), captain=captain)
    return event


def _is_same_move(before: Match, after: Match) -> bool:
    """Whether the dice that were to be played still are, as after a resignation's offer."""
    old, new = before.game, after.game
    return bool(old.dice and new.dice) and old.moves == new.moves and before.wins == after.wins


def _team_after(stored: StoredMatch, before: Match, action: Action) -> StoredMatch:
    """What teammates wanted lapses with the decision that it was about."""
    after = stored.match
    if _is_same_move(before, after):
        is_new_captain = getattr(before, "captain", None) != getattr(after, "captain", None)
        if is_new_captain and after.game.on_roll:
            stored = stored._replace(taps=())
        return stored.with_sides()
    wishes = tuple(
        Wishes(
            conceding=own.conceding
            and (action.kind, action.player) != (Kind.MOVE, stored.side_of(place)),
            auto_race=own.auto_race and before.wins == after.wins,
            auto_roll=own.auto_roll,
        )
        for place, own in enumerate(stored.wishes)
    )
    return stored._replace(wishes=wishes).with_sides()


def play_on(stored: StoredMatch, first: Action | None) -> Played:
    """Apply an action, or raise its Refusal, and go on until someone has to decide."""
    actions: list[Action] = []
    events: list[Event] = []
    coming = (first, How.CHOSEN) if first else _automatic(stored)
    while coming:
        before, how = stored.match, coming[1]
        after = before.after(action := before.in_full(coming[0]))
        win = None
        actions.append(action)
        if action.kind not in _UNTOLD or after.actor != before.actor:
            events.append(event_of(before, action, after, how))
            win = events[-1].win
        same_move = _is_same_move(before, after) and not after.outcome
        stored = stored._replace(
            match=after,
            rolls=stored.rolls + (action.kind in ROLLS),
            taps=stored.taps if same_move else (),
            smaller_first=stored.smaller_first and same_move,
            auto_race=_still_racing(stored, action, win),
        )
        if stored.participants:
            stored = _team_after(stored, before, action)
        coming = _automatic(stored)
    if events:
        untold = stored.news if stored.news_told < stored.news_count else ()
        stored = stored._replace(
            news=(*untold, *events)[-MAX_NEWS:], news_count=stored.news_count + 1
        )
    return Played(stored._replace(logged=stored.logged + len(actions)), actions)
