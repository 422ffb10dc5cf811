"""Looking back: history, replays, exports and dice."""

from dataclasses import dataclass

import discord
from discord import app_commands

from bot.chat.commands import Command
from bot.chat.options import Number
from bot.chat.page import PageButtons
from bot.chat.request import Request
from bot.core.storage.database import Database
from bot.matches.finding import Matches
from bot.matches.ui.extras import BoardExtras
from bot.matches.ui.requests import MatchRequests
from bot.matches.values import StoredMatch
from bot.matches.views import view_of
from bot.members.member_settings import MemberSettings
from bot.review import records
from bot.review.reviews import Gone, Reviews
from bot.review.ui.posts.held_back import noting_held_back
from bot.review.ui.posts.history import dice_post, export_post, history_post, uploads_post
from bot.review.ui.posts.replay import replay_post, upload_replay_post
from bot.review.ui.verbs import EXPORT, HISTORY, REPLAY, REPLAY_UPLOAD, UPLOADS, BoardPlace
from bot.review.uploads import Uploads
from engine.language import tr
from engine.refusals import Refusal

EXPORT_COST = 10


@dataclass
class HistoryCommands:
    db: Database
    matches: Matches
    reviews: Reviews
    uploads: Uploads
    requests: MatchRequests
    extras: BoardExtras
    people: MemberSettings
    browser: PageButtons

    async def finished_match(self, request: Request, match_id: int | None) -> StoredMatch:
        """The match with this number, or else the person's last."""
        if match_id is None:
            return await records.last_of(self.db.reader, request.person)
        return records.finished(await self.requests.find(request, match_id))

    @Command("List and replay finished matches, or report a result")
    @app_commands.describe(member="Whose matches. The default is your own")
    async def history(self, request: Request, member: discord.User | None = None) -> None:
        await self.page(request, member.id if member else request.person.user_id, 0)

    @HISTORY.handler
    async def page(self, request: Request, user_id: int, number: int) -> None:
        guild_id, own = request.person.guild_id, user_id == request.person.user_id
        if not guild_id and not own:
            raise Refusal(tr("In a direct message you can only see your own matches."))
        page = await records.history(self.db.reader, guild_id, user_id, number, own=own)
        uploads = own and await self.uploads.has_any(user_id)
        post = history_post(page, user_id, in_server=guild_id > 0, has_uploads=uploads)
        await request.reply.panel(post)

    @UPLOADS.handler
    async def uploads_page(self, request: Request, number: int) -> None:
        page = await self.uploads.listed(request.person.user_id, number)
        await request.reply.panel(uploads_post(page))

    @REPLAY.handler
    async def replay(self, request: Request, _: str, match_id: int, place: BoardPlace) -> None:
        stored = await self.finished_match(request, match_id)
        request.charge(1)
        record = await self.matches.record_of(stored)
        opened = await self.reviews.stored_for(stored, request.person.user_id)
        boards, at, held = await self.reviews.replay(request.person, record, opened, place)
        view, look = view_of(stored), await self.people.preferences(request.person.user_id)
        post = replay_post(view, boards, at, look, await self.extras.lines_for(view), self.browser)
        await request.reply.panel(noting_held_back(post, held))

    @REPLAY_UPLOAD.handler
    async def replay_upload(self, request: Request, _: str, upload: int, place: BoardPlace) -> None:
        request.charge(1)
        opened = await self.reviews.open(upload, request.person.user_id)
        if opened.record is None:
            raise Gone
        boards, at, held = await self.reviews.replay(request.person, opened.record, opened, place)
        look = await self.people.preferences(request.person.user_id)
        post = upload_replay_post(opened, boards, at, look, self.browser)
        await request.reply.panel(noting_held_back(post, held))

    @Command("Get a finished match as a .mat file, with its dice secret")
    @app_commands.describe(match="The match's number, from /history. The default is your last")
    async def export(self, request: Request, match: Number | None = None) -> None:
        stored = await self.finished_match(request, match)
        request.require_files()
        request.charge(EXPORT_COST)
        data = await records.export(self.db.reader, stored)
        await request.reply.private(export_post(stored, data))

    @EXPORT.handler
    async def export_button(self, request: Request, match_id: int) -> None:
        await self.export(request, match_id)

    @Command("Why the dice are fair, and how your own rolls compare")
    async def dice(self, request: Request) -> None:
        rolls = await records.rolls_of(self.db.reader, person := request.person)
        look = await self.people.preferences(person.user_id)
        await request.reply.private(dice_post(person, rolls, look))
