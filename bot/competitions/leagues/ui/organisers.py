"""The /league commands that organisers use."""

from typing import Literal

import discord
from discord import app_commands

from bot.admin.ui.terms import DESCRIPTIONS, Length, PaceName, Variant, changes_to_terms
from bot.chat import words
from bot.chat.clicks import on_click
from bot.chat.options import MAX_TITLE, Number, Title
from bot.chat.request import Request, served
from bot.competitions.leagues.entries import Entries
from bot.competitions.leagues.organising import MAX_DAYS, MIN_DAYS, Leagues
from bot.competitions.leagues.rulings import Ruling, Rulings
from bot.competitions.leagues.ui.players import LEAVING, league, meant, which
from bot.competitions.leagues.ui.posts import entry_post
from bot.competitions.leagues.values import Plan, Stage
from bot.competitions.ui.asking import (
    ask_first,
    caller,
    organiser_named,
    place_to_post,
    removal_question,
    title,
)
from engine.club.league import MAX_DIVISION, MAX_PLAYERS, MIN_DIVISION
from engine.language import tr, tr_count, translatable
from engine.play.terms import with_changes
from engine.refusals import Refusal

Days = app_commands.Range[int, MIN_DAYS, MAX_DAYS]
OneOrTwo = app_commands.Range[int, 1, 2]
Size = app_commands.Range[int, MIN_DIVISION + 1, MAX_DIVISION]
USUAL = Plan()

_QUESTIONS = {
    # Translators: {meeting} is 1 or 2, for the first or second match between the same two.
    Ruling.WIN: translatable("In {event}, award {first} their meeting {meeting} with {second}?"),
    Ruling.UNPLAYED: translatable(
        "In {event}, count meeting {meeting} of {first} and {second} as unplayed?"
    ),
    Ruling.REPLAY: translatable(
        "In {event}, let {first} and {second} play their meeting {meeting} afresh?"
    ),
}


@league.command(description=f"Open a league for {MIN_DIVISION} to {MAX_PLAYERS} players (managers)")
@app_commands.describe(
    name="What to call it",
    days=f"How long a season lasts. The default is {USUAL.days}",
    size=f"Players in a division. The default is {USUAL.size}",
    meetings="Matches against each opponent. The default is 1",
    promoted="How many go up from each division, and down. The default is 1",
    dates="end: every fixture is due on the last day. spread: each round has its own date",
    organiser="Who runs it, besides the managers. The default is you",
    **{option: DESCRIPTIONS[option] for option in ("length", "pace", "rated", "variant")},
)
@served
async def create(
    request: Request,
    name: Title | None = None,
    days: Days = USUAL.days,
    size: Size = USUAL.size,
    meetings: OneOrTwo = USUAL.meetings,
    promoted: OneOrTwo = USUAL.moves,
    dates: Literal["end", "spread"] = "end",
    length: Length | None = None,
    pace: PaceName | None = None,
    rated: bool | None = None,
    organiser: discord.User | None = None,
    variant: Variant | None = None,
) -> None:
    request.require_manager()
    server = await place_to_post(request)
    changes = changes_to_terms(pace=pace, variant=variant, length=length, rated=rated)
    with request.announcing():
        name = name or tr("League")
    made = await request.services[Leagues].create(
        organiser_named(request, organiser),
        words.plain(name, MAX_TITLE),
        with_changes(server.terms, changes),
        Plan(size, meetings, promoted, days, dates == "spread"),
        request.channel_id,
    )
    with request.announcing():
        post = entry_post(made, [])
    await request.reply.public(post)


@league.command(description="Draw the divisions and start the next season (organisers)")
@which
@served
async def start(request: Request, number: Number | None = None) -> None:
    found = await meant(request, number)
    drawn = await request.services[Leagues].check_start(found.id, caller(request))
    question = tr_count(
        "Start season {season} of {event}, for {count} day? Players: {players}. Divisions: "
        "{divisions}. Whoever joins later waits for the next, and earlier seasons take no more "
        "rulings.",
        "Start season {season} of {event}, for {count} days? Players: {players}. Divisions: "
        "{divisions}. Whoever joins later waits for the next, and earlier seasons take no more "
        "rulings.",
        found.plan.days,
        season=found.season + 1,
        event=title(found),
        players=sum(map(len, drawn)),
        divisions=len(drawn),
    )
    await ask_first(request, question, "league-start", found.id, found.season + 1)


