"""Which positions the engine must keep quiet about, because people are playing them."""

import asyncio
from collections.abc import Callable, Collection, Iterable, Iterator
from itertools import cycle, pairwise
from typing import NamedTuple

from bot.coach import store
from bot.coach.likeness import ALIKE, Checkers, Faced
from bot.core.person import Person
from bot.core.storage.database import Database
from bot.matches.store import matches
from bot.matches.values import PublicMatch
from engine import Position
from engine.language import tr
from engine.play.actions import Action, Kind
from engine.play.game import Game
from engine.play.rules import Rules
from engine.refusals import Refusal
from engine.variants import GAMES


class Asker(NamedTuple):
    guild_id: int
    user_id: int | None
    """None for a channel, which every player in the server can read."""


class InPlay(Refusal):
    def __init__(self, *, own: bool = True) -> None:
        super().__init__(
            tr(
                "That is a position from a match that you are playing against a person, so the "
                "engine stays out of it. Once the match ends, `/analysis` covers all of it."
            )
            if own
            else tr(
                "That is, or is very like, a position that a member is playing now, so the engine "
                "stays out of it. Ask again once that game has moved on."
            )
        )


def _earlier(rules: Rules, log: list[Action]) -> Iterator[Position]:
    """Every position after a move. The set-up is left out: it belongs to every game."""
    starts = cycle(game.start() for game in rules.games)
    position = next(starts)
    for action, following in pairwise([*log, None]):
        assert action is not None
        over = action.kind is Kind.DROP or (
            action.kind is Kind.RESIGN and not (following and following.kind is Kind.REFUSE)
        )
        if action.kind is Kind.MOVE:
            position = position.moved(*action.steps)
            over = not any(position.mover) or position.is_won_outright or position.is_drawn
            yield (position := position.flipped())
        if over:
            position = next(starts)


def _in_table(position: Position, openings: Collection[Position]) -> bool:
    """By its checkers alone, since tavla has the same openings. Every game's set-up counts."""
    mover, opponent = position.mover, position.opponent
    is_set_up = mover == opponent and any(mover == game.set_up for game in GAMES.values())
    return is_set_up or Position(mover, opponent) in openings


class _Live(NamedTuple):
    faced: Faced
    is_past_table: bool


class Blocked:
    """The live matches that bear on one asker, and the questions to put to them.

    A player's own count from the first roll, and those in their servers once past the opening
    table. Any other counts while its position is too rare to have been met by chance, or a
    spectator would need only a DM.
    """

    def __init__(
        self, own: list[Faced], others: list[Faced], openings: Collection[Position]
    ) -> None:
        self._own, self._others, self._openings = own, others, openings

    def _alike(self, position: Position) -> Iterator[Faced]:
        asked = Checkers(position)
        # The table is a checker or two from every young game, and tells little about any.
        in_table = any(_in_table(each, self._openings) for each in (position, position.flipped()))
        for faced in self._own:
            if faced.is_like(asked, exactly=in_table) or faced.is_same_race(position):
                yield faced
        if not in_table:
            yield from (faced for faced in self._others if faced.is_like(asked))

    def position(self, position: Position) -> InPlay | None:
        """For a position that someone has chosen to ask about."""
        faced = next(self._alike(position), None)
        return InPlay(own=faced in self._own) if faced else None

    def decision(self, position: Position, dice: Collection[int]) -> InPlay | None:
        """For one of many in a match file. A common position counts only with the same roll.

        Someone else's must also be closer than for a hint, or a busy club could upload few files.
        """
        for faced in self._alike(position):
            own, same_roll = faced in self._own, faced.dice and set(faced.dice) == set(dice)
            is_close = faced.apart(Checkers(position)) < faced.leeway
            if (faced.is_rare or same_roll) and (own or is_close):
                return InPlay(own=own)
        return None

    def turn(self, game: Game) -> bool:
        """For the computer's. A common position must have the same side to play, and the same roll
        or one yet to come, or many a practice game would have a random move.
        """
        asked = Checkers(game.position)
        for faced in self._alike(game.position):
            if faced.is_rare:
                return True
            if faced.dice and set(faced.dice) != set(game.dice or ()):
                continue
            own = faced in self._own
            leeway = (faced.leeway if own else ALIKE) if faced.dice else ALIKE * own
            if faced.apart_on_roll(asked) <= leeway or (own and faced.is_same_race(game.position)):
                return True
        return False


class FairPlay:
    """Each check asks the database what is live, and reads only the boards that have changed."""

    def __init__(self, db: Database, openings: Callable[[], Collection[Position]]) -> None:
        self._db, self._openings = db, openings
        self._by_state: dict[str, _Live] = {}

    def _read(self, state: str) -> _Live:
        game = matches.load_state(state, Rules()).game
        is_past_table = not _in_table(game.position, self._openings())
        return _Live(Faced(game.position, game.dice), is_past_table)

    async def blocked(self, asker: Person | Asker) -> Blocked:
        return await self._blocked(asker.guild_id, {asker.user_id} - {None}, None)

    async def blocked_in(self, match: PublicMatch) -> Blocked:
        """For the computer's turn, which everyone who plays there sees: all their other matches."""
        users: set[int | None] = {each.user_id for each in match.everyone if each.user_id}
        return await self._blocked(match.guild_id, users, match.id)

    async def _blocked(self, guild_id: int, users: set[int | None], but: int | None) -> Blocked:
        """With no `users` it is for a channel."""
        sql, servers = self._db.reader, {abs(guild_id)}
        for user_id in users:
            servers |= await store.servers_of(sql, user_id)
        rows, known = await store.in_play(sql), self._by_state
        self._by_state = {row.state: known.get(row.state) or self._read(row.state) for row in rows}
        own, others = [], []
        for row in (row for row in rows if row.id != but):
            faced, is_past_table = self._by_state[row.state]
            is_here = not servers.isdisjoint(row.servers)
            if not users.isdisjoint(row.users) if users else is_here:
                own.append(faced)
            elif is_past_table and (is_here or faced.is_rare):
                others.append(faced)
        return Blocked(own, others, self._openings())

    async def check(self, asker: Person | Asker, position: Position) -> None:
        """A player is also kept from the positions that their match has been through."""
        if refusal := (await self.blocked(asker)).position(position):
            raise refusal if asker.user_id else InPlay(own=False)
        sql, sides = self._db.reader, {position.mover, position.opponent}
        for stored in await matches.live_with_seat(sql, asker.user_id) if asker.user_id else ():
            if not stored.terms.level:
                log = await matches.log(sql, stored.id)
                if stored.chouette:  # Its one game goes on after a drop or a resignation.
                    log = [action for action in log if action.kind is Kind.MOVE]
                earlier = _earlier(stored.terms.rules, log)
                if any({each.mover, each.opponent} == sides for each in earlier):
                    raise InPlay

    async def check_file(
        self, asker: Person, decisions: Iterable[tuple[Position, frozenset[int]]]
    ) -> None:
        blocked = await self.blocked(asker)
        for position, dice in decisions:
            if refusal := blocked.decision(position, dice):
                raise refusal
            await asyncio.sleep(0)  # A long file must not hold up anyone's turn.
