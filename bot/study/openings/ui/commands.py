"""/study openings, its pages and its quiz."""

from dataclasses import dataclass

from bot.chat.commands import Command
from bot.chat.request import Request
from bot.study.openings.book import OpeningBook
from bot.study.openings.table import Score
from bot.study.openings.ui import posts
from bot.study.ui.question import STUDY, Question, QuestionBoard, key_of
from engine.play.actions import Action

JUDGING_COST = 2


@dataclass
class OpeningCommands:
    board: QuestionBoard
    book: OpeningBook

    def __post_init__(self) -> None:
        self.board.loaders["opening"] = self._question

    async def _question(self, request: Request, run: int, key: str) -> Question:
        """`run` is the right answers in a row so far."""
        opening = await self.book.roll(request.person, key)

        async def answered(action: Action) -> None:
            if opening.judged.mark(action).loss is None:
                request.charge(JUDGING_COST)
            ranked = await self.book.ranking(request.person, opening, action)
            mark, look = ranked.judged.mark(action), await self.board.look(request)
            in_a_row = run + 1 if ranked.is_right(mark.answer) else 0
            await request.reply.panel(posts.verdict_post(ranked, mark.answer, in_a_row, look))

        heading = posts.context(opening, plain=(await self.board.look(request)).simple)
        return Question(opening.judged.snapshot, answered, heading)

    @posts.QUIZ_FIRST.handler
    async def quiz_first(self, request: Request, score: Score, run: int, last: str) -> None:
        opening = await self.book.any_first_move(request.person, score, last)
        await self.board.ask(request, "opening", key_of(run, opening.key))

    @posts.QUIZ_REPLY.handler
    async def quiz_reply(self, request: Request, run: int) -> None:
        opening = await self.book.any_reply(request.person)
        await self.board.ask(request, "opening", key_of(run, opening.key))

    @posts.ROLL.handler
    async def roll(self, request: Request, key: str) -> None:
        opening = await self.book.roll(request.person, key)
        await request.reply.panel(posts.roll_post(opening, await self.board.look(request)))

    @posts.TABLE.handler
    async def table(self, request: Request, page: str) -> None:
        rolls = await self.book.allowed(request.person, page)
        await request.reply.panel(posts.table_post(rolls))

    @Command("Learn the opening moves and their replies, and be quizzed on them", STUDY)
    async def openings(self, request: Request) -> None:
        await self.table(request, Score.MONEY)
