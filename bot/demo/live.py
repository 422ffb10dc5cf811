"""Makes simcord's page live: its clock follows ours, and background posts appear unasked.

simcord has no public way to do this, so this module, alone in the product, uses its internals.
That is why its version is pinned exactly.
"""

import asyncio
import math
from collections.abc import AsyncIterator, Iterator, Mapping
from contextlib import asynccontextmanager, contextmanager, suppress
from contextvars import Context
from datetime import UTC, datetime
from importlib.resources import files
from typing import Any
from unittest.mock import patch

from discord.webhook.async_ import async_context
from simcord import Env, _settlement
from simcord.preview import Preview

TICK_SECONDS = 0.05
REFRESH_SECONDS = 0.25
SOON_SECONDS = 0.25
PAGE_WAITS_SECONDS = 3
"""As long as Discord waits for an answer. What takes longer appears by itself."""
_ADDITIONS = {"/app.js": "follow.js", "/preview.css": "page.css"}


def prepare(env: Env, bot_name: str) -> None:
    """Give the simulation today's date and the bot its name. Call it before `env.start()`."""
    env.backend.clock._epoch = datetime.now(UTC)
    env.backend.bot_user.name = bot_name


@asynccontextmanager
async def real_time(env: Env) -> AsyncIterator[None]:
    """The only thing that moves the clock, and it waits for nothing. Enter it before `env.start()`.

    simcord's own ways, `advance_time` and a real alarm behind each timer, hold the clock until the
    bot is idle. That hangs when the bot waits for a timer, or when the two wait for each other.
    """

    async def tick() -> None:
        while True:
            await asyncio.sleep(TICK_SECONDS)
            env.backend.advance_clock(max(0, (datetime.now(UTC) - env.now()).total_seconds()))
            _settlement._active_callbacks(env._settlement_state())  # Forgets cancelled timers.
            _settlement._run_due_virtual_callbacks(env._settlement_state(), math.inf)

    env._schedule_timer = lambda *_: None  # type: ignore[method-assign]
    clock = asyncio.create_task(tick())
    try:
        yield
    finally:
        clock.cancel()
        await asyncio.wait([clock])


@contextmanager
def replies_from_anywhere(env: Env) -> Iterator[None]:
    """simcord catches an interaction's replies only in tasks that it began.

    A move on a socket begins its own, and can lead to the edit of a private board.
    """

    async def request(*arguments: Any, **options: Any) -> Any:
        return await env._webhook_adapter.request(*arguments, **options)

    with patch.object(Context().run(async_context.get), "request", request):
        yield


def extend_page(preview: Preview) -> None:
    """Add to the page's own script and styles. Call it before the page is served."""
    serve = preview._server._static

    async def serve_with_additions(request: Any) -> Any:
        response = await serve(request)
        if name := _ADDITIONS.get(request.path):
            response.text += files("bot.demo").joinpath(name).read_text(encoding="utf-8")
        return response

    preview._server._static = serve_with_additions  # type: ignore[method-assign]


class LivePages:
    """Takes turns between the visitors and refreshes: simcord refuses operations that overlap."""

    def __init__(self, env: Env, preview: Preview) -> None:
        self._env, self._preview = env, preview
        self._turn = asyncio.Lock()
        self._traffic_shown: dict[str, int] = {}
        self._buttons_changed: dict[tuple[str, str], int] = {}
        """(page, message) -> the page's revision at which that message's buttons last changed."""
        self._perform, self._settle = preview._action, env._settle_internal
        self._snapshot = preview._publish
        preview._action = self._act  # type: ignore[method-assign]
        preview._publish = self._publish  # type: ignore[method-assign]
        env._settle_internal = self._settle_briefly  # type: ignore[method-assign]

    async def keep_current(self) -> None:
        """Runs until cancelled."""
        while True:
            await asyncio.sleep(REFRESH_SECONDS)
            async with self._turn:
                self._refresh()

    @asynccontextmanager
    async def paused(self) -> AsyncIterator[None]:
        """Visitors' actions wait."""
        async with self._turn:
            yield

    def interrupt(self) -> None:
        """Stop waiting for a command in progress, so that the page can close at once."""
        if self._preview._active_task:
            self._preview._active_task.cancel()

    async def _settle_briefly(self, **options: Any) -> None:
        idle = {"_is_parked": _task_is_idle, "_callback_is_parked": _timer_is_far_off}
        with suppress(TimeoutError), patch.multiple("simcord.env", **idle):  # type: ignore[call-overload]
            options["timeout"] = PAGE_WAITS_SECONDS
            await self._settle(**options)

    def _refresh(self) -> None:
        self._preview._advance_presentation_time()
        for page in list(self._preview._pages.values()):
            outdated = self._traffic_shown.get(page.id) != len(self._env.backend.transcript)
            # Publishing one page drops those whose tabs are long gone.
            if outdated and page.id in self._preview._pages:
                before = _buttons(page)
                self._publish(page, reason="refresh")
                for message, buttons in _buttons(page).items():
                    if buttons != before.get(message, buttons):
                        self._buttons_changed[page.id, message] = page.revision

    def _publish(self, page: Any, **options: Any) -> None:
        self._snapshot(page, **options)
        page.snapshot["botGeneration"] = 1  # Discord does not notice a restart.
        self._traffic_shown[page.id] = len(self._env.backend.transcript)

    async def _act(self, context_id: str | None, body: Mapping[str, Any]) -> dict[str, Any]:
        async with self._turn:
            page = self._preview._get_page(context_id)
            self._refresh()
            return await self._perform(context_id, self._up_to_date(page, body))

    def _up_to_date(self, page: Any, body: Any) -> Any:
        """simcord refuses an action from a page that has not yet fetched the newest posts.

        That is kept only where it matters: when the button pressed may now be another one.
        """
        if not isinstance(body, Mapping):
            return body
        body = {**body, "bot_generation": self._env._generation}
        seen = body.get("published_revision")
        changed = self._buttons_changed.get((page.id, str(body.get("target_id"))), 0)
        if isinstance(seen, int) and seen >= changed:
            return {**body, "published_revision": page.revision}
        return body


def _task_is_idle(state: Any, task: asyncio.Task[Any], _deadline: float) -> bool:
    """An open socket, or the wait for its next ping, is not work on a visitor's command."""
    is_connection = state.work.tasks[task].label.startswith("RequestHandler.")
    return is_connection or _settlement._is_parked(state, task, state.loop.time() + SOON_SECONDS)


def _timer_is_far_off(state: Any, timer: Any, _deadline: float) -> bool:
    return _settlement._callback_is_parked(state, timer, state.loop.time() + SOON_SECONDS)


def _buttons(page: Any) -> dict[str, Any]:
    messages = page.snapshot.get("messages", {})
    return {key: message.get("components") for key, message in messages.items()}
