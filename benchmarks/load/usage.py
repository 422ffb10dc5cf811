"""What the bot uses, its drawing worker included and its analysis worker not. Linux only."""

import os
import re
from contextlib import suppress
from pathlib import Path


def _processes(pid: int) -> list[Path]:
    found = [Path(f"/proc/{pid}")]
    assert (found[0] / f"task/{pid}/children").exists(), "this kernel does not list children"
    for thread in found[0].glob("task/*"):
        with suppress(FileNotFoundError, ProcessLookupError):  # A thread can end meanwhile.
            children = (Path(f"/proc/{n}") for n in (thread / "children").read_text().split())
            found += [c for c in children if b"bot.render.worker" in (c / "cmdline").read_bytes()]
    return found


def megabytes(pid: int, kind: str = "VmRSS") -> float:
    """Pages that the two processes share are counted twice."""
    statuses = "".join((process / "status").read_text() for process in _processes(pid))
    return sum(map(int, re.findall(rf"{kind}:\s*(\d+)", statuses))) / 1024


def cpu_seconds(pid: int) -> float:
    ticks = 0
    for process in _processes(pid):
        fields = (process / "stat").read_text().rpartition(")")[2].split()
        ticks += int(fields[11]) + int(fields[12])
    return ticks / os.sysconf("SC_CLK_TCK")
