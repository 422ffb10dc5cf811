"""A private board that asks for one decision, which is made with the same taps as in a game.

Each kind of question is one `Quiz`, made at import:

    async def _load(request: Request, key: str) -> Question: ...
    async def _answered(request: Request, key: str, action: Action) -> None: ...
    DRILL = Quiz("drill", _load, _answered)

    await DRILL.ask(request, key)  # in a command or a click

The kind, the key and the half-made move are all in the controls' ids, so nothing is stored and a
restart loses nothing. `load` therefore runs at every tap, and just before `answered`: it is the
place to raise a Refusal for a question that is gone, already answered or against fair play.

`answered` gets a legal action of `snapshot.turn`: a MOVE with its steps (two routes can make one
play, so compare `position.moved(*steps)`), ROLL for no double, DOUBLE, TAKE, DROP or BEAVER. It
replies with `request.reply.panel`, which replaces the board. Two presses can call it twice.
"""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import replace
from itertools import pairwise
from string import ascii_lowercase
from typing import Any, NamedTuple

from bot.chat import words
from bot.chat.clicks import on_click
from bot.chat.post import MAX_ROWS, Button, Post, Row, control_id
from bot.chat.request import Request
from bot.core.pages import MAX_CHOICES
from bot.matches.ui.posts.move_controls import tap_rows
from bot.members.ui.diagram import Names, diagram
from bot.members.ui.settings import preferences_of
from bot.members.values import Preferences
from bot.render.board.wording import COLOURS
from engine import Position, Snapshot, Step, parse_play
from engine.board.position import Dice
from engine.board.taps import Draft, draft, letters, whole_plays
from engine.language import tr, tr_as
from engine.play.actions import Action, Kind
from engine.refusals import Refusal
from engine.text.notation import write_steps

Taps = tuple[Step, ...]


class Question(NamedTuple):
    snapshot: Snapshot
    """With dice it asks for a move; doubled, for a take or a drop; otherwise whether to double."""
    heading: str = ""
    """Shown above the prompt."""
    names: Names | None = None
    """By seat. The default is the colours."""
    buttons: Sequence[Button] = ()
    """Up to three more for the last row, such as Skip."""


_QUIZZES: dict[str, "Quiz"] = {}


class Quiz:
    """`kind` and every key have no colon, and at most 60 characters together."""

    def __init__(
        self,
        kind: str,
        load: Callable[[Request, str], Awaitable[Question]],
        answered: Callable[[Request, str, Action], Awaitable[None]],
    ) -> None:
        self.kind, self.load, self.answered = kind, load, answered
        _QUIZZES[kind] = self

    async def ask(self, request: Request, key: str) -> None:
        """In place of the private message that was clicked, or else in a new one."""
        question, look = await self.load(request, key), await preferences_of(request)
        await request.reply.panel(_post(question, control_id(self.kind, key), (), look))


def _written(taps: Taps) -> str:
    """Two letters to a step: the points that it leaves and reaches."""
    return "".join(ascii_lowercase[step.start] + ascii_lowercase[step.end] for step in taps)


def _tapped(position: Position, written: str, points: Sequence[str] = ()) -> Taps:
    """The written taps, and then one checker through `points`."""
    ends = [ascii_lowercase.index(letter) for letter in written]
    taps: Taps = ()
    for start, end in (*zip(ends[::2], ends[1::2], strict=True), *pairwise(map(int, points))):
        hits = position.hits and position.moved(*taps).opposing(end) == 1
        taps = (*taps, Step(start, end, hits))
    return taps


def cube_label(kind: Kind) -> str:
    return {
        Kind.ROLL: tr("No double"),
        Kind.DOUBLE: tr_as("cube action", "Double"),
        Kind.TAKE: tr("Take"),
        Kind.DROP: tr("Drop"),
        Kind.BEAVER: tr("Beaver"),
    }[kind]


def _cube_choices(snapshot: Snapshot) -> list[Kind]:
    if not snapshot.doubled:
        return [Kind.ROLL, Kind.DOUBLE]
    may_beaver = snapshot.beavers and 4 * snapshot.cube <= snapshot.cube_limit
    return [Kind.TAKE, Kind.DROP, Kind.BEAVER] if may_beaver else [Kind.TAKE, Kind.DROP]


def _move_prompt(roll: str, move: Draft, named: dict[int, str]) -> str:
    if move.steps and move.choices:
        return tr(
            "You rolled **{roll}**. So far `{play}`.", roll=roll, play=write_steps(move.steps)
        )
    if not move.choices:
        return tr(
            "You rolled **{roll}**. **Confirm** to play `{play}`.",
            roll=roll,
            play=write_steps(move.steps) or "–",
        )
    if not named:
        return tr("You rolled **{roll}**. Tap your best move.", roll=roll)
    return tr(
        "You rolled **{roll}**. Pick a checker by its letter: `{letter} {die}` moves {letter} "
        "by {die}.",
        roll=roll,
        letter=named[move.choices[0].start],
        die=move.dice[0],
    )


