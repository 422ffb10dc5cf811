"""A league's part of the Events list and the Organise panel."""

from dataclasses import dataclass, field
from functools import partial

from bot.chat import words
from bot.chat.forms import Field, form_of
from bot.chat.post import Button, in_rows
from bot.chat.request import Request
from bot.competitions.leagues.finding import member
from bot.competitions.leagues.latecomers import Latecomers
from bot.competitions.leagues.rulings import LeagueRuling, Rulings
from bot.competitions.leagues.running import MAX_DAYS, MIN_DAYS, Leagues
from bot.competitions.leagues.ui import posts, verbs
from bot.competitions.leagues.ui.players import LEAVING
from bot.competitions.leagues.values import FixtureState, League, SeatedFixture
from bot.competitions.ui.commands import ask_first, caller
from bot.competitions.ui.kind_panel import (
    MAX_DECISIONS,
    Action,
    Decision,
    KindPanel,
    PersonAction,
    award_label,
    chosen,
    handing_over,
    show_step,
    stalled,
    whole_number,
)
from bot.competitions.ui.labels import title
from bot.competitions.ui.unconfirmed import Unconfirmed
from bot.competitions.values import Stage
from bot.core.person import Person
from bot.core.when import When
from engine.club.league import MIN_DIVISION
from engine.language import tr, translatable
from engine.refusals import Refusal

_QUESTIONS = {
    # Translators: {meeting} is 1 or 2, for the first or second match between the same two.
    LeagueRuling.WIN: translatable(
        "In {event}, award {first} their meeting {meeting} with {second}?"
    ),
    LeagueRuling.UNPLAYED: translatable(
        "In {event}, count meeting {meeting} of {first} and {second} as unplayed?"
    ),
    LeagueRuling.REPLAY: translatable(
        "In {event}, let {first} and {second} play their meeting {meeting} afresh?"
    ),
}
_PRESSING = {
    FixtureState.PLAYING: translatable(
        "The match between {first} and {second} is past its date, and holds up the season's end."
    ),
    FixtureState.UNPLAYED: translatable(
        "{first} offered to play {second}, but the date passed with no match."
    ),
    FixtureState.OPEN: translatable("{first} and {second} have yet to start a fixture due {when}."),
}


