"""/manage puzzle: where and when the daily puzzle is posted."""

import discord
from discord import app_commands

from bot.admin.ui.manage import manage
from bot.chat.request import Request, served
from bot.core.when import When
from bot.study.puzzles.days import Days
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


@manage.command(description="Have the daily puzzle and its answer posted in a channel")
@app_commands.describe(
    channel="Where to post it",
    hour="The hour in UTC at which the answer and the next puzzle come. The default is 0",
    stop="Stop posting it. Members can still use /study puzzle",
)
@served
async def puzzle(
    request: Request,
    channel: discord.TextChannel | None = None,
    hour: app_commands.Range[int, 0, 23] | None = None,
    stop: bool = False,
) -> None:
    request.require_manager()
    if channel and stop:
        raise Refusal(tr("Give `channel` or `stop`, but not both."))
    days = request.services[Days]
    server = await days.server(request.person.guild_id)
    channel_id = None if stop else channel.id if channel else server.channel_id
    if channel_id:
        check_can_post(request, channel_id)
    await days.choose(request.person, channel_id, server.hour if hour is None else hour)
    when = When((await days.today(server.guild_id)).closes_at, "f")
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
