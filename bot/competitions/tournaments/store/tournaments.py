"""Tournaments, their entrants, and the pairings that have been opened or decided."""

import json
from collections.abc import Collection, Mapping, Sequence
from functools import lru_cache

from bot.competitions.tournaments.values import (
    TOURNAMENT_TIMER,
    Opened,
    Plan,
    Stage,
    Summary,
    Tournament,
)
from bot.core import timers
from bot.core.database import Sql, Transaction
from bot.core.json_columns import dump, dump_fields, dump_terms, load_terms
from bot.members.store import players
from bot.members.store.privacy import OWN
from bot.members.values import Player
from engine.club.tournament import SYSTEMS, Decision, Format, Part, Slot, Source, Via
from engine.play.terms import Terms

_LEFT, _TAKEN_OUT = 1, 2  # The values of entrants.withdrawn.


async def add(
    tx: Transaction,
    guild_id: int,
    channel_id: int,
    organiser: Player,
    name: str,
    format: Format,
    terms: Terms,
    plan: Plan,
    now: float,
) -> int:
    tournament_id: int = await tx.value(
        """INSERT INTO tournaments
               (guild_id, channel_id, organiser, name, format, terms, stage, created_at, plan)
           VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?) RETURNING id""",
        *(
            guild_id,
            channel_id,
            organiser.id,
            name,
            format,
            dump_terms(terms),
            Stage.OPEN,
            now,
            dump_fields(plan),
        ),
    )
    return tournament_id


@lru_cache(maxsize=4)  # A large tournament is read once for each match that it opens.
def _slots(text: str) -> tuple[Slot, ...]:
    def source(stored: tuple[str, int] | None) -> Source | None:
        return Source(Via(stored[0]), stored[1]) if stored else None

    return tuple(
        Slot(number, Part(part), round_, (source(first), source(second)))
        for number, part, round_, (first, second) in json.loads(text)
    )


@lru_cache(maxsize=1024)
def _decision(text: str) -> Decision:
    winner, score = json.loads(text)
    return Decision(winner, score and tuple(score))


async def get(sql: Sql, tournament_id: int) -> Tournament | None:
    row = await sql.one(
        f"""SELECT t.*, {players.columns("p")} FROM tournaments t
            JOIN players p ON p.id = organiser WHERE t.id = ?""",
        tournament_id,
    )
    if row is None:
        return None
    entrants = await sql.all(
        f"""SELECT seed, withdrawn, checked_in, {players.columns("p")} FROM entrants e
            JOIN players p ON p.id = player WHERE tournament = ? ORDER BY seed, e.rowid""",
        tournament_id,
    )
    pairings = await sql.all(
        """SELECT number, p.secret, match, decision, m.over = 0 AS live, p.salt, ready_by, ready,
                  ruled FROM pairings p
           LEFT JOIN matches m ON m.id = match WHERE tournament = ?""",
        tournament_id,
    )
    format = Format(row["format"])
    started = any(entrant["seed"] is not None for entrant in entrants)
    slots = _slots(row["slots"]) if row["slots"] else ()
    if started and not slots:
        slots = SYSTEMS[format].start(len(entrants)).slots
    return Tournament(
        id=row["id"],
        guild_id=row["guild_id"],
        channel_id=row["channel_id"],
        message_id=row["message_id"],
        organiser=players.player_from(row, "p"),
        name=row["name"],
        format=format,
        terms=load_terms(row["terms"]),
        stage=Stage(row["stage"]),
        created_at=row["created_at"],
        revision=row["revision"],
        entrants=tuple(players.player_from(entrant, "p") for entrant in entrants),
        withdrawn=frozenset(entrant["seed"] for entrant in entrants if entrant["withdrawn"]),
        taken_out=frozenset(e["seed"] for e in entrants if e["withdrawn"] == _TAKEN_OUT),
        decided={p["number"]: _decision(p["decision"]) for p in pairings if p["decision"]},
        opened={
            p["number"]: Opened(
                p["secret"], p["match"], bool(p["live"]), p["salt"], p["ready_by"], p["ready"]
            )
            for p in pairings
            if p["secret"]
        },
        slots=slots,
        started=started,
        plan=Plan(**json.loads(row["plan"])),
        checked_in=frozenset(entrant["p_id"] for entrant in entrants if entrant["checked_in"]),
        ruled=frozenset(p["number"] for p in pairings if p["ruled"]),
        event=(row["event_id"], row["event_for"]),
    )


async def of_server(sql: Sql, guild_id: int, limit: int) -> list[Summary]:
    """Those under way first, and then the latest."""
    rows = await sql.all(
        """SELECT t.id, t.name, stage, p.user_id FROM tournaments t
           JOIN players p ON p.id = organiser
           WHERE t.guild_id = ? ORDER BY stage IN ('open', 'running') DESC, t.id DESC LIMIT ?""",
        *(guild_id, limit),
    )
    return [Summary(row[0], row[1], Stage(row[2]), row[3]) for row in rows]


