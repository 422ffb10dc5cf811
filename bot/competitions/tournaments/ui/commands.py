"""Making a tournament, and playing in one."""

from dataclasses import replace
from datetime import datetime
from typing import Literal, TypeVar
from zoneinfo import ZoneInfo

import discord
from babel.dates import format_date
from discord import app_commands

from bot.admin.servers import Servers
from bot.admin.ui.server import place_to_play
from bot.admin.ui.terms import DESCRIPTIONS, Length, PaceName, Variant, changes_to_terms
from bot.chat import words
from bot.chat.clicks import on_click
from bot.chat.options import MAX_TITLE, Number, Title
from bot.chat.post import MAX_ROWS, Button, Post, asking_first, control_id, in_rows
from bot.chat.request import SERVERS_ONLY, Commands, Request, note_language, served, services_of
from bot.competitions.tournaments.authority import Official
from bot.competitions.tournaments.calling import Calling
from bot.competitions.tournaments.organising import Organising, check_removal
from bot.competitions.tournaments.start_times import MAX_TEXT, read_start
from bot.competitions.tournaments.starting import UNDER_WAY
from bot.competitions.tournaments.tournaments import DEFAULT_GRACE, Tournaments, entrant
from bot.competitions.tournaments.ui.posts import entries_post, title, tournament_post
from bot.competitions.tournaments.values import Plan, Stage, Tournament
from bot.matches.ui.publisher import Publisher
from engine.club.tournament import Format
from engine.language import folded, language, speaking, tr, tr_as
from engine.play.rules import MAX_LENGTH
from engine.play.terms import with_changes
from engine.refusals import Refusal

T = TypeVar("T")
Start = app_commands.Range[str, 1, MAX_TEXT]
FinalLength = app_commands.Range[int, 1, MAX_LENGTH]
Grace = app_commands.Range[int, 1, 120]
READING_COST = 15
PLAN_OPTIONS = {
    "start": "When it starts by itself, such as Friday 19:00, in the server's time zone",
    "weekly": "Repeat it every week",
    "role": "Only members with this role may join",
    "final_length": "Points to win the final",
    "grace": "Minutes in which to press Ready for a match on a live clock",
    "vacations": "Whether a player's vacation stops their clock",
}

tournament = app_commands.Group(
    name="tournament",
    description="Knockouts, round-robins, Swiss and more",
    guild_only=True,
    allowed_contexts=SERVERS_ONLY,
)


def _stage_name(stage: Stage) -> str:
    return {
        Stage.OPEN: tr_as("tournament's stage", "open"),
        Stage.RUNNING: tr_as("tournament's stage", "running"),
        Stage.CANCELLED: tr_as("tournament's stage", "cancelled"),
    }.get(stage, tr_as("tournament's stage", "finished"))


async def _listed(interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[int]]:
    known = await services_of(interaction)[Tournaments].listed(interaction.guild_id or 0)
    with speaking(note_language(interaction)):
        labels = {one.id: f"#{one.id} {one.name} ({_stage_name(one.stage)})" for one in known}
    return [
        app_commands.Choice(name=label, value=number)
        for number, label in labels.items()
        if folded(str(typed)) in folded(label)
    ]


def numbered(command: T) -> T:
    """Describes and suggests the `number` option."""
    described = app_commands.describe(number="Which tournament, when there are several")(command)
    return app_commands.autocomplete(number=_listed)(described)


def official(request: Request) -> Official:
    return Official(request.person, request.is_manager)


async def _post_live(request: Request, shown: Tournament) -> None:
    """Post the message that is kept current from now on."""
    with request.announcing():
        post = tournament_post(shown)
    if message_id := await request.reply.public(post):
        await request.services[Tournaments].shown_at(shown.id, request.channel_id, message_id)


def _date_and_time(moment: float, zone: str) -> str:
    """For a button, in which Discord shows no time stamp."""
    local = datetime.fromtimestamp(moment, ZoneInfo(zone or "UTC"))
    return f"{format_date(local, 'EEE dd MMM y', language())}, {local:%H:%M %Z}"


async def ask_which_start(
    request: Request, tournament_id: int, moments: list[float], zone: str
) -> None:
    buttons = [
        Button(
            _date_and_time(moment, zone),
            control_id("start-at", tournament_id, int(moment)),
            "primary",
        )
        for moment in moments[:MAX_ROWS]
    ]
    await request.reply.private(Post(tr("Which start time do you mean?"), in_rows(buttons, 1)))


async def start_times(request: Request, typed: str | None) -> tuple[list[float], str]:
    """What a typed time can mean, and the zone in which it was read."""
    zone = (await request.services[Servers].get(request.person.guild_id)).time_zone
    if typed is None:
        return [], zone
    request.charge(READING_COST)
    return await read_start(typed, zone, request.services.play_time.wall()), zone


async def after_reading(
    request: Request, tournament_id: int, moments: list[float], zone: str
) -> None:
    if len(moments) > 1:
        await ask_which_start(request, tournament_id, moments, zone)
    elif moments and not zone:
        await request.reply.private(
            tr(
                "I read that time as UTC. A manager can set this server's zone with `/server "
                "timezone`."
            )
        )


