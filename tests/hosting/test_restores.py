"""What a restore must not bring back: deleted data, and dice that have been seen."""

import os
import re
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest

from bot.chouette.terms import chouette_terms
from bot.cli import main
from bot.core.storage import backup, deletions
from bot.core.storage.errors import StorageError
from bot.hosting.backups import Schedule, back_up_now, restore
from bot.matches.intents import Act, TypedMove
from bot.matches.play_on import SealUnposted
from bot.matches.resealing import NewSeal
from bot.members.deletions import LEAVES_BACKUPS_IN
from bot.members.store import players
from bot.wiring import Services
from engine import legal_plays
from engine.play.actions import ROLLS, Kind
from engine.play.clock import DAY
from engine.play.dice import commitment
from engine.play.rules import Rules
from engine.play.terms import Terms
from tests.support import released, simulated
from tests.support.club import control, refusal
from tests.support.events import begin
from tests.support.offline import CHANNEL, GUILD
from tests.support.panels import challenge_on_ladder
from tests.support.reviews import needs_engine
from tests.support.running import LadderRun, LeagueRun, TournamentRun, refused

DOCS = Path(__file__).parents[2] / "docs"


async def start_again(offline):
    offline.services = Services(offline.settings, lambda: offline.now)
    await offline.open()


async def go_back(offline, copy, meanwhile=lambda: None):
    await offline.services.close()
    meanwhile()
    restore(offline.settings, copy)
    await start_again(offline)


async def enrol(offline, *people):
    async with offline.services.db.transaction() as tx:
        for person in people:
            await players.enrol(tx, person)


async def start_match(offline):
    challenges = offline.services.challenges
    offer, _ = await challenges.make(offline.ann, None, Terms(Rules(1)), CHANNEL)
    return await challenges.accept(offer.id, offline.bob, salt=7)


def usernames(offline):
    return {name for (name,) in offline.sql("SELECT username FROM players WHERE user_id")}


def holding(folder, text):
    return {f.name for f in folder.rglob("*") if f.is_file() and text.encode() in f.read_bytes()}


@pytest.mark.parametrize("lost", ["club.db", "club.*", "backups/club.deleted", "**/*.deleted"])
async def test_a_deletion_outlasts_a_restore_whatever_is_lost(offline, tmp_path, lost):
    await start_match(offline)
    copy = back_up_now(offline.settings, None)
    await offline.services.privacy.forget(offline.ann.user_id)
    await go_back(offline, copy, lambda: [file.unlink() for file in tmp_path.glob(lost)])
    assert usernames(offline) == {"bob"}
    assert not offline.sql("SELECT 1 FROM matches WHERE NOT over")
    assert (tmp_path / "club.deleted").read_text() == (copy.parent / "club.deleted").read_text()


async def test_a_backup_folder_brings_its_deletions_to_another_host(offline, tmp_path):
    await enrol(offline, offline.ann, offline.bob)
    copy = back_up_now(offline.settings, None)
    await offline.services.privacy.forget(offline.ann.user_id)
    offline.settings = replace(offline.settings, database=tmp_path / "new" / "host.db")
    await go_back(offline, copy)
    assert usernames(offline) == {"bob"}


async def test_someone_with_only_settings_stays_deleted_and_is_not_named_on_the_list(
    offline, tmp_path
):
    user_id = 123456789012345678
    await offline.services.vacations.take(user_id, 1)
    copy = back_up_now(offline.settings, None)
    await offline.services.privacy.forget(user_id)
    await go_back(offline, copy)
    assert not offline.sql("SELECT 1 FROM people")
    assert not holding(tmp_path, str(user_id))


async def test_who_came_back_keeps_what_they_did_since(offline):
    await enrol(offline, offline.ann)
    await offline.services.privacy.forget(offline.ann.user_id)
    await start_match(offline)
    copy = back_up_now(offline.settings, None)
    await go_back(offline, copy)
    assert usernames(offline) == {"ann", "bob"}
    await offline.services.privacy.forget(offline.ann.user_id)
    await go_back(offline, copy)
    assert usernames(offline) == {"bob"}


async def test_the_last_releases_backup_brings_nobody_back_and_no_wait_begins_again(
    offline, tmp_path
):
    released.write(copy := tmp_path / "old.db")
    await go_back(offline, copy)
    assert len(offline.sql("SELECT 1 FROM matches WHERE reseals != '[]'")) > 1
    ((ann,),) = offline.sql("SELECT DISTINCT user_id FROM players WHERE username = 'ann'")
    await offline.services.privacy.forget(ann)
    await offline.services.privacy.forget(ann + 1)
    left, month = usernames(offline), "SELECT 1 FROM waits WHERE what = 'rated' AND until > ?"
    assert offline.sql(month, offline.now)
    offline.now += 32 * DAY
    await go_back(offline, copy)
    assert usernames(offline) == left and "ann" not in left
    assert not offline.sql(month, offline.now)


