"""Challenging someone, and their answer."""

from typing import Literal

import discord
from discord import app_commands

from bot.commands.clicks import on_click
from bot.commands.request import Commands, Context, Request, served
from bot.delivery.boards import no_change
from bot.messages.challenge import accepted, closed, open_challenge
from bot.store.values import Terms
from engine.refusals import Refusal
from engine.rules import MAX_LENGTH, NO_CUBE, Rules

Length = app_commands.Range[int, 0, MAX_LENGTH]
Cube = Literal["off", "2", "4", "8", "16", "32", "64", "128", "256", "512", "1024"]
Opening = Literal["standard", "reroll"]


@app_commands.command(description="Challenge a friend, or anyone, to backgammon")
@app_commands.describe(
    opponent="Who you want to play. Leave it out and anyone may accept",
    length="Points to win the match, up to 25. 0 is a single game",
    rated="Whether the result counts on the leaderboard",
    cube="The doubling cube's limit, or off",
    jacoby="Single games: gammons count only once a double has been taken",
    beavers="Single games: a doubled player may redouble at once and keep the cube",
    opening="reroll: whoever wins the opening roll throws both dice afresh",
)
@app_commands.guild_only()
@served
async def challenge(
    request: Request,
    opponent: discord.Member | None = None,
    length: Length = 0,
    rated: bool = True,
    cube: Cube = "64",
    jacoby: bool = False,
    beavers: bool = False,
    opening: Opening = "standard",
) -> None:
    if opponent and opponent.bot:
        raise Refusal("Bots can't accept a challenge. Name a person, or leave `opponent` out.")
    limit = NO_CUBE if cube == "off" else int(cube)
    terms = Terms(Rules(length, limit, jacoby, beavers, reroll=opening == "reroll"), rated)
    challenges = request.services.challenges
    made = await challenges.make(
        request.person, opponent.id if opponent else None, terms, request.channel_id
    )
    if message_id := await request.reply.public(open_challenge(made)):
        await challenges.mark_posted(made.id, message_id)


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


async def expire(context: Context, challenge_id: int) -> None:
    gone = await context.services.challenges.expire(challenge_id)
    if gone and gone.message_id:
        await context.channels.edit(gone.channel_id, gone.message_id, closed(gone, "expired"))


COMMANDS: Commands = [challenge]
