"""The bot's rules on a real database, with no Discord and a clock that the test moves."""

import json
import sqlite3
from contextlib import closing

from bot.core import timers
from bot.core.person import Person
from bot.wiring import Services

GUILD, CHANNEL = 1, 5


class Offline:
    def __init__(self, settings):
        self.now = 1.8e9
        self.settings, self.services = settings, Services(settings, lambda: self.now)
        self._people = {}
        self.ann, self.bob, self.cat = map(self.person, ("ann", "bob", "cat"))

    async def open(self):
        await self.services.open()
        self.services.play_time.come_up()
        return self

    def person(self, name, guild_id=GUILD):
        user_id = self._people.setdefault(name, 100 + len(self._people))
        return Person(guild_id, user_id, name.title(), name)

    async def wait(self, seconds=0):
        """Let time pass, and fire each timer as it falls due."""
        services, until = self.services, self.now + seconds
        handlers = services.scheduler.handlers
        for _ in range(10_000):
            due = await timers.soonest(services.db.reader, list(handlers), 1)
            if not due or (at := services.play_time.time_of_day(due[0][2])) > until:
                self.now = until
                return
            self.now = max(self.now, at)
            await handlers[due[0][0]](due[0][1])
        raise AssertionError(f"{due[0]} keeps firing")

    def sql(self, query, *values):
        with closing(sqlite3.connect(self.settings.database)) as connection, connection:
            connection.row_factory = sqlite3.Row
            return connection.execute(query, values).fetchall()

    def unsent(self):
        """What waits in the outbox, as kinds with their facts. Nothing here sends it."""
        rows = self.sql("SELECT kind, facts FROM outbox ORDER BY id")
        return [(kind, json.loads(facts)) for kind, facts in rows]
