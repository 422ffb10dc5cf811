"""The tutor steps between a practice decision and the match."""

from bot.chat.clicks import on_click
from bot.chat.request import Request
from bot.coach import AnalysisError
from bot.coach.fair_play import InPlay
from bot.matches.turns import Stale, seat_in
from bot.matches.tutoring import ThinkAgain, Tutored
from bot.matches.ui.commands.which_match import find, submit
from bot.matches.values import StoredMatch
from bot.practice.tutor import BLUNDER, Tutor
from bot.practice.ui.posts.tutor import better_post, unchecked_post, warning_post
from engine import Step
from engine.play.actions import Action, Kind

SHOW_COST = 2


def _steps(numbers: tuple[str, ...]) -> tuple[Step, ...]:
    triples = zip(numbers[::3], numbers[1::3], numbers[2::3], strict=True)
    return tuple(Step(int(start), int(end), hit == "1") for start, end, hit in triples)


async def consult(request: Request, stored: StoredMatch, action: Action) -> None:
    """Should the match move on during the search, the action and every button here are stale."""
    try:
        advice = await request.services[Tutor].advice(request.person, stored, action)
    except (InPlay, AnalysisError) as reason:
        await request.reply.panel(unchecked_post(stored, action, str(reason)))
        return
    if advice.loss >= BLUNDER:
        await request.reply.panel(warning_post(stored, action, advice))
    else:
        await submit(request, stored.id, stored.revision, Tutored(action.kind, steps=action.steps))


@on_click("tutor-again", is_move=True)
async def think_again(request: Request, match_id: str, seen: str) -> None:
    await submit(request, int(match_id), int(seen), ThinkAgain())


@on_click("tutor-play", is_move=True)
async def play(request: Request, match_id: str, seen: str, kind: str, *steps: str) -> None:
    await submit(request, int(match_id), int(seen), Tutored(Kind(kind), steps=_steps(steps)))


@on_click("tutor-show")
async def show(request: Request, match_id: str, seen: str, kind: str, *steps: str) -> None:
    stored = await find(request, match_id)
    action = Action(seat_in(stored, request.person.user_id), Kind(kind), steps=_steps(steps))
    if int(seen) < stored.log_revision:
        raise Stale
    request.charge(SHOW_COST)
    advice = await request.services[Tutor].advice(request.person, stored, action)
    await request.reply.panel(better_post(stored, action, advice))
