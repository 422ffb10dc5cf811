"""Vacations, which stop a person's slow clocks in every server."""

from contextlib import suppress
from dataclasses import replace
from datetime import UTC, datetime

from bot.core.play_time import PlayTime
from bot.core.storage.database import Database, Transaction
from bot.matches.intents import Intent
from bot.matches.play_on import Played
from bot.matches.store import matches
from bot.matches.turns import MatchIsOver, NoSuchMatch, Turns, set_timer
from bot.matches.values import StoredMatch
from bot.members.store import people, waits
from bot.members.values import Vacation
from engine.language import tr, tr_count
from engine.play.clock import DAY, TURN_TIME
from engine.refusals import Refusal

VACATION_DAYS = 30
VACATION_WAIT = "vacation"


def days_left(used: float) -> int:
    """To the nearest day. The time itself is kept exactly, so short vacations still add up."""
    return max(0, round(VACATION_DAYS - used / DAY))


class _WithoutVacations(Intent):
    """What has been taken so far still counts."""

    def apply(self, stored: StoredMatch, seat: int, at: float) -> Played:
        taken = stored.vacations[seat].taken(at) if stored.terms.pace in TURN_TIME else 0
        return Played(
            stored._replace(
                terms=replace(stored.terms, vacations=False),
                vacations=(Vacation(), Vacation()),
                clock=replace(stored.clock, since=stored.clock.since + taken),
            )
        )


async def switch_vacations_off(turns: Turns, match_id: int) -> None:
    async def write_terms(tx: Transaction) -> None:
        if stored := await matches.get(tx, match_id):
            await matches.set_terms(tx, match_id, replace(stored.terms, vacations=False))

    with suppress(MatchIsOver, NoSuchMatch):
        await turns.submit(match_id, None, None, _WithoutVacations(), also=write_terms)


class Vacations:
    def __init__(self, db: Database, play_time: PlayTime) -> None:
        self._db, self._play_time = db, play_time

    async def take(self, user_id: int, days: int | None) -> tuple[Vacation, list[StoredMatch]]:
        """Be away for this many days from now. 0 ends a vacation; None only looks.

        Also returns the matches whose deadline has moved.
        """
        now = self._play_time.now()
        year = datetime.fromtimestamp(self._play_time.wall(), UTC).year
        async with self._db.transaction() as tx:
            preferences, vacation = await people.get(tx, user_id)
            ahead = max(0, vacation.until - now)
            if vacation.year != year:
                vacation = replace(vacation, year=year, used=ahead)
            if days is None or not (extra := days * DAY - ahead):
                return vacation, []
            if again := await waits.until(tx, user_id, VACATION_WAIT):
                raise Refusal(
                    tr(
                        "You deleted this year's vacations. You can take one again {when}.",
                        when=again,
                    )
                )
            if not 0 <= days <= (left := days_left(vacation.used - ahead)):
                raise Refusal(
                    tr_count(
                        "You have {left} of this year's {count} vacation day left.",
                        "You have {left} of this year's {count} vacation days left.",
                        VACATION_DAYS,
                        left=left,
                    )
                )
            playing = vacation.playing and ahead > 0
            vacation = Vacation(
                *(vacation.total + extra, now + days * DAY, year, vacation.used + extra),
                *(playing, vacation.played_through + extra * playing),
            )
            await people.put(tx, user_id, preferences, vacation)
            moved = [
                stored
                for stored in await matches.live_everywhere(tx, user_id)
                if stored.terms.pace in TURN_TIME
                and stored.terms.vacations
                and stored.waits_on(user_id)
            ]
            for stored in moved:
                await set_timer(tx, stored)
            return vacation, moved

    async def outlast_deletion(self, tx: Transaction, user_id: int) -> None:
        _, vacation = await people.get(tx, user_id)
        new_year = datetime(vacation.year + 1, 1, 1, tzinfo=UTC).timestamp() if vacation.used else 0
        if (left := new_year - self._play_time.wall()) > 0:
            await waits.impose(tx, self._play_time, user_id, VACATION_WAIT, left)
