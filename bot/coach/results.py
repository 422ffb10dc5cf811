"""What the engine has to say. An equity of 1 is a win of the cube's present value."""

from __future__ import annotations

import json
from dataclasses import dataclass, fields, is_dataclass
from math import hypot
from typing import Any

from bot.coach.phases import GamePhase
from engine.board.position import Position, Step
from engine.language import tr
from engine.play.actions import Action, Kind
from engine.play.snapshot import Snapshot

REVIEW_FORMAT = 2
DIGITS = 4


@dataclass(frozen=True, slots=True)
class Chances:
    """For this game, played to its end. Each is from 0 to 1; gammons include backgammons."""

    win: float
    gammon: float
    lose_gammon: float

    def flipped(self) -> Chances:
        """The other player's chances."""
        return Chances(1 - self.win, self.lose_gammon, self.gammon)


@dataclass(frozen=True, slots=True)
class RankedPlay:
    steps: tuple[Step, ...]
    equity: float
    chances: Chances


@dataclass(frozen=True, slots=True)
class CubeVerdict:
    """The equities and chances are the doubler's. Where a beaver is right, `take` is its equity."""

    no_double: float
    take: float
    drop: float
    chances: Chances
    should_double: bool
    should_take: bool
    should_beaver: bool = False
    dead: bool = False
    """Whether the cube as it stands already wins the doubler the match."""
    take_point: float | None = None
    """The chance of winning that a take needs at this score, with this position's share of gammons.
    It is a rule of thumb, which assumes an ordinary use of the cube later; the equities decide."""
    gammonless_take_point: float | None = None

    @property
    def action(self) -> str:
        """In the language in force."""
        if self.should_beaver:
            return tr("Double, beaver") if self.should_double else tr("No double, beaver")
        if self.should_take:
            return tr("Double, take") if self.should_double else tr("No double, take")
        if self.should_double:
            return tr("Double, drop")
        return tr("No double") if self.dead else tr("Too good to double")


@dataclass(frozen=True, slots=True)
class Hint:
    plays: tuple[RankedPlay, ...]
    """Best first. Empty before the roll, and when nothing can move."""
    cube: CubeVerdict | None
    chances: Chances
    """Those of the player on roll."""
    accept: bool | None
    """Whether to accept the resignation on offer, if there is one."""
    played: RankedPlay | None = None
    """The play that was asked about, searched as deeply as `plays`, which need not hold it."""


@dataclass(frozen=True, slots=True)
class Rollout:
    hint: Hint
    trials: int
    """For each play, or for the cube."""
    errors: tuple[float, ...]
    """Standard errors: of the best play's equity and then of each other's gap to it; or, for the
    cube, of `no_double` and `take`."""

    @property
    def too_close(self) -> bool:
        """Whether the choice hangs on less than two standard errors."""
        plays, cube = self.hint.plays, self.hint.cube
        if cube is None:
            return plays[0].equity - plays[1].equity < 2 * self.errors[1]
        # A drop is worth the same in every trial.
        error = hypot(*self.errors) if cube.should_take else self.errors[0]
        gain = min(cube.take, cube.drop) - cube.no_double
        return abs(gain) < 2 * error or abs(cube.take - cube.drop) < 2 * self.errors[1]


@dataclass(frozen=True, slots=True)
class Blunder:
    """The chances are `player`'s. An action of kind ROLL stands for not doubling."""

    game: int
    player: int
    before: Snapshot
    played: Action
    best: Action
    loss: float
    played_chances: Chances
    best_chances: Chances
    alternatives: tuple[RankedPlay, ...] = ()
    """The leading plays, best first. The one played is worth the first's equity less `loss`."""
    cube: CubeVerdict | None = None
    at: int | None = None
    """The index of `played` in its game's actions. Format 1 has none of these last three."""


@dataclass(frozen=True, slots=True)
class Decision:
    """A graded action. Every move has one; a no-double has one only if it needed a search."""

    game: int
    """From 1."""
    at: int
    """The index of the action in its game's actions."""
    player: int
    is_cube: bool
    counts: bool
    """Towards PR. A forced move and a clear no-double do not."""
    phase: GamePhase
    equity: float
    """`player`'s, after the best choice."""
    loss: float


@dataclass(frozen=True, slots=True)
class Skill:
    """A PR is 500 times the mean equity lost per decision, or None with no such decision."""

    pr: float | None
    checker_pr: float | None
    cube_pr: float | None
    decisions: int
    luck: float


