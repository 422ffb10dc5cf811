"""Setting a server up: two forms and a switch, around a panel that shows what is set."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any, get_args
from zoneinfo import ZoneInfo

from bot.admin.offered import offered_game
from bot.admin.servers import Servers
from bot.admin.term_words import terms_in_full
from bot.admin.time_zones import one_zone, suggested_zones
from bot.admin.ui.other_servers import other_servers_button
from bot.admin.ui.server_checks import lacking_in_channel
from bot.admin.ui.terms import Variant
from bot.admin.ui.zone_field import city_of, zone_field
from bot.admin.values import ServerSettings
from bot.chat.forms import ChannelChoice, Choice, Field, form_of
from bot.chat.permissions import needs_membership
from bot.chat.post import Button, Option, Post, Row, menu_of
from bot.chat.request import Request
from bot.competitions.new_events.making import USUAL_EVENING, Presets, WeeklyTime
from bot.competitions.new_events.ui import NAMES, evening_fields
from bot.competitions.presets import Preset
from bot.competitions.tournaments.values import Tournament
from bot.competitions.ui.commands import caller
from bot.competitions.ui.preset_verbs import NEW_EVENT
from bot.core import catalogs
from bot.core.languages import Languages
from bot.core.pages import MAX_CHOICES
from bot.core.when import When
from bot.lobby.ui.set_up_verbs import (
    ASK_BASICS,
    ASK_EVENING,
    POST_PUZZLES,
    SET_BASICS,
    SET_EVENING,
    SET_UP,
    SET_ZONE,
    SHOW_SET_UP,
)
from bot.study.puzzles.days import Days
from bot.study.puzzles.ui.manage import check_can_post
from engine.language import language, tr
from engine.refusals import Refusal
from engine.variants.names import variant_name

MAX_CITY = 30  # Escaped, it still fits a button's id.
PUZZLE_HOUR = 9  # On the server's own clock.


def _channel(request: Request, server: ServerSettings) -> int:
    """The club's channel, which until one is chosen is this one, or this thread's."""
    here = getattr(request.interaction.channel, "parent_id", None) or request.channel_id
    guild = request.interaction.guild
    chosen = server.club_channel_id
    return chosen if chosen and guild and guild.get_channel(chosen) else here


def _hours_behind(zone: str, now: datetime) -> int:
    """What turns an hour on this clock into one in UTC. A half-hour zone's comes a little early."""
    offset = now.astimezone(ZoneInfo(zone or "UTC")).utcoffset() or timedelta()
    return -offset // timedelta(hours=1)


def _evening_line(evening: Tournament | None) -> str:
    if evening is None:
        return tr("Club evening: none yet")
    return tr(
        "Club evening: every week in {channel}, next on {when}\n-# {terms}",
        channel=f"<#{evening.channel_id}>",
        when=When(evening.plan.starts_at or 0, "F"),
        terms=terms_in_full(evening.terms),
    )


