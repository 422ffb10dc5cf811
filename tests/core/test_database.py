import asyncio

import pytest

from bot.core.storage.database import Conflict, Database


@pytest.fixture
async def db(tmp_path):
    database = Database(tmp_path / "batches.db")
    await database.open()
    yield database
    await database.close()


@pytest.mark.parametrize(("bad", "error"), [(None, Conflict), (2**70, OverflowError)])
async def test_waiting_batches_share_a_commit_and_only_the_one_at_fault_fails(db, bad, error):
    async def block(user_id, blocked_id):
        async with db.batch() as batch:
            await batch.run("INSERT INTO people (user_id) VALUES (?)", user_id)
            await batch.run("INSERT INTO blocks VALUES (?, ?)", user_id, blocked_id)
        assert await db.reader.value("SELECT 1 FROM blocks WHERE user_id = ?", user_id)

    outcomes = await asyncio.gather(
        *(block(user_id, bad if user_id == 5 else 99) for user_id in range(10)),
        return_exceptions=True,
    )
    assert [type(outcome) for outcome in outcomes if outcome] == [error]
    saved = [row[0] for row in await db.reader.all("SELECT user_id FROM people")]
    assert saved == [0, 1, 2, 3, 4, 6, 7, 8, 9]


async def test_a_cancelled_batch_is_dropped_only_if_its_commit_has_not_begun(db):
    async def add(user_id):
        async with db.batch() as batch:
            await batch.run("INSERT INTO people (user_id) VALUES (?)", user_id)

    async with db.transaction():
        begun = [asyncio.create_task(add(user_id)) for user_id in (1, 2)]
        await asyncio.sleep(0.01)
        waiting = [asyncio.create_task(add(user_id)) for user_id in (3, 4)]
        await asyncio.sleep(0.01)
        begun[0].cancel()
        waiting[0].cancel()
    await asyncio.gather(begun[1], waiting[1])
    assert [row[0] for row in await db.reader.all("SELECT user_id FROM people")] == [1, 2, 4]


async def test_a_match_reads_back_exactly(club):
    await club.set_up(dice=(3, 1))
    name, moment = '["é\\0\0 🎲', 1798209723.2232141
    club.sql("UPDATE players SET name = ?, user_id = user_id + (1 << 62)", name)
    club.sql("UPDATE matches SET updated_at = ?", moment)
    stored = await club.env.bot.services.matches.get(1)
    assert (stored.players[0].name, stored.updated_at) == (name, moment)
    assert {player.user_id - (1 << 62) for player in stored.players} == {club.ann.id, club.bob.id}
