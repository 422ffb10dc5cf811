"""What serves one kind of route, such as `match/12`."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, ClassVar

import msgspec

from bot.web.visitor import Visitor


class Ask(msgspec.Struct, tag_field="do", rename="camel"):
    """What the page asks for: `class Roll(Ask, tag="roll")`. A tab's are served in order."""

    is_move: ClassVar[bool] = False
    """Moves have an allowance of their own, so that nothing else leaves a player unable to move."""
    is_slow: ClassVar[bool] = False
    """Later requests do not wait for it, and it is cancelled if the visitor leaves the room."""


class Room(ABC):
    """Each method runs in the visitor's language. The first three may raise a Refusal."""

    requests: Sequence[type[Ask]] = ()

    @abstractmethod
    async def enter(self, visitor: Visitor, rest: str, /) -> None:
        """Send the newest view. `rest` follows the route's first word, and can be any text."""

    async def handle(self, visitor: Visitor, request: Any, /) -> None:
        """Given one of `requests`, from a visitor who has entered."""
        raise NotImplementedError

    async def check(self, visitor: Visitor, /) -> None:
        """Called about once a minute. Raises a Refusal if they may no longer be here."""
        return

    def leave(self, visitor: Visitor, /) -> None:
        """Called once for each `enter` that did not raise."""
        return

    def visibility_changed(self, visitor: Visitor, /) -> None:
        """Their tab has been hidden, or shown again."""
        return
