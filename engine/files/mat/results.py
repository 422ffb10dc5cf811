"""Who won a game in a file, and how much."""

import re
from collections.abc import Iterator

from engine.board.position import pips
from engine.files.mat.parsing import ParsedFile, ParsedGame
from engine.files.mat.turns import Playthrough, left_unplayed
from engine.language import tr
from engine.play.game import BACKGAMMON, GAMMON, SINGLE, Ending, Win

_POINTS = re.compile(r"wins ?([0-9]{1,9}) ?(?:point|pt)")


def stated_points(parsed: ParsedGame) -> int | None:
    found = _POINTS.match(parsed.wins.text) if parsed.wins else None
    return int(found[1]) if found else None


def ends_early(file: ParsedFile, win: Win | None) -> bool:
    """Whether the file itself says that the match stopped, with this result in its last game."""
    last = file.games[-1]
    if win is None:
        return "noresult" in file.headers and not last.wins
    noted = "forfeit" in file.headers or "noresult" in file.headers
    # Backgammon Galaxy ends a forfeited match with `Losses`, and notes it nowhere else.
    return noted or bool(last.loses) or bool(last.wins and "match" in last.wins.text)


def result(
    file: ParsedFile, parsed: ParsedGame, played: Playthrough, following: ParsedGame | None
) -> Win | None:
    """The play decides where it reaches the end. Otherwise it was resigned, or has no result."""
    points = stated_points(parsed)
    if win := played.game.win:
        if parsed.wins and parsed.wins.side not in (None, win.winner):
            raise parsed.fault(tr("The win is given to the player who lost."), parsed.wins.line)
        if points is None and not following and not file.length:
            raise parsed.fault(tr("The file is cut off before this game's `Wins` line."))
        return win
    if points is None:
        if following:
            raise parsed.fault(tr("This game stops with no result."))
        return None
    # The number may be capped at what the match needed, or be the match's length, or be nonsense.
    cube = played.game.cube
    value = min(
        max(-(-points // cube), SINGLE), BACKGAMMON if played.game.position.has_triple else GAMMON
    )
    for winner in _signs(file, parsed, played, following, value):
        if winner is not None:
            return Win(winner, value, cube, Ending.RESIGNED)
    raise parsed.fault(
        tr(
            "The file has lost its columns, so it does not show who won this resigned game."
            " Export it again, or put 30 spaces before `Wins` for the right player, or 6 for the"
            " left."
        )
    )


def _signs(
    file: ParsedFile,
    parsed: ParsedGame,
    played: Playthrough,
    following: ParsedGame | None,
    value: int,
) -> Iterator[int | None]:
    """Whom each piece of evidence names as the winner of a resigned game, the firmest first."""
    assert parsed.wins and parsed.score
    yield parsed.wins.side
    if parsed.loses and parsed.loses.side is not None:
        yield 1 - parsed.loses.side
    if following and following.score:
        yield _only([after > now for now, after in zip(parsed.score, following.score, strict=True)])
    yield file.column(parsed, parsed.wins)
    game = played.game
    if not following:
        yield {"player 1": 0, "player 2": 1}.get(file.header("winner"))
    if parsed.turns and left_unplayed(parsed.turns[-1]) and played.last_player is not None:
        yield 1 - played.last_player
    if file.length and "match" in parsed.wins.text and "forfeit" not in file.headers:
        yield _only([score + value * game.cube >= file.length for score in parsed.score])
    if not played.board_known:
        return
    if value > SINGLE:
        yield _only([not game.position.off(game.side(loser)) for loser in (1, 0)])
    if not game.position.has_contact:
        # Nobody resigns a race while their opponent has twice as far to go.
        left = [pips(game.side(player)) for player in (0, 1)]
        yield _only([2 * left[0] <= left[1], 2 * left[1] <= left[0]])


def _only(fits: list[bool]) -> int | None:
    return fits.index(True) if sum(fits) == 1 else None
