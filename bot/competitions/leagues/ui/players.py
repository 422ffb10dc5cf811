"""The /league commands that players use."""

from collections.abc import Callable
from functools import partial

import discord
from discord import app_commands

from bot.chat import words
from bot.chat.clicks import on_click
from bot.chat.options import Number
from bot.chat.post import Post
from bot.chat.request import SERVERS_ONLY, Request, served
from bot.competitions.leagues.entries import Entries
from bot.competitions.leagues.finding import LeaguePages
from bot.competitions.leagues.playing import Playing
from bot.competitions.leagues.ui import posts
from bot.competitions.leagues.values import League, Stage
from bot.competitions.ui.asking import ask_first, caller, numbered, place_to_post, title
from bot.core.outbox import Pings
from bot.members.member_settings import MemberSettings
from bot.members.ui.direct_messages import DirectMessages
from engine.language import speaking, tr, translatable
from engine.refusals import Refusal

league = app_commands.Group(
    name="league",
    description="Divisions, fixtures, promotion and relegation",
    guild_only=True,
    allowed_contexts=SERVERS_ONLY,
)
which = numbered(
    "Which league, when there are several",
    lambda services, person: services[LeaguePages].listed(person),
)
LEAVING = translatable(
    "The fixtures that are left go to the opponents, and if under half were played, none of "
    "them counts."
)


async def meant(request: Request, number: int | str | None) -> League:
    wanted = None if number is None else int(number)
    return await request.services[LeaguePages].meant_by(request.person, wanted)


async def _join(request: Request, number: int | str | None) -> League:
    return await request.services[Entries].join((await meant(request, number)).id, request.person)


def _joined(joined: League) -> str:
    return tr(
        "You are in {event} from season {season}. I will tell you when it starts.",
        event=title(joined),
        season=joined.season + 1,
    )


@league.command(description="Enter a league, from its next season")
@which
@served
async def join(request: Request, number: Number | None = None) -> None:
    await request.reply.private(_joined(await _join(request, number)))


@on_click("league-join")
async def press_join(request: Request, number: str) -> None:
    joined = await _join(request, number)
    if not joined.season:
        entered = await request.services[LeaguePages].entered(joined)
        with request.announcing():
            post = posts.entry_post(joined, entered)
        await request.reply.update(post)
    await request.reply.private(_joined(joined))


@league.command(description="Leave a league, giving up the fixtures that you have left")
@which
@served
async def leave(request: Request, number: Number | None = None) -> None:
    found, user_id = await meant(request, number), request.person.user_id
    await request.services[Entries].check_leaving(found.id, caller(request), user_id)
    question = tr("Leave {event}? You will not be in its next season.", event=title(found))
    if found.stage is Stage.RUNNING:
        question = tr(
            "Leave {event}? You forfeit any of its matches that you are playing, and would come "
            "back in the lowest division.",
            event=title(found),
        )
        question = f"{question} {tr(LEAVING)}"
    await ask_first(request, question, "league-leave", found.id, found.season, user_id)


@on_click("league-leave")
async def confirm_leave(request: Request, number: str, season: str, user_id: str) -> None:
    await request.services[Entries].leave(int(number), int(season), caller(request), int(user_id))
    await request.reply.panel(
        tr(
            "{player} is out of league #{number}.",
            player=words.mention(int(user_id)),
            number=number,
        )
    )


async def _table(
    request: Request, shown: League, season: int | None, at: int | None
) -> Callable[[], Post]:
    """The post is made later, in its readers' language. A refusal is in the caller's."""
    services, user_id = request.services, request.person.user_id
    if not shown.season:
        return partial(posts.entry_post, shown, await services[LeaguePages].entered(shown))
    page = await services[LeaguePages].page(shown, user_id, season, at)
    look = await services[MemberSettings].preferences(user_id)
    return partial(posts.table_post, page, user_id, look, services.play_time)


@league.command(description="See a division's crosstable")
@app_commands.describe(
    division="1 is the highest. The default is your own", season="The default is the latest"
)
@which
@served
async def standings(
    request: Request,
    division: Number | None = None,
    season: Number | None = None,
    number: Number | None = None,
) -> None:
    shown = await meant(request, number)
    table = await _table(request, shown, season, division and division - 1)
    with request.announcing():
        post = table()
    await request.reply.public(post)


@on_click("league-table")
async def turn_page(request: Request, number: str, season: str = "0", division: str = "") -> None:
    shown, at = await meant(request, number), int(division) if division else None
    table = await _table(request, shown, int(season), at)
    await request.reply.panel(table())


async def _fixtures(request: Request, shown: League, user_id: int) -> Post:
    division = await request.services[LeaguePages].division_of(shown, user_id)
    if division is None:
        raise Refusal(
            tr(
                "{player} has no fixtures in {event} now. Whoever has joined gets theirs when "
                "the next season starts.",
                player=words.mention(user_id),
                event=title(shown),
            )
        )
    own = user_id == request.person.user_id
    return posts.fixtures_post(shown, division, user_id, request.services.play_time, own=own)


@league.command(description="List your fixtures, with their dates and results")
@app_commands.describe(member="Whose fixtures. The default is your own")
@which
@served
async def fixtures(
    request: Request, member: discord.User | None = None, number: Number | None = None
) -> None:
    user_id = member.id if member else request.person.user_id
    await request.reply.private(await _fixtures(request, await meant(request, number), user_id))


@on_click("league-fixtures")
async def press_fixtures(request: Request, number: str) -> None:
    shown = await meant(request, number)
    await request.reply.private(await _fixtures(request, shown, request.person.user_id))


async def _offer(request: Request, number: int | str | None, opponent_id: int) -> None:
    await place_to_post(request)
    services, person, found = request.services, request.person, await meant(request, number)
    pairing, pings = await services[Playing].offer(found.id, person, opponent_id)
    with request.announcing():
        post = posts.offer_post(pairing, services.play_time, ping=pings is Pings.CHANNEL)
    message_id = await request.reply.public(post)
    if message_id and pings is Pings.DM:
        where = words.link(person.guild_id, request.channel_id, message_id)
        with speaking(services.languages.of_person(opponent_id)):
            text = tr(
                "{player} offers you your fixture in {event}: {link}",
                player=words.name(person),
                event=title(found),
                link=where,
            )
        await services[DirectMessages].send(opponent_id, text)


@league.command(description="Offer to start your fixture against someone")
@app_commands.describe(opponent="Someone in your division")
@which
@served
async def play(request: Request, opponent: discord.User, number: Number | None = None) -> None:
    await _offer(request, number, opponent.id)


@on_click("league-play")
async def press_play(request: Request, number: str, opponent_id: str) -> None:
    await _offer(request, number, int(opponent_id))


@on_click("league-accept")
async def accept(request: Request, fixture: str, seal: str) -> None:
    found, stored = await request.services[Playing].accept(
        int(fixture), seal, request.person, request.interaction.id, request.channel_id
    )
    with request.announcing():
        post = posts.accepted_post(found, stored)
    await request.reply.update(post)


@on_click("league-later")
async def put_off(request: Request, fixture: str, seal: str) -> None:
    pairing = await request.services[Playing].put_off(int(fixture), seal, request.person)
    first, second = words.name(pairing.first), words.name(pairing.second)
    with request.announcing():
        text = tr("{first} and {second} will play their fixture later.", first=first, second=second)
    await request.reply.update(Post(f"-# {text}"))
