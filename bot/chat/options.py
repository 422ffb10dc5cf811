"""Kinds of option that several commands share."""

from typing import Any

from discord import app_commands

from bot.core.catalogs import codes

MAX_TITLE = 40
MAX_REASON = 100

Number = app_commands.Range[int, 1, 10**12]
Title = app_commands.Range[str, 1, MAX_TITLE]
Reason = app_commands.Range[str, 0, MAX_REASON]

FOLLOW_DISCORD = "auto"
LANGUAGES = [app_commands.Choice(name=code, value=code) for code in (*codes(), FOLLOW_DISCORD)]


def given(**options: Any) -> dict[str, Any]:
    return {name: value for name, value in options.items() if value is not None}
