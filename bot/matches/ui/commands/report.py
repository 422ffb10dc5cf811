"""Reporting a result from elsewhere, and answering a report."""

from contextlib import suppress
from typing import Any, cast

from bot.admin.servers import Servers
from bot.admin.ui.server import place_to_play
from bot.chat import words
from bot.chat.channels import Channels
from bot.chat.clicks import on_click
from bot.chat.failures import FAILURES
from bot.chat.request import Request, person_of
from bot.core.outbox import Pings
from bot.core.person import Person
from bot.core.services import Services
from bot.matches.reports import Reports
from bot.matches.ui.extras import BoardExtras
from bot.matches.ui.posts import report as posts
from bot.matches.ui.posts.result import result_text
from bot.members.ui.direct_messages import DirectMessages
from engine.language import speaking, tr
from engine.play.rules import Rules
from engine.refusals import Refusal

REPORT_COST = 5


def _require_server(request: Request) -> None:
    if request.person.guild_id <= 0:
        raise Refusal(tr("Results can be reported only in a server that has added me."))


@on_click("report")
async def begin(request: Request) -> None:
    _require_server(request)
    await place_to_play(request)
    await request.reply.panel(posts.which_opponent())


@on_click("report-who")
async def choose_opponent(request: Request, opponent_id: str) -> None:
    chosen = cast(dict[str, Any], request.interaction.data)["resolved"]["users"][opponent_id]
    if chosen.get("bot") or int(opponent_id) == request.person.user_id:
        raise Refusal(tr("Pick the person whom you played."))
    server = await request.services[Servers].get(request.person.guild_id)
    await choose_variant(request, opponent_id, server.terms.rules.variant)


@on_click("report-variant")
async def choose_variant(request: Request, opponent_id: str, variant: str) -> None:
    fixtures = await request.services[Reports].fixtures(request.person, int(opponent_id))
    await request.reply.panel(posts.which_match(int(opponent_id), fixtures, variant))


@on_click("report-event")
@on_click("report-length")
async def choose_match(
    request: Request, opponent_id: str, fixture_key: str, variant: str, length: str
) -> None:
    rules = Rules(int(length), variant=variant)
    await request.reply.panel(posts.which_score(int(opponent_id), fixture_key, rules))


@on_click("report-score")
async def send(
    request: Request,
    opponent_id: str,
    fixture_key: str,
    variant: str,
    length: str,
    won: str,
    points: str,
) -> None:
    _require_server(request)
    request.charge(REPORT_COST)
    reports = request.services[Reports]
    report, pings = await reports.make(
        request.person,
        int(opponent_id),
        request.channel_id,
        fixture_key=fixture_key,
        rules=Rules(int(length), variant=variant),
        won=won == "1",
        points=int(points),
    )
    await request.reply.panel(tr("Your report is posted, and waits to be confirmed."))
    with request.announcing():
        post = posts.report_post(report, ping=pings is Pings.CHANNEL)
    message_id = await request.reply.public(post)
    if message_id is None:
        await reports.expire(report.id)
        raise Refusal(tr("I could not post your report. Please make it again."))
    await reports.mark_posted(report, message_id)
    if pings is Pings.DM:
        link = words.link(report.guild_id, report.channel_id, message_id)
        with speaking(request.services.languages.of_person(report.opponent_id)):
            text = f"{posts.report_text(report)}\n{link}"
        await request.services[DirectMessages].send(report.opponent_id, text)


async def _member(request: Request, user_id: int) -> Person:
    if user_id == request.person.user_id:
        return request.person
    guild = request.interaction.guild
    with suppress(*FAILURES):
        if guild:
            return person_of(await guild.fetch_member(user_id), guild.id)
    raise Refusal(tr("I cannot find the opponent in this server, so that cannot be confirmed now."))


@on_click("report-confirm")
async def confirm(request: Request, report_id: str) -> None:
    services, person = request.services, request.person
    report = await services[Reports].get(int(report_id), person)
    opponent = await _member(request, report.opponent_id) if request.is_manager else person
    stored = await services[Reports].confirm(report, person, request.is_manager, opponent)
    with request.announcing():
        result = result_text(stored, await services[BoardExtras].lines_for(stored))
        confirmed = tr(
            "{player} has confirmed it, as match #{number}.",
            player=words.name(person),
            number=stored.id,
        )
        await request.reply.update(posts.closed_report(report, f"{confirmed}\n{result}"))


@on_click("report-reject")
async def reject(request: Request, report_id: str) -> None:
    report = await request.services[Reports].reject(int(report_id), request.person)
    with request.announcing():
        why = tr(
            "{player} has rejected this report, so it does not count.",
            player=words.name(request.person),
        )
        await request.reply.update(posts.closed_report(report, why))


async def expire(services: Services, report_id: int) -> None:
    report = await services[Reports].expire(report_id)
    if report and report.message_id:
        with speaking(services.languages.of_server(report.guild_id)):
            why = tr("Nobody confirmed it in time, so it does not count.")
            post = posts.closed_report(report, why)
        with suppress(*FAILURES):
            await services[Channels].edit(report.channel_id, report.message_id, post)
