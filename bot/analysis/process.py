"""The bot's end of the worker process: starting it, waiting for it, and replacing it."""

from __future__ import annotations

import logging
import os
import pickle
import subprocess
import sys
from contextlib import suppress
from threading import Lock, Timer
from typing import Any

from bot.analysis.limits import AnalysisError

log = logging.getLogger(__name__)

ATTEMPTS = 2

# multiprocessing would import the bot's main module again, or fork its threads and its token.
_START = "import sys; sys.path[:] = sys.argv[1:]; from bot.analysis.worker import main; main()"


class WorkerProcess:
    """`run` blocks, and serves one thread at a time. Any thread may call `close`."""

    def __init__(self, patience: float) -> None:
        self._patience = patience
        self._process: subprocess.Popen[bytes] | None = None
        self._closed = False
        self._starting = Lock()
        self._running = Lock()

    @property
    def pid(self) -> int | None:
        process = self._process
        return process.pid if process else None

    def run(self, job: object) -> Any:
        """The job's result. After a crash or a hang it is tried once more, in a fresh process."""
        request = pickle.dumps(job)
        with self._running:
            for _ in range(ATTEMPTS):
                try:
                    return self._exchange(self._started(), request)
                except (OSError, EOFError, pickle.UnpicklingError) as error:
                    status = self._discard()
                    self._refuse_if_closed()
                    log.warning("The analysis worker failed (%r, exit status %s)", error, status)
        raise AnalysisError("The analysis engine crashed or hung twice. Try again in a moment.")

    def close(self) -> None:
        with self._starting:
            self._closed = True
            if process := self._process:
                process.kill()
        with self._running:
            self._discard()

    def _refuse_if_closed(self) -> None:
        if self._closed:
            raise AnalysisError("The bot is shutting down. Try again when it is back.")

    def _started(self) -> subprocess.Popen[bytes]:
        with self._starting:
            self._refuse_if_closed()
            self._process = self._process or _start()
            return self._process

    def _exchange(self, process: subprocess.Popen[bytes], request: bytes) -> Any:
        assert process.stdin is not None and process.stdout is not None
        watchdog = Timer(self._patience, process.kill)
        watchdog.start()
        try:
            process.stdin.write(request)
            process.stdin.flush()
            return pickle.load(process.stdout)
        finally:
            watchdog.cancel()

    def _discard(self) -> int | None:
        """End the process and give its exit status."""
        process, self._process = self._process, None
        if process is None:
            return None
        # Leaving the block closes the pipes, which may be broken, and reaps the process.
        with suppress(OSError), process:
            process.kill()
        return process.returncode


def _start() -> subprocess.Popen[bytes]:
    # In a group of its own it never sees Ctrl-C, which is the bot's to handle.
    if sys.platform == "win32":
        flags = subprocess.CREATE_NEW_PROCESS_GROUP | subprocess.BELOW_NORMAL_PRIORITY_CLASS
    else:
        flags = 0
    return subprocess.Popen(
        [sys.executable, "-c", _START, *sys.path],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        env={name: value for name, value in os.environ.items() if "TOKEN" not in name.upper()},
        start_new_session=True,
        creationflags=flags,
    )
