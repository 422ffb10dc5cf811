"""Rows' numbers are in posted buttons, so none may be given out twice."""

import math

from bot.core.storage.database import Transaction

SECONDS_PER_NUMBER = 10
"""No table is expected to gain rows faster, on average, than one in this long."""


async def skip(tx: Transaction, seconds: float) -> None:
    """Pass over all the numbers that can have been given out in that time.

    It goes by time, since the database that gave them out may be lost.
    """
    await tx.run(
        """INSERT INTO sqlite_sequence SELECT name, 0 FROM sqlite_schema
           WHERE type = 'table' AND sql LIKE '%AUTOINCREMENT%'
           AND name NOT IN (SELECT name FROM sqlite_sequence)"""
    )
    gap = math.ceil(max(0, seconds) / SECONDS_PER_NUMBER)
    await tx.run("UPDATE sqlite_sequence SET seq = seq + ?", gap)
