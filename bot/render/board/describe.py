"""A snapshot in words, complete enough to play from with a screen reader."""

from collections.abc import Mapping, Sequence
from functools import partial

from bot.render.board import table as tables
from bot.render.board import wording
from bot.render.board.stacks import pinned, same_way
from bot.render.board.table import Table
from bot.render.kit.names import Name, spoken_name
from engine.board.position import BAR, pips
from engine.language import tr, tr_count
from engine.play.snapshot import Snapshot

MAX_LENGTH = 1024
"""Discord's limit on alt text."""
_TABLE_NAME = 16
"""Characters of each name in a chouette, which leave room for six cubes after the checkers."""


def describe_board(
    snapshot: Snapshot,
    *,
    names: tuple[Name | str, Name | str] = wording.COLOURS,
    viewer: int | None = None,
    show_pips: bool = True,
    letters: Mapping[int, str] = wording.NO_LETTERS,
    table: Table = (),
) -> str:
    """Alt text, in which every point has the viewer's number.

    What matters least is at the end, and is left out if a wordy language has no room for it.
    """
    viewer = wording.seat(snapshot, viewer)
    tables.check(table)
    spoken = partial(spoken_name, limit=_TABLE_NAME) if table else spoken_name
    called: Sequence[str] = list(map(spoken, wording.called(names), wording.colours()))
    seated = tables.spoken(table, _TABLE_NAME)
    if called[0] == called[1]:
        called = wording.colours()
    near, far, game = called[viewer], called[1 - viewer], wording.game(snapshot)
    sentences = [
        tr("{game} board.", game=game) if game else tr("Backgammon board."),
        *(_table_turn(snapshot, called, table, seated) if table else _turn(snapshot, called)),
        tr("Points are numbered for {player}, who moves from 24 to 1.", player=near),
        _other_way(snapshot, far) if game else "",
        _checkers(snapshot, viewer, viewer, called, show_pips),
        _checkers(snapshot, 1 - viewer, viewer, called, show_pips),
        _letters(snapshot, viewer, wording.lettered(snapshot, letters)),
        *(f"{entry}." for entry in tables.entries(snapshot, table, seated)),
        "" if table else _cube(snapshot, called),
        f"{wording.stakes(snapshot, bool(table))}.",
    ]
    if snapshot.length or any(snapshot.score):
        scores = f"{near} {snapshot.score[viewer]}, {far} {snapshot.score[1 - viewer]}"
        sentences.append(tr("Score: {scores}.", scores=scores))
    while len(text := " ".join(filter(None, sentences))) > MAX_LENGTH:
        sentences.pop()
    return text


def _other_way(snapshot: Snapshot, player: str) -> str:
    if same_way(snapshot.position):
        return tr("{player} moves from 12 to 1, then from 24 to 13.", player=player)
    return tr("{player} moves from 1 to 24.", player=player)


def _turn(snapshot: Snapshot, called: Sequence[str]) -> list[str]:
    if snapshot.over:
        return [tr("The game is over.")]
    actor, other = called[snapshot.turn], called[1 - snapshot.turn]
    roll = "{}-{}".format(*snapshot.dice) if snapshot.dice else ""
    if snapshot.resignation:
        rolled = tr("{player} has rolled {roll}.", player=called[snapshot.on_roll], roll=roll)
        return [_offer(snapshot, other=other, player=actor), rolled if roll else ""]
    if snapshot.doubled:
        values = {"other": other, "cube": 2 * snapshot.cube, "player": actor}
        return [tr("{other} doubles to {cube}; {player} to take or drop.", **values)]
    if roll:
        return [tr("{player} to move {roll}.", player=actor, roll=roll)]
    return [tr("{player} to roll.", player=actor)]


def _table_turn(
    snapshot: Snapshot, called: Sequence[str], table: Table, seated: Sequence[str]
) -> list[str]:
    """In a chouette, whoever must act may be neither the box nor the captain."""
    if snapshot.over:
        return [tr("The game is over.")]
    sentences = [tables.waiting(table, seated)]
    if snapshot.resignation:
        sentences.insert(
            0, f"{wording.colours()[1 - snapshot.turn]}: {wording.resignation(snapshot)}."
        )
    if snapshot.dice:
        roll = "{}-{}".format(*snapshot.dice)
        sentences.insert(
            0, tr("{player} has rolled {roll}.", player=called[snapshot.on_roll], roll=roll)
        )
    return sentences


def _offer(snapshot: Snapshot, **who: str) -> str:
    if snapshot.resignation == 1:
        return tr("{other} offers to resign a single game; {player} to accept or reject.", **who)
    if snapshot.resignation == 3:
        return tr("{other} offers to resign a backgammon; {player} to accept or reject.", **who)
    if snapshot.position.has_triple:
        return tr("{other} offers to resign a gammon; {player} to accept or reject.", **who)
    return tr("{other} offers to resign a mars; {player} to accept or reject.", **who)


def _checkers(
    snapshot: Snapshot, player: int, viewer: int, called: Sequence[str], show_pips: bool
) -> str:
    side, held = snapshot.side(player), pinned(snapshot, player)
    places = [_on(side[BAR - 1], BAR)] if side[BAR - 1] else []
    for seen in range(24, 0, -1):
        point = wording.seen_as(snapshot, seen, player, viewer)
        if point in held:
            # Translators: an item in a list of where a player's checkers are.
            places.append(tr("1 pinned on {point}", point=seen))
        elif side[point - 1]:
            places.append(_on(side[point - 1], seen))
    if off := snapshot.position.off(side):
        # Translators: an item in the same list: how many checkers have been borne off.
        places.append(tr("{checkers} off", checkers=off))
    colour = wording.colours()[player]
    who = colour if called[player] == colour else f"{called[player]} ({colour})"
    values = {"player": who, "places": ", ".join(places)}
    if not show_pips:
        return tr("{player} has {places}.", **values)
    return tr_count(
        "{player} has {places}; {count} pip.",
        "{player} has {places}; {count} pips.",
        pips(side),
        **values,
    )


def _on(checkers: int | str, point: int) -> str:
    if point == BAR:
        return tr("{checkers} on the bar", checkers=checkers)
    # Translators: "2 on 24" or "A on 24": a number of checkers, or one's letter, and their point.
    # Alt text has up to 40 of these in 1,024 characters, so keep it very short.
    return tr("{checkers} on {point}", checkers=checkers, point=point)


def _letters(snapshot: Snapshot, viewer: int, letters: Mapping[int, str]) -> str:
    places = [
        _on(letter, p if p == BAR else wording.seen_as(snapshot, p, snapshot.on_roll, viewer))
        for p, letter in sorted(letters.items(), key=lambda item: item[1])
    ]
    return tr("Checkers that can move: {places}.", places=", ".join(places)) if places else ""


def _cube(snapshot: Snapshot, called: Sequence[str]) -> str:
    if not wording.has_cube(snapshot):
        return tr("No cube.") if snapshot.position.has_cube else ""
    if snapshot.cube_owner is None:
        return tr("Cube at {cube}, centred.", cube=snapshot.cube)
    owner = called[snapshot.cube_owner]
    return tr("Cube at {cube}, owned by {player}.", cube=snapshot.cube, player=owner)
