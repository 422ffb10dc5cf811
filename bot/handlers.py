"""Builds every feature's side in Discord on its services, and gives the router its handlers."""

from functools import partial

from bot.admin.ui.manage import ManagingCommands
from bot.admin.ui.other_servers import OtherServersSwitch
from bot.admin.ui.server import ServerCommand
from bot.chat.page import PageButtons
from bot.chat.router import Router
from bot.chat.sending.channels import LINK_CHECK_SECONDS, Channels
from bot.chat.sending.sender import Sender
from bot.chat.sending.tidying import Tidying
from bot.chouette.ui.cards import Cards
from bot.chouette.ui.commands import TableCommands
from bot.chouette.ui.own_boards import OwnBoards
from bot.chouette.ui.posts import table_buttons
from bot.competitions.ladders.ui.announcements import LADDER_WORDINGS
from bot.competitions.ladders.ui.commands import LadderCommands
from bot.competitions.ladders.ui.panel import LadderPanel
from bot.competitions.leagues.latecomers import Latecomers
from bot.competitions.leagues.rulings import Rulings
from bot.competitions.leagues.ui.announcements import LEAGUE_WORDINGS
from bot.competitions.leagues.ui.organisers import LeagueOrganiserCommands
from bot.competitions.leagues.ui.panel import LeaguePanel
from bot.competitions.leagues.ui.players import LeagueCommands
from bot.competitions.new_events.ui import NewEvent
from bot.competitions.tournaments.amending import Amending
from bot.competitions.tournaments.organising import Organising
from bot.competitions.tournaments.ui.announcements import TOURNAMENT_WORDINGS
from bot.competitions.tournaments.ui.commands import TournamentCommands
from bot.competitions.tournaments.ui.organising import TournamentOrganiserCommands
from bot.competitions.tournaments.ui.panel import TournamentPanel
from bot.competitions.tournaments.ui.publisher import TournamentPublisher
from bot.competitions.ui.announcer import Announcer
from bot.competitions.ui.panels import EventPanels
from bot.lobby.ui.commands import FrontDoor
from bot.lobby.ui.looking import Looking
from bot.lobby.ui.posts import after_a_first_game
from bot.lobby.ui.set_up import SetUp
from bot.lobby.ui.welcome import Welcomer
from bot.matches.ui.board_sender import BoardSender
from bot.matches.ui.commands.between_servers import BetweenServersCommands
from bot.matches.ui.commands.boards import BoardCommands
from bot.matches.ui.commands.challenge import ChallengeCommands
from bot.matches.ui.commands.manage import ManageMatches
from bot.matches.ui.commands.play import PlayCommands
from bot.matches.ui.commands.report import ReportClicks
from bot.matches.ui.commands.time import TimeCommands
from bot.matches.ui.extras import BoardExtras
from bot.matches.ui.new_seals import NewSeals
from bot.matches.ui.notices import Notices
from bot.matches.ui.private_boards import PrivateBoards
from bot.matches.ui.publisher import Publisher
from bot.matches.ui.rematch_posts import RematchPosts
from bot.matches.ui.requests import MatchRequests
from bot.matches.ui.wording import MatchWording
from bot.members.ui.privacy import PrivacyCommands
from bot.members.ui.settings import SettingsCommand
from bot.practice.ui.hints import HintCommands, PositionPosts
from bot.practice.ui.practice import PracticeCommands, practice_buttons
from bot.practice.ui.tutor import TutorClicks
from bot.review.ui.analysis import AnalysisCommands
from bot.review.ui.deliveries import Deliveries
from bot.review.ui.history import HistoryCommands
from bot.review.ui.posts.result import result_buttons
from bot.review.ui.results import ResultClicks
from bot.standings.champion_role import ChampionRole
from bot.standings.ui.commands import StandingsCommands
from bot.standings.ui.guests import GuestControls
from bot.standings.ui.importing import ImportCommands
from bot.standings.ui.manage import ExportCommand, VoidCommand
from bot.standings.ui.results import ResultPosts
from bot.study.drills.ui.commands import DrillCommands
from bot.study.lessons.ui.commands import LessonCommands
from bot.study.lessons.ui.posts import rules_buttons
from bot.study.openings.ui.commands import OpeningCommands
from bot.study.puzzles.ui.commands import PuzzleCommands
from bot.study.puzzles.ui.manage import PuzzleChannel
from bot.study.ui.question import QuestionBoard
from bot.web.ui.links import LinkClicks
from bot.wiring import Services


