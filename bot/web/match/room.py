"""The room for `match/12`: it turns a page's requests into intents."""

import re
import secrets
from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from bot.chouette.seating import NotOpen, Seating
from bot.coach import InPlay
from bot.competitions.tournaments.store import tournaments
from bot.core import places
from bot.core.core import Core
from bot.core.figures import number
from bot.core.person import Person
from bot.matches import intents
from bot.matches.finding import Matches
from bot.matches.opponents.rematches import Rematches, SealNotPosted, former_seat
from bot.matches.teams.wishes import Suggest
from bot.matches.telling import tell_of_pause
from bot.matches.turns import NoSuchMatch, Stale, Turns, seat_in
from bot.matches.tutoring import Doubted, Tutored
from bot.matches.values import StoredMatch
from bot.matches.views import View
from bot.practice.hints import HINT_COST, Hints
from bot.practice.practice import Practice
from bot.web.answers import hint_answer
from bot.web.boards import Pairs, steps_of
from bot.web.door.sign_ins import MEMBER_FOR
from bot.web.match.messages import Advise, AskHint, Doubt, Hint, Play, Press, Rematch
from bot.web.match.news import plain
from bot.web.match.tables import Tables
from bot.web.rooms import Room
from bot.web.visitor import Visitor
from engine import Step
from engine.language import tr
from engine.play.actions import Kind
from engine.play.chouette import BOX, bits_of
from engine.play.dice import SECRET_BYTES
from engine.play.game import Phase, expect
from engine.refusals import Refusal

MAX_ROUND_TRIP = 0.5
"""Given back for each request. A visitor can fake a longer one."""
HINT_LINES = 5
_COSTS = {"take-back": 2, "pause": 5, "resume": 5, "rematch": 5, "join": 5, "leave": 5}
_NEED_BOTH_PARTNERS = "concede", "auto-roll", "auto-bear-off"


