"""From a match file to the record of a match, checked against the rules."""

from __future__ import annotations

from dataclasses import replace

from engine.game import SINGLE, Ending, Win
from engine.mat.errors import BadRecord
from engine.mat.results import ends_early, result, stated_points
from engine.mat.sheet import Page, Sheet, Word, read_sheet
from engine.mat.turns import Playthrough, dice_of
from engine.record import GameRecord, Record
from engine.rules import CUBE_LIMITS, NO_CUBE, Rules

_YES = ("on", "yes", "true", "1")
_NO = ("off", "no", "false", "0")


def read_mat(data: bytes) -> Record:
    """The match in a .mat file of any dialect and encoding, or BadRecord."""
    return record_on(read_sheet(data))


def record_on(sheet: Sheet) -> Record:
    rules = _rules(sheet)
    games: list[GameRecord] = []
    for page, following in zip(sheet.pages, [*sheet.pages[1:], None], strict=True):
        previous = games[-1] if games else None
        score = _score(sheet, page, previous)
        crawford = _is_crawford(sheet, page, score, previous)
        played = Playthrough(sheet, page, rules, crawford=crawford)
        win = result(sheet, page, played, following)
        games.append(GameRecord(score, crawford, tuple(played.actions), win))
    if max(_score_after(games[-1])) < sheet.length and not ends_early(sheet):
        raise sheet.pages[-1].fault(
            f"The file is cut off after this game: nobody has reached {sheet.length} points."
        )
    record = Record(rules, sheet.pages[0].names, tuple(games))
    return _with_jacoby(record) if _scored_by_jacoby(sheet, games) else record


def _rules(sheet: Sheet) -> Rules:
    if sheet.header("variation") not in ("", "backgammon", "standard"):
        raise BadRecord("The `Variation` header names a game other than standard backgammon.")
    limits = {str(limit): limit for limit in (NO_CUBE, *CUBE_LIMITS)}
    beavered = any(cell.word is Word.BEAVERS for page in sheet.pages for cell in page.turns)
    firsts = [page.turns[0] for page in sheet.pages if page.turns]
    openings = [dice_of(cell) for cell in firsts if cell.word is Word.ROLL]
    return Rules(
        length=sheet.length,
        cube_limit=limits.get(sheet.header("cubelimit"), CUBE_LIMITS[-1]),
        jacoby=not sheet.length and sheet.header("jacoby") in _YES,
        beavers=not sheet.length and (beavered or sheet.header("beaver") in _YES),
        reroll=sheet.header("opening") == "reroll" or any(a == b for a, b in openings),
    )


def _score(sheet: Sheet, page: Page, previous: GameRecord | None) -> tuple[int, int]:
    """A session's scores are taken as they stand: some programs start each game at 0-0."""
    if page.score is None:
        raise page.fault("The file is cut off before this game's players and score.")
    if sheet.length and previous and page.score != (due := _score_after(previous)):
        raise page.fault(
            f"The score is given as {page.score[0]}-{page.score[1]}, but the games before make it"
            f" {due[0]}-{due[1]}.",
            page.line,
        )
    if 0 < sheet.length <= max(page.score):
        raise page.fault("This game starts after the match is over.", page.line)
    return page.score


def _score_after(game: GameRecord) -> tuple[int, int]:
    first, second = game.score
    if game.win is None:
        return game.score
    points = game.win.points
    return (first, second + points) if game.win.winner else (first + points, second)


def _is_crawford(
    sheet: Sheet, page: Page, score: tuple[int, int], previous: GameRecord | None
) -> bool:
    """Files do not mark it. A double in that game shows that the rule was not in use."""
    match_point = sheet.length - 1
    if previous:
        due = match_point in score and match_point not in previous.score
    else:
        due = score.count(match_point) == 1
    doubled = any(cell.word is Word.DOUBLES for cell in page.turns)
    return due and not doubled and sheet.header("crawford") not in _NO


def _is_undoubled_gammon(win: Win | None) -> bool:
    return bool(win and win.ending is Ending.BORNE_OFF and win.cube == 1 and win.value > SINGLE)


def _scored_by_jacoby(sheet: Sheet, games: list[GameRecord]) -> bool:
    """With no header, the rule shows in gammons that scored one point with the cube unturned."""
    if sheet.length or sheet.header("jacoby") in _YES + _NO:
        return False
    pairs = zip(sheet.pages, games, strict=True)
    return {stated_points(page) for page, game in pairs if _is_undoubled_gammon(game.win)} == {1}


def _with_jacoby(record: Record) -> Record:
    games = tuple(
        replace(game, win=game.win._replace(value=SINGLE))
        if game.win and _is_undoubled_gammon(game.win)
        else game
        for game in record.games
    )
    return Record(replace(record.rules, jacoby=True), record.names, games)
