"""Matches and their action logs."""

from collections.abc import Sequence
from dataclasses import fields, replace
from typing import Any

import msgspec

from bot.core.places import BETWEEN_SERVERS
from bot.core.storage.database import Conflict, Row, Sql, Transaction, Writer
from bot.core.storage.json_columns import from_json, to_json
from bot.matches.store import boards
from bot.matches.store.boards import BoardRecord
from bot.matches.values import COMPUTER_ID, StoredMatch
from bot.members.values import Player
from engine.board.position import Dice, Position, Side, Step
from engine.play.actions import Action, Kind
from engine.play.chouette import Chouette
from engine.play.dice import Cup, Reseal
from engine.play.game import Game, Win
from engine.play.match import Match, Outcome, replay
from engine.play.rules import Rules
from engine.play.terms import Terms
from engine.variants import STANDARD

# sqlite3 lets go of the interpreter lock for each column, so most come as one JSON object, with
# StoredMatch's names. Real numbers would lose digits in it, and the secret cannot go in.
_SELECT = """
    SELECT json_object(
        'id', m.id, 'guild_id', m.guild_id, 'terms', json(m.terms), 'state', m.state,
        'news', json(m.news), 'taps', json(m.taps), 'clock', json(m.clock), 'salt', m.salt,
        'revision', m.revision, 'log_revision', m.log_revision, 'move_revision', m.move_revision,
        'news_count', m.turn, 'news_told', m.news_told, 'logged', m.logged, 'rolls', m.rolls,
        'saves', m.saves, 'voided', m.voided, 'reseals', json(m.reseals),
        'undo_to', json(m.undo_to), 'smaller_first', m.smaller_first,
        'auto_race', json_array(m.auto_race & 1, m.auto_race >> 1),
        'auto_roll', json_array(m.auto_roll & 1, m.auto_roll >> 1),
        'first_match', json_array(m.first_match & 1, m.first_match >> 1),
        'players', json_array(json_array(a.id, a.user_id, a.name, a.username),
                              json_array(b.id, b.user_id, b.name, b.username)),
        'preferences', json_array(json(ifnull(pa.preferences, '{}')),
                                  json(ifnull(pb.preferences, '{}'))),
        'vacations', json_array(json(ifnull(pa.vacation, '{}')), json(ifnull(pb.vacation, '{}'))),
        'wishes', json(m.wishes), 'gone', json(m.gone),
        'participants', json(iif(m.wishes = '[]', '[]', (
            SELECT json_group_array(json(one)) FROM (
                SELECT json_array(json_array(p.id, p.user_id, p.name, p.username),
                                  json(ifnull(own.preferences, '{}'))) AS one
                FROM participants t JOIN players p ON p.id = t.player
                LEFT JOIN people own ON own.user_id = p.user_id
                WHERE t.match = m.id ORDER BY t.place))))
    ),
    m.secret, m.started_at, m.updated_at
    FROM matches m JOIN players a ON a.id = m.player0 JOIN players b ON b.id = m.player1
    LEFT JOIN people pa ON pa.user_id = a.user_id LEFT JOIN people pb ON pb.user_id = b.user_id"""
_APART = ("match", "cup", "started_at", "updated_at")
_FIELDS = [(f.name, f.type) for f in msgspec.structs.fields(StoredMatch) if f.name not in _APART]
_FIELDS += [("reseals", tuple[Reseal, ...])]
_read = msgspec.json.Decoder(
    msgspec.defstruct("Selected", [*_FIELDS, ("state", str), ("salt", int)]), strict=False
).decode
_OF_CHOUETTE = [field.name for field in fields(Chouette)[len(fields(Match)) :]]


class _StoredAction(msgspec.Struct, array_like=True):
    player: int
    kind: Kind
    dice: Dice | None
    steps: tuple[Step, ...]
    value: int
    who: int | None = None


_read_action = msgspec.json.Decoder(_StoredAction).decode

_IN_SERVER = "m.guild_id = ? AND m.over = 0 AND json_extract(m.terms, '$.level') IS NULL"


