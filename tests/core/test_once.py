import os

import pytest

from bot.core.workers.once import in_a_process
from bot.core.workers.process import WorkerFailed


def test_the_call_is_made_in_another_process():
    assert in_a_process(os.getppid) != os.getppid()


def test_what_the_function_raises_is_raised_here():
    with pytest.raises(ValueError, match="seven"):
        in_a_process(int, "seven")


def test_a_process_that_dies_is_a_failure():
    with pytest.raises(WorkerFailed):
        in_a_process(os._exit, 1)
