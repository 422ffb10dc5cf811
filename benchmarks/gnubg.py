"""GNU Backgammon as the judge: it answers a list of questions at 2-ply, in a process of its own."""

from __future__ import annotations

import json
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import Any

_SCRIPT = Path(__file__).with_name("inside_gnubg.py")


def ask_gnubg(questions: Sequence[dict[str, Any]]) -> list[dict[str, Any]]:
    """Each question names a function of inside_gnubg.py under "ask", and holds its arguments."""
    program = shutil.which("gnubg", path=os.environ.get("PATH", "") + os.pathsep + "/usr/games")
    if not program:
        sys.exit("This benchmark needs GNU Backgammon, built with Python: apt install gnubg")
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "questions.json").write_text(json.dumps(questions))
        run = subprocess.run(
            [program, "-t", "-q", "-r", "-p", str(_SCRIPT)],
            cwd=folder,
            env={**os.environ, "HOME": folder},
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            errors="replace",
        )
        answers = Path(folder, "answers.json")
        if not answers.exists():
            sys.exit(f"GNU Backgammon gave no answers:\n{run.stderr[-2000:]}")
        return list(json.loads(answers.read_text()))
