"""Matches against the computer: starting one, and taking a move back."""

from dataclasses import dataclass

from bot.coach import LEVELS, Coach
from bot.core.person import Person
from bot.core.storage.database import Database
from bot.matches.intents import Intent
from bot.matches.opponents.challenges import check_room
from bot.matches.play_on import Played
from bot.matches.store import matches
from bot.matches.turns import Turns
from bot.matches.tutoring import is_choice
from bot.matches.values import Event, PublicMatch, StoredMatch
from bot.members.store import players
from bot.practice import store
from bot.practice.computer import computer_in
from bot.practice.first_game import is_first_game
from bot.practice.values import Choice
from engine import Snapshot
from engine.language import tr
from engine.play.actions import Action, Kind, standing
from engine.play.dice import Cup
from engine.play.match import Match
from engine.play.terms import Terms
from engine.refusals import Refusal

HUMAN = 0
WINS_TO_MOVE_UP, OUT_OF = 3, 4
MATCHES_LOOKED_AT = 25


def _last_decision(match: Match, actions: list[Action]) -> tuple[int, Match] | None:
    """How many actions came before the human's last real choice, and the match at that point."""
    found = None
    for count, action in enumerate(actions):
        if action.player == HUMAN and action.kind is not Kind.ROLL and is_choice(match, action):
            found = count, match
        match = match.after(action)
    return found


@dataclass(frozen=True)
class _TakeBack(Intent):
    """Go back to the human's last choice. `rolls` stays, so the dice that follow are new."""

    log: list[Action]

    def apply(self, stored: StoredMatch, seat: int, at: float) -> Played:
        if not stored.terms.level:
            raise Refusal(tr("Moves can only be taken back in `/practice`."))
        decision = _last_decision(Match(stored.terms.rules), standing(self.log))
        if decision is None:
            raise Refusal(tr("You have made no move to take back."))
        action = Action(HUMAN, Kind.TAKE_BACK, value=decision[0])
        rewound = stored._replace(
            match=decision[1],
            news=(Event(action),),
            news_count=stored.news_count + 1,
            logged=stored.logged + 1,
            taps=(),
            auto_race=(False, False),
        )
        return Played(rewound, [action])


class Practice:
    def __init__(self, db: Database, turns: Turns, coach: Coach) -> None:
        self._db, self._turns, self._coach = db, turns, coach

    async def check(self, person: Person, terms: Terms) -> None:
        """Refuse now whatever would stop the match from starting once it has been announced."""
        if start := terms.rules.checked().start:
            await self._coach.allow(person, Snapshot.from_id(start))
        await check_room(self._db.reader, person)

    async def begun(self, person: Person, terms: Terms) -> StoredMatch | None:
        """The person's latest match here on these terms, if it is still in play."""
        own = await matches.live_of(self._db.reader, person.guild_id, person.user_id)
        alike = (stored for stored in own if stored.terms == terms)
        return max(alike, key=lambda stored: stored.id, default=None)

    async def start(self, person: Person, terms: Terms, cup: Cup, channel_id: int) -> StoredMatch:
        computer = computer_in(person.guild_id)
        async with self._db.transaction() as tx:
            seated = await players.enrol(tx, person), await players.enrol(tx, computer)
            return await self._turns.start(tx, seated, terms, cup, person.guild_id, channel_id)

    async def had_first_game(self, user_id: int) -> bool:
        return any(map(is_first_game, await store.terms_begun_by(self._db.reader, user_id)))

    async def remembered(self, user_id: int) -> Choice | None:
        return await store.choice_of(self._db.reader, user_id)

    async def remember(self, user_id: int, choice: Choice) -> None:
        async with self._db.transaction() as tx:
            await store.put_choice(tx, user_id, choice)

    async def next_level(self, guild_id: int, user_id: int, terms: Terms) -> str | None:
        """For someone who has won most of their latest whole matches of this game and level."""
        if terms.level not in LEVELS[:-1]:
            return None
        found = await matches.finished_of(self._db.reader, guild_id, user_id, 0, MATCHES_LOOKED_AT)
        winners = [
            outcome.winner
            for each in found
            if (each.terms.level, each.terms.rules.variant) == (terms.level, terms.rules.variant)
            if not each.terms.rules.start
            if (outcome := each.match.outcome) and outcome.winner is not None
        ]
        beating = winners[:OUT_OF].count(HUMAN) >= WINS_TO_MOVE_UP
        return LEVELS[LEVELS.index(terms.level) + 1] if beating else None

    async def next_level_after(self, match: PublicMatch) -> str | None:
        """Only a win is the moment to suggest it."""
        outcome, user_id = match.match.outcome, match.players[HUMAN].user_id
        if not (outcome and outcome.winner == HUMAN and user_id) or match.terms.rules.start:
            return None
        return await self.next_level(match.guild_id, user_id, match.terms)

    async def taking_back(self, match_id: int) -> Intent:
        """Should the log grow after it is read here, the intent is stale."""
        return _TakeBack(await matches.log(self._db.reader, match_id))
