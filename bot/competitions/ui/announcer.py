"""Words an event's announcement when the outbox comes to send it."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from typing import Any, NamedTuple

from bot.chat import words
from bot.chat.options import MAX_TITLE
from bot.chat.post import Button, Post
from bot.chat.sending.sender import Outgoing, Sender
from bot.competitions import store
from bot.competitions.announcements import Announcement
from bot.core.play_time import PlayTime
from bot.core.storage.database import Database, Transaction
from bot.core.when import When
from bot.members.values import Player
from engine.language import tr
from engine.variants import STANDARD
from engine.variants.names import variant_name

Blanks = Mapping[str, Any]


class EventWording(NamedTuple):
    text: str | Callable[[Blanks], str]
    """Marked `translatable`, or made from its blanks: {event}, {players}, {pinged}, each player
    under one of `names`, and the announcement's values."""
    buttons: Callable[[Announcement], list[Button]] | None = None
    on_posted: Callable[[Transaction, Announcement], Awaitable[None]] | None = None
    names: Sequence[str] = ("first", "second", "third")
    with_variant: bool = True


class Announcer:
    def __init__(
        self,
        db: Database,
        play_time: PlayTime,
        sender: Sender,
        wordings: Mapping[str, EventWording],
    ) -> None:
        self._db, self._play_time, self._wordings = db, play_time, wordings
        sender.word(Announcement, self._write)

    async def _write(self, about: Announcement) -> Outgoing:
        wording = self._wordings[about.wording]
        named = await store.players_by_id(self._db.reader, about.named)

        async def post(ping: Sequence[int]) -> Post:
            blanks, text = self._blanks(about, wording, named, ping), wording.text
            rows = [wording.buttons(about)] if wording.buttons else []
            return Post(tr(text, **blanks) if isinstance(text, str) else text(blanks), rows)

        async def done(tx: Transaction, message_id: int | None) -> None:
            if message_id and wording.on_posted:
                await wording.on_posted(tx, about)

        notify = [p.user_id for p in named if p.user_id and p.id in about.notified]
        return Outgoing(post, notify, on_done=done)

    def _blanks(
        self,
        about: Announcement,
        wording: EventWording,
        named: Sequence[Player],
        ping: Sequence[int],
    ) -> Blanks:
        names = [
            words.mention(p.user_id) if p.user_id and p.user_id in ping else words.name(p)
            for p in named
        ]
        event = f"**{words.safe(about.name, MAX_TITLE, instead=f'#{about.number}')}**"
        if wording.with_variant and about.variant != STANDARD:
            event = f"{event} ({variant_name(about.variant)})"
        blanks = {
            "event": event,
            "players": words.latest(names, 1200, ", "),
            "pinged": " ".join(map(words.mention, ping)),
            **dict(zip(wording.names, names, strict=False)),
            **about.values,
        }
        if "when" in blanks:
            blanks["when"] = When(self._play_time.time_of_day(blanks["when"]), "f")
        return blanks
