"""The one route by which a match changes: check, ask the engine, save, and then tell."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import asynccontextmanager, suppress
from functools import partial
from weakref import WeakValueDictionary

from bot.admin.store import servers
from bot.core import timers
from bot.core.person import Person
from bot.core.play_time import PlayTime
from bot.core.storage.database import Conflict, Database, Transaction, Writer
from bot.matches import timing
from bot.matches.intents import Act, AutoRoll, Intent
from bot.matches.play_on import Played, play_on
from bot.matches.store import matches
from bot.matches.store.boards import BoardRecord
from bot.matches.teams.acting import apply_for
from bot.matches.tutoring import Tutored, for_the_tutor
from bot.matches.values import (
    COMPUTER_ID,
    MATCH_TIMER,
    Participant,
    PublicMatch,
    StoredMatch,
    Wishes,
)
from bot.matches.views import View, Views, news_overlap, view_of, views_of
from bot.members.store import people, players
from bot.members.values import Player, Vacation
from engine.language import tr
from engine.play.actions import Action, Kind
from engine.play.chouette import Chouette
from engine.play.clock import new_clock
from engine.play.dice import Cup
from engine.play.match import Match
from engine.play.set_up import first_action
from engine.play.terms import Terms
from engine.refusals import Refusal

Also = Callable[[Transaction], Awaitable[None]]
"""More to write in the same transaction as a change."""
Shown = Callable[[Writer], Awaitable[None]]
"""A display's own record of what it has shown, to be written in the same commit."""


class NoSuchMatch(Refusal):
    def __init__(self) -> None:
        super().__init__(tr("There is no such match in this server."))


class MatchIsOver(Refusal):
    def __init__(self) -> None:
        super().__init__(tr("That match is over."))


class Stale(Refusal):
    def __init__(self) -> None:
        super().__init__(tr("The match had already moved on, so that did nothing."))


def seat_in(stored: PublicMatch, user_id: int) -> int:
    """The person's seat in a match that is still in play."""
    seat = stored.seat_of(user_id)
    if seat is None and stored.chouette:
        raise Refusal(tr("You are not in this game. To play the next one, join its table."))
    if seat is None:
        raise Refusal(tr("That is someone else's match. Start your own with `/challenge`."))
    if stored.match.outcome:
        raise MatchIsOver
    if stored.participants and not stored.takes_part(user_id):
        raise Refusal(tr("You are away for the rest of this game."))
    return seat


