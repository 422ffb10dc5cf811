"""The bot's end of a worker process: starting it, waiting for it, and replacing it."""

from __future__ import annotations

import logging
import os
import pickle
import subprocess
import sys
from contextlib import suppress
from threading import Lock, Timer
from typing import Any

log = logging.getLogger(__name__)

# multiprocessing would import the bot's main module again, or fork its threads and its token.
_START = "import sys; sys.path[:] = sys.argv[1:]; from {} import main; main()"
# numpy would spin a thread on every core, for sums too small to share out.
_ONE_THREAD = {"OPENBLAS_NUM_THREADS": "1"}


class WorkerFailed(Exception):
    """It crashed or hung, which has been logged. The next job starts a fresh one."""


class WorkerClosed(Exception):
    """The bot is shutting down."""


class WorkerProcess:
    """Runs the `main` of a module from the first job on. `patience` is in seconds, for each job.

    On Windows a `meek` worker gets a low priority; elsewhere it lowers its own.
    `run` blocks, and serves one thread at a time. Any thread may call `close`.
    """

    def __init__(self, name: str, module: str, patience: float, *, meek: bool = False) -> None:
        self._name, self._module, self._patience, self._meek = name, module, patience, meek
        self._process: subprocess.Popen[bytes] | None = None
        self._closed = False
        self._starting = Lock()
        self._running = Lock()

    @property
    def pid(self) -> int | None:
        process = self._process
        return process.pid if process else None

    def run(self, job: object) -> Any:
        """The job's result. Raises WorkerFailed or WorkerClosed."""
        request = pickle.dumps(job)
        with self._running:
            try:
                return self._exchange(self._started(), request)
            except (OSError, EOFError, pickle.UnpicklingError) as error:
                status = self._discard()
                self._refuse_if_closed()
                log.warning("The %s worker failed (%r, exit status %s)", self._name, error, status)
                raise WorkerFailed from None

    def close(self) -> None:
        with self._starting:
            self._closed = True
            if process := self._process:
                process.kill()
        with self._running:
            self._discard()

    def _refuse_if_closed(self) -> None:
        if self._closed:
            raise WorkerClosed

    def _started(self) -> subprocess.Popen[bytes]:
        with self._starting:
            self._refuse_if_closed()
            self._process = self._process or _start(self._module, self._meek)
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


def _start(module: str, meek: bool) -> subprocess.Popen[bytes]:
    # In a group of its own it never sees Ctrl-C, which is the bot's to handle.
    if sys.platform == "win32":
        flags = subprocess.CREATE_NEW_PROCESS_GROUP
        flags |= subprocess.BELOW_NORMAL_PRIORITY_CLASS if meek else 0
    else:
        flags = 0
    env = {name: value for name, value in os.environ.items() if "TOKEN" not in name.upper()}
    return subprocess.Popen(
        [sys.executable, "-c", _START.format(module), *sys.path],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        env=env | _ONE_THREAD,
        start_new_session=True,
        creationflags=flags,
    )