@on_click("league-start")
async def confirm_start(request: Request, number: str, season: str) -> None:
    await request.services[Leagues].start(int(number), int(season), caller(request))
    await request.reply.panel(tr("Season {season} has started.", season=season))


@league.command(description="Award a fixture, count it as unplayed or reopen it (organisers)")
@app_commands.describe(
    player="One of its players. For a win, the winner",
    opponent="The other player",
    ruling="win: awarded to player. unplayed: no points. replay: it can be played again",
    meeting="Their first or second. The default is the first that is undecided",
)
@which
@served
async def rule(
    request: Request,
    player: discord.User,
    opponent: discord.User,
    ruling: Literal["win", "unplayed", "replay"] = "win",
    meeting: OneOrTwo | None = None,
    number: Number | None = None,
) -> None:
    found = await meant(request, number)
    (_, fixture, first, second), meeting = await request.services[Rulings].find(
        found.id, caller(request), (player.id, opponent.id), meeting
    )
    question = tr(
        _QUESTIONS[Ruling(ruling)],
        event=title(found),
        first=words.name(first),
        second=words.name(second),
        meeting=meeting,
    )
    if fixture.match:
        question += " " + tr(
            "Match #{match} then no longer counts for the league, and stops if it is in "
            "play. Ratings do not change.",
            match=fixture.match,
        )
    arguments = fixture.id, fixture.revision, ruling, first.id
    await ask_first(request, question, "league-rule", *arguments)


@on_click("league-rule")
async def confirm_rule(
    request: Request, fixture: str, revision: str, ruling: str, player: str
) -> None:
    await request.services[Rulings].rule(
        int(fixture), int(revision), caller(request), Ruling(ruling), int(player)
    )
    await request.reply.panel(tr("The ruling is made."))


@league.command(description="Take a player out of a league (organisers)")
@app_commands.describe(member="Who to take out")
@which
@served
async def remove(request: Request, member: discord.User, number: Number | None = None) -> None:
    found = await meant(request, number)
    player = await request.services[Entries].check_leaving(found.id, caller(request), member.id)
    question = removal_question(player, found)
    if found.stage is Stage.RUNNING:
        question = f"{question} {tr(LEAVING)}"
    await ask_first(request, question, "league-leave", found.id, found.season, member.id)


@league.command(description="Lengthen the season, or change the organiser or channel (organisers)")
@app_commands.describe(
    days="How long this season and later ones last, in all",
    organiser="Who runs it from now on",
    here="Make its announcements in this channel",
)
@which
@served
async def change(
    request: Request,
    days: Days | None = None,
    organiser: discord.User | None = None,
    here: bool = False,
    number: Number | None = None,
) -> None:
    if not (days or organiser or here):
        raise Refusal(tr("Say what to change, with `days`, `organiser` or `here`."))
    found, service = await meant(request, number), request.services[Leagues]
    successor = organiser_named(request, organiser) if organiser else None
    if here:
        await place_to_post(request)
    if days:
        await service.extend(found.id, caller(request), days)
    channel_id = request.channel_id if here else None
    await service.hand_over(found.id, caller(request), successor, channel_id)
    await request.reply.private(tr("{event} is changed.", event=title(found)))


@league.command(description="End a league for good. Its tables can still be seen (organisers)")
@which
@served
async def cancel(request: Request, number: Number | None = None) -> None:
    found = await meant(request, number)
    await request.services[Leagues].check_cancel(found.id, caller(request))
    question = tr(
        "Cancel {event} for good? A season that is under way gets no champion.", event=title(found)
    )
    await ask_first(request, question, "league-cancel", found.id)


@on_click("league-cancel")
async def confirm_cancel(request: Request, number: str) -> None:
    await request.services[Leagues].cancel(int(number), caller(request))
    await request.reply.panel(tr("League #{number} is cancelled.", number=number))
