"""Makes simcord's page live: its clock follows ours, and background posts appear unasked.

simcord has no public way to do this, so this module, alone in the product, uses its internals.
That is why its version is pinned exactly.
"""

import asyncio
import logging
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from datetime import UTC, datetime
from importlib.resources import files
from typing import Any
from unittest.mock import patch

from simcord import Env, _settlement
from simcord.preview import Preview

log = logging.getLogger(__name__)

TICK_SECONDS = 0.5
IMMINENT_SECONDS = 0.1


def prepare(env: Env, bot_name: str) -> None:
    """Give the simulation today's date and the bot its name. Call it before `env.start()`."""
    env.backend.clock._epoch = datetime.now(UTC)
    env.backend.bot_user.name = bot_name


@contextmanager
def timers_left_to_the_clock() -> Iterator[None]:
    """Stop simcord from holding up a click for every timer due within its settling timeout."""

    def is_parked(state: Any, timer: Any, deadline: float) -> bool:
        soon = asyncio.get_running_loop().time() + IMMINENT_SECONDS
        return _settlement._callback_is_parked(state, timer, min(deadline, soon))

    with patch("simcord.env._callback_is_parked", is_parked):
        yield


def follow_newest_message(preview: Preview) -> None:
    """Add follow.js to the page's own script. Call it before the page is served."""
    serve = preview._server._static
    script = files("bot.demo").joinpath("follow.js").read_text(encoding="utf-8")

    async def serve_with_script(request: Any) -> Any:
        response = await serve(request)
        if request.path == "/app.js":
            response.text += script
        return response

    preview._server._static = serve_with_script  # type: ignore[method-assign]


class LivePages:
    """Takes turns between the clock and the visitor: simcord refuses operations that overlap."""

    def __init__(self, env: Env, preview: Preview) -> None:
        self._env, self._preview = env, preview
        self._turn = asyncio.Lock()
        self._traffic_shown: dict[str, int] = {}
        self._buttons_changed: dict[tuple[str, str], int] = {}
        """(page, message) -> the page's revision at which that message's buttons last changed."""
        self._perform = preview._action
        preview._action = self._act  # type: ignore[method-assign]

    async def keep_time(self) -> None:
        """Runs until cancelled."""
        while True:
            await asyncio.sleep(TICK_SECONDS)
            async with self._turn:
                await self._catch_up()

    def interrupt(self) -> None:
        """Stop waiting for a command in progress, so that the page can close at once."""
        if self._preview._active_task:
            self._preview._active_task.cancel()

    async def _catch_up(self) -> None:
        behind = (datetime.now(UTC) - self._env.now()).total_seconds()
        try:
            await self._env.advance_time(max(behind, 0))
        except TimeoutError:
            log.warning("The bot is still busy; the demo's clock will catch up afterwards.")
        self._preview._advance_presentation_time()
        for page in list(self._preview._pages.values()):
            outdated = self._traffic_shown.get(page.id) != len(self._env.backend.transcript)
            # Publishing one page drops those whose tabs are long gone.
            if outdated and page.id in self._preview._pages:
                self._publish(page)

    def _publish(self, page: Any) -> None:
        before = _buttons(page)
        self._preview._publish(page, reason="refresh")
        for message, buttons in _buttons(page).items():
            if buttons != before.get(message, buttons):
                self._buttons_changed[page.id, message] = page.revision
        self._mark_current(page)

    def _mark_current(self, page: Any) -> None:
        self._traffic_shown[page.id] = len(self._env.backend.transcript)

    async def _act(self, context_id: str | None, body: Mapping[str, Any]) -> dict[str, Any]:
        async with self._turn:
            page = self._preview._get_page(context_id)
            await self._catch_up()
            result = await self._perform(context_id, self._up_to_date(page, body))
            self._mark_current(page)
            return result

    def _up_to_date(self, page: Any, body: Any) -> Any:
        """simcord refuses an action from a page that has not yet fetched the newest posts.

        That is kept only where it matters: when the button pressed may now be another one.
        """
        if not isinstance(body, Mapping):
            return body
        seen = body.get("published_revision")
        changed = self._buttons_changed.get((page.id, str(body.get("target_id"))), 0)
        if isinstance(seen, int) and seen >= changed:
            return {**body, "published_revision": page.revision}
        return body


def _buttons(page: Any) -> dict[str, Any]:
    messages = page.snapshot.get("messages", {})
    return {key: message.get("components") for key, message in messages.items()}
