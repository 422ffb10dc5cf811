"""What managers can do about a match."""

from discord import app_commands

from bot.admin.managing import Managing
from bot.admin.ui.manage import MATCH_OPTION, REASON_OPTION, manage
from bot.chat import words
from bot.chat.clicks import on_click
from bot.chat.options import Number, Reason
from bot.chat.post import asking_first
from bot.chat.request import Request, served
from bot.matches.endings import check_can_end, end_for_manager
from bot.matches.ui.commands.which_match import find
from bot.matches.ui.publisher import Publisher
from engine.language import tr


@manage.command(description="End a stuck match, with no result")
@app_commands.describe(match=MATCH_OPTION, reason=REASON_OPTION)
@served
async def end(request: Request, match: Number, reason: Reason = "") -> None:
    request.require_manager()
    stored = await find(request, str(match))
    check_can_end(stored)
    await request.services[Managing].draft_reason(request.person, stored.id, reason)
    first, second = map(words.name, stored.players)
    text = tr(
        "End match #{number}, between {first} and {second}, for good and with no result?",
        number=match,
        first=first,
        second=second,
    )
    await request.reply.private(asking_first(text, "end-match", match))


@on_click("end-match")
async def end_confirmed(request: Request, match_id: str) -> None:
    request.require_manager()
    stored = await find(request, match_id)
    await end_for_manager(request.services, stored, request.person)
    request.services[Publisher].answer(stored.id, request.reply)
