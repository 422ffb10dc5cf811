"""A match's terms: the options that set them, and the words for them."""

from typing import Any, Literal

from discord import app_commands

from bot.chat.options import given
from engine.clock import Pace
from engine.rules import MAX_LENGTH, NO_CUBE
from engine.terms import Terms

Length = app_commands.Range[int, 0, MAX_LENGTH]
Cube = Literal["off", "2", "4", "8", "16", "32", "64", "128", "256", "512", "1024"]
Opening = Literal["standard", "reroll"]
PaceName = Literal["relaxed", "daily", "live", "blitz", "friendly", "none"]

PACES = {
    Pace.RELAXED: "three days a turn",
    Pace.DAILY: "a day a turn",
    Pace.LIVE: "live clock",
    Pace.BLITZ: "blitz clock",
    Pace.FRIENDLY: "friendly clock",
    Pace.NONE: "no time limit",
}
DESCRIPTIONS = {
    "length": "Points to win the match, up to 25. 0 is a single game",
    "rated": "Whether the result counts on the leaderboard",
    "cube": "The doubling cube's limit, or off",
    "jacoby": "Single games: gammons count only once a double has been taken",
    "beavers": "Single games: a doubled player may redouble at once and keep the cube",
    "opening": "reroll: whoever wins the opening roll throws both dice afresh",
    "pace": "relaxed: 3 days a turn. daily: 1 day. live, blitz and friendly are game clocks",
}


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


def kind_of_match(terms: Terms) -> str:
    length = terms.rules.length
    kind = f"{length}-point match" if length else "single game"
    return f"{kind} at {terms.level} level" if terms.level else kind


def terms_in_full(terms: Terms) -> str:
    rules = terms.rules
    parts = [
        f"{'rated' if terms.rated else 'unrated'} {kind_of_match(terms)}",
        f"cube up to {rules.cube_limit}" if rules.has_cube else "no cube",
        "Jacoby rule" if rules.jacoby else "",
        "beavers" if rules.beavers else "",
        "the starter rolls afresh" if rules.reroll else "",
        PACES[terms.pace],
        "" if terms.vacations else "no vacations",
    ]
    return ", ".join(filter(None, parts))
