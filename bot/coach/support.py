"""Whether the engine can run here. Importing it to find out could crash the bot."""

from __future__ import annotations

import ctypes
import platform
import sys
from importlib.util import find_spec
from pathlib import Path

from engine.language import tr

_WINDOWS_AVX2 = 40
"""PF_AVX2_INSTRUCTIONS_AVAILABLE."""


def why_unavailable() -> str | None:
    if find_spec("bgsage") is None:
        system = f"{platform.system()}, {platform.machine()}, Python {platform.python_version()}"
        return tr(
            "The computer opponent, hints and analysis are off here: their engine, bgsage, is not "
            "installed. It may have no build for this host ({system}).",
            system=system,
        )
    if platform.machine().lower() in ("x86_64", "amd64") and not _has_avx2():
        return tr(
            "The computer opponent, hints and analysis are off here: their engine, bgsage, needs a "
            "processor with AVX2 and FMA, which this host lacks."
        )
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
