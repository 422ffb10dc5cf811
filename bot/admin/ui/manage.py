"""Bars from rated play, and the managers' log."""

from dataclasses import dataclass

import discord
from discord import app_commands

from bot.admin.managing import Managing
from bot.admin.store.audit_log import AuditEntry
from bot.admin.ui.group import MANAGE, REASON_OPTION
from bot.chat import words
from bot.chat.commands import Command
from bot.chat.options import MAX_REASON, Reason
from bot.chat.post import Post, pager
from bot.chat.request import Request, person_of
from bot.chat.verbs import Verb
from bot.core.pages import Page
from bot.core.when import When
from engine.language import tr

LOG = Verb[int]("acts")


def _line(entry: AuditEntry) -> str:
    player = words.name(entry.player) if entry.player else ""
    why = f": {words.safe(entry.reason, MAX_REASON)}" if entry.reason else ""
    return f"{When(entry.done_at, 'f')} {entry.act.worded(words.name(entry.manager), player)}{why}"


def log_post(page: Page[AuditEntry]) -> Post:
    lines = [_line(act) for act in page.items] or [tr("No manager has done anything yet.")]
    return Post("\n".join(lines), pager(page, LOG))


@dataclass
class ManagingCommands:
    _managing: Managing

    async def _set_barred(
        self, request: Request, member: discord.User, barred: bool, reason: str
    ) -> None:
        request.require_manager()
        person = person_of(member, request.person.guild_id)
        await self._managing.set_barred(person, barred, request.person, reason)
        who = words.mention(member.id)
        await request.reply.private(
            tr("{player} is barred from rated play.", player=who)
            if barred
            else tr("{player} may play rated matches again.", player=who)
        )

    @Command("Stop someone from starting rated matches", MANAGE)
    @app_commands.describe(member="Who", reason=REASON_OPTION)
    async def bar(self, request: Request, member: discord.User, reason: Reason = "") -> None:
        await self._set_barred(request, member, True, reason)

    @Command("Let someone play rated matches again", MANAGE)
    @app_commands.describe(member="Who", reason=REASON_OPTION)
    async def unbar(self, request: Request, member: discord.User, reason: Reason = "") -> None:
        await self._set_barred(request, member, False, reason)

    @Command("See what managers and organisers have done", MANAGE)
    async def log(self, request: Request) -> None:
        await self.log_page(request, 0)

    @LOG.handler
    async def log_page(self, request: Request, number: int) -> None:
        request.require_manager()
        page = await self._managing.log(request.person.guild_id, number)
        await request.reply.panel(log_post(page))
