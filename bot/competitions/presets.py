"""The presets from which events are made, and the matches of each."""

from enum import StrEnum
from typing import Any

from engine.club.tournament import Format
from engine.play.clock import Pace
from engine.play.terms import Terms, with_changes
from engine.variants import TAVLI, TAVLI_LENGTHS


class Preset(StrEnum):
    EVENING = "evening"
    QUICK = "quick"
    SLOW = "slow"
    LEAGUE = "league"
    LADDER = "ladder"

    @property
    def is_for_managers(self) -> bool:
        return self in (Preset.LEAGUE, Preset.LADDER)


_MATCHES = {
    Preset.EVENING: (3, Pace.LIVE),
    Preset.QUICK: (1, Pace.LIVE),
    Preset.SLOW: (5, Pace.DAILY),
    Preset.LEAGUE: (5, Pace.RELAXED),
    Preset.LADDER: (3, Pace.RELAXED),
}
EVENING_FORMAT = Format.SWISS


def terms_of(preset: Preset, usual: Terms) -> Terms:
    length, pace = _MATCHES[preset]
    if usual.rules.variant == TAVLI:
        length = max(length, min(TAVLI_LENGTHS))
    return with_changes(usual, {"length": length, "pace": pace})


def weekly_defaults(usual: Terms, final_length: int | None) -> dict[str, Any]:
    """A club evening's length and pace, each unless the server has chosen its own."""
    (length, pace), stock = _MATCHES[Preset.EVENING], Terms()
    defaults: dict[str, Any] = {}
    if usual.rules.length == stock.rules.length:
        defaults["length"] = min(length, final_length or length)
    if usual.pace is stock.pace:
        defaults["pace"] = pace
    return defaults
