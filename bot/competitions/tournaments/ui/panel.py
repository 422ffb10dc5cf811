"""A tournament's part of the Events list and the Organise panel. Its commands do the work."""

from dataclasses import dataclass
from functools import partial

from bot.chat import words
from bot.chat.forms import Field, form_of
from bot.chat.options import MAX_REASON
from bot.chat.post import Button, Row, person_menu, role_menu
from bot.chat.request import Request
from bot.competitions.tournaments.amending import is_settled
from bot.competitions.tournaments.calling import keeps_waiting
from bot.competitions.tournaments.organising import check_ruling
from bot.competitions.tournaments.running import Tournaments
from bot.competitions.tournaments.start_times import MAX_TEXT
from bot.competitions.tournaments.starting import starters
from bot.competitions.tournaments.ui import verbs
from bot.competitions.tournaments.ui.asking import MAX_BREAK, MAX_GRACE
from bot.competitions.tournaments.ui.commands import TournamentCommands
from bot.competitions.tournaments.ui.organising import TournamentOrganiserCommands
from bot.competitions.tournaments.values import Tournament
from bot.competitions.ui.commands import caller
from bot.competitions.ui.kind_panel import (
    Action,
    Decision,
    KindPanel,
    PersonAction,
    award_label,
    chosen,
    show_step,
    stalled,
    whole_number,
)
from bot.competitions.ui.labels import title
from bot.competitions.ui.verbs import MOVE_HERE
from bot.competitions.values import LIVE, Stage
from bot.core.person import Person
from bot.core.when import When
from engine.club.tournament import MIN_ENTRANTS
from engine.language import tr, translatable
from engine.play.rules import MAX_LENGTH