class Turns:
    """A match's lock is held across the database and the engine's rules, and nothing else."""

    def __init__(self, db: Database, play_time: PlayTime) -> None:
        self.subscribers: list[Callable[[StoredMatch], None]] = []
        """Each is told of every change once it is saved, in order. None may wait or raise."""
        self.displays: list[Callable[[Views], None]] = []
        """The same, for what shows matches to people."""
        self.on_unrevised: list[Callable[[Views], None]] = []
        """The same, for what makes no revision: a clock that starts or stops, and auto-roll."""
        self.on_end: list[Callable[[Transaction, StoredMatch], Awaitable[None]]] = []
        """Each writes what a finished match sets off, in the transaction that finishes it."""
        self.tutor: Callable[[Person, View, Action], Awaitable[None]] | None = None
        """Sees each choice in a match with a tutor before it is made, and may raise Doubted."""
        self._db, self._play_time = db, play_time
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    async def start(
        self,
        tx: Transaction,
        seated: Sequence[Player],
        terms: Terms,
        cup: Cup,
        guild_id: int,
        channel_id: int,
        thread: bool | None = None,
        *,
        chouette: Chouette | None = None,
    ) -> StoredMatch:
        """Seat the players and make the opening roll, inside the caller's transaction.

        Four play doubles, unless this is the new game of a `chouette`.
        """
        now = self._play_time.wall()
        server = await servers.get(tx, guild_id)
        parent_id = channel_id if (server.threads if thread is None else thread) else None
        board = BoardRecord(channel_id, parent_id=parent_id, keeps_lines=server.keeps_lines)
        new = [not await matches.has_finished_any(tx, player.user_id) for player in seated[:2]]
        known = [await people.get(tx, player.user_id or 0) for player in seated]
        (first, second, *others), rules = known, terms.rules
        clocks, consulting = len(seated) if chouette else 2, bool(others) and not chouette
        looks = [look for look, _ in known]
        empty = StoredMatch(
            *(0, guild_id, (seated[0], seated[1]), terms, chouette or Match(rules), now, now),
            cup=cup,
            clock=new_clock(terms.pace, rules.length, clocks, consulting=consulting),
            preferences=(first[0], second[0]),
            vacations=(first[1], second[1]) if terms.vacations else (Vacation(), Vacation()),
            first_match=(False, False) if others else (new[0], new[1]),
            participants=tuple(map(Participant, seated, looks)) if others else (),
            wishes=(Wishes(),) * len(seated) if others else (),
        ).with_sides()
        added = empty._replace(id=await matches.add(tx, empty, board))
        stored, actions = play_on(added, _first_action(added))
        stored = self._revised(empty, timing.start_turn(stored, self._play_time.now()), actions)
        await matches.save(tx, stored, actions)
        await set_timer(tx, stored)
        tx.after_commit.append(partial(self._tell, stored))
        return stored

    async def submit(
        self,
        match: StoredMatch | int,
        actor: Person | None,
        seen: int | None,
        intent: Intent,
        at: float | None = None,
        *,
        also: Also | None = None,
    ) -> StoredMatch:
        """The match after an intent, or a Refusal.

        With no `actor` it is the bot's own doing, in the seat of the player who must act. `seen`
        is the revision that the actor went by, and `at` the play time at which they acted. A match
        that has only just been read may stand for its id, which saves reading it again.
        """
        at = self._play_time.now() if at is None else at
        try:
            async with self._locked(match) as before:
                played, late = _play(before, actor, seen, intent, at)
                choice = None if late else for_the_tutor(before, intent, played)
                if not (choice and actor and self.tutor):
                    after = await self._save(before, played, at, actor, None if late else also)
        except Stale:
            if isinstance(match, int):
                raise
            return await self.submit(match.id, actor, seen, intent, at, also=also)
        if choice and actor and self.tutor:
            # Should the match move on during the search, the choice is stale.
            await self.tutor(actor, view_of(before, choice.player), choice)
            passed = Tutored(choice.kind, steps=choice.steps)
            return await self.submit(before.id, actor, before.revision, passed, at, also=also)
        if after.revision > before.revision:
            self._tell(after)
        elif (after.auto_roll, after.wishes) != (before.auto_roll, before.wishes):
            self._tell_unrevised(after)
        if late and after.chouette:
            raise Refusal(tr("Time had already run out, so that did nothing."))
        if late:
            raise Refusal(tr("Time had already run out, so the match is over."))
        return after

    async def seen(self, view: View, seat: int, also: Shown | None = None) -> None:
        """A display has put this view where the player in `seat` can see it.

        If they must act on it, their clock starts, and their auto-roll is made.
        """
        running = timing.on_showing(view, 0).clock == view.clock
        if (running and view.news_told == view.news_count) or seat != view.match.turn or view.waits:
            if also:
                async with self._db.batch() as batch:
                    await also(batch)
            return
        after = await self._displayed(view, also, lost=False)
        if AutoRoll.is_due(after) and view.revision >= after.log_revision:
            with suppress(MatchIsOver):
                await self.submit(view.id, None, None, AutoRoll())

    async def unseen(self, view: View, also: Shown | None = None) -> None:
        """There is nowhere to show the match, and a clock runs only with a board."""
        await self._displayed(view, also, lost=True)

    async def _displayed(self, view: View, also: Shown | None, *, lost: bool) -> StoredMatch:
        now = self._play_time.now()
        async with self._locked(view.id) as before, self._db.batch() as batch:
            after = before._replace(news_told=max(before.news_told, view.news_count))
            if before.news_told < view.news_count < before.news_count:
                # The match moved on while this view was on its way, and kept its news for it.
                after = after._replace(news=after.news[news_overlap(view.news, after.news) :])
            if lost:
                after = timing.on_losing_the_board(after, now)
            elif view.revision >= before.move_revision and view.clock.stops >= before.clock.stops:
                after = timing.on_showing(after, now)
            if also:
                await also(batch)
            if after != before:
                await matches.save_clock(batch, after._replace(saves=after.saves + 1))
                await set_timer(batch, after)
        if after.clock != before.clock:
            self._tell_unrevised(after)
        return after

    async def give_back(self, match_id: int, since: float) -> None:
        """The player who must act has had no way to, from that play time until now."""
        async with self._locked(match_id) as before, self._db.batch() as batch:
            if before.match.outcome or not before.clock_runs:
                return
            after = before._replace(
                clock=before.clock.stopped(since).running(self._play_time.now())
            )
            await matches.save_clock(batch, after._replace(saves=after.saves + 1))
            await set_timer(batch, after)
        self._tell_unrevised(after)

    @asynccontextmanager
    async def _locked(self, match: StoredMatch | int) -> AsyncIterator[StoredMatch]:
        match_id = match if isinstance(match, int) else match.id
        async with self._locks.setdefault(match_id, asyncio.Lock()):
            stored = await matches.get(self._db.reader, match) if isinstance(match, int) else match
            if stored is None:
                raise NoSuchMatch
            try:
                yield stored
            except Conflict as error:
                if matches.is_overtaken(error):
                    raise Stale from error
                raise

    async def _save(
        self, before: StoredMatch, played: Played, at: float, by: Person | None, also: Also | None
    ) -> StoredMatch:
        after, actions = played
        if _is_unrevised(before, after) and not also:
            if _is_consulting(before, after):
                after = timing.for_redraw(after, at)
            async with self._db.batch() as batch:
                await matches.save(batch, after._replace(saves=after.saves + 1), ())
                await set_timer(batch, after)  # It may be the timer that has asked, too early.
            return after
        after = self._revised(before, timing.after_change(before, after, at), actions)
        renamed = by is not None and _has_new_name(after, by)
        back = by is not None and bool(actions) and _plays_while_away(after, by, at)
        if not (renamed or back or also or after.match.outcome):
            async with self._db.batch() as batch:
                await _write(batch, before, after, actions)
            return after
        async with self._db.transaction() as tx:
            if by and renamed:
                after = await _rename(tx, after, by)
            if by and back:
                await people.note_playing(tx, by.user_id, at)
            await _write(tx, before, after, actions)
            if also:
                await also(tx)
            for write in self.on_end if after.match.outcome else ():
                await write(tx, after)
        return after

    def _revised(
        self, before: StoredMatch, after: StoredMatch, actions: Sequence[Action]
    ) -> StoredMatch:
        # One player's Auto-roll in a chouette makes nobody else's button stale.
        decided = any(action.kind is not Kind.AUTO_ROLL for action in actions)
        decided |= after.match.actor != before.match.actor
        revision, moved = before.revision + 1, decided or after.taps != before.taps
        return after._replace(
            revision=revision,
            log_revision=revision if decided else before.log_revision,
            move_revision=revision if moved else before.move_revision,
            saves=before.saves + 1,
            updated_at=self._play_time.wall() if moved else before.updated_at,
        )

    def _tell(self, stored: StoredMatch) -> None:
        for subscriber in self.subscribers:
            subscriber(stored)
        views = views_of(stored)
        for display in self.displays:
            display(views)

    def _tell_unrevised(self, stored: StoredMatch) -> None:
        views = views_of(stored)
        for display in self.on_unrevised:
            display(views)


