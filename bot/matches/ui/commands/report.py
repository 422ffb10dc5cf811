"""Reporting a result from elsewhere, and answering a report."""

from contextlib import suppress
from typing import Any, cast

from bot.admin.ui.server import place_to_play
from bot.chat import words
from bot.chat.channels import Channels
from bot.chat.clicks import on_click
from bot.chat.failures import FAILURES
from bot.chat.post import Post
from bot.chat.request import Request, person_of
from bot.core.person import Person
from bot.core.services import Services
from bot.matches.reports import Reports
from bot.matches.ui.extras import BoardExtras
from bot.matches.ui.posts import report as posts
from bot.matches.ui.posts.result import result_text
from bot.members.ui.direct_messages import DirectMessages
from bot.members.values import Pings
from engine.refusals import Refusal

REPORT_COST = 5


def _require_server(request: Request) -> None:
    if request.person.guild_id <= 0:
        raise Refusal("Results can be reported only in a server that has added me.")


@on_click("report")
async def begin(request: Request) -> None:
    _require_server(request)
    await place_to_play(request)
    await request.reply.panel(posts.WHO)


@on_click("report-who")
async def choose_opponent(request: Request, opponent_id: str) -> None:
    chosen = cast(dict[str, Any], request.interaction.data)["resolved"]["users"][opponent_id]
    if chosen.get("bot") or int(opponent_id) == request.person.user_id:
        raise Refusal("Pick the person whom you played.")
    fixtures = await request.services[Reports].fixtures(request.person, int(opponent_id))
    await request.reply.panel(posts.which_match(int(opponent_id), fixtures))


@on_click("report-event")
@on_click("report-length")
async def choose_match(request: Request, opponent_id: str, fixture_key: str, length: str) -> None:
    await request.reply.panel(posts.which_score(int(opponent_id), fixture_key, int(length)))


@on_click("report-score")
async def send(
    request: Request, opponent_id: str, fixture_key: str, length: str, won: str, points: str
) -> None:
    _require_server(request)
    request.charge(REPORT_COST)
    reports = request.services[Reports]
    report, pings = await reports.make(
        request.person,
        int(opponent_id),
        request.channel_id,
        fixture_key=fixture_key,
        length=int(length),
        won=won == "1",
        points=int(points),
    )
    await request.reply.panel("Your report is posted, and waits to be confirmed.")
    message_id = await request.reply.public(posts.report_post(report, ping=pings is Pings.CHANNEL))
    if message_id is None:
        await reports.expire(report.id)
        raise Refusal("I could not post your report. Please make it again.")
    await reports.mark_posted(report, message_id)
    if pings is Pings.DM:
        link = words.link(report.guild_id, report.channel_id, message_id)
        await request.services[DirectMessages].send(
            report.opponent_id, f"{posts.report_text(report)}\n{link}"
        )


async def _member(request: Request, user_id: int) -> Person:
    if user_id == request.person.user_id:
        return request.person
    guild = request.interaction.guild
    with suppress(*FAILURES):
        if guild:
            return person_of(await guild.fetch_member(user_id), guild.id)
    raise Refusal("I cannot find the opponent in this server, so that cannot be confirmed now.")


@on_click("report-confirm")
async def confirm(request: Request, report_id: str) -> None:
    services, person = request.services, request.person
    report = await services[Reports].get(int(report_id), person)
    opponent = await _member(request, report.opponent_id) if request.is_manager else person
    stored = await services[Reports].confirm(report, person, request.is_manager, opponent)
    result = result_text(stored, await services[BoardExtras].lines_for(stored))
    confirmed = f"{words.name(person)} has confirmed it, as match #{stored.id}."
    await request.reply.update(Post(f"{posts.report_text(report)}\n{confirmed}\n{result}"))


@on_click("report-reject")
async def reject(request: Request, report_id: str) -> None:
    report = await request.services[Reports].reject(int(report_id), request.person)
    why = f"{words.name(request.person)} has rejected this report, so it does not count."
    await request.reply.update(posts.closed_report(report, why))


async def expire(services: Services, report_id: int) -> None:
    report = await services[Reports].expire(report_id)
    if report and report.message_id:
        post = posts.closed_report(report, "Nobody confirmed it in time, so it does not count.")
        with suppress(*FAILURES):
            await services[Channels].edit(report.channel_id, report.message_id, post)
