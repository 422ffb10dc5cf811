"""/study puzzle, and a puzzle's buttons."""

from discord import app_commands

from bot.chat.clicks import on_click
from bot.chat.request import Request, served
from bot.core.when import When
from bot.members.ui.settings import preferences_of
from bot.study.puzzles.answering import Answering
from bot.study.puzzles.days import Days
from bot.study.puzzles.posing import DEFAULT_HOURS, MAX_HOURS, Posing
from bot.study.puzzles.ui import posts
from bot.study.puzzles.ui.manage import check_can_post
from bot.study.ui.group import study
from bot.study.ui.question import Question, Quiz
from engine import InvalidId, Snapshot
from engine.language import tr
from engine.play.actions import Action
from engine.refusals import Refusal

POSE_COST = 20


async def _load(request: Request, key: str) -> Question:
    puzzle, answer, _ = await request.services[Answering].see(request.person, int(key))
    if puzzle.closed:
        raise Refusal(tr("That puzzle has closed. `/study puzzle` has today's."))
    if answer:
        raise Refusal(tr("You have answered this puzzle, and your first answer stands."))
    snapshot = puzzle.problem.snapshot
    return Question(snapshot, posts.heading(puzzle), buttons=posts.daily_buttons(puzzle))


async def _answered(request: Request, key: str, action: Action) -> None:
    await request.services[Answering].answer(request.person, int(key), action)
    await show(request, key)


PUZZLE = Quiz("puzzle", _load, _answered)


@on_click("puzzle")
async def show(request: Request, puzzle_id: str) -> None:
    """The question, the member's answer or the solution, whichever the puzzle has come to."""
    seen = await request.services[Answering].see(request.person, int(puzzle_id))
    if seen.puzzle.closed:
        await request.reply.panel(posts.result_post(seen, await preferences_of(request)))
    elif seen.answer:
        look = await preferences_of(request)
        await request.reply.panel(posts.answered_post(seen.puzzle, seen.answer, look))
    else:
        await PUZZLE.ask(request, puzzle_id)


@on_click("puzzle-today")
async def today(request: Request) -> None:
    await show(request, str((await request.services[Days].today(request.person.guild_id)).id))


@on_click("puzzle-last")
async def last_answer(request: Request) -> None:
    await show(request, str(await request.services[Answering].last_revealed(request.person)))


@on_click("puzzle-streaks")
async def streaks(request: Request, number: str) -> None:
    own, page = await request.services[Answering].streaks(request.person, int(number))
    await request.reply.panel(posts.streaks_post(own, page))


async def _pose(request: Request, position: str, hours: int) -> None:
    if request.person.guild_id <= 0:
        raise Refusal(tr("A position can be posed only in a server that has added the bot."))
    check_can_post(request, request.channel_id)
    try:
        snapshot = Snapshot.from_id(position)
    except InvalidId as error:
        raise Refusal(str(error)) from None
    request.charge(POSE_COST)
    posed = await request.services[Posing].pose(request.person, snapshot, request.channel_id, hours)
    await request.reply.private(
        tr(
            "Your position is going up in this channel. Its answer follows {when}.",
            when=When(posed.closes_at),
        )
    )


@study.command(description="Answer today's puzzle, or pose a position for this channel to answer")
@app_commands.describe(
    position="To pose a position: its XGID or GNU Backgammon ID",
    hours="How long a posed position stays open. The default is 24",
)
@served
async def puzzle(
    request: Request,
    position: str | None = None,
    hours: app_commands.Range[int, 1, MAX_HOURS] | None = None,
) -> None:
    if position is not None:
        await _pose(request, position, hours or DEFAULT_HOURS)
    elif hours:
        raise Refusal(tr("`hours` is for a position that you pose. Give its ID in `position`."))
    else:
        await today(request)
