"""Errors and reviews made by hand, with no engine."""

from bot.coach import Blunder, Candidate, Chances, Judged, Review, Skill
from engine import parse_play

EVEN = Chances(0.5, 0.1, 0.1)


def blunder(snapshot, played, best, loss, others=(), at=None):
    """An answer is a play in notation or a cube action's Kind. `others` come with their losses."""

    def answer(text):
        return str(parse_play(text, snapshot.position, snapshot.dice) if snapshot.dice else text)

    ranked = [(best, 0), *others, (played, loss)]
    judged = Judged(snapshot.id, tuple(Candidate(answer(a), lost, EVEN) for a, lost in ranked), 0.3)
    return Blunder(1, judged, judged.action(answer(played)), loss, at)


def review_of(*errors, chances=(0.5, 1.0)):
    skill = Skill(pr=12.0, checker_pr=10.0, cube_pr=30.0, decisions=20, luck=0, cube_decisions=2)
    return Review(("", ""), (skill, skill), chances, (0,), errors)
