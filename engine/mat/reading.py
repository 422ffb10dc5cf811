"""From a match file to the record of a match, checked against the rules."""

from __future__ import annotations

from dataclasses import replace

from engine.game import SINGLE, Ending, Win
from engine.mat.errors import BadRecord
from engine.mat.parsing import ParsedFile, ParsedGame, Word, parse_file
from engine.mat.results import ends_early, result, stated_points
from engine.mat.turns import Playthrough, dice_of
from engine.record import GameRecord, Record
from engine.rules import CUBE_LIMITS, NO_CUBE, Rules

_YES = ("on", "yes", "true", "1")
_NO = ("off", "no", "false", "0")


def read_mat(data: bytes) -> Record:
    """The match in a .mat file of any dialect and encoding, or BadRecord."""
    return record_from(parse_file(data))


def record_from(file: ParsedFile) -> Record:
    rules = _rules(file)
    games: list[GameRecord] = []
    for parsed, following in zip(file.games, [*file.games[1:], None], strict=True):
        previous = games[-1] if games else None
        score = _score(file, parsed, previous)
        crawford = _is_crawford(file, parsed, score, previous)
        played = Playthrough(file, parsed, rules, crawford=crawford)
        win = result(file, parsed, played, following)
        games.append(GameRecord(score, crawford, tuple(played.actions), win))
    if max(_score_after(games[-1])) < file.length and not ends_early(file):
        raise file.games[-1].fault(
            f"The file is cut off after this game: nobody has reached {file.length} points."
        )
    record = Record(rules, file.games[0].names, tuple(games))
    return _with_jacoby(record) if _scored_by_jacoby(file, games) else record


def _rules(file: ParsedFile) -> Rules:
    if file.header("variation") not in ("", "backgammon", "standard"):
        raise BadRecord("The `Variation` header names a game other than standard backgammon.")
    limits = {str(limit): limit for limit in (NO_CUBE, *CUBE_LIMITS)}
    beavered = any(cell.word is Word.BEAVERS for parsed in file.games for cell in parsed.turns)
    firsts = [parsed.turns[0] for parsed in file.games if parsed.turns]
    openings = [dice_of(cell) for cell in firsts if cell.word is Word.ROLL]
    return Rules(
        length=file.length,
        cube_limit=limits.get(file.header("cubelimit"), CUBE_LIMITS[-1]),
        jacoby=not file.length and file.header("jacoby") in _YES,
        beavers=not file.length and (beavered or file.header("beaver") in _YES),
        reroll=file.header("opening") == "reroll" or any(a == b for a, b in openings),
    )


def _score(file: ParsedFile, parsed: ParsedGame, previous: GameRecord | None) -> tuple[int, int]:
    """A session's scores are taken as they stand: some programs start each game at 0-0."""
    if parsed.score is None:
        raise parsed.fault("The file is cut off before this game's players and score.")
    if file.length and previous and parsed.score != (due := _score_after(previous)):
        raise parsed.fault(
            f"The score is given as {parsed.score[0]}-{parsed.score[1]}, but the games before"
            f" make it {due[0]}-{due[1]}.",
            parsed.line,
        )
    if 0 < file.length <= max(parsed.score):
        raise parsed.fault("This game starts after the match is over.", parsed.line)
    return parsed.score


def _score_after(game: GameRecord) -> tuple[int, int]:
    first, second = game.score
    if game.win is None:
        return game.score
    points = game.win.points
    return (first, second + points) if game.win.winner else (first + points, second)


def _is_crawford(
    file: ParsedFile, parsed: ParsedGame, score: tuple[int, int], previous: GameRecord | None
) -> bool:
    """Files do not mark it. A double in that game shows that the rule was not in use."""
    match_point = file.length - 1
    if previous:
        due = match_point in score and match_point not in previous.score
    else:
        due = score.count(match_point) == 1
    doubled = any(cell.word is Word.DOUBLES for cell in parsed.turns)
    return due and not doubled and file.header("crawford") not in _NO


def _is_undoubled_gammon(win: Win | None) -> bool:
    return bool(win and win.ending is Ending.BORNE_OFF and win.cube == 1 and win.value > SINGLE)


def _scored_by_jacoby(file: ParsedFile, games: list[GameRecord]) -> bool:
    """With no header, the rule shows in gammons that scored one point with the cube unturned."""
    if file.length or file.header("jacoby") in _YES + _NO:
        return False
    pairs = zip(file.games, games, strict=True)
    return {stated_points(parsed) for parsed, game in pairs if _is_undoubled_gammon(game.win)} == {
        1
    }


def _with_jacoby(record: Record) -> Record:
    games = tuple(
        replace(game, win=game.win._replace(value=SINGLE))
        if game.win and _is_undoubled_gammon(game.win)
        else game
        for game in record.games
    )
    return Record(replace(record.rules, jacoby=True), record.names, games)
