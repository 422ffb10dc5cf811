"""The ways in which a call to Discord fails."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import TypeVar

import aiohttp
import discord

from bot.chat import words

T = TypeVar("T")

FAILURES = (discord.HTTPException, aiohttp.ClientError, OSError)
"""A refusal from Discord, or no answer at all. OSError covers time-outs."""

UNKNOWN_MEMBER = 10007
DMS_CLOSED = (50007, 50278)
AUTOMOD = 200000
PAUSES = (5, 15, 40, 120, 420)
"""Seconds between tries. Ten minutes in all, which an interaction's token can outlast."""


def code(error: Exception) -> int:
    return error.code if isinstance(error, discord.HTTPException) else 0


def describe(error: Exception) -> str:
    """For the log. A network error's own text can hold a URL, and so an interaction's token."""
    if isinstance(error, discord.HTTPException):
        return f"HTTP {error.status}, code {error.code}"
    return type(error).__name__


def will_pass(error: Exception) -> bool:
    """Whether trying again later can help. A 403 never passes, and repeating one risks a ban."""
    if isinstance(error, discord.HTTPException):
        return error.status == 429 or error.status >= 500
    return True


async def with_retries(call: Callable[[], Awaitable[T]]) -> T:
    """For a call that is safe to repeat. Raises a refusal at once, or else the last failure."""
    for pause in PAUSES:
        try:
            return await call()
        except FAILURES as error:
            if not will_pass(error):
                raise
        await asyncio.sleep(pause)
    return await call()


async def past_automod(send: Callable[[], Awaitable[T]]) -> T:
    """Word and send a message. If AutoMod blocks it, do so again without the words of users."""
    try:
        return await send()
    except FAILURES as error:
        if code(error) != AUTOMOD:
            raise
    with words.withheld():
        return await send()


def signed_out(error: Exception) -> bool:
    """The bot's token has been reset, so nothing will get through until a restart."""
    return isinstance(error, discord.HTTPException) and error.status == 401
