"""The /ladder commands that players use."""

import discord
from discord import app_commands

from bot.chat import words
from bot.chat.clicks import on_click
from bot.chat.options import Number
from bot.chat.post import Post
from bot.chat.request import SERVERS_ONLY, Request, served
from bot.competitions.ladders.challenging import Challenging
from bot.competitions.ladders.entries import LadderEntries
from bot.competitions.ladders.finding import LadderPages
from bot.competitions.ladders.ui import posts
from bot.competitions.ladders.values import Ladder
from bot.competitions.ui.asking import ask_first, caller, numbered, place_to_post, title
from bot.members.member_settings import MemberSettings
from engine.language import tr

ladder = app_commands.Group(
    name="ladder",
    description="Climb by challenging those above you",
    guild_only=True,
    allowed_contexts=SERVERS_ONLY,
)
which = numbered(
    "Which ladder, when there are several",
    lambda services, person: services[LadderPages].listed(person),
)


async def meant(request: Request, number: int | str | None) -> Ladder:
    wanted = None if number is None else int(number)
    return await request.services[LadderPages].meant_by(request.person, wanted)


async def page_post(request: Request, shown: Ladder, page: int | None = None) -> Post:
    services, user_id = request.services, request.person.user_id
    found = await services[LadderPages].page(shown, user_id, page)
    look = await services[MemberSettings].preferences(user_id)
    return posts.ladder_post(found, look, services.play_time)


async def post_page(request: Request, shown: Ladder, page: int | None = None) -> None:
    with request.announcing():
        post = await page_post(request, shown, page)
    await request.reply.public(post)


@ladder.command(description="See the ladder, at your own place")
@app_commands.describe(page="Ten places to a page, from 1")
@which
@served
async def standings(
    request: Request, page: Number | None = None, number: Number | None = None
) -> None:
    shown = await meant(request, number)
    await post_page(request, shown, page and page - 1)


@on_click("ladder-page")
async def turn_page(request: Request, number: str, page: str = "") -> None:
    shown = await meant(request, number)
    await request.reply.panel(await page_post(request, shown, int(page) if page else None))


@on_click("ladder-join")
async def press_join(request: Request, number: int | str | None) -> None:
    found = await meant(request, number)
    place = await request.services[LadderEntries].join(found.id, request.person)
    await request.reply.private(
        tr(
            "You are in place {place} of {event}. Climb with `/ladder challenge`.",
            place=place,
            event=title(found),
        )
    )


@ladder.command(description="Join a ladder, at the bottom")
@which
@served
async def join(request: Request, number: Number | None = None) -> None:
    await press_join(request, number)


@ladder.command(description="Leave a ladder, giving up your place")
@which
@served
async def leave(request: Request, number: Number | None = None) -> None:
    found, user_id = await meant(request, number), request.person.user_id
    await request.services[LadderEntries].check_leaving(found.id, caller(request), user_id)
    question = tr(
        "Leave {event}? You lose your place, and any challenge that you are in.", event=title(found)
    )
    await ask_first(request, question, "ladder-leave", found.id, user_id)


@on_click("ladder-leave")
async def confirm_leave(request: Request, number: str, user_id: str) -> None:
    await request.services[LadderEntries].leave(int(number), caller(request), int(user_id))
    await request.reply.panel(
        tr("{player} is off ladder #{number}.", player=words.mention(int(user_id)), number=number)
    )


@on_click("ladder-choose")
async def choose(request: Request, number: int | str | None) -> None:
    found = await meant(request, number)
    reach = await request.services[Challenging].choices(found.id, request.person)
    await request.reply.private(posts.choices_post(found, reach))


@on_click("ladder-challenge")
async def press_challenge(request: Request, number: int | str | None, user_id: int | str) -> None:
    found = await meant(request, number)
    await request.services[Challenging].challenge(found.id, request.person, int(user_id))
    await request.reply.panel(
        tr("Your challenge goes up in {channel}.", channel=f"<#{found.channel_id}>")
    )


@ladder.command(description="Challenge someone above you for their place")
@app_commands.describe(opponent="Leave this out to see who is within reach")
@which
@served
async def challenge(
    request: Request, opponent: discord.User | None = None, number: Number | None = None
) -> None:
    await (press_challenge(request, number, opponent.id) if opponent else choose(request, number))


@on_click("ladder-own")
async def show_own(request: Request, number: int | str | None) -> None:
    found = await meant(request, number)
    waiting = await request.services[Challenging].own(found.id, request.person)
    # In public, so that both players have seen the seal even if the first post was lost.
    with request.announcing():
        post = posts.challenge_post(waiting, request.services.play_time)
    await request.reply.public(post)


@ladder.command(description="Post the challenge that you are in again, to answer or withdraw it")
@which
@served
async def answer(request: Request, number: Number | None = None) -> None:
    await show_own(request, number)


@on_click("ladder-accept")
async def accept(request: Request, challenge_id: str) -> None:
    await place_to_post(request)
    found, stored = await request.services[Challenging].accept(
        int(challenge_id), request.person, request.interaction.id, request.channel_id
    )
    with request.announcing():
        post = posts.accepted_post(found, stored)
    await request.reply.update(post)


@on_click("ladder-decline")
async def decline(request: Request, challenge_id: str) -> None:
    waiting = await request.services[Challenging].to_answer(int(challenge_id), request.person)
    question = tr(
        "Give place {place} of {event} to {player} without playing? You drop one place.",
        place=waiting.defender.number,
        event=title(waiting.ladder),
        player=words.name(waiting.challenger.player),
    )
    await ask_first(request, question, "ladder-give-up", challenge_id)


@on_click("ladder-give-up")
async def confirm_decline(request: Request, challenge_id: str) -> None:
    await request.services[Challenging].decline(int(challenge_id), request.person)
    await request.reply.panel(tr("You have given up the place."))


@on_click("ladder-withdraw")
async def withdraw(request: Request, challenge_id: str) -> None:
    await request.services[Challenging].withdraw(int(challenge_id), request.person)
    with request.announcing():
        text = tr("This challenge was withdrawn.")
    await request.reply.update(Post(f"-# {text}"))
