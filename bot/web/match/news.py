"""What has just happened, as the page shows and says it."""

import re

from bot.core.person import name_to_show
from bot.matches.values import Event, PublicMatch
from bot.matches.wording.chouette import consequences, how_it_ended
from bot.matches.wording.news import told, win_in_words
from bot.web.boards import arrows_of, checkers_of, scene_of
from bot.web.match.messages import LastGame, News
from bot.web.visitor import unmarked
from engine import Position, Snapshot, Step
from engine.board.no_hits import NoHits
from engine.board.position import BAR, OFF
from engine.play.actions import Kind
from engine.play.chouette import MOST, TEAM

NAMES = "\ue000", "\ue001"
"""They stand for the sides until a sentence has lost its marks, which a name may also have."""
PLACES = tuple(chr(0xE002 + place) for place in range(MOST))
"""The same for each player of a chouette, or of doubles."""
_STAND_IN = re.compile(f"[{NAMES[0]}-{PLACES[-1]}]")


def name_of(match: PublicMatch, seat: int) -> str:
    return name_to_show(match.players[seat].name, match.players[seat].user_id)


def name_at(match: PublicMatch, place: int) -> str:
    player = match.everyone[place].player
    return name_to_show(player.name, player.user_id)


def isolated(name: str) -> str:
    """So that it cannot turn the line around."""
    return name if name.isascii() else f"\u2068{name}\u2069"


def plain(text: str, match: PublicMatch) -> str:
    """With no Markdown, and with the players' names."""

    def named(found: re.Match[str]) -> str:
        if found[0] in NAMES:
            return isolated(name_of(match, NAMES.index(found[0])))
        return isolated(name_at(match, PLACES.index(found[0])))

    return _STAND_IN.sub(named, unmarked(text))


def _before(after: Position, steps: tuple[Step, ...]) -> Position:
    mover, opponent = [0, *after.mover], [0, *after.opponent]
    for start, end, hit in steps:
        mover[start] += 1
        mover[end] -= 1
        if hit and end != OFF:
            opponent[BAR] -= 1
            opponent[BAR - end] += 1
    if isinstance(after, NoHits):
        return after.with_mover(tuple(mover[1:]))
    return type(after)(tuple(mover[1:]), tuple(opponent[1:]))


def news_of(match: PublicMatch, bottom: int, *, simple: bool) -> list[list[News]]:
    """For each event. Its checkers are worked out backwards from the board as it stands."""
    position, on_roll = match.match.game.position, match.match.game.on_roll
    found: list[list[News]] = []
    known, names = True, PLACES if match.chouette else NAMES
    for event in reversed(match.news):
        action, before, after = event.action, None, None
        if event.last:
            position, on_roll = Position.from_id(event.last.position_id), event.last.on_roll
        elif event.win and found:
            known = False  # The first release kept no last positions.
        if action.kind is Kind.MOVE and known:
            position = position if on_roll == action.player else position.flipped()
            on_roll = action.player
            after, position = checkers_of(position, on_roll), _before(position, action.steps)
            before = checkers_of(position, on_roll)
        text = plain(told(event, names, bottom, plain=simple), match)
        steps = tuple(arrows_of(action.steps))
        dice = action.dice if action.kind in (Kind.MOVE, Kind.OPEN) else None
        # Nobody is told that it was Auto-roll which held another's cube.
        kind = Kind.HOLD if action.kind is Kind.AUTO_ROLL else action.kind
        items = [News(action.player, kind, text, dice, steps, before, after)]
        items += [News(TEAM, "table", plain(line, match)) for line in consequences(event, names)]
        if event.win:
            items.append(News(event.win.winner, "win", _win(event, match)))
        found.append(items)
    return found[::-1]


def _win(event: Event, match: PublicMatch) -> str:
    assert event.win is not None
    if match.chouette:
        return how_it_ended(match.chouette)
    return plain(win_in_words(event.win, NAMES, event.game), match)


def last_game_of(match: PublicMatch, bottom: int) -> LastGame | None:
    event = next((event for event in reversed(match.news) if event.last), None)
    if not (event and event.last and event.win) or match.match.outcome:
        return None
    last = event.last
    snapshot = Snapshot(
        position=Position.from_id(last.position_id),
        on_roll=last.on_roll,
        cube=event.win.cube,
        cube_owner=last.cube_owner,
        cube_limit=match.match.snapshot.cube_limit,
    )
    return LastGame(scene_of(snapshot, bottom), _win(event, match))
