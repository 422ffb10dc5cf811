"""Results that come twice: in an import, or between one pair who do not play them."""

from datetime import UTC, datetime

import pytest

from bot.standings.export import export_csv
from bot.standings.importing.repeats import repeats
from bot.standings.values import KnownResult
from engine.play.clock import DAY, HOUR
from tests.support.club import buttons, check_ratings
from tests.support.offline import GUILD
from tests.support.results import beat, bring, preview, ratings


def weights(scene):
    return [row[0] for row in scene.sql("SELECT rating_weight FROM results ORDER BY id")]


async def test_ten_reported_matches_count_for_less_and_less_also_after_a_recount(offline):
    for _ in range(10):
        await beat(offline, offline.ann, offline.bob, 25)
    assert weights(offline)[:4] == [1, 0.5, 0.25, 0.125]
    assert round(ratings(offline)["ann"]) == 1580
    before, other = ratings(offline), await beat(offline, offline.ann, offline.cat, 25)
    await offline.services.corrections.void(other, offline.person("max"))
    assert (ratings(offline), weights(offline)[-1]) == (before, 1)
    check_ratings(offline.sql)

    (_, exported), *_ = await export_csv(offline.services.db.reader, GUILD, offline.now)
    offline.sql("DELETE FROM standings")
    await bring(offline, exported, GUILD + 1)
    assert ratings(offline) == before
    offline.now += 31 * DAY
    await beat(offline, offline.ann, offline.bob, 25)
    assert weights(offline)[-1] == 1


async def test_results_from_before_the_rule_keep_their_full_weight(offline):
    for _ in range(10):
        await beat(offline, offline.ann, offline.bob, 25)
    offline.sql("UPDATE results SET unplayed = 0, rating_weight = 1")
    last = await beat(offline, offline.ann, offline.bob, 25)
    await offline.services.corrections.void(last, offline.person("max"))
    assert round(ratings(offline)["ann"]) == 1687


async def test_a_pair_who_share_their_reported_wins_count_in_full(offline):
    for winner, loser in [(offline.ann, offline.bob), (offline.bob, offline.ann)] * 6:
        await beat(offline, winner, loser, 11)
    assert set(weights(offline)) == {1}


async def test_a_concession_counts_in_full_only_after_real_play(club):
    for rolls in 2, 2, 200:
        number = await club.set_up({"length": 25})
        club.sql("UPDATE matches SET rolls = ? WHERE id = ?", rolls, number)
        await club.restart()
        asked = await club.bob.slash(club.home(number), "resign", what="match")
        if not club.match(number).outcome:
            await club.bob.click(asked.response, label=next(iter(buttons(asked.response))))
    assert weights(club) == [1, 0.5, 1]


@pytest.mark.parametrize(
    ("row", "repeated"),
    [
        ("2027-01-15,ann,bob,7,7-3", True),
        ("2027-01-15 00:00,ann,bob,7,7-3", True),
        ("2027-01-14 20:15,ann,bob,7,7-3", True),
        ("2027-01-12,ann,bob,7,", True),
        ("2027-01-10,ann,bob,7,7-3", False),
        ("2027-01-16,ann,bob,7,7-3", False),
        ("2027-01-15,ann,bob,7,7-4", False),
        ("2027-01-15,bob,ann,7,7-3", False),
        ("2027-01-15,@eve,bob,7,7-3", False),
    ],
)
async def test_a_row_is_known_by_its_day_and_a_result_accounts_for_one(offline, row, repeated):
    await beat(offline, offline.ann, offline.bob, 7, points=3)
    plan, _ = await preview(offline, f"date,winner,loser,length,score\n{row}\n{row}")
    assert (plan.repeated, len(plan.results)) == (repeated, 2 - repeated)
    assert bool(plan.redated) == (repeated and "01-15" not in row)


def test_played_and_imported_results_are_known_by_their_own_days():
    midnight = datetime(2026, 3, 2, tzinfo=UTC).timestamp()

    def result(start, end, source):
        return KnownResult(
            1, 2, "", 5, 5, 0, midnight + start * HOUR, midnight + end * HOUR, source
        )

    def is_repeat(hour, known):
        return bool(repeats({2: result(hour, hour, "imported")}, [known], UTC))

    late, bare = result(-1, 1, "played"), result(12, 12, "imported")
    assert [is_repeat(hour, late) for hour in (-36, -12, 1, 12, 15)] == [0, 1, 1, 1, 0]
    assert [is_repeat(hour, bare) for hour in (-12, 12, 15)] == [0, 1, 1]
