"""The lesson."""

from dataclasses import dataclass

from bot.chat.commands import Command
from bot.chat.request import Request
from bot.matches.ui.posts.help import help_page, variant_page
from bot.matches.ui.verbs import HELP, HELP_VARIANT, HelpPage
from bot.members.member_settings import MemberSettings


@dataclass
class HelpCommands:
    people: MemberSettings

    @Command("Learn backgammon, and how to play it here")
    async def help(self, request: Request) -> None:
        await self.turn_page(request, "Basics")

    @HELP.handler
    async def turn_page(self, request: Request, title: HelpPage) -> None:
        look = await self.people.preferences(request.person.user_id)
        await request.reply.panel(help_page(look, title))

    @HELP_VARIANT.handler
    async def teach_variant(self, request: Request, variant: str) -> None:
        look = await self.people.preferences(request.person.user_id)
        await request.reply.panel(variant_page(look, variant))
