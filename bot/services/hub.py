"""Every service, wired to one database and one clock."""

import logging

from bot.analysis import Analyst
from bot.services.admission import Admission
from bot.services.challenges import Challenges
from bot.services.coach import Coach
from bot.services.common import Now
from bot.services.computer import Computer
from bot.services.counters import Counters
from bot.services.deadlines import Deadlines
from bot.services.director import Director
from bot.services.managing import Managing
from bot.services.matches import Matches
from bot.services.people import People
from bot.services.play_time import PlayTime
from bot.services.practice import Practice
from bot.services.privacy import Privacy
from bot.services.records import Records
from bot.services.recount import Recount
from bot.services.scheduler import Scheduler
from bot.services.servers import Servers
from bot.services.standings import Standings
from bot.services.tasks import Tasks
from bot.services.tournaments import Tournaments
from bot.services.turns import Turns
from bot.services.vacations import Vacations
from bot.settings import Settings
from bot.store import results
from bot.store.database import Database
from bot.store.errors import StorageError

log = logging.getLogger(__name__)


class Services:
    def __init__(self, settings: Settings, now: Now) -> None:
        self.db = db = Database(settings.database)
        self.play_time = play_time = PlayTime(db, now)
        self.tasks = Tasks()
        self.long_tasks = Tasks()
        """Work that a shutdown does not wait for, since the next start picks it up."""
        self.scheduler = Scheduler(db, play_time, self.tasks)
        self.counters = Counters()
        self.admission = Admission(settings.actions_per_minute, now)
        self.matches = Matches(db)
        self.turns = turns = Turns(db, play_time)
        self.deadlines = Deadlines(db, play_time, turns)
        self.vacations = Vacations(db, play_time)
        self.challenges = Challenges(db, play_time, turns)
        self.people = People(db)
        self.servers = Servers(db)
        self.recount = Recount(db, play_time)
        self.standings = Standings(db, play_time, self.recount)
        self.managing = Managing(db, play_time, turns, self.recount)
        self.tournaments = Tournaments(db, play_time)
        self.director = Director(db, play_time, turns)
        self.privacy = Privacy(db, play_time, turns)
        self.analyst = Analyst(limited=bool(settings.actions_per_minute))
        self.records = Records(db)
        self.practice = Practice(db, turns, self.analyst)
        self.coach = Coach(db, play_time, self.records, self.analyst, self.recount)
        self.computer = Computer(db, turns, self.analyst, self.long_tasks)
        turns.subscribers.append(self.computer.hear)
        turns.on_end += [results.record, self.director.match_ended]

    async def open(self) -> None:
        await self.db.open()
        await self.play_time.load()

    def connected(self) -> None:
        if not self.admission.closing:
            self.play_time.come_up()
            self.scheduler.start()

    def disconnected(self, seconds_ago: float = 0) -> None:
        self.play_time.go_down(seconds_ago)
        self.scheduler.stop()

    async def close(self) -> None:
        await self.long_tasks.finish(0)
        await self.analyst.close()
        try:
            if self.db.is_open:
                await self.play_time.beat()
        except StorageError as error:
            log.error("%s", error)
        finally:
            await self.db.close()
