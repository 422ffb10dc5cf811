"""Backgammon itself: frozen values and pure functions."""

from engine.board.plays import Play, legal_plays
from engine.board.position import InvalidId, Position, Step
from engine.play.snapshot import Snapshot
from engine.refusals import PlayError
from engine.text.typed import parse_play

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
