"""Kills the bot, starts it again and checks. Shared by the quick tests and the long run."""

import asyncio
import random
import re
import signal
import sqlite3
import time
from collections import Counter
from collections.abc import Sequence
from contextlib import closing
from functools import partial
from pathlib import Path
from unittest.mock import patch

from bot.core.storage.migrate import migrate, scripts
from tests.faults.chouettes import Chouettes
from tests.faults.crowd import Crowd
from tests.faults.regulars import Regulars
from tests.faults.scene import callback, edit, send
from tests.faults.variants import DIES_AT_STATEMENT, SHORT_BREAKS, SHOWS_FIRST, traced
from tests.faults.witness import CHOUETTE_POINTS, Witness, require
from tests.support import released
from tests.support.loopback import Loopback, Rule, launch
from tests.support.loopback.process import BARPOINT
from tests.support.loopback.world import PATIENCE

LOG = "SELECT * FROM actions"
LATER_GAME = """SELECT 1 FROM tables JOIN table_games ON id = at_table WHERE stage = 'playing'
                GROUP BY id HAVING count(*) > 1"""
UPDATE_MESSAGE = 7
WAIT_FOR_A_MOMENT = 5 * PATIENCE
"""Some come only once in a dozen games. Each action on the way has its own, shorter, limit."""
DONE = {
    "league fixtures finished": "league_fixtures WHERE result NOTNULL",
    "ladder challenges finished": "ladder_challenges WHERE winner NOTNULL",
    "puzzles answered": "puzzle_answers",
    "puzzles revealed": "puzzles WHERE closed",
    "plakoto matches finished": "matches WHERE over AND terms LIKE '%plakoto%'",
    "chouette games scored": "table_scores WHERE place = 0",
    "chouette tables closed": "tables WHERE stage = 'closed'",
}


def saying(words):
    return lambda call: words in (call.message.get("content") or "")


def with_button(verb):
    return lambda call: f"'{verb}:" in str(call.message.get("components"))


def all_of(*aims):
    return lambda call: all(aim(call) for aim in aims)


def matching(pattern):
    return lambda call: bool(re.search(pattern, call.message.get("content") or ""))


def private_board(method):
    """A move reaching one: by POST in answer to its own player, by PATCH for their opponent."""
    moved = saying(" played ")

    def aimed(call):
        updates = method == "PATCH" or (call.body or {}).get("type") == UPDATE_MESSAGE
        closes = "'Close'" in str(call.message.get("components"))
        return call.method == method and closes and updates and moved(call)

    return aimed


# Each is killed at as its request arrives: "before" Discord acts on it, or "after".
AIMS = {
    "a tap": saying("So far"),
    "a turn": saying(" played "),
    "a first board": saying("Opening roll"),
    "an acceptance": saying(" accepted "),
    "a result": with_button("rematch"),
    "a pairing": saying(" plays <@"),
    "a champion": saying("is the champion"),
    "one's own private board": private_board("POST"),
    "the opponent's private board": private_board("PATCH"),
    "a league's offer": with_button("league-accept"),
    "a league's match": saying("started their"),
    "a ladder's challenge": with_button("ladder-accept"),
    "a ladder's result": saying("and is in place"),
    "a puzzle's post": all_of(send, saying("Daily puzzle")),
    "a puzzle's answer": saying("Your answer"),
    "a plakoto turn": all_of(saying(" played "), saying("lakoto")),
    "a chouette's opening": all_of(callback, with_button("table-start")),
    "a chouette's joiner": saying("Joining after it"),
    "a chouette's first board": all_of(with_button("table-of"), saying("Opening roll")),
    "a chouette's later game": all_of(send, with_button("table-of"), saying("Opening roll")),
    "a chouette's double": all_of(with_button("table-of"), saying("** doubles")),
    "a chouette's suggestion": saying("Suggested:"),
    "a chouette's result": matching(CHOUETTE_POINTS),
    "a chouette's break": all_of(send, matching(r"Game \d+ starts")),
    "a change in a chouette's break": all_of(edit, matching(r"Game \d+ starts")),
    "a chouette's last sheet": all_of(saying("The table has"), saying("After ")),
}
AT_RANDOM, STARTING = "at random in play", "at random in start-up"
MOMENTS = [f"{side} {aim}" for aim in AIMS for side in ("before", "after")]


