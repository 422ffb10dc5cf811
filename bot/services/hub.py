"""Every service, wired to one database and one clock."""

import logging

from bot.analysis import Analyst
from bot.services.challenges import Challenges
from bot.services.clocks import Clocks
from bot.services.coach import Coach
from bot.services.common import Now
from bot.services.counters import Counters
from bot.services.director import Director
from bot.services.door import Door
from bot.services.flood import FloodLimit
from bot.services.managing import Managing
from bot.services.matches import Matches
from bot.services.people import People
from bot.services.practice import Practice
from bot.services.privacy import Privacy
from bot.services.records import Records
from bot.services.recount import Recount
from bot.services.scheduler import Scheduler
from bot.services.servers import Servers
from bot.services.standings import Standings
from bot.services.tasks import Tasks
from bot.services.tournaments import Tournaments
from bot.services.uptime import Uptime
from bot.settings import Settings
from bot.store.database import Database
from bot.store.errors import StorageError

log = logging.getLogger(__name__)

# Discord asks for suggestions at nearly every keystroke.
SUGGESTIONS_PER_ACTION = 4


class Services:
    def __init__(self, settings: Settings, now: Now) -> None:
        self.db = db = Database(settings.database)
        self.uptime = uptime = Uptime(db, now)
        self.tasks = Tasks()
        self.long_tasks = Tasks()
        """Work that a shutdown does not wait for, since the next start picks it up."""
        self.scheduler = Scheduler(db, uptime, self.tasks)
        self.counters = Counters()
        self.door = Door(settings.actions_per_minute, now)
        self.typing_limit = FloodLimit(settings.actions_per_minute * SUGGESTIONS_PER_ACTION, now)
        self.matches = Matches(db, uptime)
        self.clocks = Clocks(self.matches, uptime)
        self.challenges = Challenges(db, uptime, self.matches)
        self.people = People(db, uptime)
        self.servers = Servers(db)
        self.recount = Recount(db, uptime)
        self.standings = Standings(db, uptime, self.recount)
        self.managing = Managing(db, uptime, self.matches, self.recount)
        self.tournaments = Tournaments(db, uptime)
        self.director = Director(db, uptime, self.matches)
        self.privacy = Privacy(db, uptime, self.matches)
        self.analyst = Analyst()
        self.records = Records(db)
        self.practice = Practice(db, self.matches, self.analyst)
        self.coach = Coach(db, uptime, self.records, self.analyst, self.recount)

    async def open(self) -> None:
        await self.db.open()
        await self.uptime.load()

    def connected(self) -> None:
        if not self.door.closing:
            self.uptime.come_up()
            self.scheduler.start()

    def disconnected(self, seconds_ago: float = 0) -> None:
        self.uptime.go_down(seconds_ago)
        self.scheduler.stop()

    async def close(self) -> None:
        await self.long_tasks.finish(0)
        await self.analyst.close()
        try:
            if self.db.is_open:
                await self.uptime.beat()
        except StorageError as error:
            log.error("%s", error)
        finally:
            await self.db.close()