class Handlers:
    def __init__(self, s: Services, channels: Channels, router: Router) -> None:
        self._channels, self._add = channels, router.add
        self._sender = Sender(s.db, s.scheduler, s.languages, channels, s.people)
        self._page = PageButtons(bool(s.settings.web_url))
        self._extras = BoardExtras(self._page)
        self._add_members(s)
        self._add_matches(s)
        self._add_standings(s)
        self._add_competitions(s)
        self._add_practice(s)
        self._add_chouette(s)
        self._add_review(s)
        self._add_study(s)
        self._add_lobby(s)
        self._add_web(s)
        self._add(SetUp(s.servers, s.languages, s.presets, s.days))
        self.welcomer = Welcomer(s.welcoming, s.languages, self._sender)

    @property
    def boards_waiting(self) -> int:
        return self._publisher.waiting

    def _add_members(self, s: Services) -> None:
        self._add(
            SettingsCommand(s.people, s.languages),
            PrivacyCommands(s.privacy, self._page),
            ServerCommand(s.servers, s.languages),
            ManagingCommands(s.managing),
            OtherServersSwitch(s.managing),
        )

    def _add_matches(self, s: Services) -> None:
        channels, sender, tidying = self._channels, self._sender, Tidying(self._channels, s.tasks)
        wording = self._wording = MatchWording(s.languages, s.play_time, self._extras)
        private = PrivateBoards(s.db, s.matches, wording, s.tasks)
        notices = Notices(s.db, s.matches, wording, channels, tidying, sender, s.own_displays)
        boards = BoardSender(wording, channels, tidying, s.tasks)
        self._publisher = publisher = Publisher(
            s.db, s.turns, s.matches, boards, s.own_displays, private, notices
        )
        seals = NewSeals(s.db, s.matches, s.resealing, sender)
        self._requests = requests = MatchRequests(s.matches, s.turns, publisher, seals)
        s.own_displays.kinds.append(private)
        s.rematches.posts = RematchPosts(s.matches, wording, channels, tidying, sender)
        s.turns.displays += [private.hear, publisher.hear]
        s.turns.on_unrevised += [private.hear_unrevised, publisher.hear_unrevised]
        s.deadlines.can_reach_players = notices.can_reach_players
        s.on_ready.append(publisher.catch_up)
        s.on_channel_gone.append(publisher.check_on)
        s.on_close.append(publisher.close)
        between = BetweenServersCommands(s.between_servers, requests, sender)
        self._challenging = challenging = ChallengeCommands(
            s.challenges,
            s.pairing,
            s.rematches,
            between,
            s.servers,
            requests,
            wording,
            channels,
            tidying,
            sender,
            s.tasks,
        )
        self._add(
            requests,
            challenging,
            between,
            BoardCommands(requests, private, s.people, s.play_time),
            PlayCommands(requests, private, s.play_time),
            TimeCommands(requests, s.vacations, notices, channels, s.play_time),
            ReportClicks(s.reports, s.servers, wording, tidying, sender),
            ManageMatches(requests, s.endings, s.managing),
        )

    def _add_standings(self, s: Services) -> None:
        s.privacy.on_forgetting.append(ChampionRole(s.db, s.scheduler, self._channels).give_up)
        ResultPosts(s.db, self._sender, self._extras, s.matches, s.standings)
        self._standings = StandingsCommands(s.standings, s.people, s.languages)
        self._add(
            self._standings,
            VoidCommand(s.corrections, s.managing, s.matches, self._publisher, self._channels),
            ExportCommand(s.db, s.play_time),
            ImportCommands(s.imports),
            GuestControls(s.guests),
        )

    def _add_competitions(self, s: Services) -> None:
        sender, cups = self._sender, s.tournaments
        wordings = TOURNAMENT_WORDINGS | LEAGUE_WORDINGS | LADDER_WORDINGS
        Announcer(s.db, s.play_time, sender, wordings)
        TournamentPublisher(cups, s.calling, s.languages, self._channels, sender, self._page)
        playing = TournamentCommands(cups, s.servers, s.calling, self._publisher, self._page)
        organising = TournamentOrganiserCommands(cups, s.servers, Organising(cups), Amending(cups))
        panels = (
            TournamentPanel(cups, s.servers, playing, organising),
            LeaguePanel(s.leagues, s.servers, Rulings(s.leagues), Latecomers(s.leagues)),
            LadderPanel(s.ladders, s.servers),
        )
        self._add(
            playing,
            organising,
            *panels,
            EventPanels(*panels),
            LeagueCommands(s.leagues, s.servers, s.offers, s.people, s.languages, sender),
            LeagueOrganiserCommands(s.leagues, s.servers),
            NewEvent(s.presets, s.people),
            LadderCommands(s.ladders, s.servers, s.challenging, s.people),
        )

    def _add_practice(self, s: Services) -> None:
        practice = PracticeCommands(
            s.practice, s.servers, self._requests, self._publisher, s.people
        )
        self._extras.advice.append(practice.result_lines)
        self._extras.next_steps.append(practice.next_steps)
        self._extras.start_practice = practice.start
        self._extras.buttons.append(practice_buttons)
        s.posting.channels = self._channels
        PositionPosts(s.posting, s.people, self._page, self._sender)
        self._add(
            practice,
            HintCommands(s.hints, self._requests, s.people, s.long_tasks, self._page),
            TutorClicks(s.tutor, self._requests),
        )

    def _add_chouette(self, s: Services) -> None:
        publisher, sender = self._publisher, self._sender
        Cards(s.seating, s.evenings, publisher, s.play_time, s.languages, self._channels, sender)
        commands = TableCommands(s.seating, s.servers, publisher, s.play_time)
        s.evenings.on_change.append(OwnBoards(publisher, s.tasks).hear)
        self._extras.buttons.append(table_buttons)
        self._requests.with_no_match.append(s.seating.check_not_waiting)
        self._standings.profile_lines.append(commands.profile_lines)
        self._add(commands)

    def _add_review(self, s: Services) -> None:
        deliveries = Deliveries(
            s.reviews,
            s.people,
            self._publisher,
            s.languages,
            s.long_tasks,
            self._sender,
            self._page,
        )
        s.on_ready.append(deliveries.catch_up)
        s.backlog.on_reviewed.append(self._publisher.amend)
        s.review_room.on_reviewed.append(self._publisher.amend)
        self._extras.result_lines.append(deliveries.result_lines)
        self._extras.advice.insert(0, deliveries.lesson)
        self._extras.result_buttons.append(partial(result_buttons, self._page))
        self._add(ResultClicks(self._requests, s.sharing, s.servers, s.people, self._wording))
        history = HistoryCommands(
            s.db,
            s.matches,
            s.reviews,
            s.uploads,
            self._requests,
            self._extras,
            s.people,
            self._page,
        )
        self._add(history, AnalysisCommands(s.reviews, s.uploads, deliveries, history, s.people))

    def _add_study(self, s: Services) -> None:
        board = QuestionBoard(s.people)
        self._extras.buttons.append(rules_buttons)
        self._add(
            board,
            DrillCommands(board, s.drills),
            PuzzleCommands(board, s.days, s.answering, s.posing),
            PuzzleChannel(s.days, self._sender),
            OpeningCommands(board, s.opening_book),
            LessonCommands(board, s.course, s.servers),
        )

    def _add_lobby(self, s: Services) -> None:
        self._extras.buttons.append(after_a_first_game)
        challenging, events = self._challenging, (s.tournaments, s.leagues, s.ladders)
        listed = [each.listed for each in events]
        self._add(
            FrontDoor(s.matches, challenging, s.alerts, s.play_time, listed, self._page),
            Looking(challenging, s.alerts, self._sender, s.play_time),
        )

    def _add_web(self, s: Services) -> None:
        s.sign_ins.is_member = partial(self._channels.is_member, seconds=LINK_CHECK_SECONDS)
        s.match_room.may_view = self._channels.may_view
        s.match_room.look_for_partner = self._requests.look_for_partner
        self._add(LinkClicks(s.sign_ins, self._page))
