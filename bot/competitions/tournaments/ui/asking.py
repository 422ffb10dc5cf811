"""What all the /tournament commands share: their suggestions, and reading a start time."""

from dataclasses import dataclass
from datetime import datetime
from zoneinfo import ZoneInfo

from babel.dates import format_date
from discord import app_commands

from bot.chat.commands import Group
from bot.chat.post import MAX_ROWS, Button, Post, in_rows
from bot.chat.request import Request
from bot.competitions.tournaments.running import Tournaments
from bot.competitions.tournaments.start_times import MAX_TEXT, read_start
from bot.competitions.tournaments.ui.verbs import START_AT
from bot.competitions.tournaments.values import Tournament
from bot.competitions.ui.commands import EventCommands, numbered
from bot.competitions.values import Listing, Stage
from engine.language import language, tr, tr_as
from engine.play.rules import MAX_LENGTH

Start = app_commands.Range[str, 1, MAX_TEXT]
FinalLength = app_commands.Range[int, 1, MAX_LENGTH]
Grace = app_commands.Range[int, 1, 120]
READING_COST = 15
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


def _date_and_time(moment: float, zone: str) -> str:
    """For a button, in which Discord shows no time stamp."""
    local = datetime.fromtimestamp(moment, ZoneInfo(zone or "UTC"))
    return f"{format_date(local, 'EEE dd MMM y', language())}, {local:%H:%M %Z}"


@dataclass
class TournamentCommandsBase(EventCommands[Tournament]):
    events: Tournaments

    def _label(self, one: Listing) -> str:
        return f"{super()._label(one)} ({_stage_name(one.stage)})"

    async def _ask_which_start(
        self, request: Request, tournament_id: int, moments: list[float], zone: str
    ) -> None:
        buttons = [
            Button(
                _date_and_time(moment, zone),
                START_AT(tournament_id, int(moment)),
                "primary",
            )
            for moment in moments[:MAX_ROWS]
        ]
        await request.reply.private(Post(tr("Which start time do you mean?"), in_rows(buttons, 1)))

    async def _start_times(self, request: Request, typed: str | None) -> tuple[list[float], str]:
        """What a typed time can mean, and the zone in which it was read."""
        zone = (await self.servers.get(request.person.guild_id)).time_zone
        if typed is None:
            return [], zone
        request.charge(READING_COST)
        return await read_start(typed, zone, self.events.play_time.wall()), zone

    async def _after_reading(
        self, request: Request, tournament_id: int, moments: list[float], zone: str
    ) -> None:
        if len(moments) > 1:
            await self._ask_which_start(request, tournament_id, moments, zone)
        elif moments and not zone:
            await request.reply.private(
                tr(
                    "I read that time as UTC. A manager can set this server's zone with `/server "
                    "timezone`."
                )
            )
