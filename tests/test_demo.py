"""The real `barpoint demo` process, its clock and its sample club."""

import asyncio
import signal
import socket
import sqlite3
import sys
import time
from contextlib import closing

import pytest

from bot.cli import main
from bot.core.person import Person
from bot.demo.session import open_demo, open_server
from bot.matches.store import matches
from bot.settings import Settings
from bot.standings.store import results
from engine.play.match import replay
from tests.support import simulated
from tests.support.browser import demo_process
from tests.support.club import check_ratings
from tests.support.web import Site


async def test_the_clock_runs_on_whatever_the_bot_waits_for(tmp_path):
    async def wait_for_timers():
        for _ in range(2):
            rung = asyncio.Event()
            asyncio.get_running_loop().call_later(0.2, rung.set)
            await rung.wait()

    async with open_demo(tmp_path / "demo.db") as demo:
        waiting = simulated.as_the_bot(demo.preview.env, wait_for_timers())
        await asyncio.sleep(0)
        time.sleep(0.6)  # A busy machine, on which several alarms ring together.
        done, _ = await asyncio.wait([waiting], timeout=10)
        assert done


async def test_the_page_does_not_wait_for_long_work(tmp_path, monkeypatch):
    monkeypatch.setattr("bot.demo.live.PAGE_WAITS_SECONDS", 0.2)
    async with open_demo(tmp_path / "demo.db") as demo:
        endless = simulated.as_the_bot(demo.preview.env, asyncio.Event().wait())
        try:
            await asyncio.wait_for(demo.preview.refresh(), 10)
            assert not endless.done()
        finally:
            endless.cancel()


async def test_an_open_socket_does_not_keep_a_command_waiting(tmp_path, monkeypatch):
    monkeypatch.setattr("bot.demo.live.PAGE_WAITS_SECONDS", 3600)
    async with open_demo(tmp_path / "demo.db") as demo:
        site = Site(demo.settings.web_url, lambda: demo.preview.env.bot.services)
        await site.tab(ann := demo.server.players[0])
        try:
            async with asyncio.timeout(30):
                assert (await ann.slash(demo.server.channel, "help")).response
        finally:
            await site.close()


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_ends_the_demo_even_after_a_restart_and_leaves_nothing_behind(ending, tmp_path):
    hosts_database = str(tmp_path / "host.db")
    with demo_process(TMPDIR=str(tmp_path), BARPOINT_DATABASE=hosts_database) as (process, _):
        assert [path.name for path in tmp_path.rglob("*.db")] == ["demo.db"]
        if ending == signal.SIGINT:
            print(file=process.stdin, flush=True)
            assert "The bot is back.\n" in process.stdout
        process.send_signal(ending)
        assert process.communicate(timeout=20)[1] == ""
        assert process.returncode == 0
    assert not list(tmp_path.iterdir())


async def test_the_sample_club_was_really_played_and_has_every_picture(tmp_path, monkeypatch):
    monkeypatch.setattr("bot.demo.club.ANALYSED", 1)
    database = tmp_path / "club.db"
    async with open_server(Settings(database=database, actions_per_minute=0), club=True) as (
        env,
        server,
    ):
        services, channel, (ann, bob) = env.bot.services, server.channel, server.players[:2]
        assert "Backgammon is here" in channel.history()[0].content
        assert "sample club" in channel.history()[1].content
        assert "Try `/leaderboard`" in channel.history()[-1].content
        (puzzle,) = (m for m in channel.history() if "Daily puzzle 5" in m.content)
        board = (await ann.click(puzzle, label="Answer")).response
        await ann.click(board, label="Last answer")
        assert "Daily puzzle 4" in board.content and "votes" in board.content

        sql = services.db.reader
        played = await results.after(sql, ann.guild.id, 0)
        assert len(played) > 50
        for result in played:
            stored = await matches.get(sql, result.match)
            match = replay(stored.terms.rules, await matches.log(sql, stored.id))
            assert match == stored.match
            assert stored.players[match.outcome.winner].id == result.winner
            assert match.shown_score[match.outcome.winner] == result.points
        with closing(sqlite3.connect(database)) as connection:
            connection.row_factory = sqlite3.Row
            check_ratings(lambda query: connection.execute(query).fetchall())
            titles = {name for (name,) in connection.execute("SELECT name FROM titles")}
        assert titles == {"First Sample Season", "Sample Cup", "Sample Double", "Sample Plate"}
        listed = await services.tournaments.listed(Person(ann.guild.id, ann.id, "", ""))
        stages = {one.id: one.stage for one in listed}
        assert sorted(stages.values()) == ["finished"] * 3 + ["running"] * 3

        rankings = ["rating", "wins", "win-rate", "points", "streak"]
        for command, options in [
            *(("leaderboard", {"by": by}) for by in rankings),
            *(("leaderboard", {"period": period}) for period in ("season", "month", "week")),
            ("profile", {"member": bob}),
            ("league standings", {}),
            ("ladder standings", {}),
            ("season standings", {"name": "First Sample Season"}),
            *(("tournament standings", {"number": number}) for number in stages),
        ]:
            answer = (await ann.slash(channel, command, **options)).response.message
            assert answer.attachments, (command, options, answer.content)
            assert simulated.attachment_bytes(env, answer.attachments[0]).startswith(b"\x89PNG")


def test_a_busy_port_is_explained(capsys):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert main(["demo", "--no-browser", "--port", str(port)]) == 1
    assert f"Port {port} cannot be used" in capsys.readouterr().err


def test_an_impossible_port_is_explained(capsys):
    assert main(["demo", "--no-browser", "--port", "65536"]) == 1
    assert "65535" in capsys.readouterr().err
