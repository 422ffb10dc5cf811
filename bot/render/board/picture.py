"""What goes where in the picture of a snapshot."""

from collections import Counter
from collections.abc import Collection, Hashable, Mapping, Sequence

from bot.render.board import arrows, tiles, wording
from bot.render.board import table as tables
from bot.render.board.canvas import Canvas
from bot.render.board.last_move import draw_trails, trails
from bot.render.board.panels import draw_footer, draw_panel
from bot.render.board.routes import Point, routes, stopped_short
from bot.render.board.stacks import Stacks, same_way, stacks_of
from bot.render.board.table import Table
from bot.render.board.table_cards import draw_cards
from bot.render.kit import geometry, pieces
from bot.render.kit.geometry import Box
from bot.render.kit.names import Name
from bot.render.kit.theme import load_theme
from engine.board.position import BAR, Step
from engine.language import tr_as
from engine.play.snapshot import Snapshot
from engine.variants import STANDARD

_ARROW_REACH = 30
"""How far an arrow's head or count can stand out from its path."""

_OnTop = list[tuple[Box, tiles.Piece, tuple[Hashable, ...]]]
"""Pieces that must be read, and so go over the arrows."""


def render_board(
    snapshot: Snapshot,
    *,
    names: tuple[Name | str, Name | str] = wording.COLOURS,
    viewer: int | None = None,
    last_move: Sequence[Step] = (),
    last_mover: int | None = None,
    caption: str = "",
    theme: str = "classic",
    mirrored: bool = False,
    show_pips: bool = True,
    movable: Collection[int] = (),
    letters: Mapping[int, str] = wording.NO_LETTERS,
    spent: Sequence[int] = (),
    best: Sequence[Step] = (),
    played: Sequence[Step] = (),
    table: Table = (),
) -> bytes:
    """A PNG from the side of `viewer` (by default whoever must act), with their point numbers.

    Player 0 has the light checkers. `last_move` is in the numbering of `last_mover` (by default
    the player not on roll): an arrow runs from a ring where each checker left to where it is, and
    another from each hit to the bar.

    `mirrored` puts the home boards and trays on the left. `movable` are points of the player on
    roll, in their numbering with 25 for the bar, whose top checker gets a band. `letters` gives
    such points a band and a capital letter. `spent` are the values of the dice already played.

    `best` and `played` are plays of the player on roll from this position, drawn as solid and as
    dashed arrows, with a burst at a hit and a count on a repeated step. Given both, a legend takes
    the place of the match length, which the panels also show.

    `table` makes it a chouette, whose `names` are the box and the captain. A card for each player
    goes under the board, and their cubes replace the snapshot's.

    Safe to call from several threads at once.
    """
    viewer = wording.seat(snapshot, viewer)
    tables.check(table)
    if last_mover is None:
        last_mover = 1 - snapshot.on_roll
    if not all(1 <= point <= BAR for point in movable):
        raise ValueError(f"A movable checker is on a point from 1 to 24, or {BAR} for the bar.")
    if not all(0 <= end < start <= BAR for start, end, _ in last_move):
        raise ValueError(f"A step goes down from a point, or {BAR} for the bar, to 0 at the least.")
    tags = dict.fromkeys(movable, "") | wording.lettered(snapshot, letters)
    dice = _dice(snapshot, spent)
    sides = [stacks_of(snapshot, player, viewer, mirrored) for player in (0, 1)]
    plays = routes(sides[snapshot.on_roll], best, played) if best or played else []
    standard = snapshot.position.variant == STANDARD
    canvas = Canvas(load_theme(theme), mirrored, standard, geometry.height(len(table)))
    if not standard:
        _variant_case(canvas, snapshot, viewer)
    # A checker that only touched down on a point cancels out there.
    change: dict[int, int] = {}
    for start, end, _ in last_move:
        change[start] = change.get(start, 0) - 1
        change[end] = change.get(end, 0) + 1
    on_top: _OnTop = []
    drawn = wording.drawn(names)
    # The last mover goes first, so that a ring never covers an opposing checker.
    for player, moved in ((last_mover, change), (1 - last_mover, {})):
        own = tags if player == snapshot.on_roll else {}
        on_top += _checkers(canvas, sides[player], player, moved, own)
        draw_panel(canvas, snapshot, player, player == viewer, drawn, show_pips, table)
    if table:
        draw_cards(canvas, snapshot, table)
    else:
        _cube(canvas, snapshot, viewer)
    draw_footer(canvas, snapshot, caption, names, bool(best and played), bool(table))

    labelled = [box for box, *_ in on_top]
    made = trails(sides[last_mover], sides[1 - last_mover], last_move, labelled)
    plays = [stopped_short(arrow, labelled) for arrow in plays]
    paths = [arrow.path for arrow in plays] + [trail.path for trail in made]
    crossed = any(map(_reaches_lanes, paths))
    for box, piece, details in _lanes(snapshot, viewer, dice, paths, has_one_cube=not table):
        canvas.put(box, piece, *details)
        if crossed:
            on_top.append((box, piece, details))
    draw_trails(canvas, made, [box for box, *_ in on_top])
    for box, sprite in arrows.sprites(canvas.theme, plays):
        canvas.lay_over(box, sprite)
    for box, piece, details in on_top:
        canvas.stamp(box, piece, *details)
    for stacks in sides:
        _tray_count(canvas, stacks)
    return canvas.png()


