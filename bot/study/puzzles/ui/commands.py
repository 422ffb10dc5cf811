"""/study puzzle, and a puzzle's buttons."""

from dataclasses import dataclass

from discord import app_commands

from bot.chat.commands import Command
from bot.chat.request import Request
from bot.core.when import When
from bot.study.puzzles.answering import Answering
from bot.study.puzzles.days import Days
from bot.study.puzzles.posing import DEFAULT_HOURS, MAX_HOURS, Posing
from bot.study.puzzles.ui import posts
from bot.study.puzzles.ui.manage import check_can_post
from bot.study.ui.question import STUDY, Question, QuestionBoard, key_of
from engine import InvalidId, Snapshot
from engine.language import tr
from engine.play.actions import Action
from engine.refusals import Refusal

POSE_COST = 20


@dataclass
class PuzzleCommands:
    board: QuestionBoard
    days: Days
    answering: Answering
    posing: Posing

    def __post_init__(self) -> None:
        self.board.loaders["puzzle"] = self._question

    async def _question(self, request: Request, puzzle_id: int) -> Question:
        puzzle, answer, _ = await self.answering.see(request.person, puzzle_id)
        if puzzle.closed:
            raise Refusal(tr("That puzzle has closed. `/study puzzle` has today's."))
        if answer:
            raise Refusal(tr("You have answered this puzzle, and your first answer stands."))

        async def answered(action: Action) -> None:
            await self.answering.answer(request.person, puzzle_id, action)
            await self.show(request, puzzle_id)

        buttons = posts.daily_buttons(puzzle)
        return Question(puzzle.judged.snapshot, answered, posts.heading(puzzle), buttons=buttons)

    @posts.PUZZLE.handler
    async def show(self, request: Request, puzzle_id: int) -> None:
        """The question, the member's answer or the solution, whichever the puzzle has come to."""
        seen = await self.answering.see(request.person, puzzle_id)
        if seen.puzzle.closed:
            await request.reply.panel(posts.result_post(seen, await self.board.look(request)))
        elif seen.answer:
            look = await self.board.look(request)
            await request.reply.panel(posts.answered_post(seen.puzzle, seen.answer, look))
        else:
            await self.board.ask(request, "puzzle", key_of(puzzle_id))

    @posts.TODAY.handler
    async def today(self, request: Request) -> None:
        await self.show(request, (await self.days.today(request.person.guild_id)).id)

    @posts.LAST.handler
    async def last_answer(self, request: Request) -> None:
        await self.show(request, await self.answering.last_revealed(request.person))

    @posts.STREAKS.handler
    async def streaks(self, request: Request, number: int) -> None:
        own, page = await self.answering.streaks(request.person, number)
        await request.reply.panel(posts.streaks_post(own, page))

    async def _pose(self, request: Request, position: str, hours: int) -> None:
        if request.person.guild_id <= 0:
            raise Refusal(tr("A position can be posed only in a server that has added the bot."))
        check_can_post(request, request.channel_id)
        try:
            snapshot = Snapshot.from_id(position)
        except InvalidId as error:
            raise Refusal(str(error)) from None
        request.charge(POSE_COST)
        posed = await self.posing.pose(request.person, snapshot, request.channel_id, hours)
        await request.reply.private(
            tr(
                "Your position is going up in this channel. Its answer follows {when}.",
                when=When(posed.closes_at),
            )
        )

    @Command("Answer today's puzzle, or pose a position for this channel to answer", STUDY)
    @app_commands.describe(
        position="To pose a position: its XGID or GNU Backgammon ID",
        hours="How long a posed position stays open. The default is 24",
    )
    async def puzzle(
        self,
        request: Request,
        position: str | None = None,
        hours: app_commands.Range[int, 1, MAX_HOURS] | None = None,
    ) -> None:
        if position is not None:
            await self._pose(request, position, hours or DEFAULT_HOURS)
        elif hours:
            raise Refusal(tr("`hours` is for a position that you pose. Give its ID in `position`."))
        else:
            await self.today(request)
