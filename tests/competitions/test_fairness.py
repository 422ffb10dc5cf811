"""There is no way to win an event but by playing, and no result is lost on the way."""

import re
import sqlite3
from contextlib import closing

import pytest

from bot.chat.page import PageButtons
from bot.competitions.leagues.ui.posts import table_post
from bot.competitions.tournaments.amending import Amending
from bot.competitions.tournaments.organising import Organising
from bot.competitions.tournaments.pairer import Pairer
from bot.competitions.tournaments.ui.posts import champion_post, tournament_post
from bot.competitions.values import Stage
from bot.core.storage.migrate import migrate
from bot.matches.intents import Act, Pause
from bot.matches.ui.posts.clock import vacation_status
from bot.matches.ui.posts.report import report_post
from bot.members.values import Preferences
from engine import legal_plays
from engine.club.tournament import Format
from engine.play.actions import Kind
from engine.play.clock import DAY, HOUR, MINUTE, Pace
from engine.play.rules import Rules
from tests.support import released
from tests.support.offline import CHANNEL
from tests.support.results import ratings
from tests.support.running import LadderRun, LeagueRun, TournamentRun, refused

FIVE = "ann", "bob", "cat", "dan", "eve"


@pytest.fixture
def cup(offline, monkeypatch):
    async def next_round(_, system, draw):
        return system.next_round(draw)

    monkeypatch.setattr(Pairer, "next_round", next_round)
    return TournamentRun(offline)


@pytest.fixture
def ladder(offline):
    return LadderRun(offline)


async def play_by_rank(cup, ranks):
    while not (event := await cup.get()).is_over:
        pairing = next(p for p in event.pairings if p.number in event.opened and not p.decision)
        names = sorted((event.entrants[s].username for s in pairing.seeds), key=ranks.index)
        await cup.beat(*map(cup.offline.person, names))
    return event


def places(event):
    return [event.entrants[place.seed].username for place in event.system.table(event.draw)]


def byes(event):
    return [event.entrants[p.winner].username for p in event.pairings if p.is_bye]


async def test_two_unbeaten_players_meet_and_each_bye_is_announced(cup):
    cup.format = Format.SWISS
    await cup.begin(*FIVE)
    event = await play_by_rank(cup, ["ann", "eve", "bob", "cat", "dan"])
    assert [place.seed for place in event.draw.records() if not place.losses] == [0]
    assert (0, 4) in [p.players for p in event.pairings]
    assert cup.announced() == ["bye", "bye", "bye", "extra-round", "bye"]


@pytest.mark.parametrize("kind", [Format.KNOCKOUT, Format.CONSOLATION, Format.DOUBLE_ELIMINATION])
async def test_a_brackets_byes_are_announced_together(offline, cup, kind):
    cup.format = kind
    await cup.begin(*FIVE)
    (said,) = (facts for name, facts in offline.unsent() if name == "announcement")
    top = {player.id for player in (await cup.get()).entrants[:3]}
    assert (said["wording"], set(said["named"])) == ("tournament-byes", top)


async def test_a_bye_counts_in_the_tie_break(cup):
    cup.format = Format.SWISS
    await cup.begin(*FIVE, "fay", "gus")
    order = places(await play_by_rank(cup, ["ann", "bob", "gus", "fay", "cat", "dan", "eve"]))
    assert order.index("gus") < order.index("cat")


async def test_a_latecomer_does_not_get_the_bye(offline, cup):
    cup.format = Format.SWISS
    ann, bob, cat, dan = await cup.begin(*FIVE[:4])
    await Amending(cup.events).admit(cup.id, cup.boss, offline.person("eve"))
    await cup.beat(ann, cat)
    await cup.beat(bob, dan)
    assert byes(await cup.get()) == ["dan"]


async def test_a_corrected_match_was_still_played(cup):
    cup.format = Format.SWISS
    ann, bob, cat, dan, _ = await cup.begin(*FIVE)
    await cup.beat(dan, bob)
    await Amending(cup.events).correct(cup.id, cup.boss, 2, bob.user_id, "")
    await cup.beat(ann, cat)
    event = await cup.get()
    assert event.draw.was_played(event.draw.by_number[2]) and not event.decided[2].score


