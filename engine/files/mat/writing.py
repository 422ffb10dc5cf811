"""One of our finished matches as a .mat file that GNU Backgammon imports without a warning."""

import datetime
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, count

from engine.language import tr
from engine.play.actions import ROLLS, Action, Kind
from engine.play.dice import Cup, commitment
from engine.play.game import Game, Phase, play
from engine.play.record import GameRecord, record_of, start_of_game
from engine.play.rules import NO_CUBE, Rules
from engine.refusals import Refusal

_NAME_BYTES = 28  # GNU Backgammon keeps 31, and two equal names are told apart by a suffix.
_SYNTAX = frozenset(':;,#"“”[]\\')
_AS_GNUBG_SPELLS = {"nackgammon": "NackGammon", "hypergammon": "HyperGammon (3)"}
_CUBE = (Kind.DOUBLE, Kind.TAKE, Kind.DROP, Kind.BEAVER)

_Cell = tuple[int, str]
"""A player, and the text in their column."""


def write_mat(
    rules: Rules,
    names: tuple[str, str],
    log: Sequence[Action],
    *,
    cup: Cup,
    number: int,
    day: datetime.date,
) -> str:
    """The file reveals the secret, so a match that is still going raises ValueError."""
    names = _safe_names(names)
    record = record_of(rules, names, log)
    games = record.games
    kept, skipped = _roll_numbers(log)
    if not games or not _is_over(rules, games[-1]):
        raise ValueError("Only a finished match can be exported.")
    if rules.start:
        raise Refusal(
            tr(
                "That match began from an ID, which a .mat file cannot hold, so it has no export "
                "for `barpoint verify`. Its result shows the dice secret, from which every roll "
                "can still be worked out."
            )
        )
    headers = {
        "Site": "Barpoint",
        "Match ID": str(number),
        "Player 1": names[0],
        "Player 2": names[1],
        "EventDate": f"{day:%Y.%m.%d}",
        **_rule_headers(rules),
        **_ending_header(games[-1]),
        "Winner": f"Player {games[-1].win.winner + 1}" if games[-1].win else "",
        "DiceSecret": cup.secret.hex(),
        "DiceCommitment": commitment(cup.secret),
        "DiceSalt": str(cup.salt),
        **_reseal_headers(cup),
        "DiceSkipped": " ".join(map(str, skipped)),
        "DiceUnplayed": " ".join(map(str, _unplayed(games, iter(kept)))),
    }
    lines = [f'; [{key} "{value}"]' for key, value in headers.items() if value]
    lines += ["", f" {rules.length} point match"]
    rolled = 0
    for index, game in enumerate(games, 1):
        left = f"{names[0]} : {game.score[0]}"
        lines += ["", f" Game {index}", f" {left:<29}  {names[1]} : {game.score[1]}"]
        start = start_of_game(record, index).game
        cells = _cells(rules, start, game)
        if game.win and not cells and start.phase is Phase.OPENING:
            cells = [_opening(cup, chain(kept[rolled:], count(len(kept) + len(skipped))))]
        rolled += sum(action.kind in ROLLS for action in game.actions)
        lines += _rows(cells)
        if (win := game.win) and not win.value:
            lines.append("; Drawn")
        elif win:
            indent = " " * (34 if win.winner else 6)
            lines.append(f"{indent}Wins {win.points} point{'s' * (win.points != 1)}")
    return "\n".join(lines) + "\n"


def _reseal_headers(cup: Cup) -> dict[str, str]:
    headers = {}
    for number, reseal in enumerate(cup.posted_reseals, 2):
        headers[f"DiceFrom{number}"] = str(reseal.first_roll)
        headers[f"DiceSecret{number}"] = reseal.secret.hex()
        headers[f"DiceCommitment{number}"] = commitment(reseal.secret)
        headers[f"DiceSalt{number}"] = str(reseal.salt)
    return headers


def _is_over(rules: Rules, last: GameRecord) -> bool:
    if last.win is None or _ending_header(last):
        return True
    return last.score[last.win.winner] + last.win.points >= rules.length


def _safe_names(names: tuple[str, str]) -> tuple[str, str]:
    first, second = (_safe_name(name) or f"Player {at}" for at, name in enumerate(names, 1))
    return (f"{first} 1", f"{second} 2") if first.lower() == second.lower() else (first, second)


