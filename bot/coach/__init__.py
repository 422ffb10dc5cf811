"""The computer opponent, hints and match reviews, worked out in a process of their own."""

from bot.coach.analyst import Analyst
from bot.coach.limits import AnalysisError, check_variant, is_analysed
from bot.coach.opponent import LEVELS
from bot.coach.phases import GamePhase
from bot.coach.results import (
    Blunder,
    Chances,
    CubeVerdict,
    Decision,
    Hint,
    RankedPlay,
    Review,
    Rollout,
    Skill,
)
from bot.coach.rollouts import can_roll_out
from bot.coach.uploads import Upload

__all__ = [
    "LEVELS",
    "AnalysisError",
    "Analyst",
    "Blunder",
    "Chances",
    "CubeVerdict",
    "Decision",
    "GamePhase",
    "Hint",
    "RankedPlay",
    "Review",
    "Rollout",
    "Skill",
    "Upload",
    "can_roll_out",
    "check_variant",
    "is_analysed",
]
