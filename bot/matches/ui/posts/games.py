"""Lists of matches in play: a player's, and a server's."""

from bot.chat import words
from bot.chat.options import MAX_TITLE
from bot.chat.post import Button, Post, Row, menu_of, pager
from bot.core.pages import Page, page_of
from bot.core.person import Person
from bot.core.play_time import PlayTime
from bot.matches.finding import Listed
from bot.matches.ui.posts.clock import deadline
from bot.matches.ui.posts.controls import match_option
from bot.matches.ui.posts.naming import board_link
from bot.matches.ui.posts.report import report_button
from bot.matches.ui.verbs import ALL_GAMES, GAMES
from bot.matches.views import View
from bot.matches.wording.teams import kind_of
from engine.language import tr, tr_count
from engine.play.chouette import BOX

PAGE_SIZE = 5  # With its link and escaped names a line can take 340 characters, of 2,000.


def _whose_turn(view: View, person: Person, play_time: PlayTime) -> str:
    own = view.waits_on(person.user_id)
    if not view.clock_runs:
        return tr("**Your turn**") if own else tr("Waiting")
    due = deadline(view, play_time)
    return tr("**Your turn**, due {when}", when=due) if own else tr("Waiting, due {when}", when=due)


def _page_number(page: Page[Listed]) -> str:
    return tr("page {number} of {pages}", number=page.number + 1, pages=page.count)


def _box_and_team(view: View) -> str:
    """A chouette has no one opponent, and no score until it is over."""
    return tr("{box} vs the team", box=words.safe(words.called(view.players[BOX]), 20))


def match_line(listed: Listed, person: Person, play_time: PlayTime) -> str:
    view, board, event = listed
    seat, score = view.seat_of(person.user_id) or 0, view.match.shown_score
    if not board.undeliverable:
        where = board_link(view, board)
    elif view.visible_to(person):
        where = tr("no board: post it with `/board`")
    else:
        where = tr("no board: use `/board` in its server")
    opponent = words.safe(words.called(view.players[1 - seat]), 20)
    parts = (
        _whose_turn(view, person, play_time),
        f"#{view.id}",
        event and words.safe(event, MAX_TITLE),
        _box_and_team(view) if view.chouette else opponent,
        kind_of(view) if view.chouette else f"{score[seat]}–{score[1 - seat]}, {kind_of(view)}",
        where,
    )
    return " · ".join(filter(None, parts))


def games_list(found: list[Listed], number: int, person: Person, play_time: PlayTime) -> Post:
    everyone = Button(tr("Everyone's matches"), ALL_GAMES(0))
    more = [[everyone, report_button()]] if person.guild_id > 0 else []
    if not found and person.guild_id:
        return Post(tr("You have no match in play here. Start one with `/challenge`."), more)
    if not found:
        note = tr("A match in a DM with someone else is listed only there.")
        return Post(tr("You have no match in play here or in any server.") + f"\n-# {note}")
    page = page_of(found, number, PAGE_SIZE)
    waiting = sum(each.view.waits_on(person.user_id) for each in found)
    title = tr_count(
        "**{count} match**, {waiting} waiting on you",
        "**{count} matches**, {waiting} waiting on you",
        len(found),
        waiting=waiting,
    )
    if page.count > 1:
        title += f" · {_page_number(page)}"
    lines = [title, *(match_line(each, person, play_time) for each in page.items)]
    rows: list[Row] = []
    if here := [
        match_option(each.view, "board") for each in page.items if each.view.visible_to(person)
    ]:
        rows.append(menu_of(tr("Post a board again"), here))
    return Post("\n".join(lines), [*rows, *pager(page, GAMES), *more])


def watching_line(listed: Listed) -> str:
    view, board, event = listed
    first, second = (words.safe(words.called(player), 20) for player in view.players)
    score = view.match.shown_score
    parts = (
        f"#{view.id}",
        event and words.safe(event, MAX_TITLE),
        _box_and_team(view) if view.chouette else f"{first} {score[0]}–{score[1]} {second}",
        kind_of(view),
        tr("no board") if board.undeliverable else board_link(view, board),
    )
    return " · ".join(filter(None, parts))


def server_list(page: Page[Listed]) -> Post:
    if not page.items:
        return Post(tr("No match is in play in this server. Start one with `/challenge`."))
    title = tr("**In play in this server**") + f" · {_page_number(page)}"
    return Post("\n".join([title, *map(watching_line, page.items)]), pager(page, ALL_GAMES))
