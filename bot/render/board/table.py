"""Who is at a chouette's table and how each cube stands, as values and in words."""

from collections.abc import Sequence
from itertools import repeat
from typing import Literal, NamedTuple

from bot.render.kit.names import Name, drawn_names, spoken_name
from bot.render.kit.text import signed
from engine.language import tr, tr_as
from engine.play.snapshot import Snapshot

MIN_PLAYERS, MAX_PLAYERS = 3, 6
STAR, WAITED_FOR = "★", "◀"


class AtTable(NamedTuple):
    """A table is the box, who has no cube, and then the members in their order."""

    name: Name | str
    cube: int = 1
    """While a double waits for its answer, the value and owner are those before it."""
    owner: Literal["centre", "box", "member"] = "centre"
    is_captain: bool = False
    is_waited_for: bool = False
    is_doubled: bool = False
    """The side on roll has doubled this cube, and has had no answer."""
    is_away: bool = False
    points: int | None = None
    """This player's own points, once they are scored."""


Table = Sequence[AtTable]


def check(table: Table) -> None:
    if table and not MIN_PLAYERS <= len(table) <= MAX_PLAYERS:
        raise ValueError(f"A table has {MIN_PLAYERS} to {MAX_PLAYERS} players, not {len(table)}.")


def drawn(table: Table) -> list[str]:
    return drawn_names([each.name for each in table], repeat(tr("Player")))


def spoken(table: Table, limit: int) -> list[str]:
    return [spoken_name(each.name, tr("Player"), limit) for each in table]


def is_to_act(table: Table, player: int) -> bool:
    """Whether the table waits for the one who moves that player's checkers."""
    if player == 0:
        return table[0].is_waited_for
    return any(member.is_captain and member.is_waited_for for member in table[1:])


def is_to_answer(snapshot: Snapshot, table: Table, player: int) -> bool:
    return player != snapshot.on_roll and any(member.is_doubled for member in table[1:])


def role(player: int) -> str:
    # Translators: this and "captain" are short labels beside a name in a chouette.
    return tr_as("a chouette's role", "captain") if player else tr_as("a chouette's role", "box")


def away() -> str:
    return tr_as("from a chouette", "away")


def shown_cube(member: AtTable) -> int:
    return 2 * member.cube if member.is_doubled else member.cube


def standing(snapshot: Snapshot, member: AtTable) -> str:
    """A label for the figure that follows it: the member's points, or else `shown_cube`."""
    if member.points is not None:
        # Translators: this and the next five have room for 12 letters, after a chouette member's
        # name and before a number: their points here, and their cube's value in the others.
        return tr_as("before points", "finished")
    if member.is_doubled and snapshot.on_roll == 0:
        return tr_as("before a cube", "box offers")
    if member.is_doubled:
        return tr_as("before a cube", "offers")
    if member.owner == "box":
        return tr_as("before a cube", "box owns")
    if member.owner == "member":
        return tr_as("before a cube", "owns cube")
    return tr_as("before a cube", "cube centred")


def entries(snapshot: Snapshot, table: Table, names: Sequence[str]) -> list[str]:
    """Each player in a few words, such as `1. Ann (captain): owns cube 2`."""
    found = []
    for place, (each, name) in enumerate(zip(table, names, strict=True)):
        notes = [role(place)] if each.is_captain or not place else []
        notes += [away()] if each.is_away else []
        entry = f"{name} ({', '.join(notes)})" if notes else name
        points = "" if each.points is None else signed(each.points)
        if place:
            found.append(
                f"{place}. {entry}: {standing(snapshot, each)} {points or shown_cube(each)}"
            )
        else:
            found.append(f"{entry}: {points}" if points else entry)
    return found


def waiting(table: Table, names: Sequence[str]) -> str:
    waited_for = [name for each, name in zip(table, names, strict=True) if each.is_waited_for]
    return tr("Waiting for: {names}.", names=", ".join(waited_for)) if waited_for else ""