def _cube_prompt(snapshot: Snapshot) -> str:
    if snapshot.doubled:
        return tr("You are doubled to {value}. Do you take or drop?", value=2 * snapshot.cube)
    return tr("You are on roll. Do you double to {value} first?", value=2 * snapshot.cube)


def _post(question: Question, which: str, taps: Taps, look: Preferences) -> Post:
    snapshot = question.snapshot
    marks: dict[str, Any] = {}
    rows: list[Row] = []
    if dice := snapshot.dice:
        position, so_far = snapshot.position, _written(taps)
        move = draft(position, dice, taps)
        named = letters(position, dice, taps) if look.labels else {}
        prompt = _move_prompt(words.roll(dice), move, named)
        movable = {step.start for step in move.choices}
        marks = {"movable": movable, "spent": move.spent, "letters": named}
        marks |= {"last_move": move.steps, "last_mover": snapshot.on_roll}
        snapshot = replace(snapshot, position=move.position)
        if move.choices:
            plays = [] if taps else whole_plays(position, dice, MAX_CHOICES)
            ids = control_id("quiz-step", which, so_far), control_id("quiz-play", which)
            rows = tap_rows(move, plays, named, MAX_ROWS - 1, *ids)
        whole = not move.choices
        confirm = control_id("quiz-confirm", which, so_far)
        last = [
            Button(tr("Undo"), control_id("quiz-undo", which, so_far), enabled=bool(taps)),
            Button(tr("Confirm"), confirm, "success" if whole else "secondary", whole),
        ]
        rows.append([*last, *question.buttons])
    else:
        prompt = _cube_prompt(snapshot)
        choices = [
            Button(cube_label(kind), control_id("quiz-cube", which, kind), "primary")
            for kind in _cube_choices(snapshot)
        ]
        rows = [row for row in (choices, question.buttons) if row]
    picture = diagram(snapshot, question.names or COLOURS, look, snapshot.turn, **marks)
    return Post("\n".join(filter(None, [question.heading, prompt])), rows, picture)


def _not_on_offer() -> Refusal:
    return Refusal(tr("That answer does not fit this question. Ask for the question again."))


async def _move_question(request: Request, kind: str, key: str) -> tuple[Question, Position, Dice]:
    question = await _QUIZZES[kind].load(request, key)
    if question.snapshot.dice is None:
        raise _not_on_offer()
    return question, question.snapshot.position, question.snapshot.dice


async def _play(request: Request, kind: str, key: str, question: Question, steps: Taps) -> None:
    action = Action(question.snapshot.turn, Kind.MOVE, question.snapshot.dice, steps)
    await _QUIZZES[kind].answered(request, key, action)


@on_click("quiz-step")
async def step(request: Request, kind: str, key: str, so_far: str, *points: str) -> None:
    question, position, dice = await _move_question(request, kind, key)
    taps, look = _tapped(position, so_far, points), await preferences_of(request)
    move = draft(position, dice, taps)
    if move.choices or look.confirm:
        await request.reply.panel(_post(question, control_id(kind, key), taps, look))
    else:
        await _play(request, kind, key, question, move.steps)


@on_click("quiz-undo")
async def undo(request: Request, kind: str, key: str, so_far: str) -> None:
    question, position, _ = await _move_question(request, kind, key)
    taps, look = _tapped(position, so_far)[:-1], await preferences_of(request)
    await request.reply.panel(_post(question, control_id(kind, key), taps, look))


@on_click("quiz-confirm")
async def confirm(request: Request, kind: str, key: str, so_far: str) -> None:
    question, position, dice = await _move_question(request, kind, key)
    move = draft(position, dice, _tapped(position, so_far))
    if move.choices:
        raise Refusal(tr("You still have a die to play."))
    await _play(request, kind, key, question, move.steps)


@on_click("quiz-play")
async def whole_move(request: Request, kind: str, key: str, play: str) -> None:
    question, position, dice = await _move_question(request, kind, key)
    await _play(request, kind, key, question, parse_play(play, position, dice).steps)


@on_click("quiz-cube")
async def cube(request: Request, kind: str, key: str, choice: str) -> None:
    snapshot = (await _QUIZZES[kind].load(request, key)).snapshot
    if snapshot.dice or choice not in _cube_choices(snapshot):
        raise _not_on_offer()
    await _QUIZZES[kind].answered(request, key, Action(snapshot.turn, Kind(choice)))
