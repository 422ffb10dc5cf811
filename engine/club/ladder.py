"""A ladder's rules. An order lists its players from the top, as any numbers."""

from collections.abc import Collection, Sequence

MAX_PLAYERS = 1000


def within_reach(order: Sequence[int], player: int, reach: int, away: Collection[int]) -> list[int]:
    """Whom a player may challenge, the nearest first. Those who are away are passed over."""
    above = reversed(order[: order.index(player)])
    return [other for other in above if other not in away][:reach]


def moved(order: Sequence[int], player: int, place: int) -> list[int]:
    """With the player at this place, from 1, or last. Those in between shift by one."""
    others = [other for other in order if other != player]
    return [*others[: place - 1], player, *others[place - 1 :]]


def after_win(order: Sequence[int], winner: int, loser: int) -> list[int]:
    """A winner from below takes the loser's place, and the loser drops one."""
    return moved(order, winner, min(order.index(winner), order.index(loser)) + 1)


def sunk(order: Sequence[int], due: Collection[int], idle: Collection[int]) -> list[int]:
    """Each of `due` drops one place, but never below someone else who is idle.

    The top player has nobody to challenge, and so stays.
    """
    after = list(order)
    for at in range(len(after) - 2, 0, -1):
        below = after[at + 1]
        if after[at] in due and below not in idle and below not in due:
            after[at : at + 2] = below, after[at]
    return after