async def _play_until_killed(crowd, groups, others, process, moment):
    discord, rng = crowd.discord, crowd.rng
    side, _, aim = moment.partition(" ")
    # A champion, or a moment of a chouette, is a long wait, which other play would make longer.
    plays = [] if "chouette" in aim else [crowd.tournaments(*groups[2], giving_up=0.3)]
    if plays and aim != "a champion":
        plays.append(crowd.duel(*groups[0], giving_up=0, length=3))
        plays.append(crowd.duel(*groups[1], giving_up=0.15, length=3))
        plays.append(crowd.private_duel(*groups[3], giving_up=0.03, length=3))
    plays += [play() for name, play in others.items() if name in aim or aim not in AIMS]
    tasks = list(map(asyncio.create_task, plays))
    if aim in AIMS:
        lose = "request" if side == "before" else "reply"

        def aimed(call):
            if "later game" in aim:
                return AIMS[aim](call) and crowd.witness.sql(LATER_GAME)
            # Opening a private board can look like an update of one.
            return AIMS[aim](call) and ("private" not in aim or crowd.witness.played_privately())

        rule = Rule(aimed, then=lambda: process.signal(signal.SIGKILL), lose=lose)
        discord.rest.rules.append(rule)
        tasks.append(asyncio.create_task(discord.until(lambda: rule.hits, WAIT_FOR_A_MOMENT)))
    else:
        tasks.append(asyncio.create_task(asyncio.sleep(rng.uniform(0.05, 1))))
    done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
    process.signal(signal.SIGKILL)
    for task in tasks:
        task.cancel()
    await asyncio.gather(*tasks, return_exceptions=True)
    for task in done:
        task.result()
    require(await process.exited() == -signal.SIGKILL, f"it ended by itself:\n{process.output}")


async def kill_in_play(
    folder: Path,
    seed: int,
    moments: Sequence[str],
    *,
    shows_first: bool = False,
    hurried: bool = False,
) -> Counter[str]:
    """One database through a kill at each moment. Counts what was played, or raises Broken.

    With an odd seed, each match gets a thread.
    """
    folder.mkdir(exist_ok=True)
    database, target = folder / "barpoint.db", SHOWS_FIRST if shows_first else SHORT_BREAKS
    async with Loopback(deadline=PATIENCE, hurried=hurried) as discord:
        witness = Witness(discord, database)
        crowd = Crowd(witness, random.Random(seed))
        groups = [crowd.gather(size) for size in (2, 2, 4, 2)]
        plakoto = partial(crowd.duel, *crowd.gather(2), giving_up=0.03, variant="plakoto")
        others = Regulars(crowd).plays() | {"plakoto": plakoto, "chouette": Chouettes(crowd).play}
        process, kills, owed = await launch(discord, database, target), Counter(), 0
        if seed % 2:
            manager = discord.add_member(crowd.server, "max", manager=True)
            await discord.slash(manager, groups[0][0], "server", boards="thread")
        for moment in moments:
            await _play_until_killed(crowd, groups, others, process, moment)
            kills[AT_RANDOM if moment == STARTING else moment] += 1
            private = witness.played_privately()
            kills["restarts from private boards"] += len(private)
            if moment == STARTING:
                process = await launch(discord, database, target, wait=False)
                await asyncio.sleep(crowd.rng.uniform(0.3, 3.5))
                await process.kill()
                kills[STARTING] += 1
            process = await launch(discord, database, target)
            owed += bool(witness.sql("SELECT 1 FROM matches WHERE shown_revision < revision"))
            await witness.check_restart(private)
            await crowd.prove_boards_work()
        for process in discord.processes:
            require("Traceback" not in process.output, process.output)
        finished = witness.sql("SELECT format FROM tournaments WHERE stage = 'finished'")
        kills.update(f"tournaments finished: {format}" for (format,) in finished)
        return kills + Counter(
            {
                "restarts that owed a board": owed,
                "actions confirmed": crowd.actions,
                "actions confirmed from a private board": crowd.private_actions,
                "matches finished": len(witness.sql("SELECT 1 FROM matches WHERE over")),
                "tournaments finished": len(finished),
                **{name: len(witness.sql(f"SELECT 1 FROM {rows}")) for name, rows in DONE.items()},
            }
        )


