"""Match files of 1 MB that are costly to read."""

import random

from engine import legal_plays
from engine.board.position import START
from engine.files.mat import MAX_BYTES
from tests.support.loopback import Upload

_MOST_GAMES = 200
_ROW_BYTES, _OTHER_ROWS = 62, 3


def _game(rng: random.Random, most_bytes: int) -> str:
    """As many random moves as fit, and then a double that is dropped."""
    position, cells = START, []
    while (len(cells) // 2 + _OTHER_ROWS) * _ROW_BYTES < most_bytes:
        dice = (rng.randint(1, 6), rng.randint(1, 6)) if cells else (3, 1)
        plays = legal_plays(position, dice)
        play = rng.choice(plays) if plays else None
        position = (play.result if play else position).flipped()
        if not any(position.opponent):
            return _game(rng, most_bytes)
        cells.append(f"{dice[0]}{dice[1]}: {play or ''}")
    cells += ["Doubles", "Drops"]
    rows = zip(cells[::2], cells[1::2], strict=True)
    lines = [f"{n:3}) {left:<27} {right:<28}" for n, (left, right) in enumerate(rows, 1)]
    return "\n".join(["Game 1", "A : 0  B : 0", *lines, "Wins 1 point\n"])


def _filled(game: str, most_games: int) -> bytes:
    head = "0 point match\n"
    text = head + game * min(most_games, (MAX_BYTES - len(head)) // len(game))
    return text.encode().ljust(MAX_BYTES, b"\n")


def costly_files() -> list[Upload]:
    """Far too many short games, and as many long ones as a file may hold."""
    rng = random.Random(1)
    return [
        Upload("short-games.mat", _filled(_game(rng, 250), MAX_BYTES)),
        Upload("long-games.mat", _filled(_game(rng, MAX_BYTES // _MOST_GAMES), _MOST_GAMES)),
    ]