def _of_player(*, over: bool, own: bool = True) -> str:
    """The ids of user ?2's matches that are visible in server ?1: to them if `own`, else to all.

    A union, so that each part uses its own index. `over` is written in, since a partial index
    mentions it: given as a parameter, it would have SQLite plan the query again for every use.
    """
    private = f", {BETWEEN_SERVERS}" if own else ""
    joins = (
        "JOIN matches m ON m.player0 = p.id",
        "JOIN matches m ON m.player1 = p.id",
        "JOIN participants t ON t.player = p.id AND t.place > 1 JOIN matches m ON m.id = t.match",
    )
    return " UNION ALL ".join(
        f"""SELECT m.id FROM players p {join} WHERE p.guild_id IN (?1, -abs(?1){private})
            AND p.user_id = ?2 AND m.over = {int(over)}"""
        for join in joins
    )


def _bits(by_seat: tuple[bool, bool]) -> int:
    return by_seat[0] + 2 * by_seat[1]


def _stored(row: Row) -> StoredMatch:
    selected, secret, started_at, updated_at = row
    read = msgspec.structs.asdict(_read(selected))
    if not read["terms"].vacations:
        del read["vacations"]
    match = load_state(read.pop("state"), read["terms"].rules)
    cup = Cup(secret, read.pop("salt"), read.pop("reseals"))
    stored = StoredMatch(**read, match=match, cup=cup, started_at=started_at, updated_at=updated_at)
    return stored.with_sides()


class _StoredState(msgspec.Struct):
    """What a state holds beside its Game's fields. Only an ID says which variant a position is."""

    score: tuple[int, int]
    wins: tuple[Win, ...]
    outcome: Outcome | None
    sides: tuple[Side, Side] | None = None
    id: str = ""
    all_given_up: bool = False
    chouette: dict[str, Any] | None = None


def load_state(text: str, rules: Rules) -> Match:
    state = from_json(text, _StoredState)
    position = Position(*state.sides) if state.sides else Position.from_id(state.id)
    game = replace(from_json(text, Game), position=position)
    if state.chouette:
        table = msgspec.convert(state.chouette | {"rules": {}}, Chouette)
        played: dict[str, Any] = {
            "score": state.score,
            "wins": state.wins,
            "outcome": state.outcome,
        }
        return replace(table, rules=rules, game=game, **played)
    return Match(rules, game, state.score, state.wins, state.outcome, state.all_given_up)


def dump_state(match: Match) -> str:
    game, position = msgspec.to_builtins(match.game), match.game.position
    sides = list(game.pop("position").values())
    game |= {"sides": sides} if position.variant == STANDARD else {"id": position.id}
    game |= {"all_given_up": True} if match.all_given_up else {}
    if isinstance(match, Chouette):
        game["chouette"] = {name: getattr(match, name) for name in _OF_CHOUETTE}
    return to_json(game | {"score": match.score, "wins": match.wins, "outcome": match.outcome})


def _dump_action(action: Action) -> str:
    """An array, since the log is most of the database."""
    who = () if action.who is None else (action.who,)
    return to_json((action.player, action.kind, action.dice, action.steps, action.value, *who))


def load_action(text: str) -> Action:
    return Action(*msgspec.structs.astuple(_read_action(text)))


def _changing_columns(stored: StoredMatch) -> dict[str, Any]:
    teams = {"wishes": stored.wishes, "gone": stored.gone} if stored.participants else {}
    return {name: to_json(value) for name, value in teams.items()} | {
        "state": dump_state(stored.match),
        "news": to_json(stored.news),
        "revision": stored.revision,
        "log_revision": stored.log_revision,
        "move_revision": stored.move_revision,
        "turn": stored.news_count,
        "logged": stored.logged,
        "rolls": stored.rolls,
        "over": stored.match.outcome is not None,
        "updated_at": stored.updated_at,
        "taps": to_json(stored.taps),
        "undo_to": to_json(stored.undo_to),
        "smaller_first": stored.smaller_first,
        "auto_race": _bits(stored.auto_race),
        "auto_roll": _bits(stored.auto_roll),
        "clock": to_json(stored.clock),
    }


