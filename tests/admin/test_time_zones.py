import pytest

from bot.admin.time_zones import one_zone, suggested_zones
from bot.admin.ui.server import server_settings
from bot.admin.values import ServerSettings
from bot.core import catalogs
from engine.refusals import Refusal


@pytest.mark.parametrize(
    ("code", "zone", "spellings"),
    [
        ("tr", "Europe/Istanbul", "Istanbul|İSTANBUL|Asia/Istanbul|Turkey|Türkiye"),
        ("el", "Europe/Athens", "ΑΘΗΝΑ|Ελλάδα|europe/athens|EET"),
        ("ru", "Europe/Kyiv", "Киев|Kiev|Kyiv"),
        ("en", "Asia/Kolkata", "Calcutta|Kolkata|India"),
        ("en", "America/New_York", "new york|US/Eastern|EST|ET"),
        ("en", "Australia/Sydney", "Sydney"),
        ("en", "UTC", "utc|GMT|Etc/UTC"),
    ],
)
def test_a_zone_is_found_by_any_of_its_names(code, zone, spellings):
    for typed in spellings.split("|"):
        assert catalogs.in_language(code, one_zone, typed) == zone
        assert catalogs.in_language(code, suggested_zones, typed)[0] == zone


@pytest.mark.parametrize(
    "typed", ["GMT+3", "utc −5", "+03:00", "Etc/GMT+3", "IST", "Russia", "Ista"]
)
def test_an_offset_or_a_name_for_no_one_zone_asks_for_a_city(typed):
    with pytest.raises(Refusal, match="your city"):
        one_zone(typed)


def test_an_offset_suggests_cities_on_the_side_that_people_mean():
    assert "Europe/Istanbul" in suggested_zones("GMT+3")[:25]
    assert "America/Sao_Paulo" in suggested_zones("GMT-3")[:25]


def test_a_stored_offset_asks_for_a_city():
    assert "your city" in server_settings(ServerSettings(time_zone="Etc/GMT+3"), "")
    assert "your city" not in server_settings(ServerSettings(time_zone="Europe/Athens"), "")
