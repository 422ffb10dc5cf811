"""What an event has to say in its channel. It waits in the outbox, so a crash loses none."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from bot.competitions.values import Competition
from bot.core import outbox
from bot.core.outbox import Facts
from bot.core.storage.database import Transaction


@dataclass(frozen=True)
class Announcement(Facts):
    kind = "announcement"

    wording: str
    """Such as "league-won". It is stored, so it never changes."""
    number: int
    name: str
    variant: str
    """With `number` and `name`, the event's."""
    named: Sequence[int]
    """Players' ids, so that a name that has been deleted is never announced."""
    notified: Sequence[int]
    """Those of them who are told as their settings ask."""
    values: Mapping[str, Any]
    """Numbers and keys, never sentences. `when` is a moment in play time."""


async def announce(
    tx: Transaction,
    event: Competition,
    what: str,
    *named: int,
    notify: Sequence[int] = (),
    **values: Any,
) -> None:
    wording, variant = f"{event.kind}-{what}", event.terms.rules.variant
    facts = Announcement(wording, event.id, event.name, variant, named, notify, values)
    await outbox.add(tx, event.guild_id, event.channel_id, facts)
