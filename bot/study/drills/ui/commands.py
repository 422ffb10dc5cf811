"""/study drill and /study report."""

from dataclasses import dataclass
from functools import partial
from typing import Literal

from discord import app_commands

from bot.chat.commands import Command
from bot.chat.post import Button, Post
from bot.chat.request import Request
from bot.coach import JudgedBy
from bot.study.drills.drilling import Drills
from bot.study.drills.ui import drill_posts as posts
from bot.study.drills.ui.drill_posts import DRILL, GIVE_UP, REMOVE, REPORT, REPORT_BY, Only
from bot.study.drills.ui.report_post import report_post
from bot.study.drills.values import Drill
from bot.study.ui.question import STUDY, Question, QuestionBoard, key_of, parts_of
from engine.language import tr
from engine.play.actions import Action

ANSWER_COST = 2
_CUBE = {"any": None, "checker": False, "cube": True}


@dataclass
class DrillCommands:
    board: QuestionBoard
    drills: Drills

    def __post_init__(self) -> None:
        self.board.loaders["drill"] = self._question

    async def _question(self, request: Request, drill_id: int, asked: int, only: Only) -> Question:
        drill = await self.drills.open(request.person, drill_id, asked)
        return Question(
            drill.judged.snapshot,
            partial(self._answered, request, drill, only),
            posts.heading(drill),
            posts.names(request.person),
            [Button(tr("Show the answer"), GIVE_UP(key_of(drill_id, asked, only)))],
        )

    async def _answered(
        self, request: Request, drill: Drill, only: Only, action: Action | None
    ) -> None:
        request.charge(ANSWER_COST)
        person, marked = request.person, await self.drills.answer(request.person, drill, action)
        deck = await self.drills.deck(person.user_id, _CUBE[only])
        look = await self.board.look(request)
        await request.reply.panel(posts.verdict_post(drill, *marked, only, deck, person, look))

    @GIVE_UP.handler
    async def give_up(self, request: Request, key: str) -> None:
        drill_id, asked, only = parts_of(key, self._question)
        drill = await self.drills.open(request.person, drill_id, asked)
        await self._answered(request, drill, only, None)

    def _how_to_begin(self) -> str:
        return tr(
            "Finish a match, or a `/practice` game, and it is added once it has been reviewed. You "
            "can also give `/analysis` a match file, and say which player you were."
        )

    async def _nothing_due(self, user_id: int, only: Only) -> str:
        deck = await self.drills.deck(user_id, _CUBE[only])
        if deck.due:
            return tr("The drills that are due are too like matches in play, so they must wait.")
        if deck.size:
            return posts.due_line(deck)
        if only == "any":
            return f"{tr('You have no errors to drill yet.')} {self._how_to_begin()}"
        return tr("You have no errors of that kind to drill.")

    @DRILL.handler
    async def ask_next(self, request: Request, only: Only) -> None:
        user_id = request.person.user_id
        if drill := await self.drills.next_due(request.person, _CUBE[only]):
            await self.board.ask(request, "drill", key_of(drill.id, drill.asked, only))
        else:
            text = await self._nothing_due(user_id, only)
            await request.reply.panel(Post(text, [[Button(tr("My report"), REPORT())]]))

    @Command("Try your own past errors again, until you get them right", STUDY)
    @app_commands.describe(only="Just checker plays, or just cube decisions")
    async def drill(self, request: Request, only: Literal["checker", "cube"] | None = None) -> None:
        await self.ask_next(request, only or "any")

    @REMOVE.handler
    async def remove(self, request: Request, drill_id: int, only: Only) -> None:
        await self.drills.remove(request.person.user_id, drill_id)
        await self.ask_next(request, only)

    @Command("See your PR over time, and where you lose most", STUDY)
    @REPORT.handler
    async def report(self, request: Request) -> None:
        await self._report(request, None)

    @REPORT_BY.handler
    async def report_by(self, request: Request, judge: JudgedBy) -> None:
        await self._report(request, judge)

    async def _report(self, request: Request, judge: JudgedBy | None) -> None:
        person = request.person
        report = await self.drills.report(person.user_id, judge)
        if not report.matches:
            text = f"{tr('You have no reviewed match yet.')} {self._how_to_begin()}"
            note = tr("Practice that begins from an ID adds drills, but does not count here.")
            await request.reply.panel(f"{text}\n-# {note}")
            return
        deck, look = await self.drills.deck(person.user_id), await self.board.look(request)
        await request.reply.panel(report_post(report, deck, person, look))
