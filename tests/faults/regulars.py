"""People who play a league, a ladder and the daily puzzle, and take them up again after a kill."""

import asyncio
import sqlite3
import time
from contextlib import closing

from engine.play.dice import commitment
from tests.faults.witness import eventually
from tests.support.loopback import controls

GIVING_UP = 0.3
ANSWERS_A_DAY = 2


class Regulars:
    def __init__(self, crowd):
        self.crowd, self.discord, self.sql = crowd, crowd.discord, crowd.witness.sql
        self.manager = self.discord.add_member(crowd.server, "boss", manager=True)
        self._league, self._ladder, self._puzzles = map(crowd.gather, (6, 0, 0))

    def plays(self):
        return {
            "league": lambda: self._keep_playing(*self._league, self._next_fixture),
            "ladder": lambda: self._keep_playing(*self._ladder, self._next_challenge),
            "puzzle": self._solve,
        }

    async def _keep_playing(self, channel, members, arrange):
        while True:
            if boards := self.crowd.live(members):
                await self.crowd.act(boards[0], giving_up=GIVING_UP)
            else:
                await arrange(channel, members)

    async def _panel(self, who, channel, command, **options):
        """The private answer to a command, which may have been deferred."""
        message = (await self.discord.slash(who, channel, command, **options)).message
        await self.discord.until(lambda: message.content)
        return message

    async def _press(self, who, channel, control):
        await self.discord.click(who, await self._panel(who, channel, "privacy"), control)

    async def _accept(self, who, channel, members, query, number):
        """The post that has the seal which the query's row is waiting on."""

        def is_current(message):
            ((secret,),) = self.sql(query, number)
            return secret and f"seal:{commitment(secret)}" in controls(message).values()

        post = await self.discord.until(lambda: self.discord.board(channel, is_current))
        await self.discord.click(who, post, "Accept")
        await self.discord.until(lambda: self.crowd.live(members))

    def _newcomer(self, members):
        name = f"r{len(self._ladder[1]) + len(self._puzzles[1])}"
        members.append(self.discord.add_member(self.crowd.server, name))
        return members[-1]

    async def _next_fixture(self, channel, members):
        slash = self.discord.slash
        waiting = self.sql(
            """SELECT f.id, a.user_id, b.user_id FROM league_fixtures f
               JOIN players a ON a.id = first JOIN players b ON b.id = second
               WHERE state = 'open'"""
        )
        if waiting:
            number, first, second = self.crowd.rng.choice(waiting)
            await self._press(first, channel, f"league-play:1:{second}")
            query = "SELECT secret FROM league_fixtures WHERE id = ?"
            await self._accept(second, channel, members, query, number)
        elif not self.sql("SELECT 1 FROM leagues"):
            await slash(self.manager, channel, "league create", length=1)
        else:
            await asyncio.gather(*(slash(member, channel, "league join") for member in members))
            asked = await self._panel(self.manager, channel, "league start")
            if "Confirm" in controls(asked):
                await self.discord.click(self.manager, asked, "Confirm")

    async def _next_challenge(self, channel, members):
        """Each is by a newcomer, since the same two must wait days to meet again."""
        slash = self.discord.slash
        waiting = self.sql(
            """SELECT c.id, user_id FROM ladder_challenges c JOIN players p ON p.id = defender
               WHERE ended_at IS NULL AND match IS NULL"""
        )
        if waiting:
            number, defender = waiting[0]
            query = "SELECT secret FROM ladder_challenges WHERE id = ?"
            await self._accept(defender, channel, members, query, number)
        elif not self.sql("SELECT 1 FROM ladders"):
            await slash(self.manager, channel, "ladder create", length=1)
        else:
            last = self.sql(
                """SELECT user_id FROM ladder_places JOIN players p ON p.id = player
                   ORDER BY place DESC LIMIT 1"""
            )
            await self._panel(newcomer := self._newcomer(members), channel, "ladder join")
            self.crowd.witness.on_ladder.add(newcomer)
            if last:
                await self._press(newcomer, channel, f"ladder-challenge:1:{last[0][0]}")

    async def _solve(self):
        channel, members = self._puzzles
        query = "INSERT OR IGNORE INTO puzzle_servers (guild_id, channel_id) VALUES (?, ?)"
        self._arrange(query, self.crowd.server, channel)
        while True:
            for _ in range(ANSWERS_A_DAY):
                await self._answer(channel, self._newcomer(members))
            await eventually(
                lambda: not self.sql("SELECT 1 FROM outbox WHERE recipient = ?", channel),
                "the puzzle's post",
            )
            # A day cannot be waited for. The next to ask finds that this one has passed.
            self._arrange("UPDATE puzzles SET closes_at = ? WHERE NOT closed", time.time())

    def _arrange(self, query, *values):
        with closing(sqlite3.connect(self.crowd.witness.database)) as database, database:
            database.execute(query, values)

    async def _answer(self, channel, member):
        board = await self._panel(member, channel, "study puzzle")
        while ids := [each for each in controls(board).values() if each.startswith("quiz-")]:
            forward = [each for each in ids if each.startswith(("quiz-step", "quiz-cube"))]
            choice = self.crowd.rng.choice(forward) if forward else "Confirm"
            before = controls(board)
            await self.discord.click(member, board, choice)
            await self.discord.until(lambda before=before: controls(board) != before)
        self.crowd.witness.answered.add(member)