def _load(version, database, crowd):
    """A release's database, in the crowd's server. Returns its matches' logs."""
    discord, server, witness = crowd.discord, crowd.server, crowd.witness
    ids = {name: discord.add_member(server, name) for name in released.people(version)}
    ids |= {name: discord.add_channel(server, name) for name in ("play", "results")}
    released.write(database, version, ids | {"guild": server})
    with closing(sqlite3.connect(database)) as old, old:
        # So as not to wait for the retries of what the release could not post.
        old.execute("UPDATE uptime SET alive_at = alive_at + 30")
        # Discord has lost the boards. Those that the witness can follow are owed again.
        owed = old.execute(
            """UPDATE matches SET shown_revision = -1, updated_at = ?
               WHERE NOT over AND player0 IN (SELECT id FROM players WHERE name IN ('ann', 'cat'))
               RETURNING id""",
            (time.time(),),
        )
        witness.inherited = {match for (match,) in owed}
        every = {match for (match,) in old.execute("SELECT id FROM matches")}
        witness.unfollowed = every - witness.inherited
        finished = old.execute("SELECT id FROM tournaments WHERE stage = 'finished'")
        witness.crowned = {number for (number,) in finished}
        return old.execute(LOG).fetchall()


def _statements_to_upgrade(database):
    trial, statements = database.parent / "trial" / database.name, []
    trial.parent.mkdir()
    trial.write_bytes(database.read_bytes())
    with patch("sqlite3.connect", traced(sqlite3.connect, statements.append)):
        migrate(trial)
    return statements


async def _command(discord, database, *arguments):
    process = await launch(discord, database, BARPOINT, *arguments, wait=False)
    require(await process.exited() == 0, process.output)


async def kill_in_migration(
    folder: Path, seed: int, version: int, *, hurried: bool = False
) -> Counter[str]:
    """Kill at a random statement of an upgrade, start again, and play on. Raises Broken.

    Then back up during play, kill the bot, lose its file, and play on from the backup.
    """
    folder.mkdir(exist_ok=True)
    database, rng = folder / "barpoint.db", random.Random(seed)
    async with Loopback(deadline=PATIENCE, hurried=hurried) as discord:
        witness = Witness(discord, database)
        crowd = Crowd(witness, rng)
        actions = _load(version, database, crowd)
        statements = _statements_to_upgrade(database)
        first = next(n for n, text in enumerate(statements) if "BEGIN IMMEDIATE" in text)
        env = {"STATEMENT": str(rng.randrange(first, len(statements)))}
        process = await launch(discord, database, DIES_AT_STATEMENT, env=env, wait=False)
        require(await process.exited() == -signal.SIGKILL, process.output)
        require(witness.sql("PRAGMA user_version")[0][0] < len(scripts()), "killed too late")
        process = await launch(discord, database)
        await witness.check()
        require(witness.sql("PRAGMA user_version")[0][0] == len(scripts()), "not upgraded")
        kept = set(map(tuple, witness.sql(LOG)))
        require(kept >= set(actions), "the upgrade changed a match's log")
        await crowd.prove_boards_work()
        await witness.check()
        await _command(discord, database, "backup", "copy.db")
        await process.kill()
        database.write_bytes(b"lost")
        await _command(discord, database, "restore", "copy.db")
        witness.note_restore()
        await launch(discord, database)
        await witness.check()
        await crowd.prove_boards_work()
        await witness.check()
        for process in discord.processes:
            require("Traceback" not in process.output, process.output)
        return Counter({"in a migration": 1, "actions confirmed": crowd.actions})
