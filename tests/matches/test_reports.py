import csv
import io

import pytest

from bot.matches.fixtures import Fixture
from engine.play.clock import DAY
from engine.play.rules import Rules
from engine.play.terms import Terms
from engine.refusals import Refusal
from tests.support import simulated
from tests.support.club import buttons, menu, refusal


async def exported(club, manager):
    files = (await club.say(manager, "manage export")).response.attachments
    data = simulated.attachment_bytes(club.env, files[0])
    return list(csv.DictReader(io.StringIO(data.decode("utf-8-sig"))))


async def test_a_confirmed_report_is_rated_once_and_marked_everywhere(club):
    posted = await club.report(club.ann, club.bob, length=5, points=3, won=False)
    assert f"losing 3–5 against <@{club.bob.id}>: 5-point match." in posted.content
    assert club.pinged(posted) == [club.bob.id]
    assert "own report" in refusal(await club.ann.click(posted, label="Confirm"))
    assert "or a manager" in refusal(await club.cat.click(posted, label="Confirm"))
    assert "already waiting" in (await club.report(club.bob, club.ann)).content
    await club.restart()
    await club.bob.click(posted, label="Confirm")
    await club.restart()
    (card,) = club.channel.history()
    assert "**bob** wins the match, 5–3" in card.content
    assert "1500 → **1522**" in card.content
    assert not buttons(card)
    club.check_log()
    club.check_ratings()

    history = (await club.say(club.ann, "history")).response
    assert "Lost 3–5 (reported)" in history.content
    assert "no moves" in refusal(await club.ann.select(history, [menu(history).options[0].value]))
    assert "no moves" in refusal(await club.say(club.ann, "export"))
    assert "no moves" in refusal(await club.say(club.ann, "analysis"))
    (row,) = await exported(club, club.manager())
    assert (row["winner"], row["loser_points"], row["source"]) == ("bob", "3", "reported")


async def test_a_manager_confirms_only_other_peoples_results_and_bars_apply(club):
    manager = club.manager()
    own = await club.report(manager, club.cat)
    assert "own report" in refusal(await manager.click(own, label="Confirm"))
    posted = await club.report(club.ann, club.bob, length=0, points=4)
    await club.say(manager, "manage bar", member=club.ann)
    assert "cannot play rated" in refusal(await manager.click(posted, label="Confirm"))
    assert "barred" in (await club.report(club.ann, club.cat)).content
    await club.say(manager, "manage unbar", member=club.ann)
    await manager.click(posted, label="Confirm")
    assert club.match().shown_score == (4, 0)
    assert "confirmed the reported" in refusal(await club.say(manager, "manage log"))


async def test_reports_are_limited_and_expire(club):
    posted = [await club.report(club.ann, club.join(f"p{n}")) for n in range(5)]
    assert "5 reports" in (await club.report(club.ann, club.bob)).content
    await club.ann.click(posted[0], label="Reject")
    await club.env.advance_time(3 * DAY + 1)
    assert len(club.said("Nobody confirmed")) == 4
    assert not club.sql("SELECT * FROM reports")
    assert not club.sql("SELECT * FROM matches")


async def test_the_reporter_chooses_the_fixture_and_its_open_match_ends(club):
    live = await club.start(club.bob, club.ann, length=3)
    attached = []

    class Source:
        async def between(self, sql, first, second):
            terms = Terms(Rules(3))
            return [Fixture("cup", 1, "Cup", terms, live), Fixture("cup", 2, "Plate", terms)]

        async def attach(self, tx, fixture_id, stored):
            attached.append((fixture_id, stored.id))

    club.env.bot.services.fixtures.sources["cup"] = Source()
    for event in ("Cup", "Plate"):
        posted = await club.report(club.ann, club.bob, event=event, points=1)
        await club.bob.click(posted, label="Confirm")
    assert attached == [(2, live + 1)]
    assert club.match(live).shown_score == (1, 3)
    assert "reported" in club.board(live).content
    club.check_log(live)
    club.check_ratings()


async def test_a_forfeit_has_one_score(club):
    await club.set_up({"length": 7}, score=(0, 3))
    await club.concede(club.bob)
    assert "by forfeit, 7–3" in club.board().content
    assert "ann 7–3 bob" in club.board().content
    assert "points" not in club.board().content
    assert "Won 7–3" in refusal(await club.say(club.ann, "history"))
    (row,) = await exported(club, club.manager())
    assert (row["winner_points"], row["loser_points"]) == ("7", "3")


async def test_anyone_can_list_the_matches_in_play(club):
    await club.set_up({"length": 5}, score=(2, 1))
    listed = refusal(await club.say(club.cat, "games", everyone=True))
    assert "ann 2–1 bob · 5-point match" in listed
    assert listed.endswith(f"/{club.board().id}")


async def test_a_report_cannot_be_answered_from_another_server(offline):
    reports, abroad = offline.services.reports, offline.person("bob", guild_id=2)
    result = {"fixture_key": "", "rules": Rules(1), "won": True, "points": 0}
    report, _ = await reports.make(offline.ann, abroad.user_id, 5, **result)
    for answer in (
        reports.confirm(report, abroad, True, abroad),
        reports.reject(report.id, abroad),
    ):
        with pytest.raises(Refusal, match="no longer waiting"):
            await answer
