"""Playing a match: moves, the dice, the cube and resigning."""

import re
from dataclasses import dataclass, replace
from typing import Literal

from discord import app_commands

from bot.chat import words
from bot.chat.commands import Command, Suggestions, Typing
from bot.chat.post import Button, Post
from bot.chat.request import Request
from bot.core.pages import MAX_CHOICES
from bot.core.play_time import PlayTime
from bot.matches import intents
from bot.matches.confirming import AskFirst, GiveUp, Propose
from bot.matches.teams.wishes import Suggest
from bot.matches.turns import seat_in
from bot.matches.ui import verbs
from bot.matches.ui.posts.asking_first import cube_question, resign_choices
from bot.matches.ui.posts.board import own_board
from bot.matches.ui.posts.controls import close_button
from bot.matches.ui.private_boards import PrivateBoards
from bot.matches.ui.requests import MatchRequests
from bot.matches.values import StoredMatch
from bot.matches.views import view_of
from bot.matches.wording.teams import auto_roll_note
from engine.board.notation import shown
from engine.language import tr
from engine.play.actions import Kind
from engine.text.typed import suggest

Loss = Literal["single", "gammon", "mars", "backgammon", "match"]
# Someone with several matches waiting is offered plays that name their match: "#12 8/5 6/5".
# Some clients send a suggestion's label, which also names the opponent, in place of its value.
# That part is in brackets, in any language, and unlike the count in `8/5 (2)` is no lone digit.
_NAMED_MATCH = re.compile(r"\s*#([0-9]{1,12})\s+(.*?)(?: \((?! ?[0-9] ?(?:\)|$)).*)?", re.DOTALL)


