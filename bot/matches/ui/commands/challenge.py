"""Challenging someone, and their answer."""

import asyncio
from dataclasses import replace
from weakref import WeakValueDictionary

import discord
from discord import app_commands

from bot.admin.servers import Servers
from bot.admin.ui.server import place_to_play
from bot.admin.ui.terms import (
    DESCRIPTIONS,
    Cube,
    Length,
    Opening,
    PaceName,
    Variant,
    changes_to_terms,
)
from bot.chat.channels import Channels
from bot.chat.clicks import on_click
from bot.chat.failures import FAILURES
from bot.chat.installs import BETWEEN_PEOPLE
from bot.chat.post import Post
from bot.chat.request import Commands, Request, served
from bot.chat.sent import Sent
from bot.chat.tidying import Tidying
from bot.core import places
from bot.core.outbox import Pings
from bot.core.services import Services
from bot.core.when import When
from bot.matches.challenges import Challenges
from bot.matches.finding import Matches
from bot.matches.store.boards import BoardRecord
from bot.matches.ui.commands.which_match import find
from bot.matches.ui.extras import BoardExtras
from bot.matches.ui.posts.challenge import (
    DECLINED,
    EXPIRED,
    WITHDRAWN,
    accepted,
    challenged,
    closed,
    open_challenge,
    seal_in_full,
)
from bot.matches.ui.posts.naming import board_link
from bot.matches.ui.publisher import Publisher
from bot.matches.values import StoredMatch
from bot.members.ui.direct_messages import DirectMessages
from engine.language import speaking, tr
from engine.play.terms import Terms, with_changes
from engine.refusals import Refusal

_rematching: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()


class BotChallenged(Refusal):
    def __init__(self) -> None:
        super().__init__(tr("Bots can't accept a challenge. Name a person, or use `/practice`."))


def opponent_id_of(request: Request, opponent: discord.Member | discord.User) -> int:
    if opponent.bot:
        raise BotChallenged
    if request.interaction.guild_id and not isinstance(opponent, discord.Member):
        raise Refusal(tr("I can't challenge that person: they must be in this server."))
    return opponent.id


async def challenge_as_usual(request: Request, opponent_id: int | None) -> None:
    """On the server's default terms."""
    await _offer(request, opponent_id, (await place_to_play(request)).terms)


async def _post_challenge(request: Request, challenge_id: int, post: Post) -> int | None:
    message_id = await request.reply.public(post)
    if message_id or request.by_replies:
        return message_id
    try:
        channels = request.services[Channels]
        return await channels.send(request.channel_id, post, f"challenge:{challenge_id}")
    except FAILURES:
        return None


async def _offer(
    request: Request, opponent_id: int | None, terms: Terms, thread: bool | None = None
) -> None:
    services = request.services
    made, pings = await services[Challenges].make(
        request.person, opponent_id, terms, request.channel_id, thread
    )
    expires = When(services.play_time.time_of_day(made.expires_at))
    by_default = (await services[Servers].get(made.guild_id)).threads
    can_thread = isinstance(request.interaction.channel, discord.TextChannel) and (
        request.interaction.app_permissions.create_public_threads
    )
    offer_thread = can_thread and not request.by_replies and thread is None and not by_default
    with request.announcing():
        post = open_challenge(made, expires, ping=pings is Pings.CHANNEL, offer_thread=offer_thread)
    message_id = await _post_challenge(request, made.id, post)
    if message_id is None:
        await services[Challenges].expire(made.id)  # Nobody could answer or withdraw it.
        return
    await services[Challenges].mark_posted(made.id, message_id)
    if opponent_id and pings is Pings.DM:
        with speaking(services.languages.of_person(opponent_id)):
            text = challenged(made, message_id)
        await services[DirectMessages].send(opponent_id, text)


