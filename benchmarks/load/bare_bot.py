"""The peer: discord.py making a turn's calls with a fixed board, and doing nothing else.

BARE_BOARD is JSON that describes a typical board of Barpoint's: its text, alt text and history
line, its picture's size, its number of steps, and the mean number of taps before Confirm.
"""

import io
import json
import os
import random
from typing import Any

import discord
from discord import app_commands

BOARD = json.loads(os.environ["BARE_BOARD"])
PICTURE = os.urandom(BOARD["bytes"])
TAPS = BOARD["taps"]
RANDOM = random.Random(1)


def board(taps_left: float) -> dict[str, Any]:
    view = discord.ui.View(timeout=None)
    steps = [f"{point}/1" for point in range(BOARD["steps"] if taps_left >= 1 else 0)]
    for label in (*steps, "Roll", "Undo", "Confirm", "Resign"):
        view.add_item(discord.ui.Button(label=label, custom_id=f"{label}:{taps_left}"))
    view.stop()
    return {"content": BOARD["text"], "view": view}


def picture() -> discord.File:
    return discord.File(io.BytesIO(PICTURE), "board.png", description=BOARD["alt"])


class Bare(discord.Client):
    def __init__(self) -> None:
        super().__init__(
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
        )
        self.tree = app_commands.CommandTree(self)
        boards: dict[int, int] = {}

        @self.tree.command(description="Move")
        async def move(interaction: discord.Interaction, play: str) -> None:
            channel_id = interaction.channel_id or 0
            # A turn has whole taps. Starting each match part of one ahead keeps their mean.
            taps = TAPS + RANDOM.random()
            sent = await interaction.response.send_message(file=picture(), **board(taps))
            old, boards[channel_id] = boards.get(channel_id), sent.message_id or 0
            if old:
                message = self.get_partial_messageable(channel_id).get_partial_message(old)
                await message.edit(content=BOARD["line"], view=None, attachments=[])

    async def setup_hook(self) -> None:
        await self.tree.sync()

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type is not discord.InteractionType.component:
            return
        label, left = str((interaction.data or {}).get("custom_id")).split(":")
        if label == "Confirm":
            await interaction.response.edit_message(
                content=BOARD["line"], view=None, attachments=[]
            )
            await interaction.followup.send(file=picture(), wait=True, **board(float(left) + TAPS))
        else:
            await interaction.response.edit_message(
                attachments=[picture()], **board(float(left) - 1)
            )


def main() -> None:
    Bare().run(os.environ["DISCORD_TOKEN"], log_handler=None)