def _safe_name(name: str) -> str:
    """Without what the format would take for its own punctuation, or for the end of a line."""
    name = unicodedata.normalize("NFKC", name)
    name = "".join(char if char.isprintable() and char not in _SYNTAX else " " for char in name)
    return " ".join(name.split()).encode()[:_NAME_BYTES].decode(errors="ignore").strip()


def _rule_headers(rules: Rules) -> dict[str, str]:
    headers = {"Variation": _AS_GNUBG_SPELLS.get(rules.variant, rules.variant.capitalize())}
    has_cube = rules.is_cube_game
    if has_cube and rules.length:
        headers["Crawford"] = "On"
    elif has_cube:
        headers["Jacoby"] = "On" if rules.jacoby else "Off"
        headers["Beaver"] = "On" if rules.beavers else "Off"
    headers["CubeLimit"] = str(rules.cube_limit if has_cube else NO_CUBE)
    if rules.rolls_afresh:
        headers["Opening"] = "Reroll"
    return headers


def _ending_header(last: GameRecord) -> dict[str, str]:
    action = last.actions[-1]
    if last.win is None:
        return {
            "NoResult": "Called off"
            if action.kind in (Kind.CALL_OFF, Kind.TIMEOUT)
            else "Abandoned"
        }
    how = {Kind.TIMEOUT: "ran out of time", Kind.CONCEDE: "conceded"}.get(action.kind)
    return {"Forfeit": f"Player {action.player + 1} {how}"} if how else {}


def _roll_numbers(log: Sequence[Action]) -> tuple[list[int], list[int]]:
    """The numbers of the rolls that stand, and of those that were taken back."""
    numbers: list[int | None] = []
    rolled = 0
    for action in log:
        if action.kind is Kind.TAKE_BACK:
            del numbers[action.value :]
        elif action.kind in ROLLS:
            numbers.append(rolled)
            rolled += 1
        else:
            numbers.append(None)
    kept = [number for number in numbers if number is not None]
    return kept, sorted(set(range(rolled)).difference(kept))


def _unplayed(games: Sequence[GameRecord], numbers: Iterator[int]) -> Iterator[int]:
    """The numbers of the rolls after each game's last move.

    They get no row: GNU Backgammon would play a forced one, and could so finish a forfeited game.
    """
    for game in games:
        waiting: list[int] = []
        for action in game.actions:
            if action.kind in ROLLS:
                waiting.append(next(numbers))
            elif action.kind is Kind.MOVE:
                waiting.clear()
        yield from waiting


def _cells(rules: Rules, game: Game, record: GameRecord) -> list[_Cell]:
    cells: list[_Cell] = []
    last = None
    for action in record.actions:
        if action.kind not in (*ROLLS, Kind.MOVE, *_CUBE):
            continue
        if action.kind not in ROLLS:
            cells.append((action.player, _text(game, action)))
            last = action
        game = play(game, rules, action)
    if last and last.kind is Kind.DOUBLE:
        cells.pop()  # Never answered, so it did not change what the game was worth.
    elif last and last.kind is Kind.BEAVER:
        # GNU Backgammon counts a beaver only once the doubler has rolled or taken.
        cells.append((1 - last.player, " Takes"))
    return cells


def _opening(cup: Cup, numbers: Iterable[int]) -> _Cell:
    """GNU Backgammon scores no game without a roll, so one with no move shows its opening roll."""
    first, second = next(dice for dice in map(cup.roll, numbers) if dice[0] != dice[1])
    return int(second > first), f"{max(first, second)}{min(first, second)}: ????"


def _text(game: Game, action: Action) -> str:
    if action.kind is Kind.MOVE:
        assert game.dice is not None
        steps = "".join(f" {start}/{end}{'*' * hit}" for start, end, hit in action.steps)
        return f"{max(game.dice)}{min(game.dice)}:{steps}"
    return {
        Kind.DOUBLE: f" Doubles => {game.cube * 2}",
        Kind.BEAVER: f" Beavers => {game.cube * 4}",
        Kind.TAKE: " Takes",
        Kind.DROP: " Drops",
    }[action.kind]


def _rows(cells: Sequence[_Cell]) -> Iterator[str]:
    """The players' cells alternate, so only the first row can have an empty left column."""
    texts = [""] * cells[0][0] + [text for _, text in cells] if cells else []
    # The padding stays: GNU Backgammon reads past a short line into what the last one held.
    for row, at in enumerate(range(0, len(texts), 2), 1):
        yield f"{row:3}) {texts[at]:<27} {''.join(texts[at + 1 : at + 2])}"
