"""Playing the computer."""

import asyncio
import secrets
from dataclasses import dataclass, field, replace
from weakref import WeakValueDictionary

from discord import app_commands

from bot.admin.offered import offered_game
from bot.admin.servers import Servers
from bot.admin.ui.server import allowing_play
from bot.admin.ui.terms import DESCRIPTIONS, Length, Variant
from bot.chat.commands import Command
from bot.chat.options import given
from bot.chat.post import Button
from bot.chat.request import Request
from bot.chat.verbs import OutOfDate
from bot.coach import LEVELS
from bot.matches.store.boards import BoardRecord
from bot.matches.ui.posts.challenge import practice_announced
from bot.matches.ui.posts.naming import board_link
from bot.matches.ui.publisher import Publisher
from bot.matches.ui.requests import MatchRequests
from bot.matches.values import PublicMatch
from bot.matches.views import View
from bot.members.member_settings import MemberSettings
from bot.practice.first_game import first_game, is_first_game
from bot.practice.hints import read_id
from bot.practice.practice import Practice
from bot.practice.ui.panel import next_level_label, practice_panel, ready_for
from bot.practice.ui.verbs import CHOOSE, FIRST_GAME, HINT, PRACTISE, START, TAKE_BACK
from bot.practice.values import USUAL_LEVEL, USUAL_TERMS, WEAKEST, Choice
from engine.language import tr
from engine.play.dice import SECRET_BYTES, Cup
from engine.play.rules import Rules
from engine.play.set_up import rules_from
from engine.play.terms import Terms, with_changes
from engine.refusals import Refusal
from engine.variants import VARIANTS

TAKE_BACK_COST = 2

# The top level's stored name is true only of backgammon with bgsage, so players read another.
_LEVEL_CHOICES = [
    app_commands.Choice(name="strongest" if level == LEVELS[-1] else level, value=level)
    for level in LEVELS
]


def practice_buttons(match: PublicMatch) -> list[Button]:
    if match.match.outcome or match.computer_to_act or not match.terms.level:
        return []
    hint = Button(tr("Hint"), HINT(match.id))
    # Translators: a button that undoes the last move against the computer.
    return [hint, Button(tr("Take back"), TAKE_BACK(match.id, match.revision))]


def _already_begun(view: View, board: BoardRecord) -> str:
    return tr(
        "You already have that practice game: {link}. `/practice` starts another.",
        link=board_link(view, board),
    )


def _rules_from(text: str, length: int | None, variant: str | None) -> Rules:
    rules = rules_from(read_id(text))
    if length not in (None, 0, rules.length):
        raise Refusal(tr("An ID sets its own match length and score. Leave `length` out."))
    if variant not in (None, rules.variant):
        raise Refusal(tr("An ID names its own game. Leave `variant` out."))
    return rules


def _choice(variant: str, level: str, length: int, tutor: bool, cube: bool = False) -> Choice:
    if variant not in VARIANTS or level not in LEVELS:
        raise OutOfDate
    return Choice(variant, level, length, tutor, cube).fitted()


def _note(terms: Terms) -> str | None:
    if not is_first_game(terms):
        return "-# " + tr("The tutor speaks up before a big mistake.") if terms.tutor else None
    goal = tr(
        "A short game, from a level position. Bring your checkers home, and take them off first!"
    )
    return f"{goal} {tr('I will help if you go far wrong.')}" if terms.tutor else goal


