"""The sample club that `barpoint demo --club` shows."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

import discord
from simcord import Env

from bot.app import Barpoint
from bot.competitions.tournaments.values import TOURNAMENT_TIMER
from bot.core import timers
from bot.core.outbox import OUTBOX_TIMER
from bot.core.person import Person
from bot.demo.history import ANALYSED, History, Say
from bot.demo.server import DemoServer, add_newcomer, add_visitors
from bot.review.reviews import Reviews
from bot.settings import Settings
from engine.refusals import Refusal

BIRDS = (
    *("Albatross", "Kingfisher", "Puffin", "Nuthatch", "Cormorant", "Sandpiper", "Woodpecker"),
    *("Flamingo", "Pelican", "Toucan", "Hoopoe", "Bullfinch", "Ostrich", "Penguin", "Emu", "Dodo"),
)
TOPIC = "A sample club: a program played all its past matches. Try /leaderboard."
NOTICE = (
    "**This is a sample club.** Its members are not people. A program played out every past "
    "match just now, on a simulated calendar, and all ratings and titles come from those."
)
TO_TRY = (
    "**Sample club.** Try `/leaderboard`, `/profile`, `/study drill`, `/study report`, "
    "`/season standings`, `/tournament "
    "standings`, `/league standings`, `/ladder standings`, "
    "`/study puzzle`, `/manage` and `/privacy`. Ann and Bob have a match to play: see `/games`."
)


async def _analyse(reviews: Reviews, history: History, person: Person, say: Say) -> None:
    try:
        for _ in range(ANALYSED):
            stored = await history.to_analyse.get()
            order = await reviews.order_match(person, stored, 0)
            await reviews.fulfil(order, lambda done, total: None)
            await reviews.close_order(order)
    except Refusal as reason:
        say(f"PR will be missing. {reason}")
    else:
        say("Ann and Bob's first matches are analysed: try /study drill, and /leaderboard by PR.")


@asynccontextmanager
async def open_club(
    env: Env, bot: Barpoint, settings: Settings, say: Say
) -> AsyncIterator[DemoServer]:
    """An analysis takes seconds, so the last of them finish after the club has opened."""
    guild = env.create_guild("Sample club")
    visitors, newcomer = add_visitors(env, guild), add_newcomer(env, guild)
    birds = [guild.add_member(env.create_user(name.lower(), global_name=name)) for name in BIRDS]
    channel = guild.create_text_channel("sample-club", topic=TOPIC)
    await env.settle()
    seen_by_bot = bot.get_channel(channel.id)
    assert isinstance(seen_by_bot, discord.TextChannel)
    await seen_by_bot.send(NOTICE)

    members = [Person(guild.id, m.id, m.name.title(), m.name) for m in (*visitors, *birds)]
    history = History(settings, members, channel.id, env.now().timestamp(), say)
    # A bird asks for the analyses, which leaves the visitor's own allowance free.
    analysing = asyncio.create_task(_analyse(bot.services.reviews, history, members[-1], say))
    try:
        # The history's timers are months overdue while it is written, and must not fire.
        bot.services.scheduler.stop()
        await history.write()
        say("Opening the tournaments' next matches…")
        bot.services.scheduler.start()
        for kind in (TOURNAMENT_TIMER, OUTBOX_TIMER):
            while await timers.subjects(bot.services.db.reader, kind):
                await env.settle()
        # For the new matches' boards. One `settle` may not wait for work that the demo began.
        while bot.services.tasks:
            await env.settle()
        await seen_by_bot.send(TO_TRY)
        if not analysing.done():
            say(f"Analysing {ANALYSED} matches in the background. PR appears as they finish.")
        yield DemoServer(channel, [*visitors, newcomer, *birds], analysing)
    finally:
        analysing.cancel()
        with suppress(asyncio.CancelledError):
            await analysing
