"""Backgammon itself: frozen values and pure functions."""

from engine.plays import Play, legal_plays
from engine.position import InvalidId, Position, Step
from engine.refusals import PlayError
from engine.snapshot import Snapshot
from engine.typed import parse_play

__all__ = [
    "InvalidId",
    "Play",
    "PlayError",
    "Position",
    "Snapshot",
    "Step",
    "legal_plays",
    "parse_play",
]
