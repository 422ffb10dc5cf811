"""The board as text, for channels where the bot may not attach pictures."""

import textwrap
from collections.abc import Mapping

from bot.render.board import table as tables
from bot.render.board import wording
from bot.render.board.stacks import pinned, same_way
from bot.render.board.table import Table
from engine.board.position import BAR, pips
from engine.language import tr
from engine.play.snapshot import Snapshot

SYMBOLS = "OX"
_ROWS, _COLUMNS = 5, 40
_TABLE_NAME = 12
_PINNED = "#"
_RULE = "-" * 18 + "-+" + "-" * 18


def text_board(
    snapshot: Snapshot,
    *,
    viewer: int | None = None,
    mirrored: bool = False,
    show_pips: bool = True,
    letters: Mapping[int, str] = wording.NO_LETTERS,
    table: Table = (),
) -> str:
    """At most 40 columns, without a code fence. O is player 0.

    A checker with a letter reads `>A`, so that the letters O and X are not taken for a side.
    """
    viewer = wording.seat(snapshot, viewer)
    tables.check(table)
    tags = {point: f">{letter}" for point, letter in wording.lettered(snapshot, letters).items()}
    bar = {snapshot.on_roll: tags.pop(BAR, "")}
    if viewer != snapshot.on_roll:
        tags = {snapshot.position.opposite(point): tag for point, tag in tags.items()}
    far, near = range(13, 25), range(12, 0, -1)
    if mirrored:
        far, near = far[::-1], near[::-1]
    lines = [
        _player(snapshot, 1 - viewer, show_pips, bar.get(1 - viewer, "")),
        _row([str(point) for point in far]),
        _RULE,
        *_half(snapshot, viewer, far, tags),
        _row([""] * 12),
        *reversed(_half(snapshot, viewer, near, tags)),
        _RULE,
        _row([str(point) for point in near]),
        _player(snapshot, viewer, show_pips, bar.get(viewer, "")),
        *_game(snapshot, viewer),
        wording.stakes(snapshot, bool(table)),
        *(_table(snapshot, table) if table else _cube(snapshot)),
        *_turn(snapshot, table),
    ]
    return "\n".join(textwrap.fill(line, _COLUMNS) for line in lines)


def _row(cells: list[str]) -> str:
    left, right = ("".join(f"{cell:>3}" for cell in half) for half in (cells[:6], cells[6:]))
    return f"{left} |{right}".rstrip()


def _half(snapshot: Snapshot, viewer: int, points: range, tags: Mapping[int, str]) -> list[str]:
    """Rows from the board's edge inwards. A tall stack ends in its count, and then its letter."""
    stacks, opposite = [], snapshot.position.opposite
    held = dict.fromkeys(pinned(snapshot, viewer), viewer)
    held |= {opposite(point): 1 - viewer for point in pinned(snapshot, 1 - viewer)}
    for point in points:
        own = snapshot.side(viewer)[point - 1] if held.get(point) != viewer else 0
        count = own or snapshot.side(1 - viewer)[opposite(point) - 1]
        under = [_PINNED + SYMBOLS[held[point]]] if point in held else []
        stack = under + [SYMBOLS[viewer if own else 1 - viewer]] * count or ["."]
        top = min(len(stack), _ROWS) - 1
        if len(stack) > _ROWS:
            stack[top - (point in tags)] = str(count)
        if point in tags:
            stack[top] = tags[point]
        stacks.append(stack + [""] * _ROWS)
    return [_row([stack[row] for stack in stacks]) for row in range(_ROWS)]


def _player(snapshot: Snapshot, player: int, show_pips: bool, tag: str) -> str:
    side = snapshot.side(player)
    items = []
    if snapshot.position.hits:
        # Translators: this and the next three are listed on one short line of a board in text.
        items.append(tr("bar {checkers}", checkers=f"{side[BAR - 1]}{tag}"))
    items.append(tr("off {checkers}", checkers=snapshot.position.off(side)))
    if show_pips:
        items.append(tr("pips {pips}", pips=pips(side)))
    if snapshot.length or any(snapshot.score):
        items.append(tr("score {score}", score=snapshot.score[player]))
    return f"{SYMBOLS[player]}: {', '.join(items)}"


def _game(snapshot: Snapshot, viewer: int) -> list[str]:
    """The name of any other game than backgammon, and each side's way round."""
    if not (game := wording.game(snapshot)):
        return []
    other_way = "12 > 1, 24 > 13" if same_way(snapshot.position) else "1 > 24"
    lines = [game, f"{SYMBOLS[viewer]}: 24 > 1   {SYMBOLS[1 - viewer]}: {other_way}"]
    if any(snapshot.position.pins):
        lines.append(tr("{mark} marks a pinned checker.", mark=_PINNED))
    return lines


def _cube(snapshot: Snapshot) -> list[str]:
    if not wording.has_cube(snapshot):
        return [tr("No cube")] if snapshot.position.has_cube else []
    if snapshot.cube_owner is None:
        return [tr("Cube {cube}, centred", cube=snapshot.cube)]
    owner = SYMBOLS[snapshot.cube_owner]
    return [tr("Cube {cube}, {player} owns it", cube=snapshot.cube, player=owner)]


def _table(snapshot: Snapshot, table: Table) -> list[str]:
    entries = tables.entries(snapshot, table, tables.spoken(table, _TABLE_NAME))
    return [f"{SYMBOLS[place > 0]} {entry}" for place, entry in enumerate(entries)]


def _turn(snapshot: Snapshot, table: Table) -> list[str]:
    if snapshot.over:
        return [tr("Game over")]
    roller, actor = SYMBOLS[snapshot.on_roll], SYMBOLS[snapshot.turn]
    lines = []
    if snapshot.doubled and not table:
        lines.append(tr("{player} doubles to {cube}", player=roller, cube=2 * snapshot.cube))
    elif snapshot.dice:
        roll = "{}-{}".format(*snapshot.dice)
        lines.append(tr("{player} rolled {roll}", player=roller, roll=roll))
    if snapshot.resignation:
        lines.append(_resigns(snapshot, SYMBOLS[1 - snapshot.turn]))
    if table:
        return [*lines, *filter(None, [tables.waiting(table, tables.spoken(table, _TABLE_NAME))])]
    return [*lines, f"{actor} {wording.task(snapshot)}"]


def _resigns(snapshot: Snapshot, player: str) -> str:
    if snapshot.resignation == 1:
        return tr("{player} resigns a single game", player=player)
    if snapshot.resignation == 3:
        return tr("{player} resigns a backgammon", player=player)
    if snapshot.position.has_triple:
        return tr("{player} resigns a gammon", player=player)
    return tr("{player} resigns a mars", player=player)
