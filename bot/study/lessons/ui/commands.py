"""The course on the question board, and /help, which leads to it."""

from dataclasses import dataclass

from bot.admin.offered import offered_game
from bot.admin.servers import Servers
from bot.chat.commands import Command
from bot.chat.post import Button
from bot.chat.request import Request
from bot.chat.verbs import OutOfDate
from bot.matches.ui.verbs import HELP, HELP_VARIANT, HelpPage
from bot.study.lessons.course import Course
from bot.study.lessons.syllabus import course_for, lessons, lessons_of
from bot.study.lessons.ui import posts
from bot.study.lessons.ui.help import help_page
from bot.study.lessons.ui.verbs import CONTENTS, LEARN, LESSON, RULES
from bot.study.ui.question import Question, QuestionBoard, key_of
from engine.language import tr
from engine.play.actions import Action
from engine.variants import STANDARD, VARIANTS


def _known(variant: str) -> str:
    if variant not in VARIANTS:
        raise OutOfDate
    return variant


@dataclass
class LessonCommands:
    board: QuestionBoard
    course: Course
    servers: Servers

    def __post_init__(self) -> None:
        self.board.loaders["lesson"] = self._question

    async def _ask(
        self, request: Request, whole: bool, variant: str, name: str, note: str = ""
    ) -> None:
        await self.board.ask(request, "lesson", key_of(int(whole), variant, name), note)

    async def _contents(self, request: Request, variant: str, note: str = "") -> None:
        passed = await self.course.passed(request.person.user_id)
        await request.reply.panel(posts.contents_post(variant, passed, note))

    async def _question(self, request: Request, whole: bool, variant: str, name: str) -> Question:
        names = (course_for if whole else lessons_of)(_known(variant))
        if name not in names:
            raise OutOfDate
        lesson, number = lessons()[name], names.index(name) + 1

        async def answered(action: Action) -> None:
            fault = await self.course.answer(request.person.user_id, name, action)
            done = f"✅ {tr(lesson.done)}"
            if fault is not None:
                await self._ask(request, whole, variant, name, f"↩️ {tr(fault)}")
            elif number < len(names):
                await self._ask(request, whole, variant, names[number], done)
            else:
                await self._contents(request, variant, done)

        return Question(
            lesson.snapshot,
            answered,
            f"**{number}/{len(names)} · {posts.title_of(name)}**\n{tr(lesson.text)}",
            buttons=[Button(tr("Lessons"), CONTENTS(variant))],
            for_beginner=True,
            barred={(each.start, each.die): f"🚫 {tr(each.why)}" for each in lesson.barred},
        )

    @LEARN.handler
    async def learn(self, request: Request) -> None:
        variant = offered_game(await self.servers.get(request.person.guild_id))
        if name := await self.course.resume(request.person.user_id, variant):
            await self._ask(request, True, variant, name)
        else:
            await self._contents(request, variant)

    @LESSON.handler
    async def lesson(self, request: Request, whole: bool, variant: str, name: str) -> None:
        await self._ask(request, whole, variant, name)

    @CONTENTS.handler
    async def contents(self, request: Request, variant: str) -> None:
        await self._contents(request, _known(variant))

    @RULES.handler
    async def rules(self, request: Request, variant: str) -> None:
        if _known(variant) == STANDARD:
            raise OutOfDate
        await request.reply.private(posts.rules_post(variant))

    @Command("Learn backgammon, and how to play it here")
    async def help(self, request: Request) -> None:
        await self.turn_page(request, "Basics")

    @HELP.handler
    async def turn_page(self, request: Request, title: HelpPage) -> None:
        await request.reply.panel(help_page(await self.board.look(request), title))

    @HELP_VARIANT.handler
    async def turn_to_rules(self, request: Request, variant: str) -> None:
        if _known(variant) == STANDARD:
            await self.turn_page(request, "Basics")
        else:
            await request.reply.panel(posts.rules_post(variant))
