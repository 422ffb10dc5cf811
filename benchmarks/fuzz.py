"""Coverage-guided fuzzing of the parsers that read what strangers send.

uv run --group bench python -m benchmarks.fuzz {move,id,mat,sgf,xg} [-max_total_time=60]

Further options go to libFuzzer, which saves an input that fails as `crash-…` or `timeout-…`.
"""

from __future__ import annotations

import datetime
import importlib
import random
import sys
import tempfile
import zlib
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

atheris = importlib.import_module("atheris")

with atheris.instrument_imports(include=["engine"]):
    from engine import InvalidId, PlayError, Snapshot, legal_plays, parse_play
    from engine.files.formats import read_any
    from engine.files.mat import BadRecord, read_mat, verify_dice, write_mat
    from engine.play.actions import ROLLS, Action, Kind
    from engine.play.dice import Cup
    from engine.play.game import Phase
    from engine.play.match import Match
    from engine.play.record import moments
    from engine.play.rules import Rules
    from engine.text.typed import suggest
    from tests.support import xg

CUP = Cup(bytes(32), 1)
SAMPLES = Path(__file__).parents[1] / "tests/engine/files/samples"
XG_FIELDS = 112


def sample_match(rules: Rules, seed: int, turns: int) -> tuple[list[Action], list[Match]]:
    """Random play, conceded after `turns` actions, and the match before each of its moves."""
    rng, match = random.Random(seed), Match(rules)
    log: list[Action] = []
    to_move = []
    while not match.outcome:
        game = match.game
        dice = CUP.roll(sum(action.kind in ROLLS for action in log))
        if len(log) == turns:
            action = Action(match.turn, Kind.CONCEDE)
        elif game.phase is Phase.OPENING:
            action = Action(0, Kind.OPEN, dice)
        elif game.phase is Phase.DOUBLED:
            answers = [Kind.TAKE, Kind.BEAVER if rules.beavers and game.cube < 8 else Kind.DROP]
            action = Action(match.turn, rng.choice(answers))
        elif game.dice:
            to_move.append(match)
            plays = legal_plays(game.position, game.dice)
            action = Action(match.turn, Kind.MOVE, steps=rng.choice(plays).steps if plays else ())
        elif match.has_cube_decision and turns < 100 and rng.random() < 0.3:
            action = Action(match.turn, Kind.DOUBLE)
        else:
            action = Action(match.turn, Kind.ROLL, dice)
        log.append(action)
        match = match.after(action)
    return log, to_move


TO_MOVE = sample_match(Rules(), 1, 1000)[1]


def fuzz_move(data: bytes) -> None:
    """The first byte picks the position. Whatever is accepted or suggested must be legal."""
    game = TO_MOVE[sum(data[:1]) % len(TO_MOVE)].game
    assert game.dice
    text = data[1:].decode(errors="replace")
    plays = legal_plays(game.position, game.dice)
    assert all(play in plays for play in suggest(text, game.position, game.dice))
    with suppress(PlayError):
        assert parse_play(text, game.position, game.dice) in plays


def fuzz_id(data: bytes) -> None:
    """Whatever is accepted must read back from both kinds of ID with the same checkers."""
    try:
        snapshot = Snapshot.from_id(data.decode(errors="replace"))
    except InvalidId:
        return
    assert Snapshot.from_id(snapshot.gnubg_id).position == snapshot.position
    if not snapshot.over:  # An XGID has no field that says so, and its final score is refused.
        assert Snapshot.from_id(snapshot.xgid).position == snapshot.position


def fuzz_file(data: bytes) -> None:
    """Whatever is accepted must replay or give an ID, and a refusal must fit a Discord message."""
    try:
        found = read_any(data)
        if isinstance(found, Snapshot):
            assert Snapshot.from_id(found.gnubg_id).position == found.position
        else:
            list(moments(found))
            verify_dice(data)
    except BadRecord as error:
        assert len(str(error)) < 400


