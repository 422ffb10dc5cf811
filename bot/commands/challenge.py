"""Challenging someone, and their answer."""

from dataclasses import replace

import discord
from discord import app_commands

from bot.commands.clicks import on_click
from bot.commands.practice import start_practice
from bot.commands.request import Commands, Request, served
from bot.commands.tables import find
from bot.commands.terms import DESCRIPTIONS, Cube, Length, Opening, PaceName, changes_to_terms
from bot.delivery.boards import no_change
from bot.delivery.failures import FAILURES
from bot.messages.challenge import accepted, challenged, closed, open_challenge
from bot.services.common import When
from bot.services.servers import with_changes
from bot.store.values import Pings, Terms
from engine.refusals import Refusal


async def _offer(request: Request, opponent_id: int | None, terms: Terms) -> None:
    services = request.services
    made, pings = await services.challenges.make(
        request.person, opponent_id, terms, request.channel_id
    )
    expires = When(services.uptime.time_of_day(made.expires_at))
    post = open_challenge(made, expires, ping=pings is Pings.CHANNEL)
    message_id = await request.reply.public(post)
    if message_id is None:
        try:
            message_id = await request.channels.send(made.channel_id, post, f"challenge:{made.id}")
        except FAILURES:
            await services.challenges.expire(made.id)  # Nobody could answer or withdraw it.
            return
    await services.challenges.mark_posted(made.id, message_id)
    if opponent_id and pings is Pings.DM:
        await request.notices.direct(opponent_id, challenged(made, message_id))


@app_commands.command(description="Challenge a friend, or anyone, to backgammon")
@app_commands.describe(
    opponent="Who you want to play. Leave it out and anyone may accept", **DESCRIPTIONS
)
@app_commands.guild_only()
@served
async def challenge(
    request: Request,
    opponent: discord.Member | None = None,
    length: Length | None = None,
    rated: bool | None = None,
    cube: Cube | None = None,
    jacoby: bool | None = None,
    beavers: bool | None = None,
    opening: Opening | None = None,
    pace: PaceName | None = None,
) -> None:
    if opponent and opponent.bot:
        raise Refusal("Bots can't accept a challenge. Name a person, or use `/practice`.")
    server = await request.place_to_play()
    changes = changes_to_terms(
        cube, opening, pace, length=length, rated=rated, jacoby=jacoby, beavers=beavers
    )
    await _offer(request, opponent.id if opponent else None, with_changes(server.terms, changes))


@on_click("accept")
async def accept(request: Request, challenge_id: str) -> None:
    table = await request.services.challenges.accept(
        int(challenge_id), request.person, salt=request.interaction.id
    )
    await request.reply.update(accepted(table))
    await request.boards.change(table.id, no_change, request.reply)


@on_click("decline")
@on_click("withdraw")
async def turn_down(request: Request, challenge_id: str) -> None:
    gone = await request.services.challenges.turn_down(int(challenge_id), request.person)
    own = gone.challenger.user_id == request.person.user_id
    await request.reply.update(closed(gone, "was withdrawn" if own else "was declined"))


@on_click("rematch")
async def rematch(request: Request, match_id: str) -> None:
    """A challenge on the same terms. When both players press it, the second accepts."""
    challenges, table = request.services.challenges, await find(request, match_id)
    seat = table.seat_of(request.person.user_id)
    if seat is None:
        raise Refusal("That was someone else's match. Start your own with `/challenge`.")
    if table.terms.level:
        await start_practice(request, table.terms)
        return
    opponent_id = table.players[1 - seat].user_id
    if opponent_id is None:
        raise Refusal("Your opponent no longer plays here.")
    terms = replace(table.terms, rules=replace(table.terms.rules, binding=False))
    waiting = await challenges.waiting_rematch(table, seat, terms)
    if waiting and waiting.message_id:
        table = await challenges.accept(waiting.id, request.person, salt=request.interaction.id)
        await request.channels.edit(waiting.channel_id, waiting.message_id, accepted(table))
        await request.boards.change(table.id, no_change, request.reply)
    else:
        await request.place_to_play()
        await _offer(request, opponent_id, terms)


COMMANDS: Commands = [challenge]