@dataclass
class MatchRoom(Room):
    core: Core
    tables: Tables
    turns: Turns
    matches: Matches
    rematches: Rematches
    practice: Practice
    hints: Hints
    seating: Seating

    requests = (Play, Press, Advise, AskHint)

    def __post_init__(self) -> None:
        self.may_view: Callable[[int, int, int], Awaitable[bool]] | None = None
        """Asks about a server, a channel and a user. The side in Discord sets it."""
        self.look_for_partner: Callable[[StoredMatch, int], Awaitable[None]] | None = None
        """Goes on without a user's partner who has left the server. It is set likewise."""
        self._admitted_at: dict[Visitor, float] = {}

    async def enter(self, visitor: Visitor, rest: str, /) -> None:
        if not re.fullmatch("[0-9]{1,15}", rest):
            raise NoSuchMatch
        await self._admit(visitor, int(rest))
        tournament = await tournaments.of_match(self.core.db.reader, int(rest))
        await self.tables.open(visitor, int(rest), tournament)
        self._admitted_at[visitor] = self.core.play_time.wall()

    async def _admit(self, visitor: Visitor, match_id: int) -> None:
        """As in Discord, a match in play is shown only to those who can see its channel."""
        person, found = visitor.person, await self.matches.with_board(match_id)
        if not (found and found[0].visible_to(person)):
            raise NoSuchMatch
        view, board = found
        if view.match.outcome or view.seat_of(person.user_id) is not None:
            return
        self.core.admission.charge(person.user_id, 1)
        if places.by_replies(person.guild_id):
            sees = visitor.channel_id == board.channel_id
        else:
            asked = person.guild_id, board.channel_id, person.user_id
            sees = not self.may_view or await self.may_view(*asked)
        if not sees:
            raise Refusal(tr("Only those who can see that match's channel can watch it."))

    async def check(self, visitor: Visitor, /) -> None:
        page, now = self.tables.page_of(visitor), self.core.play_time.wall()
        if page.view and page.view.seat is None and now - self._admitted_at[visitor] >= MEMBER_FOR:
            self._admitted_at[visitor] = now
            await self._admit(visitor, page.table.id)

    def leave(self, visitor: Visitor, /) -> None:
        del self._admitted_at[visitor]
        self.tables.close(visitor)

    def visibility_changed(self, visitor: Visitor, /) -> None:
        self.tables.visibility_changed(self.tables.page_of(visitor))

    async def handle(self, visitor: Visitor, request: Play | Press | Advise | AskHint, /) -> None:
        page, person = self.tables.page_of(visitor), visitor.person
        at = self.core.play_time.now() - min(visitor.round_trip, MAX_ROUND_TRIP)
        view = page.view
        assert view is not None
        if isinstance(request, AskHint):
            await self._hint(visitor, view)
            return
        name = request.name if isinstance(request, Press) else None
        if cost := _COSTS.get(name or ""):
            self.core.admission.charge(person.user_id, cost)
        if name == "rematch":
            await self._rematch(visitor, view)
            return
        if name in ("join", "leave"):
            await self._come_or_go(person, view, joining=name == "join")
            return
        # A revision that was never sent would not go stale, so its request could be made twice.
        if view.seat is not None and not view.log_revision <= request.revision <= view.revision:
            raise Stale
        seat = seat_in(view, person.user_id)
        self.tables.attend(page)
        intent = await self._intent(view, seat, request)
        try:
            after = await self.turns.submit(view.id, person, request.revision, intent, at)
        except Doubted as doubt:
            visitor.send(_doubt(doubt, simple=visitor.preferences.simple))
            return
        if name in _NEED_BOTH_PARTNERS and self.look_for_partner:
            await self.look_for_partner(after, person.user_id)
        if name in ("pause", "resume") and not after.by_replies:
            async with self.core.db.transaction() as tx:
                await tell_of_pause(tx, after, person.user_id)

    async def _intent(
        self, view: View, seat: int, request: Play | Press | Advise
    ) -> intents.Intent:
        if isinstance(request, Advise):
            steps = _steps(view, seat, request.steps) if request.name == "move" else ()
            return Suggest(Kind(request.name), steps)
        act = Tutored if request.anyway else intents.Act
        if isinstance(request, Play):
            return act(Kind.MOVE, steps=_steps(view, seat, request.steps))
        match request.name:
            case "pause":
                return intents.Pause()
            case "resume":
                return intents.Resume()
            case "claim":
                return intents.Claim(opponent_left=False)
            case "auto-roll":
                return intents.SwitchAutoRoll(bool(request.value))
            case "auto-bear-off":
                return intents.SwitchAutoBearOff((not request.value, not request.value))
            case "double" | "take" if view.chouette and view.place == BOX:
                return act(Kind(request.name), bits_of(set(request.cubes)))
            case "take-back":
                return await self.practice.taking_back(view.id)
            case "resign":
                return act(Kind.RESIGN, request.value)
        return act(Kind(request.name))

    async def _hint(self, visitor: Visitor, view: View) -> None:
        self.core.admission.charge(visitor.person.user_id, HINT_COST)
        seat_in(view, visitor.person.user_id)
        if not view.terms.level:
            raise InPlay
        snapshot, simple = view.match.snapshot, visitor.preferences.simple
        answer = hint_answer(
            await self.hints.hint(visitor.person, snapshot), snapshot, simple=simple
        )
        plays = [choice for choice in answer.choices if choice.steps]
        ranked = [
            f"{place}. {play.name} · "
            + (
                tr("costs {loss}", loss=play.loss)
                if play.loss
                else tr("equity {equity}", equity=play.equity)
            )
            for place, play in enumerate(() if simple else plays[:HINT_LINES], 1)
        ]
        lines = [plain(line, view) for line in (answer.verdict, *ranked, *answer.notes) if line]
        visitor.send(Hint(view.revision, lines, tuple(plays[0].steps) if plays else ()))

    async def _come_or_go(self, person: Person, view: View, *, joining: bool) -> None:
        """Anyone in the server can open a finished game, but not reach its table's card."""
        if not (table := await self.seating.of_match(view.id)):
            raise NotOpen
        if not joining:
            await self.seating.leave(table.id, person)
        elif self.may_view and not await self.may_view(
            table.guild_id, table.channel_id, person.user_id
        ):
            raise Refusal(tr("Only those who can see that table's channel can join it."))
        else:
            await self.seating.join(table.id, person)

    async def _rematch(self, visitor: Visitor, view: View) -> None:
        """The page hears of a match that this begins as it does of any other."""
        former_seat(view, person := visitor.person)
        if not view.match.outcome:
            raise Refusal(tr("That match is still in play."))
        async with self.rematches.lock(view.id):
            if not (finished := await self.matches.get(view.id)):
                raise NoSuchMatch
            if begun := await self.matches.rematch_in_play(finished, person):
                visitor.send(Rematch(begun.id))
            elif not await self._sees_channel(person, finished):
                raise SealNotPosted
            elif finished.terms.level:
                await self._practise_again(visitor, finished)
            else:
                await self.rematches.ask(finished, person)

    async def _sees_channel(self, person: Person, finished: StoredMatch) -> bool:
        """In Discord they could not otherwise reach the result's button."""
        if finished.guild_id <= 0 or not self.may_view:
            return True
        board = await self.matches.board_of(finished)
        return await self.may_view(finished.guild_id, board.channel_id, person.user_id)

    async def _practise_again(self, visitor: Visitor, finished: StoredMatch) -> None:
        person, channel_id = visitor.person, await self.rematches.channel(finished)
        await self.practice.check(person, finished.terms)
        cup = await self.rematches.sealed(finished, person, secrets.token_bytes(SECRET_BYTES))
        await self.practice.start(person, finished.terms, cup, channel_id)


def _steps(view: View, seat: int, pairs: Pairs) -> tuple[Step, ...]:
    game = view.match.game
    expect(game, seat, Phase.MOVE)
    assert game.dice is not None
    return steps_of(game.position, game.dice, pairs)


def _doubt(doubt: Doubted, *, simple: bool) -> Doubt:
    cost = ""
    if doubt.loss is not None and not simple:
        cost = tr("Your choice gives up {loss} in equity.", loss=number(doubt.loss, 3))
    return Doubt(doubt.view.revision, plain(str(doubt), doubt.view), cost)