def _variant_case(canvas: Canvas, snapshot: Snapshot, viewer: int) -> None:
    """The bar and trays as this game has them, and each side's way round in its colour."""
    if not snapshot.position.hits:
        canvas.put(geometry.FOLD, pieces.fold)
    crossed = same_way(snapshot.position)
    if crossed:
        canvas.put(geometry.RAIL_DIVIDER.mirrored(canvas.mirrored), pieces.divider)
    for player in (0, 1):
        for box, heading in geometry.side_signs(player == viewer, crossed, canvas.mirrored):
            canvas.put(box, pieces.side_sign, player, heading)


def _dice(snapshot: Snapshot, spent: Sequence[int]) -> list[tuple[int, bool]]:
    """Each die's value and whether it is spent. Doubles are four dice, spent from the left."""
    roll = list(snapshot.dice or ())
    if len(set(roll)) == 1:
        roll *= 2
    left = Counter(spent)
    if left - Counter(roll):
        raise ValueError(f"The spent dice {list(spent[:5])} are not among those rolled, {roll}.")
    return [(value, roll[:nth].count(value) < left[value]) for nth, value in enumerate(roll)]


def _checkers(
    canvas: Canvas, stacks: Stacks, player: int, change: Mapping[int, int], tags: Mapping[int, str]
) -> _OnTop:
    """Draws one side, and returns the checkers that carry a letter, a count or a padlock.

    `tags` has a letter, or "" for a band alone, for each point whose top checker can move.
    """
    labelled: _OnTop = []
    for point, count in enumerate(stacks.side, 1):
        if not count and point not in change:
            continue
        places, gone = stacks.places(point), -change.get(point, 0)
        if point in stacks.pinned:
            canvas.put(places[0], pieces.pinned, player)
            labelled.append((places[0], pieces.pinned, (player,)))
            continue
        shown = min(count, len(places) - (gone > 0))  # A full stack makes room for a ring.
        tag = tags.get(point) if count else None
        if plain := shown - (tag is not None):
            canvas.put(geometry.spanning(places[0], places[plain - 1]), pieces.stack, player)
        if tag is not None:
            canvas.put(places[shown - 1], pieces.checker, player, "", True)
        if tag:
            labelled.append((places[shown - 1], pieces.checker, (player, tag, True)))
        if shown < count:
            box = places[shown - 2 if tag else shown - 1]
            labelled.append((box, pieces.checker, (player, str(count), tag == "")))
        for box in places[shown : shown + max(gone, 0)]:
            canvas.put(box, pieces.vacated)
    for nth in range(stacks.off):
        canvas.put(stacks.in_tray(nth), pieces.slab, player)
    return labelled


def _tray_count(canvas: Canvas, stacks: Stacks) -> None:
    if stacks.off:
        at = geometry.tray_count(stacks.near, stacks.off).mirrored(stacks.mirrored).centre
        canvas.write(str(stacks.off), 32, at, canvas.theme.numbers, canvas.theme.well, align=0.5)


def _cube(canvas: Canvas, snapshot: Snapshot, viewer: int) -> None:
    if not wording.has_cube(snapshot) or snapshot.doubled:
        return
    owner = snapshot.cube_owner
    # Where both go the same way, the far player's tray is in the cube's rail, so they swap sides.
    across = owner == 1 - viewer and same_way(snapshot.position)
    box = geometry.cube(None if owner is None else owner == viewer)
    box = box.mirrored(canvas.mirrored != across)
    canvas.put(_widened(box, snapshot.cube), pieces.cube, snapshot.cube)


def _widened(cube: Box, value: int) -> Box:
    return cube.centred(92, cube.height) if value > 999 else cube


def _lanes(
    snapshot: Snapshot,
    viewer: int,
    dice: list[tuple[int, bool]],
    paths: list[list[Point]],
    has_one_cube: bool,
) -> _OnTop:
    """Dice or an offered cube on the roller's right, and a resignation on the other.

    They change sides if that keeps them clearer of the arrows.
    """
    near = snapshot.on_roll == viewer
    if dice and _covered(paths, not near, len(dice)) < _covered(paths, near, len(dice)):
        near = not near
    found: _OnTop = []
    if snapshot.doubled and has_one_cube:
        lane, value = geometry.lane(near), 2 * snapshot.cube
        # Translators: a short banner beside a cube that shows the value offered.
        offer = tr_as("before a cube", "Double to")
        found.append((lane.centred(230, 58, shift=-50), pieces.banner, (offer,)))
        box = lane.centred(geometry.CUBE, lane.height, shift=118)
        found.append((_widened(box, value), pieces.cube, (value,)))
    else:
        for nth, (value, spent) in enumerate(dice):
            box = geometry.die(near, nth, len(dice))
            if spent:
                found.append((box, pieces.spent_die, (value,)))
            else:
                found.append((box, pieces.die, (snapshot.on_roll, value)))
    if snapshot.resignation:
        text = wording.resignation(snapshot)
        found.append((geometry.lane(not near).centred(400, 58), pieces.banner, (text,)))
    return found


def _reaches_lanes(path: list[Point]) -> bool:
    lane, ys = geometry.lane(near=True).grown(_ARROW_REACH), [y for _, y in path]
    return min(ys) < lane.bottom and max(ys) > lane.top


def _covered(paths: list[list[Point]], near: bool, dice: int) -> int:
    """How much arrow runs over the dice in a lane."""
    left, top, _, bottom = geometry.die(near, 0, dice).grown(8).edges
    right = geometry.die(near, dice - 1, dice).right + 8
    return sum(top < y < bottom and left < x < right for path in paths for x, y in path)
