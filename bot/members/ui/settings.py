"""A player's own settings."""

from dataclasses import dataclass
from typing import Literal

import discord
from discord import app_commands

from bot.chat import words
from bot.chat.commands import Command
from bot.chat.options import FOLLOW_DISCORD, LANGUAGES, choice_name, given, language_name
from bot.chat.post import Button, Option, Post, Row, menu_of
from bot.chat.request import Request
from bot.chat.verbs import OutOfDate, Verb
from bot.core.catalogs import codes
from bot.core.languages import Languages
from bot.core.outbox import Pings
from bot.members.member_settings import MemberSettings
from bot.members.ui.diagram import THEMES, diagram, theme_of
from bot.members.values import Preferences
from engine import Snapshot
from engine.language import speaking, tr

SETTINGS = Verb[()]("settings")
SET_THEME = Verb[str]("set-theme")
SET_LANGUAGE = Verb[str]("set-language")
SET_PINGS = Verb[Pings]("set-pings")
SET_SIMPLE = Verb[bool]("set-simple")


def _switch(on: bool) -> str:
    return tr("on") if on else tr("off")


def _controls(look: Preferences) -> list[Row]:
    themes = [Option(choice_name(theme), SET_THEME(theme)) for theme in THEMES]
    languages = [Option(language_name(code), SET_LANGUAGE(code)) for code in codes()]
    languages.append(Option(language_name(""), SET_LANGUAGE(FOLLOW_DISCORD)))
    pings = [Option(choice_name(place), SET_PINGS(place)) for place in Pings]
    other_board = tr("Full board") if look.simple else tr("Simple board")
    return [
        menu_of(tr("Choose a theme…"), themes),
        menu_of(tr("Choose a language…"), languages),
        menu_of(tr("Choose where to be pinged…"), pings),
        [Button(other_board, SET_SIMPLE(not look.simple))],
    ]


def own_settings(look: Preferences, blocked: list[int], language: str) -> Post:
    lines = [
        tr("**Your settings.** The common ones are below, and `/settings` changes them all."),
        tr("Language: {language}", language=language_name(language)),
        tr("Theme: {theme}", theme=choice_name(theme_of(look))),
        tr("Direction: clockwise, home on the left")
        if look.mirrored
        else tr("Direction: counterclockwise"),
        tr("Pip counts: {setting}", setting=_switch(look.pips)),
        tr(
            "Roll by itself when you have no cube decision: {setting}",
            setting=_switch(look.auto_roll),
        ),
        tr("Play forced moves by themselves: {setting}", setting=_switch(look.auto_forced)),
        tr("Simple board: {setting}", setting=_switch(look.simple)),
        tr("Letters on checkers: {setting}", setting=_switch(look.labels)),
        tr("Confirm each move: {setting}", setting=_switch(look.confirm)),
        tr("Pings: {place}", place=choice_name(look.pings)),
        tr("Challenges from: anyone") if look.challenges else tr("Challenges from: nobody"),
    ]
    if blocked:
        lines.append(tr("Blocked: {people}", people=" ".join(map(words.mention, blocked))))
    picture = diagram(Snapshot(), (tr("You"), tr("Opponent")), look)
    return Post("\n".join(lines), _controls(look), picture)


@dataclass
class SettingsCommand:
    _people: MemberSettings
    _languages: Languages

    @SETTINGS.handler
    async def show(self, request: Request) -> None:
        await self.settings(request)

    @SET_THEME.handler
    async def set_theme(self, request: Request, theme: str) -> None:
        if theme not in THEMES:
            raise OutOfDate
        await self.settings(request, theme=theme)

    @SET_LANGUAGE.handler
    async def set_language(self, request: Request, code: str) -> None:
        if code not in (*codes(), FOLLOW_DISCORD):
            raise OutOfDate
        await self.settings(request, language=code)

    @SET_PINGS.handler
    async def set_pings(self, request: Request, place: Pings) -> None:
        await self.settings(request, pings=place.value)

    @SET_SIMPLE.handler
    async def set_simple(self, request: Request, on: bool) -> None:
        await self.settings(request, simple=on)

    @Command("Choose your theme, pings and more, or see them")
    @app_commands.describe(
        theme="How the board looks on your turn, and under My board",
        direction="Which way your checkers travel. clockwise puts your home board on the left",
        pips="Show pip counts",
        auto_roll="Roll by itself when you have no cube decision",
        auto_forced="Play a move by itself when it is the only one",
        labels="Put a letter on each checker that can move, and on its buttons",
        confirm="Ask for Confirm after the last tap of a move. False plays it at once",
        pings="Where to tell you that it is your turn",
        challenges="Who may challenge you",
        block="Refuse challenges from this person",
        unblock="Allow challenges from this person again",
        language="The language of your boards and private replies. auto follows your Discord",
        simple="A board for beginners: one die at a time, with no menu and no notation",
    )
    @app_commands.choices(
        theme=[app_commands.Choice(name=name, value=name) for name in THEMES], language=LANGUAGES
    )
    async def settings(
        self,
        request: Request,
        theme: str | None = None,
        direction: Literal["counterclockwise", "clockwise"] | None = None,
        pips: bool | None = None,
        auto_roll: bool | None = None,
        auto_forced: bool | None = None,
        pings: Literal["channel", "dm", "none"] | None = None,
        challenges: Literal["anyone", "nobody"] | None = None,
        block: discord.User | None = None,
        unblock: discord.User | None = None,
        labels: bool | None = None,
        confirm: bool | None = None,
        language: str | None = None,
        simple: bool | None = None,
    ) -> None:
        changes = given(
            theme=theme,
            mirrored=direction and direction == "clockwise",
            pips=pips,
            labels=labels,
            confirm=confirm,
            simple=simple,
            auto_roll=auto_roll,
            auto_forced=auto_forced,
            pings=pings and Pings(pings),
            challenges=challenges and challenges == "anyone",
        )
        people, user_id = self._people, request.person.user_id
        look = await people.choose(
            user_id, changes, block.id if block else None, unblock.id if unblock else None
        )
        readers = self._languages.people
        if language:
            await readers.choose(user_id, "" if language == FOLLOW_DISCORD else language)
        blocked = await people.blocked_by(user_id)
        with speaking(readers.language(user_id)):
            await request.reply.panel(own_settings(look, blocked, readers.chosen(user_id)))
