"""What is particular to running a ladder: its places, and rulings on its challenges."""

from collections.abc import Sequence

from bot.admin.acts import Did, ManagerAct
from bot.competitions.announcements import announce
from bot.competitions.ladders.finding import LADDER, place_on
from bot.competitions.ladders.results import decide, next_sinking
from bot.competitions.ladders.store import challenges, ladders
from bot.competitions.ladders.values import IDLE_TIMER, Ladder, LadderChallenge, LadderPage
from bot.competitions.running import Competitions
from bot.competitions.stopping import stop_soon
from bot.competitions.values import Caller, OwnPlace
from bot.core import timers
from bot.core.pages import Page, clamp_page
from bot.core.storage.database import Sql, Transaction
from bot.members.store import people
from bot.members.values import Player
from engine.club import ladder as rules
from engine.language import tr
from engine.refusals import Refusal

PAGE_SIZE = 10


async def _check_impartial(
    sql: Sql,
    ladder: Ladder,
    caller: Caller,
    after: Sequence[int],
    challenge: LadderChallenge | None = None,
) -> None:
    """Refuse if the caller is in this challenge, or has another place in the order `after`."""
    own = await ladders.place_of_user(sql, ladder, caller.person.user_id)
    if own is None:
        return
    stays = list(after[own.number - 1 : own.number]) == [own.player.id]
    if not stays or (challenge and own.player.id in challenge.players):
        raise OwnPlace


async def _check_ruling(sql: Sql, ladder: Ladder, caller: Caller, on: LadderChallenge) -> None:
    """A ruling either way decides whether those between the two players drop a place."""
    after = rules.after_win(await ladders.order(sql, ladder.id), *on.players)
    await _check_impartial(sql, ladder, caller, after, on)