@tournament.command(description="Open a tournament for entries")
@app_commands.describe(
    name="What to call it",
    format="Who plays whom. Only in a knockout does one loss put you out",
    **{option: DESCRIPTIONS[option] for option in ("length", "pace", "rated", "variant")},
    **PLAN_OPTIONS,
)
@served
async def create(
    request: Request,
    name: Title | None = None,
    format: Literal[
        "knockout", "round-robin", "swiss", "double-elimination", "consolation"
    ] = "knockout",
    length: Length | None = None,
    pace: PaceName | None = None,
    rated: bool | None = None,
    start: Start | None = None,
    weekly: bool = False,
    role: discord.Role | None = None,
    final_length: FinalLength | None = None,
    grace: Grace = DEFAULT_GRACE,
    vacations: bool = True,
    variant: Variant | None = None,
) -> None:
    server = await place_to_play(request)
    if missing := request.reply.missing:
        raise Refusal(tr("A tournament needs me to post its matches here.") + f"\n{missing}")
    if weekly and not start:
        raise Refusal(tr("A weekly tournament needs a `start`, such as `Friday 19:00`."))
    changes = changes_to_terms(pace=pace, variant=variant, length=length, rated=rated)
    terms = with_changes(server.terms, changes)
    moments, zone = await start_times(request, start)
    plan = Plan(
        starts_at=moments[0] if len(moments) == 1 else None,
        weekly=weekly,
        role_id=role.id if role else None,
        final_length=final_length,
        grace=grace,
    )
    with request.announcing():
        name = name or tr("Tournament")
    made = await request.services[Tournaments].create(
        request.person,
        request.is_manager,
        words.plain(name, MAX_TITLE),
        Format(format),
        replace(terms, vacations=vacations),
        request.channel_id,
        plan,
    )
    await _post_live(request, made)
    await after_reading(request, made.id, moments, zone)


@on_click("join")
async def join(request: Request, number: str) -> None:
    role_ids = [role.id for role in getattr(request.interaction.user, "roles", ())]
    joined = await request.services[Tournaments].join(int(number), request.person, role_ids)
    if joined.plan.starts_at and not joined.plan.checking_in:
        await request.reply.private(tr("You are in. I will ping you when it is time to check in."))
    else:
        await request.reply.private(tr("You are in. I will ping you when your first match opens."))


@on_click("check-in")
async def check_in(request: Request, number: str) -> None:
    await request.services[Tournaments].check_in(int(number), request.person)
    await request.reply.private(
        tr("You are checked in. I will ping you when your first match opens.")
    )


@on_click("ready", is_move=True)
async def ready(request: Request, number: str, *pairings: str) -> None:
    services, reply = request.services, request.reply
    called = [int(each) for each in pairings]
    match_id = await services[Calling].ready(
        int(number), request.person, called, reply.clicked_id or 0
    )
    if match_id:
        services[Publisher].answer(match_id, reply)
    else:
        await reply.private(
            tr("You are ready. The match starts when your opponent is, with a ping.")
        )


@tournament.command(description="See the bracket or the table")
@numbered
@served
async def standings(request: Request, number: Number | None = None) -> None:
    service = request.services[Tournaments]
    shown = await service.get(
        await service.meant_by(request.person, number, *UNDER_WAY), request.person
    )
    in_charge = request.is_manager or shown.organiser.user_id == request.person.user_id
    if shown.message_id is None and in_charge:
        await _post_live(request, shown)
    else:
        with request.announcing():
            post = tournament_post(shown, viewer=request.person.user_id)
        await request.reply.public(post)


@on_click("draw")
async def turn_page(request: Request, number: str, page: str) -> None:
    shown = await request.services[Tournaments].get(int(number), request.person)
    await request.reply.panel(tournament_post(shown, int(page), request.person.user_id))


@on_click("find-me")
async def find_me(request: Request, number: str) -> None:
    shown = await request.services[Tournaments].get(int(number), request.person)
    if shown.seed_of(request.person.user_id) is None:
        raise Refusal(tr("You are not in this tournament."))
    await request.reply.panel(tournament_post(shown, viewer=request.person.user_id))


@on_click("entries")
async def entries(request: Request, number: str, page: str = "") -> None:
    shown = await request.services[Tournaments].get(int(number), request.person)
    own = shown.seed_of(request.person.user_id)
    await request.reply.panel(entries_post(shown, int(page) if page else None, own))


@tournament.command(description="Leave a tournament, forfeiting the matches that you have left")
@app_commands.describe(member="Organisers: who to take out. The default is yourself")
@numbered
@served
async def withdraw(
    request: Request, member: discord.User | None = None, number: Number | None = None
) -> None:
    service, person = request.services[Tournaments], request.person
    found = await service.get(await service.meant_by(person, number, *UNDER_WAY), person)
    if member and member.id != person.user_id:
        player = check_removal(found, official(request), member.id)
        text = tr(
            "Take {player} out of {event} (#{number})? They lose their remaining matches, "
            "unrated, and cannot join again.",
            player=words.name(player),
            event=title(found),
            number=found.id,
        )
        await request.reply.private(asking_first(text, "take-out", found.id, member.id))
    elif found.started:
        entrant(found, person.user_id)
        text = tr(
            "Withdraw from {event} (#{number})? You concede your match in play, and forfeit the "
            "rest.",
            event=title(found),
            number=found.id,
        )
        await request.reply.private(asking_first(text, "leave-tournament", found.id))
    else:
        await leave(request, str(found.id))


@on_click("leave-tournament")
async def leave(request: Request, number: str) -> None:
    left = await request.services[Tournaments].withdraw(int(number), request.person)
    await request.reply.panel(tr("You have withdrawn from {event}.", event=title(left)))


@on_click("take-out")
async def take_out(request: Request, number: str, user_id: str) -> None:
    await request.services[Organising].remove(int(number), official(request), int(user_id))
    await request.reply.panel(tr("{player} is out.", player=words.mention(int(user_id))))


COMMANDS: Commands = [tournament]