async def test_a_server_stays_deleted_but_keeps_what_it_did_once_back(offline):
    await enrol(offline, offline.ann, offline.person("dan", GUILD + 1))
    before, retention = back_up_now(offline.settings, None), offline.services.retention
    await retention.servers_are({GUILD, GUILD + 1})
    await retention.server_left(GUILD)
    await offline.wait(31 * DAY)
    await enrol(offline, offline.bob)
    after = back_up_now(offline.settings, None)
    await go_back(offline, before)
    assert usernames(offline) == {"dan"}
    await go_back(offline, after)
    assert usernames(offline) == {"dan", "bob"}


@pytest.mark.parametrize("hours", [0, 8760])
async def test_deleted_data_leaves_every_copy_in_the_time_that_is_promised(
    offline, tmp_path, hours
):
    settings, zebedee = replace(offline.settings, backup_hours=hours), offline.person("zebedee")
    await enrol(offline, zebedee)
    Schedule(offline.settings).catch_up(offline.now)
    await go_back(offline, copy := back_up_now(settings, None))
    for name in ("club-format19.db", ".club-format4.db.x1_y.partial", "other-format4.db"):
        shutil.copy(copy, copy.with_name(name))
    (tmp_path / "club-replaced-20200101T000000Z.db").write_bytes(b"damaged zebedee")
    (tmp_path / "club-replaced-20200101T000000Z.db-wal").write_bytes(b"zebedee")
    for file in tmp_path.rglob("*"):
        os.utime(file, (offline.now - DAY, offline.now - DAY))
    await offline.services.privacy.forget(zebedee.user_id)
    clean = back_up_now(settings, None)
    Schedule(settings).catch_up(offline.now + 27 * DAY)
    assert len(holding(tmp_path, "zebedee")) == 8
    Schedule(settings).catch_up(offline.now + LEAVES_BACKUPS_IN - DAY)
    assert holding(tmp_path, "zebedee") == {"other-format4.db"}
    assert clean.exists() and len(list(tmp_path.glob("backups/*auto*"))) == bool(hours)
    assert f"within {LEAVES_BACKUPS_IN // DAY} days" in (DOCS / "privacy.md").read_text("utf-8")


async def test_the_last_backup_of_a_damaged_database_is_spared(offline, tmp_path, damage_an_index):
    Schedule(offline.settings).catch_up(offline.now)
    await offline.services.privacy.forget(offline.ann.user_id)
    await offline.services.close()
    damage_an_index(offline.settings.database)
    with pytest.raises(StorageError):
        Schedule(offline.settings).catch_up(offline.now + 40 * DAY)
    assert len(list(tmp_path.glob("backups/*auto*"))) == 1


def with_matches(folder, sql):
    return [file for file in folder.glob("backups/*.db") if sql(file, "SELECT 1 FROM matches")]


async def test_with_no_schedule_the_only_backup_is_replaced_before_it_goes(offline, tmp_path, sql):
    await start_match(offline)
    only = back_up_now(offline.settings, None)
    await offline.services.privacy.forget(offline.ann.user_id)
    Schedule(replace(offline.settings, backup_hours=0)).catch_up(offline.now + 40 * DAY)
    assert with_matches(tmp_path, sql) and not only.exists()


async def test_the_backup_that_is_spared_is_one_that_can_be_restored(offline, damage_an_index):
    await start_match(offline)
    sound = back_up_now(offline.settings, None)
    Schedule(offline.settings).catch_up(offline.now)
    await offline.services.privacy.forget(offline.ann.user_id)
    await offline.services.close()
    for file in (*sound.parent.glob("*auto*"), offline.settings.database):
        damage_an_index(file)
    with pytest.raises(StorageError):
        Schedule(offline.settings).catch_up(offline.now + 40 * DAY)
    assert list(sound.parent.glob("*.db")) == [sound]


async def test_a_start_before_the_restore_removes_no_match(offline, tmp_path, sql):
    await start_match(offline)
    Schedule(offline.settings).catch_up(offline.now)
    await offline.services.privacy.forget(offline.ann.user_id)
    await offline.services.close()
    for file in tmp_path.glob("club.*"):
        file.unlink()
    await start_again(offline)
    Schedule(offline.settings).catch_up(offline.now + 40 * DAY)
    assert with_matches(tmp_path, sql)