@app_commands.command(
    description="Challenge a friend, or anyone, to backgammon", extras={BETWEEN_PEOPLE: True}
)
@app_commands.describe(
    opponent="Who you want to play. Leave it out and anyone may accept",
    thread="Play in a thread of its own",
    **DESCRIPTIONS,
)
@app_commands.guild_only()
@served
async def challenge(
    request: Request,
    opponent: discord.Member | discord.User | None = None,
    length: Length | None = None,
    rated: bool | None = None,
    cube: Cube | None = None,
    jacoby: bool | None = None,
    beavers: bool | None = None,
    opening: Opening | None = None,
    pace: PaceName | None = None,
    thread: bool | None = None,
    variant: Variant | None = None,
) -> None:
    opponent_id = opponent_id_of(request, opponent) if opponent else None
    server = await place_to_play(request)
    changes = changes_to_terms(
        cube, opening, pace, variant, length=length, rated=rated, jacoby=jacoby, beavers=beavers
    )
    await _offer(request, opponent_id, with_changes(server.terms, changes), thread)


@on_click("accept")
async def accept(request: Request, challenge_id: str, *in_thread: str) -> None:
    stored = await request.services[Challenges].accept(
        int(challenge_id), request.person, salt=request.interaction.id, in_thread=bool(in_thread)
    )
    # The publisher's turn comes only once this waits, so the update is the first response.
    request.services[Publisher].answer(stored.id, request.reply)
    with request.announcing():
        sent = request.reply.last if await request.reply.update(accepted(stored)) else None
        request.services.tasks.start(_link_to_thread(request.services, stored, sent))


async def _link_to_thread(services: Services, stored: StoredMatch, challenge: Sent | None) -> None:
    await services[Publisher].published(stored.id)
    board = await services[Matches].board_of(stored)
    if challenge and board.parent_id not in (None, board.channel_id):
        await challenge.replace(accepted(stored, board.channel_id))


@on_click("seal")
async def show_seal(request: Request, seal: str) -> None:
    await request.reply.private(seal_in_full(seal))


@on_click("decline")
@on_click("withdraw")
async def turn_down(request: Request, challenge_id: str) -> None:
    gone = await request.services[Challenges].turn_down(int(challenge_id), request.person)
    own = gone.challenger.user_id == request.person.user_id
    with request.announcing():
        await request.reply.update(closed(gone, WITHDRAWN if own else DECLINED))


async def expire(services: Services, challenge_id: int) -> None:
    gone = await services[Challenges].expire(challenge_id)
    if gone and gone.message_id and not places.by_replies(gone.guild_id):
        with speaking(services.languages.of_server(gone.guild_id)):
            services[Tidying].edit(gone.channel_id, gone.message_id, closed(gone, EXPIRED))


@on_click("rematch")
async def rematch(request: Request, match_id: str) -> None:
    """A challenge on the same terms. When both players press it, the second accepts."""
    async with _rematching.setdefault(int(match_id), asyncio.Lock()):
        await _rematch(request, await find(request, match_id))


async def _rematch(request: Request, finished: StoredMatch) -> None:
    services, person = request.services, request.person
    seat = finished.seat_of(person.user_id)
    if seat is None:
        raise Refusal(tr("That was someone else's match. Start your own with `/challenge`."))
    if begun := await services[Matches].rematch_in_play(finished, person):
        request.services[Publisher].answer(begun.id, request.reply, _already_begun)
        return
    if finished.terms.level and (start_practice := services[BoardExtras].start_practice):
        await start_practice(request, finished.terms)
        return
    own, opponent = finished.players[seat], finished.players[1 - seat]
    if opponent.user_id is None:
        raise Refusal(tr("Your opponent no longer plays here."))
    terms = replace(
        finished.terms, rules=replace(finished.terms.rules, binding=False), vacations=True
    )
    if await services[Challenges].open_between(own, opponent, terms):
        raise Refusal(tr("You have already asked for a rematch. Your opponent has yet to answer."))
    waiting = await services[Challenges].open_between(opponent, own, terms)
    if waiting and waiting.message_id:
        stored = await services[Challenges].accept(waiting.id, person, salt=request.interaction.id)
        request.services[Publisher].answer(stored.id, request.reply)
        if not request.by_replies:
            with request.announcing():
                services[Tidying].edit(waiting.channel_id, waiting.message_id, accepted(stored))
    else:
        await place_to_play(request)
        await _offer(request, opponent.user_id, terms)


def _already_begun(stored: StoredMatch, board: BoardRecord) -> str:
    return tr("Your rematch has already begun: {link}", link=board_link(stored, board))


COMMANDS: Commands = [challenge]
