"""Runs in GNU Backgammon's own Python, started by benchmarks/gnubg.py."""

from __future__ import annotations

import json
from importlib import import_module
from pathlib import Path
from time import process_time
from typing import Any

Json = dict[str, Any]

gnubg: Any = import_module("gnubg")

FAR_FROM_DOUBLING = 0.4
"""A no-double this clear at 0-ply is no decision, and is not searched."""


def _plies(count: int) -> Any:
    return gnubg.evalcontext(1, count, 1, 1, 0.0)


def _cube_info(state: Json, on_roll: int) -> Any:
    owner = -1 if state["cube_owner"] is None else state["cube_owner"]
    info = gnubg.cubeinfo(
        state["cube"], owner, on_roll, state["length"], tuple(state["score"]), state["crawford"]
    )
    info.update(jacoby=int(state["jacoby"]), beavers=int(state["beavers"]))
    return gnubg.calcgammonprice(info)


def _board(position: Json) -> tuple[tuple[int, ...], ...]:
    return tuple(position["opponent"]), tuple(position["mover"])


def move(state: Json, result: Json) -> Json:
    """The equity that a play loses, and the CPU seconds that finding the best one took."""
    board, on_roll = _board(state["position"]), state["on_roll"]
    started = process_time()
    points = gnubg.findbestmove(board, _cube_info(state, on_roll), _plies(2), tuple(state["dice"]))
    seconds = process_time() - started
    opponent, mover = map(list, board)
    for start, end in zip(points[::2], points[1::2], strict=True):
        if start <= 0:
            break
        mover[start - 1] -= 1
        if end > 0:
            mover[end - 1] += 1
            opponent[24] += opponent[24 - end]
            opponent[24 - end] = 0
    best, played = (tuple(opponent), tuple(mover)), _board(result)
    if best == played:
        return {"loss": 0.0, "seconds": seconds}
    reply = _cube_info(state, 1 - on_roll)
    after_best = gnubg.cfevaluate(best[::-1], reply, _plies(2))[0]
    after_played = gnubg.cfevaluate(played[::-1], reply, _plies(2))[0]
    return {"loss": max(0.0, after_played - after_best), "seconds": seconds}


def cube(state: Json, action: str) -> Json:
    """The equity that a cube action loses; None for a no-double that is not close."""
    board, info = _board(state["position"]), _cube_info(state, state["on_roll"])
    if action == "roll":
        _, no_double, take, drop, *_ = gnubg.cfevaluate(board, info, _plies(0))
        if no_double - min(take, drop) > FAR_FROM_DOUBLING:
            return {"loss": None}
    _, no_double, take, drop, *_ = gnubg.cfevaluate(board, info, _plies(2))
    answers = {"take": take, "drop": drop}
    doubled = min(answers.values())
    if action in answers:
        return {"loss": answers[action] - doubled}
    if action == "roll" and no_double - doubled >= 0.16:
        return {"loss": None}
    return {"loss": max(no_double, doubled) - (doubled if action == "double" else no_double)}


def analyse(path: str, jacoby: bool) -> Json:
    """Each player's PR and luck by `analyse match` as it comes, which is 2-ply, and its time."""
    gnubg.command("set confirm default yes")
    gnubg.command(f"set jacoby {'on' if jacoby else 'off'}")
    gnubg.command(f'import mat "{path}"')
    started = process_time()
    gnubg.command("analyse match")
    seconds = process_time() - started
    stats = gnubg.match(statistics=1, analysis=1, verbose=0)["stats"]
    return {"seconds": seconds, "players": [_skill(stats["X"]), _skill(stats["O"])]}


def _skill(stats: Json) -> Json:
    moves, cubes = stats["moves"], stats["cube"]
    # The cube's "error-skill" is a mean, where that of the moves is a total.
    lost = moves["error-skill"] + cubes["error-skill"] * cubes["close-cube"]
    decisions = moves["unforced-moves"] + cubes["close-cube"]
    return {"pr": 500 * lost / decisions, "luck": stats["dice"]["luck"]}


if __name__ == "__main__":
    functions: dict[str, Any] = {"move": move, "cube": cube, "analyse": analyse}
    questions = json.loads(Path("questions.json").read_text())
    answers = [functions[question.pop("ask")](**question) for question in questions]
    Path("answers.json").write_text(json.dumps(answers))
