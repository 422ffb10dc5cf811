"""Runs a program with discord.py pointed at a loopback port: child.py PORT MODULE[:FUNCTION] ..."""

import importlib
import runpy
import sys

HOST = "127.0.0.1"


def confine(port):
    """Refuse every connection but to this port. An audit hook cannot be removed."""

    def hook(event, arguments):
        if event in ("socket.connect", "socket.sendto") and arguments[1] != (HOST, port):
            raise PermissionError(f"only the loopback Discord may be reached: {arguments[1]}")
        if event in ("socket.getaddrinfo", "socket.gethostbyname") and arguments[0] != HOST:
            raise PermissionError(f"no name may be looked up: {arguments[0]}")

    sys.addaudithook(hook)


def main():
    port, target = int(sys.argv[1]), sys.argv[2]
    sys.argv = sys.argv[2:]
    confine(port)

    import discord
    import yarl

    discord.http.Route.BASE = f"http://{HOST}:{port}/api/v10"
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://{HOST}:{port}/gateway")
    module, _, function = target.partition(":")
    if function:
        sys.exit(getattr(importlib.import_module(module), function)())
    runpy.run_module(module, run_name="__main__", alter_sys=True)


if __name__ == "__main__":
    main()
