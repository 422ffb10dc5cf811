"""The computer opponent, hints and match reviews, worked out in a process of their own."""

from bot.analysis.analyst import Analyst
from bot.analysis.limits import AnalysisError, check_variant, is_analysed
from bot.analysis.opponent import LEVELS
from bot.analysis.phases import GamePhase
from bot.analysis.results import (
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
from bot.analysis.rollouts import can_roll_out
from bot.analysis.uploads import Upload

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
