"""What one player can learn from a review: their errors, and where their equity went."""

from collections import defaultdict
from dataclasses import replace
from hashlib import sha256
from typing import NamedTuple

from bot.coach import Blunder, CubeVerdict, GamePhase, Review, Skill
from bot.study.drills.values import Area, Mistake, Tally
from engine import Snapshot
from engine.play.actions import Action, Kind
from engine.text.notation import write_steps

SMALLEST_DRILL = 0.04
"""Twice what an answer may lose, so that the first mistake is clearly not a right answer."""
DRILLS_PER_MATCH = 20


class Lessons(NamedTuple):
    seat: int
    digest: str
    """The same for two reviews of one match."""
    checker: Tally
    cube: Tally
    losses: dict[Area, float]
    mistakes: list[Mistake]


def lessons_of(review: Review, seat: int) -> Lessons:
    errors = [error for error in review.blunders if error.player == seat]
    losses: dict[Area, float] = defaultdict(float)
    if review.decisions:
        own = [each for each in review.decisions if each.player == seat and each.counts]
        for each in own:
            losses[Area(each.phase, each.is_cube)] += each.loss
        checker, cube = (
            Tally.of(*(Tally(1, each.loss) for each in own if each.is_cube == is_cube))
            for is_cube in (False, True)
        )
    else:  # A review of format 1 places only its errors.
        for error in errors:
            losses[_area(error.before)] += error.loss
        checker, cube = _tallies(review.skills[seat])
    worst = [error for error in errors if error.loss >= SMALLEST_DRILL][:DRILLS_PER_MATCH]
    digest = sha256(repr((review.chances, review.game_starts)).encode()).hexdigest()[:16]
    return Lessons(seat, digest, checker, cube, losses, list(map(_mistake, worst)))


def written(action: Action) -> str:
    return write_steps(action.steps) if action.kind is Kind.MOVE else action.kind.value


def _area(before: Snapshot) -> Area:
    position = before.position.flipped() if before.doubled else before.position
    return Area(GamePhase.of(position), before.dice is None)


def _tallies(skill: Skill) -> tuple[Tally, Tally]:
    """Checker and cube. The PR is their weighted mean, which gives away how many there were."""
    checker, cube, total = skill.checker_pr, skill.cube_pr, skill.decisions
    if cube is None or skill.pr is None:
        cubes = 0
    elif checker is None:
        cubes = total
    else:
        cubes = 1 if cube == checker else round(total * (skill.pr - checker) / (cube - checker))
    moves = total - cubes
    return Tally(moves, moves * (checker or 0) / 500), Tally(cubes, cubes * (cube or 0) / 500)


def _from_seat_0(before: Snapshot) -> Snapshot:
    """So that one error makes one drill, whichever colour made it and whichever die fell first."""
    dice = before.dice and (max(before.dice), min(before.dice))
    if before.turn == 0:
        return replace(before, dice=dice)
    return replace(
        before,
        dice=dice,
        on_roll=1 - before.on_roll,
        cube_owner=None if before.cube_owner is None else 1 - before.cube_owner,
        score=(before.score[1], before.score[0]),
    )


def reply_losses(cube: CubeVerdict, beavers: bool) -> dict[str, float]:
    """What each answer to the double loses."""
    take = cube.take / 2 if cube.should_beaver else cube.take
    given = {Kind.TAKE.value: take, Kind.DROP.value: cube.drop}
    if beavers:
        given[Kind.BEAVER.value] = 2 * take
    return {kind: equity - min(given.values()) for kind, equity in given.items()}


def _mistake(error: Blunder) -> Mistake:
    before, played = error.before, written(error.played)
    repeated = before.position.moved(*error.played.steps)
    answers = {written(error.best): 0.0}
    for play in error.alternatives[1:]:
        if before.position.moved(*play.steps) != repeated:
            answers[write_steps(play.steps)] = error.alternatives[0].equity - play.equity
    if error.cube and before.doubled:
        answers = reply_losses(error.cube, before.beavers) | answers
    answers[played] = error.loss
    ranked = sorted(answers.items(), key=lambda answer: answer[1])
    rounded = {answer: round(loss, 4) for answer, loss in ranked}
    return Mistake(error.game, _from_seat_0(before), played, rounded)
