"""What a tournament, a league and a ladder all have."""

from dataclasses import dataclass
from enum import StrEnum
from typing import ClassVar, NamedTuple, TypeVar

from bot.core.person import Person
from bot.members.values import Player
from engine.language import tr, translatable
from engine.play.terms import Terms
from engine.refusals import Refusal

C = TypeVar("C", bound="Competition")


class Stage(StrEnum):
    """The values are stored, so they never change."""

    OPEN = "open"
    """Waiting for its start, or for a league's next season."""
    RUNNING = "running"
    FINISHED = "finished"
    """Played out. A league that is cancelled between seasons has finished too."""
    CANCELLED = "cancelled"


LIVE = (Stage.OPEN, Stage.RUNNING)


class Caller(NamedTuple):
    person: Person
    is_manager: bool


@dataclass(frozen=True)
class Competition:
    kind: ClassVar[str]
    """Its command's name. Each kind is numbered by itself."""
    not_in_charge: ClassVar[str] = translatable(
        "That is for its organiser, or a manager of this server."
    )

    id: int
    guild_id: int
    channel_id: int
    organiser: Player
    name: str
    terms: Terms
    stage: Stage

    @property
    def is_over(self) -> bool:
        return self.stage not in LIVE

    def is_run_by(self, caller: Caller) -> bool:
        return caller.is_manager or self.organiser.user_id == caller.person.user_id

    def check_in_charge(self, caller: Caller) -> None:
        if not self.is_run_by(caller):
            raise Refusal(tr(self.not_in_charge))


class Listing(NamedTuple):
    id: int
    name: str
    stage: Stage
    organises: bool
    """With `plays`, of the person who asked."""
    plays: bool


class OwnPlace(Refusal):
    def __init__(self) -> None:
        super().__init__(
            tr("That could change your own place, so it needs a manager whom it does not affect.")
        )
