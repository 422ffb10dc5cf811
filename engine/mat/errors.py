"""Why a match file is refused."""

from engine.refusals import Refusal


class BadRecord(Refusal):
    """The message gives game, line and cause. It never quotes the file: Discord shows it."""

    def __init__(self, cause: str, *, game: int | None = None, line: int | None = None) -> None:
        places = [f"{name} {at}" for name, at in (("game", game), ("line", line)) if at is not None]
        super().__init__(f"{', '.join(places).capitalize()}: {cause}" if places else cause)
        self.game = game
        self.line = line
