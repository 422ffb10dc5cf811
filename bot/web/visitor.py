"""One tab of someone who is signed in."""

import re
from collections.abc import Callable
from dataclasses import dataclass

import msgspec

from bot.core.person import Person
from bot.members.values import Preferences


class Message(msgspec.Struct, tag_field="is", rename="camel"):
    """What the page is sent: `class View(Message, tag="view")`."""


def unmarked(text: str) -> str:
    """A sentence that was worded for Discord, without its Markdown or its channel links."""
    return re.sub(r"<#\d+>", "Discord", text.replace("**", "").replace("`", ""))


@dataclass(eq=False)
class Visitor:
    person: Person
    preferences: Preferences
    language: str
    deliver: Callable[[bytes], None]
    """Takes JSON, so that a message for many can be encoded once."""
    channel_id: int = 0
    """Where they asked for their link."""
    visible: bool = True
    round_trip: float = 0
    """In seconds. A visitor can make it longer, so cap whatever it earns them."""

    def send(self, message: msgspec.Struct) -> None:
        """Never waits or raises. A slow reader is dropped."""
        self.deliver(msgspec.json.encode(message))
