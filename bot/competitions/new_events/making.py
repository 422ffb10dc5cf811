"""Ready-made events, which need no more than a name and perhaps a time."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import datetime, time, timedelta
from typing import Any, NamedTuple
from zoneinfo import ZoneInfo

from bot.admin.offered import offered_game, offered_terms
from bot.admin.servers import Servers
from bot.admin.values import ServerSettings
from bot.competitions import store
from bot.competitions.ladders.running import Ladders
from bot.competitions.ladders.values import LadderPlan
from bot.competitions.leagues.running import Leagues
from bot.competitions.leagues.values import LeaguePlan
from bot.competitions.presets import EVENING_FORMAT, Preset, terms_of
from bot.competitions.running import Competitions
from bot.competitions.tournaments.organising import Organising
from bot.competitions.tournaments.running import DEFAULT_GRACE, Tournaments, check_plan
from bot.competitions.tournaments.starting import CHECK_IN
from bot.competitions.tournaments.values import Tournament, TournamentPlan
from bot.competitions.values import LIVE, Caller, Competition, Stage
from bot.core.person import Person
from engine.club.tournament import Format
from engine.language import tr
from engine.play.terms import with_changes
from engine.refusals import Refusal


class WeeklyTime(NamedTuple):
    """On the server's own clock."""

    weekday: int
    """Monday is 0."""
    minutes: int
    """Since midnight."""

    @classmethod
    def of(cls, moment: float, zone: str) -> "WeeklyTime":
        local = datetime.fromtimestamp(moment, ZoneInfo(zone or "UTC"))
        return cls(local.weekday(), local.hour * 60 + local.minute)

    def next_after(self, moment: float, zone: str) -> float:
        local = datetime.fromtimestamp(moment, ZoneInfo(zone or "UTC"))
        start = datetime.combine(local, time(), local.tzinfo)
        start += timedelta((self.weekday - local.weekday()) % 7, minutes=self.minutes)
        return (start if start > local else start + timedelta(weeks=1)).timestamp()


USUAL_EVENING = WeeklyTime(weekday=4, minutes=19 * 60)


@dataclass
class Presets:
    servers: Servers
    tournaments: Tournaments
    leagues: Leagues
    ladders: Ladders
    _making: asyncio.Lock = field(default_factory=asyncio.Lock)
    """Held from looking for an event to making it, so that two presses make one."""

    async def evening(self, person: Person) -> Tournament | None:
        """The next of the server's weekly tournaments."""
        events = self.tournaments
        coming = [one.id for one in await events.listed(person) if one.stage is Stage.OPEN]
        found = [await events.meant(person, number) for number in coming]
        weekly = [each for each in found if each.plan.weekly and each.plan.starts_at]
        return min(weekly, key=lambda each: each.plan.starts_at or 0, default=None)

    async def make(
        self,
        preset: Preset,
        caller: Caller,
        name: str,
        channel_id: int,
        when: WeeklyTime = USUAL_EVENING,
        zone: str = "",
    ) -> Competition:
        """`zone` is an evening's own, for a server that has none."""
        async with self._making:
            return await self._make(preset, caller, name, channel_id, when, zone)

    async def hold_evening(
        self, caller: Caller, name: str, channel_id: int, when: WeeklyTime
    ) -> None:
        """Move the server's weekly evening to this time, or make it if there is none."""
        async with self._making:
            if evening := await self.evening(caller.person):
                zone = (await self.servers.get(evening.guild_id)).time_zone
                if WeeklyTime.of(evening.plan.starts_at or 0, zone) != when:
                    start = {"starts_at": self._next(when, zone)}
                    await Organising(self.tournaments).edit(evening.id, caller, start)
            else:
                await self._make(Preset.EVENING, caller, name, channel_id, when, "")

    async def follow(self, caller: Caller, before: ServerSettings) -> None:
        """Take the evening to the server's new zone and game, unless it had its own."""
        async with self._making:
            if not (evening := await self.evening(caller.person)):
                return
            server, plan = await self.servers.get(evening.guild_id), evening.plan
            if before.time_zone not in ("", server.time_zone):
                planned = plan.weekly_at or plan.starts_at or 0
                local = datetime.fromtimestamp(planned, ZoneInfo(before.time_zone))
                start = local.replace(tzinfo=ZoneInfo(server.time_zone)).timestamp()
                soon = start < self.tournaments.play_time.wall() + CHECK_IN
                # With players gathering, or no time left to, only the later weeks move.
                moved = {"weekly_at" if soon or plan.checking_in else "starts_at": start}
                await Organising(self.tournaments).edit(evening.id, caller, moved)
            old, new = offered_game(before), offered_game(server)
            if evening.terms.rules.variant == old != new:
                await self._change_game(evening.id, caller, new)

    async def _change_game(self, number: int, caller: Caller, game: str) -> None:
        """It keeps its game if it has just begun, or if the new one has no final of its length."""
        with suppress(Refusal):
            async with self.tournaments.changing(number, caller, Stage.OPEN) as (tx, evening):
                terms = with_changes(evening.terms, {"variant": game})
                check_plan(evening.plan, evening.format, terms)
                await store.change(tx, evening, terms=terms)

    def _next(self, when: WeeklyTime, zone: str) -> float:
        """With time left to check in."""
        return when.next_after(self.tournaments.play_time.wall() + CHECK_IN, zone)

    async def _make(
        self,
        preset: Preset,
        caller: Caller,
        name: str,
        channel_id: int,
        when: WeeklyTime,
        zone: str,
    ) -> Competition:
        person = caller.person
        server = await self.servers.get(person.guild_id)
        terms = terms_of(preset, offered_terms(server))
        if preset is Preset.LEAGUE:
            await _check_is_first(self.leagues, person, name, *LIVE)
            return await self.leagues.create(person, name, terms, LeaguePlan(), channel_id)
        if preset is Preset.LADDER:
            await _check_is_first(self.ladders, person, name, *LIVE)
            return await self.ladders.create(person, name, terms, LadderPlan(), channel_id)
        events, format = self.tournaments, Format.KNOCKOUT
        await _check_is_first(events, person, name, Stage.OPEN)
        plan = TournamentPlan(grace=DEFAULT_GRACE, threads=True)
        if preset is Preset.EVENING:
            format = EVENING_FORMAT
            zone = server.time_zone or zone
            plan = replace(plan, starts_at=self._next(when, zone), weekly=True, time_zone=zone)
        elif preset is Preset.QUICK:
            plan = replace(plan, starts_at=events.play_time.wall() + CHECK_IN)
        return await events.create(
            person, name, terms, plan, channel_id, format, caller.is_manager, post_within=0
        )


async def _check_is_first(
    events: Competitions[Any], person: Person, name: str, *stages: Stage
) -> None:
    if any(one.name == name and one.stage in stages for one in await events.listed(person)):
        raise Refusal(tr("One with that name is already open. For a second, choose another name."))
