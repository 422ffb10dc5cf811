"""Servers, channels and members, and what a member can do and see. Everything is named by id."""

import asyncio
import time
from collections import defaultdict, deque
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import NamedTuple

import discord
from aiohttp import web
from simcord import interactions
from simcord.backend import Backend, serializers
from simcord.backend.models import Message

from tests.support import simulated
from tests.support.loopback.gateway import Gateway
from tests.support.loopback.rate_limits import RateLimits
from tests.support.loopback.rest import Rest

PATIENCE = 60
DEADLINE = 3
LEAN_MESSAGES = 12
LEAN_INTERACTIONS = 20_000
_COMMAND, _AUTOCOMPLETE, _USER, _ATTACHMENT = 2, 4, 6, 11


def controls(message):
    """Label -> id, for the buttons that can be pressed."""
    found = (control for row in message.components for control in row["components"])
    pressable = (c for c in found if "custom_id" in c and not c.get("disabled"))
    return {c["label"]: c["custom_id"] for c in pressable if "label" in c}


def _has_controls(message):
    return bool(message.components)


def link_in(message):
    """The address of its link button."""
    return next(c["url"] for row in message.components for c in row["components"] if "url" in c)


class Upload(NamedTuple):
    """A file to give as a command's option."""

    name: str
    content: bytes


@dataclass
class Answer:
    """An interaction's first response. `latency` is in seconds, and None if none came in time."""

    record: object
    payload: dict
    latency: float | None = None
    kind: str | None = None
    """message, update, deferred, deferred_update or autocomplete."""
    message: Message | None = None
    sent_at: float = field(default_factory=time.perf_counter)

    @property
    def choices(self):
        return self.record.autocomplete_choices


class _RealClock:
    def now(self):
        return datetime.now(UTC)


class _Backend(Backend):
    """Tells of each message as it is shown, and keeps no transcript."""

    def __init__(self, shown, lean):
        self._last_id, self._shown, self._lean = 0, shown, lean
        super().__init__(clock=_RealClock())
        self.transcript = self.http_requests = deque(maxlen=0)

    def snowflake(self):
        self._last_id = max(self._last_id + 1, discord.utils.time_snowflake(self.clock.now()))
        return self._last_id

    def commit_message(self, message, *, broadcast=True):
        message = super().commit_message(message, broadcast=False)
        self._shown(message)
        if self._lean:
            self.cdn._blobs.clear()
            kept = self.messages[message.channel_id]
            if len(kept) > LEAN_MESSAGES:
                old = list(kept.values())[:-LEAN_MESSAGES]
                for gone in (m for m in old if m.is_ephemeral or not m.components):
                    del kept[gone.id]
        return message

    def edit_message(self, channel_id, message_id, fields):
        message = super().edit_message(channel_id, message_id, fields)
        self._shown(message)
        return message


