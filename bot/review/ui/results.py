"""What a finished match offers: its picture to share, its dice secret, and the rest."""

from dataclasses import dataclass

from bot.admin.servers import Servers
from bot.admin.ui.server import allowing_play
from bot.chat.post import Button, Post
from bot.chat.request import Request
from bot.matches.ui.posts.result import secret_text
from bot.matches.ui.requests import MatchRequests
from bot.matches.ui.wording import MatchWording
from bot.matches.values import StoredMatch
from bot.members.member_settings import MemberSettings
from bot.review import records
from bot.review.sharing import Sharing, has_result
from bot.review.ui.posts.result import result_picture, the_rest
from bot.review.ui.verbs import DICE_SECRET, POST_RESULT, RESULT_MORE, SHARE
from engine.language import tr
from engine.refusals import Refusal

PICTURE_COST, POST_COST = 4, 10


@dataclass
class ResultClicks:
    requests: MatchRequests
    sharing: Sharing
    servers: Servers
    people: MemberSettings
    wording: MatchWording

    @RESULT_MORE.handler
    async def more(self, request: Request, match_id: int) -> None:
        stored = records.finished(await self.requests.find(request, match_id))
        await request.reply.private(the_rest(stored))

    @DICE_SECRET.handler
    async def dice_secret(self, request: Request, match_id: int) -> None:
        stored = records.finished(await self.requests.find(request, match_id))
        note = tr(
            "Anyone can work out every roll from these, and check that the secret fits the "
            "`Dice seal` posted before the match. `/dice` explains how."
        )
        await request.reply.private(f"{secret_text(stored.cup)}\n-# {note}")

    async def _with_result(self, request: Request, match_id: int) -> StoredMatch:
        stored = await self.requests.find(request, match_id)
        if not has_result(stored):
            raise Refusal(tr("That match has no result to share."))
        request.require_files()
        return stored

    async def _event(self, match_id: int) -> str | None:
        for name_events in self.requests.matches.events:
            if name := (await name_events([match_id])).get(match_id):
                return name
        return None

    @SHARE.handler
    async def share(self, request: Request, match_id: int) -> None:
        stored, person = await self._with_result(request, match_id), request.person
        request.charge(PICTURE_COST)
        look = await self.people.preferences(person.user_id)
        picture = result_picture(stored, await self._event(match_id), look)
        post = Button(tr("Post it here"), POST_RESULT(match_id), "primary")
        rows = [[post]] if await self.sharing.may_post(person, stored) else []
        text = tr("Only you can see this. Open the picture to save it or send it on.")
        await request.reply.private(Post(text, rows, picture))

    @POST_RESULT.handler
    async def post(self, request: Request, match_id: int) -> None:
        stored, person = await self._with_result(request, match_id), request.person
        await allowing_play(self.servers, request)
        request.charge(POST_COST)
        look, event = await self.people.preferences(person.user_id), await self._event(match_id)
        with self.wording.for_everyone(stored):
            title = tr("Match #{number}", number=match_id)
            post = Post(f"🏆 {title}", picture=result_picture(stored, event, look))
        await self.sharing.claim(person, stored)
        if not await request.reply.public(post):
            await self.sharing.release(match_id)
