"""The bot as a child process."""

import asyncio
import os
import signal
import sys
from contextlib import suppress
from pathlib import Path

from tests.support.loopback.rest import TOKEN

ROOT = Path(__file__).parents[3]
BARPOINT = "bot.cli:main"
PATIENCE = 60
_INHERITED = ("PATH", "LANG", "SYSTEMROOT", "TMPDIR")


class Process:
    """`async with` kills it on the way out. `output` is its stdout and stderr so far."""

    def __init__(self, discord, child):
        self._discord, self._child, self._output = discord, child, bytearray()
        self._logins = discord.gateway.logins
        self.pid, self._ended = child.pid, False
        self._reading = asyncio.create_task(self._read())

    async def _read(self):
        while chunk := await self._child.stdout.read(65536):
            self._output += chunk
            self._discord.changed()
        await self._child.wait()
        self._ended = True
        self._discord.changed()

    @property
    def output(self):
        return self._output.decode(errors="replace")

    @property
    def running(self):
        return self._child.returncode is None

    async def connected(self):
        """Wait until it takes interactions. discord.py's `on_ready` follows after a pause."""
        gateway = self._discord.gateway
        await self._discord.until(lambda: gateway.logins > self._logins or self._ended)
        assert self.running, f"it exited with {self._child.returncode}:\n{self.output}"
        return self

    def signal(self, number):
        if self.running:
            with suppress(ProcessLookupError):
                os.kill(self.pid, number)

    async def exited(self):
        """Its exit status, once it has one."""
        await asyncio.wait_for(asyncio.shield(self._reading), PATIENCE)
        return self._child.returncode

    async def kill(self):
        self.signal(signal.SIGKILL)
        return await self.exited()

    async def stop(self):
        self.signal(signal.SIGTERM)
        return await self.exited()

    async def __aenter__(self):
        return self

    async def __aexit__(self, *_):
        await self.kill()


async def launch(discord, database, target=BARPOINT, *arguments, env=None, wait=True):
    """Start `module:function`, or a module as __main__, with DISCORD_TOKEN for `discord`.

    It runs in the database's folder and inherits no setting, so it never sees a real token.
    """
    folder = Path(database).parent
    environment = {name: os.environ[name] for name in _INHERITED if name in os.environ} | {
        "HOME": str(folder),
        "PYTHONPATH": str(ROOT),
        "PYTHONUNBUFFERED": "1",
        "DISCORD_TOKEN": TOKEN,
        "BARPOINT_DATABASE": str(database),
        "BARPOINT_ACTIONS_PER_MINUTE": "0",
        "BARPOINT_REVIEW_PERCENT": "0",
        "LOOPBACK_HURRIED": "1" if discord.hurried else "",
    }
    child = await asyncio.create_subprocess_exec(
        *(sys.executable, "-P", Path(__file__).with_name("child.py"), str(discord.port)),
        *(target, *arguments),
        cwd=folder,
        env=environment | (env or {}),
        stdin=asyncio.subprocess.DEVNULL,
        stdout=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.STDOUT,
    )
    process = Process(discord, child)
    discord.processes.append(process)
    return await process.connected() if wait else process
