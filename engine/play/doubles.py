"""Consultation doubles: two teams of two play an ordinary match. Places 0 and 2 are side 0."""

from collections.abc import Collection

PLAYERS = 4


def side_of(place: int) -> int:
    return place % 2


def partner_of(place: int) -> int:
    return (place + 2) % PLAYERS


def team(side: int, gone: Collection[int] = ()) -> list[int]:
    """The places of those who still play for a side."""
    return [place for place in (side, partner_of(side)) if place not in gone]


def agreed(side: int, wishing: Collection[int], gone: Collection[int]) -> bool:
    """What needs both partners needs only the one who is left."""
    return bool(left := team(side, gone)) and all(place in wishing for place in left)
