"""Challenging someone, and their answer."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, Literal, cast
from weakref import WeakValueDictionary

import discord
from discord import app_commands

from bot.admin.offered import offered_terms
from bot.admin.servers import Servers
from bot.admin.ui import terms as options
from bot.admin.ui.server import allowing_play
from bot.chat.commands import Command
from bot.chat.post import Post
from bot.chat.request import Request
from bot.chat.sending.channels import Channels
from bot.chat.sending.failures import FAILURES
from bot.chat.sending.sender import Outgoing, Sender
from bot.chat.sending.sent import Sent
from bot.chat.sending.tidying import Tidying
from bot.core import places
from bot.core.outbox import Pings
from bot.core.tasks import Tasks
from bot.core.when import When
from bot.matches.opponents.challenges import Challenges
from bot.matches.opponents.pairing import Asking, Paired, Pairing, StillThere, Waiting
from bot.matches.opponents.rematches import Rematches, former_seat, rematch_terms
from bot.matches.ui.commands.between_servers import BetweenServersCommands
from bot.matches.ui.posts import challenge as posts
from bot.matches.ui.requests import MatchRequests
from bot.matches.ui.verbs import ACCEPT, DECLINE, REMATCH, SEAL, STILL_HERE, WITHDRAW
from bot.matches.ui.wording import MatchWording
from bot.matches.values import Challenge, StoredMatch
from engine.language import tr
from engine.play.terms import Terms, with_changes
from engine.refusals import Refusal

JUST_BEGUN = 5
"""For this many seconds after a match starts, a press that asks for one is taken as a repeat."""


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


def asking_of(request: Request) -> Asking:
    guild, member = request.interaction.guild, request.interaction.user

    def sees(channel_id: int) -> bool:
        if channel_id == request.channel_id:
            return True
        channel = guild.get_channel(channel_id) if guild and not request.by_replies else None
        if not (channel and isinstance(member, discord.Member)):
            return False  # Who is in a thread is not known, so it is played from within.
        return channel.permissions_for(member).view_channel

    return Asking(request.person, request.channel_id, request.interaction.id, sees)


@dataclass
class ChallengeCommands:
    challenges: Challenges
    pairing: Pairing
    rematches: Rematches
    between: BetweenServersCommands
    servers: Servers
    requests: MatchRequests
    wording: MatchWording
    channels: Channels
    tidying: Tidying
    sender: Sender
    tasks: Tasks

    def __post_init__(self) -> None:
        self._publisher, self._matches = self.requests.publisher, self.requests.matches
        self._looking: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self.challenges.on_expired.append(self._expired)
        self.pairing.on_replaced.append(self._replaced)
        self.sender.word(StillThere, self._word_still_there)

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
        terms = with_changes(server.terms, changes)
        if opponent_id:
            await self.offer(request, opponent_id, terms, thread)
        else:
            await self.look(request, terms, thread)

    async def offer(
        self,
        request: Request,
        opponent_id: int,
        terms: Terms | None = None,
        thread: bool | None = None,
    ) -> None:
        """By default, on the terms that the challenger is offered here."""
        server, channel_id = await allowing_play(self.servers, request), request.channel_id
        pressed = terms is None or request.reply.clicked_id is not None
        terms = terms or offered_terms(server)
        made, pings = await self.challenges.make(
            request.person, opponent_id, terms, channel_id, thread, once=pressed
        )
        message_id = await self._post(request, made, ping=pings is Pings.CHANNEL)
        if message_id and pings is Pings.DM:
            with self.wording.for_person(opponent_id):
                await self.sender.direct(opponent_id, posts.challenged(made, message_id))

    async def look(
        self,
        request: Request,
        terms: Terms,
        thread: bool | None = None,
        instead_of: int | None = None,
        fallback: Terms | None = None,
    ) -> Challenge | None:
        """Play anyone. Returns the person's open challenge if nobody was found."""
        await allowing_play(self.servers, request)
        pressed = request.reply.clicked_id is not None
        # A challenge can be taken only once its seal is posted, so the next to look waits for that.
        async with self._looking.setdefault(request.person.guild_id, asyncio.Lock()):
            if pressed and await self._answered_as_repeat(request):
                return None
            asking = asking_of(request)
            found = await self.pairing.look(
                asking, terms, thread, once=pressed, instead_of=instead_of, fallback=fallback
            )
            own = await self.show(request, found)
            if own and not own.message_id and await self.pairing.between.agreement(request.person):
                # That lock is one server's, and someone in another may have posted meanwhile.
                again = await self.pairing.confirm(asking, own.id)
                return await self.show(request, again) if again else None
            return own

    async def _answered_as_repeat(self, request: Request) -> bool:
        since = self.wording.play_time.wall() - JUST_BEGUN
        for stored in await self._matches.live_of(request.person):
            if stored.started_at > since and not (stored.terms.level or stored.terms.rules.binding):
                self._publisher.answer(stored.id, request.reply, posts.just_begun)
                return True
        return False

    async def show(self, request: Request, found: Paired | Waiting) -> Challenge | None:
        """Returns the person's open challenge if nobody was found."""
        if isinstance(found, Paired) and found.match.between_servers:
            with self.wording.for_challenge(found.challenge):
                self._edit(found.challenge, posts.found_elsewhere(found.challenge))
            await self.between.begin(request, found.match)
            return None
        if isinstance(found, Paired):
            self._begin(request, *found)
            return None
        own, asked = found
        if not (own.message_id or await self._post(request, own, asked=asked)):
            return None
        if asked:
            await request.reply.private(posts.asking_whether_there(found))
        return None if asked else own

    def _begin(self, request: Request, stored: StoredMatch, taken: Challenge) -> None:
        self._publisher.answer(stored.id, request.reply)
        with self.wording.for_everyone(stored):
            self._edit(taken, posts.accepted(stored))

    def _edit(self, challenge: Challenge, post: Post) -> None:
        if challenge.message_id and not places.by_replies(challenge.guild_id):
            self.tidying.edit(challenge.channel_id, challenge.message_id, post)

    async def _post(
        self,
        request: Request,
        made: Challenge,
        *,
        ping: bool = False,
        asked: Challenge | None = None,
    ) -> int | None:
        server, channel_id = await self.servers.get(made.guild_id), made.channel_id
        expires = When(self.wording.play_time.time_of_day(made.expires_at))
        can_thread = isinstance(request.interaction.channel, discord.TextChannel) and (
            request.interaction.app_permissions.create_public_threads
        )
        offer = can_thread and not request.by_replies and made.thread is None and not server.threads
        with self.wording.for_challenge(made):
            post = posts.open_challenge(made, expires, ping=ping, offer_thread=offer)
            if asked and request.by_replies:
                post = posts.calling(post, asked)
        message_id = await request.reply.public(post)
        if not (message_id or request.by_replies):
            with suppress(*FAILURES):
                message_id = await self.channels.send(channel_id, post, f"challenge:{made.id}")
        if message_id is None:
            await self.challenges.expire(made.id)  # Nobody could answer or withdraw it.
        else:
            await self.challenges.mark_posted(made.id, message_id)
        return message_id

    @ACCEPT.handler
    async def accept(self, request: Request, number: int, where: Literal["thread"] | None) -> None:
        found = await self.pairing.take(asking_of(request), number, in_thread=bool(where))
        reply = request.reply
        if isinstance(found, Waiting) or reply.clicked_id != found.challenge.message_id:
            await self.show(request, found)
            return
        stored = found.match
        # The publisher's turn comes only once this waits, so the update is the first response.
        self._publisher.answer(stored.id, reply)
        with self.wording.for_everyone(stored):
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
        with self.wording.for_challenge(gone):
            await request.reply.update(posts.closed(gone, how))
            if request.reply.clicked_id != gone.message_id:
                self._edit(gone, posts.closed(gone, how))

    def _expired(self, gone: Challenge) -> None:
        with self.wording.for_challenge(gone):
            self._edit(gone, posts.closed(gone, posts.EXPIRED))

    def _replaced(self, gone: Challenge) -> None:
        if gone.message_id and not places.by_replies(gone.guild_id):
            self.tidying.delete(gone.channel_id, gone.message_id)

    async def _word_still_there(self, facts: StillThere) -> Outgoing | None:
        challenge = await self.challenges.get(facts.challenge_id)
        if not (challenge and challenge.asked_by):
            return None
        user_id = challenge.challenger.user_id or 0
        answer_by = When(self.wording.play_time.time_of_day(facts.answer_by))

        async def post(_: Sequence[int]) -> Post:
            return posts.still_there(challenge, answer_by)

        return Outgoing(post, [user_id], reader=user_id, asked_for=True)

    @STILL_HERE.handler
    async def still_here(self, request: Request, number: int) -> None:
        if not (found := await self.pairing.confirm(asking_of(request), number)):
            if await self._answered_as_repeat(request):
                return
            raise Refusal(tr("That wait is over. `/backgammon` has **Play anyone** for another."))
        if await self.show(request, found):
            await request.reply.private(tr("They are no longer free, so you go on waiting."))
        if request.reply.clicked_id:
            self.tidying.delete(request.channel_id, request.reply.clicked_id)

    @REMATCH.handler
    async def rematch(self, request: Request, match_id: int) -> None:
        """A challenge on the same terms. When both players press it, the second accepts."""
        async with self.rematches.lock(match_id):
            await self._rematch(request, await self.requests.find(request, match_id))

    async def _rematch(self, request: Request, finished: StoredMatch) -> None:
        person, terms = request.person, finished.terms
        seat = former_seat(finished, person)
        if begun := await self._matches.rematch_in_play(finished, person):
            self._publisher.answer(begun.id, request.reply, posts.already_begun)
            return
        if finished.between_servers:
            await self.between.rematch(request, finished)
            return
        if terms.level and (start_practice := self.wording.extras.start_practice):
            await start_practice(request, terms)
            return
        if not (waiting := await self.rematches.to_accept(finished, seat)):
            opponent_id = finished.players[1 - seat].user_id or 0
            await self.offer(request, opponent_id, rematch_terms(finished))
            return
        stored = await self.challenges.accept(waiting.id, person, request.interaction.id)
        self._begin(request, stored, waiting)
