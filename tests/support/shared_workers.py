"""The coach's workers keep nothing between steps, so tests can share them and save their starts."""

from threading import Lock

import pytest

from bot.core.workers.process import WorkerProcess


@pytest.fixture(scope="session")
def worker_pool():
    yield (pool := {})
    for process, _ in pool.values():
        process.close()


@pytest.fixture(autouse=True)
def shared_workers(worker_pool, monkeypatch):
    class Borrowed:
        """Like a process of its own, it has no pid until it is first needed."""

        def __init__(self, name, *arguments, **options):
            if name not in worker_pool:
                worker_pool[name] = WorkerProcess(name, *arguments, **options), Lock()
            self.pid, (self._process, self._lock) = None, worker_pool[name]

        def run(self, order):
            with self._lock:
                answer = self._process.run(order)
                self.pid = self._process.pid
            return answer

        def close(self):
            self.pid = None

    monkeypatch.setattr("bot.coach.workers.asking.WorkerProcess", Borrowed)
