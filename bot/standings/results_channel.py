"""Each result, and each voiding of one, goes to the channel that a server has named for them."""

from dataclasses import dataclass

from bot.admin.store import servers
from bot.core import outbox
from bot.core.storage.database import Transaction
from bot.matches.values import StoredMatch


@dataclass(frozen=True)
class MatchResult(outbox.Facts):
    kind = "result"
    match_id: int
    channel_id: int


async def announce_result(tx: Transaction, stored: StoredMatch) -> None:
    outcome = stored.match.outcome
    if not outcome or outcome.winner is None or stored.terms.level or stored.chouette:
        return
    if channel_id := (await servers.get(tx, stored.guild_id)).results_channel_id:
        await outbox.add(tx, stored.guild_id, channel_id, MatchResult(stored.id, channel_id))
