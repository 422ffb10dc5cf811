"""The leaderboard."""

from bot.messages import words
from bot.messages.post import Post, pager
from bot.services.common import Page
from bot.store.results import Standing


def _line(row: Standing) -> str:
    return (
        f"`{row.place:>2}` **{words.safe(row.name)}** {round(row.rating)} · "
        f"{words.count(row.wins, 'win')}, {words.count(row.losses, 'loss', 'losses')}"
    )


def leaderboard(page: Page[Standing], own: Standing | None) -> Post:
    if not page.items:
        return Post("Nobody has a rated result here yet. Be the first: `/challenge`.")
    lines = [f"**Leaderboard** · page {page.number + 1} of {page.count}", *map(_line, page.items)]
    lines.append(f"Your place: {_line(own)}" if own else "Finish a rated game to get a place.")
    return Post("\n".join(lines), pager(page, "leaders"))
