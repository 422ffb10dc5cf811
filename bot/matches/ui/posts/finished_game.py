"""A game that is over while its match goes on, and the moves of any game."""

from dataclasses import replace

from bot.chat import words
from bot.chat.post import Menu, Option, Post, control_id, pager
from bot.core.pages import MAX_CHOICES, page_of
from bot.matches.ui.posts.controls import moves_button
from bot.matches.ui.posts.naming import names_of
from bot.matches.ui.posts.news import told, win_in_words
from bot.matches.values import Event, StoredMatch
from bot.members.ui.diagram import diagram
from engine import Position, Snapshot
from engine.actions import Kind
from engine.record import GameRecord, Record, moments

MOVES_A_PAGE = 15  # Each line has a name, and a message has 2,000 characters.


def finished_game(stored: StoredMatch) -> Post | None:
    """The last position of the game that the news tells the end of, from the challenger's side."""
    event = next((event for event in reversed(stored.news) if event.last), None)
    if not (event and event.last and event.win):
        return None
    last, win, match = event.last, event.win, stored.match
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
    names = [words.name(player) for player in stored.players]
    picture = diagram(
        snapshot,
        names_of(stored),
        stored.preferences[0],
        0,
        caption=win_in_words(win, [player.name for player in stored.players]),
        last_move=event.action.steps,
        last_mover=last.on_roll,
    )
    lines = [
        f"-# Game {last.game} of match #{stored.id} · {names[0]} {first}–{second} {names[1]}",
        told(event, names, 0),
        win_in_words(win, names),
    ]
    return Post("\n".join(lines), [[moves_button(stored.id, last.game)]], picture)


def _lines(stored: StoredMatch, game: GameRecord) -> list[str]:
    names = [words.safe(player.name, 20) for player in stored.players]
    record = Record(stored.terms.rules, ("", ""), (game,))
    played = [moment for moment in moments(record) if moment.action.kind is not Kind.ROLL]
    events = [Event(replace(action, dice=before.game.dice)) for _, before, action in played]
    return [told(event, names) for event in events] + (
        [win_in_words(game.win, names)] if game.win else []
    )


def moves_of(stored: StoredMatch, record: Record, number: int, page_number: int) -> Post:
    """Each move is in its own player's numbers, as notation is everywhere."""
    game = page_of(list(record.games), number - 1, 1)
    page = page_of(_lines(stored, game.items[0]), page_number, MOVES_A_PAGE)
    title = (
        f"**Game {game.number + 1} of match #{stored.id}** · page {page.number + 1} of {page.count}"
    )
    rows = pager(page, "moves", stored.id, game.number + 1)
    if game.count > 1:
        near = range(max(1, min(number - 12, game.count - MAX_CHOICES + 1)), game.count + 1)
        options = [Option(f"Game {each}", f"{each}:0") for each in near[:MAX_CHOICES]]
        rows.append(Menu("Another game", control_id("moves", stored.id), options))
    return Post("\n".join([title, *page.items]), rows)
