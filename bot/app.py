"""The Discord client: wires commands, timers and events to the services."""

import logging

import discord
from discord import app_commands

from bot.commands import (
    challenge,
    clicks,
    coach,
    help,
    manage,
    play,
    practice,
    privacy,
    records,
    standings,
    time,
    tournament,
)
from bot.commands import settings as settings_commands
from bot.commands.request import Context, Request
from bot.delivery.board_sender import BoardSender
from bot.delivery.channels import Channels
from bot.delivery.notices import Notices
from bot.delivery.permissions import invite_link
from bot.delivery.publisher import Publisher
from bot.delivery.render_pool import RenderPool
from bot.delivery.reviews import Reviews
from bot.delivery.tidying import Tidying
from bot.delivery.tournaments import TournamentRunner
from bot.messages.challenge import closed
from bot.services.hub import Services
from bot.settings import Settings
from bot.store import boards
from bot.store.timers import Timer

log = logging.getLogger(__name__)

UNNOTICED_SECONDS = 60  # How long discord.py can take to notice that its connection is dead.
SHUTDOWN_SECONDS = 8  # Docker kills a container ten seconds after asking it to stop.


def _now() -> float:
    return discord.utils.utcnow().timestamp()


class _Tree(app_commands.CommandTree[discord.Client]):
    async def on_error(
        self, interaction: discord.Interaction, error: app_commands.AppCommandError
    ) -> None:
        """Reached only when discord.py cannot call a command: each answers its own errors."""
        if isinstance(error, app_commands.TransformerError):
            text = "I can't use that value. If it names a person, they must be in this server."
        else:
            log.warning("A command could not be run: %s", error)
            text = "That command has changed. Restart Discord and try again."
        await Request(interaction).reply.private(text)


class Barpoint(discord.AutoShardedClient):
    def __init__(self, settings: Settings) -> None:
        super().__init__(
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            shard_count=settings.shards or None,
        )
        self.services = services = Services(settings, _now)
        render_pool = RenderPool()
        channels = Channels(self, render_pool)
        notices = Notices(services, channels)
        tidying = Tidying(channels, services.tasks)
        publisher = Publisher(services, BoardSender(services, channels, tidying), notices, tidying)
        services.turns.subscribers.append(publisher.hear)
        services.deadlines.can_reach_players = self._can_reach
        self.context = Context(
            services,
            channels,
            publisher,
            tidying,
            notices,
            Reviews(services, channels),
            render_pool,
        )
        self._heard_at = 0.0
        self._shards_down: set[int] = set()
        self.tree = _Tree(
            self,
            allowed_installs=app_commands.AppInstallationType(guild=True),
        )
        for module in (
            challenge,
            play,
            time,
            practice,
            coach,
            records,
            standings,
            tournament,
            manage,
            privacy,
            settings_commands,
            help,
        ):
            for command in module.COMMANDS:
                self.tree.add_command(command)
        services.scheduler.handlers = {
            Timer.CHALLENGE: self._expire_challenge,
            Timer.MATCH: services.deadlines.look_at,
            Timer.NOTICE: notices.remind,
            Timer.UPLOAD: services.coach.forget_upload,
            Timer.RATINGS: services.recount.run,
            Timer.TOURNAMENT: TournamentRunner(services, channels, notices).run,
            Timer.SERVER: self._forget_server,
        }

    @property
    def invite_link(self) -> str:
        assert self.application_id is not None, "known only after logging in"
        return invite_link(self.application_id)

    async def setup_hook(self) -> None:
        await self.services.open()
        await self.tree.sync()

    async def on_ready(self) -> None:
        self._shards_down.clear()
        self.services.connected()
        self.services.tasks.start(self.context.publisher.catch_up())
        self.services.tasks.start(self.services.computer.catch_up())
        self.services.tasks.start(self.context.reviews.catch_up())
        self.services.tasks.start(self.services.director.retry_undeliverable())
        self.services.tasks.start(self.services.privacy.servers_are({g.id for g in self.guilds}))

    async def on_shard_disconnect(self, shard_id: int) -> None:
        self._shards_down.add(shard_id)
        self.services.disconnected(min(_now() - self._heard_at, UNNOTICED_SECONDS))

    async def on_shard_resumed(self, shard_id: int) -> None:
        self._shards_down.discard(shard_id)
        if not self._shards_down and self.is_ready():
            self.services.connected()

    on_shard_ready = on_shard_resumed

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self.services.privacy.server_left(guild.id)

    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self.services.privacy.server_joined(guild.id)

    async def _can_reach(self, match_id: int) -> bool:
        board = await boards.get(self.services.db.reader, match_id)
        return board is None or await self.context.channels.is_reachable(board.channel_id)

    async def _expire_challenge(self, challenge_id: int) -> None:
        gone = await self.services.challenges.expire(challenge_id)
        if gone and gone.message_id:
            self.context.tidying.edit(gone.channel_id, gone.message_id, closed(gone, "expired"))

    async def _forget_server(self, guild_id: int) -> None:
        # Deleting cannot be undone, so make sure that no return was missed.
        privacy = self.services.privacy
        await (privacy.server_joined if self.get_guild(guild_id) else privacy.forget_server)(
            guild_id
        )

    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self.services.servers.choose(channel.guild.id, {}, disallow_id=channel.id)
        await self.context.publisher.check_on(channel.id)

    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await self.context.publisher.check_on(event.thread_id)

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        self._heard_at = _now()
        if interaction.type is discord.InteractionType.component:
            await clicks.route(interaction)

    async def close(self) -> None:
        self.services.admission.closing = True
        self.services.disconnected()
        await self.services.tasks.finish(SHUTDOWN_SECONDS)
        self.context.publisher.close()
        try:
            await super().close()
        finally:
            await self.context.render_pool.close()
            await self.services.close()


def create_bot(settings: Settings) -> Barpoint:
    """The bot, not yet connected. It opens its database when it logs in."""
    return Barpoint(settings)
