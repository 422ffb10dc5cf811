"""A lesson, and how an answer to it is judged."""

from collections.abc import Iterator

from msgspec import Struct

from engine import Position, Snapshot, parse_play
from engine.board.position import Dice, side_of
from engine.play.actions import Action
from engine.play.rules import NO_CUBE
from engine.variants import GAMES, STANDARD


class Wrong(Struct, frozen=True, forbid_unknown_fields=True):
    plays: tuple[str, ...]
    why: str


class Barred(Struct, frozen=True, forbid_unknown_fields=True):
    """A die that the rules do not let the checker on `start` play."""

    start: int
    die: int
    why: str


class Lesson(Struct, frozen=True, forbid_unknown_fields=True):
    """The fields are described in assets/lessons/lessons.toml. No text is translated yet."""

    title: str
    text: str
    goal: tuple[str, ...]
    done: str
    game: str = STANDARD
    white: dict[int, int] = {}
    black: dict[int, int] = {}
    dice: Dice | None = None
    wrong: tuple[Wrong, ...] = ()
    otherwise: str = ""
    barred: tuple[Barred, ...] = ()

    @property
    def position(self) -> Position:
        game = GAMES[self.game]
        if not self.white:
            return game.start()
        black = {game.opposite(point): count for point, count in self.black.items()}
        return game(side_of(self.white), side_of(black))

    @property
    def snapshot(self) -> Snapshot:
        """The cube is drawn only where it is the subject."""
        if self.dice:
            return Snapshot(self.position, dice=self.dice, cube_limit=NO_CUBE)
        return Snapshot(self.position)

    def _is_among(self, answers: tuple[str, ...], action: Action) -> bool:
        if not self.dice:
            return action.kind in answers
        position = self.position
        results = {parse_play(answer, position, self.dice).result for answer in answers}
        return position.moved(*action.steps) in results

    def fault(self, action: Action) -> str | None:
        """What to say about a legal answer, or None if it passes."""
        if self._is_among(self.goal, action):
            return None
        named = (each.why for each in self.wrong if self._is_among(each.plays, action))
        return next(named, self.otherwise)

    def texts(self) -> Iterator[str]:
        whys = [each.why for each in self.wrong] + [each.why for each in self.barred]
        return filter(None, [self.title, self.text, *whys, self.otherwise, self.done])
