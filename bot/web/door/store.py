"""Links and cookies, as hashes, and whose they are. Times are the time of day."""

import hashlib
from typing import Literal, NamedTuple

from bot.core.person import Person
from bot.core.storage.database import Sql, Transaction, Writer
from bot.members.store.privacy import PersonalData, rows_of_server

Kind = Literal["link", "cookie"]

SIGN_INS = PersonalData(
    about={
        "browser_sign_ins": """SELECT guild_id, name, username, member_at, kind, expires_at,
                                      channel_id
                               FROM web_people JOIN web_tokens ON owner = id WHERE user_id = ?1"""
    },
    forget=["DELETE FROM web_people WHERE user_id = ?1"],
    server_rows=rows_of_server("web_people"),
    servers=["SELECT guild_id FROM web_people"],
)


class SignIn(NamedTuple):
    id: str
    """Public, and the same in each of this person's browsers."""
    person: Person
    member_at: float
    """When they were last known to be in that server."""
    expires_at: float
    channel_id: int
    """Where the link was asked for: a browser's is that of the last link that it followed."""


def _hash(token: str) -> bytes:
    return hashlib.sha256(token.encode(errors="replace")).digest()


async def put_person(tx: Transaction, person: Person, new_id: str, now: float) -> str:
    """Their id, which is `new_id` unless they have one."""
    query = """INSERT INTO web_people VALUES (?1, ?2, ?3, ?4, ?5, ?6)
               ON CONFLICT (user_id, guild_id)
               DO UPDATE SET name = ?4, username = ?5, member_at = ?6 RETURNING id"""
    return str(await tx.value(query, new_id, *person, now))


async def add(
    tx: Transaction,
    owner: str,
    kind: Kind,
    token: str,
    expires_at: float,
    channel_id: int,
    most: int,
) -> None:
    """The oldest of its kind go, to leave their owner `most`."""
    await tx.run(
        """DELETE FROM web_tokens WHERE rowid IN (
               SELECT rowid FROM web_tokens WHERE owner = ? AND kind = ?
               ORDER BY expires_at DESC, rowid DESC LIMIT -1 OFFSET ?)""",
        owner,
        kind,
        most - 1,
    )
    query = "INSERT INTO web_tokens VALUES (?, ?, ?, ?, ?)"
    await tx.run(query, _hash(token), owner, kind, expires_at, channel_id)


async def find(sql: Sql, owner: str, kind: Kind, token: str, now: float) -> SignIn | None:
    query = """SELECT guild_id, user_id, name, username, member_at, expires_at, channel_id
               FROM web_tokens JOIN web_people ON id = owner
               WHERE hash = ? AND owner = ? AND kind = ? AND expires_at > ?"""
    row = await sql.one(query, _hash(token), owner, kind, now)
    return SignIn(owner, Person(*row[:4]), *row[4:]) if row else None


async def remove(tx: Transaction, token: str) -> None:
    await tx.run("DELETE FROM web_tokens WHERE hash = ?", _hash(token))


async def note_member(tx: Writer, owner: str, now: float) -> None:
    await tx.run("UPDATE web_people SET member_at = ? WHERE id = ?", now, owner)


async def remove_person(tx: Transaction, owner: str) -> None:
    await tx.run("DELETE FROM web_people WHERE id = ?", owner)


async def remove_user(tx: Transaction, user_id: int) -> None:
    await tx.run(SIGN_INS.forget[0], user_id)


async def remove_server(tx: Transaction, guild_id: int) -> None:
    await tx.run("DELETE FROM web_people WHERE guild_id = ?", guild_id)


async def remove_all(tx: Transaction) -> None:
    await tx.run("DELETE FROM web_people")


async def remove_expired(tx: Transaction, now: float) -> bool:
    """Whether any are left."""
    await tx.run("DELETE FROM web_tokens WHERE expires_at <= ?", now)
    await tx.run("DELETE FROM web_people WHERE id NOT IN (SELECT owner FROM web_tokens)")
    return await tx.one("SELECT 1 FROM web_people") is not None
