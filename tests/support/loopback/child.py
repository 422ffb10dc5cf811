"""Runs a program with discord.py pointed at a loopback port: child.py PORT MODULE[:FUNCTION] ..."""

import importlib
import os
import runpy
import sys
from functools import partialmethod

HOST = "127.0.0.1"


def confine(port):
    """Refuse every connection but to this port. An audit hook cannot be removed."""

    def hook(event, arguments):
        if event in ("socket.connect", "socket.sendto") and arguments[1] != (HOST, port):
            raise PermissionError(f"only the loopback Discord may be reached: {arguments[1]}")
        if event in ("socket.getaddrinfo", "socket.gethostbyname") and arguments[0] != HOST:
            raise PermissionError(f"no name may be looked up: {arguments[0]}")

    sys.addaudithook(hook)


def hurry(client):
    """Cut two of discord.py's own waits: 2 s for more servers, and 5 s before a second login."""

    async def at_once(self, shard_id, *, initial=False):
        pass

    client.__init__ = partialmethod(client.__init__, guild_ready_timeout=0.2)
    client.before_identify_hook = at_once


def main():
    port, target = int(sys.argv[1]), sys.argv[2]
    sys.argv = sys.argv[2:]
    confine(port)

    import discord
    import yarl

    discord.http.Route.BASE = f"http://{HOST}:{port}/api/v10"
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://{HOST}:{port}/gateway")
    if os.environ.get("LOOPBACK_HURRIED"):
        hurry(discord.Client)
    module, _, function = target.partition(":")
    if function:
        sys.exit(getattr(importlib.import_module(module), function)())
    runpy.run_module(module, run_name="__main__", alter_sys=True)


if __name__ == "__main__":
    main()
