"""A match: its games in order, the score, the Crawford rule, and how it ends."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import NamedTuple

from engine.language import tr
from engine.play.actions import SET_UP, Action, Kind, standing
from engine.play.game import (
    Ending,
    Game,
    Phase,
    Win,
    forfeit_value,
    new_game,
    play,
    why_no_double,
    won,
)
from engine.play.rules import CUBE_LIMITS, NO_CUBE, Rules
from engine.play.set_up import set_up
from engine.play.snapshot import Snapshot
from engine.refusals import Refusal

MAX_GAME_POINTS = 3 * CUBE_LIMITS[-1]


class Outcome(NamedTuple):
    winner: int | None
    """None when the match was called off or abandoned."""
    ending: Ending
    played: bool = True
    """False when it has no winner, was ruled on, or was lost before both moved. It is unrated."""


_FIRST = Game()


@dataclass(frozen=True, slots=True)
class Match:
    """`game` is the one in progress, or the last one once there is an `outcome`."""

    rules: Rules
    game: Game = _FIRST
    score: tuple[int, int] = (0, 0)
    wins: tuple[Win, ...] = ()
    outcome: Outcome | None = None
    all_given_up: bool = False
    """In an event, each of the `wins` came before both players had moved."""

    def __post_init__(self) -> None:
        if self.game is _FIRST:
            object.__setattr__(self, "game", new_game(self.rules))

    @property
    def turn(self) -> int:
        return self.game.turn

    @property
    def actor(self) -> int:
        """Whose clock runs."""
        return self.game.turn

    def resumes(self, before: Match) -> bool:
        """Whether the turn that a resignation broke into goes on, now that it is answered."""
        game = self.game
        return bool(before.game.offer) and any(game.refused) and game.moves == before.game.moves

    def in_full(self, action: Action) -> Action:
        """As it is to be logged."""
        return action

    @property
    def under_way(self) -> bool:
        """Whether both players have moved, after which nobody can call the match off."""
        return (bool(self.wins) and not self.all_given_up) or self.game.moves >= 2

    @property
    def can_call_off(self) -> bool:
        return not self.under_way and not self.rules.binding

    @property
    def shown_score(self) -> tuple[int, int]:
        """The one score that is shown or counted. A match is won by its length exactly."""
        length, (first, second) = self.rules.length, self.score
        if not (length and self.outcome) or self.outcome.winner is None:
            return self.score
        return (first, length) if self.outcome.winner else (length, second)

    @property
    def is_reported(self) -> bool:
        """Whether it was played elsewhere, so that only its result is known."""
        return self.outcome is not None and self.outcome.ending is Ending.REPORTED

    def wins_match(self, player: int, points: int) -> bool:
        """Whether this many points would take the player to the length of a match."""
        return 0 < self.rules.length <= self.score[player] + points

    @property
    def has_cube_decision(self) -> bool:
        """Whether the player on roll may double and could gain by it (the cube is not dead)."""
        game = self.game
        return not why_no_double(game, self.rules) and not self.wins_match(game.on_roll, game.cube)

    @property
    def snapshot(self) -> Snapshot:
        game, rules = self.game, self.rules
        return Snapshot(
            position=game.position,
            on_roll=game.on_roll,
            dice=game.dice,
            cube=game.cube,
            cube_owner=game.cube_owner,
            doubled=game.phase is Phase.DOUBLED,
            resignation=game.offer.value if game.offer else 0,
            resigner=game.offer.player if game.offer else None,
            length=rules.length,
            score=self.shown_score,
            crawford=game.crawford,
            jacoby=rules.jacoby,
            beavers=rules.beavers,
            cube_limit=rules.cube_limit if rules.has_cube else NO_CUBE,
            over=self.outcome is not None,
        )

    def after(self, action: Action) -> Match:
        """The match after an action, or a Refusal."""
        if self.outcome:
            raise Refusal(tr("That match is over."))
        if action.kind is Kind.CALL_OFF:
            return self._call_off()
        if action.kind is Kind.ABANDON:
            return replace(self, outcome=Outcome(None, Ending.ABANDONED, played=False))
        if action.kind is Kind.RULING:
            return replace(self, outcome=Outcome(action.player, Ending.RULED, played=False))
        if action.kind is Kind.REPORT:
            high, low = reported_score(self.rules.length, action.value)
            score = (low, high) if action.player else (high, low)
            return Match(self.rules, score=score, outcome=Outcome(action.player, Ending.REPORTED))
        if action.kind in (Kind.CONCEDE, Kind.TIMEOUT):
            return self._forfeit(action)
        if action.kind is Kind.OPEN and action.value == SET_UP:
            return Match(self.rules, *set_up(self.rules))
        game = play(self.game, self.rules, action)
        offer = game.offer
        if offer and self.wins_match(1 - offer.player, offer.value * game.cube):
            # The whole match is the most that can be lost, so this offer needs no answer.
            game = won(game, 1 - offer.player, offer.value, Ending.RESIGNED)
        return self.scored(game) if game.win else replace(self, game=game)

    def scored(self, game: Game) -> Match:
        """The match once this finished game is counted: over, or at the next opening roll."""
        win = game.win
        assert win is not None
        counted = self._counted(game)
        if win.value and (not self.rules.length or self.wins_match(win.winner, win.points)):
            return replace(counted, outcome=Outcome(win.winner, win.ending, counted.under_way))
        match_point = self.rules.length - 1
        crawford = match_point in counted.score and match_point not in self.score
        return replace(counted, game=new_game(self.rules, counted.wins, crawford=crawford))

    def _counted(self, game: Game) -> Match:
        win = game.win
        assert win is not None
        first, second = self.score
        score = (first, second + win.points) if win.winner else (first + win.points, second)
        given_up = self.rules.binding and not replace(self, game=game).under_way
        return replace(self, game=game, score=score, wins=(*self.wins, win), all_given_up=given_up)

    def _call_off(self) -> Match:
        if self.rules.binding:
            raise Refusal(tr("A match in a tournament, a league or a ladder cannot be called off."))
        if self.under_way:
            raise Refusal(tr("You have both moved, so it is too late to call this match off."))
        return replace(self, outcome=Outcome(None, Ending.CALLED_OFF, played=False))

    def _forfeit(self, action: Action) -> Match:
        timed_out = action.kind is Kind.TIMEOUT
        if timed_out and self.can_call_off:
            return self._call_off()
        ending = Ending.TIMED_OUT if timed_out else Ending.CONCEDED
        winner = 1 - action.player
        value = forfeit_value(self.game, self.rules, action.player)
        outcome = Outcome(winner, ending, played=self.under_way or not self.rules.binding)
        return replace(self._counted(won(self.game, winner, value, ending)), outcome=outcome)


def reported_score(length: int, points: int) -> tuple[int, int]:
    """The winner's and the loser's points, from the `value` of a report."""
    if not (0 <= points < length if length else 1 <= points <= MAX_GAME_POINTS):
        raise Refusal(tr("No match of that length can end with that score."))
    return (length, points) if length else (points, 0)


def replay(rules: Rules, actions: Iterable[Action]) -> Match:
    match = Match(rules)
    for action in standing(actions):
        match = match.after(action)
    return match
