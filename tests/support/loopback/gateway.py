"""The gateway: hello, identify, heartbeats, numbered events, and resuming with a replay."""

import asyncio
import json
import time
from collections import deque
from contextlib import suppress

import discord
from aiohttp import WSMsgType, web
from simcord import intents
from simcord.backend import serializers

from tests.support.loopback.rest import TOKEN

DISPATCH, HEARTBEAT, IDENTIFY, RESUME, INVALID_SESSION, HELLO, HEARTBEAT_ACK = 0, 1, 2, 6, 9, 10, 11
REPLAYABLE = 2000
BAD_TOKEN = 4004


class _Outbox(asyncio.Queue):
    """Frames, each with the time at which it was sent."""

    def put_nowait(self, frame):
        super().put_nowait((time.monotonic(), frame))


class _Session:
    def __init__(self, identity, outbox):
        self.shard, self.shards = identity.get("shard", (0, 1))
        self.intents = discord.Intents._from_value(identity["intents"])
        self.sequence, self.sent, self.outbox = 0, deque(maxlen=REPLAYABLE), outbox

    def send(self, event, payload):
        self.sequence += 1
        frame = json.dumps({"op": DISPATCH, "t": event, "s": self.sequence, "d": payload})
        self.sent.append((self.sequence, frame))
        if self.outbox:
            self.outbox.put_nowait(frame)

    def serves(self, guild_id):
        return (int(guild_id or 0) >> 22) % self.shards == self.shard


class Gateway:
    def __init__(self, backend, changed, delay):
        self._backend, self._changed, self.delay = backend, changed, delay
        self._sessions, self._transports = {}, set()
        self.url = ""
        self.accepting = asyncio.Event()
        """Cleared, it keeps new connections waiting."""
        self.accepting.set()
        self.logins = self.resumes = 0
        backend.subscribers.append(self.emit)

    def emit(self, event, payload):
        needed = intents.required_intent(event, payload)
        guild_id = payload.get("guild_id") or (event.startswith("GUILD_") and payload.get("id"))
        for session in self._sessions.values():
            if session.serves(guild_id) and (not needed or getattr(session.intents, needed)):
                session.send(event, payload)

    def drop(self, *, resumable=True):
        """Cut every connection without a goodbye. Events are kept for a session that resumes."""
        for session in self._sessions.values():
            session.outbox = None
        if not resumable:
            self._sessions.clear()
        for transport in list(self._transports):
            transport.abort()

    async def handle(self, request):
        await self.accepting.wait()
        socket, outbox, transport = web.WebSocketResponse(), _Outbox(), request.transport
        await socket.prepare(request)
        self._transports.add(transport)
        writing = asyncio.create_task(self._write(socket, outbox))
        outbox.put_nowait(json.dumps({"op": HELLO, "d": {"heartbeat_interval": 41250}}))
        try:
            async for message in socket:
                if message.type is not WSMsgType.TEXT:
                    break
                frame = message.json()
                if frame["op"] == HEARTBEAT:
                    outbox.put_nowait(json.dumps({"op": HEARTBEAT_ACK}))
                elif frame["op"] in (IDENTIFY, RESUME) and frame["d"]["token"] != TOKEN:
                    await socket.close(code=BAD_TOKEN)
                elif frame["op"] == IDENTIFY:
                    self._identify(frame["d"], outbox)
                elif frame["op"] == RESUME:
                    self._resume(frame["d"], outbox)
                self._changed()
        finally:
            writing.cancel()
            self._transports.discard(transport)
            for session in self._sessions.values():
                if session.outbox is outbox:
                    session.outbox = None
        return socket

    async def _write(self, socket, outbox):
        with suppress(ConnectionError):
            while True:
                sent_at, frame = await outbox.get()
                if self.delay:  # Frames keep their order, and their delays do not add up.
                    await asyncio.sleep(sent_at + self.delay.of_event() - time.monotonic())
                await socket.send_str(frame)

    def _identify(self, identity, outbox):
        backend, session = self._backend, _Session(identity, outbox)
        self.logins += 1
        session_id = f"session-{self.logins}"
        self._sessions = {i: s for i, s in self._sessions.items() if s.shard != session.shard}
        self._sessions[session_id] = session
        guilds = [guild for guild in backend.guilds.values() if session.serves(guild.id)]
        ready = {
            "v": 10,
            "user": serializers.user_payload(backend.bot_user),
            "guilds": [{"id": str(guild.id), "unavailable": True} for guild in guilds],
            "session_id": session_id,
            "resume_gateway_url": self.url,
            "shard": [session.shard, session.shards],
            "application": {"id": str(backend.application_id), "flags": 0},
        }
        session.send("READY", ready)
        for guild in guilds:
            payload = dict(serializers.guild_create_payload(backend, guild), unavailable=False)
            intents.prune_guild_create(payload, session.intents, backend.bot_user.id)
            session.send("GUILD_CREATE", payload)

    def _resume(self, wish, outbox):
        session = self._sessions.get(wish["session_id"])
        if session is None or wish["seq"] < session.sequence - len(session.sent):
            outbox.put_nowait(json.dumps({"op": INVALID_SESSION, "d": False}))
            return
        self.resumes += 1
        session.outbox = outbox
        for sequence, frame in session.sent:
            if sequence > wish["seq"]:
                outbox.put_nowait(frame)
        session.send("RESUMED", {})