def fuzz_xg(data: bytes) -> None:
    """The input is the start of each record, since a change to packed bytes only breaks them."""
    starts = range(0, len(data), XG_FIELDS)
    fuzz_file(xg.xg_file(data[at : at + XG_FIELDS].ljust(xg.RECORD, b"\0") for at in starts))


def move_seeds() -> list[bytes]:
    return [
        bytes([index]) + str(play).encode()
        for index, match in enumerate(TO_MOVE[:256])
        if match.game.dice
        for play in legal_plays(match.game.position, match.game.dice)[:1]
    ]


def id_seeds() -> list[bytes]:
    snapshots = [match.snapshot for match in TO_MOVE[::10] + sample_match(Rules(5), 2, 40)[1]]
    return [text.encode() for at in snapshots for text in (at.gnubg_id, at.xgid)]


def mat_seeds() -> list[bytes]:
    day = datetime.date(2000, 1, 1)
    texts = [
        write_mat(rules, ("A", "B"), sample_match(rules, seed, 14)[0], cup=CUP, number=1, day=day)
        for rules in (Rules(3), Rules(beavers=True, jacoby=True), Rules(2, reroll=True))
        for seed in range(4)
    ]
    samples = [path.read_bytes() for path in SAMPLES.glob("*.mat")]
    dialect = (
        b"1 point match\nGame 1\nA: 0 B: 0\n1) 31: 8/4 41: ???\n2) Losses 1 point Wins 1 point"
    )
    return [*(text.encode() for text in texts), texts[0].encode("utf-16"), dialect, *samples]


def sgf_seeds() -> list[bytes]:
    root = b"(;GM[6]MI[length:0][ws:0][bs:0]RU[Jacoby]RE[W+4R]"
    board = b"AE[a:y]AW[a][a][y]AB[x][x][c]"
    return [
        (SAMPLES / "sgf.sgf").read_bytes(),
        root + b";W[42hdfd];B[double];W[double];B[take];PL[B]DI[31])",
        root + b";PL[B]" + board + b";CV[2];CP[w];PL[B]DI[52])",
        root + b";W[42hdfd];PL[B]DI[31];" + board + b";W[21yxxv])",
    ]


def xg_seeds() -> list[bytes]:
    files = [xg.xg_position(match.snapshot) for match in TO_MOVE[::40]]
    files += [xg.xg_match(read_mat(path.read_bytes())) for path in SAMPLES.glob("[gsu]*.mat")]
    streams = [zlib.decompress(file[xg.HEADER :]) for file in files]
    return [
        b"".join(stream[at : at + XG_FIELDS] for at in range(0, len(stream), xg.RECORD))
        for stream in streams
    ]


TARGETS: dict[str, tuple[Callable[[bytes], None], Callable[[], list[bytes]]]] = {
    "move": (fuzz_move, move_seeds),
    "id": (fuzz_id, id_seeds),
    "mat": (fuzz_file, mat_seeds),
    "sgf": (fuzz_file, sgf_seeds),
    "xg": (fuzz_xg, xg_seeds),
}


def main() -> None:
    if len(sys.argv) < 2 or sys.argv[1] not in TARGETS:
        sys.exit(__doc__)
    target, seeds = TARGETS[sys.argv[1]]
    # libFuzzer ends the process itself, so nothing here could remove the folder afterwards.
    corpus = Path(tempfile.gettempdir(), f"barpoint-fuzz-{sys.argv[1]}")
    corpus.mkdir(exist_ok=True)
    for number, seed in enumerate(seeds()):
        (corpus / f"seed-{number}").write_bytes(seed)
    options = ["-max_total_time=60", "-timeout=5", *sys.argv[2:]]
    atheris.Setup([sys.argv[0], str(corpus), *options], target)
    atheris.Fuzz()


if __name__ == "__main__":
    main()