async def test_a_no_show_does_not_get_the_bye(offline, cup):
    cup.format = Format.SWISS
    ann, bob, cat, *_ = await cup.begin(*FIVE, pace=Pace.LIVE, grace=5)
    await cup.post_pairings()
    await offline.services.calling.ready(cup.id, bob, range(9), 1)
    await cup.beat(ann, cat)
    await offline.wait(6 * MINUTE)
    assert byes(await cup.get()) == ["eve", "cat"]


async def test_a_swiss_that_ended_before_an_upgrade_keeps_its_places(cup, tmp_path):
    released.write(path := tmp_path / "old.db", 19)
    with closing(sqlite3.connect(path)) as db, db:
        db.execute("UPDATE tournaments SET format = 'swiss' WHERE id IN (1, 2)")
    migrate(path)
    with closing(sqlite3.connect(path)) as db:
        query = "SELECT id FROM tournaments WHERE json_extract(plan, '$.plain_swiss')"
        assert db.execute(query).fetchall() == [(1,)]
    cup.format = Format.SWISS
    await cup.begin(*FIVE, plain_swiss=True)
    event = await play_by_rank(cup, ["ann", "eve", "bob", "cat", "dan"])
    first, second, *_ = event.system.table(event.draw)
    assert (first.losses, second.losses, first.tie_break, second.tie_break) == (0, 0, 3, 2)
    assert event.champion.username == "ann"


async def test_a_win_voided_before_the_end_earns_no_title(cup):
    cup.format = Format.ROUND_ROBIN
    ann, bob, cat = await cup.begin()
    await cup.beat(bob, cat)
    await cup.void(await cup.beat(ann, cat))
    await cup.beat(ann, bob)
    event = await cup.get()
    assert (event.stage, event.champion, cup.champions()) == (Stage.FINISHED, None, [])
    assert "is void" in champion_post(event, PageButtons(False), []).text


@pytest.mark.parametrize(
    ("then", "champions"), [("leaves", ["ann"]), ("is removed", []), ("is voided", [])]
)
async def test_the_main_winner_is_named_and_keeps_the_title_if_they_leave(cup, then, champions):
    cup.format = Format.CONSOLATION
    ann, bob, cat, dan = await cup.begin(*FIVE[:4])
    await cup.beat(ann, dan)
    await cup.beat(bob, cat)
    final = await cup.beat(ann, bob)
    assert cup.announced() == ["won-main"]
    assert (
        "**Ann** has won the main draw" in tournament_post(await cup.get(), PageButtons(False)).text
    )
    if then == "is voided":
        await cup.void(final)
    else:
        await cup.leave(ann, cup.boss if then == "is removed" else None)
    assert ("won the main" in tournament_post(await cup.get(), PageButtons(False)).text) == bool(
        champions
    )
    await cup.beat(cat, dan)
    assert cup.champions() == champions


async def test_a_league_table_shows_how_a_tie_is_broken(offline):
    league = LeagueRun(offline)
    ann, bob, cat, dan = await league.begin(*FIVE[:4])
    for winner, loser in (bob, ann), (ann, cat), (dan, bob):
        await league.beat(winner, loser)
    page = await league.events.page(await league.get(), 0)
    post = table_post(page, 0, Preferences(), offline.services.play_time)
    assert re.findall(r"(\w+): .* \((.*)\)", post.picture.alt) == [
        ("Bob", "v tied 3, +/− 0, Seed 2"),
        ("Ann", "v tied 1, +/− 0, Seed 1"),
    ]


async def report(offline, by, opponent, won=True):
    reports = offline.services.reports
    key = next((each.key for each in await reports.fixtures(by, opponent.user_id)), "")
    made, _ = await reports.make(
        by, opponent.user_id, CHANNEL, fixture_key=key, rules=Rules(1), won=won, points=0
    )
    return made


async def test_a_ladders_deadline_waits_for_a_report(offline, ladder):
    ann, bob, _ = await ladder.begin()
    number = await ladder.challenge(bob, ann)
    await offline.wait(2.5 * DAY)
    made = await report(offline, ann, bob)
    await offline.wait(2.5 * DAY)
    with refused("has been reported"):
        await offline.services.challenging.withdraw(number, bob)
    await offline.services.reports.confirm(made, bob, False, bob)
    assert (ladder.order(), ladder.announced()[-1]) == ("abc", "held")


