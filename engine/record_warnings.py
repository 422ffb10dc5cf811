"""What was doubtful in a match file that could still be read, and how it was taken."""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum, auto

from engine.language import tr


class Doubt(Enum):
    UNFINISHED = auto()


@dataclass(frozen=True, slots=True)
class RecordWarning:
    """`str()` gives its sentence, in the language in force. It never quotes the file."""

    doubt: Doubt
    game: int
    """From 1, as in `Moment`."""

    def __str__(self) -> str:
        return tr("The file ends after game {game}, before the match was won.", game=self.game)
