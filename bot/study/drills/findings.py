"""What one player can learn from a review: their errors, and where their equity went."""

from collections import defaultdict
from dataclasses import replace
from hashlib import sha256
from typing import NamedTuple

from bot.coach import Blunder, GamePhase, JudgedBy, Review
from bot.study.drills.values import Area, Graded

SMALLEST_DRILL = 0.04
"""Twice what an answer may lose, so that the first mistake is clearly not a right answer."""
DRILLS_PER_MATCH = 20


class Findings(NamedTuple):
    seat: int
    digest: str
    """The same for two reviews of one match."""
    checker: Graded
    cube: Graded
    losses: dict[Area, float]
    errors: list[Blunder]
    judged_by: JudgedBy


def findings_of(review: Review, seat: int) -> Findings:
    errors = [error for error in review.blunders if error.player == seat]
    losses: dict[Area, float] = defaultdict(float)
    for each in review.decisions:
        losses[Area(each.phase, each.is_cube)] += each.loss * (each.player == seat)
    for error in () if review.decisions else errors:
        losses[Area(GamePhase.of(error.before), not error.before.dice)] += error.loss
    skill = review.skills[seat]
    checker = Graded.at(skill.checker_pr, skill.decisions - skill.cube_decisions)
    cube = Graded.at(skill.cube_pr, skill.cube_decisions)
    worst = [error for error in errors if error.loss >= SMALLEST_DRILL][:DRILLS_PER_MATCH]
    digest = sha256(repr((review.chances, review.game_starts)).encode()).hexdigest()[:16]
    return Findings(
        seat, digest, checker, cube, losses, list(map(_from_seat_0, worst)), review.judged_by
    )


def _from_seat_0(error: Blunder) -> Blunder:
    """So that one error makes one drill, whichever colour made it and whichever die fell first."""
    before = error.before
    before = replace(before, dice=before.dice and (max(before.dice), min(before.dice)))
    if before.turn:
        owner = None if before.cube_owner is None else 1 - before.cube_owner
        score = before.score[1], before.score[0]
        before = replace(before, on_roll=1 - before.on_roll, cube_owner=owner, score=score)
    return replace(error, judged=replace(error.judged, id=before.id))
