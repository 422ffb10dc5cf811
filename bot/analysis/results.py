"""What the engine has to say. An equity of 1 is a win of the cube's present value."""

from __future__ import annotations

import json
from dataclasses import asdict, dataclass
from typing import Any

from engine.actions import Action, Kind
from engine.position import Position, Step
from engine.snapshot import Snapshot

REVIEW_FORMAT = 1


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
    action: str
    should_double: bool
    should_take: bool


@dataclass(frozen=True, slots=True)
class Hint:
    plays: tuple[RankedPlay, ...]
    """Best first. Empty before the roll, and when nothing can move."""
    cube: CubeVerdict | None
    chances: Chances
    """Those of the player on roll."""
    accept: bool | None
    """Whether to accept the resignation on offer, if there is one."""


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
    """Worst first."""

    def to_json(self) -> str:
        return json.dumps({"version": REVIEW_FORMAT, **asdict(self)}, separators=(",", ":"))

    @classmethod
    def from_json(cls, text: str) -> Review:
        """Read what `to_json` wrote, or raise ValueError."""
        try:
            data = json.loads(text)
            if data["version"] != REVIEW_FORMAT:
                raise ValueError(f"That review has format {data['version']}, not {REVIEW_FORMAT}.")
            return cls(
                names=(data["names"][0], data["names"][1]),
                skills=(Skill(**data["skills"][0]), Skill(**data["skills"][1])),
                chances=tuple(data["chances"]),
                game_starts=tuple(data["game_starts"]),
                blunders=tuple(map(_blunder, data["blunders"])),
            )
        except (LookupError, TypeError) as error:
            raise ValueError(f"That is not a stored review: {error!r}") from error


def _blunder(data: dict[str, Any]) -> Blunder:
    return Blunder(
        game=data["game"],
        player=data["player"],
        before=_snapshot(data["before"]),
        played=_action(data["played"]),
        best=_action(data["best"]),
        loss=data["loss"],
        played_chances=Chances(**data["played_chances"]),
        best_chances=Chances(**data["best_chances"]),
    )


def _snapshot(data: dict[str, Any]) -> Snapshot:
    fields = _with_tuples(data)
    fields["position"] = Position(**_with_tuples(data["position"]))
    return Snapshot(**fields)


def _action(data: dict[str, Any]) -> Action:
    fields = _with_tuples(data)
    fields.update(kind=Kind(data["kind"]), steps=tuple(Step(*step) for step in data["steps"]))
    return Action(**fields)


def _with_tuples(data: dict[str, Any]) -> dict[str, Any]:
    return {key: tuple(item) if isinstance(item, list) else item for key, item in data.items()}
