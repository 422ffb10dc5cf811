"""Hints, and positions for discussion."""

from discord import app_commands

from bot.chat.clicks import on_click
from bot.chat.post import Post
from bot.chat.request import Commands, Request, served
from bot.coach import check_variant
from bot.coach.fair_play import InPlay
from bot.matches.turns import seat_in
from bot.matches.ui.commands.which_match import match_command
from bot.matches.ui.posts.board import position_ids
from bot.matches.ui.posts.naming import names_of
from bot.matches.values import StoredMatch
from bot.members.ui.diagram import Names
from bot.members.ui.settings import preferences_of
from bot.practice.hints import Hints
from bot.practice.ui.posts.hint import hint_post, position_post, rolling_post, rollout_post
from bot.render.board.wording import COLOURS
from engine import InvalidId, Snapshot
from engine.refusals import Refusal

HINT_COST = 2
ROLLOUT_COST = 4


def _read_id(text: str) -> Snapshot:
    try:
        return Snapshot.from_id(text)
    except InvalidId as error:
        raise Refusal(str(error)) from None


async def _advise(request: Request, snapshot: Snapshot, names: Names) -> None:
    request.charge(HINT_COST)
    advice = await request.services[Hints].hint(request.person, snapshot)
    await request.reply.panel(hint_post(advice, snapshot, names, await preferences_of(request)))


@match_command("hint", likely=lambda stored, _: bool(stored.terms.level))
async def _hint(request: Request, stored: StoredMatch, _: str) -> None:
    seat_in(stored, request.person.user_id)
    check_variant(stored.terms.rules.variant)
    if not stored.terms.level:
        raise InPlay
    await _advise(request, stored.match.snapshot, names_of(stored))


on_click("hint")(_hint.clicked)


@app_commands.command(description="Privately rank the plays or cube actions in a practice game")
@app_commands.describe(
    id="An XGID, or a GNU Backgammon PositionID:MatchID, to ask about that position instead"
)
@served
async def hint(request: Request, id: str | None = None) -> None:
    if id is None:
        await _hint(request)
    else:
        await _advise(request, _read_id(id), COLOURS)


@on_click("hint-id")
async def hint_button(request: Request, *fields: str) -> None:
    text = ":".join(fields)
    # In a button of ours, an XGID's last field of 0 has always meant no cube.
    cubeless = text.startswith("XGID") and fields[-1] == "0"
    await _advise(request, _read_id(f"{text}0" if cubeless else text), COLOURS)


@on_click("hint-deeper")
async def deeper_button(request: Request, *xgid: str) -> None:
    """The rollout is a message of its own, so the hint stays above it for comparison."""
    request.charge(ROLLOUT_COST)
    snapshot, reply = _read_id(":".join(xgid)), request.reply
    tasks = request.services.long_tasks

    async def progress(done: int, total: int) -> None:
        if done == 0:
            await reply.private(rolling_post(0))
        # Not awaited, since the rollout holds a worker that others wait for.
        elif done < total and done % 2 == 0 and reply.last and not reply.last.is_changing:
            tasks.start(reply.last.replace(rolling_post(done / total)))

    async def finish(post: Post) -> None:
        if not (reply.last and await reply.last.replace(post, retry=True)):
            await reply.private(post)

    try:
        rollout = await request.services[Hints].roll_out(request.person, snapshot, progress)
    except Refusal as refusal:
        post = Post(str(refusal))
    else:
        post = rollout_post(rollout, snapshot)
    tasks.start(finish(post))


@match_command("position", watching=True)
async def _position_of(request: Request, stored: StoredMatch, _: str) -> None:
    await request.reply.panel(position_ids(stored))


@app_commands.command(description="Get the live match's IDs, or draw any position for discussion")
@app_commands.describe(id="An XGID, or a GNU Backgammon PositionID:MatchID, to draw in the channel")
@served
async def position(request: Request, id: str | None = None) -> None:
    if id is None:
        await _position_of(request)
    else:
        snapshot, look = _read_id(id), await preferences_of(request)
        with request.announcing():
            post = position_post(snapshot, look)
        await request.reply.public(post)


COMMANDS: Commands = [hint, position]
