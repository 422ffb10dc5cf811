"""What an organiser gave, kept until Confirm is pressed. A button's id is too short for it."""

from typing import Generic, TypeVar

from bot.chat.request import Request
from engine.language import tr
from engine.refusals import Refusal

MAX_KEPT = 100

T = TypeVar("T")


class Unconfirmed(Generic[T]):
    def __init__(self) -> None:
        self._kept: dict[int, T] = {}

    def keep(self, request: Request, value: T) -> int:
        """Returns the key for the button to carry."""
        self._kept[request.interaction.id] = value
        if len(self._kept) > MAX_KEPT:
            del self._kept[next(iter(self._kept))]
        return request.interaction.id

    def get(self, key: int) -> T:
        if key not in self._kept:
            raise Refusal(tr("That question has expired. Start again."))
        return self._kept[key]
