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
from bot.delivery.boards import Boards
from bot.delivery.channels import Channels
from bot.delivery.deadlines import Deadlines
from bot.delivery.easel import Easel
from bot.delivery.notices import Notices
from bot.delivery.reviews import Reviews
from bot.delivery.tournaments import TournamentRunner
from bot.services.hub import Services
from bot.settings import Settings
from bot.store.timers import Timer

log = logging.getLogger(__name__)

PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    embed_links=True,
    attach_files=True,
    read_message_history=True,
    send_messages_in_threads=True,
    create_public_threads=True,
)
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
        easel = Easel()
        channels = Channels(self, easel)
        notices = Notices(services, channels)
        self.context = Context(
            services,
            channels,
            Boards(services, channels, notices),
            notices,
            Reviews(services, channels),
            easel,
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
        deadlines = Deadlines(services, channels, self.context.boards, notices)
        services.scheduler.handlers = {
            Timer.CHALLENGE: deadlines.expire_challenge,
            Timer.MATCH: deadlines.look_at_clock,
            Timer.BOARD: self.context.boards.retry,
            Timer.UPLOAD: services.coach.forget_upload,
            Timer.RATINGS: services.recount.run,
            Timer.TOURNAMENT: TournamentRunner(
                services, channels, self.context.boards, notices
            ).run,
            Timer.SERVER: self._forget_server,
        }

    @property
    def invite_link(self) -> str:
        assert self.application_id is not None, "known only after logging in"
        return discord.utils.oauth_url(self.application_id, permissions=PERMISSIONS)

    async def setup_hook(self) -> None:
        await self.services.open()
        await self.tree.sync()

    async def on_ready(self) -> None:
        self._shards_down.clear()
        self.services.connected()
        self.services.tasks.start(self.context.boards.catch_up())
        self.services.tasks.start(self.context.reviews.catch_up())
        self.services.tasks.start(self.services.director.retry_homeless())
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

    async def _forget_server(self, guild_id: int) -> None:
        # Deleting cannot be undone, so make sure that no return was missed.
        privacy = self.services.privacy
        await (privacy.server_joined if self.get_guild(guild_id) else privacy.forget_server)(
            guild_id
        )

    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self.services.servers.choose(channel.guild.id, {}, disallow_id=channel.id)
        await self.context.boards.check_on(channel.id)

    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await self.context.boards.check_on(event.thread_id)

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        self._heard_at = _now()
        if interaction.type is discord.InteractionType.component:
            await clicks.route(interaction)

    async def close(self) -> None:
        self.services.door.closing = True
        self.services.disconnected()
        await self.services.tasks.finish(SHUTDOWN_SECONDS)
        try:
            await super().close()
        finally:
            await self.context.easel.close()
            await self.services.close()


def create_bot(settings: Settings) -> Barpoint:
    """The bot, not yet connected. It opens its database when it logs in."""
    return Barpoint(settings)
