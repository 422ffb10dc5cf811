"""What all the /tournament commands share: their suggestions, and reading a start time."""

import math
from dataclasses import dataclass
from datetime import datetime

from discord import app_commands

from bot.admin.ui.zone_field import zone_field
from bot.admin.values import ServerSettings
from bot.chat.commands import Group, Suggestions, Typing
from bot.chat.post import MAX_ROWS, Button, Option, Post, in_rows, menu_of
from bot.chat.request import Request
from bot.competitions.tournaments.running import Tournaments
from bot.competitions.tournaments.start_times import MAX_TEXT, day_and_time, in_full, read_start
from bot.competitions.tournaments.ui.verbs import ASK_ZONE, START_AT, START_IN
from bot.competitions.tournaments.values import Tournament
from bot.competitions.ui.commands import EventCommands, numbered
from bot.competitions.values import Listing, Stage
from engine.language import tr, tr_as
from engine.play.rules import MAX_LENGTH
from engine.refusals import Refusal

Start = app_commands.Range[str, 1, MAX_TEXT]
FinalLength = app_commands.Range[int, 1, MAX_LENGTH]
MAX_GRACE, MAX_BREAK = 120, 1440  # Minutes.
Grace = app_commands.Range[int, 1, MAX_GRACE]
MAX_READINGS = 25
PLAN_OPTIONS = {
    "start": "When it starts by itself, such as Friday 19:00, in the server's time zone",
    "weekly": "Repeat it every week",
    "role": "Only members with this role may join",
    "final_length": "Points to win the final",
    "grace": "Minutes in which to press Ready for a match on a live clock",
    "vacations": "Whether a player's vacation stops their clock",
}
GROUP = Group("tournament", "Knockouts, round-robins, Swiss and more")
command = numbered(GROUP, "Which tournament, when there are several")


def _stage_name(stage: Stage) -> str:
    return {
        Stage.OPEN: tr_as("tournament's stage", "open"),
        Stage.RUNNING: tr_as("tournament's stage", "running"),
        Stage.CANCELLED: tr_as("tournament's stage", "cancelled"),
    }.get(stage, tr_as("tournament's stage", "finished"))


def _date_and_time(moment: datetime, zone: str) -> str:
    """For a button, in which Discord shows no time stamp."""
    at_home = str(moment.tzinfo) == (zone or "UTC")
    return f"{day_and_time(moment)} {moment:%Z}" if at_home else in_full(moment)


def lacks_zone(typed: str, moments: list[datetime], wall: float) -> bool:
    """Whether these readings, made in UTC for want of a zone, would be others in another zone."""
    try:
        return read_start(typed, "Asia/Tokyo", wall) != moments
    except Refusal:
        return True


@dataclass
class TournamentCommandsBase(EventCommands[Tournament]):
    events: Tournaments

    def _label(self, one: Listing) -> str:
        return f"{super()._label(one)} ({_stage_name(one.stage)})"

    async def _ask_which_start(
        self, request: Request, tournament_id: int, moments: list[datetime], zone: str
    ) -> None:
        buttons = [
            Button(
                _date_and_time(moment, zone),
                START_AT(tournament_id, int(moment.timestamp())),
                "primary",
            )
            for moment in moments[:MAX_READINGS]
        ]
        rows = in_rows(buttons, math.ceil(len(buttons) / MAX_ROWS))
        await request.reply.private(Post(tr("Which start time do you mean?"), rows))

    async def _ask_whose_clock(
        self, request: Request, tournament_id: int, moments: list[datetime]
    ) -> None:
        """For a weekly start that names no zone. Several readings are narrowed to one first."""
        times = {int(each.timestamp()): day_and_time(each) for each in moments[:MAX_READINGS]}
        if len(times) > 1:
            buttons = [Button(text, ASK_ZONE(tournament_id, at)) for at, text in times.items()]
            rows = in_rows(buttons, math.ceil(len(buttons) / MAX_ROWS))
            await request.reply.private(Post(tr("Which start time do you mean?"), rows))
            return
        ((at, when),), zones = times.items(), zone_field(request, ServerSettings())
        options = [
            Option(text, START_IN(tournament_id, at, z)) for z, text in zones.options.items()
        ]
        question = tr(
            "{when} on whose clock? This server has no time zone, so the start is not set until "
            "you pick yours. If it is not listed, add your city to `start` in `/tournament edit`.",
            when=when,
        )
        await request.reply.panel(Post(question, [menu_of(zones.label, options)]))

    async def suggest_start(self, typing: Typing) -> Suggestions:
        """A client may send a label in place of its value, so they are the same."""
        zone = (await self.servers.get(typing.person.guild_id)).time_zone
        try:
            moments = read_start(typing.text, zone, self.events.play_time.wall())
        except Refusal:
            return []
        return [(label, label) for label in map(in_full, moments)]

    async def _start_times(
        self, request: Request, event: Tournament, typed: str | None
    ) -> tuple[list[datetime], str]:
        """What a typed time can mean, and the zone in which it was read."""
        zone = (await self.servers.get(request.person.guild_id)).time_zone or event.plan.time_zone
        if typed is None:
            return [], zone
        return read_start(typed, zone, self.events.play_time.wall()), zone

    async def _after_reading(
        self, request: Request, tournament_id: int, moments: list[datetime], zone: str
    ) -> None:
        if len(moments) > 1:
            await self._ask_which_start(request, tournament_id, moments, zone)
        elif moments and not zone and str(moments[0].tzinfo) == "UTC":
            await request.reply.private(
                tr(
                    "I read that time as UTC. A manager can set this server's zone with `/server "
                    "timezone`."
                )
            )