def _first_action(stored: StoredMatch) -> Action | None:
    """In a chouette the computer switches Auto-roll off, so that it is asked about its cube."""
    if (game := stored.chouette) and (place := stored.place_of(COMPUTER_ID)) in game.holding:
        return Action(0, Kind.AUTO_ROLL, who=place)
    return first_action(stored.terms.rules)


def _play(
    stored: StoredMatch, actor: Person | None, seen: int | None, intent: Intent, at: float
) -> tuple[Played, bool]:
    """What the intent makes of the match, and whether it came after time had run out."""
    if actor is None:
        if stored.match.outcome:
            raise MatchIsOver
        return intent.apply(stored, stored.match.turn, at), False
    if not stored.visible_to(actor):
        raise NoSuchMatch
    place = stored.place_of(actor.user_id)
    if place is not None and seen is not None and intent.is_stale(stored, seen):
        raise Stale
    seat = seat_in(stored, actor.user_id)
    # The opponent cannot end the wait for a move that is on its way.
    judged_at = at if stored.waits_on(actor.user_id) else at - timing.LATE_BY
    # Once an outage has earned a turn its grace, only the timer ends that.
    if timing.has_timed_out(stored, judged_at) and not stored.clock.grace_until:
        return Act(Kind.TIMEOUT).apply(stored, stored.match.turn, at), True
    if stored.participants and place is not None:
        return apply_for(stored, place, intent, at), False
    return intent.apply(stored, seat, at), False


