"""Fresh dice for the matches that a restore has wound back, whose next rolls may have been seen."""

import secrets
from dataclasses import dataclass
from functools import partial

from bot.core.outbox import Facts
from bot.core.play_time import PlayTime
from bot.core.storage.database import Transaction
from bot.matches import timing
from bot.matches.store import matches, reseals, seats
from bot.matches.telling import tell
from bot.matches.turns import Turns, set_timer
from engine.play.dice import SECRET_BYTES, commitment


@dataclass(frozen=True)
class NewSeal(Facts):
    kind = "new-seal"

    match_id: int
    seal: str
    first_roll: int


@dataclass
class Resealing:
    play_time: PlayTime
    turns: Turns

    async def after_restore(self, tx: Transaction) -> None:
        """Open challenges close, since their secrets may be known and another is soon made."""
        await reseals.close_challenges(tx)
        await seats.close_rematches(tx)
        for match_id in await reseals.in_play(tx):
            await self._reseal(tx, match_id)

    async def _reseal(self, tx: Transaction, match_id: int) -> None:
        stored, secret = await matches.get(tx, match_id), secrets.token_bytes(SECRET_BYTES)
        assert stored is not None
        # Boards from after the backup are still up, and their buttons must be out of date.
        revision = max(stored.revision + 1, int(self.play_time.wall()))
        stored = timing.start_turn(stored, self.play_time.now())._replace(
            revision=revision,
            log_revision=revision,
            move_revision=revision,
            news_count=stored.news_count + 1,
            saves=stored.saves + 1,
        )
        await matches.save(tx, stored, ())
        await set_timer(tx, stored)
        await reseals.put(tx, match_id, stored.cup.resealed(stored.rolls, secret))
        await tell(tx, stored, NewSeal(match_id, commitment(secret), stored.rolls), 0, 1)

    async def posted(self, facts: NewSeal, tx: Transaction, message_id: int | None) -> None:
        """The id of the first message that shows the seal is its salt."""
        stored = await matches.get(tx, facts.match_id)
        if not (message_id and stored and stored.cup.unposted_seal == facts.seal):
            return
        stored = stored._replace(cup=stored.cup.salted(message_id))
        await reseals.put(tx, stored.id, stored.cup)
        tx.after_commit += [partial(hear, stored) for hear in self.turns.subscribers]
