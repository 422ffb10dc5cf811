"""A match as it was played, from our own log or from a file: what replays and analysis read."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from engine.board.position import Position
from engine.play.actions import SET_UP, Action, Kind, standing
from engine.play.game import Win, moved_to, new_game
from engine.play.match import Match
from engine.play.record_warnings import RecordWarning
from engine.play.rules import Rules


class IllegalMove(NamedTuple):
    """A move that stood though it broke the rules. Its roll is an action, but it is not."""

    after: int
    """How many of the game's actions came before it."""
    result: Position
    """With the mover still on roll."""


@dataclass(frozen=True, slots=True)
class GameRecord:
    """The actions are legal in order from the opening roll, or from a practice match's set-up.

    Any `illegal` moves come between them.

    They may stop short of `win`: a file can hold a result that live play would not offer.
    """

    score: tuple[int, int]
    crawford: bool
    actions: tuple[Action, ...]
    win: Win | None
    """None when the match was called off or abandoned during this game, or its file stops here."""
    illegal: tuple[IllegalMove, ...] = ()


@dataclass(frozen=True, slots=True)
class Record:
    """With a length of 0 there may be many games: a session."""

    rules: Rules
    names: tuple[str, str]
    games: tuple[GameRecord, ...]
    warnings: tuple[RecordWarning, ...] = ()
    """Whatever in a file was doubtful, in the order of play. Show them with any result."""
    code_page: str | None = field(default=None, compare=False)
    """The guess, for a file that was not Unicode. A wrong one garbles names, but no moves."""

    @property
    def actors(self) -> int:
        """How many players its actions name."""
        return 2

    def placed_moments(self, number: int) -> Iterator[tuple[int, "Moment"]]:
        """A game's moments, each with the index by which its review and its replay know it."""
        actions = self.games[number - 1].actions
        places = (at for at, action in enumerate(actions) if action.kind is not Kind.OPEN)
        return zip(places, moments_of_game(self, number), strict=True)


class Moment(NamedTuple):
    game: int
    """From 1."""
    before: Match
    action: Action


def record_of(rules: Rules, names: tuple[str, str], log: Sequence[Action]) -> Record:
    """The record of one of our own matches. What was taken back is left out."""
    games: list[GameRecord] = []
    start = match = Match(rules)
    actions: list[Action] = []
    for action in standing(log):
        match = match.after(action)
        actions.append(action)
        if action.kind is Kind.OPEN and action.value == SET_UP:
            start = match
        won = len(match.wins) > len(start.wins)
        if won or match.outcome:
            win = match.wins[-1] if won else None
            games.append(GameRecord(start.score, start.game.crawford, tuple(actions), win))
            start, actions = match, []
    return Record(rules, names, tuple(games))


def moments(record: Record) -> Iterator[Moment]:
    """Every action but the opening rolls, with the match as it stood just before.

    An illegal move has no moment, but those after it show the position that it left.
    """
    for number in range(1, len(record.games) + 1):
        yield from moments_of_game(record, number)


def start_of_game(record: Record, number: int) -> Match:
    """The match before any die of that game, counted from 1, was thrown."""
    game = record.games[number - 1]
    earlier = [each.win for each in record.games[: number - 1] if each.win]
    return Match(record.rules, new_game(record.rules, earlier, crawford=game.crawford), game.score)


def moments_of_game(record: Record, number: int) -> Iterator[Moment]:
    game, match = record.games[number - 1], start_of_game(record, number)
    illegal = dict(game.illegal)
    for done, action in enumerate(game.actions):
        if done in illegal:
            match = replace(match, game=moved_to(match.game, record.rules, illegal[done]))
        if action.kind is not Kind.OPEN:
            yield Moment(number, match, action)
        match = match.after(action)
