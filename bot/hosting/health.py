"""`barpoint health`: asks the running bot's /healthz, for a container's health check."""

from contextlib import closing
from http.client import HTTPConnection, HTTPException

from bot.settings import Settings

PATIENCE_SECONDS = 5


def from_inside(host: str) -> str:
    """Where this machine reaches what listens on `host`."""
    return {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)


def health(settings: Settings) -> tuple[bool, str]:
    """Whether the bot is serving its players, and what to tell the host."""
    if not settings.monitor_port:
        return False, "There is no /healthz to ask. Set BARPOINT_MONITOR_PORT."
    host = from_inside(settings.monitor_host)
    try:
        with closing(HTTPConnection(host, settings.monitor_port, PATIENCE_SECONDS)) as connection:
            connection.request("GET", "/healthz")
            answer = connection.getresponse()
            return answer.status == 200, answer.read(200).decode(errors="replace").strip()
    except (OSError, HTTPException):
        return False, "Barpoint is not running, or does not answer. Its log says why."
