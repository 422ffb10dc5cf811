"""`/chouette`, and the buttons of a table."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass, replace
from functools import partial
from typing import Literal

from discord import app_commands

from bot.admin.servers import Servers
from bot.admin.ui import terms as options
from bot.admin.ui.server import allowing_play
from bot.chat.commands import Command
from bot.chat.post import Post, asking_first
from bot.chat.request import Request
from bot.chouette.seating import NotOpen, SeatedElsewhere, Seating, check_in_charge
from bot.chouette.terms import USUAL_PACE, chouette_terms, doubles_terms
from bot.chouette.ui import posts, verbs
from bot.chouette.values import Stage, Table
from bot.core.person import Person
from bot.core.play_time import PlayTime
from bot.matches.ui.publisher import Publisher
from engine.language import tr
from engine.play.clock import Pace
from engine.refusals import Refusal

TimedPace = Literal["relaxed", "daily", "live", "blitz", "friendly"]


@dataclass
class TableCommands:
    seating: Seating
    servers: Servers
    publisher: Publisher
    play_time: PlayTime

    @Command("Open a table for three to six players, or for two against two")
    @app_commands.describe(
        variant=options.DESCRIPTIONS["variant"],
        pace=options.DESCRIPTIONS["pace"],
        doubles="Two against two, with partners who consult, in place of a chouette",
        length="Doubles: points to win the match, up to 25. 0 is a single game",
    )
    @app_commands.guild_only()
    async def chouette(
        self,
        request: Request,
        variant: options.Variant | None = None,
        pace: TimedPace | None = None,
        doubles: bool = False,
        length: options.Length | None = None,
    ) -> None:
        if length and not doubles:
            raise Refusal(tr("A chouette goes on game by game, so `length` is only for `doubles`."))
        usual, clock = (await allowing_play(self.servers, request)).terms, Pace(pace or USUAL_PACE)
        if doubles:
            terms = doubles_terms(usual, variant, clock, length)
        else:
            terms = chouette_terms(usual, variant, clock)
        async with self._sitting_down(request):
            table = await self.seating.open(
                request.person, terms, request.channel_id, for_doubles=doubles
            )
            with request.announcing():
                post = posts.card(table, self.play_time)
            await self.seating.posted(table, await request.reply.public(post))

    @verbs.OPEN_TABLE.handler
    async def open_table(self, request: Request) -> None:
        await self.chouette(request)

    @verbs.TABLE_OF.handler
    async def table_of(self, request: Request, match_id: int) -> None:
        table = await self.seating.of_match(match_id)
        if not table or table.guild_id != request.person.guild_id:
            raise NotOpen
        await request.reply.private(await self._own_card(request, table))

    async def _own_card(self, request: Request, table: Table) -> Post:
        user_id = request.person.user_id
        in_charge = request.is_manager or table.players[table.host].user_id == user_id
        has_seat = await self.seating.has_seat(table, user_id)
        return posts.own_card(
            table, self.play_time, user_id, has_seat=has_seat, in_charge=in_charge
        )

    @asynccontextmanager
    async def _sitting_down(self, request: Request) -> AsyncIterator[None]:
        """Someone who sits elsewhere gets that table's Leave, since its card may be gone."""
        try:
            yield
        except SeatedElsewhere as refusal:
            post = await self._own_card(request, refusal.table)
            await request.reply.private(replace(post, text=f"{refusal}\n{post.text}"))

    async def _answer(self, request: Request, table: Table) -> None:
        """A press on the card shows there, once the outbox has edited it."""
        if request.reply.clicked_private:
            await request.reply.panel(await self._own_card(request, table))
        else:
            await request.reply.defer()

    @verbs.JOIN.handler
    async def join(self, request: Request, table_id: int) -> None:
        async with self._sitting_down(request):
            await self._answer(request, await self.seating.join(table_id, request.person))

    @verbs.LEAVE.handler
    async def leave(self, request: Request, table_id: int) -> None:
        await self._answer(request, await self.seating.leave(table_id, request.person))

    @verbs.SEAT_COMPUTER.handler
    async def seat_computer(self, request: Request, table_id: int, seated: bool) -> None:
        table = await self.seating.seat_computer(
            table_id, request.person, seated=seated, is_manager=request.is_manager
        )
        await self._answer(request, table)

    @verbs.START.handler
    async def start(self, request: Request, table_id: int) -> None:
        table = await self.seating.start(table_id, request.person, request.interaction.id)
        await self._begun(request, table)

    @verbs.TAKE_SIDE.handler
    async def take_side(self, request: Request, table_id: int, side: Literal[0, 1]) -> None:
        async with self._sitting_down(request):
            salt = request.interaction.id
            table = await self.seating.take_side(table_id, request.person, side, salt)
            await (self._begun if table.games else self._answer)(request, table)

    async def _begun(self, request: Request, table: Table) -> None:
        match_id = table.games[0].match_id
        self.publisher.answer(match_id, request.reply)
        await request.reply.defer()
        await self.publisher.published(match_id)
        found = await self.publisher.matches.with_board(match_id)
        if found and found[1].channel_id != table.channel_id:
            await self.seating.refresh(table.id)

    @verbs.CLOSE.handler
    async def close(self, request: Request, table_id: int, confirmed: bool) -> None:
        person, is_manager = request.person, request.is_manager
        table = await self.seating.still_open(table_id, person)
        if table.games and not confirmed:
            check_in_charge(table, person, is_manager=is_manager)
            text = tr("Close this table? A game that is in play is finished first.")
            await request.reply.panel(asking_first(text, verbs.CLOSE(table_id, True)))
            return
        table = await self.seating.close(table_id, person, is_manager=is_manager)
        closed = table.stage is Stage.CLOSED
        await request.reply.panel(
            tr("The table has been closed.") if closed else tr("This table closes after this game.")
        )

    async def profile_lines(self, member: Person) -> Callable[[], list[str]]:
        return partial(posts.career_lines, await self.seating.career_of(member))