async def add(tx: Transaction, stored: StoredMatch, board: BoardRecord) -> int:
    row = _changing_columns(stored) | {
        "guild_id": stored.guild_id,
        "player0": stored.players[0].id,
        "player1": stored.players[1].id,
        "terms": to_json(stored.terms),
        "secret": stored.cup.secret,
        "salt": stored.cup.salt,
        "started_at": stored.started_at,
        "channel_id": board.channel_id,
        "parent_id": board.parent_id,
        "keeps_lines": board.keeps_lines,
        "first_match": _bits(stored.first_match),
    }
    marks = ", ".join("?" * len(row))
    match_id: int = await tx.value(
        f"INSERT INTO matches ({', '.join(row)}) VALUES ({marks}) RETURNING id", *row.values()
    )
    if stored.participants:
        places = [(match_id, n, each.player.id) for n, each in enumerate(stored.participants)]
        await tx.many("INSERT INTO participants VALUES (?, ?, ?)", places)
    return match_id


async def add_reported(
    tx: Transaction,
    guild_id: int,
    seated: tuple[Player, Player],
    terms: Terms,
    report: Action,
    now: float,
    board: BoardRecord,
) -> StoredMatch:
    """A match that is only a result. It has no dice, and no board is owed for it."""
    match = replay(terms.rules, [report])
    stored = StoredMatch(0, guild_id, seated, terms, match, now, now, logged=1, cup=Cup(b"", 0))
    stored = stored._replace(id=await add(tx, stored, board))
    await tx.run("INSERT INTO actions VALUES (?, 0, ?)", stored.id, _dump_action(report))
    await boards.put(tx, stored.id, board._replace(revision=0, news_count=0))
    return stored


async def mark_void(tx: Transaction, match_id: int) -> bool:
    """False if it was void already."""
    query = "UPDATE matches SET voided = 1 WHERE id = ? AND NOT voided RETURNING 1"
    return bool(await tx.all(query, match_id))


# If another write got there first, the counter becomes NULL, which the table refuses.
_GUARD = "saves = iif(saves + 1 = ?, saves + 1, NULL)"


async def _update(tx: Writer, stored: StoredMatch, row: dict[str, Any]) -> None:
    changes = ", ".join(f"{name} = ?" for name in row)
    query = f"UPDATE matches SET {changes}, {_GUARD} WHERE id = ?"
    await tx.run(query, *row.values(), stored.saves, stored.id)


def is_overtaken(error: Conflict) -> bool:
    """Whether it was the guard of `save` or `save_clock` that refused a write."""
    return str(error).endswith("matches.saves")


async def save(tx: Writer, stored: StoredMatch, actions: Sequence[Action]) -> None:
    """Store the next state and the actions that led to it."""
    await _update(tx, stored, _changing_columns(stored))
    if actions:
        numbered = enumerate(actions, stored.logged - len(actions))
        await tx.many(
            "INSERT INTO actions VALUES (?, ?, ?)",
            [(stored.id, number, _dump_action(action)) for number, action in numbered],
        )


async def save_clock(tx: Writer, stored: StoredMatch) -> None:
    """Store all that can change without a new revision."""
    row = {"clock": to_json(stored.clock), "news": to_json(stored.news)}
    await _update(tx, stored, row | {"news_told": stored.news_told})


async def set_terms(tx: Transaction, match_id: int, terms: Terms) -> None:
    await tx.run("UPDATE matches SET terms = ? WHERE id = ?", to_json(terms), match_id)


async def _where(sql: Sql, condition: str, *values: object) -> list[StoredMatch]:
    return [_stored(row) for row in await sql.all(f"{_SELECT} WHERE {condition}", *values)]


async def get(sql: Sql, match_id: int) -> StoredMatch | None:
    return next(iter(await _where(sql, "m.id = ?", match_id)), None)


async def live_of(sql: Sql, guild_id: int, user_id: int) -> list[StoredMatch]:
    """A person's matches in play in one server."""
    found = await _where(sql, f"m.id IN ({_of_player(over=False)})", guild_id, user_id)
    return [stored for stored in found if stored.takes_part(user_id)]


async def count_of(sql: Sql, guild_id: int, user_id: int, *, over: bool, own: bool = True) -> int:
    query = f"SELECT count(*) FROM ({_of_player(over=over, own=own)})"
    return int(await sql.value(query, guild_id, user_id))


