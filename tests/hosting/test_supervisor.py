import os
import signal
import subprocess
import sys
from contextlib import contextmanager

import pytest

from bot.hosting.supervisor import Backoff, supervise

pytestmark = pytest.mark.skipif(os.name != "posix", reason="needs a shell and signals")

DAY = 86_400
SUPERVISE = """
import sys
from bot.hosting.supervisor import supervise
sys.exit(supervise(["sh", "-c", sys.argv[1]], stay=True))
"""


def test_no_rhythm_of_crashes_comes_near_discords_limit():
    backoff = Backoff()
    for quick_crashes in (*range(12), 10_000):
        clock = wait = starts = 0
        while clock < DAY:
            starts += 1
            ran_for = 0 if starts % (quick_crashes + 1) else backoff.longest
            wait = backoff.after(ran_for, wait)
            clock += ran_for + wait
        assert starts < 330


def test_crashes_are_restarted_ever_later_until_a_fault_needs_the_host(capfd):
    script = "echo >>runs; case $(wc -l <runs) in *1) kill -9 $$;; *4) exit 78;; esac; exit 75"
    assert supervise(["sh", "-c", script], stay=False, backoff=Backoff(0.1, 0.2)) == 78
    lines = capfd.readouterr().err.splitlines()
    assert "signal 9" in lines[0]
    assert [line.split()[-2] for line in lines] == ["0.1", "0.2", "0.2"]


@contextmanager
def supervising(script):
    command = [sys.executable, "-c", SUPERVISE, script]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
        try:
            yield process
        finally:
            process.terminate()


@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGINT])
def test_a_stop_is_passed_on_and_waited_for(number):
    script = "trap 'echo finished >&2; exit 0' TERM; echo up >&2; while :; do sleep .05; done"
    with supervising(script) as process:
        assert process.stderr.readline() == "up\n"
        process.send_signal(number)
        assert process.communicate(timeout=30)[1] == "finished\n"
    assert process.returncode == 0


@pytest.mark.parametrize(("status", "said", "ends"), [(78, "NOT running", 78), (1, "in 15 s", 0)])
def test_it_waits_without_starting_the_bot_until_it_is_stopped(status, said, ends):
    with supervising(f"echo up >&2; exit {status}") as process:
        assert process.stderr.readline() == "up\n"
        assert said in process.stderr.readline()
        with pytest.raises(subprocess.TimeoutExpired):
            process.wait(0.2)
        process.terminate()
        assert process.communicate(timeout=30)[1] == ""
    assert process.returncode == ends
