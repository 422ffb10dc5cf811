"""Tournaments, their entrants, and the pairings that have been opened or decided."""

from collections.abc import Collection, Mapping, Sequence
from functools import lru_cache

from bot.competitions import store
from bot.competitions.store import Tables
from bot.competitions.tournaments.values import (
    TOURNAMENT_TIMER,
    SealedPairing,
    Tournament,
    TournamentPlan,
)
from bot.core import timers
from bot.core.storage.database import Sql, Transaction
from bot.core.storage.json_columns import from_json, to_json
from bot.members.store import players
from bot.members.store.privacy import OWN
from bot.members.values import Player
from engine.club.tournament import Format, PairingResult, Part, Slot

_LEFT, _TAKEN_OUT, _LEFT_AS_WINNER = 1, 2, 3  # The values of entrants.withdrawn.
_STILL_IN = """(SELECT tournament, player FROM entrants JOIN tournaments t ON t.id = tournament
                WHERE NOT withdrawn AND stage IN ('open', 'running'))"""
TABLES = Tables(Tournament.kind, _STILL_IN, "pairings")


@lru_cache(maxsize=4)  # A large tournament is read at each of its steps.
def _slots(text: str) -> tuple[Slot, ...]:
    return from_json(text, tuple[Slot, ...])


async def get(sql: Sql, tournament_id: int) -> Tournament | None:
    row = await store.row(sql, Tournament.kind, tournament_id)
    if row is None:
        return None
    entrants = await sql.all(
        f"""SELECT seed, withdrawn, checked_in, {players.columns("p")} FROM entrants e
            JOIN players p ON p.id = player WHERE tournament = ? ORDER BY seed, e.rowid""",
        tournament_id,
    )
    pairings = await sql.all(
        """SELECT number, p.secret, match, decision, m.over = 0 AS live, p.salt, ready_by, ready,
                  ruled, iif(ruled, json_extract(m.state, '$.outcome[2]'), 0) AS overturned
           FROM pairings p
           LEFT JOIN matches m ON m.id = match WHERE tournament = ?""",
        tournament_id,
    )
    format = Format(row["format"])
    started = any(entrant["seed"] is not None for entrant in entrants)
    return Tournament(
        *store.shared_fields(row),
        message_id=row["message_id"],
        format=format,
        created_at=row["created_at"],
        revision=row["revision"],
        entrants=tuple(players.player_from(entrant, "p") for entrant in entrants),
        withdrawn=frozenset(entrant["seed"] for entrant in entrants if entrant["withdrawn"]),
        taken_out=frozenset(e["seed"] for e in entrants if e["withdrawn"] == _TAKEN_OUT),
        left_as_winners=frozenset(e["seed"] for e in entrants if e["withdrawn"] == _LEFT_AS_WINNER),
        decided={
            p["number"]: from_json(p["decision"], PairingResult) for p in pairings if p["decision"]
        },
        opened={
            p["number"]: SealedPairing(
                p["secret"], p["match"], bool(p["live"]), p["salt"], p["ready_by"], p["ready"]
            )
            for p in pairings
            if p["secret"]
        },
        slots=_slots(row["slots"] or "[]"),
        started=started,
        plan=from_json(row["plan"], TournamentPlan),
        checked_in=frozenset(entrant["p_id"] for entrant in entrants if entrant["checked_in"]),
        ruled=frozenset(p["number"] for p in pairings if p["ruled"]),
        overturned=frozenset(p["number"] for p in pairings if p["overturned"]),
        event_id=row["event_id"],
        event_for=row["event_for"],
    )


async def is_organising(sql: Sql, user_id: int) -> bool:
    query = f"SELECT 1 FROM tournaments WHERE stage IN ('open', 'running') AND organiser IN {OWN}"
    return await sql.one(query, user_id) is not None


async def to_look_at_again(sql: Sql) -> list[int]:
    """Those that Discord refused, and those whose start is a time of day."""
    query = """SELECT id FROM tournaments
               WHERE stage = 'running' AND message_id IS NULL
               OR stage = 'open' AND json_extract(plan, '$.starts_at')"""
    return [row["id"] for row in await sql.all(query)]


async def touch(tx: Transaction, tournament_id: int, now: float) -> None:
    """Note a change, and have the tournament looked at."""
    await tx.run("UPDATE tournaments SET revision = revision + 1 WHERE id = ?", tournament_id)
    await timers.put(tx, TOURNAMENT_TIMER, tournament_id, now)


