"""The shipped translations, and the check that a translator runs on them."""

import pytest
from babel.messages import Catalog

from bot import translating
from bot.core import catalogs
from engine.language import tr


@pytest.fixture(scope="module")
def texts():
    return translating.template()


def test_every_catalog_is_complete_current_and_within_discords_limits(texts):
    assert {"el", "ru", "tr"} <= set(catalogs.codes())
    for code in catalogs.codes()[1:]:
        assert list(translating.faults(translating.read(code), texts)) == [], code


DAYS = ("A day is left, {name}.", "{count} days are left, {name}.")
RUSSIAN_DAYS = ("{name}: {count} день", "{name}: {count} дня", "{name}: {count} дней")


@pytest.mark.parametrize(
    ("code", "english", "translated", "fault"),
    [
        ("el", "{name} wins.", "Κερδίζει: {name}.", None),
        ("el", "{name} wins.", "", "no translation"),
        ("el", "{name} wins.", "Κερδίζει: {όνομα}.", "placeholders"),
        ("el", "{name} wins.", "Κερδίζει: {name.__class__}.", "placeholders"),
        ("el", "{name} wins.", "Κερδίζει.", "placeholders"),
        ("el", "{name} wins.", "Κερδίζει: {name.", "brace"),
        ("el", "It is {rating:.0f}.", "Είναι {rating}.", "placeholders"),
        ("el", "Use `/roll`.", "Γράψε `/ρίξε`.", "other commands"),
        ("el", "**Go** on.", "**Πάμε.", "not closed"),
        ("el", "Roll", "ζ" * 81, "allows 80"),
        ("el", "Roll now.", "ζ" * 2001, "allows 2000"),
        ("el", DAYS, ("Μένει μία μέρα, {name}.", "Μένουν {count} μέρες, {name}."), None),
        ("ru", DAYS, RUSSIAN_DAYS, None),
        ("ru", DAYS, (*RUSSIAN_DAYS[:2], ""), "no translation"),
        # Russian's first form also serves 21.
        ("ru", DAYS, ("{name}: один день", *RUSSIAN_DAYS[1:]), "placeholders"),
    ],
)
def test_a_faulty_translation_is_named(code, english, translated, fault):
    texts, catalog = Catalog(), Catalog(code)
    texts.add(english)
    catalog.add(english, translated)
    assert [fault in found for found in translating.faults(catalog, texts)] == [True] * bool(fault)


def test_missing_stale_fuzzy_and_overlong_descriptions_are_named():
    texts, catalog = Catalog(), Catalog("tr")
    for text in "New.", "Doubtful.":
        texts.add(text)
    texts.add("Roll.", auto_comments=[translating.DESCRIPTION])
    catalog.add("Doubtful.", "Şüpheli.", flags=["fuzzy"])
    catalog.add("Roll.", "z" * 101)
    catalog.add("Gone.", "Gitti.")
    assert list(translating.faults(catalog, texts)) == [
        "'New.': it is not in the catalog",
        "'Doubtful.': it is marked as fuzzy",
        "'Roll.': it has 101 characters, and Discord allows 100",
        "'Gone.': it is no longer used",
    ]


def test_a_language_is_added_without_code(texts, tmp_path, monkeypatch):
    monkeypatch.setattr(catalogs, "FOLDER", tmp_path)
    monkeypatch.setitem(catalogs.CATALOGS, "de", None)
    del catalogs.CATALOGS["de"]
    translating.update("de", texts)
    path = catalogs.path_of("de")
    blank = 'msgid "Confirm"\nmsgstr ""'
    path.write_text(path.read_text("utf-8").replace(blank, blank[:-1] + 'Bestätigen"'), "utf-8")
    assert catalogs.codes() == ["en", "de"]
    assert catalogs.in_language("de", lambda: [tr("Confirm"), tr("Next")]) == ["Bestätigen", "Next"]
