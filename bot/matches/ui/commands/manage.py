"""What managers can do about a match."""

from dataclasses import dataclass

from discord import app_commands

from bot.admin.managing import Managing
from bot.admin.ui.group import MANAGE, MATCH_OPTION, REASON_OPTION
from bot.chat import words
from bot.chat.commands import Command
from bot.chat.options import Number, Reason
from bot.chat.post import asking_first
from bot.chat.request import Request
from bot.matches.results.endings import Endings, check_can_end
from bot.matches.ui.requests import MatchRequests
from bot.matches.ui.verbs import END_MATCH
from engine.language import tr


@dataclass
class ManageMatches:
    requests: MatchRequests
    endings: Endings
    managing: Managing

    @Command("End a stuck match, with no result", MANAGE)
    @app_commands.describe(match=MATCH_OPTION, reason=REASON_OPTION)
    async def end(self, request: Request, match: Number, reason: Reason = "") -> None:
        request.require_manager()
        stored = await self.requests.find(request, match)
        check_can_end(stored)
        await self.managing.draft_reason(request.person, match, reason)
        first, second = map(words.name, stored.players)
        text = tr(
            "End match #{number}, between {first} and {second}, for good and with no result?",
            number=match,
            first=first,
            second=second,
        )
        await request.reply.private(asking_first(text, END_MATCH(match)))

    @END_MATCH.handler
    async def end_confirmed(self, request: Request, match_id: int) -> None:
        request.require_manager()
        await self.endings.end(await self.requests.find(request, match_id), request.person)
        self.requests.publisher.answer(match_id, request.reply)
