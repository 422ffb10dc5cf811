"""Options that several commands share, above all those that set a match's terms."""

from typing import Any, Literal

from discord import app_commands

from bot.messages.managing import MAX_REASON
from bot.messages.tournament import MAX_NAME
from engine.clock import Pace
from engine.rules import MAX_LENGTH, NO_CUBE

Length = app_commands.Range[int, 0, MAX_LENGTH]
Number = app_commands.Range[int, 1, 10**12]
Title = app_commands.Range[str, 1, MAX_NAME]
Reason = app_commands.Range[str, 0, MAX_REASON]
Cube = Literal["off", "2", "4", "8", "16", "32", "64", "128", "256", "512", "1024"]
Opening = Literal["standard", "reroll"]
PaceName = Literal["relaxed", "daily", "live", "none"]

DESCRIPTIONS = {
    "length": "Points to win the match, up to 25. 0 is a single game",
    "rated": "Whether the result counts on the leaderboard",
    "cube": "The doubling cube's limit, or off",
    "jacoby": "Single games: gammons count only once a double has been taken",
    "beavers": "Single games: a doubled player may redouble at once and keep the cube",
    "opening": "reroll: whoever wins the opening roll throws both dice afresh",
    "pace": "relaxed: 3 days a turn. daily: a day a turn. live: a tournament clock. none: no limit",
}


def given(**options: Any) -> dict[str, Any]:
    return {name: value for name, value in options.items() if value is not None}


def changes_to_terms(
    cube: Cube | None = None,
    opening: Opening | None = None,
    pace: PaceName | None = None,
    **plain: int | bool | None,
) -> dict[str, Any]:
    """The options that were given, under their names in Terms and Rules."""
    return given(
        cube_limit=cube and (NO_CUBE if cube == "off" else int(cube)),
        reroll=opening and opening == "reroll",
        pace=pace and Pace(pace),
        **plain,
    )
