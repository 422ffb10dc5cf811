"""Fetching a file that someone has attached."""

import asyncio

import discord

from bot.chat.sending.failures import FAILURES
from engine.language import tr
from engine.refusals import Refusal

DOWNLOAD_SECONDS = 30


async def download(file: discord.Attachment) -> bytes:
    try:
        async with asyncio.timeout(DOWNLOAD_SECONDS):
            return await file.read()
    except FAILURES:
        raise Refusal(tr("I could not fetch that file from Discord. Send it again.")) from None
