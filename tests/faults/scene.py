"""A running bot, and a match in it whose turn is about to be played."""

import asyncio
import random
from contextlib import asynccontextmanager

from tests.faults.crowd import Crowd
from tests.faults.witness import Witness, eventually
from tests.support.loopback import Loopback, Rule, launch
from tests.support.loopback.world import PATIENCE


def callback(call):
    return call.path.endswith("/callback")


def follow_up(call):
    return call.method == "POST" and call.path.startswith("/webhooks")


def reply(call):
    return callback(call) or call.path.startswith("/webhooks")


def send(call):
    return call.route == "POST /channels/{id}/messages"


def delete(call):
    return call.route == "DELETE /channels/{id}/messages/{id}"


def edit(call):
    return call.route == "PATCH /channels/{id}/messages/{id}"


class Scene:
    def __init__(self, discord, database):
        self.discord, self.database = discord, database
        self.witness = Witness(discord, database)
        self.crowd = Crowd(self.witness, random.Random(1))

    async def launch(self, **options):
        self.process = await launch(self.discord, self.database, **options)
        return self.process

    async def ready(self):
        """Timers run from then on."""
        query = "SELECT alive_at FROM uptime"
        await eventually(lambda: self.witness.sql(query)[0][0], "the first heartbeat")

    async def new_match(self):
        """Its first board, tapped until only Confirm is left."""
        self.channel, self.members = self.crowd.gather(2)
        board = await self.crowd.start(self.channel, self.members, length=1)
        while "Confirm" not in board.buttons:
            board = await self.crowd.act(board, typed=False)
        await self.witness.check()
        self.discord.rest.log.clear()
        return board

    def confirm(self, board):
        return self.discord.click(board.mover, board.message, board.buttons["Confirm"])

    async def ask_for_board(self, board, user, channel):
        coming = self.discord.next_board(channel)
        await self.discord.slash(user, channel, "board")
        message = await asyncio.wait_for(coming, PATIENCE)
        await eventually(lambda: self.row(board)["message_id"] == message.id, "it is recorded")

    def rule(self, when, **what):
        self.discord.rest.rules.append(rule := Rule(when, **what))
        return rule

    def row(self, board):
        return self.witness.sql("SELECT * FROM matches WHERE id = ?", board.match)[0]

    async def played_once(self, board):
        """The turn was saved once and shown, every guarantee holds, and play goes on."""
        after = await self.crowd.moved_on(board)
        await self.witness.check()
        assert self.row(board)["revision"] == after.revision == board.revision + 1
        assert all(rule.hits for rule in self.discord.rest.rules)
        self.discord.rest.rules.clear()
        await self.end(await self.crowd.act(self.witness.latest(board.match), typed=False))

    async def end(self, board):
        await self.discord.concede(board.mover, board.message.channel_id)
        await self.crowd.moved_on(board)


@asynccontextmanager
async def scene_in(folder):
    # A busy machine must not cost an interaction its three seconds.
    async with Loopback(deadline=PATIENCE, hurried=True) as discord:
        yield Scene(discord, folder / "barpoint.db")
