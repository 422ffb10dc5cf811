"""Challenging someone, and their answer."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any, Literal, cast
from weakref import WeakValueDictionary

import discord
from discord import app_commands

from bot.admin.servers import Servers
from bot.admin.ui import terms as options
from bot.admin.ui.server import allowing_play
from bot.chat.commands import Command
from bot.chat.request import Request
from bot.chat.sending.channels import Channels
from bot.chat.sending.failures import FAILURES
from bot.chat.sending.sender import Sender
from bot.chat.sending.sent import Sent
from bot.chat.sending.tidying import Tidying
from bot.core import places
from bot.core.outbox import Pings
from bot.core.tasks import Tasks
from bot.core.when import When
from bot.matches.challenges import Challenges
from bot.matches.ui.posts import challenge as posts
from bot.matches.ui.requests import MatchRequests
from bot.matches.ui.verbs import ACCEPT, DECLINE, REMATCH, SEAL, WITHDRAW
from bot.matches.ui.wording import MatchWording
from bot.matches.values import Challenge, StoredMatch
from engine.language import speaking, tr
from engine.play.terms import Terms, with_changes
from engine.refusals import Refusal


class BotChallenged(Refusal):
    def __init__(self) -> None:
        super().__init__(tr("Bots can't accept a challenge. Name a person, or use `/practice`."))


def chose_a_bot(request: Request, user_id: int) -> bool:
    """In a menu of people."""
    chosen = cast(dict[str, Any], request.interaction.data)["resolved"]["users"][str(user_id)]
    return bool(chosen.get("bot"))


def opponent_id_of(request: Request, opponent: discord.Member | discord.User) -> int:
    if opponent.bot:
        raise BotChallenged
    if request.interaction.guild_id and not isinstance(opponent, discord.Member):
        raise Refusal(tr("I can't challenge that person: they must be in this server."))
    return opponent.id


@dataclass
class ChallengeCommands:
    challenges: Challenges
    servers: Servers
    requests: MatchRequests
    wording: MatchWording
    channels: Channels
    tidying: Tidying
    sender: Sender
    tasks: Tasks

    def __post_init__(self) -> None:
        self._publisher, self._matches = self.requests.publisher, self.requests.matches
        self._rematching: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self.challenges.on_expired.append(self._expired)

    @Command("Challenge a friend, or anyone, to backgammon", between_people=True)
    @app_commands.describe(
        opponent="Who you want to play. Leave it out and anyone may accept",
        thread="Play in a thread of its own",
        **options.DESCRIPTIONS,
    )
    @app_commands.guild_only()
    async def challenge(
        self,
        request: Request,
        opponent: discord.Member | discord.User | None = None,
        length: options.Length | None = None,
        rated: bool | None = None,
        cube: options.Cube | None = None,
        jacoby: bool | None = None,
        beavers: bool | None = None,
        opening: options.Opening | None = None,
        pace: options.PaceName | None = None,
        thread: bool | None = None,
        variant: options.Variant | None = None,
    ) -> None:
        opponent_id = opponent_id_of(request, opponent) if opponent else None
        server = await allowing_play(self.servers, request)
        changes = options.changes_to_terms(
            cube, opening, pace, variant, length=length, rated=rated, jacoby=jacoby, beavers=beavers
        )
        await self.offer(request, opponent_id, with_changes(server.terms, changes), thread)

    async def offer(
        self,
        request: Request,
        opponent_id: int | None,
        terms: Terms | None = None,
        thread: bool | None = None,
    ) -> None:
        """By default, on the server's usual terms."""
        server, channel_id = await allowing_play(self.servers, request), request.channel_id
        pressed = terms is None or request.reply.clicked_id is not None
        made, pings = await self.challenges.make(
            request.person, opponent_id, terms or server.terms, channel_id, thread, once=pressed
        )
        expires = When(self.wording.play_time.time_of_day(made.expires_at))
        can_thread = isinstance(request.interaction.channel, discord.TextChannel) and (
            request.interaction.app_permissions.create_public_threads
        )
        offer = can_thread and not request.by_replies and thread is None and not server.threads
        with request.announcing():
            post = posts.open_challenge(
                made, expires, ping=pings is Pings.CHANNEL, offer_thread=offer
            )
        message_id = await request.reply.public(post)
        if not (message_id or request.by_replies):
            with suppress(*FAILURES):
                message_id = await self.channels.send(channel_id, post, f"challenge:{made.id}")
        if message_id is None:
            await self.challenges.expire(made.id)  # Nobody could answer or withdraw it.
            return
        await self.challenges.mark_posted(made.id, message_id)
        if opponent_id and pings is Pings.DM:
            with self.wording.for_person(opponent_id):
                await self.sender.direct(opponent_id, posts.challenged(made, message_id))

    @ACCEPT.handler
    async def accept(self, request: Request, number: int, where: Literal["thread"] | None) -> None:
        reply, salt = request.reply, request.interaction.id
        stored = await self.challenges.accept(number, request.person, salt, in_thread=bool(where))
        # The publisher's turn comes only once this waits, so the update is the first response.
        self._publisher.answer(stored.id, reply)
        with request.announcing():
            if await reply.update(posts.accepted(stored)) and reply.last:
                self.tasks.start(self._link_to_thread(stored, reply.last))

    async def _link_to_thread(self, stored: StoredMatch, challenge: Sent) -> None:
        await self._publisher.published(stored.id)
        board = await self._matches.board_of(stored)
        if board.parent_id not in (None, board.channel_id):
            await challenge.replace(posts.accepted(stored, board.channel_id))

    @SEAL.handler
    async def show_seal(self, request: Request, seal: str) -> None:
        await request.reply.private(posts.seal_in_full(seal))

    @DECLINE.handler
    @WITHDRAW.handler
    async def turn_down(self, request: Request, number: int) -> None:
        gone = await self.challenges.turn_down(number, request.person)
        how = (
            posts.WITHDRAWN if gone.challenger.user_id == request.person.user_id else posts.DECLINED
        )
        with request.announcing():
            await request.reply.update(posts.closed(gone, how))

    def _expired(self, gone: Challenge) -> None:
        if gone.message_id and not places.by_replies(gone.guild_id):
            with speaking(self.wording.languages.of_server(gone.guild_id)):
                self.tidying.edit(
                    gone.channel_id, gone.message_id, posts.closed(gone, posts.EXPIRED)
                )

    @REMATCH.handler
    async def rematch(self, request: Request, match_id: int) -> None:
        """A challenge on the same terms. When both players press it, the second accepts."""
        async with self._rematching.setdefault(match_id, asyncio.Lock()):
            await self._rematch(request, await self.requests.find(request, match_id))

    async def _rematch(self, request: Request, finished: StoredMatch) -> None:
        person, terms = request.person, finished.terms
        if (seat := finished.seat_of(person.user_id)) is None:
            raise Refusal(tr("That was someone else's match. Start your own with `/challenge`."))
        if begun := await self._matches.rematch_in_play(finished, person):
            self._publisher.answer(begun.id, request.reply, posts.already_begun)
            return
        if terms.level and (start_practice := self.wording.extras.start_practice):
            await start_practice(request, terms)
            return
        own, opponent = finished.players[seat], finished.players[1 - seat]
        if opponent.user_id is None:
            raise Refusal(tr("Your opponent no longer plays here."))
        rules = replace(terms.rules, binding=False)
        terms = replace(terms, rules=rules, vacations=True, pauses=True)
        if await self.challenges.open_between(own, opponent, terms):
            raise Refusal(
                tr("You have already asked for a rematch. Your opponent has yet to answer.")
            )
        waiting = await self.challenges.open_between(opponent, own, terms)
        if not (waiting and waiting.message_id):
            await self.offer(request, opponent.user_id, terms)
            return
        stored = await self.challenges.accept(waiting.id, person, request.interaction.id)
        self._publisher.answer(stored.id, request.reply)
        if not request.by_replies:
            with request.announcing():
                self.tidying.edit(waiting.channel_id, waiting.message_id, posts.accepted(stored))
