"""The Discord client: gives the features their commands, and Discord's events."""

import logging

import aiohttp
import discord
from discord import app_commands

from bot.chat.installs import (
    allows_user_installs,
    link_leaves_out_the_bot,
    offer_to_users,
    place_of,
)
from bot.chat.permissions import invite_link, needs_membership
from bot.chat.router import Router
from bot.chat.sending.channels import Channels
from bot.chat.sending.drawing import Drawing
from bot.chat.translator import Translator
from bot.handlers import Handlers
from bot.settings import Settings
from bot.wiring import Services
from engine.language import tr

log = logging.getLogger(__name__)

ENTRY_POINT, ENTRY_POINT_LEFT_OUT = 4, 50240  # A type of command, and an error's code.
UNNOTICED_SECONDS = 60  # How long discord.py can take to notice that its connection is dead.
SHUTDOWN_SECONDS = 8  # Docker kills a container ten seconds after asking it to stop.


def _now() -> float:
    return discord.utils.utcnow().timestamp()


class _Tree(app_commands.CommandTree["Barpoint"]):
    async def interaction_check(self, interaction: discord.Interaction["Barpoint"], /) -> bool:
        """Each interaction has a task of its own, so this covers its autocomplete too."""
        interaction.client.router.use_language_of(interaction)
        return True

    async def on_error(
        self, interaction: discord.Interaction["Barpoint"], error: app_commands.AppCommandError
    ) -> None:
        """Reached only when discord.py cannot call a command: each answers its own errors."""
        if isinstance(error, app_commands.TransformerError):
            is_channel = error.type is discord.AppCommandOptionType.channel
            text = (is_channel and needs_membership(interaction)) or tr(
                "I can't use that value. If it names a person, they must be in this server."
            )
        else:
            log.warning("A command could not be run: %s", error)
            text = tr("That command has changed. Restart Discord and try again.")
        await interaction.client.router.serve(
            interaction, lambda request: request.reply.private(text), is_move=False
        )


class Barpoint(discord.AutoShardedClient):
    def __init__(self, settings: Settings, connector: aiohttp.BaseConnector | None) -> None:
        super().__init__(
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            shard_count=settings.shards or None,
            connector=connector,
        )
        self._heard_at = 0.0
        self._shards_down: set[int] = set()
        self.services, drawing = Services(settings, _now), Drawing()
        self.tree = _Tree(self, allowed_installs=app_commands.AppInstallationType(guild=True))
        self.router = Router(self.tree, self.services, drawing)
        self.handlers = Handlers(self.services, Channels(self, drawing), self.router)

    @property
    def invite_link(self) -> str:
        assert self.application_id is not None, "known only after logging in"
        return invite_link(self.application_id)

    async def setup_hook(self) -> None:
        await self.services.open()
        await self.services.web.start()
        await self.tree.set_translator(Translator())
        if allows_user_installs(self):
            offer_to_users(self.tree)
        if link_leaves_out_the_bot(self):
            log.warning(
                "The application's own install link adds the commands to a server without the bot. "
                "On its Installation page, give Guild Install the `bot` scope."
            )
        await self._sync_commands()

    async def _sync_commands(self) -> None:
        """Each of the two cures is tried once."""
        has_entry_point = True
        while True:
            try:
                await self.tree.sync()
                return
            except discord.HTTPException as error:
                if error.code == ENTRY_POINT_LEFT_OUT and has_entry_point:
                    await self._remove_entry_point()
                    has_entry_point = False
                elif error.status == 400 and self.tree.translator:
                    log.warning("Discord refused the commands. Trying them in English: %s", error)
                    await self.tree.set_translator(None)
                else:
                    raise

    async def _remove_entry_point(self) -> None:
        """Discord adds this command when Activities are turned on. discord.py cannot sync one."""
        for command in await self.tree.fetch_commands():
            if command.type.value == ENTRY_POINT:
                log.warning("Removing the %s command: Barpoint has no Activity", command.name)
                await command.delete()

    async def on_ready(self) -> None:
        self._shards_down.clear()
        services = self.services
        services.connected()
        services.tasks.start(services.retention.servers_are({guild.id for guild in self.guilds}))
        services.tasks.start(self.handlers.welcomer.arrive(self.guilds))
        for catch_up in services.on_ready:
            services.tasks.start(catch_up())

    async def on_shard_disconnect(self, shard_id: int) -> None:
        self._shards_down.add(shard_id)
        self.services.disconnected(min(_now() - self._heard_at, UNNOTICED_SECONDS))

    async def on_shard_resumed(self, shard_id: int) -> None:
        self._shards_down.discard(shard_id)
        if not self._shards_down and self.is_ready():
            self.services.connected()

    on_shard_ready = on_shard_resumed

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self.services.retention.server_left(guild.id)
        await self.services.sign_ins.end_server(guild.id)

    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self.services.retention.server_joined(guild.id)
        await self.handlers.welcomer.arrive([guild])

    async def on_guild_available(self, guild: discord.Guild) -> None:
        if self.is_ready():
            await self.handlers.welcomer.arrive([guild])

    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        for tell in self.services.on_channel_gone:
            await tell(channel.guild.id, channel.id)

    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        for tell in self.services.on_channel_gone:
            await tell(event.guild_id, event.thread_id)

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        self._heard_at = _now()
        if interaction.type in (
            discord.InteractionType.component,
            discord.InteractionType.modal_submit,
        ):
            await self.router.click(interaction)
        if place := place_of(interaction):
            await self.services.retention.server_used(place)

    async def close(self) -> None:
        self.services.admission.closing = True
        self.services.disconnected()
        await self.services.web.stop()
        await self.services.tasks.finish(SHUTDOWN_SECONDS)
        try:
            await super().close()
        finally:
            await self.services.close()


def create_bot(settings: Settings, connector: aiohttp.BaseConnector | None = None) -> Barpoint:
    """The bot, not yet connected. It opens its database when it logs in."""
    return Barpoint(settings, connector)
