"""Finds the match that a command or click means, and acts on it once."""

from collections.abc import Awaitable, Callable
from typing import NamedTuple

from bot.commands.clicks import on_click
from bot.commands.request import Request
from bot.delivery.boards import Deed, NoSuchMatch
from bot.messages.board import live_board, moved_on
from bot.messages.controls import which_match
from bot.services.matches import Likely, Stale, seat_at
from bot.services.records import finished
from bot.store.values import Table
from engine.refusals import Refusal

MAX_CARRIED = 60
"""How much of a command's argument fits in the id of the menu that asks which match."""

Work = Callable[[Request, Table, str], Awaitable[None]]


class TableCommand(NamedTuple):
    """Work on one match, under a name that a menu's id can carry."""

    name: str
    work: Work
    likely: Likely
    watching: bool

    async def __call__(self, request: Request, argument: str = "") -> None:
        tables = await request.services.matches.meant_by(
            request.person, request.channel_id, self.likely, watching=self.watching
        )
        if not tables:
            raise Refusal("You have no match in play here. Start one with `/challenge`.")
        if len(tables) == 1:
            await self.work(request, tables[0], argument)
            return
        # A colon divides an id's parts, and a typed move may hold one.
        carried = argument.replace(":", "：")
        if len(carried) > MAX_CARRIED:
            raise Refusal("That is too long to be a move. One looks like `8/5 6/5`.")
        await request.reply.private(which_match(tables, self.name, carried))

    async def clicked(self, request: Request, match_id: str) -> None:
        """The handler of a button that names its match."""
        await self.work(request, await find(request, match_id), "")


_COMMANDS: dict[str, TableCommand] = {}


def table_command(
    name: str, *, likely: Likely = Table.waits_on, watching: bool = False
) -> Callable[[Work], TableCommand]:
    def register(work: Work) -> TableCommand:
        _COMMANDS[name] = TableCommand(name, work, likely, watching)
        return _COMMANDS[name]

    return register


async def find(request: Request, match_id: str) -> Table:
    table = await request.services.matches.get(int(match_id))
    if table is None or not table.visible_to(request.person):
        raise NoSuchMatch
    return table


async def finished_match(request: Request, match_id: int | None) -> Table:
    """The match with this number, or else the person's last."""
    if match_id is None:
        return await request.services.records.last_of(request.person)
    return finished(await find(request, str(match_id)))


@on_click("which")
async def which(request: Request, name: str, argument: str, match_id: str, revision: str) -> None:
    command, table = _COMMANDS[name], await find(request, match_id)
    if table.revision != int(revision) and not command.watching:
        raise Stale
    await command.work(request, table, argument)


async def change(request: Request, match_id: int, revision: int, deed: Deed) -> None:
    """Do the deed, provided that the match is still as the person saw it."""

    async def once(table: Table) -> Table:
        if not table.visible_to(request.person):
            raise NoSuchMatch
        if table.revision != revision and table.seat_of(request.person.user_id) is not None:
            raise Stale
        seat_at(table, request.person.user_id)
        return await deed(table)

    try:
        await request.boards.change(match_id, once, request.reply)
    except Stale:
        if request.reply.clicked_id is None:
            raise
        await _bring_up(request, match_id)


async def _bring_up(request: Request, match_id: int) -> None:
    """Answer a stale button with the current board."""
    reply = request.reply

    async def refresh(table: Table) -> Table:
        if table.posted.revision == table.revision and not table.posted.adrift:
            if reply.clicked_id == table.posted.message_id:
                await reply.update(live_board(table, request.services.uptime))
            else:
                await reply.panel(moved_on(table))
        return table

    await request.boards.change(match_id, refresh, reply)