async def test_a_report_that_falls_leaves_a_defender_one_last_day(offline, ladder):
    ann, bob, _ = await ladder.begin()
    await ladder.challenge(bob, ann)
    await offline.wait(2.5 * DAY)
    made = await report(offline, ann, bob)
    await offline.wait(DAY)
    await offline.services.reports.reject(made.id, bob)
    await offline.wait(DAY - HOUR)
    assert ladder.order() == "abc" and not (await report(offline, ann, bob)).fixture
    await offline.wait(2 * HOUR)
    assert ladder.order() == "bac"


@pytest.mark.parametrize("confirmed", [True, False])
async def test_a_leagues_date_waits_for_a_report(offline, confirmed):
    league = LeagueRun(offline)
    ann, bob, _ = await league.begin(days=7)
    await offline.wait(6.5 * DAY)
    made = await report(offline, ann, bob)
    await offline.wait(2 * DAY)
    if confirmed:
        await offline.services.reports.confirm(made, bob, False, bob)
    await offline.wait(2 * DAY)
    assert ((await league.get()).stage, league.champions()) == (Stage.OPEN, ["ann"] * confirmed)


async def test_a_report_gives_a_clock_that_cannot_wait_and_blocks_nothing_after(offline, cup):
    _, bob, cat = await cup.begin(pace=Pace.LIVE, grace=5)
    await cup.post_pairings()
    text = report_post(await report(offline, bob, cat), ping=False).text
    assert f"<t:{int(offline.now + 5 * MINUTE)}:R>" in text and "3 days" not in text
    await offline.wait(6 * MINUTE)
    assert not (await report(offline, cat, bob)).fixture


@pytest.mark.parametrize(
    ("won", "bob_is_ready", "winner"), [(True, False, 2), (False, False, 1), (True, True, 1)]
)
async def test_a_report_decides_if_neither_is_ready(offline, cup, won, bob_is_ready, winner):
    _, bob, cat = await cup.begin(pace=Pace.LIVE, grace=5)
    await cup.post_pairings()
    await report(offline, cat, bob, won)
    if bob_is_ready:
        await offline.services.calling.ready(cup.id, bob, range(9), 1)
    await offline.wait(6 * MINUTE)
    event = await cup.get()
    assert (event.pairings[-1].players, event.withdrawn) == ((0, winner), set())
    assert not ratings(offline)


@pytest.mark.parametrize(("delay", "kept", "said"), [(HOUR, 1, "moved"), (DAY, 0, "moved-far")])
async def test_whoever_has_checked_in_is_told_of_a_new_start(offline, cup, delay, kept, said):
    start = offline.now + HOUR
    await cup.create(starts_at=start)
    await offline.wait(40 * MINUTE)
    await cup.events.join(cup.id, offline.ann)
    for moment in start, start + delay:
        await Organising(cup.events).edit(cup.id, cup.boss, {"starts_at": moment})
    assert (len((await cup.get()).checked_in), cup.announced()) == (kept, [said])


async def test_a_correction_means_the_tournament_in_which_the_two_met(offline, cup):
    _, bob, cat = await cup.begin()
    await cup.play_out()
    first, meant = cup.id, Amending(cup.events).meant
    await cup.begin()
    assert await meant(cup.boss, (bob.user_id, cat.user_id)) == first
    await cup.beat(bob, cat)
    with refused("Which one"):
        await meant(cup.boss, (bob.user_id, cat.user_id))
    await offline.wait(8 * DAY)
    assert await meant(cup.boss, (bob.user_id, cat.user_id)) == cup.id


@pytest.mark.parametrize("kind", [TournamentRun, LeagueRun, LadderRun])
@pytest.mark.parametrize("acts", [[Act(Kind.CONCEDE)], [Act(Kind.RESIGN, 3)] * 2])
async def test_giving_up_before_any_move_is_unrated(offline, kind, acts):
    run = kind(offline)
    run.length = 5
    _, bob, cat = await run.begin()
    number = await run.open_match(cat, bob)
    for act in acts:
        stored = await offline.services.turns.submit(number, bob, None, act)
    assert stored.players[stored.match.outcome.winner].username == "cat"
    assert not ratings(offline) and (kind is not LadderRun or run.order() == "acb")


