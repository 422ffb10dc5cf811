"""Stepping through one of our matches or an uploaded one, with its errors marked."""

from collections.abc import Sequence

from bot.chat import words
from bot.chat.page import PageButtons
from bot.chat.post import Button, Picture, Post, Row
from bot.chat.verbs import Verb
from bot.matches.ui.posts.naming import names_of
from bot.matches.ui.posts.result import result_text
from bot.matches.views import View
from bot.matches.wording.news import recounted
from bot.members.ui.diagram import Names, diagram
from bot.members.values import Preferences
from bot.practice.hints import ids_of
from bot.review.replay import Board, route_of
from bot.review.reviews import ReviewView
from bot.review.ui.posts.result import replay_buttons
from bot.review.ui.verbs import REPLAY, REPLAY_UPLOAD, SUMMARY
from bot.review.wording import equity_line, error_line, names_in, result_lines, sides_of
from engine.language import tr


def _shown(
    board: Board, names: Sequence[str], drawn: Names, look: Preferences
) -> tuple[str, Picture]:
    game, before, action = board.moment
    bold = [f"**{words.safe(name)}**" for name in names]
    lines = [tr("Game {game}: {news}", game=game, news=recounted(board.moment, bold))]
    lines += [error_line(error, bold) for error in board.errors]
    if board.decision:
        lines.append(equity_line(board.decision))
    lines += [f"-# `{each}`" for each in ids_of(before.snapshot)]
    best = board.errors[-1].best.steps if board.errors else ()
    return "\n".join(lines), diagram(before.snapshot, drawn, look, played=action.steps, best=best)


def _steps(
    boards: Sequence[Board], at: int, last: int, verb: Verb[str, int, str], subject: int
) -> list[Row]:
    games = [board.moment.game for board in boards]
    starts = [n for n, game in enumerate(games) if not n or game != games[n - 1]]
    errors = [n for n, board in enumerate(boards) if board.errors]
    goals = [
        (f"⏮ {tr('Game')}", max((start for start in starts if start < at), default=at)),
        (tr("Previous"), max(at - 1, 0)),
        (tr("Next"), min(at + 1, last)),
        ("+10", min(at + 10, last)),
        (f"{tr('Game')} ⏭", min((start for start in starts if start > at), default=last)),
        (tr("Previous error"), max((n for n in errors if n < at), default=at)),
        (tr("Next error"), min((n for n in errors if n > at), default=at)),
    ]
    buttons = [
        Button(label, verb(str(place), subject, str(goal)), enabled=goal != at)
        for place, (label, goal) in enumerate(goals)
    ]
    return [buttons[:5], buttons[5:]] if errors else [buttons[:5]]


def replay_post(
    view: View,
    boards: Sequence[Board],
    at: int,
    look: Preferences,
    notes: Sequence[str],
    page: PageButtons,
) -> Post:
    """One board for each decision, with the play as arrows, and then the final position."""
    last, drawn = len(boards), names_of(view)
    at = max(0, min(at, last))
    if at == last:
        text, picture = result_text(view, notes), diagram(view.match.snapshot, drawn, look)
    else:
        names = names_in(view)
        if view.chouette:
            drawn = sides_of(names, boards[at].moment.action)
        text, picture = _shown(boards[at], names, drawn, look)
    steps = _steps(boards, at, last, REPLAY, view.id)
    heading = tr("Match #{match} · board {at} of {count}", match=view.id, at=at + 1, count=last + 1)
    ways_out = replay_buttons(view) + page.to(route_of("match", view.id, at))
    return Post(f"-# {heading}\n{text}", [*steps, ways_out], picture)


def upload_replay_post(
    opened: ReviewView, boards: Sequence[Board], at: int, look: Preferences, page: PageButtons
) -> Post:
    last, names = len(boards) - 1, opened.review.names
    at = max(0, min(at, last))
    text, picture = _shown(boards[at], names, sides_of(names), look)
    if record := opened.record:
        following = boards[at + 1].moment.game if at < last else len(record.games) + 1
        bold = [f"**{words.safe(name)}**" for name in names]
        text = "\n".join(
            [text, *result_lines(record, range(boards[at].moment.game, following), bold)]
        )
    steps = _steps(boards, at, last, REPLAY_UPLOAD, opened.id)
    heading = tr("Uploaded match · board {at} of {count}", at=at + 1, count=last + 1)
    summary = [
        Button(tr("Summary"), SUMMARY(opened.id)),
        *page.to(route_of("upload", opened.id, at)),
    ]
    return Post(f"-# {heading}\n{text}", [*steps, summary], picture)
