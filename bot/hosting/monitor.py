"""/healthz and Prometheus's /metrics."""

import asyncio
import logging
import math
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, suppress

from aiohttp import web
from prometheus_client import CollectorRegistry, ProcessCollector
from prometheus_client.core import (
    CounterMetricFamily,
    GaugeMetricFamily,
    Metric,
    SummaryMetricFamily,
)
from prometheus_client.exposition import choose_encoder
from prometheus_client.registry import Collector

from bot.app import Barpoint
from bot.core import outbox, timers
from bot.core.listening import listening
from bot.core.storage.errors import StorageError
from bot.hosting.backups import Schedule
from bot.matches.store import challenges
from bot.review.store import backlog
from bot.settings import Settings

log = logging.getLogger(__name__)

DATABASE_SECONDS = 2
# Listed even at zero, because Prometheus sees no rise in a series that has only just appeared.
OUTCOMES = ("done", "refused", "limited", "busy", "repeated", "failed")
_STORED = (
    ("players_waiting", "People who are waiting for an opponent", challenges.count_waiting),
    ("outbox_messages", "Announcements that have yet to be sent", outbox.size),
    ("outbox_oldest_seconds", "How long the oldest of those has waited", outbox.longest_wait),
    ("review_backlog", "Finished matches that wait for their review", backlog.size),
)


def _connected(bot: Barpoint) -> bool:
    dropped = any(shard.is_closed() for shard in bot.shards.values())
    return bot.is_ready() and not bot.is_closed() and not dropped


async def _ailment(bot: Barpoint) -> str | None:
    if not _connected(bot):
        return "Not connected to Discord."
    if not bot.services.db.is_open:
        return "The database is closed."
    try:
        await asyncio.wait_for(timers.play_time(bot.services.db.reader), DATABASE_SECONDS)
    except StorageError as error:
        return error.cause
    except TimeoutError:
        return "The database does not answer."
    return None


class Figures(Collector):
    def __init__(self, bot: Barpoint, backups: Schedule) -> None:
        self._bot, self._backups = bot, backups
        self._stored: list[tuple[str, str, float]] = []

    async def read_database(self) -> None:
        """If it does not answer, its figures are left out and the rest are still served."""
        db, stored = self._bot.services.db, []
        with suppress(StorageError, TimeoutError):
            async with asyncio.timeout(DATABASE_SECONDS):
                for name, meaning, read in _STORED if db.is_open else ():
                    stored.append((name, meaning, float(await read(db.reader))))
        self._stored = stored

    def collect(self) -> Iterator[Metric]:
        bot, counters = self._bot, self._bot.services.counters
        requests = CounterMetricFamily("barpoint_requests", "Commands and taps", labels=["outcome"])
        for outcome in sorted({*OUTCOMES, *counters.requests}):
            requests.add_metric([outcome], counters.requests[outcome])
        yield requests
        yield CounterMetricFamily("barpoint_deferred", "Answers put off", counters.deferred)
        yield SummaryMetricFamily(
            "barpoint_first_response_seconds",
            "Time to the first response, of the 3 seconds that Discord allows",
            count_value=counters.requests.total() - counters.requests["repeated"],
            sum_value=counters.first_response_seconds,
        )
        latency = bot.latency if math.isfinite(bot.latency) else math.nan
        for name, meaning, value in (
            ("connected", "1 while every shard is connected", _connected(bot)),
            ("work_in_flight", "Requests and timers under way", len(bot.services.tasks)),
            ("servers", "Servers that the bot is in", len(bot.guilds)),
            ("gateway_latency_seconds", "Discord's answer to a heartbeat", latency),
            ("last_backup_timestamp_seconds", "The last scheduled backup", self._backups.latest),
            ("boards_waiting", "Boards to be published", bot.handlers.boards_waiting),
            ("web_sockets", "Tabs that have the page open", len(bot.services.sockets)),
            ("coach_jobs_waiting", "Jobs that wait for the engine", bot.services.analyst.waiting),
            *self._stored,
        ):
            yield GaugeMetricFamily(f"barpoint_{name}", meaning, value)


@asynccontextmanager
async def monitoring(bot: Barpoint, settings: Settings, backups: Schedule) -> AsyncIterator[None]:
    registry = CollectorRegistry()
    registry.register(figures := Figures(bot, backups))
    ProcessCollector(registry=registry)

    async def health(_: web.Request) -> web.Response:
        ailment = await _ailment(bot)
        return web.Response(text=f"{ailment or 'ok'}\n", status=503 if ailment else 200)

    async def metrics(request: web.Request) -> web.Response:
        await figures.read_database()
        encode, kind = choose_encoder(request.headers.get("Accept", ""))
        return web.Response(body=encode(registry), headers={"Content-Type": kind})

    app = web.Application()
    app.add_routes([web.get("/healthz", health), web.get("/metrics", metrics)])
    host, port = settings.monitor_host, settings.monitor_port
    async with listening(app, host, port, "BARPOINT_MONITOR") as address:
        log.info("Serving /healthz and /metrics at %s", address)
        yield
