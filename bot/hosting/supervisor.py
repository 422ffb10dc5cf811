"""Restarts the bot ever more slowly, since Discord resets a token after 1,000 logins in a day.

Docker's restart policies cannot tell exit statuses apart and wait a minute at most, and systemd
before version 254 cannot back off.
"""

import asyncio
import sys
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass

from bot.hosting.errors import NEEDS_THE_HOST
from bot.hosting.signals import stop_signal


@dataclass(frozen=True)
class Backoff:
    """In seconds. No pattern of crashes gets 330 starts a day out of the defaults."""

    first: float = 15
    longest: float = 900

    def after(self, ran_for: float, last_wait: float) -> float:
        """A run as long as the longest wait counts as a recovery."""
        if ran_for >= self.longest:
            return self.first
        return min(max(2 * last_wait, self.first), self.longest)


def _say(text: str) -> None:
    print(text, file=sys.stderr, flush=True)


async def _supervise(command: Sequence[str], stay: bool, backoff: Backoff) -> int:
    stopping = asyncio.create_task(stop_signal().wait())
    clock, wait = asyncio.get_running_loop().time, 0.0
    while not stopping.done():
        started = clock()
        # In a session of its own, so that Ctrl-C reaches it once, through us.
        bot = await asyncio.create_subprocess_exec(*command, start_new_session=True)
        ending = asyncio.create_task(bot.wait())
        await asyncio.wait((stopping, ending), return_when=asyncio.FIRST_COMPLETED)
        if stopping.done():
            with suppress(ProcessLookupError):
                bot.terminate()
            return max(await ending, 0)
        status = ending.result()
        if status == 0 or (status == NEEDS_THE_HOST and not stay):
            return status
        if status == NEEDS_THE_HOST:
            _say("Barpoint is NOT running. Fix the problem above, then start it again.")
            await stopping
            return status
        wait = backoff.after(clock() - started, wait)
        how = f"was killed by signal {-status}" if status < 0 else f"exited with status {status}"
        _say(f"Barpoint {how}. Starting it again in {wait:g} seconds.")
        await asyncio.wait((stopping,), timeout=wait)
    return 0


def supervise(command: Sequence[str], *, stay: bool, backoff: Backoff | None = None) -> int:
    """With `stay`, a fault that needs the host leaves this process idle until it is stopped."""
    return asyncio.run(_supervise(command, stay, backoff or Backoff()))
