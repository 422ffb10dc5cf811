"""`New event`: choosing a preset, and its form."""

from dataclasses import dataclass
from functools import partial

from babel.dates import get_day_names

from bot.admin.ui.server import allowing_play
from bot.admin.ui.zone_field import city_of, zone_field
from bot.admin.values import ServerSettings
from bot.chat import words
from bot.chat.forms import Choice, Field, form_of
from bot.chat.options import MAX_TITLE
from bot.chat.post import Button, Post, in_rows
from bot.chat.request import Request
from bot.competitions.ladders.ui.posts import ladder_post
from bot.competitions.ladders.values import Ladder
from bot.competitions.leagues.ui.posts import entry_post
from bot.competitions.leagues.values import League
from bot.competitions.new_events.making import USUAL_EVENING, Presets, WeeklyTime
from bot.competitions.presets import Preset
from bot.competitions.ui.commands import caller
from bot.competitions.ui.labels import title
from bot.competitions.ui.preset_verbs import MAKE_EVENING, MAKE_EVENT, NEW_EVENT, PRESET
from bot.members.member_settings import MemberSettings
from engine.language import language, tr, translatable
from engine.refusals import Refusal

NAMES = {
    Preset.EVENING: translatable("Club evening"),
    Preset.QUICK: translatable("Quick knockout"),
    Preset.SLOW: translatable("Slow tournament"),
    Preset.LEAGUE: translatable("League"),
    Preset.LADDER: translatable("Ladder"),
}
_ABOUT = {
    Preset.EVENING: translatable("Every week, a live Swiss of 3-point matches, with check-in."),
    Preset.QUICK: translatable("Short live matches, starting in half an hour."),
    Preset.SLOW: translatable("A knockout of 5-point matches, a day a turn. You start it."),
    Preset.LEAGUE: translatable("Divisions over three months, played when it suits."),
    Preset.LADDER: translatable("Challenge those above you, at any time."),
}
_STARTS = range(12 * 60, 24 * 60, 30)  # With the one that is set, these fill a menu.


def weekday_name(weekday: int) -> str:
    return str(get_day_names("wide", "stand-alone", language())[weekday])


def clock_time(minutes: int) -> str:
    return f"{minutes // 60:02}:{minutes % 60:02}"


def evening_fields(request: Request, server: ServerSettings, when: WeeklyTime) -> list[Choice]:
    """The day and the time. Where the server has no time zone, that is asked for too."""
    asks_zone = not server.time_zone
    days = {str(day): weekday_name(day) for day in range(7)}
    times = {str(each): clock_time(each) for each in sorted({*_STARTS, when.minutes})}
    start = (
        tr("Start time") if asks_zone else tr("Start time ({city})", city=city_of(server.time_zone))
    )
    return [
        Choice(tr("Every week on"), days, str(when.weekday)),
        Choice(start, times, str(when.minutes)),
        *([zone_field(request, server)] if asks_zone else []),
    ]


@dataclass
class NewEvent:
    presets: Presets
    people: MemberSettings

    async def _allowed(self, request: Request, preset: Preset | None = None) -> ServerSettings:
        if request.person.guild_id <= 0:
            raise Refusal(tr("Events are held in a server that has added me."))
        if preset and preset.is_for_managers:
            request.require_manager()
        server = await allowing_play(self.presets.servers, request)
        if missing := request.reply.missing:
            raise Refusal(f"{tr('That needs me to post here.')}\n{missing}")
        return server

    @NEW_EVENT.handler
    async def choose(self, request: Request) -> None:
        await self._allowed(request)
        offered = [each for each in Preset if request.is_manager or not each.is_for_managers]
        lines = [f"**{tr(NAMES[each])}** · {tr(_ABOUT[each])}" for each in offered]
        buttons = [Button(tr(NAMES[each]), PRESET(each)) for each in offered]
        await request.reply.private(Post("\n".join(lines), in_rows(buttons, 2)))

    @PRESET.handler
    async def ask(self, request: Request, preset: Preset) -> None:
        server = await self._allowed(request, preset)
        with request.announcing():
            usual = tr(NAMES[preset])
        heading, name = tr(NAMES[preset]), Field(tr("What to call it"), MAX_TITLE, usual)
        if preset is Preset.EVENING:
            fields = evening_fields(request, server, USUAL_EVENING)
            await request.reply.form(form_of(heading, MAKE_EVENING, name, *fields))
        else:
            await request.reply.form(form_of(heading, partial(MAKE_EVENT, preset), name))

    @MAKE_EVENING.handler
    async def make_evening(
        self, request: Request, name: str, weekday: int, minutes: int, zone: str
    ) -> None:
        """A manager's zone becomes the server's, unless it has got one since the form opened."""
        server = await self._allowed(request)
        if zone and request.is_manager and not server.time_zone:
            person = request.person
            await self.presets.servers.choose(person.guild_id, {}, by=person, time_zone=zone)
        await self._make(request, Preset.EVENING, name, WeeklyTime(weekday, minutes), zone)

    @MAKE_EVENT.handler
    async def make(self, request: Request, preset: Preset, name: str) -> None:
        await self._make(request, preset, name, USUAL_EVENING)

    async def _make(
        self, request: Request, preset: Preset, name: str, when: WeeklyTime, zone: str = ""
    ) -> None:
        await self._allowed(request, preset)
        with request.announcing():
            name = words.plain(name.strip() or tr(NAMES[preset]), MAX_TITLE)
            made = await self.presets.make(
                preset, caller(request), name, request.channel_id, when, zone
            )
        await request.reply.panel(tr("{event} is open for entries.", event=title(made)))
        # A tournament posts its own message, which it keeps current.
        with request.announcing():
            if isinstance(made, League):
                await request.reply.public(entry_post(made, []))
            elif isinstance(made, Ladder):
                ladders, user_id = self.presets.ladders, request.person.user_id
                page = await ladders.page(made, user_id, None)
                look = await self.people.preferences(user_id)
                await request.reply.public(ladder_post(page, look, ladders.play_time))
