"""Puzzles in a channel: their posts, and /manage puzzle, which says where and when."""

from collections.abc import Sequence

import discord
from discord import app_commands

from bot.admin.ui.group import MANAGE
from bot.chat.commands import Command
from bot.chat.post import Post
from bot.chat.request import Request
from bot.chat.sending.sender import Outgoing, Sender
from bot.core.storage.database import Transaction
from bot.core.when import When
from bot.study.puzzles.days import Days
from bot.study.puzzles.ui.posts import question_post, reveal_post
from bot.study.puzzles.values import PuzzlePost
from engine.language import tr
from engine.refusals import Refusal


def check_can_post(request: Request, channel_id: int) -> None:
    guild = request.interaction.client.get_guild(request.person.guild_id)
    channel = guild.get_channel_or_thread(channel_id) if guild else None
    if guild and channel:
        allowed = channel.permissions_for(guild.me)
        in_thread = isinstance(channel, discord.Thread)
        may_send = allowed.send_messages_in_threads if in_thread else allowed.send_messages
        if allowed.view_channel and may_send:
            return
    raise Refusal(
        tr(
            "I cannot post in {channel}. I need to be a member of this server, with View Channel "
            "and Send Messages there.",
            channel=f"<#{channel_id}>",
        )
    )


class PuzzleChannel:
    def __init__(self, days: Days, sender: Sender) -> None:
        self._days = days
        sender.word(PuzzlePost, self._outgoing)

    async def _outgoing(self, facts: PuzzlePost) -> Outgoing | None:
        if not (found := await self._days.to_post(facts)):
            return None

        async def post(_ping: Sequence[int]) -> Post:
            return reveal_post(*found) if facts.reveal else question_post(found[0])

        async def again_if_refused(tx: Transaction, message_id: int | None) -> None:
            if message_id is None:
                await self._days.post_later(tx, facts)

        return Outgoing(post, on_done=again_if_refused)

    @Command("Have the daily puzzle and its answer posted in a channel", MANAGE)
    @app_commands.describe(
        channel="Where to post it",
        hour="The hour in UTC at which the answer and the next puzzle come. The default is 0",
        stop="Stop posting it. Members can still use /study puzzle",
    )
    async def puzzle(
        self,
        request: Request,
        channel: discord.TextChannel | None = None,
        hour: app_commands.Range[int, 0, 23] | None = None,
        stop: bool = False,
    ) -> None:
        request.require_manager()
        if channel and stop:
            raise Refusal(tr("Give `channel` or `stop`, but not both."))
        server = await self._days.server(request.person.guild_id)
        channel_id = None if stop else channel.id if channel else server.channel_id
        if channel_id:
            check_can_post(request, channel_id)
        await self._days.choose(request.person, channel_id, server.hour if hour is None else hour)
        when = When((await self._days.today(server.guild_id)).closes_at, "f")
        if channel_id:
            text = tr(
                "The daily puzzle is posted in {channel}. The next one comes on {when}.",
                channel=f"<#{channel_id}>",
                when=when,
            )
        else:
            text = tr(
                "The daily puzzle is not posted, but `/study puzzle` has it. The next one comes on "
                "{when}.",
                when=when,
            )
        await request.reply.private(text)
