"""Builds every service, in order, and joins the features up. Nothing here knows Discord."""

from bot.admin.managing import Managing
from bot.admin.servers import Servers
from bot.admin.store.personal_data import ADMIN
from bot.admin.store.welcomed import WELCOMED
from bot.chouette.evenings import Evenings
from bot.chouette.seating import Seating
from bot.chouette.store import TABLES
from bot.coach import Analyst, Coach
from bot.coach.fair_play import FairPlay
from bot.competitions import resealing
from bot.competitions.ladders.challenging import Challenging
from bot.competitions.ladders.deadlines import LadderDeadlines
from bot.competitions.ladders.results import LadderResults
from bot.competitions.ladders.running import Ladders
from bot.competitions.ladders.store import ladders
from bot.competitions.ladders.values import Ladder
from bot.competitions.leagues.playing import Offers
from bot.competitions.leagues.running import Leagues
from bot.competitions.leagues.season import LeagueSeasons
from bot.competitions.leagues.store import leagues
from bot.competitions.leagues.values import League
from bot.competitions.new_events.making import Presets
from bot.competitions.stopping import Stopping
from bot.competitions.tournaments.calling import Calling
from bot.competitions.tournaments.director import Director
from bot.competitions.tournaments.running import Tournaments
from bot.competitions.tournaments.store import tournaments
from bot.competitions.tournaments.values import Tournament
from bot.core.core import Core
from bot.core.play_time import Now
from bot.lobby.alerts import Alerts
from bot.lobby.store import ALERTS
from bot.lobby.welcoming import Welcoming
from bot.matches.deadlines import Deadlines
from bot.matches.finding import Matches
from bot.matches.fixtures import Fixtures
from bot.matches.opponents.between_servers import BetweenServers
from bot.matches.opponents.challenges import Challenges
from bot.matches.opponents.pairing import Pairing
from bot.matches.opponents.rematches import Rematches
from bot.matches.own_displays import OwnDisplays
from bot.matches.resealing import Resealing
from bot.matches.results.endings import Endings, check_none_in_play
from bot.matches.results.reports import Reports
from bot.matches.store.personal_data import MATCHES
from bot.matches.turns import Turns
from bot.matches.vacations import Vacations
from bot.members.deletions import Deletions
from bot.members.member_settings import MemberSettings
from bot.members.privacy import Privacy
from bot.members.retention import Retention
from bot.practice.computer import Computer
from bot.practice.hints import Hints
from bot.practice.posting import Posting
from bot.practice.practice import Practice
from bot.practice.store import PRACTICE
from bot.practice.tutor import Tutor
from bot.review.backlog import Backlog
from bot.review.reviews import Reviews
from bot.review.sharing import Sharing
from bot.review.store.personal_data import REVIEWS
from bot.review.uploads import Uploads
from bot.settings import Settings
from bot.standings.corrections import Corrections
from bot.standings.guests import Guests
from bot.standings.importing.imports import Imports
from bot.standings.recount import Recount
from bot.standings.results_channel import announce_result
from bot.standings.standings import Standings
from bot.standings.store import results
from bot.standings.store.personal_data import STANDINGS
from bot.standings.store.standings import ratings_of
from bot.study.drills.collecting import Collector
from bot.study.drills.drilling import Drills
from bot.study.drills.store.personal_data import DRILLS
from bot.study.lessons.course import Course
from bot.study.lessons.store import LESSONS
from bot.study.openings import table
from bot.study.openings.book import OpeningBook
from bot.study.puzzles.answering import Answering
from bot.study.puzzles.days import Days
from bot.study.puzzles.posing import Posing
from bot.study.puzzles.search import Search
from bot.study.puzzles.store.personal_data import PUZZLES
from bot.web.analysis.room import AnalysisRoom
from bot.web.door import store as sign_ins
from bot.web.door.server import WebServer
from bot.web.door.sign_ins import SignIns
from bot.web.door.sockets import Sockets
from bot.web.lists.home import HomeRoom
from bot.web.lists.tournament import TournamentRoom
from bot.web.match.room import MatchRoom
from bot.web.match.tables import Tables
from bot.web.review.room import ReviewRoom
from bot.web.review.subjects import Subjects
from bot.web.rooms import Room


