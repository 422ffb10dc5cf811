"""What the channel shows while the players are at their own boards."""

import re
import time
from collections import defaultdict

from tests.support.loopback import Loopback, Message

_HEADING = re.compile(r"-# ⚪ (.*) \d+–\d+ .* · #(\d+)\n")


class QuietChannel:
    """A turn is known by its news on the challenger's board, whose side the channel's shares."""

    def __init__(self, discord: Loopback) -> None:
        self.lags: list[float] = []
        """Seconds from each turn's private board until the channel had it, or a later one."""
        self.pings = 0
        """Of players who had opened their own boards."""
        self._unshown: dict[str, dict[str, float]] = defaultdict(dict)
        self._news: dict[str, str] = {}
        self._seated: set[int] = set()
        self._posted: set[int] = set()
        discord.watchers.append(self._look_at)

    def has_caught_up(self) -> bool:
        return not any(self._unshown.values())

    def _look_at(self, message: Message) -> None:
        if message.id not in self._posted:
            self._posted.add(message.id)
            self.pings += len(self._seated.intersection(message.ping_user_ids))
        if not (heading := _HEADING.match(message.content)):
            return
        challenger, match = heading.groups()
        news = "\n".join(line for line in message.content.splitlines() if line.startswith("**"))
        unshown = self._unshown[match]
        if message.is_ephemeral:
            self._seated.add(int(message.interaction_metadata["user"]["id"]))
            own = f"numbered for {challenger}," in message.attachments[0]["description"]
            if own and self._news.setdefault(match, news) != news:
                self._news[match], unshown[news] = news, time.monotonic()
        else:
            while news in unshown:
                self.lags.append(time.monotonic() - unshown.pop(next(iter(unshown))))
