"""What managers can do about a match."""

from discord import app_commands

from bot.admin.ui.manage import MATCH_OPTION, REASON_OPTION, manage
from bot.chat.options import Number, Reason
from bot.chat.request import Request, served
from bot.matches.endings import end_for_manager
from bot.matches.ui.commands.which_match import find
from bot.matches.ui.publisher import Publisher


@manage.command(description="End a stuck match, with no result")
@app_commands.describe(match=MATCH_OPTION, reason=REASON_OPTION)
@served
async def end(request: Request, match: Number, reason: Reason = "") -> None:
    request.require_manager()
    stored = await find(request, str(match))
    await end_for_manager(request.services, stored, request.person, reason)
    request.services[Publisher].answer(stored.id, request.reply)
