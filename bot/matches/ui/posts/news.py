"""A board's news, and the line that an old board shrinks to."""

from bot.chat import words
from bot.core.storage.json_columns import from_json, to_json
from bot.matches.store.boards import BoardRecord
from bot.matches.ui.posts.naming import bold_names
from bot.matches.values import Event
from bot.matches.views import View
from bot.matches.wording.news import all_told
from engine.language import tr
from engine.variants.names import variant_name


def news_lines(view: View, viewer: int | None = None, *, plain: bool = False) -> list[str]:
    names, games = bold_names(view), view.terms.rules.games
    lines = []
    for event in view.news:
        lines += all_told(event, names, viewer, plain=plain)
        if event.last and len(games) > 1:
            coming = games[event.last.game % len(games)].variant
            lines.append(tr("Next game: **{game}**", game=variant_name(coming)))
    return lines


def news_to_keep(view: View) -> str:
    """What a board's record holds for `history_line`. A result never shrinks."""
    return "" if view.match.outcome else to_json(view.news)


def history_line(view: View, board: BoardRecord) -> str:
    """What an old board shrinks to when the next is posted."""
    if not board.line:
        return ""
    old = view._replace(news=from_json(board.line, tuple[Event, ...]))
    lines = news_lines(old, plain=view.anyone_simple)
    return f"-# {words.latest(lines, 1800, ' · ')}"
