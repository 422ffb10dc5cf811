"""A private board that asks for one decision, which is made with the same taps as in a game.

The kind of question, its key and the half-made move are all in the controls' ids, so nothing is
stored and a restart loses nothing.
"""

import re
from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import pairwise
from string import ascii_lowercase
from typing import Any, NamedTuple

from bot.chat.commands import Group
from bot.chat.post import MAX_ROWS, Button, Post, Row
from bot.chat.request import Request
from bot.chat.verbs import OutOfDate, Verb, reader_for
from bot.coach.judged import cube_answers
from bot.core.pages import MAX_CHOICES
from bot.matches.ui.posts.move_controls import one_die, simple_rows, simple_step, step_rows
from bot.members.member_settings import MemberSettings
from bot.members.ui.diagram import Names, diagram
from bot.members.values import Preferences
from bot.render.board.wording import COLOURS
from bot.study.ui.answers import cube_label
from engine import Position, Snapshot, Step, parse_play
from engine.board.notation import show_steps
from engine.board.position import OFF, Dice
from engine.board.taps import Draft, draft, letters, whole_plays
from engine.language import tr
from engine.play.actions import Action, Kind
from engine.refusals import Refusal
from engine.text.rolls import called_roll

STUDY = Group("study", "Learn from your own errors, and from puzzles", servers_only=False)

STEP = Verb[str, str, str, *tuple[int, ...]]("quiz-step")
SWAP = Verb[str, str, str, bool]("quiz-swap")
UNDO = Verb[str, str, str]("quiz-undo")
CONFIRM = Verb[str, str, str]("quiz-confirm")
PLAY = Verb[str, str, str]("quiz-play")
CUBE = Verb[str, str, Kind]("quiz-cube")

Taps = tuple[Step, ...]


class Question(NamedTuple):
    snapshot: Snapshot
    """With dice it asks for a move; doubled, for a take or a drop; otherwise whether to double."""
    answered: Callable[[Action], Awaitable[None]]
    """Given a legal action, it replies with a panel. Two presses can call it twice."""
    heading: str
    names: Names = COLOURS
    buttons: Sequence[Button] = ()
    """Up to three more for the last row."""
    for_beginner: bool = False
    """It has the simple board, with Confirm and no pip counts, whatever the person's settings."""
    barred: Mapping[tuple[int, int], str] = {}
    """By point and die: why a step is not legal. The simple board offers it, to say so."""


Loader = Callable[..., Awaitable[Question]]
"""Takes a Request and the parts of a key. It runs at every tap, so it is the place to refuse a
question that is gone, already answered or against fair play."""


def key_of(*parts: object) -> str:
    """No part has a dash, and the key with its kind has at most 60 characters."""
    return "-".join(map(str, parts))


def parts_of(key: str, load: Loader) -> list[Any]:
    return reader_for(load)(key.split("-"))


def _written(points: Sequence[int]) -> str:
    """One tap: a letter for each point that its checker is on, and a capital for the first."""
    return "".join(ascii_lowercase[point] for point in points).capitalize()


def _each_tap(so_far: str) -> list[str]:
    taps = re.findall("[A-Z][a-z]+", so_far)
    if "".join(taps) != so_far:
        raise OutOfDate
    return taps


def _tapped(position: Position, so_far: str) -> Taps:
    paths = [map(ascii_lowercase.index, tap.lower()) for tap in _each_tap(so_far)]
    taps: Taps = ()
    for start, end in (step for path in paths for step in pairwise(path)):
        hits = position.hits and position.moved(*taps).opposing(end) == 1
        taps = (*taps, Step(start, end, hits))
    return taps


