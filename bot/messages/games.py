"""A player's list of matches in play."""

from bot.messages import words
from bot.messages.clock import deadline
from bot.messages.controls import match_option
from bot.messages.post import Menu, Post, control_id, pager
from bot.services.common import page_of
from bot.services.uptime import Uptime
from bot.store.values import Table

PAGE_SIZE = 7  # Each line has a link of about 90 characters, and a message has 2,000.


def _line(table: Table, user_id: int, uptime: Uptime) -> str:
    seat = table.seat_of(user_id) or 0
    score = table.match.score
    turn = "**Your turn**" if table.waits_on(user_id) else "Waiting"
    due = f", due {deadline(table, uptime)}" if table.clock_runs else ""
    board = "no board: post it below" if table.posted.adrift else words.board_link(table)
    return (
        f"{turn}{due} · {words.safe(table.players[1 - seat].name, 20)} · "
        f"{score[seat]}–{score[1 - seat]}, {words.kind_of_match(table.terms)} · {board}"
    )


def games_list(tables: list[Table], number: int, user_id: int, uptime: Uptime) -> Post:
    if not tables:
        return Post("You have no match in play here. Start one with `/challenge`.")
    page = page_of(tables, number, PAGE_SIZE)
    waiting = sum(table.waits_on(user_id) for table in tables)
    title = f"**{words.count(len(tables), 'match', 'matches')}**, {waiting} waiting on you"
    if page.count > 1:
        title += f" · page {page.number + 1} of {page.count}"
    options = [match_option(table) for table in page.items]
    repost = Menu("Post a board again", control_id("which", "board", ""), options)
    lines = [_line(table, user_id, uptime) for table in page.items]
    return Post("\n".join([title, *lines]), [repost, *pager(page, "games")])
