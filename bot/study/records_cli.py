"""`barpoint replay` and `barpoint verify`. Both return the exit status."""

import json
import sys
from pathlib import Path

from engine.game import LOSS_NAMES, Ending
from engine.mat import MAX_BYTES, BadRecord, read_mat, verify_dice
from engine.record import GameRecord, Record

_HOW = {Ending.DROPPED: "double dropped", Ending.RESIGNED: "resigned"}


def read_file(path: Path) -> bytes:
    """At most one byte over the limit, which is enough for the reader to refuse the file."""
    with path.open("rb") as file:
        return file.read(MAX_BYTES + 1)


def replay(path: Path, *, as_json: bool) -> int:
    try:
        record = read_mat(read_file(path))
    except BadRecord as error:
        return _refuse(path, error)
    text = json.dumps(_summary(record)) if as_json else "\n".join(_story(record))
    # A console that cannot show a player's name must still show the games.
    encoding = sys.stdout.encoding or "utf-8"
    print(text.encode(encoding, "replace").decode(encoding))
    return 0


def verify(path: Path) -> int:
    try:
        proof = verify_dice(read_file(path))
    except BadRecord as error:
        return _refuse(path, error)
    if proof.skipped:
        print(f"WARNING: take-backs skipped these rolls: {' '.join(map(str, proof.skipped))}")
        print("Only a practice game may skip rolls. Between two people, do not trust this file.\n")
    print(
        f"The secret fits the commitment, and every roll fits the secret ({proof.rolls} checked)."
    )
    print("Compare these two with the match in Discord:")
    print(f"  Commitment  {proof.commitment}")
    print(f"  Salt        {proof.salt}")
    return 0


def _refuse(path: Path, error: BadRecord) -> int:
    print(f"{path}: {error}", file=sys.stderr)
    return 1


def _summary(record: Record) -> dict[str, object]:
    wins = [game.win for game in record.games]
    games = [
        {"winner": win.winner if win else None, "points": win.points if win else 0} for win in wins
    ]
    return {"match_length": record.rules.length, "games": games}


def _story(record: Record) -> list[str]:
    length = record.rules.length
    lines = [f"{' v '.join(record.names)}, {f'match to {length}' if length else 'single games'}"]
    totals = list(record.games[0].score)
    for number, game in enumerate(record.games, 1):
        crawford = ", Crawford" if game.crawford else ""
        lines.append(f"Game {number} ({totals[0]}-{totals[1]}{crawford}): {_result(record, game)}")
        if game.win:
            totals[game.win.winner] += game.win.points
    early = f" (the match stopped short of {length})" if max(totals) < length else ""
    lines.append(f"Final score: {totals[0]}-{totals[1]}{early}")
    return lines


def _result(record: Record, game: GameRecord) -> str:
    win = game.win
    if win is None:
        return "no result"
    details = [LOSS_NAMES[win.value], f"cube {win.cube}"]
    if win.ending in _HOW:
        details.append(_HOW[win.ending])
    return f"{record.names[win.winner]} wins {win.points} ({', '.join(details)})"
