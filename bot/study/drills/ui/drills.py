"""/study drill and /study report."""

from typing import Literal

from discord import app_commands

from bot.chat.clicks import on_click
from bot.chat.post import Button, Post, control_id
from bot.chat.request import Request, served
from bot.coach import Analyst
from bot.members.ui.settings import preferences_of
from bot.study.drills.collecting import Collector
from bot.study.drills.drilling import Drills
from bot.study.drills.progress import Progress
from bot.study.drills.ui.drill_posts import ANY, due_line, question_of, verdict_post
from bot.study.drills.ui.report_post import report_post
from bot.study.drills.values import Drill
from bot.study.ui.group import study
from bot.study.ui.question import Question, Quiz
from engine.language import tr
from engine.play.actions import Action

ANSWER_COST = 2
_CUBE = {ANY: None, "checker": False, "cube": True}


async def _opened(request: Request, key: str) -> tuple[Drill, str]:
    """A key is the drill, how often it had been answered, and which kinds are being drilled."""
    drill_id, asked, only = key.split("-")
    user_id = request.person.user_id
    return await request.services[Drills].open(user_id, int(drill_id), int(asked)), only


async def _load(request: Request, key: str) -> Question:
    drill, _ = await _opened(request, key)
    return question_of(drill, key, request.person)


@on_click("drill-show")
async def _answered(request: Request, key: str, action: Action | None = None) -> None:
    drills, person = request.services[Drills], request.person
    drill, only = await _opened(request, key)
    request.charge(ANSWER_COST)
    verdict = await drills.answer(drill, action)
    deck, look = await drills.deck(person.user_id, _CUBE[only]), await preferences_of(request)
    await request.reply.panel(verdict_post(drill, verdict, only, deck, person, look))


DRILL = Quiz("drill", _load, _answered)


def _how_to_begin(request: Request) -> str:
    return request.services[Analyst].unavailable or tr(
        "Finish a match, or a `/practice` game, and it is added once it has been reviewed. You can "
        "also give `/analysis` a match file, and say which player you were."
    )


async def _nothing_due(request: Request, only: str) -> Post:
    deck = await request.services[Drills].deck(request.person.user_id, _CUBE[only])
    if deck.due:
        text = tr("The drills that are due must wait until your matches against people have ended.")
    elif deck.size:
        text = due_line(deck)
    elif only == ANY:
        text = f"{tr('You have no errors to drill yet.')} {_how_to_begin(request)}"
    else:
        text = tr("You have no errors of that kind to drill.")
    return Post(text, [[Button(tr("My report"), control_id("study-report"))]])


@on_click("drill")
async def ask_next(request: Request, only: str) -> None:
    user_id = request.person.user_id
    await request.services[Collector].catch_up(user_id)
    if drill := await request.services[Drills].next_due(user_id, _CUBE[only]):
        await DRILL.ask(request, f"{drill.id}-{drill.asked}-{only}")
    else:
        await request.reply.panel(await _nothing_due(request, only))


@study.command(name="drill", description="Try your own past errors again, until you get them right")
@app_commands.describe(only="Just checker plays, or just cube decisions")
@served
async def drill_command(request: Request, only: Literal["checker", "cube"] | None = None) -> None:
    await ask_next(request, only or ANY)


@on_click("drill-remove")
async def remove(request: Request, drill_id: str, only: str) -> None:
    await request.services[Drills].remove(request.person.user_id, int(drill_id))
    await ask_next(request, only)


@on_click("study-report")
async def show_report(request: Request) -> None:
    services, person = request.services, request.person
    await services[Collector].catch_up(person.user_id)
    report = await services[Progress].report(person.user_id)
    if not report.matches:
        text = f"{tr('You have no reviewed match yet.')} {_how_to_begin(request)}"
        note = tr("Practice that begins from an ID adds drills, but does not count here.")
        await request.reply.panel(f"{text}\n-# {note}")
        return
    deck, look = await services[Drills].deck(person.user_id), await preferences_of(request)
    await request.reply.panel(report_post(report, deck, person, look))


@study.command(name="report", description="See your PR over time, and where you lose most")
@served
async def report_command(request: Request) -> None:
    await show_report(request)
