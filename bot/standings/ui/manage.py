"""What managers can do about results."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass

from discord import app_commands

from bot.admin.managing import Managing
from bot.admin.ui.group import MANAGE, MATCH_OPTION, REASON_OPTION
from bot.chat import words
from bot.chat.commands import Command
from bot.chat.files import with_files
from bot.chat.options import Number, Reason
from bot.chat.post import Post, asking_first
from bot.chat.request import Request
from bot.chat.sending.channels import Channels
from bot.chat.sending.failures import FAILURES
from bot.chat.verbs import Verb
from bot.core.play_time import PlayTime
from bot.core.storage.database import Database
from bot.matches.finding import Matches
from bot.matches.ui.posts.result import result_lines
from bot.matches.ui.publisher import Publisher
from bot.matches.values import StoredMatch
from bot.standings.corrections import Corrections
from bot.standings.export import export_csv
from engine.language import tr

EXPORT_COST = 30
VOID = Verb[int]("void")


@dataclass
class VoidCommand:
    _corrections: Corrections
    _managing: Managing
    _matches: Matches
    _publisher: Publisher
    _channels: Channels

    @Command("Strike out a result, and recompute the ratings without it", MANAGE)
    @app_commands.describe(match=MATCH_OPTION, reason=REASON_OPTION)
    async def void(self, request: Request, match: Number, reason: Reason = "") -> None:
        request.require_manager()
        stored = await self._corrections.voidable(match, request.person)
        await self._managing.draft_reason(request.person, stored.id, reason)
        result = result_lines(stored, [], naming=True)[0]
        question = tr("Void match #{number}? This cannot be undone.", number=match)
        await request.reply.private(asking_first(f"{question}\n{result}", VOID(match)))

    @VOID.handler
    async def void_confirmed(self, request: Request, match_id: int) -> None:
        request.require_manager()
        stored = await self._corrections.void(match_id, request.person)
        first, second = map(words.name, stored.players)
        await request.reply.panel(tr("The result has been struck out."))
        with request.announcing():
            text = tr(
                "Match #{number}, between {first} and {second}, is void. No rating counts it now.",
                number=stored.id,
                first=first,
                second=second,
            )
        await request.reply.public(Post(text))
        with request.announcing():
            await self._strike_out_card(stored)

    async def _strike_out_card(self, stored: StoredMatch) -> None:
        board = await self._matches.board_of(stored)
        if board.message_id and stored.rolls:
            self._publisher.redraw(stored.id)
        elif board.message_id:
            with suppress(*FAILURES):
                card = Post("\n".join(result_lines(stored, [], naming=True)))
                await self._channels.edit(board.channel_id, board.message_id, card)


@dataclass
class ExportCommand:
    _db: Database
    _play_time: PlayTime

    @Command("Get this server's results and standings as CSV files", MANAGE)
    async def export(self, request: Request) -> None:
        request.require_manager()
        request.require_files()
        request.charge(EXPORT_COST)
        files = await export_csv(self._db.reader, request.person.guild_id, self._play_time.wall())
        await request.reply.private(
            await asyncio.to_thread(with_files, tr("Results and standings."), files)
        )