@dataclass
class PlayCommands:
    requests: MatchRequests
    private: PrivateBoards
    play_time: PlayTime

    def __post_init__(self) -> None:
        self._submit, command = self.requests.submit, self.requests.command
        self._move, self._act = command("move", self._move_on), command("act", self._act_on)
        # Whose turn it is says nothing about which match someone wants to give up.
        self._resign = command("resign", self._resign_on, lambda stored, user_id: True)

    async def _plays(self, typing: Typing) -> Suggestions:
        person, channel_id, typed = typing
        found = await self.requests.matches.meant_by(person, channel_id, StoredMatch.waits_on)
        several = len(found) > 1
        if named := _NAMED_MATCH.fullmatch(typed):
            found, typed = [stored for stored in found if stored.id == int(named[1])], named[2]
        choices = []
        for stored in found[:MAX_CHOICES]:
            game = stored.match.game
            view = view_of(stored, stored.place_of(person.user_id))
            if not (view.move and game.dice):
                continue
            opponent = words.plain(words.called(stored.players[1 - game.on_roll]))
            against = tr("against {name}", name=opponent)
            limit = max(1, MAX_CHOICES // len(found))
            for play in suggest(typed, game.position, game.dice, limit, view.taps):
                value = f"#{stored.id} {play}" if several else str(play)
                choices.append((f"{shown(value)} ({against})" if several else shown(value), value))
        return choices

    @Command("Play your dice", suggest={"play": _plays}, is_move=True)
    @app_commands.describe(play="From/to for each checker, like 8/5 6/5. Or pick from the list")
    async def move(self, request: Request, play: str) -> None:
        if named := _NAMED_MATCH.fullmatch(play):
            await self._move.on(request, int(named[1]), named[2])
        else:
            await self._move(request, play)

    async def _move_on(self, request: Request, stored: StoredMatch, text: str) -> None:
        await self._submit(request, stored, stored.revision, intents.TypedMove(text))

    async def _act_on(self, request: Request, stored: StoredMatch, kind: str) -> None:
        await self._submit(request, stored, stored.revision, intents.Act(Kind(kind)))

    @Command("Roll the dice", is_move=True)
    async def roll(self, request: Request) -> None:
        await self._act(request, Kind.ROLL)

    @Command("Offer to play on for twice the points", is_move=True)
    async def double(self, request: Request) -> None:
        await self._act(request, Kind.DOUBLE)

    @Command("Accept a double, and own the cube", is_move=True)
    async def take(self, request: Request) -> None:
        await self._act(request, Kind.TAKE)

    @Command("Turn a double down, and lose the game", is_move=True)
    async def drop(self, request: Request) -> None:
        await self._act(request, Kind.DROP)

    @Command("Take a double and at once redouble, keeping the cube", is_move=True)
    async def beaver(self, request: Request) -> None:
        await self._act(request, Kind.BEAVER)

    @Command("Give up the game or the match")
    @app_commands.describe(what="Leave it out to see each choice's cost. match asks first")
    async def resign(self, request: Request, what: Loss | None = None) -> None:
        await self._resign(request, what or "")

    @verbs.RESIGN.handler
    async def resign_button(self, request: Request, match_id: int) -> None:
        await self._resign.on(request, match_id)

    async def _resign_on(self, request: Request, stored: StoredMatch, what: str) -> None:
        try:
            await self._submit(request, stored, stored.revision, GiveUp(what))
        except AskFirst as asked:
            choices = resign_choices(asked.view, conceding=asked.conceding)
            await request.reply.panel(choices)

    @verbs.ACT.handler
    async def act(self, request: Request, match_id: int, seen: int, kind: Kind, value: int) -> None:
        await self._submit(request, match_id, seen, intents.Act(kind, value))

    @verbs.STEP.handler
    async def step(self, request: Request, match_id: int, seen: int, *points: int) -> None:
        await self._submit(request, match_id, seen, intents.Tap(points))

    @verbs.PLAY.handler
    async def whole_move(self, request: Request, match_id: int, seen: int, play: str) -> None:
        await self._submit(request, match_id, seen, intents.TypedMove(play))

    @verbs.DIE.handler
    async def other_die(self, request: Request, match_id: int, seen: int, smaller: bool) -> None:
        await self._submit(request, match_id, seen, intents.ChooseDie(smaller))

    @verbs.UNDO.handler
    async def undo(self, request: Request, match_id: int, seen: int) -> None:
        await self._submit(request, match_id, seen, intents.Undo())

    @verbs.CONFIRM.handler
    async def confirm(self, request: Request, match_id: int, seen: int) -> None:
        await self._submit(request, match_id, seen, intents.Confirm())

    @verbs.RACE.handler
    async def race(self, request: Request, match_id: int, seen: int, on0: bool, on1: bool) -> None:
        await self._submit(request, match_id, seen, intents.SwitchAutoBearOff((on0, on1)))

    @verbs.SUGGEST.handler
    async def suggest(self, request: Request, match_id: int, seen: int, kind: Kind) -> None:
        await self._submit(request, match_id, seen, Suggest(kind))

    @verbs.ASK.handler
    async def ask_first(self, request: Request, match_id: int, seen: int, kind: Kind) -> None:
        await self._ask(request, match_id, seen, kind, None)

    @verbs.CUBES.handler
    async def mark(self, request: Request, match_id: int, seen: int, kind: Kind, bits: int) -> None:
        await self._ask(request, match_id, seen, kind, bits)

    async def _ask(
        self, request: Request, match_id: int, seen: int, kind: Kind, marked: int | None
    ) -> None:
        try:
            await self._submit(request, match_id, seen, Propose(kind))
        except AskFirst as asked:
            text, answers = cube_question(asked.view, kind, marked)
            if request.reply.clicked_lasting:
                board = own_board(asked.view, self.play_time, [text], [])
                # The answer is not where the question's button was, so two presses do not give it.
                back = Button(tr("Cancel"), verbs.MY_BOARD(match_id))
                rows = [*answers, [back], [close_button(match_id)]]
                await request.reply.update(replace(board, rows=rows), direct=True)
            else:
                text += " " + tr("Dismiss this to think again.")
                await request.reply.panel(Post(text, answers))

    @verbs.AUTO_ROLL.handler
    async def auto_roll(self, request: Request, match_id: int, on: bool | None) -> None:
        """Both players share the channel's button, so it switches, and tells in private."""
        stored, reply = await self.requests.find(request, match_id), request.reply
        seat_in(stored, reply.user_id)
        place = stored.place_of(reply.user_id)
        on = not view_of(stored, place).rolls_for_viewer if on is None else on
        intent = intents.SwitchAutoRoll(on)
        after = await self.requests.turns.submit(match_id, request.person, None, intent, request.at)
        await self.requests.look_for_partner(after, reply.user_id)
        if reply.clicked_lasting or stored.is_doubles:
            self.private.open(match_id, reply)
            return
        if stored.between_servers:
            self.requests.publisher.redraw(match_id)
        text = (
            tr(
                "Auto-roll is on: I roll for you in this match. Switch it off before the turn when "
                "you want to double. Your opponent's board does not show it."
            )
            if on
            else tr("Auto-roll is off: you can double again before you roll.")
        )
        if on and stored.chouette:
            text = auto_roll_note(view_of(after, place)) or text
        label = tr("Switch off") if on else tr("Switch on")
        await reply.panel(Post(text, [[Button(label, verbs.AUTO_ROLL(match_id, not on))]]))
