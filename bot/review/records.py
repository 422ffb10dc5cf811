"""Finished matches: listing and exporting them, and a player's own dice."""

import asyncio
from collections import Counter
from datetime import UTC, datetime

from bot.core.pages import Page, clamp_page
from bot.core.person import Person
from bot.core.storage.database import Sql
from bot.matches.store import matches
from bot.matches.values import StoredMatch
from engine.board.position import Dice
from engine.files.mat import write_mat
from engine.language import tr
from engine.play.chouette_record import log_of_cube
from engine.refusals import Refusal

PAGE_SIZE = 10
DICE_MATCHES = 200


def finished(stored: StoredMatch) -> StoredMatch:
    """The secret, and the engine's opinion, wait for the end of the match."""
    if not stored.match.outcome:
        raise Refusal(
            tr("Match #{match} is still being played. Ask again when it is over.", match=stored.id)
        )
    if stored.match.is_reported:
        raise Refusal(
            tr("Match #{match} is a reported result, so it has no moves.", match=stored.id)
        )
    return stored


async def history(
    sql: Sql, guild_id: int, user_id: int, number: int, *, own: bool
) -> Page[StoredMatch]:
    total = await matches.count_of(sql, guild_id, user_id, over=True, own=own)
    number, count = clamp_page(number, total, PAGE_SIZE)
    found = await matches.finished_of(
        sql, guild_id, user_id, number * PAGE_SIZE, PAGE_SIZE, own=own
    )
    return Page(found, number, count)


async def last_of(sql: Sql, person: Person) -> StoredMatch:
    found = await matches.finished_of(sql, person.guild_id, person.user_id, 0, 1)
    if not found:
        raise Refusal(tr("You have not finished a match here yet."))
    return finished(found[0])


async def export(sql: Sql, stored: StoredMatch) -> bytes:
    log = await matches.log(sql, finished(stored).id)
    day = datetime.fromtimestamp(stored.started_at, UTC).date()
    names = stored.players[0].name, stored.players[1].name
    if game := stored.chouette:  # A file has two players, and this cube's game has every roll.
        names = names[0], stored.actors[game.longest_in].name
        log = await asyncio.to_thread(log_of_cube, game.rules, len(stored.actors), log, None)
    text = await asyncio.to_thread(
        write_mat, stored.terms.rules, names, log, cup=stored.cup, number=stored.id, day=day
    )
    return text.encode()


async def rolls_of(sql: Sql, person: Person) -> Counter[Dice]:
    """Keyed by the higher die and then the lower. Opening rolls are shared, so left out."""
    rolls = await matches.rolls_of(sql, person.guild_id, person.user_id, DICE_MATCHES)
    return Counter(rolls)