async def test_a_list_that_cannot_be_read_stops_no_backup(offline, tmp_path, monkeypatch):
    def unreadable(*_):
        raise PermissionError

    monkeypatch.setattr(deletions, "read", unreadable)
    with pytest.raises(PermissionError):
        Schedule(offline.settings).catch_up(offline.now)
    assert list(tmp_path.glob("backups/*auto*"))


@pytest.mark.parametrize("name", ["club.deleted", "backups/club.deleted"])
def test_a_backup_cannot_take_the_name_of_a_list(old, name):
    assert main(["backup", name]) == 1


async def test_no_number_is_given_out_again_after_a_restore(offline):
    offline.services.play_time.come_up()
    await offline.services.play_time.beat()
    copy, numbers = back_up_now(offline.settings, None), set()
    for _ in range(3):
        numbers.add((await start_match(offline)).id)
        offline.now += 60
        await go_back(offline, copy, offline.settings.database.unlink)
    assert len(numbers) == 3


def test_a_restore_that_is_killed_at_its_last_step_loses_no_move(old, sql, monkeypatch):
    def killed(*_):
        raise KeyboardInterrupt

    assert main(["backup", "good.db"]) == 0
    sql(old, "PRAGMA journal_mode = WAL")
    with closing(sqlite3.connect(old, isolation_level=None)) as connection:
        connection.execute("UPDATE uptime SET downtime = 77")
        crashed = {file: file.read_bytes() for file in (old, Path("club.db-wal"))}
    for file, content in crashed.items():
        file.write_bytes(content)
    monkeypatch.setattr(backup, "_rename", killed)
    assert main(["restore", "good.db"]) == 130
    assert sql(old, "SELECT downtime FROM uptime") == [(77,)]


async def test_no_roll_is_made_until_the_new_seal_is_posted_even_after_a_failed_start(offline):
    first = await start_match(offline)
    await offline.services.close()
    back_up_now(offline.settings, None).replace(offline.settings.database)

    async def killed(tx):
        raise InterruptedError

    dying = Services(offline.settings, lambda: offline.now)
    dying.after_restore.append(killed)
    with pytest.raises(InterruptedError):
        await dying.open()
    await dying.close()
    for _ in range(2):
        await start_again(offline)
        ((kind, facts),) = offline.unsent()
        await offline.services.close()
    await start_again(offline)
    services, game = offline.services, first.match.game
    move = TypedMove(str(legal_plays(game.position, game.dice)[0]))
    with pytest.raises(SealUnposted):
        await services.turns.submit(first.id, None, None, move)
        await services.turns.submit(first.id, None, None, Act(Kind.ROLL))
    for message_id in (None, 55, 66):
        async with services.db.transaction() as tx:
            await services.resealing.posted(NewSeal(**facts), tx, message_id)
    (reseal,) = (await services.matches.get(first.id)).cup.reseals
    assert (kind, reseal.salt, commitment(reseal.secret)) == ("new-seal", 55, facts["seal"])
    assert reseal.first_roll == first.rolls and reseal.secret != first.cup.secret


async def test_no_secret_that_was_waiting_is_kept(offline):
    ann, bob, _ = await TournamentRun(offline).begin()
    league, ladder = LeagueRun(offline), LadderRun(offline)
    await league.begin()
    await ladder.begin()
    await ladder.challenge(bob, ann)
    fixture = (await offline.services.offers.offer(league.id, ann, bob.user_id))[0].fixture
    await offline.services.challenges.make(ann, None, Terms(Rules(1)), CHANNEL)
    await offline.services.seating.open(ann, chouette_terms(Terms()), CHANNEL)
    query = """SELECT secret FROM {} WHERE secret NOTNULL"""
    tables = [
        name
        for (name,) in offline.sql(
            "SELECT s.name FROM sqlite_schema s, pragma_table_info(s.name) c "
            "WHERE c.name = 'secret' AND s.name != 'matches'"
        )
    ]
    before = [{secret for (secret,) in offline.sql(query.format(table))} for table in tables]
    assert all(before)
    await go_back(offline, back_up_now(offline.settings, None))
    after = {secret for table in tables for (secret,) in offline.sql(query.format(table))}
    assert len(after) == 2 and after.isdisjoint(set().union(*before))
    assert all(commitment(secret) in str(offline.unsent()) for secret in after)
    with refused("offer"):
        await offline.services.offers.accept(fixture.id, commitment(fixture.secret), bob, 1, 5)
    (opened,) = await TournamentRun(offline).post_pairings()
    assert opened.cup.secret in after


