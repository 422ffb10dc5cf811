"""What the readers of other formats share: their games as a .mat file's cells, or one position."""

from engine.board.position import InvalidId, Position
from engine.files.mat.errors import BadRecord
from engine.files.mat.parsing import Cell, ParsedFile, ParsedGame, Word
from engine.language import tr
from engine.play.snapshot import Snapshot


def add_game(file: ParsedFile, names: tuple[str, str], score: tuple[int, int]) -> ParsedGame:
    if min(score) < 0:
        raise ValueError("a score below zero")
    game = ParsedGame(len(file.games) + 1, 0, 0, 0, 0, names, score, has_lines=False)
    file.games.append(game)
    return game


def add_turn(
    game: ParsedGame, player: int, word: Word, text: str = "", result: Position | None = None
) -> None:
    game.last_line = len(game.turns) + 1
    game.turns.append(Cell(word, text, game.last_line, player, result=result))


def add_win(game: ParsedGame, winner: int, points: int) -> None:
    game.wins = Cell(Word.WINS, f"wins {points} points", game.last_line, winner)


def not_from_the_start(game: ParsedGame) -> BadRecord:
    return game.fault(
        tr(
            "This game does not begin from the starting position, so it cannot be read as a"
            " match. For one position, copy its ID into `/position`."
        ),
        0,
    )


def lone_position(snapshot: Snapshot) -> Snapshot:
    """Checked by reading its own ID back, so a file can give nothing that an ID could not."""
    try:
        snapshot.position.checked()
        if Snapshot.from_id(snapshot.gnubg_id).score != snapshot.score:
            raise ValueError("a score that no ID holds")
    except InvalidId as error:
        cause = tr("The position in that file cannot come up in a game.")
        raise BadRecord(cause) from error
    return snapshot
