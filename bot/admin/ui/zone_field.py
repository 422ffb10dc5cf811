"""Choosing a time zone in a form, by the time that it is there now."""

from datetime import datetime
from zoneinfo import ZoneInfo

from babel.dates import get_timezone_location

from bot.admin.time_zones import COMMON_ZONES, zones_of_locale
from bot.admin.values import ServerSettings
from bot.chat.forms import Choice
from bot.chat.request import Request
from engine.language import language, tr


def city_of(zone: str) -> str:
    if "/" not in zone or zone.startswith("Etc/"):
        return zone or "UTC"
    return get_timezone_location(zone, language(), return_city=True)


def zone_field(request: Request, server: ServerSettings) -> Choice:
    """It opens at the server's own zone, or else at the likeliest for the reader's locale."""
    interaction = request.interaction
    chosen = server.time_zone or next(iter(zones_of_locale(interaction.locale.value)), "UTC")
    by_city = {city_of(key): key for key in (*COMMON_ZONES, chosen)}

    def time_in(city: str) -> datetime:
        return interaction.created_at.astimezone(ZoneInfo(by_city[city])).replace(tzinfo=None)

    cities = sorted(by_city, key=time_in)
    options = {by_city[city]: f"{time_in(city):%H:%M} · {city}" for city in cities}
    return Choice(tr("What time is it for you now?"), options, chosen)
