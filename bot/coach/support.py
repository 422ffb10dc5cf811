"""Which evaluator a game gets here. Importing bgsage to find out could crash the bot."""

from __future__ import annotations

import ctypes
import platform
import sys
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from bot.coach.results import JudgedBy
from engine.board.position import Position
from engine.variants import VARIANTS

_BGSAGE_GAMES = ("backgammon", "nackgammon", "tavla", "portes")
_WINDOWS_AVX2 = 40
"""PF_AVX2_INSTRUCTIONS_AVAILABLE."""


def judge_of(game: Position | type[Position], *, with_bgsage: bool | None = None) -> JudgedBy:
    """On this machine, unless `with_bgsage` says otherwise."""
    usable = has_bgsage() if with_bgsage is None else with_bgsage
    return JudgedBy.BGSAGE if usable and game.variant in _BGSAGE_GAMES else JudgedBy.NETWORKS


def judge_of_variant(variant: str) -> JudgedBy:
    """Who reviews its matches here. A PR has one judge, so the networks take tavli's portes too."""
    judges = map(judge_of, VARIANTS[variant])
    return JudgedBy.NETWORKS if JudgedBy.NETWORKS in judges else JudgedBy.BGSAGE


def has_bgsage() -> bool:
    return why_no_bgsage() is None


@cache
def why_no_bgsage() -> str | None:
    """For the host, never for a player."""
    if find_spec("bgsage") is None:
        system = f"{platform.system()}, {platform.machine()}, Python {platform.python_version()}"
        return f"bgsage is not installed. It may have no build for this host ({system})."
    if platform.machine().lower() in ("x86_64", "amd64") and not _has_avx2():
        return "bgsage needs a processor with AVX2 and FMA, which this host lacks."
    return None


def _has_avx2() -> bool:
    """True when the system will not say: the worst that follows is a crashed worker."""
    if sys.platform == "win32":
        return bool(ctypes.windll.kernel32.IsProcessorFeaturePresent(_WINDOWS_AVX2))
    if sys.platform == "darwin":
        present = ctypes.c_int(1)
        size = ctypes.c_size_t(ctypes.sizeof(present))
        ctypes.CDLL(None).sysctlbyname(
            b"hw.optional.avx2_0", ctypes.byref(present), ctypes.byref(size), None, None
        )
        return bool(present.value)
    try:
        return {"avx2", "fma"} <= set(Path("/proc/cpuinfo").read_text().split())
    except OSError:
        return True