class Ladders(Competitions[Ladder]):
    kind, cancel_act = LADDER, Did.LADDER_CLOSE

    def _most_players(self, event: Ladder) -> int:
        return rules.MAX_PLAYERS

    async def _enter(self, tx: Transaction, event: Ladder, player: Player) -> None:
        _, vacation = await people.get(tx, player.user_id or 0)
        sinks = next_sinking(event, vacation.on_ladders(), self.play_time.now())
        await ladders.append(tx, event.id, player.id, await ladders.size(tx, event.id) + 1, sinks)
        await ladders.set_idle_timer(tx, event.id)

    async def _take_out(
        self, tx: Transaction, event: Ladder, player: Player, *, willing: bool
    ) -> None:
        """Whoever chooses to leave loses their challenge. A removal ends it with no result."""
        if challenge := await challenges.open_for(tx, event.id, player.id):
            now, other = self.play_time.now(), challenge.players[player.id == challenge.challenger]
            await stop_soon(
                tx, challenge.match, winner=other if willing else None, conceded=willing
            )
            if willing:
                await decide(tx, event, challenge, other, now)
                await announce(tx, event, "left", player.id, other, notify=[other])
            else:
                await challenges.end(tx, challenge.id, now)
                await announce(tx, event, "no-result", *challenge.players, notify=[other])
        before = await ladders.order(tx, event.id)
        await ladders.reorder(tx, event.id, before, [each for each in before if each != player.id])
        await ladders.set_idle_timer(tx, event.id)

    async def _cancel(self, tx: Transaction, event: Ladder) -> None:
        """Matches in play go on, for ratings alone."""
        for challenge in await challenges.open_on(tx, event.id):
            await challenges.end(tx, challenge.id, self.play_time.now())
        await timers.clear(tx, IDLE_TIMER, event.id)

    async def _check_removal(self, sql: Sql, event: Ladder, caller: Caller, user_id: int) -> None:
        player = (await place_on(sql, event, user_id)).player
        after = [each for each in await ladders.order(sql, event.id) if each != player.id]
        challenge = await challenges.open_for(sql, event.id, player.id)
        await _check_impartial(sql, event, caller, after, challenge)

    async def _check_void(self, sql: Sql, event: Ladder, caller: Caller, match_id: int) -> None:
        challenge, order = (
            await challenges.of_match(sql, match_id),
            await ladders.order(sql, event.id),
        )
        if challenge and challenge.climbed_from and challenge.winner in order:
            order = rules.moved(order, challenge.winner, challenge.climbed_from)
        await _check_impartial(sql, event, caller, order, challenge)

    async def _check_cancel(self, sql: Sql, event: Ladder, caller: Caller) -> None:
        own = await ladders.place_of_user(sql, event, caller.person.user_id)
        if own and own.busy:
            raise OwnPlace

    async def _check_bar(self, sql: Sql, event: Ladder, caller: Caller, user_id: int) -> None:
        """They keep their place, but can neither defend it nor challenge for another."""
        if own := await ladders.place_of_user(sql, event, caller.person.user_id):
            other = await place_on(sql, event, user_id)
            between = await ladders.places(sql, event.id, *sorted((own.number, other.number)))
            present = sum(each.vacation.until <= self.play_time.now() for each in between[1:-1])
            opposed = await challenges.open_between(sql, own.player.id, other.player.id)
            if present < event.plan.reach or any(each.ladder == event.id for each in opposed):
                raise OwnPlace

    async def to_rule(self, ladder_id: int, caller: Caller, user_id: int) -> LadderChallenge:
        """The challenge that this person is in, if the caller may rule on it."""
        sql = self.db.reader
        ladder = await LADDER.in_charge(sql, ladder_id, caller)
        player = (await place_on(sql, ladder, user_id)).player
        challenge = await challenges.open_for(sql, ladder_id, player.id)
        if challenge is None:
            raise Refusal(tr("That player is in no challenge. **Move a player** corrects a place."))
        await _check_ruling(sql, ladder, caller, challenge)
        return challenge

    async def rule(self, challenge_id: int, caller: Caller, winner: int | None) -> None:
        async with self.db.transaction() as tx:
            challenge, now = await challenges.get(tx, challenge_id), self.play_time.now()
            ladder = await LADDER.in_charge(tx, challenge.ladder if challenge else 0, caller)
            if challenge is None or challenge.ended_at is not None:
                raise Refusal(tr("That challenge is already over, so that did nothing."))
            await _check_ruling(tx, ladder, caller, challenge)
            await stop_soon(tx, challenge.match, winner=winner)
            await challenges.detach_match(tx, challenge_id)
            both = challenge.players
            if winner is None:
                await challenges.end(tx, challenge_id, now)
                act = ManagerAct(Did.LADDER_CALL_OFF, ladder.id)
                by = await self.note(tx, caller, act, challenge.challenger)
                await announce(tx, ladder, "ruled-off", *both, by, notify=both)
                return
            place = await decide(tx, ladder, challenge, winner, now, ruled=True)
            by = await self.note(tx, caller, ManagerAct(Did.LADDER_RULE, ladder.id), winner)
            loser = both[winner == challenge.challenger]
            await announce(tx, ladder, "ruled-win", winner, loser, by, notify=both, place=place)

    async def move(self, ladder_id: int, caller: Caller, user_id: int, place: int) -> None:
        async with self.changing(ladder_id, caller) as (tx, ladder):
            player = (await place_on(tx, ladder, user_id)).player
            before = await ladders.order(tx, ladder_id)
            if place > len(before):
                raise Refusal(tr("This ladder's last place is {place}.", place=len(before)))
            if (after := rules.moved(before, player.id, place)) == before:
                raise Refusal(tr("They are already in place {place}.", place=place))
            challenge = await challenges.open_for(tx, ladder_id, player.id)
            await _check_impartial(tx, ladder, caller, after, challenge)
            await ladders.reorder(tx, ladder_id, before, after)
            act = ManagerAct(Did.LADDER_MOVE, ladder_id, place)
            by = await self.note(tx, caller, act, player.id)
            await announce(tx, ladder, "moved", by, player.id, notify=[player.id], place=place)

    async def page(self, ladder: Ladder, user_id: int, number: int | None = None) -> LadderPage:
        """The page that the person is on, unless another is named."""
        sql = self.db.reader
        own = await ladders.place_of_user(sql, ladder, user_id)
        if number is None:
            number = (own.number - 1) // PAGE_SIZE if own else 0
        number, count = clamp_page(number, await ladders.size(sql, ladder.id), PAGE_SIZE)
        above = number * PAGE_SIZE
        shown = await ladders.places(sql, ladder.id, above + 1, above + PAGE_SIZE)
        return LadderPage(ladder, Page(shown, number, count), own)
