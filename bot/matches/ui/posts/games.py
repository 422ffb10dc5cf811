"""A player's list of matches in play."""

from collections.abc import Mapping

from bot.admin.ui.terms import kind_of_match
from bot.chat import words
from bot.chat.post import Menu, Post, control_id, pager
from bot.core.pages import page_of
from bot.core.play_time import PlayTime
from bot.matches.store.boards import BoardRecord
from bot.matches.ui.posts.clock import deadline
from bot.matches.ui.posts.controls import match_option
from bot.matches.ui.posts.naming import board_link
from bot.matches.values import StoredMatch

PAGE_SIZE = 7  # Each line has a link of about 90 characters, and a message has 2,000.


def _line(stored: StoredMatch, board: BoardRecord, user_id: int, play_time: PlayTime) -> str:
    seat = stored.seat_of(user_id) or 0
    score = stored.match.score
    turn = "**Your turn**" if stored.waits_on(user_id) else "Waiting"
    due = f", due {deadline(stored, play_time)}" if stored.clock_runs else ""
    where = "no board: post it below" if board.undeliverable else board_link(stored, board)
    return (
        f"{turn}{due} · {words.safe(stored.players[1 - seat].name, 20)} · "
        f"{score[seat]}–{score[1 - seat]}, {kind_of_match(stored.terms)} · {where}"
    )


def games_list(
    found: list[StoredMatch],
    boards: Mapping[int, BoardRecord],
    number: int,
    user_id: int,
    play_time: PlayTime,
) -> Post:
    if not found:
        return Post("You have no match in play here. Start one with `/challenge`.")
    page = page_of(found, number, PAGE_SIZE)
    waiting = sum(stored.waits_on(user_id) for stored in found)
    title = f"**{words.count(len(found), 'match', 'matches')}**, {waiting} waiting on you"
    if page.count > 1:
        title += f" · page {page.number + 1} of {page.count}"
    options = [match_option(stored) for stored in page.items]
    repost = Menu("Post a board again", control_id("which", "board", ""), options)
    lines = [_line(stored, boards[stored.id], user_id, play_time) for stored in page.items]
    return Post("\n".join([title, *lines]), [repost, *pager(page, "games")])
