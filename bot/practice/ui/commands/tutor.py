"""The player's answer to the tutor."""

from dataclasses import dataclass

from bot.chat.request import Request
from bot.matches.turns import Stale, seat_in
from bot.matches.tutoring import ThinkAgain, Tutored
from bot.matches.ui.requests import MatchRequests
from bot.matches.ui.verbs import TUTOR_AGAIN, TUTOR_PLAY, TUTOR_SHOW
from bot.matches.views import view_of
from bot.practice.tutor import Tutor
from bot.practice.ui.posts.tutor import better_post
from engine import Step
from engine.play.actions import Action, Kind

SHOW_COST = 2


def _steps(numbers: tuple[int, ...]) -> tuple[Step, ...]:
    triples = zip(numbers[::3], numbers[1::3], numbers[2::3], strict=True)
    return tuple(Step(start, end, bool(hit)) for start, end, hit in triples)


@dataclass
class TutorClicks:
    tutor: Tutor
    requests: MatchRequests

    @TUTOR_AGAIN.handler
    async def think_again(self, request: Request, match_id: int, seen: int) -> None:
        await self.requests.submit(request, match_id, seen, ThinkAgain())

    @TUTOR_PLAY.handler
    async def play(
        self, request: Request, match_id: int, seen: int, kind: Kind, *steps: int
    ) -> None:
        await self.requests.submit(request, match_id, seen, Tutored(kind, steps=_steps(steps)))

    @TUTOR_SHOW.handler
    async def show(
        self, request: Request, match_id: int, seen: int, kind: Kind, *steps: int
    ) -> None:
        stored = await self.requests.find(request, match_id)
        seat = seat_in(stored, request.person.user_id)
        if seen < stored.log_revision:
            raise Stale
        request.charge(SHOW_COST)
        view, action = view_of(stored, seat), Action(seat, kind, steps=_steps(steps))
        advice = await self.tutor.advice(request.person, view, action)
        await request.reply.panel(better_post(view, action, advice))
