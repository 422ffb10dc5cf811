"""The peer: discord.py making a turn's calls with ready-made boards, and doing nothing else.

Before each round, and untimed, `/load` reads the boards that Barpoint has just shown from the file
that BARE_BOARDS names. So the two send the same words, buttons and menus. The picture is noise of
the mean size.
"""

import asyncio
import io
import json
import os
from collections import deque
from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import Any

import discord
from discord import app_commands

BOARDS = Path(os.environ["BARE_BOARDS"])
STUB = "-# The board has been posted again."


def view_of(rows: list[dict[str, Any]]) -> discord.ui.View:
    view = discord.ui.View(timeout=None)
    for number, row in enumerate(rows):
        for control in row["components"]:
            item: discord.ui.Item[Any]
            if "options" in control:
                item = discord.ui.Select(
                    custom_id=control["custom_id"],
                    placeholder=control["placeholder"],
                    options=[discord.SelectOption(**option) for option in control["options"]],
                    row=number,
                )
            else:
                item = discord.ui.Button(
                    label=control["label"],
                    custom_id=control["custom_id"],
                    style=discord.ButtonStyle(control["style"]),
                    disabled=control["disabled"],
                    row=number,
                )
            view.add_item(item)
    view.stop()
    return view


class Bare(discord.Client):
    def __init__(self) -> None:
        super().__init__(
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
        )
        self.tree = app_commands.CommandTree(self)
        self._picture = b""
        self._coming: dict[int | None, deque[Any]] = {}
        self._delete: dict[int | None, Callable[[], Awaitable[None]]] = {}

        @self.tree.command(description="Load")
        async def load(interaction: discord.Interaction) -> None:
            size, boards = json.loads(await asyncio.to_thread(BOARDS.read_bytes))
            self._picture = os.urandom(size)
            self._coming = {channel: deque(shown) for channel, shown in boards}
            await interaction.response.send_message("Loaded.", ephemeral=True)

        @self.tree.command(description="Move")
        async def move(interaction: discord.Interaction, play: str) -> None:
            delete_old = self._delete.get(interaction.channel_id)
            self._delete[interaction.channel_id] = interaction.delete_original_response
            await interaction.response.send_message(**self._next_board(interaction, "files"))
            if delete_old:
                await delete_old()

    def _next_board(self, interaction: discord.Interaction, uploads: str) -> dict[str, Any]:
        text, alt, rows = self._coming[interaction.channel_id].popleft()
        picture = discord.File(io.BytesIO(self._picture), "board.png", description=alt)
        return {"content": text, "view": view_of(rows), uploads: [picture]}

    async def setup_hook(self) -> None:
        await self.tree.sync()

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type is not discord.InteractionType.component:
            return
        if not str((interaction.data or {}).get("custom_id")).startswith("confirm:"):
            await interaction.response.edit_message(**self._next_board(interaction, "attachments"))
            return
        channel = self.get_partial_messageable(interaction.channel_id or 0)
        await asyncio.gather(
            interaction.response.edit_message(content=STUB, view=None, attachments=[]),
            channel.send(**self._next_board(interaction, "files")),
        )
        await interaction.delete_original_response()


def main() -> None:
    Bare().run(os.environ["DISCORD_TOKEN"], log_handler=None)
