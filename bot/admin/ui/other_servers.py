"""A manager's switch for play with other servers."""

from dataclasses import dataclass

from bot.admin.managing import Managing
from bot.chat.post import Button, Post
from bot.chat.request import Request
from bot.chat.verbs import Verb
from engine.language import tr

OTHER_SERVERS, OPEN_SERVER = Verb[()]("other-servers"), Verb[bool]("open-server")


def other_servers_button() -> Button:
    return Button(tr("Other servers"), OTHER_SERVERS())


def _switch(opened: bool) -> Post:
    if opened:
        state = tr("**This server is open to players from other servers.**")
        button = Button(tr("Close to other servers"), OPEN_SERVER(False))
    else:
        state = tr("**This server is closed to players from other servers.**")
        button = Button(tr("Open to other servers"), OPEN_SERVER(True), "primary")
    about = tr(
        "While it is open, a member who finds nobody waiting here can agree to play someone from "
        "another open server. The match is unrated and private, and nobody joins or sees this "
        "server. Matches in play go on if you close it."
    )
    return Post(f"{state}\n{about}", [[button]])


@dataclass
class OtherServersSwitch:
    managing: Managing

    @OTHER_SERVERS.handler
    async def show(self, request: Request) -> None:
        request.require_manager()
        await request.reply.private(_switch(await self.managing.is_open(request.person.guild_id)))

    @OPEN_SERVER.handler
    async def switch(self, request: Request, opened: bool) -> None:
        request.require_manager()
        await self.managing.set_open(request.person, opened)
        await request.reply.panel(_switch(opened))
