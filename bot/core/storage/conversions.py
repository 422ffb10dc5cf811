"""SQL functions for the migrations that must write IDs, notation and draws, which SQL cannot.

Each takes and gives plain JSON and uses none of the bot's values, which go on changing. Like a
script, one that has been released is never edited.
"""

import json
import sqlite3
from collections.abc import Callable
from typing import Any

from bot.core.storage.json_columns import to_json
from engine import Position, Snapshot, Step, legal_plays, parse_play
from engine.club.tournament import SYSTEMS, Format


def register(connection: sqlite3.Connection) -> None:
    for convert in (judged_review, judged_drill, judged_puzzle):
        connection.create_function(convert.__name__, -1, _on_json(convert))
    connection.create_function("respelt", 2, _respelt)
    connection.create_function("first_slots", 2, _first_slots)


def _first_slots(format: str, entrants: int) -> str:
    return to_json(SYSTEMS[Format(format)].start(entrants).slots)


def _on_json(convert: Callable[..., object]) -> Callable[..., str | None]:
    return lambda text, *more: (
        text and json.dumps(convert(json.loads(text), *more), separators=(",", ":"))
    )


def judged_puzzle(old: Any) -> object:
    best = old["choices"][0][1]
    ranked = [[answer, round(best - equity, 3), odds] for answer, equity, *odds in old["choices"]]
    return {"id": old["id"], "candidates": ranked, "equity": best}


def judged_drill(losses: Any, position_id: str) -> object:
    ranked = [[_respelt(answer, position_id), loss] for answer, loss in losses.items()]
    return {"id": position_id, "candidates": ranked}


def _respelt(answer: str, position_id: str) -> str:
    snapshot = Snapshot.from_id(position_id)
    if not snapshot.dice:
        return answer
    return _answer(snapshot, parse_play(answer, snapshot.position, snapshot.dice).steps)


def judged_review(old: Any) -> object:
    """The first format has no decisions, and of each error only the best and the played."""
    decisions = [[*row[:3], *map(bool, row[3:5]), *row[5:]] for row in old.get("decisions", ())]
    for seat, skill in enumerate(old["skills"]):
        counted = sum(row[2:5] == [seat, True, True] for row in decisions)
        skill["cube_decisions"] = counted if decisions else _cube_decisions(skill)
    del old["version"]
    return old | {"blunders": list(map(_blunder, old["blunders"])), "decisions": decisions}


def _cube_decisions(skill: Any) -> int:
    """The PR is a weighted mean of the two kinds', which gives away how many there were."""
    checker, cube, total = skill["checker_pr"], skill["cube_pr"], skill["decisions"]
    if cube is None or checker is None:
        return 0 if cube is None else int(total)
    cubes: int = 1 if cube == checker else round(total * (skill["pr"] - checker) / (cube - checker))
    return cubes


def _odds(old: Any) -> object:
    return [old["win"], old["gammon"], old["lose_gammon"]] if isinstance(old, dict) else old


def _answer(snapshot: Snapshot, steps: Any) -> str:
    """Plays with the same result are written alike."""
    assert snapshot.dice is not None
    result = snapshot.position.moved(*(Step(*step) for step in steps))
    return next(str(p) for p in legal_plays(snapshot.position, snapshot.dice) if p.result == result)


def _blunder(old: Any) -> object:
    before, played, cube = old["before"], old["played"], old.get("cube")
    if isinstance(board := before.get("position"), str):
        before["position"] = Position.from_id(board)
    elif board:
        before["position"] = Position(tuple(board["mover"]), tuple(board["opponent"]))
    snapshot, odds, equity = Snapshot(**before), _odds(old["best_chances"]), None
    best, made = (
        _answer(snapshot, each.get("steps", ())) if snapshot.dice else each["kind"]
        for each in (old["best"], played)
    )
    ranked: dict[str, Any] = {best: (0, odds)}
    for steps, worth, chances in old.get("alternatives", ()):
        equity = old["alternatives"][0][1]
        ranked[_answer(snapshot, steps)] = round(equity - worth, 4), chances
    if cube and snapshot.doubled:
        take = cube["take"] / 2 if cube.get("should_beaver") else cube["take"]
        costs = {"take": take, "drop": cube["drop"], "beaver": 2 * take}
        equity = -costs[best]
        if not snapshot.beavers or 4 * snapshot.cube > snapshot.cube_limit:
            del costs["beaver"]
        ranked |= {kind: (round(cost + equity, 4), odds) for kind, cost in costs.items()}
    elif cube:
        equity = max(cube["no_double"], min(cube["take"], cube["drop"]))
    ranked[made] = old["loss"], _odds(old["played_chances"])
    candidates = sorted(([answer, *rest] for answer, rest in ranked.items()), key=lambda c: c[1])
    played["steps"] = [[start, end, bool(hit)] for start, end, hit in played.get("steps", ())]
    judged = {"id": snapshot.id, "candidates": candidates, "equity": equity, "cube": cube}
    return {key: old.get(key) for key in ("game", "played", "loss", "at")} | {"judged": judged}
