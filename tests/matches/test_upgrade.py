"""The matches in a database that a release wrote go on."""

import pytest

from bot.matches.store import matches
from engine.play.match import replay
from tests.support import released
from tests.support.club import menu

each_release = pytest.mark.parametrize("version", released.FORMATS)


@each_release
async def test_every_match_reads_back_as_its_log_and_its_news_were(offline, version):
    await released.open_offline(offline, version)
    told = 0
    for number, shown_turn in offline.sql("SELECT id, shown_turn FROM matches"):
        stored = await offline.services.matches.get(number)
        log = await matches.log(offline.services.db.reader, number)
        assert replay(stored.terms.rules, log) == stored.match
        assert stored.news_told == shown_turn
        made = [(action.player, action.kind, action.steps) for action in log]
        for action, *_ in stored.news:
            told += 1
            assert (action.player, action.kind, action.steps) in made
    assert told >= 15


@each_release
async def test_every_match_between_people_takes_its_next_turn(club, version, few_heartbeats):
    await released.open_in_club(club, version)
    await club.env.advance_time(61)  # What was left unsent goes first.
    query = """SELECT id FROM matches WHERE NOT over AND guild_id = ?
               AND json_extract(terms, '$.level') IS NULL"""
    in_play = [number for (number,) in club.sql(query, club.guild.id)]
    assert len(in_play) >= 5
    for number in in_play:
        who, logged = club.on_turn(number), club.row(number)["logged"]
        answer = (await club.type_turn(number)).response
        if answer.content == "Which match do you mean?":
            meant = next(o for o in menu(answer).options if o.label.startswith(f"#{number} "))
            await who.select(answer, [meant.value])
        assert club.row(number)["logged"] > logged
        assert f"#{number}" in club.board(number).content
        club.check_log(number)


@each_release
async def test_an_old_board_shrinks_to_the_news_that_it_told(offline, version):
    await released.open_offline(offline, version)
    rows = offline.sql("SELECT shown_line, news FROM matches WHERE NOT over AND guild_id > 0")
    assert rows and all(line == news for line, news in rows)


async def test_a_reminder_that_was_due_arrives_once(club):
    await released.open_in_club(club)
    await club.env.advance_time(61)
    (reminder,) = club.said("⏰")
    assert club.pinged(reminder) == [club.on_turn(15).id]
    assert not club.sql("SELECT * FROM timers WHERE kind = 'notice'")
