"""The run-up to a tournament: check-in, the start, and next week's."""

from dataclasses import replace
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from bot.admin.store import servers
from bot.competitions import store
from bot.competitions.announcements import announce
from bot.competitions.running import PER_SERVER
from bot.competitions.tournaments.calling import announce_round
from bot.competitions.tournaments.store import tournaments
from bot.competitions.tournaments.values import Tournament, TournamentPlan
from bot.competitions.values import LIVE, Stage
from bot.core.play_time import PlayTime
from bot.core.storage.database import Transaction
from bot.members.values import Player
from bot.standings.store import standings
from engine.club.tournament import MIN_ENTRANTS
from engine.play.clock import DAY, HOUR, MINUTE

OPEN_FOR = 30 * DAY
CHECK_IN = 30 * MINUTE
LEAST_CHECK_IN = 10 * MINUTE
"""If the bot was down when check-in should have opened or closed, the start leaves this long."""
CHECK_INS_LAST = 2 * HOUR
MAX_WEEKS_UNPLAYED = 4
PINGS_A_MESSAGE = 60  # A mention takes up to 24 of a message's 2,000 characters.


def starters(tournament: Tournament) -> list[Player]:
    """Everyone, or once check-in has opened, those who have checked in."""
    if not tournament.plan.checking_in:
        return list(tournament.entrants)
    return [player for player in tournament.entrants if player.id in tournament.checked_in]


def _check_in_was_cut_short(tournament: Tournament, play_time: PlayTime) -> bool:
    """The bot was down at the start, and someone has yet to check in."""
    overdue = play_time.now() > next_due(tournament, play_time) + MINUTE
    return overdue and len(starters(tournament)) < len(tournament.entrants)


async def begin(tx: Transaction, tournament: Tournament, play_time: PlayTime) -> None:
    """Seed by rating and make the draw."""
    present = starters(tournament)
    absent = [player for player in tournament.entrants if player not in present]
    for player in absent:
        await tournaments.withdraw(tx, tournament, player.id, willing=True)
    variant = tournament.terms.rules.variant
    ratings = await standings.ratings_of(tx, [player.id for player in present], variant)
    seeded = sorted(present, key=lambda player: -ratings[player.id])
    await tournaments.set_seeds(tx, tournament.id, seeded)
    await store.change(tx, tournament, slots=tournament.system.start(len(seeded)).slots)
    await store.change(tx, tournament, stage=Stage.RUNNING)
    if tournament.plan.checking_in:
        await announce(
            tx, tournament, "begun-without" if absent else "begun", *(p.id for p in absent)
        )
    if begun := await tournaments.get(tx, tournament.id):
        await announce_round(tx, begun)
    await _repeat(tx, tournament, play_time, weeks_unplayed=0)


async def _repeat(
    tx: Transaction, tournament: Tournament, play_time: PlayTime, weeks_unplayed: int
) -> None:
    """At the same local time next week. It stops when nobody comes, or its organiser has gone."""
    plan, guild_id = tournament.plan, tournament.guild_id
    if not (plan.weekly and plan.starts_at and tournament.organiser.user_id):
        return
    known = await store.listed(tx, tournaments.TABLES, guild_id)
    if weeks_unplayed >= MAX_WEEKS_UNPLAYED or sum(t.stage in LIVE for t in known) > PER_SERVER:
        return
    zone = ZoneInfo((await servers.get(tx, guild_id)).time_zone or plan.time_zone or "UTC")
    start = datetime.fromtimestamp(plan.weekly_at or plan.starts_at, zone) + timedelta(weeks=1)
    while start.timestamp() < play_time.wall() + CHECK_IN:
        start += timedelta(weeks=1)
    plan = replace(
        plan,
        starts_at=start.timestamp(),
        weekly_at=None,
        checking_in=False,
        weeks_unplayed=weeks_unplayed,
    )
    kept = "guild_id", "channel_id", "organiser", "name", "format", "terms"
    same = {column: getattr(tournament, column) for column in kept}
    following = await store.add(
        tx, tournament.kind, stage=Stage.OPEN, plan=plan, created_at=play_time.now(), **same
    )
    await tournaments.touch(tx, following, play_time.now())


def next_due(tournament: Tournament, play_time: PlayTime) -> float:
    """When an open tournament next needs a step, in play time."""
    plan = tournament.plan
    if plan.starts_at is None:
        return tournament.created_at + OPEN_FOR
    return plan.starts_at - (0 if plan.checking_in else CHECK_IN) - play_time.downtime


async def _tell(
    tx: Transaction, tournament: Tournament, what: str, ids: list[int], starts_at: float | None
) -> None:
    for at in range(0, len(ids), PINGS_A_MESSAGE):
        part = ids[at : at + PINGS_A_MESSAGE]
        await announce(tx, tournament, what, *part, notify=part, starts_at=starts_at)


async def _open_check_in(tx: Transaction, tournament: Tournament, plan: TournamentPlan) -> None:
    await store.change(tx, tournament, plan=replace(plan, checking_in=True))
    awaited = [p.id for p in tournament.entrants if p.id not in tournament.checked_in]
    await _tell(tx, tournament, "check-in", awaited, plan.starts_at)


async def move_check_ins(
    tx: Transaction, tournament: Tournament, start: float, wall: float
) -> None:
    """They stand for a start that is near. Either way, whoever has checked in is told."""
    stand = start <= wall + CHECK_INS_LAST
    if not stand:
        await tournaments.clear_check_ins(tx, tournament.id)
    what = "moved" if stand else "moved-far"
    await _tell(tx, tournament, what, sorted(tournament.checked_in), start)


async def step(tx: Transaction, tournament: Tournament, play_time: PlayTime) -> bool:
    """Make one change to an open tournament. False when none is due."""
    plan, now = tournament.plan, play_time.now()
    if now < next_due(tournament, play_time):
        return False
    if plan.starts_at is None:
        await store.change(tx, tournament, stage=Stage.CANCELLED)
    elif not plan.checking_in:
        least = play_time.wall() + LEAST_CHECK_IN if tournament.entrants else 0
        if plan.starts_at < least:
            plan = replace(plan, starts_at=least, weekly_at=plan.starts_at)
        await _open_check_in(tx, tournament, plan)
    elif _check_in_was_cut_short(tournament, play_time):
        later, planned = play_time.wall() + LEAST_CHECK_IN, plan.weekly_at or plan.starts_at
        await _open_check_in(tx, tournament, replace(plan, starts_at=later, weekly_at=planned))
    elif len(starters(tournament)) >= MIN_ENTRANTS:
        await begin(tx, tournament, play_time)
    else:
        await store.change(tx, tournament, stage=Stage.CANCELLED)
        await announce(tx, tournament, "too-few")
        await _repeat(tx, tournament, play_time, plan.weeks_unplayed + 1)
    await tournaments.touch(tx, tournament.id, now)
    return True