@dataclass
class SetUp:
    servers: Servers
    languages: Languages
    presets: Presets
    days: Days

    async def _server(self, request: Request) -> ServerSettings:
        request.require_manager()
        if absent := needs_membership(request.interaction):
            raise Refusal(absent)
        return await self.servers.get(request.person.guild_id)

    @SET_UP.handler
    async def begin(self, request: Request) -> None:
        if (await self._server(request)).club_channel_id:
            await request.reply.private(await self._panel(request))
        else:
            await self.ask_basics(request, "")

    @SHOW_SET_UP.handler
    async def show(self, request: Request) -> None:
        await request.reply.panel(await self._panel(request))

    async def _panel(self, request: Request, unknown_city: str = "") -> Post:
        server, guild_id = await self._server(request), request.person.guild_id
        channel_id, evening = _channel(request, server), await self.presets.evening(request.person)
        puzzles_in = (await self.days.server(guild_id)).channel_id
        lacking = lacking_in_channel(request.interaction, channel_id)
        warnings = list(lacking)
        lines = [
            tr("**This server's set-up**"),
            tr("Channel: {channel}", channel=f"<#{channel_id}>"),
            tr("Game: {game}", game=variant_name(offered_game(server))),
            tr("Language: {language}", language=self._language_name(guild_id)),
            tr("Time zone: {zone}", zone=city_of(server.time_zone)),
            _evening_line(evening),
            tr("Daily puzzle: in {channel}", channel=f"<#{puzzles_in}>")
            if puzzles_in
            else tr("Daily puzzle: not posted"),
        ]
        extras = [
            Button(tr("Move the evening"), ASK_EVENING())
            if evening
            else Button(tr("Add a club evening"), ASK_EVENING(), "primary"),
            Button(tr("Stop the puzzle"), POST_PUZZLES(False))
            if puzzles_in
            else Button(tr("Add the daily puzzle"), POST_PUZZLES(True)),
        ]
        more = [
            Button(tr("Change"), ASK_BASICS(unknown_city)),
            Button(tr("New event"), NEW_EVENT()),
            other_servers_button(),
        ]
        rows: list[Row] = [extras, more]
        if lacking:
            rows.append([Button(tr("Check again"), SHOW_SET_UP())])
        if unknown_city:
            warnings.append(
                tr(
                    "That city is not one time zone, so I saved all but the zone. Press "
                    "**Change**, and pick your time or type the nearest big city."
                )
            )
            rows[:0] = _zones_like(unknown_city)
        return Post("\n".join([*lines, *(f"⚠️ {each}" for each in warnings)]), rows)

    def _language_name(self, guild_id: int) -> str:
        return catalogs.name_of(self.languages.of_server(guild_id))

    @ASK_BASICS.handler
    async def ask_basics(self, request: Request, city: str) -> None:
        server, readers = await self._server(request), self.languages.servers
        games = {each: variant_name(each) for each in get_args(Variant)}
        tongues = {code: catalogs.name_of(code) for code in catalogs.codes()}
        spoken = readers.chosen(request.person.guild_id) or language()
        form = form_of(
            tr("Set up"),
            SET_BASICS,
            # The zone is a guess, so it goes where a phone shows it without scrolling.
            zone_field(request, server),
            Field(tr("Not listed? Type your city"), MAX_CITY, city, required=False),
            ChannelChoice(tr("Channel for events and puzzles"), _channel(request, server)),
            Choice(tr("Usual game"), games, offered_game(server)),
            Choice(tr("Language of announcements"), tongues, spoken),
        )
        await request.reply.form(form)

    @SET_BASICS.handler
    async def set_basics(
        self, request: Request, zone: str, city: str, channel_id: int, game: Variant, code: str
    ) -> None:
        before, unknown_city = await self._server(request), ""
        try:
            zone = one_zone(city) if city.strip() else zone
        except Refusal:
            zone, unknown_city = before.time_zone, city
        changes: dict[str, Any] = {} if zone == before.time_zone else {"time_zone": zone}
        await self.servers.choose(
            request.person.guild_id,
            {"variant": game},
            by=request.person,
            language=code,
            allow_id=channel_id if before.channel_ids else None,
            club_channel_id=channel_id,
            **changes,
        )
        await self._follow(request, before)
        if before.club_channel_id not in (None, channel_id):
            await self._move(request, before.club_channel_id, channel_id)
        await request.reply.panel(await self._panel(request, unknown_city))

    async def _follow(self, request: Request, before: ServerSettings) -> None:
        await self.presets.follow(caller(request), before)
        await self._keep_puzzle_hour(request, before.time_zone)

    async def _keep_puzzle_hour(self, request: Request, old_zone: str) -> None:
        """On the new zone's clock. With no zone before, only the hour that set-up gave is moved."""
        guild_id, now = request.person.guild_id, request.interaction.created_at
        puzzles, zone = await self.days.server(guild_id), (await self._server(request)).time_zone
        is_local = (puzzles.channel_id or puzzles.hour) if old_zone else puzzles.hour == PUZZLE_HOUR
        if is_local:
            hour = puzzles.hour - _hours_behind(old_zone, now) + _hours_behind(zone, now)
            await self.days.choose(request.person, puzzles.channel_id, hour % 24)

    async def _move(self, request: Request, old_id: int | None, new_id: int) -> None:
        """What was in the club's channel follows it, if it can be posted there."""
        try:
            check_can_post(request, new_id)
        except Refusal:
            return
        evening = await self.presets.evening(request.person)
        if evening and evening.channel_id == old_id:
            await self.presets.tournaments.hand_over(evening.id, caller(request), None, new_id)
        puzzles = await self.days.server(request.person.guild_id)
        if puzzles.channel_id == old_id:
            await self.days.choose(request.person, new_id, puzzles.hour)

    @SET_ZONE.handler
    async def set_zone(self, request: Request, zone: str) -> None:
        before = await self._server(request)
        await self.servers.choose(request.person.guild_id, {}, by=request.person, time_zone=zone)
        await self._follow(request, before)
        await self.show(request)

    @ASK_EVENING.handler
    async def ask_evening(self, request: Request) -> None:
        server, when = await self._server(request), USUAL_EVENING
        if evening := await self.presets.evening(request.person):
            when = WeeklyTime.of(evening.plan.starts_at or 0, server.time_zone)
        else:
            check_can_post(request, _channel(request, server))
        fields = evening_fields(request, server, when)
        await request.reply.form(form_of(tr(NAMES[Preset.EVENING]), SET_EVENING, *fields))

    @SET_EVENING.handler
    async def set_evening(self, request: Request, weekday: int, minutes: int, zone: str) -> None:
        server, person = await self._server(request), request.person
        if zone and not server.time_zone:
            await self.servers.choose(person.guild_id, {}, by=person, time_zone=zone)
            await self._keep_puzzle_hour(request, server.time_zone)
        with request.announcing():
            name, when = tr(NAMES[Preset.EVENING]), WeeklyTime(weekday, minutes)
            await self.presets.hold_evening(caller(request), name, _channel(request, server), when)
        await self.show(request)

    @POST_PUZZLES.handler
    async def post_puzzles(self, request: Request, posted: bool) -> None:
        server = await self._server(request)
        channel_id = _channel(request, server) if posted else None
        hour = (await self.days.server(request.person.guild_id)).hour
        if channel_id:
            check_can_post(request, channel_id)
            behind = _hours_behind(server.time_zone, request.interaction.created_at)
            hour = hour or (PUZZLE_HOUR + behind) % 24
        await self.days.choose(request.person, channel_id, hour)
        await self.show(request)


def _zones_like(typed: str) -> Sequence[Row]:
    options = [Option(city_of(key), SET_ZONE(key)) for key in suggested_zones(typed)[:MAX_CHOICES]]
    return [menu_of(tr("Did you mean…"), options)] if options else []
