"""Serves `review/match/12` and `review/upload/3`, each perhaps followed by a replay's place."""

import asyncio
import logging
import re
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from typing import NamedTuple

from bot.coach import Coach
from bot.core.admission import Admission
from bot.core.figures import percent
from bot.core.person import Person
from bot.core.tasks import Tasks
from bot.matches.values import StoredMatch
from bot.review.replay import board_number
from bot.review.wording import sides_of
from bot.web.review import frames
from bot.web.review.company import Attendance
from bot.web.review.judging import Judging, tried_at
from bot.web.review.messages import (
    Detail,
    Follow,
    Judge,
    Lead,
    Look,
    More,
    MovePointer,
    Opened,
    ReviewAsk,
    ReviewProgress,
)
from bot.web.review.subjects import Access, Reading, Subject, Subjects
from bot.web.rooms import Room
from bot.web.visitor import Visitor
from engine.language import speaking, tr
from engine.refusals import Refusal

log = logging.getLogger(__name__)

_ROUTE = re.compile(r"(match|upload)/([1-9][0-9]{0,14})(?:/([0-9]{1,6}(?:\.[0-9]{1,6})?))?")
PROGRESS_STEP = 0.02


@dataclass
class _Meeting:
    """One match, for as long as anyone has it open."""

    subject: Subject
    reading: Reading
    judging: Judging
    attendance: Attendance = field(default_factory=Attendance)
    servers: set[int] = field(default_factory=set)
    """Where an upload's owner has led it, and so whose members may come in."""


class _Visit(NamedTuple):
    meeting: _Meeting
    access: Access