async def club_goes_back(club, copy):
    await club.env.bot.close()
    restore(club.settings, copy)
    await club.restart()


async def test_a_match_restored_twice_verifies_everywhere(club, tmp_path, capsys):
    await club.start(length=1)
    for _ in range(2):
        await club.type_turn()
        copy = back_up_now(club.settings, None)
        await club.type_turn()
        lost, mover = club.board(), club.on_turn()
        step = next(c.custom_id for row in lost.components for c in row.children)
        await club_goes_back(club, copy)
        logged = len(club.log())
        await simulated.at_once(club.env, simulated.raw_click(club.env, mover, lost, step))
        assert (len(club.log()), club.row()["taps"]) == (logged, "[]")
        for _ in range(7):  # Enough rolls that a forged secret cannot fit them by chance.
            await club.type_turn()
    await club.concede(club.ann)

    posts = club.said("restored from a backup")
    more = (await club.ann.click(club.board(), label="More")).response
    card = (await club.ann.click(more, label="Dice secret")).response.content
    export = club.picture((await club.say(club.ann, "export")).response.message)
    (path := tmp_path / "match.mat").write_bytes(export)
    assert main(["verify", str(path)]) == 0
    printed = capsys.readouterr().out
    later = re.findall(r"From roll number (\d+): dice secret `(\w+)`, salt `(\d+)`", card)
    assert len(later) == 2
    for post, (first_roll, secret, salt) in zip(posts, later, strict=True):
        seal = commitment(bytes.fromhex(secret))
        assert (control(post, "Dice seal"), post.id) == (f"seal:{seal}", int(salt))
        assert f"number {first_roll} on" in post.content and seal in printed and salt in printed

    (script,) = re.findall(r"```python\n(.*?)```", (DOCS / "records.md").read_text("utf-8"), re.S)
    row, rolls = club.row(), [action.dice for action in club.log() if action.kind in ROLLS]
    arguments = [row["secret"].hex(), str(row["salt"]), str(len(rolls)), *later[0], *later[1]]
    lines = subprocess.check_output([sys.executable, "-I", "-c", script, *arguments], text=True)
    assert re.findall(r"roll \d+: (.*)", lines) == ["{} {}".format(*dice) for dice in rolls]

    for forged in (
        re.sub(rb"; \[Dice\w+3 .*\n", b"", export),
        export.replace(later[1][1].encode(), b"0" * 64),
        re.sub(rb'(DiceFrom2 ")', rb"\g<1>9", export),
    ):
        path.write_bytes(forged)
        assert main(["verify", str(path)]) == 1


@needs_engine
async def test_the_computer_plays_on_once_the_new_seal_is_up(club):
    await club.say(club.ann, "practice", level="beginner", length=1)
    club.arrange(on_roll=1)
    await club_goes_back(club, back_up_now(club.settings, None))
    (post,) = club.said("restored from a backup")
    assert club.match().turn == 0 and f'"salt":{post.id}' in club.row()["reseals"]


async def test_buttons_from_after_the_backup_act_on_nothing_newer(club):
    copy = back_up_now(club.settings, None)
    offer = (await club.say(club.ann, "challenge", opponent=club.bob, length=1)).response
    report = await club.report(club.ann, club.bob, won=False)
    await club.env.advance_time(60)
    await club_goes_back(club, copy)
    await club.say(club.cat, "challenge", opponent=club.bob, length=25)
    await club.report(club.cat, club.bob, length=7)
    await club.bob.click(offer, label="Accept")
    await club.bob.click(report, label="Confirm")
    assert club.last_match() is None


async def test_a_post_from_before_a_restore_starts_no_match(club):
    await club.say(club.manager(), "ladder create")
    for player in (club.ann, club.bob):
        await club.say(player, "ladder join")
    await challenge_on_ladder(club, club.bob, club.ann)
    await begin(club, [club.cat, club.ann, club.bob], pace="live")
    (challenge,), (called,) = club.said(" challenges "), club.said("**Ready**")
    await club_goes_back(club, back_up_now(club.settings, None))
    club.sql("UPDATE pairings SET salt = NULL")  # As it is until the new call has gone up.
    assert "No match of yours" in refusal(await club.ann.click(called, label="Ready"))
    again = (await club.ann.click(challenge, label="Accept")).response
    assert club.last_match() is None
    await club.ann.click(again, label="Accept")
    assert control(club.said(" challenges ")[1], "Dice seal").endswith(
        commitment(club.row()["secret"])
    )
