"""/study openings, its pages and its quiz."""

from bot.chat.clicks import on_click
from bot.chat.request import Request, served
from bot.members.ui.settings import preferences_of
from bot.study.openings.lessons import Lessons
from bot.study.openings.table import Opening
from bot.study.openings.ui import posts
from bot.study.ui.group import study
from bot.study.ui.question import Question, Quiz
from engine import legal_plays
from engine.play.actions import Action


async def _opening(request: Request, key: str) -> Opening:
    opening = Opening.from_key(key)
    await request.services[Lessons].allowed(request.person.user_id, opening.after)
    return opening


async def _load(request: Request, key: str) -> Question:
    """The key is the right answers in a row so far, a dash, and the opening's key."""
    opening = await _opening(request, key.partition("-")[2])
    return Question(opening.snapshot, posts.context(opening))


async def _answered(request: Request, key: str, action: Action) -> None:
    so_far, _, which = key.partition("-")
    opening = Opening.from_key(which)
    position = opening.snapshot.position
    result = position.moved(*action.steps)
    played = next(play for play in legal_plays(position, opening.dice) if play.result == result)
    run = int(so_far) + 1 if any(good.play == str(played) for good in opening.good) else 0
    look = await preferences_of(request)
    await request.reply.panel(posts.verdict_post(opening, played, run, look))


OPENING = Quiz("opening", _load, _answered)


@on_click("opening-quiz")
async def quiz(request: Request, kind: str, run: str, last: str) -> None:
    lessons, user_id = request.services[Lessons], request.person.user_id
    asking = (
        lessons.any_reply(user_id) if kind == "reply" else lessons.any_first_move(user_id, last)
    )
    await OPENING.ask(request, f"{run}-{(await asking).key}")


@on_click("opening")
async def roll(request: Request, key: str) -> None:
    opening = await _opening(request, key)
    await request.reply.panel(posts.roll_post(opening, await preferences_of(request)))


@on_click("openings")
async def table(request: Request, after: str) -> None:
    rolls = await request.services[Lessons].allowed(request.person.user_id, after)
    await request.reply.panel(posts.table_post(rolls))


@study.command(description="Learn the opening moves and their replies, and be quizzed on them")
@served
async def openings(request: Request) -> None:
    await table(request, "")