@dataclass
class LeaguePanel(KindPanel[League]):
    heading = translatable("Leagues")

    events: Leagues
    rulings: Rulings
    latecomers: Latecomers
    asked: Unconfirmed[Person] = field(default_factory=Unconfirmed)

    def _when(self, moment: float) -> When:
        return When(self.events.play_time.time_of_day(moment), "f")

    def state(self, event: League) -> str:
        if event.stage is Stage.RUNNING:
            ends = self._when(event.ends_at)
            return tr("A league, in season {season} until {when}.", season=event.season, when=ends)
        return tr("A league, taking entries for season {season}.", season=event.season + 1)

    def standings(self, event: League) -> str:
        return verbs.TABLE(event.id, None, None)

    async def for_member(self, event: League, person: Person, *, plays: bool) -> list[Button]:
        if not plays:
            return [Button(tr("Join"), verbs.JOIN(event.id), "success")]
        leave = Button(tr("Leave"), verbs.ASK_LEAVE(event.id))
        if not await self.events.division_of(event, person.user_id):
            return [leave]
        return [Button(tr("My fixtures"), verbs.FIXTURES(event.id), "primary"), leave]

    def _about(self, seated: SeatedFixture) -> Decision:
        _, fixture, first, second = seated
        decide = verbs.FIXTURE(fixture.id)
        if fixture.state is FixtureState.PLAYING and fixture.due_at > self.events.play_time.now():
            return stalled(first, second, decide)
        if fixture.offered_by == second.id:
            first, second = second, first
        names = {"first": words.name(first), "second": words.name(second)}
        text = tr(_PRESSING[fixture.state], when=self._when(fixture.due_at), **names)
        return Decision(text, tr("Decide"), decide, can_wait=fixture.state is FixtureState.OPEN)

    async def decisions(self, event: League) -> list[Decision]:
        halted = await self._stalled_matches(event)
        found = list(
            map(self._about, await self.rulings.pressing(event, halted, MAX_DECISIONS + 1))
        )
        for player in (await self.latecomers.waiting(event))[: MAX_DECISIONS + 1]:
            text = tr("{player} joined after the season began.", player=words.name(player))
            found.append(
                Decision(
                    text, tr("Admit"), verbs.ASK_ADMIT(event.id, player.user_id or 0), can_wait=True
                )
            )
        if event.stage is Stage.OPEN and len(await self.events.entered(event)) >= MIN_DIVISION:
            text = tr("Season {season} is ready to start.", season=event.season + 1)
            found.append(
                Decision(text, tr("Start the season"), verbs.ASK_START(event.id), can_wait=True)
            )
        return found

    def actions(self, event: League) -> list[Action]:
        found: list[Action] = []
        if event.stage is Stage.OPEN:
            found.append(Button(tr("Start the season"), verbs.ASK_START(event.id)))
        if event.season:
            whose = partial(verbs.FIXTURES_TO_RULE, event.id)
            found.append(PersonAction("rule", tr("Make a ruling"), tr("Whose fixture?"), whose))
        if event.stage is Stage.RUNNING:
            admit = partial(verbs.ASK_ADMIT, event.id)
            found.append(
                PersonAction("admit", tr("Admit a latecomer"), tr("Who has come late?"), admit)
            )
        return [*found, Button(tr("Season length"), verbs.ASK_DAYS(event.id)), *handing_over(event)]

    @verbs.FIXTURES_TO_RULE.handler
    async def list_fixtures(self, request: Request, number: int, user_id: int) -> None:
        league = await self.in_charge(request, number)
        division = await self.events.division_of(league, user_id)
        if not division or not (player := member(division, user_id)):
            raise Refusal(tr("That player is not in this league."))
        buttons = [
            Button(
                words.plain(words.called(other))
                + (f" ({meeting})" if league.plan.meetings > 1 else ""),
                verbs.FIXTURE(fixture.id),
            )
            for other in division.players.values()
            if other.id not in division.gone
            for meeting, fixture in enumerate(division.between(player.id, other.id), 1)
        ]
        listed = posts.fixtures_post(league, division, user_id, self.events.play_time, own=False)
        text = f"{listed.text}\n{tr('Pick the opponent.')}"
        await show_step(request, league, text, *in_rows(buttons, 4))

    @verbs.FIXTURE.handler
    async def show_fixture(self, request: Request, fixture_id: int) -> None:
        (league, _, first, second), meeting = await self.rulings.get(fixture_id, caller(request))
        ask = partial(verbs.ASK_RULE, fixture_id)
        text = tr(
            "In {event}, what becomes of meeting {meeting} of {first} and {second}?",
            event=title(league),
            meeting=meeting,
            first=words.name(first),
            second=words.name(second),
        )
        wins = [Button(award_label(p), ask(LeagueRuling.WIN, p.id)) for p in (first, second)]
        others = [
            Button(tr("Count as unplayed"), ask(LeagueRuling.UNPLAYED, first.id)),
            Button(tr("Reopen"), ask(LeagueRuling.REPLAY, first.id)),
        ]
        await show_step(request, league, text, wins, others)

    @verbs.ASK_RULE.handler
    async def ask_to_rule(
        self, request: Request, fixture_id: int, ruling: LeagueRuling, player: int
    ) -> None:
        seated, meeting = await self.rulings.get(fixture_id, caller(request))
        league, fixture, first, second = seated
        if player == second.id:
            first, second = second, first
        question = tr(
            _QUESTIONS[ruling],
            event=title(league),
            first=words.name(first),
            second=words.name(second),
            meeting=meeting,
        )
        if fixture.match:
            question += " " + tr(
                "Match #{match} then no longer counts for the league, and stops if it is in "
                "play. Ratings do not change.",
                match=fixture.match,
            )
        await ask_first(
            request, question, verbs.RULE(fixture.id, fixture.revision, ruling, first.id)
        )

    @verbs.RULE.handler
    async def rule(
        self, request: Request, fixture: int, revision: int, ruling: LeagueRuling, player: int
    ) -> None:
        await self.rulings.rule(fixture, revision, caller(request), ruling, player)
        await request.reply.panel(tr("The ruling is made."))

    @verbs.ASK_ADMIT.handler
    async def ask_to_admit(self, request: Request, number: int, user_id: int) -> None:
        league = await self.in_charge(request, number)
        known = (
            Person(league.guild_id, user_id, player.name, player.username)
            for player in await self.events.entered(league)
            if player.user_id == user_id
        )
        late = next(known, None) or chosen(request, user_id)
        division, due_at = await self.latecomers.check(league, caller(request), late)
        question = tr(
            "Admit {player} to division {division} of {event}? They get fixtures against everyone "
            "in it, the last due {when}.",
            player=words.mention(user_id),
            division=division.number + 1,
            event=title(league),
            when=self._when(due_at),
        )
        key = self.asked.keep(request, late)
        await ask_first(request, question, verbs.ADMIT(number, league.season, key))

    @verbs.ADMIT.handler
    async def admit(self, request: Request, number: int, season: int, key: int) -> None:
        late = self.asked.get(key)
        await self.latecomers.admit(number, season, caller(request), late)
        await request.reply.panel(tr("{player} is in.", player=words.mention(late.user_id)))

    @verbs.ASK_DAYS.handler
    async def ask_for_days(self, request: Request, number: int) -> None:
        league = await self.in_charge(request, number)
        days = Field(tr("Days in this season and later ones"), 3, str(league.plan.days))
        await request.reply.form(form_of(tr("Season length"), partial(verbs.DAYS, number), days))

    @verbs.DAYS.handler
    async def set_days(self, request: Request, number: int, typed: str) -> None:
        league = await self.in_charge(request, number)
        await self.events.extend(number, caller(request), whole_number(typed, MIN_DAYS, MAX_DAYS))
        await request.reply.private(tr("{event} is changed.", event=title(league)))

    async def ask_to_remove(self, request: Request, event: League, user_id: int) -> None:
        question = await self._removal_question(request, event, user_id)
        if event.stage is Stage.RUNNING:
            question = f"{question} {tr(LEAVING)}"
        await ask_first(request, question, verbs.LEAVE(event.id, event.season, user_id))

    async def ask_to_cancel(self, request: Request, event: League) -> None:
        question = tr(
            "Cancel {event} for good? A season that is under way gets no champion.",
            event=title(event),
        )
        await self._ask_to_cancel(request, event, question, verbs.CANCEL)

    @verbs.CANCEL.handler
    async def cancel(self, request: Request, number: int) -> None:
        await self.events.cancel(number, caller(request))
        await request.reply.panel(tr("League #{number} is cancelled.", number=number))
