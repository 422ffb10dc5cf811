"""Stepping through one of our matches or an uploaded one, with its errors marked."""

from collections.abc import Callable, Sequence

from bot.chat import words
from bot.chat.post import Button, Picture, Post, Row, control_id
from bot.coach import Blunder
from bot.matches.play_on import event_of
from bot.matches.ui.posts.naming import names_of
from bot.matches.ui.posts.news import told
from bot.matches.ui.posts.result import result_text
from bot.matches.values import StoredMatch
from bot.members.ui.diagram import Names, diagram
from bot.members.values import Preferences
from bot.practice.ui.posts.hint import ids_of
from bot.review.replay import Board
from bot.review.reviews import ReviewView
from bot.review.ui.posts.records import study_buttons
from bot.review.ui.posts.verdicts import BLUNDER, best_line, cost_line
from engine.language import tr
from engine.play.actions import Kind


def _marked(error: Blunder) -> str:
    sentences = [cost_line(error), best_line(error)]
    if error.played.kind is Kind.ROLL:
        sentences.insert(0, tr("There was no double before this roll."))
    return " ".join(["❌" if error.loss >= BLUNDER else "⚠️", *sentences])


def _shown(
    board: Board, names: Sequence[str], drawn: Names, look: Preferences
) -> tuple[str, Picture]:
    game, before, action = board.moment
    # With no state after it, this tells the action alone, and not how its game ended.
    event = event_of(before, action, before)
    news = told(event, [f"**{words.safe(name)}**" for name in names])
    lines = [tr("Game {game}: {news}", game=game, news=news), *map(_marked, board.errors)]
    if decision := board.decision:
        lines.append(
            tr(
                "Equity: {played} as played, {best} at best.",
                played=f"{decision.equity - decision.loss:+.3f}",
                best=f"{decision.equity:+.3f}",
            )
        )
    lines += [f"-# `{each}`" for each in ids_of(before.snapshot)]
    best = board.errors[-1].best.steps if board.errors else ()
    return "\n".join(lines), diagram(before.snapshot, drawn, look, played=action.steps, best=best)


def _steps(boards: Sequence[Board], at: int, last: int, to: Callable[[int, int], str]) -> list[Row]:
    """Two buttons can lead to one board, and ids must differ, so `to` is given each one's place."""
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
        Button(label, to(place, goal), enabled=goal != at)
        for place, (label, goal) in enumerate(goals)
    ]
    return [buttons[:5], buttons[5:]] if errors else [buttons[:5]]


def replay_post(
    stored: StoredMatch, boards: Sequence[Board], at: int, look: Preferences, notes: Sequence[str]
) -> Post:
    """One board for each decision, with the play as arrows, and then the final position."""
    last, drawn = len(boards), names_of(stored)
    at = max(0, min(at, last))
    if at == last:
        text, picture = result_text(stored, notes), diagram(stored.match.snapshot, drawn, look)
    else:
        text, picture = _shown(
            boards[at], [words.called(player) for player in stored.players], drawn, look
        )
    steps = _steps(boards, at, last, lambda place, to: control_id("replay", place, stored.id, to))
    heading = tr(
        "Match #{match} · board {at} of {count}", match=stored.id, at=at + 1, count=last + 1
    )
    return Post(f"-# {heading}\n{text}", [*steps, study_buttons(stored)], picture)


def upload_replay_post(
    opened: ReviewView, boards: Sequence[Board], at: int, look: Preferences
) -> Post:
    last, names = len(boards) - 1, opened.review.names
    at = max(0, min(at, last))
    text, picture = _shown(boards[at], names, names, look)
    steps = _steps(
        boards, at, last, lambda place, to: control_id("replay-upload", place, opened.id, to)
    )
    heading = tr("Uploaded match · board {at} of {count}", at=at + 1, count=last + 1)
    summary = [Button(tr("Summary"), control_id("review", opened.id))]
    return Post(f"-# {heading}\n{text}", [*steps, summary], picture)