@dataclass
class PracticeCommands:
    practice: Practice
    servers: Servers
    requests: MatchRequests
    publisher: Publisher
    people: MemberSettings
    _pressing: WeakValueDictionary[int, asyncio.Lock] = field(default_factory=WeakValueDictionary)

    @Command("Play the computer, unrated", name="practice")
    @app_commands.describe(
        level="How well it plays. The default is casual",
        length=DESCRIPTIONS["length"],
        id="Start from this XGID, OGID or GNU Backgammon ID. You take the side that must act",
        tutor="Be stopped before a blunder. The default is off",
        variant=DESCRIPTIONS["variant"],
    )
    @app_commands.choices(level=_LEVEL_CHOICES)
    async def play(
        self,
        request: Request,
        level: str = USUAL_LEVEL,
        length: Length | None = None,
        id: str | None = None,
        tutor: bool = False,
        variant: Variant | None = None,
    ) -> None:
        terms = replace(USUAL_TERMS, level=level, tutor=tutor)
        if id is None:
            terms = with_changes(terms, given(length=length, variant=variant))
        else:
            terms = replace(terms, rules=_rules_from(id, length, variant))
        await self._start(request, terms)

    @PRACTISE.handler
    async def panel(self, request: Request) -> None:
        person = request.person
        if not (choice := await self.practice.remembered(person.user_id)):
            game = offered_game(await self.servers.get(person.guild_id))
            new = (await self.people.preferences(person.user_id)).simple
            choice = Choice(game, WEAKEST, 1, True) if new else Choice(game, USUAL_LEVEL, 0, False)
        await self.choose(request, "", *choice)

    @CHOOSE.handler
    async def choose(
        self,
        request: Request,
        _: str,
        variant: str,
        level: str,
        length: int,
        tutor: bool,
        cube: bool,
    ) -> None:
        choice, person = _choice(variant, level, length, tutor, cube), request.person
        harder = await self.practice.next_level(person.guild_id, person.user_id, choice.terms)
        await request.reply.panel(practice_panel(choice, harder))

    @START.handler
    async def start_chosen(
        self, request: Request, variant: str, level: str, length: int, tutor: bool, cube: bool
    ) -> None:
        choice = _choice(variant, level, length, tutor, cube)
        await self.practice.remember(request.person.user_id, choice)
        await self.start(request, choice.terms)

    @FIRST_GAME.handler
    async def start_first(self, request: Request, variant: str) -> None:
        choice, user_id = _choice(variant, WEAKEST, 1, tutor=True), request.person.user_id
        if not await self.practice.remembered(user_id):
            await self.practice.remember(user_id, choice)
        if not await self.practice.had_first_game(user_id):
            await self.people.set_simple(user_id, True)
        await self.start(request, first_game(variant))

    async def result_lines(self, match: PublicMatch) -> list[str]:
        level = await self.practice.next_level_after(match)
        return [ready_for(level)] if level else []

    async def next_steps(self, match: PublicMatch) -> list[Button]:
        terms = match.terms
        if is_first_game(terms):
            return [Button(tr("Play a whole game"), PRACTISE())]
        if not (level := await self.practice.next_level_after(match)):
            return []
        rules = terms.rules
        harder = START(rules.variant, level, rules.length, terms.tutor, rules.cube_requested)
        return [Button(next_level_label(level), harder, "success")]

    async def start(self, request: Request, terms: Terms) -> None:
        """For a button, whose second press finds the game that its first began."""
        async with self._pressing.setdefault(request.person.user_id, asyncio.Lock()):
            if begun := await self.practice.begun(request.person, terms):
                self.publisher.answer(begun.id, request.reply, _already_begun)
            else:
                await self._start(request, terms)

    async def _start(self, request: Request, terms: Terms) -> None:
        await allowing_play(self.servers, request)
        await self.practice.check(request.person, terms)
        secret = secrets.token_bytes(SECRET_BYTES)
        announcement = practice_announced(request.person, terms, secret)
        if note := _note(terms):
            announcement = replace(announcement, text=f"{announcement.text}\n{note}")
        # The salt is the id of the message that holds the commitment, so it has to go out first.
        if salt := await request.reply.public(announcement):
            cup = Cup(secret, salt)
            stored = await self.practice.start(request.person, terms, cup, request.channel_id)
            self.publisher.answer(stored.id, request.reply)

    @TAKE_BACK.handler
    async def take_back(self, request: Request, match_id: int, seen: int) -> None:
        request.charge(TAKE_BACK_COST)
        intent = await self.practice.taking_back(match_id)
        await self.requests.submit(request, match_id, seen, intent)
