"""Reporting a result from elsewhere, and answering a report."""

from contextlib import suppress
from dataclasses import dataclass

from bot.admin.servers import Servers
from bot.admin.ui.server import allowing_play
from bot.chat import words
from bot.chat.request import Request, person_of
from bot.chat.sending.failures import FAILURES
from bot.chat.sending.sender import Sender
from bot.chat.sending.tidying import Tidying
from bot.core.outbox import Pings
from bot.core.person import Person
from bot.matches.results.reports import Reports
from bot.matches.store.reports import Report
from bot.matches.ui import verbs
from bot.matches.ui.commands.challenge import chose_a_bot
from bot.matches.ui.posts import report as posts
from bot.matches.ui.posts.result import result_text
from bot.matches.ui.wording import MatchWording
from bot.matches.views import view_of
from engine.language import tr
from engine.play.rules import Rules
from engine.refusals import Refusal

REPORT_COST = 5


def _require_server(request: Request) -> None:
    if request.person.guild_id <= 0:
        raise Refusal(tr("Results can be reported only in a server that has added me."))


async def _member(request: Request, user_id: int) -> Person:
    if user_id == request.person.user_id:
        return request.person
    with suppress(*FAILURES):
        if guild := request.interaction.guild:
            return person_of(await guild.fetch_member(user_id), guild.id)
    raise Refusal(tr("I cannot find the opponent in this server, so that cannot be confirmed now."))


@dataclass
class ReportClicks:
    reports: Reports
    servers: Servers
    wording: MatchWording
    tidying: Tidying
    sender: Sender

    def __post_init__(self) -> None:
        self.reports.on_expired.append(self._expired)

    @verbs.REPORT.handler
    async def begin(self, request: Request) -> None:
        _require_server(request)
        await allowing_play(self.servers, request)
        await request.reply.panel(posts.which_opponent())

    @verbs.REPORT_WHO.handler
    async def choose_opponent(self, request: Request, opponent_id: int) -> None:
        if chose_a_bot(request, opponent_id) or opponent_id == request.person.user_id:
            raise Refusal(tr("Pick the person whom you played."))
        server = await self.servers.get(request.person.guild_id)
        await self.choose_variant(request, opponent_id, server.terms.rules.variant)

    @verbs.REPORT_VARIANT.handler
    async def choose_variant(self, request: Request, opponent_id: int, variant: str) -> None:
        fixtures = await self.reports.fixtures(request.person, opponent_id)
        await request.reply.panel(posts.which_match(opponent_id, fixtures, variant))

    @verbs.REPORT_EVENT.handler
    @verbs.REPORT_LENGTH.handler
    async def choose_match(
        self, request: Request, opponent_id: int, fixture: str, variant: str, length: int
    ) -> None:
        rules = Rules(length, variant=variant)
        await request.reply.panel(posts.which_score(opponent_id, fixture, rules))

    @verbs.REPORT_SCORE.handler
    async def send(
        self,
        request: Request,
        opponent_id: int,
        fixture: str,
        variant: str,
        length: int,
        won: bool,
        points: int,
    ) -> None:
        _require_server(request)
        request.charge(REPORT_COST)
        person, channel_id, rules = (
            request.person,
            request.channel_id,
            Rules(length, variant=variant),
        )
        report, pings = await self.reports.make(
            person,
            opponent_id,
            channel_id,
            fixture_key=fixture,
            rules=rules,
            won=won,
            points=points,
        )
        await request.reply.panel(tr("Your report is posted, and waits to be confirmed."))
        with self.wording.for_report(report):
            post = posts.report_post(report, ping=pings is Pings.CHANNEL)
        message_id = await request.reply.public(post)
        if message_id is None:
            await self.reports.expire(report.id)
            raise Refusal(tr("I could not post your report. Please make it again."))
        await self.reports.mark_posted(report, message_id)
        if pings is Pings.DM:
            link = words.link(report.guild_id, channel_id, message_id)
            with self.wording.for_person(opponent_id):
                await self.sender.direct(opponent_id, f"{posts.report_text(report)}\n{link}")

    @verbs.REPORT_CONFIRM.handler
    async def confirm(self, request: Request, report_id: int) -> None:
        person, is_manager = request.person, request.is_manager
        report = await self.reports.get(report_id, person)
        opponent = await _member(request, report.opponent_id) if is_manager else person
        view = view_of(await self.reports.confirm(report, person, is_manager, opponent))
        with self.wording.for_report(report):
            result = result_text(view, await self.wording.extras.lines_for(view))
            confirmed = tr(
                "{player} has confirmed it, as match #{number}.",
                player=words.name(person),
                number=view.id,
            )
            await request.reply.update(posts.closed_report(report, f"{confirmed}\n{result}"))

    @verbs.REPORT_REJECT.handler
    async def reject(self, request: Request, report_id: int) -> None:
        report = await self.reports.reject(report_id, request.person)
        with self.wording.for_report(report):
            name = words.name(request.person)
            why = tr("{player} has rejected this report, so it does not count.", player=name)
            await request.reply.update(posts.closed_report(report, why))

    def _expired(self, report: Report) -> None:
        if report.message_id:
            with self.wording.for_report(report):
                why = tr("Nobody confirmed it in time, so it does not count.")
                post = posts.closed_report(report, why)
            self.tidying.edit(report.channel_id, report.message_id, post)
