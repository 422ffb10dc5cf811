"""What the end of a challenge does to the order, and what a void takes back."""

from bot.competitions.announcements import announce
from bot.competitions.ladders.store import challenges, ladders
from bot.competitions.ladders.values import Deadline, Ladder, LadderChallenge
from bot.core.play_time import PlayTime
from bot.core.storage.database import Transaction
from bot.matches.values import StoredMatch
from bot.members.values import Vacation
from engine.club import ladder as rules
from engine.play.clock import DAY


def next_sinking(ladder: Ladder, vacation: Vacation, now: float) -> Deadline:
    return Deadline(now + ladder.plan.idle_days * DAY, vacation.taken(now))


async def decide(
    tx: Transaction,
    ladder: Ladder,
    challenge: LadderChallenge,
    winner: int,
    now: float,
    *,
    played: bool = False,
    ruled: bool = False,
) -> int:
    """End a challenge, and return the winner's place. A loser who did not play stays idle.

    So does their opponent after lately giving up too, or two could take turns and never sink.
    """
    loser = challenge.players[winner == challenge.challenger]
    before = await ladders.order(tx, ladder.id)
    after = rules.after_win(before, winner, loser)
    await ladders.reorder(tx, ladder.id, before, after)
    climbed_from = before.index(winner) + 1 if after != before else None
    await challenges.end(tx, challenge.id, now, winner, climbed_from)
    await ladders.count_result(tx, ladder.id, winner, loser, 1)
    for player in (winner, loser) if played else (winner,):
        place = await ladders.place_of(tx, ladder.id, player)
        if place and (played or now > (place.gave_up_at or 0) + ladder.plan.idle_days * DAY):
            sinks = next_sinking(ladder, place.vacation, now)
            await ladders.set_sinking(tx, ladder.id, player, sinks, idle=False)
    if not (played or ruled):
        await ladders.note_giving_up(tx, ladder.id, loser, now)
    await ladders.set_idle_timer(tx, ladder.id)
    return after.index(winner) + 1


class LadderResults:
    def __init__(self, play_time: PlayTime) -> None:
        self._play_time = play_time

    async def match_ended(self, tx: Transaction, stored: StoredMatch) -> None:
        challenge, outcome = await challenges.of_match(tx, stored.id), stored.match.outcome
        ladder = challenge and await ladders.get(tx, challenge.ladder)
        if not challenge or not ladder or not outcome or challenge.ended_at is not None:
            return
        now = self._play_time.now()
        if outcome.winner is None:
            await challenges.end(tx, challenge.id, now)
            await announce(tx, ladder, "no-result", *challenge.players)
            return
        winner = stored.players[outcome.winner].id
        place = await decide(tx, ladder, challenge, winner, now, played=outcome.played)
        kind = "climbed" if winner == challenge.challenger else "held"
        await announce(tx, ladder, kind, *challenge.players, place=place)

    async def match_voided(self, tx: Transaction, stored: StoredMatch) -> None:
        """A climb is undone, unless a later result of either player's rests on it."""
        challenge = await challenges.of_match(tx, stored.id)
        ladder = challenge and await ladders.get(tx, challenge.ladder)
        if not challenge or not ladder or challenge.winner is None:
            return
        winner, before = challenge.winner, await ladders.order(tx, ladder.id)
        loser = challenge.players[winner == challenge.challenger]
        await ladders.count_result(tx, ladder.id, winner, loser, -1)
        await challenges.end(tx, challenge.id, challenge.ended_at or 0)
        both, back = challenge.players, challenge.climbed_from or 0
        if winner not in before[: max(0, back - 1)] or await challenges.decided_since(
            tx, challenge
        ):
            await announce(tx, ladder, "void", *both, notify=both)
            return
        after = rules.moved(before, winner, back)
        await ladders.reorder(tx, ladder.id, before, after)
        place = after.index(winner) + 1
        await announce(tx, ladder, "void-undone", winner, loser, notify=both, place=place)