def _is_unrevised(before: StoredMatch, after: StoredMatch) -> bool:
    """Whether all that has changed is one side's own. A chouette's suggestions are public."""
    if after._replace(auto_roll=before.auto_roll, wishes=before.wishes) != before:
        return False
    return not after.chouette or view_of(after).suggestions == view_of(before).suggestions


def _is_consulting(before: StoredMatch, after: StoredMatch) -> bool:
    """Whether a partner has tapped or suggested. A chouette's captain need not wait for advice."""
    changes = zip(before.wishes, after.wishes, strict=True)
    return after.is_doubles and any(
        (old.taps, old.suggestion) != (new.taps, new.suggestion) for old, new in changes
    )


async def _write(
    tx: Writer, before: StoredMatch, after: StoredMatch, actions: Sequence[Action]
) -> None:
    await matches.save(tx, after, actions)
    # A stopped clock keeps the old timer, which can only be early, until `seen` sets the new one.
    if after.match.outcome or (after.clock != before.clock and after.clock.stopped_at is None):
        await set_timer(tx, after)


async def set_timer(tx: Writer, stored: StoredMatch) -> None:
    if stored.match.outcome:
        await timers.clear(tx, MATCH_TIMER, stored.id)
    else:
        await timers.put(tx, MATCH_TIMER, stored.id, timing.next_look(stored))


def _plays_while_away(stored: StoredMatch, person: Person, at: float) -> bool:
    """For the first time in this vacation. Practice does not count."""
    away = stored.vacations[stored.seat_of(person.user_id) or 0]
    return away.until > at and not (away.playing or stored.terms.level)


def _has_new_name(stored: StoredMatch, person: Person) -> bool:
    """Between servers a player keeps the one name that they agreed to show."""
    place = None if stored.between_servers else stored.place_of(person.user_id)
    if place is None:
        return False
    player = stored.participants[place].player if stored.participants else stored.players[place]
    return player[2:] != (person.name, person.username)


async def _rename(tx: Transaction, stored: StoredMatch, person: Person) -> StoredMatch:
    player = await players.enrol(tx, person)
    first, second = (player if known.id == player.id else known for known in stored.players)
    participants = tuple(
        each._replace(player=player) if each.player.id == player.id else each
        for each in stored.participants
    )
    return stored._replace(players=(first, second), participants=participants).with_sides()
