"""A ladder's part of the Events list and the Organise panel."""

from dataclasses import dataclass
from functools import partial

from bot.chat import words
from bot.chat.forms import Field, form_of
from bot.chat.post import Button
from bot.chat.request import Request
from bot.competitions.ladders.running import Ladders
from bot.competitions.ladders.store import challenges, ladders
from bot.competitions.ladders.ui import verbs
from bot.competitions.ladders.values import Ladder
from bot.competitions.store import players_by_id
from bot.competitions.ui.commands import ask_first, caller
from bot.competitions.ui.kind_panel import (
    MAX_DECISIONS,
    Action,
    Decision,
    KindPanel,
    PersonAction,
    award_label,
    handing_over,
    show_step,
    stalled,
    whole_number,
)
from bot.competitions.ui.labels import title
from bot.core.person import Person
from engine.club.ladder import MAX_PLAYERS
from engine.language import tr, tr_as, translatable

_AWARD = translatable("On {event}, award {player} the challenge that they are in?")
_NO_RESULT = translatable("On {event}, end {player}'s challenge with no result?")


@dataclass
class LadderPanel(KindPanel[Ladder]):
    heading = translatable("Ladders")

    events: Ladders

    def state(self, event: Ladder) -> str:
        return tr("A ladder, which can be joined at any time.")

    def standings(self, event: Ladder) -> str:
        return verbs.PAGE(event.id, None)

    async def for_member(self, event: Ladder, person: Person, *, plays: bool) -> list[Button]:
        sql = self.events.db.reader
        if not (own := await ladders.place_of_user(sql, event, person.user_id)):
            return [Button(tr("Join"), verbs.JOIN(event.id), "success")]
        challenge = tr_as("button: challenge someone", "Challenge")
        buttons = [Button(challenge, verbs.CHOOSE(event.id), "primary")]
        if (
            current := await challenges.open_for(sql, event.id, own.player.id)
        ) and not current.match:
            buttons.append(Button(tr("See the challenge"), verbs.OWN_CHALLENGE(event.id)))
        return [*buttons, Button(tr("Leave"), verbs.ASK_LEAVE(event.id))]

    async def decisions(self, event: Ladder) -> list[Decision]:
        sql, halted, found = self.events.db.reader, await self._stalled_matches(event), []
        pressing = [
            each
            for each in await challenges.open_on(sql, event.id)
            if (each.match in halted if each.match else each.reminded)
        ]
        for challenge in pressing[: MAX_DECISIONS + 1]:
            first, second = await players_by_id(sql, challenge.players)
            decide = verbs.DECIDE(event.id, first.user_id or 0)
            if challenge.match:
                found.append(stalled(first, second, decide))
                continue
            text = tr(
                "{second} has not answered the challenge from {first}, despite a reminder.",
                first=words.name(first),
                second=words.name(second),
            )
            found.append(Decision(text, tr("Decide"), decide))
        return found

    def actions(self, event: Ladder) -> list[Action]:
        decide, move = partial(verbs.DECIDE, event.id), partial(verbs.ASK_PLACE, event.id)
        return [
            PersonAction("rule", tr("Make a ruling"), tr("Whose challenge?"), decide),
            PersonAction("move", tr("Move a player"), tr("Whom do you move?"), move),
            *handing_over(event),
        ]

    @verbs.DECIDE.handler
    async def show_challenge(self, request: Request, number: int, user_id: int) -> None:
        ladder = await self.in_charge(request, number)
        challenge = await self.events.to_rule(number, caller(request), user_id)
        first, second = await players_by_id(self.events.db.reader, challenge.players)
        ask = partial(verbs.ASK_RULE, number, challenge.id)
        buttons = [Button(award_label(p), ask(p.user_id or 0, True)) for p in (first, second)]
        text = tr(
            "On {event}, what becomes of the challenge from {first} to {second}?",
            event=title(ladder),
            first=words.name(first),
            second=words.name(second),
        )
        await show_step(
            request, ladder, text, [*buttons, Button(tr("No result"), ask(user_id, False))]
        )

    @verbs.ASK_RULE.handler
    async def ask_to_rule(
        self, request: Request, number: int, challenge_id: int, user_id: int, wins: bool
    ) -> None:
        ladder = await self.in_charge(request, number)
        player = await self.events.kind.entrant(self.events.db.reader, ladder, user_id)
        question = tr(
            _AWARD if wins else _NO_RESULT, event=title(ladder), player=words.name(player)
        )
        question += " " + tr("Its match stops if it is in play. Ratings do not change.")
        await ask_first(request, question, verbs.RULE(challenge_id, player.id if wins else 0))

    @verbs.RULE.handler
    async def rule(self, request: Request, challenge: int, winner: int) -> None:
        await self.events.rule(challenge, caller(request), winner or None)
        await request.reply.panel(tr("The ruling is made."))

    @verbs.ASK_PLACE.handler
    async def ask_for_place(self, request: Request, number: int, user_id: int) -> None:
        await self.in_charge(request, number)
        place = Field(tr("Their new place, from 1"), len(str(MAX_PLAYERS)))
        submit = partial(verbs.MOVE, number, user_id)
        await request.reply.form(form_of(tr("Move a player"), submit, place))

    @verbs.MOVE.handler
    async def move(self, request: Request, number: int, user_id: int, typed: str) -> None:
        ladder, place = await self.in_charge(request, number), whole_number(typed, 1, MAX_PLAYERS)
        await self.events.move(number, caller(request), user_id, place)
        await request.reply.private(
            tr("They are now in place {place} of {event}.", place=place, event=title(ladder))
        )

    async def ask_to_remove(self, request: Request, event: Ladder, user_id: int) -> None:
        question = await self._removal_question(request, event, user_id)
        await ask_first(request, question, verbs.LEAVE(event.id, user_id))

    async def ask_to_cancel(self, request: Request, event: Ladder) -> None:
        question = tr(
            "Close {event} for good? Its open challenges end with no result.", event=title(event)
        )
        await self._ask_to_cancel(request, event, question, verbs.CLOSE_LADDER)

    @verbs.CLOSE_LADDER.handler
    async def close(self, request: Request, number: int) -> None:
        await self.events.cancel(number, caller(request))
        await request.reply.panel(tr("Ladder #{number} is closed.", number=number))
