"""Which matches and uploads a person may open, and what there is to show of each."""

import asyncio
from dataclasses import dataclass
from typing import NamedTuple

from bot.coach import Review
from bot.core.person import Person
from bot.matches.finding import Matches
from bot.matches.turns import NoSuchMatch
from bot.matches.values import StoredMatch
from bot.review import records
from bot.review.replay import Board, boards_of, route_of
from bot.review.reviews import Reviews
from bot.review.wording import names_in
from engine.language import tr
from engine.play.record import Record
from engine.refusals import Refusal


class Subject(NamedTuple):
    kind: str
    """`match` or `upload`."""
    id: int

    @property
    def route(self) -> str:
        return route_of(self.kind, self.id)

    @property
    def title(self) -> str:
        return (
            tr("Match #{number}", number=self.id) if self.kind == "match" else tr("Uploaded match")
        )


class Reading(NamedTuple):
    """What everyone who is there shares. Its opinions have yet to pass the coach's door."""

    record: Record
    review: Review | None
    boards: list[Board]


class Access(NamedTuple):
    """One person's way in."""

    names: tuple[str, ...]
    """The sides', or everyone's in a chouette."""
    seat: int | None
    stored: StoredMatch | None = None
    is_uploader: bool = False

    def name_of(self, person: Person) -> str:
        """Between servers a player keeps the one name that they agreed to show."""
        if self.stored and self.stored.between_servers and self.seat is not None:
            return self.names[self.seat]
        return person.name


@dataclass
class Subjects:
    matches: Matches
    reviews: Reviews

    async def access(self, person: Person, subject: Subject, invited: bool) -> Access:
        """An upload is its uploader's alone, unless they have `invited` this person."""
        if subject.kind == "match":
            stored = await self.matches.get(subject.id)
            if stored is None or not stored.visible_to(person):
                raise NoSuchMatch
            return Access(
                names_in(records.finished(stored)), stored.seat_of(person.user_id), stored
            )
        own = await self.reviews.uploader_of(subject.id) == person.user_id
        if not own and not invited:
            raise Refusal(
                tr("An uploaded match opens for others once its uploader leads a review of it.")
            )
        found, record = await self.reviews.unscreened_upload(subject.id)
        return Access(record.names, found.seat if own else None, is_uploader=own)

    async def read(self, subject: Subject, access: Access) -> Reading:
        if access.stored:
            record = await self.matches.record_of(access.stored)
            review = await self.reviews.unscreened(subject.id)
        else:
            found, record = await self.reviews.unscreened_upload(subject.id)
            review = found.review
        return Reading(record, review, await asyncio.to_thread(boards_of, record, review))
