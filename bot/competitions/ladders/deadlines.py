"""A ladder's timers: the time to answer a challenge, and sinking when idle."""

from bot.competitions.announcements import announce
from bot.competitions.ladders.results import decide, next_sinking
from bot.competitions.ladders.store import challenges, ladders
from bot.competitions.ladders.values import (
    ANSWER_TIMER,
    HELD_UP_AT_MOST,
    IDLE_TIMER,
    Deadline,
    Ladder,
    LadderChallenge,
)
from bot.competitions.stopping import VACATIONS_OFF
from bot.core import timers
from bot.core.play_time import PlayTime
from bot.core.scheduler import Scheduler
from bot.core.storage.database import Database, Transaction
from bot.matches.store import matches
from engine.club import ladder as rules
from engine.play.clock import DAY


def reminder_lead(ladder: Ladder) -> float:
    return min(DAY, ladder.plan.answer_days * DAY / 2)


async def _end_hold_up(
    tx: Transaction, ladder: Ladder, challenge: LadderChallenge, play_time: PlayTime
) -> None:
    """A vacation stops a match's clock for only so long, and not for someone who is playing."""
    stored, both = await matches.get(tx, challenge.match or 0), challenge.players
    if not stored or (away := stored.vacations[stored.match.turn]).until <= play_time.now():
        return
    if away.playing or play_time.wall() - stored.updated_at >= HELD_UP_AT_MOST:
        await timers.put(tx, VACATIONS_OFF, stored.id, 0)
        await announce(tx, ladder, "clock-runs", *both, notify=both)


class LadderDeadlines:
    def __init__(self, db: Database, play_time: PlayTime, scheduler: Scheduler) -> None:
        self._db, self._play_time = db, play_time
        scheduler.handle(ANSWER_TIMER, self._answer_due)
        scheduler.handle(IDLE_TIMER, self._sink_idle)

    async def _answer_due(self, challenge_id: int) -> None:
        async with self._db.transaction() as tx:
            await timers.clear(tx, ANSWER_TIMER, challenge_id)
            challenge, now = await challenges.get(tx, challenge_id), self._play_time.now()
            if not challenge or challenge.ended_at is not None:
                return
            ladder = await ladders.get(tx, challenge.ladder)
            defender = await ladders.place_of(tx, challenge.ladder, challenge.defender)
            assert ladder is not None and defender is not None
            if challenge.match:
                await _end_hold_up(tx, ladder, challenge, self._play_time)
                await timers.put(tx, ANSWER_TIMER, challenge_id, now + DAY)
                return
            if await challenges.is_reported(tx, challenge):
                return  # If the report falls, that sets the timer again.
            due_at, both = challenge.due_at(defender.vacation), challenge.players
            remind_at = due_at - reminder_lead(ladder)
            if now < remind_at:
                # A vacation can end early, so look again every day.
                await timers.put(tx, ANSWER_TIMER, challenge_id, min(remind_at, now + DAY))
            elif not challenge.posted:
                # Nobody loses a place to a challenge that Discord refused to show them.
                await challenges.end(tx, challenge_id, now)
            elif now < due_at:
                await timers.put(tx, ANSWER_TIMER, challenge_id, due_at)
                if not challenge.reminded:
                    await challenges.mark_reminded(tx, challenge_id)
                    values = {"challenge": challenge_id, "when": due_at}
                    await announce(tx, ladder, "reminder", *both, notify=both[1:], **values)
            else:
                place = await decide(tx, ladder, challenge, challenge.challenger, now)
                await announce(tx, ladder, "unanswered", *both, notify=both, place=place)

    async def _sink_idle(self, ladder_id: int) -> None:
        async with self._db.transaction() as tx:
            ladder, now = await ladders.get(tx, ladder_id), self._play_time.now()
            if ladder is None or ladder.is_over:
                await timers.clear(tx, IDLE_TIMER, ladder_id)
                return
            places, due = await ladders.places(tx, ladder_id, 1, rules.MAX_PLAYERS), set()
            for place in (place for place in places if place.sinks.at <= now):
                sinks_at, idle = place.sinks.given(place.vacation), place.idle
                if sinks_at > now or place.busy:
                    # The same deadline, looked at again tomorrow: a vacation can end early.
                    at, away = place.sinks
                    sinks = Deadline(now + DAY, away + now + DAY - at)
                else:
                    sinks, idle = next_sinking(ladder, place.vacation, now), True
                    due.add(place.player.id)
                await ladders.set_sinking(tx, ladder_id, place.player.id, sinks, idle=idle)
            before = [place.player.id for place in places]
            after = rules.sunk(before, due, {place.player.id for place in places if place.idle})
            await ladders.reorder(tx, ladder_id, before, after)
            for at, player in enumerate(after):
                if player in due and before[at] != player:
                    await announce(tx, ladder, "sank", player, notify=[player], place=at + 1)
            await ladders.set_idle_timer(tx, ladder_id)