async def entered_by(sql: Sql, user_id: int) -> list[int]:
    """Those under way, in every server."""
    rows = await sql.all(
        """SELECT t.id FROM players p JOIN entrants e ON e.player = p.id
           JOIN tournaments t ON t.id = e.tournament
           WHERE p.user_id = ? AND stage IN ('open', 'running') AND NOT withdrawn""",
        user_id,
    )
    return [row["id"] for row in rows]


async def is_organising(sql: Sql, user_id: int) -> bool:
    query = f"SELECT 1 FROM tournaments WHERE stage IN ('open', 'running') AND organiser IN {OWN}"
    return await sql.one(query, user_id) is not None


async def to_look_at_again(sql: Sql) -> list[int]:
    """Those that Discord refused, and those whose start is a time of day."""
    query = """SELECT id FROM tournaments
               WHERE stage IN ('running', 'decided') AND message_id IS NULL
               OR stage = 'open' AND json_extract(plan, '$.starts_at')"""
    return [row["id"] for row in await sql.all(query)]


async def of_match(sql: Sql, match_id: int) -> int | None:
    found: int | None = await sql.value("SELECT tournament FROM pairings WHERE match = ?", match_id)
    return found


async def names_by_match(sql: Sql, match_ids: Sequence[int]) -> dict[int, str]:
    query = """SELECT match, name FROM pairings JOIN tournaments t ON t.id = tournament
               WHERE match IN (SELECT value FROM json_each(?))"""
    return {row["match"]: row["name"] for row in await sql.all(query, dump(match_ids))}


async def touch(
    tx: Transaction, tournament_id: int, now: float, stage: Stage | None = None
) -> None:
    """Note a change, and have the tournament looked at."""
    query = (
        "UPDATE tournaments SET revision = revision + 1, stage = coalesce(?, stage) WHERE id = ?"
    )
    await tx.run(query, stage, tournament_id)
    await timers.put(tx, TOURNAMENT_TIMER, tournament_id, now)


async def revision(sql: Sql, tournament_id: int) -> int | None:
    found: int | None = await sql.value(
        "SELECT revision FROM tournaments WHERE id = ?", tournament_id
    )
    return found


async def set_message(
    tx: Transaction, tournament_id: int, channel_id: int, message_id: int | None
) -> None:
    query = "UPDATE tournaments SET channel_id = ?, message_id = ? WHERE id = ?"
    await tx.run(query, channel_id, message_id, tournament_id)


async def set_plan(tx: Transaction, tournament_id: int, plan: Plan) -> None:
    await tx.run("UPDATE tournaments SET plan = ? WHERE id = ?", dump_fields(plan), tournament_id)


async def set_terms(tx: Transaction, tournament_id: int, terms: Terms) -> None:
    await tx.run("UPDATE tournaments SET terms = ? WHERE id = ?", dump_terms(terms), tournament_id)


async def set_event(
    tx: Transaction, tournament_id: int, event_id: int | None, starts_at: float | None
) -> None:
    query = "UPDATE tournaments SET event_id = ?, event_for = ? WHERE id = ?"
    await tx.run(query, event_id, starts_at, tournament_id)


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
    how = _LEFT if willing else _TAKEN_OUT
    change = (
        f"UPDATE entrants SET withdrawn = {how}" if tournament.started else "DELETE FROM entrants"
    )
    await tx.run(f"{change} WHERE tournament = ? AND player = ?", tournament.id, player)


async def set_seeds(tx: Transaction, tournament_id: int, seeded: Sequence[Player]) -> None:
    await tx.many(
        "UPDATE entrants SET seed = ? WHERE tournament = ? AND player = ?",
        [(seed, tournament_id, player.id) for seed, player in enumerate(seeded)],
    )


async def set_slots(tx: Transaction, tournament_id: int, slots: Sequence[Slot]) -> None:
    await tx.run("UPDATE tournaments SET slots = ? WHERE id = ?", dump(slots), tournament_id)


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


async def set_waiting(tx: Transaction, tournament_id: int, number: int, opened: Opened) -> None:
    await tx.run(
        "UPDATE pairings SET salt = ?, ready_by = ?, ready = ? WHERE tournament = ? AND number = ?",
        *(opened.salt, opened.ready_by, opened.ready, tournament_id, number),
    )


async def set_ruled(tx: Transaction, tournament_id: int, number: int) -> None:
    query = "UPDATE pairings SET ruled = 1 WHERE tournament = ? AND number = ?"
    await tx.run(query, tournament_id, number)


async def set_match(tx: Transaction, tournament_id: int, number: int, match_id: int) -> None:
    query = "UPDATE pairings SET match = ? WHERE tournament = ? AND number = ?"
    await tx.run(query, match_id, tournament_id, number)


async def decide(tx: Transaction, tournament_id: int, decisions: Mapping[int, Decision]) -> None:
    await tx.many(
        """INSERT INTO pairings (tournament, number, decision) VALUES (?, ?, ?)
           ON CONFLICT (tournament, number) DO UPDATE SET decision = excluded.decision""",
        [(tournament_id, number, dump(decision)) for number, decision in decisions.items()],
    )
