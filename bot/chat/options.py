"""Kinds of option that several commands share."""

from typing import Any

from discord import app_commands

from bot.core.catalogs import codes, name_of
from engine.language import CATALOGS, language, tr

MAX_TITLE = 40
MAX_REASON = 100

Number = app_commands.Range[int, 1, 10**12]
Title = app_commands.Range[str, 1, MAX_TITLE]
Reason = app_commands.Range[str, 0, MAX_REASON]

CHOICE = "a choice of an option"
"""The context under which the catalogs hold the names of all commands' choices."""

FOLLOW_DISCORD = "auto"
LANGUAGES = [
    *(app_commands.Choice(name=name_of(code), value=code) for code in codes()),
    app_commands.Choice(name=FOLLOW_DISCORD, value=FOLLOW_DISCORD),
]


def choice_name(value: str) -> str:
    """The value of an option with choices, as the language in force names it."""
    return CATALOGS[language()].pgettext(CHOICE, value)


def language_name(chosen: str) -> str:
    """Of a setting, which is empty for one who follows Discord."""
    return name_of(chosen) if chosen else tr("as in Discord")


def given(**options: Any) -> dict[str, Any]:
    return {name: value for name, value in options.items() if value is not None}
