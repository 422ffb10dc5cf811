"""The managers' commands, to which other features add. Each checks the permission itself."""

import discord
from discord import app_commands

from bot.admin.managing import Managing
from bot.admin.store.audit_log import AuditEntry
from bot.admin.ui.acts import what_was_done
from bot.chat import words
from bot.chat.clicks import on_click
from bot.chat.options import MAX_REASON, Reason
from bot.chat.post import Post, old_pager
from bot.chat.request import SERVERS_ONLY, Commands, Request, person_of, served
from bot.core.pages import Page
from bot.core.when import When
from engine.language import tr

manage = app_commands.Group(
    name="manage",
    description="Matches, results and players",
    guild_only=True,
    allowed_contexts=SERVERS_ONLY,
    default_permissions=discord.Permissions(manage_guild=True),
)
MATCH_OPTION = "The number after # on its board, or in /history"
REASON_OPTION = "Kept in the managers' log. The players concerned can read it in their data export"


def _line(act: AuditEntry) -> str:
    why = f": {words.safe(act.reason, MAX_REASON)}" if act.reason else ""
    return f"{When(act.done_at, 'f')} {what_was_done(act)}{why}"


def log_post(page: Page[AuditEntry]) -> Post:
    lines = [_line(act) for act in page.items] or [tr("No manager has done anything yet.")]
    return Post("\n".join(lines), old_pager(page, "acts"))


async def _set_barred(request: Request, member: discord.User, barred: bool, reason: str) -> None:
    request.require_manager()
    person = person_of(member, request.person.guild_id)
    await request.services[Managing].set_barred(person, barred, request.person, reason)
    who = words.mention(member.id)
    await request.reply.private(
        tr("{player} is barred from rated play.", player=who)
        if barred
        else tr("{player} may play rated matches again.", player=who)
    )


@manage.command(description="Stop someone from starting rated matches")
@app_commands.describe(member="Who", reason=REASON_OPTION)
@served
async def bar(request: Request, member: discord.User, reason: Reason = "") -> None:
    await _set_barred(request, member, True, reason)


@manage.command(description="Let someone play rated matches again")
@app_commands.describe(member="Who", reason=REASON_OPTION)
@served
async def unbar(request: Request, member: discord.User, reason: Reason = "") -> None:
    await _set_barred(request, member, False, reason)


@on_click("acts")
async def log_page(request: Request, number: str) -> None:
    request.require_manager()
    await request.reply.panel(
        log_post(await request.services[Managing].log(request.person.guild_id, int(number)))
    )


@manage.command(description="See what managers and organisers have done")
@served
async def log(request: Request) -> None:
    await log_page(request, "0")


COMMANDS: Commands = [manage]
