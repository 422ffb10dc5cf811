"""Giving someone their link, and signing them out."""

from dataclasses import dataclass

from bot.chat.page import OPEN_PAGE, OPEN_POSITION, SIGN_OUT, PageButtons, position_in
from bot.chat.post import Post, link_button
from bot.chat.request import Request
from bot.practice.hints import read_id
from bot.web.door.sign_ins import SignIns
from engine.language import tr
from engine.refusals import Refusal


@dataclass
class LinkClicks:
    sign_ins: SignIns
    page: PageButtons

    @OPEN_PAGE.handler
    async def open(self, request: Request, route: str) -> None:
        if not self.page.is_on:
            raise Refusal(tr("The bot's host has turned off the board in a browser."))
        link = await self.sign_ins.link(request.person, route, request.channel_id)
        text = tr(
            "This link signs a browser in as you, so do not share it. It works once, within ten "
            "minutes."
        )
        buttons = [link_button(tr("Open in browser"), link), *self.page.sign_out()]
        await request.reply.private(Post(text, [buttons]))

    @OPEN_POSITION.handler
    async def open_position(self, request: Request, *fields: str) -> None:
        await self.open(request, f"analysis/{read_id(position_in(fields)).id}")

    @SIGN_OUT.handler
    async def sign_out(self, request: Request) -> None:
        await self.sign_ins.sign_out(request.person.user_id)
        await request.reply.panel(tr("You are signed out of every browser."))