@dataclass
class TournamentPanel(KindPanel[Tournament]):
    heading = translatable("Tournaments")
    stages = (*LIVE, Stage.FINISHED)

    events: Tournaments
    playing: TournamentCommands
    organising: TournamentOrganiserCommands

    def is_settled(self, event: Tournament) -> bool:
        return is_settled(event, self.events.play_time.wall())

    def state(self, event: Tournament) -> str:
        if event.is_over:
            return tr("That tournament is over.")
        if event.started:
            return tr("A tournament, under way.")
        if event.plan.starts_at:
            return tr("A tournament, which starts {when}.", when=When(event.plan.starts_at, "F"))
        return tr("A tournament, taking entries.")

    def standings(self, event: Tournament) -> str:
        return verbs.DRAW(event.id, None)

    async def for_member(self, event: Tournament, person: Person, *, plays: bool) -> list[Button]:
        if not plays or (seed := event.seed_of(person.user_id)) is None:
            return [] if event.started else [Button(tr("Join"), verbs.JOIN(event.id), "success")]
        leave = Button(tr("Leave"), verbs.ASK_LEAVE(event.id))
        if event.started or event.entrants[seed] in starters(event):
            return [leave]
        return [Button(tr("Check in"), verbs.CHECK_IN_NOW(event.id), "success"), leave]

    async def decisions(self, event: Tournament) -> list[Decision]:
        found = []
        if event.message_id is None and not event.is_over:
            text = tr("It has no message in a channel, so no match can open.")
            found.append(Decision(text, tr("Announce here"), MOVE_HERE(event.kind, event.id)))
        if event.stage is Stage.RUNNING:
            found += await self._held_up(event)
        elif not (event.started or event.plan.starts_at) and len(event.entrants) >= MIN_ENTRANTS:
            text = tr("It can start. Entered: {number}.", number=len(event.entrants))
            found.append(Decision(text, tr("Start now"), verbs.ASK_START(event.id), can_wait=True))
        return found

    async def _held_up(self, event: Tournament) -> list[Decision]:
        halted, found = await self._stalled_matches(event), []
        for pairing in event.pairings:
            if pairing.decision or not (opened := event.opened.get(pairing.number)):
                continue
            first, second = (event.entrants[seed] for seed in pairing.seeds)
            if opened.match in halted:
                found.append(stalled(first, second, verbs.DECIDE(event.id, first.user_id or 0)))
            for ready, absent in ((first, second), (second, first)):
                if not opened.match and opened.ready and keeps_waiting(event, absent.user_id or 0):
                    text = tr(
                        "{first} is ready, and {second} has not shown up.",
                        first=words.name(ready),
                        second=words.name(absent),
                    )
                    award = verbs.ASK_RULE(event.id, ready.user_id or 0)
                    found.append(Decision(text, award_label(ready), award))
        return found

    def actions(self, event: Tournament) -> list[Action]:
        number = event.id
        edit = Button(tr("Edit"), verbs.EDIT(number))
        if event.stage is Stage.OPEN:
            return [Button(tr("Start now"), verbs.ASK_START(number)), edit]
        winner = partial(verbs.ASK_LOSER, number)
        correct = PersonAction(
            "correct", tr("Correct a result"), tr("Who should have won?"), winner
        )
        if event.is_over:
            return [correct]
        pause = Button(tr("Call a break"), verbs.ASK_BREAK(number))
        if event.plan.break_until > self.events.play_time.now():
            pause = Button(tr("End the break"), verbs.BREAK(number, "0"))
        decide, admit = partial(verbs.DECIDE, number), partial(verbs.ASK_ADMIT, number)
        return [
            PersonAction("rule", tr("Make a ruling"), tr("Whose match?"), decide),
            correct,
            PersonAction("admit", tr("Admit a latecomer"), tr("Who has come late?"), admit),
            pause,
            edit,
        ]

    async def ask_to_remove(self, request: Request, event: Tournament, user_id: int) -> None:
        await self.playing.ask_to_withdraw(request, event, user_id)

    async def ask_to_cancel(self, request: Request, event: Tournament) -> None:
        await self.organising.cancel(request, event.id)

    async def move_here(self, request: Request, event: Tournament) -> None:
        await self._place_to_post(request)
        await self.playing.post_live(request, event)

    @verbs.ASK_LEAVE.handler
    async def leave(self, request: Request, number: int) -> None:
        await self.playing.withdraw(request, None, number)

    @verbs.ASK_START.handler
    async def start(self, request: Request, number: int) -> None:
        await self.organising.start(request, number)

    @verbs.DECIDE.handler
    async def show_match(self, request: Request, number: int, user_id: int) -> None:
        event = await self.in_charge(request, number)
        pairing = check_ruling(event, caller(request), user_id)
        both = [event.entrants[seed] for seed in pairing.seeds]
        buttons = [Button(award_label(p), verbs.ASK_RULE(number, p.user_id or 0)) for p in both]
        await show_step(request, event, f"{title(event)}: {tr('Who wins the match?')}", buttons)

    @verbs.ASK_RULE.handler
    async def rule(self, request: Request, number: int, winner_id: int) -> None:
        await self.organising.ask_to_rule(request, number, winner_id, "")

    @verbs.ASK_LOSER.handler
    async def ask_for_loser(self, request: Request, number: int, winner_id: int) -> None:
        event = await self.in_charge(request, number)
        text = tr("Whom was {player} drawn against?", player=words.mention(winner_id))
        menu = person_menu(tr("Correct a result"), partial(verbs.ASK_CORRECT, number, winner_id))
        await show_step(request, event, text, menu)

    @verbs.ASK_CORRECT.handler
    async def correct(self, request: Request, number: int, winner_id: int, loser_id: int) -> None:
        await self.organising.ask_to_correct(request, number, winner_id, loser_id, "")

    @verbs.ASK_REASON.handler
    async def ask_for_reason(
        self, request: Request, number: int, winner_id: int, loser_id: int
    ) -> None:
        submit = partial(verbs.REASON, number, winner_id, loser_id)
        reason = Field(tr("The reason, for the log"), MAX_REASON)
        await request.reply.form(form_of(tr("Give a reason"), submit, reason))

    @verbs.REASON.handler
    async def ask_with_reason(
        self, request: Request, number: int, winner_id: int, loser_id: int, reason: str
    ) -> None:
        if loser_id:
            await self.organising.ask_to_correct(request, number, winner_id, loser_id, reason)
        else:
            await self.organising.ask_to_rule(request, number, winner_id, reason)

    @verbs.ASK_ADMIT.handler
    async def admit(self, request: Request, number: int, user_id: int) -> None:
        event, late = await self._meant(request, number, Stage.RUNNING), chosen(request, user_id)
        await self.organising.ask_to_admit(request, event, late, request.chosen_roles(user_id))

    @verbs.ASK_BREAK.handler
    async def ask_for_minutes(self, request: Request, number: int) -> None:
        await self.in_charge(request, number)
        minutes = Field(tr("Minutes"), len(str(MAX_BREAK)))
        await request.reply.form(form_of(tr("Call a break"), partial(verbs.BREAK, number), minutes))

    @verbs.BREAK.handler
    async def call_break(self, request: Request, number: int, typed: str) -> None:
        await self.organising.call_break(request, whole_number(typed, 0, MAX_BREAK), number)

    @verbs.EDIT.handler
    async def edit(self, request: Request, number: int) -> None:
        event = await self.in_charge(request, number)
        away, weekly = event.terms.vacations, event.plan.weekly
        buttons = [
            Button(tr("Times and final"), verbs.ASK_TIMES(number)),
            Button(
                tr("Ignore vacations") if away else tr("Allow vacations"),
                verbs.VACATIONS(number, not away),
            ),
        ]
        rows: list[Row] = [buttons]
        if not event.started:
            repeat = tr("Stop repeating") if weekly else tr("Repeat weekly")
            buttons.append(Button(repeat, verbs.WEEKLY(number, not weekly)))
            rows.append(role_menu(tr("Only for a role"), partial(verbs.ROLE, number)))
        await show_step(request, event, f"{title(event)}: {tr('What do you change?')}", *rows)

    @verbs.ASK_TIMES.handler
    async def ask_for_times(self, request: Request, number: int) -> None:
        await self.in_charge(request, number)
        fields = [
            Field(tr("Start, such as Friday 19:00"), MAX_TEXT, required=False),
            Field(tr("Minutes in which to press Ready"), 3, required=False),
            Field(tr("Points to win the final"), 3, required=False),
        ]
        submit = partial(verbs.TIMES, number)
        await request.reply.form(form_of(tr("Fill in only what changes"), submit, *fields))

    @verbs.TIMES.handler
    async def set_times(
        self, request: Request, number: int, start: str, grace: str, final: str
    ) -> None:
        await self.organising.change(
            request,
            number,
            start=start or None,
            grace=whole_number(grace, 1, MAX_GRACE) if grace else None,
            final_length=whole_number(final, 1, MAX_LENGTH) if final else None,
        )

    @verbs.WEEKLY.handler
    async def set_weekly(self, request: Request, number: int, weekly: bool) -> None:
        await self.organising.change(request, number, weekly=weekly)

    @verbs.VACATIONS.handler
    async def set_vacations(self, request: Request, number: int, vacations: bool) -> None:
        await self.organising.change(request, number, vacations=vacations)

    @verbs.ROLE.handler
    async def set_role(self, request: Request, number: int, role_id: int) -> None:
        await self.organising.change(request, number, role_id=role_id)