class ReviewRoom(Room):
    requests = (Look, Judge, More, Lead, Follow, MovePointer)

    def __init__(
        self, subjects: Subjects, coach: Coach, admission: Admission, tasks: Tasks
    ) -> None:
        self.on_reviewed: list[Callable[[int], Awaitable[None]]] = []
        """Each is given a match whose review the page has waited for."""
        self._subjects, self._coach, self._admission, self._tasks = (
            subjects,
            coach,
            admission,
            tasks,
        )
        self._meetings: dict[Subject, _Meeting] = {}
        self._visits: dict[Visitor, _Visit] = {}
        self._shares: dict[int, float] = {}
        """By match: how far its review has come, while one is waited for."""
        subjects.reviews.on_progress.append(self._progress)

    def led_for(self, person: Person) -> list[tuple[str, str, str]]:
        """The route, title and leader of each review that this person could follow."""
        found = []
        for subject, meeting in self._meetings.items():
            if leader := meeting.attendance.leader:
                stored = self._visits[leader].access.stored
                if stored.visible_to(person) if stored else self._is_invited(person, subject):
                    found.append((subject.route, subject.title, meeting.attendance.names[leader]))
        return found

    def _is_invited(self, person: Person, subject: Subject) -> bool:
        meeting = self._meetings.get(subject)
        return bool(meeting and person.guild_id and person.guild_id in meeting.servers)

    async def enter(self, visitor: Visitor, rest: str, /) -> None:
        if not (route := _ROUTE.fullmatch(rest)):
            raise Refusal(tr("There is no such page."))
        person, subject = visitor.person, Subject(route[1], int(route[2]))
        self._admission.charge(person.user_id, 1)
        access = await self._subjects.access(person, subject, self._is_invited(person, subject))
        if not (meeting := self._meetings.get(subject)):
            reading = await self._subjects.read(subject, access)
            meeting = _Meeting(subject, reading, Judging(self._coach))
        meeting = self._meetings.setdefault(subject, meeting)
        self._visits[visitor] = _Visit(meeting, access)
        visitor.send(
            self._opened(meeting, access, board_number(meeting.reading.boards, route[3] or "0"))
        )
        meeting.attendance.add(visitor, access.name_of(person))
        try:
            if meeting.reading.review:
                await self._give_opinions(visitor)
            elif access.stored:
                self._order(visitor, access.stored)
        except BaseException:
            self.leave(visitor)
            raise

    def _opened(self, meeting: _Meeting, access: Access, start: int) -> Opened:
        record, games = meeting.reading.record, frames.games_of(meeting.reading, access)
        return Opened(
            route=meeting.subject.route,
            title=meeting.subject.title,
            names=sides_of(access.names),
            seat=access.seat,
            length=record.rules.length,
            start=min(start, len(games) - 1),
            games=games,
            warnings=[str(warning) for warning in record.warnings[: frames.WARNINGS_SHOWN]],
        )

    def leave(self, visitor: Visitor, /) -> None:
        meeting = self._visits.pop(visitor).meeting
        meeting.attendance.remove(visitor)
        if not meeting.attendance.visitors:
            del self._meetings[meeting.subject]

    async def handle(self, visitor: Visitor, request: ReviewAsk, /) -> None:
        meeting, access = self._visits[visitor]
        person, simple, reading = visitor.person, visitor.preferences.simple, meeting.reading
        match request:
            case More(start):
                self._admission.charge(person.user_id, 1)
                visitor.send(await asyncio.to_thread(frames.batch, reading, access, start, simple))
            case Look(at) if at >= len(reading.boards):
                visitor.send(Detail(at, [], None, [], "", searchable=False))
            case Look(at):
                board = reading.boards[at]
                visitor.send(await meeting.judging.detail(person, board, request, simple=simple))
            case Lead(on):
                meeting.attendance.lead(visitor, on)
                if on and access.is_uploader:
                    meeting.servers.add(person.guild_id)
            case Follow(on):
                meeting.attendance.follow(visitor, on)
            case MovePointer(pointer):
                # What every follower would be refused is refused once, here.
                if pointer.at < len(reading.boards):
                    tried_at(reading.boards[pointer.at], pointer.tried)
                elif pointer.at >= len(frames.games_of(reading, access)):
                    raise Refusal(tr("There is no such page."))
                meeting.attendance.point(visitor, pointer)

    async def _give_opinions(self, visitor: Visitor) -> None:
        meeting, access = self._visits[visitor]
        _, review, boards = meeting.reading
        erring = {at: b.moment.before.snapshot for at, b in enumerate(boards) if b.errors}
        shown = await self._coach.may_show_each(visitor.person, erring.values())
        closed = {at for at, may in zip(erring, shown, strict=True) if not may}
        assert review is not None
        simple = visitor.preferences.simple
        opinions = await asyncio.to_thread(
            frames.opinions_of, boards, review, access.names, closed, simple=simple
        )
        if visitor in meeting.attendance.visitors:
            visitor.send(opinions)

    def _order(self, visitor: Visitor, stored: StoredMatch) -> None:
        if stored.id not in self._shares:
            self._shares[stored.id] = 0
            self._tasks.start(self._wait_for(visitor.person, stored))
        visitor.send(_progress(self._shares[stored.id]))

    def _watching(self, match_id: int) -> list[Visitor]:
        meeting = self._meetings.get(Subject("match", match_id))
        return list(meeting.attendance.visitors) if meeting else []

    def _progress(self, match_id: int, share: float) -> None:
        if match_id in self._shares and share >= self._shares[match_id] + PROGRESS_STEP:
            self._shares[match_id] = share
            for visitor in self._watching(match_id):
                with speaking(visitor.language):
                    visitor.send(_progress(share))

    async def _wait_for(self, person: Person, stored: StoredMatch) -> None:
        """The review is finished and kept even if everyone leaves."""
        subject = Subject("match", stored.id)
        try:
            await self._subjects.reviews.wait_for(person, stored)
            reading = await self._subjects.read(subject, Access(("", ""), None, stored))
        except Exception as error:
            if not isinstance(error, Refusal):
                log.exception("The review of match %d failed", stored.id)
            for visitor in self._watching(stored.id):
                with speaking(visitor.language):
                    visitor.send(ReviewProgress(None, _why_not(error)))
            return
        finally:
            del self._shares[stored.id]
        if meeting := self._meetings.get(subject):
            meeting.reading = reading
            for visitor in self._watching(stored.id):
                if visitor in meeting.attendance.visitors:
                    with speaking(visitor.language):
                        await self._give_opinions(visitor)
        for listener in self.on_reviewed:
            await listener(stored.id)


def _progress(share: float) -> ReviewProgress:
    return ReviewProgress(share, f"{tr('Analysing…')} {percent(share)}")


def _why_not(error: Exception) -> str:
    if isinstance(error, Refusal):
        return str(error)
    return tr("The analysis failed on my side. Please tell the bot's host.")
