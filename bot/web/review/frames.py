"""A match and its review as the page is sent them, in the language in force."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby

from bot.coach import Blunder, Review
from bot.coach.wording import judge_notes
from bot.core.figures import number
from bot.matches.wording.news import recounted
from bot.matches.wording.result import who_won
from bot.practice.tutor import BLUNDER
from bot.review import wording
from bot.review.replay import Board
from bot.web.boards import arrows_of, scene_of
from bot.web.review.messages import ErrorMark, Frame, Frames, Opinions
from bot.web.review.subjects import Access, Reading
from engine import Snapshot, Step
from engine.board.position import pips
from engine.language import tr
from engine.play.actions import Kind
from engine.variants import STANDARD
from engine.variants.names import variant_name

BATCH = 250
"""Frames in one message: under 150 KB, and so well within what a socket may have unsent."""
WARNINGS_SHOWN = 20


def _frame(
    snapshot: Snapshot, lines: list[str], seat: int | None = None, steps: Sequence[Step] = ()
) -> Frame:
    variant = snapshot.position.variant
    return Frame(
        id=snapshot.id,
        variant="" if variant == STANDARD else variant_name(variant),
        scene=scene_of(snapshot, 0),
        score=snapshot.score,
        crawford=snapshot.crawford,
        pips=(pips(snapshot.side(0)), pips(snapshot.side(1))),
        seat=seat,
        steps=arrows_of(steps),
        lines=[line.replace("`", "") for line in lines],
    )


def games_of(reading: Reading, access: Access) -> list[int]:
    """Each frame's. They are a replay's boards, so one of our own matches ends in its result."""
    games = [board.moment.game for board in reading.boards]
    return [*games, max(1, len(reading.record.games))] if access.stored else games


def batch(reading: Reading, access: Access, start: int, simple: bool) -> Frames:
    """A game's last board tells who won it."""
    (record, _, boards), names, frames = reading, access.names, []
    results = wording.game_results if access.stored else wording.result_lines
    for following, board in enumerate(boards[start : start + BATCH], start + 1):
        game, before, action = board.moment
        lines = [recounted(board.moment, names, plain=simple)]
        coming = boards[following].moment.game if following < len(boards) else len(record.games) + 1
        if action.who is None:  # A chouette's last frame has everyone's points.
            lines += results(record, range(game, coming), names)
        frames.append(_frame(before.snapshot, lines, action.player, action.steps))
    if (stored := access.stored) and start + len(frames) == len(boards):
        last = replace(stored.match.snapshot, score=stored.match.shown_score, dice=None)
        frames.append(_frame(last, [who_won(stored, names)]))
    return Frames(start, frames)


def _chances(boards: Sequence[Board], review: Review) -> list[float]:
    """A review has one for each move, and one for a result that no move brought about."""
    ends, found = (*review.game_starts[1:], len(review.chances)), list[float]()
    for game, together in groupby(boards, lambda board: board.moment.game):
        if game > len(review.game_starts):
            found += [found[-1] if found else 0.5 for _ in together]
            continue
        done, end = review.game_starts[game - 1], ends[game - 1]
        for board in together:
            done = min(done + (board.moment.action.kind is Kind.MOVE), end)
            found.append(review.chances[done - 1] if done else 0.5)
        found[-1] = review.chances[end - 1] if end else 0.5
    return [min(1, max(0, chance)) for chance in found]


def _mark(at: int, error: Blunder, names: Sequence[str], simple: bool) -> ErrorMark:
    said = [wording.no_double_line(error, names)] if error.played.kind is Kind.ROLL else []
    said.append(tr("There is a much stronger choice here.") if simple else wording.cost_line(error))
    best = arrows_of(error.best.steps)
    return ErrorMark(at, error.played.player, error.loss >= BLUNDER, " ".join(said), best)


def opinions_of(
    boards: Sequence[Board],
    review: Review,
    names: Sequence[str],
    closed: set[int],
    *,
    simple: bool,
) -> Opinions:
    """The boards that are `closed` to the viewer have no errors."""
    errors = [
        _mark(at, error, names, simple)
        for at, board in enumerate(boards)
        if at not in closed
        for error in board.errors
    ]
    ratings = [
        "" if simple or skill.pr is None else tr("PR {pr}", pr=number(skill.pr, 1))
        for skill in review.skills
    ]
    if len(ratings) > 2:  # A chouette's team has no one PR.
        ratings = [ratings[0], ""]
    skills = map(wording.skill_line, review.skills, names)
    summary = [] if simple else [*skills, *judge_notes(review.judged_by)]
    summary.append(tr("The graph shows who was winning, move by move."))
    if closed:
        summary.append(wording.held_back_note())
    return Opinions(ratings, summary, _chances(boards, review), errors)
