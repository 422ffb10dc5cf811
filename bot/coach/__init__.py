"""The computer opponent, hints and match reviews, worked out in a process of their own."""

from bot.coach.analyst import Analyst
from bot.coach.door import Coach
from bot.coach.fair_play import Asker, InPlay
from bot.coach.judged import Candidate, Judged, Mark
from bot.coach.limits import AnalysisError
from bot.coach.phases import GamePhase
from bot.coach.results import Chances, CubeVerdict, Hint, JudgedBy, RankedPlay, Rollout, Upload
from bot.coach.reviewed import Blunder, Decision, Review, Skill
from bot.coach.rollouts import can_roll_out
from bot.coach.search.opponent import LEVELS
from bot.coach.support import judge_of, judge_of_variant

__all__ = [
    "LEVELS",
    "AnalysisError",
    "Analyst",
    "Asker",
    "Blunder",
    "Candidate",
    "Chances",
    "Coach",
    "CubeVerdict",
    "Decision",
    "GamePhase",
    "Hint",
    "InPlay",
    "Judged",
    "JudgedBy",
    "Mark",
    "RankedPlay",
    "Review",
    "Rollout",
    "Skill",
    "Upload",
    "can_roll_out",
    "judge_of",
    "judge_of_variant",
]
