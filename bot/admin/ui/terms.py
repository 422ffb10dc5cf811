"""The options that set a match's terms."""

from typing import Any, Literal

from discord import app_commands

from bot.chat.options import given
from engine.play.clock import Pace
from engine.play.rules import MAX_LENGTH, NO_CUBE

Length = app_commands.Range[int, 0, MAX_LENGTH]
Cube = Literal["off", "2", "4", "8", "16", "32", "64", "128", "256", "512", "1024"]
Opening = Literal["standard", "reroll"]
PaceName = Literal["relaxed", "daily", "live", "blitz", "friendly", "none"]
Variant = Literal[
    "backgammon",
    "nackgammon",
    "hypergammon",
    "tavla",
    "portes",
    "plakoto",
    "fevga",
    "tavli",
    "nardy",
]

DESCRIPTIONS = {
    "length": "Points to win the match, up to 25. 0 is a single game",
    "rated": "Whether the result counts on the leaderboard",
    "cube": "The doubling cube's limit, or off",
    "jacoby": "Single games: gammons count only once a double has been taken",
    "beavers": "Single games: a doubled player may redouble at once and keep the cube",
    "opening": "reroll: whoever wins the opening roll throws both dice afresh",
    "pace": "relaxed: 3 days a turn. daily: 1 day. live, blitz and friendly are game clocks",
    "variant": "Which game to play on the board. /help teaches each",
}


def changes_to_terms(
    cube: Cube | None = None,
    opening: Opening | None = None,
    pace: PaceName | None = None,
    variant: Variant | None = None,
    **plain: int | bool | None,
) -> dict[str, Any]:
    """The options that were given, under their names in Terms and Rules."""
    return given(
        cube_limit=cube and (NO_CUBE if cube == "off" else int(cube)),
        reroll=opening and opening == "reroll",
        pace=pace and Pace(pace),
        variant=variant,
        **plain,
    )
