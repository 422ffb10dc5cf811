"""Play anyone: the one press, other terms, and being told when someone is looking."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from bot.admin.offered import offered_terms
from bot.admin.ui.server import allowing_play
from bot.chat.post import Post
from bot.chat.request import Request
from bot.chat.sending.sender import Outgoing, Sender
from bot.chat.verbs import OutOfDate
from bot.core.play_time import PlayTime
from bot.core.when import When
from bot.lobby.alerts import Alerts, SomeoneLooking
from bot.lobby.ui import looking_posts as posts
from bot.lobby.ui.verbs import (
    AGREE,
    LOOK,
    MY_WAIT,
    PLAY_ANYONE,
    STOP_TELLING,
    TELL_ME,
    TERMS,
    USUAL_TERMS,
)
from bot.matches.ui.commands.challenge import ChallengeCommands, asking_of
from bot.matches.values import Challenge
from engine.language import tr
from engine.play.clock import Pace
from engine.play.terms import Terms, with_changes
from engine.refusals import Refusal
from engine.variants import VARIANTS


@dataclass
class Looking:
    challenging: ChallengeCommands
    alerts: Alerts
    sender: Sender
    play_time: PlayTime

    def __post_init__(self) -> None:
        self._pairing, self._servers = self.challenging.pairing, self.challenging.servers
        self.sender.word(SomeoneLooking, self._word_alert)

    async def _usual_terms(self, request: Request) -> Terms:
        terms = offered_terms(await self._servers.get(request.person.guild_id))
        return replace(terms, rated=terms.rated and await self._pairing.can_rate(request.person))

    async def _terms(
        self, request: Request, variant: str, length: int, pace: Pace, rated: bool
    ) -> Terms:
        if variant not in VARIANTS:
            raise OutOfDate
        server = await self._servers.get(request.person.guild_id)
        changes = {"variant": variant, "length": length, "pace": pace, "rated": rated}
        return with_changes(server.terms, changes)

    @PLAY_ANYONE.handler
    async def play_anyone(self, request: Request) -> None:
        """They have chosen no game, so the server's suits them as well as their language's."""
        terms = await self._usual_terms(request)
        usual = (await self._servers.get(request.person.guild_id)).terms
        await self._look(request, terms, fallback=replace(usual, rated=terms.rated))

    @LOOK.handler
    async def look(
        self, request: Request, instead_of: int, variant: str, length: int, pace: Pace, rated: bool
    ) -> None:
        terms = await self._terms(request, variant, length, pace, rated)
        await self._look(request, terms, instead_of)

    async def _look(
        self, request: Request, terms: Terms, instead_of: int = 0, fallback: Terms | None = None
    ) -> None:
        if not request.person.guild_id:
            raise Refusal(tr("-# To play a person, use `/backgammon` where you both are."))
        if own := await self.challenging.look(
            request, terms, instead_of=instead_of, fallback=fallback
        ):
            await request.reply.private(await self._waiting(request, own))

    async def _waiting(self, request: Request, own: Challenge) -> Post:
        until = When(self.play_time.time_of_day(own.expires_at))
        post = posts.waiting(own, until, await self._pairing.waiting_for(asking_of(request)))
        agreed = await self._pairing.between.agreement(request.person)
        return post if agreed is None else posts.with_other_servers(post, own, agreed=agreed)

    @AGREE.handler
    async def agree(self, request: Request, number: int, agreed: bool) -> None:
        await self._pairing.between.agree(request.person, agreed)
        mine = [each for each in await self._pairing.own(request.person) if each.id == number]
        if not mine:
            await request.reply.panel(tr("Done."))
        elif not agreed:
            await request.reply.panel(await self._waiting(request, mine[0]))
        else:
            found = await self._pairing.confirm(asking_of(request), number)
            if found and (own := await self.challenging.show(request, found)):
                await request.reply.panel(await self._waiting(request, own))

    @MY_WAIT.handler
    async def my_wait(self, request: Request, number: int) -> None:
        found = [each for each in await self._pairing.own(request.person) if each.id == number]
        if not found:
            raise Refusal(tr("That wait is over. `/backgammon` has **Play anyone** for another."))
        await request.reply.panel(await self._waiting(request, found[0]))

    @USUAL_TERMS.handler
    async def usual_terms(self, request: Request) -> None:
        await self._choose(request, await self._usual_terms(request), 0)

    @TERMS.handler
    async def terms(
        self, request: Request, instead_of: int, variant: str, length: int, pace: Pace, rated: bool
    ) -> None:
        terms = await self._terms(request, variant, length, pace, rated)
        await self._choose(request, terms, instead_of)

    async def _choose(self, request: Request, terms: Terms, instead_of: int) -> None:
        can_rate = terms.rated or await self._pairing.can_rate(request.person)
        await request.reply.panel(posts.choosing_terms(terms, instead_of, can_rate=can_rate))

    @TELL_ME.handler
    async def tell_me(self, request: Request) -> None:
        await allowing_play(self._servers, request)
        await self.alerts.turn_on(request.person, request.channel_id)
        await request.reply.panel(posts.alerts_are(request.channel_id, on=True))

    @STOP_TELLING.handler
    async def stop_telling(self, request: Request, channel_id: int) -> None:
        await self.alerts.turn_off(request.person.user_id, channel_id)
        await request.reply.panel(posts.alerts_are(channel_id, on=False))

    async def _word_alert(self, facts: SomeoneLooking) -> Outgoing | None:
        if not (challenge := await self.challenging.challenges.get(facts.challenge_id)):
            return None
        told = [u for u in facts.user_ids if await self.alerts.is_on(u, challenge.channel_id)]

        async def post(ping: Sequence[int]) -> Post:
            return posts.someone_looking(challenge, ping, direct=facts.direct)

        return Outgoing(post, told, asked_for=True) if told else None
