"""Which players are at the page. One who has gone for a moment still is."""

import asyncio

from bot.core.core import Core
from bot.matches.own_displays import OwnDisplays


class Presence:
    """In memory only: after a restart Discord has every match, until its pages are back."""

    calls_player = True

    def __init__(self, core: Core, own: OwnDisplays) -> None:
        self._core, self._own = core, own
        self._going: dict[tuple[int, int], asyncio.TimerHandle | None] = {}
        """By match and user, for all who are here."""
        own.kinds.append(self)

    def has(self, match_id: int, user_id: int) -> bool:
        return (match_id, user_id) in self._going

    async def settled(self, match_id: int, user_id: int) -> None:
        """A page is sent each view at once."""

    def arrive(self, match_id: int, user_id: int) -> None:
        was_here = self.has(match_id, user_id)
        self.forget(match_id, user_id)
        self._going[match_id, user_id] = None
        if not was_here:
            self._own.on_change(match_id)

    def go_within(self, match_id: int, user_id: int, seconds: float) -> None:
        loop, timer = asyncio.get_running_loop(), self._going.get((match_id, user_id))
        if self.has(match_id, user_id) and not (timer and timer.when() < loop.time() + seconds):
            self.forget(match_id, user_id)
            self._going[match_id, user_id] = loop.call_later(
                seconds, self.give_way, match_id, user_id
            )

    def give_way(self, match_id: int, user_id: int) -> None:
        if self.has(match_id, user_id):
            self.forget(match_id, user_id)
            if self._core.db.is_open and not self._core.admission.closing:
                self._own.on_change(match_id)

    def forget(self, match_id: int, user_id: int) -> None:
        if timer := self._going.pop((match_id, user_id), None):
            timer.cancel()
