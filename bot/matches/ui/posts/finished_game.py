"""A game that is over while its match goes on, and the moves of any game."""

from functools import partial

from bot.chat import words
from bot.chat.post import Option, Post, menu_of, pager
from bot.core.pages import MAX_CHOICES, page_of
from bot.matches.play_on import event_of
from bot.matches.ui.posts.controls import moves_button
from bot.matches.ui.posts.naming import names_of
from bot.matches.ui.verbs import MOVES
from bot.matches.views import View
from bot.matches.wording.news import recounted, told, win_in_words
from bot.matches.wording.result import who_won
from bot.members.ui.diagram import diagram
from engine import Position, Snapshot
from engine.language import tr
from engine.play.actions import ROLLS
from engine.play.match import Match
from engine.play.record import Record
from engine.variants import STANDARD
from engine.variants.names import variant_name

MOVES_A_PAGE = 15  # Each line has a name, and a message has 2,000 characters.
PLAIN_MOVES_A_PAGE = 8


def _title(view: View, number: int) -> str:
    title = tr("Game {game} of match #{match}", game=number, match=view.id)
    games = view.terms.rules.games
    game = games[(number - 1) % len(games)].variant
    return title if game == STANDARD else f"{title} · {variant_name(game)}"


def finished_game(view: View) -> Post | None:
    """The last position of the game that the news tells the end of, from the challenger's side."""
    event = next((event for event in reversed(view.news) if event.last), None)
    if not (event and event.last and event.win):
        return None
    last, win, match = event.last, event.win, view.match
    first, second = (
        match.score[seat]
        - sum(each.points for each in match.wins[last.game :] if each.winner == seat)
        for seat in (0, 1)
    )
    snapshot = Snapshot(
        position=Position.from_id(last.position_id),
        on_roll=last.on_roll,
        cube=win.cube,
        cube_owner=last.cube_owner,
        length=match.rules.length,
        score=(first, second),
        cube_limit=match.snapshot.cube_limit,
        over=True,
    )
    names = [words.name(player) for player in view.players]
    picture = diagram(
        snapshot,
        names_of(view),
        view.preferences[0],
        0,
        caption=win_in_words(win, [words.called(player) for player in view.players], event.game),
        last_move=event.action.steps,
        last_mover=last.on_roll,
    )
    lines = [
        f"-# {_title(view, last.game)} · {names[0]} {first}–{second} {names[1]}",
        told(event, names, 0, plain=view.anyone_simple),
        win_in_words(win, names, event.game),
    ]
    return Post("\n".join(lines), [[moves_button(view.id, last.game)]], picture)


def _lines(view: View, record: Record, number: int, plain: bool) -> list[str]:
    names = [words.safe(words.called(player), 20) for player in view.actors]
    if view.chouette:
        moments = (each for _, each in record.placed_moments(1) if each.action.kind not in ROLLS)
        return [*(recounted(each, names, plain=plain) for each in moments), who_won(view, names)]
    match, lines = Match(record.rules), []
    for count, game in enumerate(record.games[:number], 1):
        for action in game.actions:
            before, match = match, match.after(action)
            if count == number and action.kind not in ROLLS:
                event = event_of(before, action, match)
                lines.append(told(event, names, plain=plain))
                if event.win:
                    lines.append(win_in_words(event.win, names, event.game))
    return lines


def moves_of(
    view: View, record: Record, number: int, page_number: int, *, plain: bool = False
) -> Post:
    """Each move is in its own player's numbers, as notation is everywhere, or in `plain` words."""
    games = len(record.games)
    number = max(1, min(number, games))
    size = PLAIN_MOVES_A_PAGE if plain else MOVES_A_PAGE
    page = page_of(_lines(view, record, number, plain), page_number, size)
    place = tr("page {page} of {pages}", page=page.number + 1, pages=page.count)
    rows = pager(page, partial(MOVES, view.id, number))
    if games > 1:
        near = range(max(1, min(number - 12, games - MAX_CHOICES + 1)), games + 1)[:MAX_CHOICES]
        options = [Option(tr("Game {game}", game=each), MOVES(view.id, each, 0)) for each in near]
        rows.append(menu_of(tr("Another game"), options))
    return Post("\n".join([f"**{_title(view, number)}** · {place}", *page.items]), rows)
