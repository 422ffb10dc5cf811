"""From a match file to the record of a match, checked against the rules."""

from dataclasses import replace

from engine.files.mat.errors import BadRecord
from engine.files.mat.parsing import ParsedFile, ParsedGame, Word, parse_file
from engine.files.mat.results import ends_early, result, stated_points
from engine.files.mat.turns import Playthrough, dice_of
from engine.language import tr
from engine.play.game import BACKGAMMON, GAMMON, SINGLE, Ending, Win, new_game
from engine.play.record import GameRecord, Record
from engine.play.record_warnings import Doubt, RecordWarning
from engine.play.rules import CUBE_LIMITS, NO_CUBE, Rules
from engine.variants import STANDARD, VARIANTS

MAX_DOUBTS = 10
"""Illegal, missing and repeated moves in one file. With more, it is damaged."""

_VARIATIONS = {"": STANDARD, "standard": STANDARD, "hypergammon (3)": "hypergammon"}
_YES = ("on", "yes", "true", "1")
_NO = ("off", "no", "false", "0")


def read_mat(data: bytes) -> Record:
    """The match in a .mat file of any dialect and encoding, or BadRecord."""
    return record_from(parse_file(data))


def record_from(file: ParsedFile) -> Record:
    rules = _rules(file)
    games: list[GameRecord] = []
    warnings: list[RecordWarning] = []
    for parsed, following in zip(file.games, [*file.games[1:], None], strict=True):
        previous = games[-1] if games else None
        score = _score(file, parsed, previous)
        crawford = _is_crawford(file, parsed, score, previous)
        start = new_game(rules, [game.win for game in games if game.win], crawford=crawford)
        played = Playthrough(file, parsed, rules, start)
        win = result(file, parsed, played, following)
        games.append(
            GameRecord(score, start.crawford, tuple(played.actions), win, tuple(played.illegal))
        )
        for doubt, line in played.doubts:
            warnings.append(RecordWarning(doubt, len(games), **parsed.place(line)))
            if len(warnings) > MAX_DOUBTS:
                cause = tr(
                    "The file has more than {limit} illegal or missing moves.", limit=MAX_DOUBTS
                )
                raise parsed.fault(cause, line)
    if _is_unfinished(file, games[-1]):
        last = file.games[-1]
        if len(games) == 1 and not (games[0].win or played.game.moves):
            raise last.fault(tr("The file is cut off before its first move."))
        warnings.append(RecordWarning(Doubt.UNFINISHED, len(games), **last.place()))
        if not last.turns and not games[-1].win:
            games.pop()
    if _is_galaxy_money(file):
        warnings.insert(0, RecordWarning(_galaxy_rule(file, games[0]), 1))
    record = Record(rules, file.games[0].names, tuple(games), tuple(warnings), file.code_page)
    return _with_jacoby(record) if _scored_by_jacoby(file, record) else record


def as_analysed(record: Record) -> Record:
    """The record under the rules that it was played by, where its file's heading gives others."""
    doubts = {warning.doubt for warning in record.warnings}
    if doubts.isdisjoint((Doubt.MONEY, Doubt.MONEY_JACOBY)):
        return record
    rules = replace(record.rules, length=0, jacoby=Doubt.MONEY_JACOBY in doubts)
    return replace(record, rules=rules)


def _is_unfinished(file: ParsedFile, last: GameRecord) -> bool:
    short = max(_score_after(last)) < file.length and not _is_galaxy_money(file)
    return (short or last.win is None) and not ends_early(file, last.win)


def _is_galaxy_money(file: ParsedFile) -> bool:
    """Backgammon Galaxy heads a money game as a match, to what seems to be the cap on its stake."""
    capped = file.length > 2 and file.length in CUBE_LIMITS
    alone = len(file.games) == 1 and file.games[0].score == (0, 0)
    return capped and alone and "galaxy" in file.header("site")


def _galaxy_rule(file: ParsedFile, game: GameRecord) -> Doubt:
    """Its files pay an undoubled gammon as 1, so Jacoby is assumed unless this one shows not."""
    paid = stated_points(file.games[0]) or 0
    gammon_paid = game.win and game.win.cube == 1 and paid in (GAMMON, BACKGAMMON)
    return Doubt.MONEY if gammon_paid or file.header("jacoby") in _NO else Doubt.MONEY_JACOBY


def _rules(file: ParsedFile) -> Rules:
    named = file.header("variation")
    variant = _VARIATIONS.get(named, named)
    if variant not in VARIANTS:
        raise BadRecord(tr("The file's `Variation` header names a game that I do not play."))
    limits = {str(limit): limit for limit in (NO_CUBE, *CUBE_LIMITS)}
    beavered = any(cell.word is Word.BEAVERS for parsed in file.games for cell in parsed.turns)
    firsts = [parsed.turns[0] for parsed in file.games if parsed.turns]
    openings = [dice_of(cell) for cell in firsts if cell.word is Word.ROLL]
    limit = limits.get(file.header("cubelimit"))
    doubled = any(cell.word is Word.DOUBLES for parsed in file.games for cell in parsed.turns)
    shows_cube = limit != NO_CUBE if limit else doubled
    return Rules(
        length=file.length,
        cube_limit=limit or CUBE_LIMITS[-1],
        jacoby=not file.length and file.header("jacoby") in _YES,
        beavers=(not file.length or _is_galaxy_money(file))
        and (beavered or file.header("beaver") in _YES),
        reroll=file.header("opening") == "reroll" or any(a == b for a, b in openings),
        variant=variant,
        cube_requested=shows_cube and VARIANTS[variant][0].cube_on_request,
    )


def _score(file: ParsedFile, parsed: ParsedGame, previous: GameRecord | None) -> tuple[int, int]:
    """A session's scores are taken as they stand: some programs start each game at 0-0."""
    if parsed.score is None:
        raise parsed.fault(tr("The file is cut off before this game's players and score."))
    if file.length and previous and parsed.score != (due := _score_after(previous)):
        raise parsed.fault(
            tr(
                "The score is given as {given}, but the games before make it {due}.",
                given=f"{parsed.score[0]}-{parsed.score[1]}",
                due=f"{due[0]}-{due[1]}",
            ),
            parsed.line,
        )
    if 0 < file.length <= max(parsed.score):
        raise parsed.fault(tr("This game starts after the match is over."), parsed.line)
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


def _scored_by_jacoby(file: ParsedFile, record: Record) -> bool:
    """With no header, the rule shows in gammons that scored one point with the cube unturned."""
    if not record.rules.is_cube_game:
        return False
    if record.rules.jacoby or as_analysed(record).rules.length or file.header("jacoby") in _NO:
        return False
    pairs = zip(file.games, record.games, strict=False)
    paid = {stated_points(parsed) for parsed, game in pairs if _is_undoubled_gammon(game.win)}
    return paid == {1}


def _with_jacoby(record: Record) -> Record:
    games = tuple(
        replace(game, win=game.win._replace(value=SINGLE))
        if game.win and _is_undoubled_gammon(game.win)
        else game
        for game in record.games
    )
    return replace(record, rules=replace(record.rules, jacoby=not record.rules.length), games=games)
