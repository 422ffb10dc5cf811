"""Which language each person and each server reads."""

from typing import NamedTuple

from bot.core import catalogs
from bot.core.storage.database import Database
from engine.language import ENGLISH


class _Language(NamedTuple):
    chosen: str = ""
    seen: str = ENGLISH


_USUAL = _Language()


class Readers:
    """People or servers. All are kept in memory, so that wording a post waits for nothing."""

    def __init__(self, db: Database, table: str) -> None:
        self._db, self._table = db, table
        self._known: dict[int, _Language] = {}

    async def load(self) -> None:
        rows = await self._db.reader.all(f"SELECT id, chosen, seen FROM {self._table}")
        self._known = {reader_id: _Language(chosen, seen) for reader_id, chosen, seen in rows}

    def language(self, reader_id: int) -> str:
        chosen, seen = self._known.get(reader_id, _USUAL)
        return chosen or seen

    def chosen(self, reader_id: int) -> str:
        """Empty for one who follows Discord."""
        return self._known.get(reader_id, _USUAL).chosen

    def is_known(self, reader_id: int) -> bool:
        """English is not saved, so one who reads it is known only once seen since start-up."""
        return reader_id in self._known

    def see(self, reader_id: int, locale: str) -> bool:
        """Note what Discord reports. True if that is new, and so has yet to be saved."""
        known, seen = self._known.get(reader_id, _USUAL), catalogs.for_locale(locale)
        self._known[reader_id] = known._replace(seen=seen)
        return seen != known.seen

    async def choose(self, reader_id: int, code: str) -> None:
        self._known[reader_id] = self._known.get(reader_id, _USUAL)._replace(chosen=code)
        await self.save(reader_id)

    async def save(self, reader_id: int) -> None:
        async with self._db.transaction() as tx:
            await tx.run(f"DELETE FROM {self._table} WHERE id = ?", reader_id)
            if (known := self._known.get(reader_id, _USUAL)) != _USUAL:
                await tx.run(f"INSERT INTO {self._table} VALUES (?, ?, ?)", reader_id, *known)


class Languages:
    def __init__(self, db: Database) -> None:
        for code in catalogs.codes():
            catalogs.load(code)
        self.people = Readers(db, "person_languages")
        self.servers = Readers(db, "server_languages")

    async def load(self) -> None:
        await self.people.load()
        await self.servers.load()

    def of_person(self, user_id: int | None, guild_id: int = 0) -> str:
        """For what one person reads or must act on. With nobody, it is the server's."""
        return self.people.language(user_id) if user_id else self.of_server(guild_id)

    def of_server(self, guild_id: int, user_id: int | None = None) -> str:
        """For an announcement. Where the bot is in no server, it is this person's."""
        if guild_id > 0:
            return self.servers.language(guild_id)
        return self.people.language(user_id or 0)

    def of_players(self, guild_id: int, first: int | None, *others: int | None) -> str:
        """For a public post about some people: the language that they share, or the server's."""
        spoken = {self.of_person(each) for each in (first, *others)}
        if first and all(others) and len(spoken) == 1:
            return spoken.pop()
        return self.of_server(guild_id, first)

    def of_offer(self, guild_id: int, maker: int | None, receiver: int | None) -> str:
        """The same for a challenge or a report, whose receiver may never have used the bot."""
        known = receiver and self.people.is_known(receiver)
        return self.of_players(guild_id, maker, receiver if known else None)
