"""What the bot's own process uses. Its analysis workers are not counted. Linux only."""

import os
import re
from pathlib import Path


def megabytes(pid: int, kind: str = "VmRSS") -> float:
    (size,) = re.findall(rf"{kind}:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())
    return int(size) / 1024


def cpu_seconds(pid: int) -> float:
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")
