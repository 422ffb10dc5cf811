"""Edits that nobody waits for. They go one at a time in each channel, behind all that matters."""

import asyncio
import logging
import math
from collections import deque
from collections.abc import Awaitable, Callable, Hashable
from functools import partial

from bot.chat.post import Post
from bot.chat.sending.channels import Channels
from bot.chat.sending.failures import FAILURES, describe
from bot.core.tasks import Tasks

log = logging.getLogger(__name__)

MAX_WAITING = 500  # In one channel. Past that, the oldest is given up.
# In all channels together. Past 50 calls a second, Discord holds up the bot's every message.
MAX_A_SECOND = 20

Job = Callable[[], Awaitable[object]]


class Tidying:
    def __init__(self, channels: Channels, tasks: Tasks) -> None:
        self._channels, self._tasks = channels, tasks
        self._waiting: dict[int, dict[Hashable, Job]] = {}
        self._starts = deque([-math.inf] * MAX_A_SECOND, MAX_A_SECOND)

    def edit(self, channel_id: int, message_id: int, post: Post) -> None:
        self.add(channel_id, message_id, partial(self._channels.edit, channel_id, message_id, post))

    def delete(self, channel_id: int, message_id: int) -> None:
        self.add(channel_id, message_id, partial(self._channels.delete, channel_id, message_id))

    def add(self, channel_id: int, key: Hashable, job: Job) -> None:
        """A job takes the place of one that waits under the same key."""
        if channel_id not in self._waiting:
            self._tasks.start(self._work(channel_id))
        jobs = self._waiting.setdefault(channel_id, {})
        jobs[key] = job
        if len(jobs) > MAX_WAITING:
            del jobs[next(iter(jobs))]

    async def _wait_for_room(self) -> None:
        now = asyncio.get_running_loop().time()
        self._starts.append(start := max(now, self._starts[0] + 1))
        if start > now:
            await asyncio.sleep(start - now)

    async def _work(self, channel_id: int) -> None:
        jobs = self._waiting[channel_id]
        try:
            while jobs:
                if len(self._waiting) > 1:  # One channel's own limit is far lower.
                    await self._wait_for_room()
                try:
                    await jobs.pop(next(iter(jobs)))()
                except FAILURES as error:
                    log.info("A message in %d was not tidied (%s)", channel_id, describe(error))
        finally:
            del self._waiting[channel_id]
