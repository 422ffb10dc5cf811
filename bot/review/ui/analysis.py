"""Asking for an analysis, of a match, a file or a message, and paging through one."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import PurePath

import discord
from discord import app_commands

from bot.chat.commands import Command
from bot.chat.downloads import download
from bot.chat.options import Number
from bot.chat.request import Request
from bot.members.member_settings import MemberSettings
from bot.practice.ui.hint_posts import position_post
from bot.review.reviews import Reviews, ReviewView
from bot.review.store.analyses import Order
from bot.review.ui.deliveries import Deliveries
from bot.review.ui.encodings import READ_AS, WaitingFiles, as_utf8, names_post
from bot.review.ui.history import HistoryCommands
from bot.review.ui.posts.errors import Filter, error_post
from bot.review.ui.posts.held_back import noting_held_back
from bot.review.ui.posts.summary import progress_post
from bot.review.ui.verbs import ANALYSIS, ERRORS, I_WAS, SUMMARY, ErrorKind, Side, Whose
from bot.review.uploads import DoubtfulNames, Uploads
from engine import InvalidId, Snapshot
from engine.files.decoding import CODE_PAGES
from engine.files.formats.reading import MAX_FILE_BYTES
from engine.language import tr
from engine.refusals import Refusal

UPLOAD_COST = 20
REREAD_COST = 5
MATCH_SUFFIXES = (".mat", ".sgf", ".xg", ".xgp")
PICTURE_SUFFIXES = (".png", ".jpg", ".jpeg", ".gif", ".webp", ".heic", ".mp4", ".mov")

Said = discord.Message | discord.MessageSnapshot
"""A forward holds what was said in a snapshot."""


def _texts(parts: list[Said]) -> Iterator[str | None]:
    for said in parts:
        yield said.content
        for embed in said.embeds:
            yield from (embed.title, embed.description, embed.url, embed.footer.text)
            yield from (field.value for field in embed.fields)


def _suffix(file: discord.Attachment) -> str:
    return PurePath(file.filename).suffix.lower()


async def _download(file: discord.Attachment) -> bytes:
    if file.size > MAX_FILE_BYTES:
        text = tr(
            "That file is over {size} MB, which is too big to be one match.",
            size=MAX_FILE_BYTES // 2**20,
        )
        raise Refusal(text)
    return await download(file)


@dataclass
class AnalysisCommands:
    reviews: Reviews
    uploads: Uploads
    deliveries: Deliveries
    history: HistoryCommands
    people: MemberSettings
    _waiting: WaitingFiles = field(default_factory=WaitingFiles, init=False)

    @Command("See how well a finished match was played, and its biggest errors")
    @app_commands.describe(
        match="The match's number, from /history. The default is your last",
        file="A .mat, .sgf, .xg or .xgp file from elsewhere, up to 4 MB",
    )
    async def analysis(
        self, request: Request, match: Number | None = None, file: discord.Attachment | None = None
    ) -> None:
        if file is None:
            await self._of_match(request, match)
        elif match is None:
            await self._of_file(request, file)
        else:
            raise Refusal(tr("Give a match's number or a file, not both."))

    @Command("Show position or match", in_menu=True)
    async def of_message(self, request: Request, message: discord.Message) -> None:
        """A match file comes first, then an ID, and then any other file, which may hold either."""
        parts: list[Said] = [message, *message.message_snapshots]
        files = [
            f for part in parts for f in part.attachments if _suffix(f) not in PICTURE_SUFFIXES
        ]
        if known := next((file for file in files if _suffix(file) in MATCH_SUFFIXES), None):
            await self._of_file(request, known)
            return
        try:
            snapshot = Snapshot.from_id("\n".join(filter(None, _texts(parts))))
        except InvalidId as error:
            if not files:
                text = tr("That message has no match file, and no position that I can read.")
                raise Refusal(f"{text} {error}") from None
            await self._of_file(request, files[0])
        else:
            await self._answer(request, snapshot)

    @ANALYSIS.handler
    async def analysis_button(self, request: Request, match_id: int) -> None:
        await self._of_match(request, match_id)

    async def _of_match(self, request: Request, match_id: int | None) -> None:
        stored, person = await self.history.finished_match(request, match_id), request.person
        await self._answer(
            request,
            await self.reviews.stored_for(stored, person.user_id)
            or await self.reviews.order_match(person, stored, request.channel_id),
        )

    async def _of_file(self, request: Request, file: discord.Attachment) -> None:
        request.charge(UPLOAD_COST)
        await self._take(request, file, await _download(file))

    async def _take(self, request: Request, file: discord.Attachment, data: bytes) -> None:
        found = await self.uploads.take(request.person, data, request.channel_id)
        if isinstance(found, DoubtfulNames):
            key = self._waiting.add(request.person.user_id, file)
            await request.reply.private(names_post(key, *found))
        else:
            await self._answer(request, found)

    @READ_AS.handler
    async def read_as(self, request: Request, key: str, agreed: bool, page: str) -> None:
        request.charge(REREAD_COST)
        file = self._waiting.get(request.person.user_id, key)
        data = as_utf8(await _download(file), page)
        if agreed:
            await self._take(request, file, data)
        else:
            names = await self.uploads.names_in(data, request.person)
            await request.reply.panel(names_post(key, names, CODE_PAGES[page]))

    async def _answer(self, request: Request, found: Order | ReviewView | Snapshot) -> None:
        reply, user_id = request.reply, request.person.user_id
        match found:
            case Order():
                sent = await reply.private(progress_post(0))
                self.deliveries.start(found, reply.last if sent else None)
            case ReviewView():
                await reply.private(await self.deliveries.summary(found, user_id))
            case Snapshot():
                look = await self.people.preferences(user_id)
                more = self.deliveries.page.to_position(found.id)
                await reply.private(position_post(found, look, more))

    @SUMMARY.handler
    async def summary(self, request: Request, analysis_id: int) -> None:
        opened = await self.reviews.open(analysis_id, user_id := request.person.user_id)
        await request.reply.panel(await self.deliveries.summary(opened, user_id))

    @ERRORS.handler
    async def errors(
        self, request: Request, _: str, analysis_id: int, who: Whose, kind: ErrorKind, number: int
    ) -> None:
        opened = await self.reviews.open(analysis_id, request.person.user_id)
        look = await self.people.preferences(request.person.user_id)
        post = error_post(opened, Filter(who, kind), number, look, self.deliveries.page)
        await request.reply.panel(noting_held_back(post, opened.held_back))

    @I_WAS.handler
    async def i_was(self, request: Request, analysis_id: int, side: Side) -> None:
        request.charge(1)
        seat = None if side == "neither" else int(side)
        await self.uploads.claim(request.person.user_id, analysis_id, seat)
        await self.summary(request, analysis_id)
