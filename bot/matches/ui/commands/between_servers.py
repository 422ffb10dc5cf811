"""What the players of a match between servers can press: Rematch, Block and Unblock."""

from dataclasses import dataclass, replace

from bot.chat import words
from bot.chat.post import Button, Option, Post, menu_of
from bot.chat.request import Request
from bot.chat.sending.sender import Outgoing, Sender
from bot.core.pages import MAX_CHOICES
from bot.matches.opponents.between_servers import BetweenServers, RematchAsked
from bot.matches.store.match_blocks import MatchBlock
from bot.matches.ui.posts.challenge import paired, sealed_post
from bot.matches.ui.posts.naming import bold_name
from bot.matches.ui.reaching import reaching
from bot.matches.ui.requests import MatchRequests
from bot.matches.ui.verbs import BLOCK, REMATCH, UNBLOCK, UNBLOCK_CHOSEN
from bot.matches.values import StoredMatch
from bot.members.ui.privacy import BLOCKED_PLAYERS
from engine.language import tr


def _blocked_players(blocks: list[MatchBlock]) -> Post:
    if not blocks:
        return Post(tr("You have blocked nobody from another server."))
    options = [
        Option(
            f"#{each.match_id} {words.plain(words.called(each))}",
            UNBLOCK_CHOSEN(at // MAX_CHOICES, each.match_id),
        )
        for at, each in enumerate(blocks)
    ]
    menus = [
        menu_of(tr("Unblock"), options[at : at + MAX_CHOICES])
        for at in range(0, len(options), MAX_CHOICES)
    ]
    return Post(tr("Players from other servers whom you have blocked, by match:"), menus)


@dataclass
class BetweenServersCommands:
    between: BetweenServers
    requests: MatchRequests
    sender: Sender

    def __post_init__(self) -> None:
        self.sender.word(RematchAsked, self._rematch_asked)

    async def begin(self, request: Request, stored: StoredMatch) -> None:
        """Answer with the new match's board, and then with the seal, which no channel shows."""
        self.requests.publisher.answer(stored.id, request.reply)
        await self.requests.publisher.published(stored.id)
        await request.reply.private(paired(stored, request.person.user_id, stored.cup.secret))

    async def rematch(self, request: Request, finished: StoredMatch) -> None:
        made = await self.between.rematch(finished, request.person, request.interaction.id)
        if isinstance(made, StoredMatch):
            await self.begin(request, made)
        else:
            text = tr(
                "You have asked for a rematch. If your opponent agrees, its board comes by DM, "
                "and `/backgammon` has it too."
            )
            await request.reply.private(sealed_post(text, made))

    async def _rematch_asked(self, facts: RematchAsked) -> Outgoing | None:
        stored = await self.requests.matches.get(facts.match_id)
        if not (stored and (secret := await self.between.rematch_secret(facts))):
            return None

        def post() -> Post:
            text = tr("{name} asks for a rematch.", name=bold_name(stored, facts.seat))
            again = Button(tr("Rematch"), REMATCH(stored.id), "primary")
            return sealed_post(text, secret, again, Button(tr("Block"), BLOCK(stored.id)))

        instead = None if facts.in_server else replace(facts, in_server=True)
        return reaching(stored, 1 - facts.seat, post, instead)

    @BLOCK.handler
    async def block(self, request: Request, match_id: int) -> None:
        name = await self._set_blocked(request, match_id, True)
        text = tr(
            "You will not be paired with {name} again, and they are not told. A match in play "
            "goes on until it ends or you resign. `/privacy` lists whom you have blocked.",
            name=name,
        )
        await request.reply.private(Post(text, [[Button(tr("Unblock"), UNBLOCK(match_id))]]))

    @UNBLOCK.handler
    async def unblock(self, request: Request, match_id: int) -> None:
        name = await self._set_blocked(request, match_id, False)
        await request.reply.panel(tr("You can be paired with {name} again.", name=name))

    @UNBLOCK_CHOSEN.handler
    async def unblock_chosen(self, request: Request, _: int, match_id: int) -> None:
        await self.unblock(request, match_id)

    @BLOCKED_PLAYERS.handler
    async def blocked_players(self, request: Request) -> None:
        await request.reply.private(_blocked_players(await self.between.blocks_of(request.person)))

    async def _set_blocked(self, request: Request, match_id: int, blocked: bool) -> str:
        """Returns the opponent's name."""
        stored = await self.requests.find(request, match_id)
        await self.between.set_blocked(stored, request.person, blocked)
        return bold_name(stored, 1 - (stored.seat_of(request.person.user_id) or 0))