def _move_prompt(roll: str, move: Draft, named: dict[int, str]) -> str:
    if move.steps and move.choices:
        return tr("You rolled **{roll}**. So far `{play}`.", roll=roll, play=show_steps(move.steps))
    if not move.choices:
        return tr(
            "You rolled **{roll}**. **Confirm** to play `{play}`.",
            roll=roll,
            play=show_steps(move.steps) or "–",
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


def _barred(question: Question, move: Draft) -> dict[Step, int]:
    """The steps that are offered now only to be explained, each with its die."""
    steps = {
        Step(start, max(start - die, OFF)): die
        for start, die in question.barred
        if die in move.left and move.position.mover[start - 1]
    }
    return {step: die for step, die in steps.items() if step not in move.choices}


def _post(
    question: Question,
    kind: str,
    key: str,
    so_far: str,
    look: Preferences,
    note: str,
    smaller_first: bool,
) -> Post:
    snapshot = question.snapshot
    marks: dict[str, Any] = {}
    rows: list[Row] = []
    if dice := snapshot.dice:
        position, taps = snapshot.position, _tapped(snapshot.position, so_far)
        move = draft(position, dice, taps)
        named = letters(position, dice, taps) if look.labels else {}
        prompt = _move_prompt(called_roll(dice), move, named)
        movable = {step.start for step in move.choices}
        tap = partial(STEP, kind, key, so_far)
        if look.simple and move.choices:
            barred = _barred(question, move)
            shown = move._replace(
                choices=(*move.choices, *barred), dice=(*move.dice, *barred.values())
            )
            named = letters(position, dice, taps, [start for start, _ in question.barred])
            offer = one_die(shown, named, smaller_first=smaller_first)
            named, movable, prompt = offer.letters, set(offer.letters), simple_step(offer)
            rows = simple_rows(offer, tap, partial(SWAP, kind, key, so_far))
        elif look.simple:
            named, prompt = {}, simple_step(None)
        elif move.choices:
            plays = [] if taps else whole_plays(position, dice, MAX_CHOICES)
            rows = step_rows(move, plays, named, MAX_ROWS - 1, tap, partial(PLAY, kind, key))
        marks = {"movable": movable, "spent": move.spent, "letters": named}
        marks |= {"last_move": move.steps, "last_mover": snapshot.on_roll}
        snapshot = replace(snapshot, position=move.position)
        whole = not move.choices
        last = [
            Button(tr("Undo"), UNDO(kind, key, so_far), enabled=bool(taps)),
            Button(
                tr("Confirm"),
                CONFIRM(kind, key, so_far),
                "success" if whole else "secondary",
                whole,
            ),
        ]
        rows.append([*last, *question.buttons])
    else:
        prompt = _cube_prompt(snapshot)
        choices = [
            Button(cube_label(each), CUBE(kind, key, each), "primary")
            for each in cube_answers(snapshot)
        ]
        rows = [row for row in (choices, question.buttons) if row]
    picture = diagram(snapshot, question.names, look, snapshot.turn, **marks)
    return Post(
        "\n".join(filter(None, [note and f"{note}\n", question.heading, prompt])), rows, picture
    )


def _not_on_offer() -> Refusal:
    return Refusal(tr("That answer does not fit this question. Ask for the question again."))


def _to_move(question: Question) -> tuple[Position, Dice]:
    if question.snapshot.dice is None:
        raise _not_on_offer()
    return question.snapshot.position, question.snapshot.dice


async def _play(question: Question, steps: Taps) -> None:
    await question.answered(Action(question.snapshot.turn, Kind.MOVE, steps=steps))


@dataclass
class QuestionBoard:
    settings: MemberSettings
    loaders: dict[str, Loader] = field(default_factory=dict)
    """By kind of question. Each kind adds its own."""

    async def look(self, request: Request) -> Preferences:
        return await self.settings.preferences(request.person.user_id)

    async def _load(self, request: Request, kind: str, key: str) -> Question:
        if kind not in self.loaders:
            raise OutOfDate
        return await self.loaders[kind](request, *parts_of(key, self.loaders[kind]))

    async def _look_for(self, request: Request, question: Question) -> Preferences:
        look = await self.look(request)
        if question.for_beginner:
            return replace(look, simple=True, confirm=True, pips=False)
        return look

    async def _show(
        self,
        request: Request,
        question: Question,
        kind: str,
        key: str,
        so_far: str,
        note: str = "",
        *,
        smaller_first: bool = False,
    ) -> None:
        look = await self._look_for(request, question)
        await request.reply.panel(_post(question, kind, key, so_far, look, note, smaller_first))

    async def ask(self, request: Request, kind: str, key: str, note: str = "") -> None:
        """In place of the private message that was clicked, or else in a new one.

        The `note` stands above the question until the next press.
        """
        await self._show(request, await self._load(request, kind, key), kind, key, "", note)

    @STEP.handler
    async def step(self, request: Request, kind: str, key: str, so_far: str, *points: int) -> None:
        question = await self._load(request, kind, key)
        position, dice = _to_move(question)
        before = draft(position, dice, _tapped(position, so_far))
        for step, die in _barred(question, before).items():
            if step[:2] == points:
                why, smaller = question.barred[step.start, die], die < max(dice)
                await self._show(request, question, kind, key, so_far, why, smaller_first=smaller)
                return
        so_far += _written(points)
        move = draft(position, dice, _tapped(position, so_far))
        if move.choices or (await self._look_for(request, question)).confirm:
            await self._show(request, question, kind, key, so_far)
        else:
            await _play(question, move.steps)

    @SWAP.handler
    async def swap(self, request: Request, kind: str, key: str, so_far: str, smaller: bool) -> None:
        question = await self._load(request, kind, key)
        await self._show(request, question, kind, key, so_far, smaller_first=smaller)

    @UNDO.handler
    async def undo(self, request: Request, kind: str, key: str, so_far: str) -> None:
        question = await self._load(request, kind, key)
        await self._show(request, question, kind, key, "".join(_each_tap(so_far)[:-1]))

    @CONFIRM.handler
    async def confirm(self, request: Request, kind: str, key: str, so_far: str) -> None:
        question = await self._load(request, kind, key)
        position, dice = _to_move(question)
        move = draft(position, dice, _tapped(position, so_far))
        if move.choices:
            raise Refusal(tr("You still have a die to play."))
        await _play(question, move.steps)

    @PLAY.handler
    async def whole_move(self, request: Request, kind: str, key: str, play: str) -> None:
        question = await self._load(request, kind, key)
        await _play(question, parse_play(play, *_to_move(question)).steps)

    @CUBE.handler
    async def cube(self, request: Request, kind: str, key: str, choice: Kind) -> None:
        question = await self._load(request, kind, key)
        if question.snapshot.dice or choice not in cube_answers(question.snapshot):
            raise _not_on_offer()
        await question.answered(Action(question.snapshot.turn, choice))