@dataclass(frozen=True, slots=True)
class Review:
    names: tuple[str, str]
    skills: tuple[Skill, Skill]
    chances: tuple[float, ...]
    """Player 0's chance of winning the match (with a length of 0, the game) after each move, and
    after each result that no move brought about, such as a dropped double."""
    game_starts: tuple[int, ...]
    """For each game, the index of its first entry in `chances`."""
    blunders: tuple[Blunder, ...]
    """Both players' errors, worst first."""
    decisions: tuple[Decision, ...] = ()
    """In the order of play. Format 1 has none."""

    def to_json(self) -> str:
        """Figures are rounded to DIGITS places."""
        data = {
            "version": REVIEW_FORMAT,
            "names": self.names,
            "skills": self.skills,
            "chances": self.chances,
            "game_starts": self.game_starts,
            "blunders": self.blunders,
            "decisions": self.decisions,
        }
        return json.dumps(_packed(data), separators=(",", ":"))

    @classmethod
    def from_json(cls, text: str) -> Review:
        """Read what `to_json` wrote, in any format so far, or raise ValueError."""
        try:
            data = json.loads(text)
            if data["version"] not in range(1, REVIEW_FORMAT + 1):
                raise ValueError(f"That review has format {data['version']}, not {REVIEW_FORMAT}.")
            return cls(
                names=(data["names"][0], data["names"][1]),
                skills=(Skill(**data["skills"][0]), Skill(**data["skills"][1])),
                chances=tuple(data["chances"]),
                game_starts=tuple(data["game_starts"]),
                blunders=tuple(map(_blunder, data["blunders"])),
                decisions=tuple(_decision(*row) for row in data.get("decisions", ())),
            )
        except (LookupError, TypeError) as error:
            raise ValueError(f"That is not a stored review: {error!r}") from error


def _packed(value: Any) -> Any:
    """For JSON. Fields at their defaults are left out, and the commonest values have no keys."""
    if isinstance(value, float):
        return round(value, DIGITS)
    if isinstance(value, tuple):
        return [int(item) if isinstance(item, bool) else _packed(item) for item in value]
    if isinstance(value, dict):
        return {key: _packed(item) for key, item in value.items()}
    if isinstance(value, Position):
        return value.id
    if not is_dataclass(value):
        return value
    items = {field: getattr(value, field.name) for field in fields(value)}
    if isinstance(value, Chances | RankedPlay | Decision):
        return _packed(tuple(items.values()))
    return {field.name: _packed(item) for field, item in items.items() if item != field.default}


def _decision(game: int, at: int, player: int, *rest: Any) -> Decision:
    is_cube, counts, phase, equity, loss = rest
    return Decision(game, at, player, bool(is_cube), bool(counts), GamePhase(phase), equity, loss)


def _blunder(data: dict[str, Any]) -> Blunder:
    cube = data.get("cube")
    return Blunder(
        game=data["game"],
        player=data["player"],
        before=_snapshot(data["before"]),
        played=_action(data["played"]),
        best=_action(data["best"]),
        loss=data["loss"],
        played_chances=_chances(data["played_chances"]),
        best_chances=_chances(data["best_chances"]),
        alternatives=tuple(
            RankedPlay(_steps(steps), equity, _chances(chances))
            for steps, equity, chances in data.get("alternatives", ())
        ),
        cube=CubeVerdict(**cube | {"chances": _chances(cube["chances"])}) if cube else None,
        at=data.get("at"),
    )


def _chances(data: list[float] | dict[str, float]) -> Chances:
    """Format 1 has the keys."""
    return Chances(**data) if isinstance(data, dict) else Chances(*data)


def _snapshot(data: dict[str, Any]) -> Snapshot:
    items = _with_tuples(data)
    if isinstance(position := data.get("position"), str):
        items["position"] = Position.from_id(position)
    elif position:
        items["position"] = Position(**_with_tuples(position))
    return Snapshot(**items)


def _action(data: dict[str, Any]) -> Action:
    items = _with_tuples(data)
    items.update(kind=Kind(data["kind"]), steps=_steps(data.get("steps", [])))
    return Action(**items)


def _steps(data: list[list[int]]) -> tuple[Step, ...]:
    return tuple(Step(start, end, bool(hit)) for start, end, hit in data)


def _with_tuples(data: dict[str, Any]) -> dict[str, Any]:
    return {key: tuple(item) if isinstance(item, list) else item for key, item in data.items()}