class Loopback:
    """Use with `async with`, which also kills what was launched against it.

    Lean, it keeps no uploads, no log of calls, and few messages that have no controls.
    `deadline` is the time allowed for a first response. `delay` is a `Delay` for every call and
    event, and `rate_limits` turns Discord's on. `hurried` spares a launched bot the pauses that
    discord.py makes for the real gateway.
    """

    def __init__(
        self, *, lean=False, deadline=DEADLINE, delay=None, rate_limits=False, hurried=False
    ):
        self._lean, self.deadline, self.hurried = lean, deadline, hurried
        self.backend = _Backend(self._shown, lean)
        self.gateway = Gateway(self.backend, self.changed, delay)
        limits = RateLimits() if rate_limits else None
        self.rest = Rest(self.backend, self.gateway, lean, self._called, delay, limits)
        self.calls, self.violations = self.rest.calls, self.rest.violations
        self.processes = []
        self.watchers = []
        """Each is called with every message, as it is posted or edited."""
        self._answers, self._conditions, self._awaited = {}, [], defaultdict(list)
        self._uploads = {}

    async def __aenter__(self):
        app = web.Application(client_max_size=25 * 2**20)
        app.router.add_get("/gateway", self.gateway.handle)
        app.router.add_get("/attachments/{id}", self._download)
        app.router.add_route("*", "/api/v10/{path:.*}", self.rest.handle)
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0, backlog=1024).start()
        self.port = self._runner.addresses[0][1]
        self.gateway.url = f"ws://127.0.0.1:{self.port}/gateway"
        return self

    async def __aexit__(self, *_):
        for process in self.processes:
            await process.kill()
        await self._runner.cleanup()

    async def _download(self, request):
        if self.rest.delay:
            await asyncio.sleep(sum(self.rest.delay.of_call()))
        return web.Response(body=self._uploads[int(request.match_info["id"])])

    def add_server(self, name="Club", **fields):
        """One that the bot has long been in, and so does not welcome."""
        guild = self.backend.create_guild(name, **fields)
        guild.members[self.backend.bot_user.id].joined_at = "2020-01-01T00:00:00+00:00"
        return guild.id

    def add_channel(self, server, name="play", **fields):
        return self.backend.create_channel(server, name, **fields).id

    def add_member(self, server, name, *, manager=False):
        user, roles = self.backend.make_user(name), []
        if manager:
            allowed = discord.Permissions(manage_guild=True).value
            roles.append(self.backend.create_role(server, "Staff", permissions=allowed).id)
        self.backend.add_member(server, user.id, roles=roles)
        return user.id

    def messages(self, channel):
        """Oldest first, private ones included."""
        return list(self.backend.messages.get(channel, {}).values())

    def board(self, channel, wanted=_has_controls):
        """The newest public message that is `wanted`: by default, that has controls."""
        newest_first = reversed(self.backend.messages.get(channel, {}).values())
        return next((m for m in newest_first if not m.is_ephemeral and wanted(m)), None)

    def next_board(self, channel, wanted=_has_controls, *, private=False):
        """A future for the next such message to be posted or edited. Ask before acting."""
        future = asyncio.get_running_loop().create_future()
        self._awaited[channel].append((lambda m: m.is_ephemeral == private and wanted(m), future))
        return future

    async def until(self, condition, patience=PATIENCE):
        """Its first true value. It is tried after every call, login and line of output."""
        if found := condition():
            return found
        waiting = condition, asyncio.get_running_loop().create_future()
        self._conditions.append(waiting)
        try:
            async with asyncio.timeout(patience):
                return await waiting[1]
        finally:
            self._conditions.remove(waiting)

    def changed(self):
        for condition, future in self._conditions:
            if not future.done() and (found := condition()):
                future.set_result(found)

    def _shown(self, message):
        for watcher in self.watchers:
            watcher(message)
        for wanted, future in self._awaited.pop(message.channel_id, ()):
            if future.done():
                continue
            if wanted(message):
                future.set_result(message)
            else:
                self._awaited[message.channel_id].append((wanted, future))

    def _called(self, call):
        if call and call.status == 200 and call.path.endswith("/callback"):
            answer, future = self._answers.get(int(call.path.split("/")[2]), (None, None))
            if future and not future.done():
                record = answer.record
                answer.latency = time.perf_counter() - answer.sent_at
                answer.kind = record.response_kind.value
                answer.message = self.backend.messages[record.channel_id].get(record.message_id)
                future.set_result(None)
        self.changed()

    async def slash(self, user, channel, command, /, **options):
        """`command` may be "group subcommand". A member is given by id, a file as an `Upload`."""
        return await self._deliver(*self._command(_COMMAND, user, channel, command, options))

    async def autocomplete(self, user, channel, command, /, **options):
        """The last option is the one being typed."""
        return await self._deliver(*self._command(_AUTOCOMPLETE, user, channel, command, options))

    async def click(self, user, message, control, values=None):
        """`control` is a label or an id."""
        custom_id = controls(message).get(control, control)
        return await self._deliver(
            *simulated.click_payload(
                self.backend, user, message.channel_id, message.id, custom_id, values, message
            )
        )

    async def concede(self, user, channel):
        """`/resign what:match`, and the last of the answers that it offers, if it offers any."""
        asked = await self.slash(user, channel, "resign", what="match")
        offered = list(controls(asked.message)) if asked.message else []
        return await self.click(user, asked.message, offered[-1]) if offered else asked

    def _command(self, kind, user, channel, command, options):
        backend, (name, *path) = self.backend, command.split()
        guild_id, root = backend.get_channel(channel).guild_id, backend.find_command(name, None)
        leaf, _ = interactions.walk_to_subcommand(root, path)
        types = {option["name"]: option["type"] for option in leaf.get("options") or ()}
        given, resolved = [], defaultdict(dict)
        for option, value in options.items():
            if types[option] == _USER:
                guild = backend.get_guild(guild_id)
                resolved["users"][str(value)] = serializers.user_payload(backend.users[value])
                resolved["members"][str(value)] = serializers.member_payload(
                    backend, guild, guild.members[value], with_user=False
                )
                value = str(value)
            elif types[option] == _ATTACHMENT:
                attachment = self._attach(value)
                value = attachment["id"]
                resolved["attachments"][value] = attachment
            given.append({"name": option, "type": types[option], "value": value})
        if kind == _AUTOCOMPLETE:
            given[-1]["focused"] = True
        for subcommand in path:
            given = [{"name": subcommand, "type": 1, "options": given}]
        data = {"id": root["id"], "name": name, "type": 1, "options": given, "resolved": resolved}
        return interactions.base_payload(
            backend, type=kind, channel_id=channel, guild_id=guild_id, user_id=user, data=data
        )

    def _attach(self, upload):
        number = self.backend.snowflake()
        self._uploads[number] = upload.content
        url = f"http://127.0.0.1:{self.port}/attachments/{number}"
        described = {"id": str(number), "filename": upload.name, "size": len(upload.content)}
        return described | {"url": url, "proxy_url": url}

    async def _deliver(self, record, payload):
        backend = self.backend
        record.initial_response_deadline = backend.iso_after(self.deadline)
        if self._lean and len(backend.interactions) > LEAN_INTERACTIONS:
            for old in list(backend.interactions)[: LEAN_INTERACTIONS // 10]:
                del backend.interaction_tokens[backend.interactions.pop(old).token]
        answer, future = Answer(record, payload), asyncio.get_running_loop().create_future()
        self._answers[record.id] = answer, future
        self.gateway.emit("INTERACTION_CREATE", payload)
        try:
            with suppress(TimeoutError):
                async with asyncio.timeout(self.deadline):
                    await future
        finally:
            del self._answers[record.id]
        return answer
