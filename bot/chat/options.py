"""Kinds of option that several commands share."""

from typing import Any

from discord import app_commands

from bot.core.catalogs import codes, name_of
from engine.language import tr

MAX_TITLE = 40
MAX_REASON = 100

Number = app_commands.Range[int, 1, 10**12]
Title = app_commands.Range[str, 1, MAX_TITLE]
Reason = app_commands.Range[str, 0, MAX_REASON]

FOLLOW_DISCORD = "auto"
LANGUAGES = [
    *(app_commands.Choice(name=name_of(code), value=code) for code in codes()),
    app_commands.Choice(name=FOLLOW_DISCORD, value=FOLLOW_DISCORD),
]


def language_name(chosen: str) -> str:
    """Of a setting, which is empty for one who follows Discord."""
    return name_of(chosen) if chosen else tr("as in Discord")


def given(**options: Any) -> dict[str, Any]:
    return {name: value for name, value in options.items() if value is not None}
