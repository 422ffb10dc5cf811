"""Why a match file is refused."""

from engine.play.record_warnings import placed
from engine.refusals import Refusal


class BadRecord(Refusal):
    """The message gives the place and the cause. It never quotes the file: Discord shows it."""

    def __init__(
        self,
        cause: str,
        *,
        game: int | None = None,
        line: int | None = None,
        move: int | None = None,
    ) -> None:
        super().__init__(placed(cause, game, line, move))
        self.game = game
        self.line = line


class NoMatchFound(BadRecord):
    """Nothing in the file looks like a .mat match, so it may be in another format."""