async def has_finished_any(sql: Sql, user_id: int | None) -> bool:
    """In any server."""
    query = """SELECT 1 FROM players p WHERE user_id = ? AND (
                   EXISTS (SELECT 1 FROM matches WHERE player0 = p.id AND over = 1)
                   OR EXISTS (SELECT 1 FROM matches WHERE player1 = p.id AND over = 1))"""
    return await sql.one(query, user_id) is not None


async def finished_of(
    sql: Sql, guild_id: int, user_id: int, offset: int, limit: int, *, own: bool = True
) -> list[StoredMatch]:
    """The latest first."""
    chosen = f"""m.id IN (
        SELECT id FROM matches WHERE id IN ({_of_player(over=True, own=own)})
        ORDER BY updated_at DESC, id DESC LIMIT ?3 OFFSET ?4
    ) ORDER BY m.updated_at DESC, m.id DESC"""
    return await _where(sql, chosen, guild_id, user_id, limit, offset)


async def rolls_of(sql: Sql, guild_id: int, user_id: int, matches: int) -> dict[Dice, int]:
    """How often a person threw each roll, higher die first, in their latest matches for two."""
    rows = await sql.all(
        """WITH own AS (
               SELECT m.id, m.player1 = p.id AS seat
               FROM players p JOIN matches m ON m.player0 = p.id OR m.player1 = p.id
               WHERE p.guild_id = ? AND p.user_id = ? AND m.wishes = '[]'
               ORDER BY m.id DESC LIMIT ?
           ), rolls AS (
               SELECT json_extract(action, '$[2][0]') AS a, json_extract(action, '$[2][1]') AS b
               FROM own JOIN actions ON match = own.id
               WHERE json_extract(action, '$[1]') = 'roll' AND json_extract(action, '$[0]') = seat
           )
           SELECT max(a, b), min(a, b), count(*) FROM rolls GROUP BY 1, 2""",
        *(guild_id, user_id, matches),
    )
    return {(high, low): count for high, low, count in rows}


async def live_everywhere(sql: Sql, user_id: int) -> list[StoredMatch]:
    """A person's matches in play, in every server."""
    return [stored for stored in await live_with_seat(sql, user_id) if stored.takes_part(user_id)]


async def live_with_seat(sql: Sql, user_id: int) -> list[StoredMatch]:
    """The same, and those that go on while the person is away."""
    chosen = """m.id IN (
        SELECT m.id FROM players p JOIN matches m ON m.player0 = p.id OR m.player1 = p.id
        WHERE p.user_id = ?1 AND m.over = 0
        UNION SELECT m.id FROM players p JOIN participants t ON t.player = p.id
        JOIN matches m ON m.id = t.match WHERE p.user_id = ?1 AND m.over = 0)"""
    return await _where(sql, chosen, user_id)


async def live_in(sql: Sql, channel_id: int, limit: int) -> list[StoredMatch]:
    return await _where(
        sql, "m.channel_id = ? AND m.over = 0 ORDER BY m.id DESC LIMIT ?", channel_id, limit
    )


async def count_in_server(sql: Sql, guild_id: int) -> int:
    return int(await sql.value(f"SELECT count(*) FROM matches m WHERE {_IN_SERVER}", guild_id))


async def live_in_server(sql: Sql, guild_id: int, offset: int, limit: int) -> list[StoredMatch]:
    """Matches between people, the newest first."""
    return await _where(
        sql, f"{_IN_SERVER} ORDER BY m.id DESC LIMIT ? OFFSET ?", guild_id, limit, offset
    )


async def live_with_computer(sql: Sql) -> list[StoredMatch]:
    chosen = """m.over = 0 AND (json_extract(m.terms, '$.level') IS NOT NULL OR EXISTS (
        SELECT 1 FROM participants t JOIN players p ON p.id = t.player
        WHERE t.match = m.id AND p.user_id = ?))"""
    return await _where(sql, chosen, COMPUTER_ID)


async def log(sql: Sql, match_id: int) -> list[Action]:
    rows = await sql.all("SELECT action FROM actions WHERE match = ? ORDER BY number", match_id)
    return [load_action(row["action"]) for row in rows]
