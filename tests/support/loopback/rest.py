"""The REST API: simcord's routes over HTTP, Discord's limits, and misbehaviour to order."""

import asyncio
import io
import json
import re
import time
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from types import SimpleNamespace
from typing import Any

from aiohttp import web
from simcord.backend.errors import BackendError
from simcord.http import router

from tests.support import limits
from tests.support.simulated import _channel_of, _refuse_as_discord_does

TOKEN = "loopback.only.not-a-real-token"
INTERACTION_TOKEN = "simcord_interaction_"
NONCE_SECONDS = 120
_ID = re.compile(rf"(?<=/)\d+|({INTERACTION_TOKEN}\d+)")


@dataclass
class Call:
    method: str
    path: str
    body: Any
    upload_sizes: list[int]
    status: int = 0
    channel: int | None = None
    """Where a follow-up goes."""

    @property
    def route(self):
        """Such as "POST /interactions/{id}/{token}/callback"."""
        return f"{self.method} {_ID.sub(lambda m: '{token}' if m[1] else '{id}', self.path)}"

    @property
    def message(self):
        """The message that it sends or edits, whichever the route."""
        body = self.body if isinstance(self.body, dict) else {}
        return body.get("data") or body


@dataclass
class Rule:
    """What befalls the next `times` calls that `when` picks. The steps come in this order."""

    when: Callable[[Call], Any]
    times: float = 1
    then: Callable[[], Any] | None = None
    """Called as the request arrives."""
    hold: asyncio.Event | None = None
    """Nothing happens until this is set."""
    error: tuple[int, int] | None = None
    """An HTTP status and Discord's code, in place of the work."""
    lose: str = ""
    """Cut the connection: "request" before the work is done, "reply" after."""
    hits: list[Call] = field(default_factory=list)


def _json(status, body, **headers):
    # discord.py wants no charset here, and takes a 429 without Via for Cloudflare's.
    headers |= {"Content-Type": "application/json", "Via": "1.1 loopback"}
    return web.Response(status=status, body=json.dumps(body).encode(), headers=headers)


def _split_form(data, boundary):
    """aiohttp's own reader would cost more than the rest of a request."""
    body, uploads = None, []
    for part in data.split(b"--" + boundary)[1:-1]:
        head, _, content = part.partition(b"\r\n\r\n")
        if name := re.search(rb'filename="([^"]*)"', head):
            uploads.append((name[1].decode(), content[:-2]))
        else:
            body = json.loads(content)
    return body, uploads


class Rest:
    def __init__(self, backend, gateway, lean, done, delay, rate_limits):
        self._backend, self._gateway, self._lean, self._done = backend, gateway, lean, done
        self.delay, self.rate_limits = delay, rate_limits
        """Either may be None, and may be changed at any time."""
        self._nonces = {}
        self.rules, self.log, self.violations = [], [], []
        self.calls, self.rate_limited = Counter(), Counter()
        """By route: all calls, and those that a rate limit refused."""
        self.uploads = self.uploaded_bytes = 0

    async def handle(self, request):
        try:
            data = await request.read()
        except ConnectionError:
            return web.Response(status=400)
        if request.content_type == "multipart/form-data":
            boundary = request.headers["Content-Type"].partition("boundary=")[2].strip('"')
            body, uploads = _split_form(data, boundary.encode())
        else:
            body, uploads = json.loads(data) if data else None, []
        path = f"/{request.match_info['path']}"
        call = Call(request.method, path, body, [len(content) for _, content in uploads])
        if path.startswith("/webhooks") and (channel := _channel_of(self._backend, path)):
            call.channel = channel.id
        self.calls[call.route] += 1
        self.uploads += len(uploads)
        self.uploaded_bytes += sum(call.upload_sizes)
        if not self._lean:
            self.log.append(call)

        before, after = self.delay.of_call() if self.delay else (0, 0)
        if before:
            await asyncio.sleep(before)
        headers, refusal = self.rate_limits.admit(call) if self.rate_limits else ({}, None)
        if refusal:
            call.status, answer = 429, refusal
            self.rate_limited[call.route] += 1
            self._done(call)
        else:
            answer = await self._carry_out(request, call, uploads)
        if after:
            await asyncio.sleep(after)
        if answer is None:
            return web.Response(status=204, headers=headers)
        return _json(call.status, answer, **headers)

    async def _carry_out(self, request, call, uploads):
        rule = next((r for r in self.rules if len(r.hits) < r.times and r.when(call)), None)
        if rule:
            rule.hits.append(call)
            if rule.then:
                rule.then()
            self._done(None)
            if rule.hold:
                await rule.hold.wait()
        if rule and (rule.error or rule.lose == "request"):
            call.status, code = rule.error or (502, 0)
            answer = {"code": code, "message": "Made to fail", "retry_after": 0.05}
        else:
            call.status, answer = self._answer(request, call, uploads)
        self._done(call)
        if rule and rule.lose and request.transport:
            request.transport.abort()
        return answer

    def _answer(self, request, call, uploads):
        signed = request.headers.get("Authorization") == f"Bot {TOKEN}"
        if not signed and INTERACTION_TOKEN not in call.path:
            return 401, {"code": 0, "message": "401: Unauthorized"}
        if call.path == "/gateway/bot":
            limit = {"total": 1000, "remaining": 1000, "reset_after": 0, "max_concurrency": 1}
            return 200, {"url": self._gateway.url, "shards": 1, "session_start_limit": limit}
        if faults := limits.faults(call.path, call.body, call.upload_sizes):
            self.violations += faults
            return 400, {"code": 50035, "message": "Invalid Form Body"}
        try:
            return 200, self._once(call, dict(request.query), uploads)
        except BackendError as error:
            if error.status == 501 or error.code == 50035:
                self.violations.append(f"{call.route}: {error}")
            return error.status, error.to_json()

    def _once(self, call, query, uploads):
        """A repeated nonce gets the first message again."""
        now = time.monotonic()
        while self._nonces and next(iter(self._nonces.values()))[0] < now - NONCE_SECONDS:
            del self._nonces[next(iter(self._nonces))]
        nonce = call.message.get("enforce_nonce") and call.message.get("nonce")
        if nonce in self._nonces:
            return self._nonces[nonce][1]
        described = {a.get("filename"): a for a in call.message.get("attachments") or ()}
        files = [
            SimpleNamespace(
                fp=io.BytesIO(b"\0" if self._lean else content),
                filename=name,
                description=described.get(name, {}).get("description"),
            )
            for name, content in uploads
        ]
        _refuse_as_discord_does(self._backend, call.method, call.path, files)
        answer = router.dispatch(
            self._backend, call.method, call.path, json=call.body, params=query, files=files
        )
        if nonce:
            self._nonces[nonce] = now, answer
        return answer