class Services(Core):
    """Each feature is built on those before it. The database is not yet open."""

    def __init__(self, settings: Settings, now: Now) -> None:
        super().__init__(settings, now)
        self._add_members()
        self._add_matches()
        self._add_standings()
        self._add_competitions()
        self._add_practice()
        self._add_chouette()
        self._add_review()
        self._add_study()
        self._add_lobby()
        self._add_web()

    async def open(self) -> None:
        await super().open()
        if owed := await self.deletions.owed():
            # The matches that this ends are shown once connected, and so without the names.
            displays, self.turns.displays = self.turns.displays, []
            await self.retention.forget_again(owed)
            await self.privacy.forget_again(owed)
            await self.deletions.settle(owed)
            self.turns.displays = displays

    def _add_members(self) -> None:
        db, play_time, scheduler = self.db, self.play_time, self.scheduler
        self.people = MemberSettings(db)
        self.deletions = deleted = Deletions(db, play_time.wall, self.settings.backup_folder)
        self.privacy = Privacy(db, scheduler, self.languages, deleted, play_time.wall)
        self.retention = Retention(
            db, play_time, scheduler, self.privacy.kept, self.languages, deleted
        )
        self.servers = Servers(db, play_time, self.languages)
        self.managing = Managing(db, play_time)
        self.on_channel_gone.append(self.servers.forget_channel)
        self.welcoming = Welcoming(db, play_time)
        self.privacy.kept += [ADMIN, WELCOMED]

    def _add_matches(self) -> None:
        db, play_time, scheduler = self.db, self.play_time, self.scheduler
        self.turns = turns = Turns(db, play_time)
        self.matches = Matches(db)
        self.fixtures = Fixtures()
        self.reports = Reports(db, play_time, scheduler, turns, self.fixtures)
        self.deadlines = Deadlines(db, play_time, scheduler, turns, self.admission.recent_lag)
        self.challenges = Challenges(db, play_time, scheduler, turns)
        self.between_servers = BetweenServers(db, play_time, turns)
        self.pairing = Pairing(db, play_time, self.challenges, self.between_servers, ratings_of)
        self.rematches = Rematches(
            self.matches, self.challenges, self.between_servers, self.servers
        )
        self.own_displays = OwnDisplays()
        self.vacations = Vacations(db, play_time)
        self.endings = Endings(db, play_time, turns)
        self.resealing = Resealing(play_time, turns)
        self.after_restore.append(self.resealing.after_restore)
        self.privacy.kept.append(MATCHES)
        self.privacy.on_leaving.append(self.endings.walk_out_of_all)
        self.privacy.on_forgetting += [
            check_none_in_play,
            self.challenges.outlast_deletion,
            self.vacations.outlast_deletion,
        ]

    def _add_standings(self) -> None:
        db, play_time, scheduler = self.db, self.play_time, self.scheduler
        self.recount = recount = Recount(db, play_time, scheduler)
        self.on_ready.append(recount.follow_judge)
        self.standings = Standings(db, play_time, recount)
        self.corrections = Corrections(db, play_time, recount)
        self.imports = Imports(db, play_time, scheduler, recount)
        self.guests = Guests(db, play_time, self.imports, recount)
        self.turns.on_end += [results.record, announce_result]
        self.privacy.kept.append(STANDINGS)
        self.privacy.on_forgetting.append(self.standings.outlast_deletion)

    def _add_competitions(self) -> None:
        db, play_time, scheduler, turns = self.db, self.play_time, self.scheduler, self.turns
        Stopping(scheduler, turns)
        self.tournaments = Tournaments(db, play_time)
        self.leagues = Leagues(db, play_time)
        self.ladders = Ladders(db, play_time)
        self.presets = Presets(self.servers, self.tournaments, self.leagues, self.ladders)
        for events in (self.tournaments, self.leagues, self.ladders):
            self.matches.events.append(events.names_by_match)
            self.managing.before_bar.append(events.check_bar)
            self.corrections.void_checks.append(events.check_void)
        self.privacy.kept += [
            tournaments.PERSONAL_DATA,
            leagues.PERSONAL_DATA,
            ladders.PERSONAL_DATA,
        ]
        self.privacy.on_leaving.append(self.tournaments.withdraw_everywhere)
        self.privacy.on_forgetting += [
            self.tournaments.outlast_deletion,
            self.leagues.leave_all,
            self.ladders.leave_all,
        ]
        self.director = Director(db, play_time, scheduler, turns)
        self.on_ready.append(self.director.catch_up)
        LadderDeadlines(db, play_time, scheduler)
        seasons = LeagueSeasons(db, play_time, scheduler)
        for scorer in (self.director, seasons, LadderResults(play_time)):
            turns.on_end.append(scorer.match_ended)
            self.corrections.on_void.append(scorer.match_voided)
        self.after_restore += [
            resealing.call_pairings_again,
            resealing.withdraw_offers,
            resealing.post_ladder_challenges_again,
        ]
        sources = self.fixtures.sources
        sources[Tournament.kind] = self.calling = Calling(db, play_time, turns)
        sources[League.kind] = self.offers = Offers(db, play_time, turns)
        sources[Ladder.kind] = self.challenging = Challenging(db, play_time, turns)

    def _add_practice(self) -> None:
        db, turns = self.db, self.turns
        self.analyst = analyst = Analyst(limited=bool(self.settings.actions_per_minute))
        self.coach = coach = Coach(analyst, FairPlay(db, table.positions))
        self.practice = Practice(db, turns, coach)
        self.privacy.kept.append(PRACTICE)
        self.hints = Hints(coach)
        self.posting = Posting(db)
        self.tutor = Tutor(coach)
        computer = Computer(db, turns, coach, self.long_tasks)
        turns.tutor = self.tutor.check
        turns.subscribers.append(computer.hear)
        self.on_ready.append(computer.catch_up)
        self.on_close.append(analyst.close)

    def _add_chouette(self) -> None:
        self.evenings = Evenings(self.db, self.play_time, self.scheduler, self.turns)
        self.seating = Seating(self.db, self.play_time, self.evenings)
        self.turns.on_end.append(self.evenings.game_ended)
        self.after_restore.append(self.evenings.after_restore)
        self.privacy.kept.append(TABLES)
        self.privacy.on_forgetting.append(self.seating.leave_all)
        self.on_ready.append(self.seating.catch_up)

    def _add_review(self) -> None:
        db, analyst = self.db, self.analyst
        self.reviews = Reviews(db, self.matches, analyst, self.coach, self.recount)
        self.sharing = Sharing(db)
        self.uploads = Uploads(db, self.play_time, self.coach, self.reviews, self.scheduler)
        self.backlog = Backlog(db, self.reviews, self.long_tasks, self.settings.review_percent)
        self.turns.on_end.append(self.backlog.add)
        self.on_ready.append(self.backlog.catch_up)
        self.privacy.kept.append(REVIEWS)
        self.privacy.on_exporting.append(self.reviews.hold_back)

    def _add_study(self) -> None:
        db, play_time, coach = self.db, self.play_time, self.coach
        collector = Collector(db, play_time.wall, self.scheduler)
        self.drills = Drills(db, play_time.wall, coach)
        self.course = Course(db)
        self.opening_book = OpeningBook(coach)
        self.search = search = Search(db, self.analyst, self.languages, self.long_tasks)
        self.days = days = Days(db, play_time, self.scheduler, coach, self.languages, search.wake)
        self.answering = Answering(db, days, coach)
        self.posing = Posing(db, play_time, coach, days, search)
        self.reviews.on_review.append(collector.hear)
        self.on_ready += [days.catch_up, search.start]
        self.on_channel_gone.append(days.forget_channel)
        self.privacy.kept += [DRILLS, PUZZLES, LESSONS]
        self.privacy.on_exporting.append(self.drills.hold_back)

    def _add_lobby(self) -> None:
        self.alerts = Alerts(self.db, self.play_time)
        self.challenges.on_posted.append(self.alerts.tell)
        self.on_channel_gone.append(self.alerts.forget_channel)
        self.privacy.kept.append(ALERTS)

    def _add_web(self) -> None:
        self.rooms: dict[str, Room] = {}
        """By the first word of their routes."""
        tables = Tables(self, self.turns, self.matches, self.rematches, self.own_displays)
        self.rooms["match"] = self.match_room = MatchRoom(
            self,
            tables,
            self.turns,
            self.matches,
            self.rematches,
            self.practice,
            self.hints,
            self.seating,
        )
        self.evenings.on_change.append(tables.hear_of_chouette)
        self.sign_ins = SignIns(self.db, self.play_time, self.scheduler, self.settings.web_url)
        self.sockets = Sockets(self, self.sign_ins, self.people, self.rooms)
        self.web = WebServer(self.settings, self.sign_ins, self.sockets)
        self.privacy.kept.append(sign_ins.SIGN_INS)
        self.privacy.on_forgetting.append(self.sign_ins.end_all)
        self.after_restore.append(sign_ins.remove_all)  # A backup may hold some that were ended.
        self.home = HomeRoom(self.db, self.matches, self.tournaments, self.tasks)
        draws = TournamentRoom(self.tournaments, self.matches, self.tasks)
        analysis = AnalysisRoom(self.hints, self.posting, self.admission, self.long_tasks)
        self.rooms |= {"home": self.home, "tournament": draws, "analysis": analysis}
        self.turns.displays += [self.home.hear, draws.hear]
        subjects = Subjects(self.matches, self.reviews)
        self.review_room = ReviewRoom(subjects, self.coach, self.admission, self.long_tasks)
        self.rooms["review"], self.home.led = self.review_room, self.review_room.led_for