async def revision(sql: Sql, tournament_id: int) -> int:
    return await sql.value("SELECT revision FROM tournaments WHERE id = ?", tournament_id) or 0


async def enter(tx: Transaction, tournament_id: int, player: int, *, checked_in: bool) -> None:
    """For someone who is already in, this only checks them in."""
    await tx.run(
        """INSERT INTO entrants (tournament, player, checked_in) VALUES (?, ?, ?)
           ON CONFLICT DO UPDATE SET checked_in = excluded.checked_in""",
        *(tournament_id, player, checked_in),
    )


async def clear_check_ins(tx: Transaction, tournament_id: int) -> None:
    await tx.run("UPDATE entrants SET checked_in = 0 WHERE tournament = ?", tournament_id)


async def add_removal(tx: Transaction, tournament_id: int, player: int, remover: int) -> None:
    await tx.run("INSERT INTO removals VALUES (?, ?, ?)", tournament_id, player, remover)


async def removals(sql: Sql, tournament_id: int) -> dict[int, int]:
    """Who removed each removed player."""
    query = "SELECT player, remover FROM removals WHERE tournament = ?"
    return {row[0]: row[1] for row in await sql.all(query, tournament_id)}


async def withdraw(tx: Transaction, tournament: Tournament, player: int, willing: bool) -> None:
    winners = map(tournament.winner_of, (Part.MAIN, Part.CONSOLATION))
    has_won = any(winner and winner.id == player for winner in winners)
    how = (_LEFT_AS_WINNER if has_won else _LEFT) if willing else _TAKEN_OUT
    change = (
        f"UPDATE entrants SET withdrawn = {how}" if tournament.started else "DELETE FROM entrants"
    )
    await tx.run(f"{change} WHERE tournament = ? AND player = ?", tournament.id, player)


async def set_seeds(tx: Transaction, tournament_id: int, seeded: Sequence[Player]) -> None:
    await tx.many(
        "UPDATE entrants SET seed = ? WHERE tournament = ? AND player = ?",
        [(seed, tournament_id, player.id) for seed, player in enumerate(seeded)],
    )


async def reserve(tx: Transaction, tournament_id: int, secrets: Mapping[int, bytes]) -> None:
    query = "INSERT INTO pairings (tournament, number, secret) VALUES (?, ?, ?)"
    await tx.many(query, [(tournament_id, *each) for each in secrets.items()])


async def unpair(tx: Transaction, tournament_id: int, numbers: Collection[int]) -> None:
    """Free these numbers for other players. A match that one had is kept, so that it is stopped."""
    keys = [(tournament_id, number) for number in numbers]
    await tx.many(
        """UPDATE pairings SET number = -match, decision = NULL, ruled = 0
           WHERE tournament = ? AND number = ? AND match IS NOT NULL""",
        keys,
    )
    await tx.many("DELETE FROM pairings WHERE tournament = ? AND number = ?", keys)


async def set_waiting(
    tx: Transaction, tournament_id: int, number: int, opened: SealedPairing
) -> None:
    await tx.run(
        "UPDATE pairings SET salt = ?, ready_by = ?, ready = ? WHERE tournament = ? AND number = ?",
        *(opened.salt, opened.ready_by, opened.ready, tournament_id, number),
    )


async def set_ruled(tx: Transaction, tournament_id: int, number: int) -> None:
    query = "UPDATE pairings SET ruled = 1 WHERE tournament = ? AND number = ?"
    await tx.run(query, tournament_id, number)


async def of_match(sql: Sql, match_id: int) -> int | None:
    found: int | None = await sql.value("SELECT tournament FROM pairings WHERE match = ?", match_id)
    return found


async def set_match(tx: Transaction, tournament_id: int, number: int, match_id: int) -> None:
    query = "UPDATE pairings SET match = ? WHERE tournament = ? AND number = ?"
    await tx.run(query, match_id, tournament_id, number)


async def decide(
    tx: Transaction, tournament_id: int, decisions: Mapping[int, PairingResult]
) -> None:
    await tx.many(
        """INSERT INTO pairings (tournament, number, decision) VALUES (?, ?, ?)
           ON CONFLICT (tournament, number) DO UPDATE SET decision = excluded.decision""",
        [(tournament_id, number, to_json(decision)) for number, decision in decisions.items()],
    )


PERSONAL_DATA = store.personal_data(
    "tournament",
    tournaments=f"SELECT * FROM entrants WHERE player IN {OWN}",
    tournaments_removed_from=f"SELECT tournament FROM removals WHERE player IN {OWN}",
)
