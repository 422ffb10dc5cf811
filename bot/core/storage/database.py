"""The SQLite file: its two connections and its transactions."""

import asyncio
import math
import sqlite3
from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import AsyncIterator, Callable, Iterable, Sequence
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from typing import Any

import aiosqlite

from bot.core.batcher import Batcher
from bot.core.storage.errors import StorageError, explained
from bot.core.storage.migrate import migrate

Row = sqlite3.Row
# Another program's lock is waited out for less than Discord's three seconds.
BUSY_SECONDS = 1.5
MAX_BATCHES = 200


class Sql:
    """Statements on one connection. Each is one trip to that connection's thread."""

    def __init__(self, connection: aiosqlite.Connection) -> None:
        self._connection = connection

    async def all(self, sql: str, *values: Any) -> list[Row]:
        with explained():
            return list(await self._connection.execute_fetchall(sql, values))

    async def one(self, sql: str, *values: Any) -> Row | None:
        rows = await self.all(sql, *values)
        return rows[0] if rows else None

    async def value(self, sql: str, *values: Any) -> Any:
        row = await self.one(sql, *values)
        return row[0] if row else None


class Writer(ABC):
    """Statements that return nothing, and so can go in a transaction or in a batch."""

    def __init__(self) -> None:
        self.earliest_timer = math.inf
        self.after_commit: list[Callable[[], None]] = []

    @abstractmethod
    async def many(self, sql: str, rows: Iterable[Sequence[Any]]) -> None: ...

    async def run(self, sql: str, *values: Any) -> None:
        await self.many(sql, [values])


class Transaction(Sql, Writer):
    def __init__(self, connection: aiosqlite.Connection) -> None:
        Sql.__init__(self, connection)
        Writer.__init__(self)

    async def many(self, sql: str, rows: Iterable[Sequence[Any]]) -> None:
        with explained():
            cursor = await self._connection.executemany(sql, rows)
            # Left to the garbage collector, it would be reset from another thread, in mid-query.
            await cursor.close()

    async def run(self, sql: str, *values: Any) -> None:
        await self.all(sql, *values)


class Conflict(Exception):
    """A write broke a constraint, and none of its transaction was written."""


class _Batch(Writer):
    def __init__(self) -> None:
        super().__init__()
        self.statements: list[tuple[str, Iterable[Sequence[Any]]]] = []

    async def many(self, sql: str, rows: Iterable[Sequence[Any]]) -> None:
        if listed := list(rows):
            self.statements.append((sql, listed))


class Database:
    """One connection writes, a transaction at a time. The other reads only what is committed."""

    reader: Sql

    def __init__(self, path: Path) -> None:
        self.path = path
        self.on_timer: Callable[[float], None] = lambda due_at: None
        """Told the earliest timer that each committed transaction set."""
        self._connections: list[aiosqlite.Connection] = []
        self._writing = asyncio.Lock()
        self._batches = Batcher(self._write_together, MAX_BATCHES)

    async def open(self) -> None:
        """Create or upgrade the file and connect, or raise StorageError."""
        await asyncio.to_thread(migrate, self.path)
        self._writer = await self._connect(
            "synchronous = FULL", "foreign_keys = ON", "secure_delete = ON"
        )
        self.reader = Sql(await self._connect("query_only = ON"))

    async def _connect(self, *pragmas: str) -> aiosqlite.Connection:
        with explained():
            connection = await aiosqlite.connect(
                self.path, isolation_level=None, timeout=BUSY_SECONDS
            )
            self._connections.append(connection)
            connection.row_factory = sqlite3.Row
            for pragma in pragmas:
                await connection.execute_fetchall(f"PRAGMA {pragma}")
        return connection

    @property
    def is_open(self) -> bool:
        return bool(self._connections)

    async def close(self) -> None:
        async with self._writing:
            while self._connections:
                await self._connections.pop().close()

    async def flush_log(self) -> None:
        """Empty the write-ahead log, so that no copy of deleted rows is left in it."""
        async with self._writing:
            await Sql(self._writer).all("PRAGMA wal_checkpoint(TRUNCATE)")

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Transaction]:
        """All of the block is on disk when it ends, or none of it is."""
        async with self._writing, self._begun() as transaction:
            yield transaction

    @asynccontextmanager
    async def _begun(self) -> AsyncIterator[Transaction]:
        transaction = Transaction(self._writer)
        try:
            await transaction.all("BEGIN IMMEDIATE")
            yield transaction
            await transaction.all("COMMIT")
        except BaseException as error:
            # After some failures, such as a full disk, SQLite has rolled back by itself.
            with suppress(sqlite3.Error):
                await self._writer.rollback()
            if isinstance(error, sqlite3.IntegrityError):
                raise Conflict(str(error)) from error
            raise
        if transaction.earliest_timer < math.inf:
            self.on_timer(transaction.earliest_timer)
        for callback in transaction.after_commit:
            callback()

    @asynccontextmanager
    async def batch(self) -> AsyncIterator[Writer]:
        """Like a transaction, but it shares one commit with the other batches that are waiting.

        Like statements are run together, so a batch's statements must be right in any order.
        """
        own = _Batch()
        yield own
        await self._batches.do(own)

    async def _write_together(self, batches: list[_Batch]) -> list[Exception | None]:
        async with self._writing:
            failure = await self._try_to_write(batches)
            if failure is None or len(batches) == 1 or isinstance(failure, StorageError):
                return [failure] * len(batches)
            # Each tries alone, so that only the one at fault fails.
            return [await self._try_to_write([batch]) for batch in batches]

    async def _try_to_write(self, batches: list[_Batch]) -> Exception | None:
        try:
            await self._write(batches)
        except Exception as error:
            return error
        return None

    async def _write(self, batches: list[_Batch]) -> None:
        together: defaultdict[str, list[Sequence[Any]]] = defaultdict(list)
        for batch in batches:
            for sql, rows in batch.statements:
                together[sql] += rows
        async with self._begun() as transaction:
            transaction.earliest_timer = min(batch.earliest_timer for batch in batches)
            transaction.after_commit = [call for batch in batches for call in batch.after_commit]
            for sql, rows in together.items():
                # A single row takes one trip to the writer's thread, and several take two.
                await (transaction.many(sql, rows) if rows[1:] else transaction.run(sql, *rows[0]))
