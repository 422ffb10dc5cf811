"""One line to an event, on standard error, with no secrets."""

import logging
import re
import time

import discord

from bot.chat.sending.failures import FAILURES, describe

HIDDEN = "[hidden]"
_SECRETS = re.compile(
    r"""
      (/(?:webhooks|interactions)/\d+/) [^/\s?'"]+      # an interaction's token in a URL
    | (\b(?:token|secret)['"]?[:=]\ ?b?['"]) [^'"]+     # in a payload or a repr
    | aW50ZXJhY3Rpb246[\w-]+                            # bare: "interaction:" in base 64
    | \b[0-9a-f]{64}\b                                  # a dice secret
    """,
    re.VERBOSE,
)


class Discreet(logging.Formatter):
    """Hides secrets in the finished text, so that tracebacks and libraries are covered too."""

    def __init__(self, token: str) -> None:
        super().__init__("{asctime} {levelname:<7} {name}: {message}", "%Y-%m-%dT%H:%M:%SZ", "{")
        self.converter = time.gmtime
        self._token = token

    def format(self, record: logging.LogRecord) -> str:
        error = record.exc_info[1] if record.exc_info else None
        if record.name.startswith("discord.") and isinstance(
            error, (*FAILURES, discord.ConnectionClosed)
        ):
            # discord.py logs a whole traceback for each attempt to reconnect.
            brief = {"msg": f"{record.getMessage()} ({describe(error)})", "args": None}
            record = logging.makeLogRecord(
                vars(record) | brief | {"exc_info": None, "exc_text": None}
            )
        text = super().format(record)
        if self._token:
            text = text.replace(self._token, HIDDEN)
        return _SECRETS.sub(lambda found: (found[1] or found[2] or "") + HIDDEN, text)


def start_logging(level: str, token: str) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(Discreet(token))
    number = logging.getLevelNamesMapping()[level]
    # Only our own code may log at debug: there, discord.py writes out whole payloads and
    # aiosqlite every statement's values.
    logging.basicConfig(level=max(number, logging.INFO), handlers=[handler], force=True)
    logging.getLogger("bot").setLevel(number)
    logging.captureWarnings(True)
