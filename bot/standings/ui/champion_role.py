"""Moves the champion's role to whoever holds a server's latest title."""

from bot.admin.values import CHAMPION_TIMER
from bot.chat.channels import Channels
from bot.core import timers
from bot.core.database import Transaction
from bot.core.services import Services
from bot.members.store import players
from bot.standings.store import role_holders


async def move_role(services: Services, guild_id: int) -> None:
    """A holder is stored before Discord is asked, so that a crash strands the role on nobody."""
    db, channels = services.db, services[Channels]
    async with db.transaction() as tx:
        wanted = await role_holders.wanted(tx, guild_id)
        stored = await role_holders.stored(tx, guild_id)
        for holder in wanted - set(stored):
            await role_holders.put(tx, guild_id, holder, given=False)
    for holder in set(stored) - wanted:
        taken = await channels.set_role(guild_id, *holder, held=False)
        async with db.transaction() as tx:
            # The id of someone who has deleted their data is not kept for another try.
            if taken or not await players.find(tx, guild_id, holder.user_id):
                await role_holders.remove(tx, guild_id, holder)
    for holder in wanted:
        if not stored.get(holder) and await channels.set_role(guild_id, *holder, held=True):
            async with db.transaction() as tx:
                await role_holders.put(tx, guild_id, holder, given=True)
    async with db.transaction() as tx:
        if wanted == await role_holders.wanted(tx, guild_id):
            await timers.clear(tx, CHAMPION_TIMER, guild_id)


async def give_up_roles(tx: Transaction, user_id: int) -> None:
    for guild_id in await role_holders.servers_of(tx, user_id):
        await timers.put(tx, CHAMPION_TIMER, guild_id, 0)
