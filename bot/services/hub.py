"""Every service, wired to one database and one clock."""

from bot.services.challenges import Challenges
from bot.services.common import Now
from bot.services.flood import FloodLimit
from bot.services.matches import Matches
from bot.services.scheduler import Scheduler
from bot.services.standings import Standings
from bot.services.tasks import Tasks
from bot.settings import Settings
from bot.store.database import Database

# Discord asks for suggestions at nearly every keystroke.
SUGGESTIONS_PER_ACTION = 4


class Services:
    def __init__(self, settings: Settings, now: Now) -> None:
        self.now = now
        self.db = db = Database(settings.database)
        self.tasks = Tasks()
        self.scheduler = Scheduler(db, now, self.tasks)
        self.action_limit = FloodLimit(settings.actions_per_minute, now)
        self.typing_limit = FloodLimit(settings.actions_per_minute * SUGGESTIONS_PER_ACTION, now)
        self.matches = Matches(db, now)
        self.challenges = Challenges(db, now, self.matches)
        self.standings = Standings(db)
