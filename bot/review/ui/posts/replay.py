"""Stepping through one of our matches or an uploaded one, with its errors marked."""

from collections.abc import Sequence

from bot.chat import words
from bot.chat.post import Button, Picture, Post, Row
from bot.chat.verbs import Verb
from bot.coach import Blunder
from bot.core.figures import number
from bot.matches.play_on import event_of
from bot.matches.ui.posts.naming import names_of
from bot.matches.ui.posts.news import told
from bot.matches.ui.posts.result import result_text
from bot.matches.views import View
from bot.members.ui.diagram import Names, diagram
from bot.members.values import Preferences
from bot.practice.tutor import BLUNDER
from bot.practice.ui.hint_posts import ids_of
from bot.review.replay import Board
from bot.review.reviews import ReviewView
from bot.review.ui.posts.result import replay_buttons
from bot.review.ui.posts.verdicts import best_line, cost_line
from bot.review.ui.verbs import REPLAY, REPLAY_UPLOAD, SUMMARY
from engine.files.mat.reading import as_analysed
from engine.language import tr, tr_count
from engine.play.actions import Kind
from engine.play.record import Record
from engine.play.record_warnings import Doubt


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
                played=number(decision.equity - decision.loss, 3, signed=True),
                best=number(decision.equity, 3, signed=True),
            )
        )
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
    view: View, boards: Sequence[Board], at: int, look: Preferences, notes: Sequence[str]
) -> Post:
    """One board for each decision, with the play as arrows, and then the final position."""
    last, drawn = len(boards), names_of(view)
    at = max(0, min(at, last))
    if at == last:
        text, picture = result_text(view, notes), diagram(view.match.snapshot, drawn, look)
    else:
        text, picture = _shown(
            boards[at], [words.called(player) for player in view.players], drawn, look
        )
    steps = _steps(boards, at, last, REPLAY, view.id)
    heading = tr("Match #{match} · board {at} of {count}", match=view.id, at=at + 1, count=last + 1)
    return Post(f"-# {heading}\n{text}", [*steps, replay_buttons(view)], picture)


def _stops_short(record: Record) -> bool:
    return any(warning.doubt is Doubt.UNFINISHED for warning in record.warnings)


def _results(record: Record, games: range, names: Sequence[str]) -> list[str]:
    """Who won those games, counted from 1; and after the last of all, how the file ends."""
    lines = [
        tr_count(
            "{name} wins game {game} and {count} point.",
            "{name} wins game {game} and {count} points.",
            win.points,
            name=names[win.winner],
            game=number,
        )
        # A file may give any number of games as results alone, and a message has little room.
        for number in sorted({*games[:1], *games[-1:]})
        if (win := record.games[number - 1].win) and win.points
    ]
    if len(record.games) not in games:
        return lines
    last, length = record.games[-1], as_analysed(record).rules.length
    score = list(last.score)
    if last.win:
        score[last.win.winner] += last.win.points
    leader = score.index(max(score))
    name, shown = names[leader], f"{score[leader]}–{score[1 - leader]}"
    if 0 < length <= score[leader]:
        ending = "🏆 " + tr("{name} wins the match, {score}.", name=name, score=shown)
    elif length and last.win and not _stops_short(record):
        # A match that is over before its length was given up by whoever lost its last game.
        winner = last.win.winner
        ending = "🏆 " + tr(
            "{name} wins the match by forfeit, {score}.",
            name=names[winner],
            score=f"{score[winner]}–{score[1 - winner]}",
        )
    elif not length and len(record.games) == 1 and last.win and last.win.points:
        return ["🏆 " + tr("{name} wins the game, {score}.", name=name, score=shown)]
    elif score[0] == score[1]:
        ending = tr("The file ends with the score level, {score}.", score=shown)
    else:
        ending = tr("The file ends with {name} ahead, {score}.", name=name, score=shown)
    return [*lines, ending]


def upload_replay_post(
    opened: ReviewView, boards: Sequence[Board], at: int, look: Preferences
) -> Post:
    last, names = len(boards) - 1, opened.review.names
    at = max(0, min(at, last))
    text, picture = _shown(boards[at], names, names, look)
    if record := opened.record:
        following = boards[at + 1].moment.game if at < last else len(record.games) + 1
        bold = [f"**{words.safe(name)}**" for name in names]
        text = "\n".join([text, *_results(record, range(boards[at].moment.game, following), bold)])
    steps = _steps(boards, at, last, REPLAY_UPLOAD, opened.id)
    heading = tr("Uploaded match · board {at} of {count}", at=at + 1, count=last + 1)
    summary = [Button(tr("Summary"), SUMMARY(opened.id))]
    return Post(f"-# {heading}\n{text}", [*steps, summary], picture)
