"""The player's answer to the tutor, and the better way for one who asks to see it."""

from dataclasses import dataclass

from bot.chat.post import Button, Post
from bot.chat.request import Request
from bot.coach import plain_words
from bot.coach.explaining import reasons
from bot.matches.turns import Stale, seat_in
from bot.matches.tutoring import ThinkAgain, Tutored
from bot.matches.ui.posts.asking_first import cost_line, tutored_id, ways_on
from bot.matches.ui.posts.naming import names_of
from bot.matches.ui.requests import MatchRequests
from bot.matches.ui.verbs import TUTOR_AGAIN, TUTOR_PLAY, TUTOR_SHOW
from bot.matches.views import View, view_of
from bot.members.ui.diagram import diagram
from bot.practice.tutor import Advice, Tutor
from engine import Step
from engine.board.notation import show_steps
from engine.language import tr
from engine.play.actions import Action, Kind

SHOW_COST = 2


def _steps(numbers: tuple[int, ...]) -> tuple[Step, ...]:
    triples = zip(numbers[::3], numbers[1::3], numbers[2::3], strict=True)
    return tuple(Step(start, end, bool(hit)) for start, end, hit in triples)


def _better(action: Action) -> str:
    if action.kind is Kind.MOVE:
        return tr("The best play is `{play}`.", play=show_steps(action.steps))
    return plain_words.cube_advice(action.kind)


def _better_post(view: View, action: Action, advice: Advice) -> Post:
    snapshot, best, judged = view.match.snapshot, advice.best, advice.judged
    look, answer = view.preferences[action.player], judged.mark(action).answer
    if look.simple and judged.candidates:
        lines = [plain_words.advice(judged, answer)]
    else:
        why = reasons(judged, answer) if judged.candidates else []
        lines = [_better(best), *why, cost_line(advice.loss)]
    buttons = ways_on(view, action)
    if advice.loss:
        buttons.insert(0, Button(tr("Play the best"), tutored_id(view, best), "success"))
    return Post(
        "\n".join(lines),
        [buttons],
        diagram(snapshot, names_of(view), look, action.player, best=best.steps),
    )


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
        await request.reply.panel(_better_post(view, action, advice))
