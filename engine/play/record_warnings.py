"""What was doubtful in a match file that could still be read, and how it was taken."""

from dataclasses import dataclass
from enum import Enum

from engine.language import tr, translatable


class Doubt(Enum):
    UNFINISHED = translatable("The file stops here, unfinished. All that came before was read.")
    ILLEGAL = translatable(
        "This move is illegal, but it stood. It is not graded, and play goes on from its result."
    )
    MISSING = translatable(
        "This roll can be played, but no move is given. Of the rest of this game, only the result"
        " was read."
    )
    REPEATED = translatable("This only repeats the other player's last move, so it was left out.")
    MONEY = translatable(
        "Backgammon Galaxy gives its money games a match length. This looks like one, so it is"
        " analysed as a money game, with gammons always counting."
    )
    MONEY_JACOBY = translatable(
        "Backgammon Galaxy gives its money games a match length. This looks like one, so it is"
        " analysed as a money game, with the Jacoby rule."
    )


@dataclass(frozen=True, slots=True)
class RecordWarning:
    """`str()` gives its sentence, in the language in force. It never quotes the file."""

    doubt: Doubt
    game: int
    """From 1, as in `Moment`."""
    line: int | None = None
    move: int | None = None
    """In a format without lines, the game's rolls and cube actions are counted from 1."""

    def __str__(self) -> str:
        return placed(tr(self.doubt.value), self.game, self.line, self.move)


def placed(text: str, game: int | None, line: int | None, move: int | None) -> str:
    """The text, after whatever is known of its place in the file."""
    if game is None:
        return tr("Line {line}: {text}", line=line, text=text) if line else text
    if line:
        return tr("Game {game}, line {line}: {text}", game=game, line=line, text=text)
    if move:
        return tr("Game {game}, move {move}: {text}", game=game, move=move, text=text)
    return tr("Game {game}: {text}", game=game, text=text)
