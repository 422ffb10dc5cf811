"""Claiming, pausing and vacations."""

from dataclasses import dataclass
from functools import partial

from discord import app_commands

from bot.chat.commands import Command
from bot.chat.request import Request
from bot.chat.sending.channels import Channels
from bot.core.play_time import PlayTime
from bot.matches.intents import Claim, Intent, Leave, Pause, Resume
from bot.matches.turns import seat_in
from bot.matches.ui.notices import Notices
from bot.matches.ui.posts.clock import out_of_reach, pause_news, vacation_status
from bot.matches.ui.requests import MatchRequests
from bot.matches.ui.verbs import CLAIM, LEAVE, PAUSE, RESUME
from bot.matches.vacations import VACATION_DAYS, Vacations
from bot.matches.values import StoredMatch
from bot.matches.views import view_of
from engine.play import doubles
from engine.play.clock import Lateness

PAUSE_COST = 5
VACATION_COST = 20


def _claimable(stored: StoredMatch, user_id: int) -> bool:
    return not stored.waits_on(user_id) and stored.clock.stage is Lateness.OVERDUE


def _asked_to_pause(stored: StoredMatch, user_id: int) -> bool:
    return stored.clock.asked_by is not None


def _paused(stored: StoredMatch, user_id: int) -> bool:
    return stored.clock.paused or stored.clock.held_until > stored.clock.since


@dataclass
class TimeCommands:
    requests: MatchRequests
    vacations: Vacations
    notices: Notices
    channels: Channels
    play_time: PlayTime

    def __post_init__(self) -> None:
        self._claim = self.requests.command("claim", self._claim_on, _claimable)
        self._pause = self.requests.command("pause", partial(self._ask, Pause()), _asked_to_pause)
        self._resume = self.requests.command("resume", partial(self._ask, Resume()), _paused)

    @Command("Win a match whose other player is out of time, or has left")
    async def claim(self, request: Request) -> None:
        await self._claim(request)

    @Command("Ask to stop both clocks, or agree to")
    async def pause(self, request: Request) -> None:
        await self._pause(request)

    @Command("Start the clocks of a paused match again")
    async def resume(self, request: Request) -> None:
        await self._resume(request)

    @CLAIM.handler
    async def claim_button(self, request: Request, match_id: int) -> None:
        await self._claim.on(request, match_id)

    @LEAVE.handler
    async def leave(self, request: Request, match_id: int) -> None:
        stored = await self.requests.find(request, match_id)
        other = 1 - seat_in(stored, request.person.user_id)
        intent = Leave(await self.requests.matches.is_out_of_reach(stored, other))
        await self.requests.submit(request, match_id, stored.revision, intent)

    @PAUSE.handler
    async def pause_button(self, request: Request, match_id: int) -> None:
        await self._pause.on(request, match_id)

    @RESUME.handler
    async def resume_button(self, request: Request, match_id: int) -> None:
        await self._resume.on(request, match_id)

    async def _claim_on(self, request: Request, stored: StoredMatch, _: str) -> None:
        other = 1 - seat_in(stored, request.person.user_id)
        if await self.requests.matches.is_out_of_reach(stored, other):
            await request.reply.private(out_of_reach(view_of(stored)))
            return
        if stored.participants:
            waited_for = [stored.match.actor] if stored.chouette else doubles.team(other)
            if await self.requests.go_on_without_leavers(stored, waited_for):
                self.requests.publisher.answer(stored.id, request.reply)
                return
        user_id = stored.players[other].user_id
        left = not stored.participants and await self.channels.has_left(stored.guild_id, user_id)
        await self.requests.submit(request, stored.id, stored.revision, Claim(opponent_left=left))

    async def _ask(self, intent: Intent, request: Request, stored: StoredMatch, _: str) -> None:
        request.charge(PAUSE_COST)
        seat, turns = seat_in(stored, request.person.user_id), self.requests.turns
        view = view_of(await turns.submit(stored.id, request.person, None, intent, request.at))
        await self.notices.tell_of_pause(view, seat, request.reply)
        if not request.reply.answered:
            place = view.place_of(request.person.user_id) if view.participants else None
            await request.reply.private(pause_news(view, seat, self.play_time, place).text)

    @Command("Stop your relaxed and daily clocks while you are away")
    @app_commands.describe(days=f"How long, out of {VACATION_DAYS} days a year. 0 ends a vacation")
    async def vacation(
        self, request: Request, days: app_commands.Range[int, 0, VACATION_DAYS] | None = None
    ) -> None:
        request.charge(VACATION_COST)
        taken, moved = await self.vacations.take(request.person.user_id, days)
        for match_id, board in (await self.requests.matches.boards_of(moved)).items():
            self.requests.publisher.redraw_later(match_id, board.channel_id)
        await request.reply.private(vacation_status(taken, self.play_time))
