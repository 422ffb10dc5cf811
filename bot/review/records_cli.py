"""`barpoint replay` and `barpoint verify`. Both return the exit status."""

import json
import sys
from pathlib import Path

from engine.files.formats import MAX_FILE_BYTES, read_any
from engine.files.mat import BadRecord, verify_dice
from engine.files.mat.reading import as_analysed, read_mat
from engine.play.dice import commitment
from engine.play.game import BACKGAMMON, GAMMON, SINGLE, Ending
from engine.play.record import GameRecord, Record
from engine.play.record_warnings import Doubt
from engine.play.snapshot import Snapshot
from engine.variants import STANDARD

_HOW = {
    Ending.DROPPED: "double dropped",
    Ending.RESIGNED: "resigned",
    Ending.MOTHER_PINNED: "mother pinned",
}
_VALUES = {SINGLE: "single game", GAMMON: "gammon", BACKGAMMON: "backgammon"}


def read_file(path: Path) -> bytes:
    """At most one byte over the limit, which is enough for the reader to refuse the file."""
    with path.open("rb") as file:
        return file.read(MAX_FILE_BYTES + 1)


def replay(path: Path, *, as_json: bool) -> int:
    try:
        record = read_any(read_file(path))
    except BadRecord as error:
        return _refuse(path, error)
    if isinstance(record, Snapshot):
        ids = {"gnubg_id": record.gnubg_id, "xgid": record.xgid}
        lines = ["One position, not a match", *ids.values()]
        summary = {"match_length": record.length, "games": [], **ids}
        print(json.dumps(summary) if as_json else "\n".join(lines))
        return 0
    show(json.dumps(_summary(record)) if as_json else "\n".join(_story(record)))
    warn(path, record)
    return 0


def show(text: str) -> None:
    """A console that cannot show a player's name must still show the rest."""
    encoding = sys.stdout.encoding or "utf-8"
    print(text.encode(encoding, "replace").decode(encoding), flush=True)


def warn(path: Path, record: Record) -> None:
    if record.code_page:
        print(
            f"{path}: Warning. Its encoding is not Unicode, and was taken to be "
            f"{record.code_page}, which gives {' v '.join(record.names)}. If those names are "
            "wrong, save it as UTF-8.",
            file=sys.stderr,
        )
    for warning in record.warnings:
        print(f"{path}: Warning. {warning}", file=sys.stderr)


def verify(path: Path) -> int:
    try:
        proof = verify_dice(data := read_file(path))
    except BadRecord as error:
        return _refuse(path, error)
    warn(path, read_mat(data))
    if proof.skipped:
        print(f"WARNING: take-backs skipped these rolls: {' '.join(map(str, proof.skipped))}")
        print("Only a practice game may skip rolls. Between two people, do not trust this file.\n")
    print(
        f"The secret fits the commitment, and every roll fits the secret ({proof.rolls} checked)."
    )
    print("Compare these two with the match in Discord:")
    print(f"  Commitment  {proof.commitment}")
    print(f"  Salt        {proof.salt}")
    for reseal in proof.reseals:
        print(f"From roll {reseal.first_roll}, after a restore. Discord must show this seal too:")
        print(f"  Commitment  {commitment(reseal.secret)}")
        print(f"  Salt        {reseal.salt}")
    return 0


def _refuse(path: Path, error: BadRecord) -> int:
    print(f"{path}: {error}", file=sys.stderr)
    return 1


def _summary(record: Record) -> dict[str, object]:
    wins = [game.win for game in record.games]
    games = [
        {"winner": win.winner if win and win.value else None, "points": win.points if win else 0}
        for win in wins
    ]
    variant = {} if record.rules.variant == STANDARD else {"variant": record.rules.variant}
    return {"match_length": record.rules.length, "games": games, **variant}


def _story(record: Record) -> list[str]:
    length = record.rules.length
    lines = [f"{' v '.join(record.names)}, {f'match to {length}' if length else 'single games'}"]
    if record.rules.variant != STANDARD:
        lines[0] += f", {record.rules.variant}"
    totals = list(record.games[0].score)
    unseen = {warning.game for warning in record.warnings if warning.doubt is Doubt.MISSING}
    for number, game in enumerate(record.games, 1):
        crawford = ", Crawford" if game.crawford else ""
        result = _result(record, game, end_seen=number not in unseen)
        lines.append(f"Game {number} ({totals[0]}-{totals[1]}{crawford}): {result}")
        if game.win:
            totals[game.win.winner] += game.win.points
    early = (
        f" (the match stopped short of {length})"
        if max(totals) < as_analysed(record).rules.length
        else ""
    )
    lines.append(f"Final score: {totals[0]}-{totals[1]}{early}")
    return lines


def _result(record: Record, game: GameRecord, *, end_seen: bool) -> str:
    win = game.win
    if win is None:
        return "no result"
    if not win.value:
        return "drawn, with both mothers pinned"
    is_mars = win.value == GAMMON and not record.rules.games[0].has_triple
    details = ["mars" if is_mars else _VALUES[win.value]]
    if record.rules.is_cube_game:
        details.append(f"cube {win.cube}")
    if win.ending in _HOW and end_seen:
        details.append(_HOW[win.ending])
    return f"{record.names[win.winner]} wins {win.points} ({', '.join(details)})"