async def move(run, number):
    """The opening move. Returns who made it."""
    stored = await run.match(number)
    game, mover = stored.match.game, stored.players[stored.match.turn].username
    act = Act(Kind.MOVE, steps=legal_plays(game.position, game.dice)[0].steps)
    await run.services.turns.submit(number, run.offline.person(mover), None, act)
    return mover


async def test_two_friends_cannot_keep_the_top_places_busy(offline, ladder):
    ann, bob, cat = await ladder.begin()
    await offline.services.challenging.decline(await ladder.challenge(bob, ann), ann)
    with refused("only just had"):
        await ladder.challenge(ann, bob)
    await offline.services.challenging.decline(await ladder.challenge(cat, bob), bob)
    with refused("gave up your last"):
        await ladder.challenge(ann, cat)
    await offline.wait(2 * DAY)
    number = await ladder.challenge(ann, cat)
    await offline.wait(DAY)
    await offline.services.challenging.withdraw(number, ann)
    with refused("gave up your last"):
        await ladder.challenge(ann, bob)


async def test_two_friends_cannot_keep_their_places_by_pausing(offline, ladder):
    ann, bob, _ = await ladder.begin()
    number = await ladder.open_match(bob, ann)
    with refused("ladder match cannot be paused"):
        await offline.services.turns.submit(number, ann, None, Pause())


async def test_giving_up_in_turn_keeps_nobody_from_sinking(offline, ladder):
    first, second, cat, dan = await ladder.begin(*FIVE[:4], idle_days=7)
    for _ in range(3):
        await offline.services.challenging.decline(await ladder.challenge(second, first), first)
        first, second = second, first
        await ladder.beat(cat, dan)
        await offline.wait(2.5 * DAY)
    assert ladder.order()[1] == "c"


async def test_a_vacation_holds_up_a_challenge_for_a_week_and_its_challenger_not_at_all(
    offline, ladder
):
    ann, bob, cat, dan, eve = await ladder.begin(*FIVE)
    for challenger, defender in (bob, ann), (eve, dan):
        await ladder.challenge(challenger, defender)
        await offline.services.vacations.take(defender.user_id, 30)
    await ladder.challenge(eve, cat)
    await offline.wait(10 * DAY - HOUR)
    assert ladder.order() == "abecd"
    await offline.wait(2 * HOUR)
    assert ladder.order() == "baecd"


async def test_a_vacation_stops_a_ladder_matchs_clock_for_a_week(offline, ladder):
    ann, bob, _ = await ladder.begin()
    number = await ladder.open_match(bob, ann)
    for person in ann, bob:
        await offline.services.vacations.take(person.user_id, 30)
    for days, stopped in (6, True), (2, False):
        await offline.wait(days * DAY)
        assert (await ladder.match(number)).terms.vacations is stopped
    assert ladder.announced()[-1] == "clock-runs"


async def test_a_vacation_shields_no_place_once_its_holder_plays(offline, ladder):
    ann, bob, cat = await ladder.begin()
    league = LeagueRun(offline)
    await league.begin()
    number = await league.open_match(ann, bob)
    for person in ann, bob:
        await offline.services.vacations.take(person.user_id, 10)
    mover = offline.person(await move(league, number))
    await offline.services.vacations.take(mover.user_id, 20)
    with refused("They are on vacation"):
        await ladder.challenge(cat, bob if mover == ann else ann)
    await ladder.challenge(cat, mover)
    await offline.wait(3 * DAY + HOUR)
    assert ladder.announced()[-1] == "unanswered"


async def test_a_vacation_that_is_ended_at_once_costs_no_day(offline):
    take, ann = offline.services.vacations.take, offline.ann.user_id
    await take(ann, 3)
    await offline.wait(MINUTE)
    vacation, _ = await take(ann, 0)
    assert "30 days left" in vacation_status(vacation, offline.services.play_time)
    await take(ann, 30)
