"""Builds the commands and controls of drills, puzzles and openings."""

from bot.chat.sender import Sender
from bot.coach import Analyst
from bot.core.services import Services
from bot.members.member_settings import MemberSettings
from bot.study.drills.collecting import Collector
from bot.study.drills.drilling import Drills
from bot.study.drills.ui.commands import DrillCommands
from bot.study.openings.book import OpeningBook
from bot.study.openings.ui.commands import OpeningCommands
from bot.study.puzzles.answering import Answering
from bot.study.puzzles.days import Days
from bot.study.puzzles.posing import Posing
from bot.study.puzzles.ui.commands import PuzzleCommands
from bot.study.puzzles.ui.manage import PuzzleChannel
from bot.study.ui.question import QuestionBoard


def wire(services: Services) -> list[object]:
    board, days = QuestionBoard(services[MemberSettings]), services[Days]
    return [
        board,
        DrillCommands(board, services[Drills], services[Collector], services[Analyst]),
        PuzzleCommands(board, days, services[Answering], services[Posing]),
        PuzzleChannel(days, services[Sender]),
        OpeningCommands(board, services[OpeningBook]),
    ]
