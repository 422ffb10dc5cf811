"""Discord's rate limits, with its headers and 429 bodies.

Only the global figure is published. The others are ones to plan for.
"""

import math
import time
from dataclasses import dataclass
from typing import NamedTuple


class Limit(NamedTuple):
    bucket: str
    calls: int
    seconds: float


GLOBAL = Limit("global", 50, 1)
PER_TOKEN = Limit("webhook", 5, 2)
FOLLOW_UPS = Limit("follow-ups", 30, 60)
"""Shared by every token in a channel, so no header warns of it."""
PER_CHANNEL = {
    "POST /channels/{id}/messages": Limit("sends", 5, 5),
    "PATCH /channels/{id}/messages/{id}": Limit("edits", 5, 5),
    "DELETE /channels/{id}/messages/{id}": Limit("deletions", 5, 5),
}


@dataclass
class _Window:
    ends: float
    calls: int = 0


class RateLimits:
    """A window opens at a bucket's first call. `now` gives seconds on a steady clock."""

    def __init__(self, now=time.monotonic):
        self._now, self._windows = now, {}

    def admit(self, call):
        """Count a call. Returns its answer's headers, and the body of a 429 if it is refused."""
        _, root, *rest = call.path.split("/")
        if root == "interactions":
            return {}, None
        if root == "webhooks":
            if call.method == "POST":
                left, wait = self._count(FOLLOW_UPS, call.channel)
                if left < 0:
                    return _refusal({}, wait, "shared")
            return self._in_bucket(PER_TOKEN, rest[1])
        left, wait = self._count(GLOBAL, None)
        if left < 0:
            return _refusal({"X-RateLimit-Global": "true"}, wait, "global")
        if limit := PER_CHANNEL.get(call.route):
            return self._in_bucket(limit, rest[0])
        return {}, None

    def _count(self, limit, owner):
        """The calls left after this one, and the seconds until the window ends."""
        now, window = self._now(), self._windows.get((limit, owner))
        if window is None or window.ends <= now:
            window = self._windows[limit, owner] = _Window(now + limit.seconds)
        window.calls += 1
        return limit.calls - window.calls, math.ceil((window.ends - now) * 1000) / 1000

    def _in_bucket(self, limit, owner):
        left, wait = self._count(limit, owner)
        headers = {
            "X-RateLimit-Bucket": limit.bucket,
            "X-RateLimit-Limit": str(limit.calls),
            "X-RateLimit-Remaining": str(max(left, 0)),
            "X-RateLimit-Reset": f"{time.time() + wait:.3f}",
            "X-RateLimit-Reset-After": f"{wait:.3f}",
        }
        return _refusal(headers, wait, "user") if left < 0 else (headers, None)


def _refusal(headers, wait, scope):
    body = {
        "message": "You are being rate limited.",
        "retry_after": wait,
        "global": scope == "global",
    }
    return headers | {"Retry-After": str(math.ceil(wait)), "X-RateLimit-Scope": scope}, body
