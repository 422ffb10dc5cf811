"""The newest board of each match, as the player who must act would find it."""

import asyncio
import re
import time
from collections.abc import Callable
from typing import NamedTuple

from tests.support.loopback import Loopback, Message, controls

_NUMBER = re.compile(r"#(\d+)\b")


class Board(NamedTuple):
    match: int
    message: Message
    buttons: dict[str, str]
    picture: str
    """Its alt text, which tells a new position from the same one posted again."""
    shown_at: float
    """When this picture was first seen."""

    @property
    def over(self) -> bool:
        return "Resign" not in self.buttons

    @property
    def steps(self) -> list[str]:
        return [label for label in self.buttons if "/" in label]

    @property
    def playable(self) -> bool:
        return bool(self.steps) or "Confirm" in self.buttons


class Boards:
    """A private one counts only if it can be played on.

    `on_new_match` is called with each first board.
    """

    def __init__(self, discord: Loopback) -> None:
        self.newest: dict[int, Board] = {}
        self.on_new_match: Callable[[Board], None] = lambda board: None
        self._changed = asyncio.Event()
        discord.watchers.append(self._look_at)

    def _look_at(self, message: Message) -> None:
        buttons, heading = controls(message), _NUMBER.findall(message.content.partition("\n")[0])
        is_board = heading and message.attachments and buttons.keys() & {"Resign", "Rematch"}
        if not is_board:
            return
        match, picture = int(heading[-1]), message.attachments[0]["description"]
        old = self.newest.get(match)
        shown_at = old.shown_at if old and old.picture == picture else time.monotonic()
        new = Board(match, message, buttons, picture, shown_at)
        outdated = not new.playable if message.is_ephemeral else old and message.id < old.message.id
        if outdated:
            return
        self.newest[match] = new
        self._changed.set()
        self._changed.clear()
        if old is None:
            self.on_new_match(self.newest[match])

    async def after(self, board: Board) -> Board:
        """The next board of that match on which someone can play, or its last."""
        while True:
            new = self.newest[board.match]
            if new.over or (new.playable and new.picture != board.picture):
                return new
            await self._changed.wait()
