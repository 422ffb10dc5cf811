"""After a restore, no match may begin on a secret that was waiting: it may have been revealed."""

import secrets

from bot.competitions.announcements import announce
from bot.competitions.ladders.store import challenges, ladders
from bot.competitions.tournaments.calling import call, without_a_match
from bot.competitions.tournaments.store import tournaments
from bot.core.storage.database import Transaction
from engine.play.dice import SECRET_BYTES, commitment


async def call_pairings_again(tx: Transaction) -> None:
    for (number,) in await tx.all("SELECT id FROM tournaments WHERE stage = 'running'"):
        tournament = await tournaments.get(tx, number)
        assert tournament is not None
        fresh = {p.number: secrets.token_bytes(SECRET_BYTES) for p in without_a_match(tournament)}
        await tx.many(
            """UPDATE pairings SET secret = ?, salt = NULL, ready_by = NULL, ready = 0
               WHERE tournament = ? AND number = ?""",
            [(secret, number, pairing) for pairing, secret in fresh.items()],
        )
        await call(tx, tournament, fresh)


async def withdraw_offers(tx: Transaction) -> None:
    """Either player of a fixture can offer again."""
    await tx.run("UPDATE league_fixtures SET secret = NULL, offered_by = NULL WHERE secret NOTNULL")


async def post_ladder_challenges_again(tx: Transaction) -> None:
    await tx.run(
        """DELETE FROM outbox WHERE kind = 'announcement'
           AND json_extract(facts, '$.wording') = 'ladder-challenge'"""
    )
    query = "SELECT id FROM ladder_challenges WHERE ended_at IS NULL AND match IS NULL"
    for (number,) in await tx.all(query):
        challenge, secret = await challenges.get(tx, number), secrets.token_bytes(SECRET_BYTES)
        assert challenge is not None
        ladder = await ladders.get(tx, challenge.ladder)
        defender = await ladders.place_of(tx, challenge.ladder, challenge.defender)
        assert ladder is not None and defender is not None
        await tx.run("UPDATE ladder_challenges SET secret = ? WHERE id = ?", secret, number)
        await announce(
            *(tx, ladder, "challenge", *challenge.players),
            challenge=number,
            seal=commitment(secret),
            place=defender.number,
            when=challenge.due.given(defender.vacation),
        )
