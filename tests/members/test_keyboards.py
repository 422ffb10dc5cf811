"""What Turkish, Greek and Russian keyboards type, read with the shipped catalogs."""

import pytest

from bot.core.catalogs import in_language
from engine.text.spelling import read
from tests.support import simulated
from tests.support.club import refusal
from tests.support.positions import board


@pytest.mark.parametrize(
    ("code", "text"),
    [
        ("tr", "kırık/22 6/topla"),
        ("tr", "KIRIK.22 6.DIŞARI"),
        ("el", "μπάρα/22 6/έξω"),
        ("el", "ΜΠΑΡΑ/22 6/ΕΞΩ"),
        ("el", "βαρ/22 6/οφφ"),
        ("ru", "Бар/22 6/выброс"),
        ("ru", "ифк.22 6.щаа"),
        ("ru", "bar/22 6/off"),
    ],
)
def test_the_bar_and_off_are_read_in_the_players_language(code, text):
    assert in_language(code, read, text).legs == ((25, 22), (6, 0))


async def test_a_move_is_suggested_and_played_from_a_russian_keyboard(club, monkeypatch):
    simulated.report_locales(monkeypatch)[club.ann.id] = "ru"
    await club.set_up(position=board({25: 1, 13: 14}, {19: 15}), dice=(3, 1))
    choices = await club.ann.autocomplete(club.channel, "move", "play", "бар.22 13.12")
    assert choices[0]["value"] == "bar/22 13/12"
    await club.say(club.ann, "move", play="бар.22 13.12")
    assert club.on_turn() is club.bob


async def test_a_time_zone_is_found_by_its_citys_name_in_the_managers_language(club, monkeypatch):
    manager, locales = club.manager(), simulated.report_locales(monkeypatch)
    for code, city, zone in [
        ("tr", "İstanbul", "Europe/Istanbul"),
        ("el", "αθηνα", "Europe/Athens"),
        ("ru", "Москва", "Europe/Moscow"),
    ]:
        locales[manager.id] = code
        choices = await manager.autocomplete(club.channel, "server", "timezone", city)
        assert zone in [choice["value"] for choice in choices]
    assert "Europe/Moscow" in refusal(await club.say(manager, "server", timezone="Москва"))


async def test_names_are_found_whatever_their_case_and_accents(club):
    manager = club.manager()
    await club.say(manager, "manage start-season", name="Άνοιξη")
    await club.say(manager, "tournament create", name="İlkbahar")
    await club.say(manager, "league create", name="KIŞ")
    await club.say(manager, "ladder create", name="Ёлка")
    for command, option, typed in [
        ("season standings", "name", "ανοι"),
        ("tournament standings", "number", "ilk"),
        ("league standings", "number", "kış"),
        ("ladder standings", "number", "елка"),
    ]:
        assert len(await manager.autocomplete(club.channel, command, option, typed)) == 1, command
    assert not (await club.say(manager, "season standings", name="ΑΝΟΙΞΗ")).response.ephemeral
