"""Matches against the computer, which acts through the same route as a person."""

from bot.analysis import Analyst
from bot.services.challenges import check_room
from bot.services.matches import Matches, seat_at
from bot.services.turn import next_roll
from bot.store import matches, players
from bot.store.database import Database
from bot.store.values import COMPUTER_ID, Event, Person, Table, Terms
from engine import legal_plays
from engine.actions import Action, Kind, standing
from engine.dice import Cup
from engine.match import Match
from engine.refusals import Refusal

HUMAN = 0
_CUBE_DECISIONS = (Kind.DOUBLE, Kind.TAKE, Kind.DROP, Kind.BEAVER)


def _last_decision(match: Match, actions: list[Action]) -> tuple[int, Match] | None:
    """How many actions came before the human's last real choice, and the match at that point."""
    found = None
    for count, action in enumerate(actions):
        game = match.game
        choice = game.dice and len(legal_plays(game.position, game.dice)) > 1
        decided = choice if action.kind is Kind.MOVE else action.kind in _CUBE_DECISIONS
        if decided and action.player == HUMAN:
            found = count, match
        match = match.after(action)
    return found


class Practice:
    def __init__(self, db: Database, matches: Matches, analyst: Analyst) -> None:
        self._db, self._matches, self._analyst = db, matches, analyst

    async def check(self, person: Person, terms: Terms) -> None:
        """Refuse now whatever would stop the match from starting once it has been announced."""
        if self._analyst.unavailable:
            raise Refusal(self._analyst.unavailable)
        terms.rules.checked()
        await check_room(self._db.reader, person)

    async def start(self, person: Person, terms: Terms, cup: Cup, channel_id: int) -> Table:
        computer = Person(person.guild_id, COMPUTER_ID, "Computer", "Computer")
        async with self._db.transaction() as tx:
            seated = await players.enrol(tx, person), await players.enrol(tx, computer)
            return await self._matches.start(tx, seated, terms, cup, person.guild_id, channel_id)

    async def respond(self, table: Table) -> Table:
        """The computer's next action, saved. Raises AnalysisError."""
        assert table.terms.level is not None
        action = await self._analyst.decide(table.match, table.terms.level)
        if action.kind is Kind.ROLL:
            action = next_roll(table, action.player)
        return await self._matches.apply(table, action)

    async def take_back(self, table: Table, person: Person) -> Table:
        """Go back to the human's last choice. `rolls` stays, so the dice that follow are new."""
        seat_at(table, person.user_id)
        if not table.terms.level:
            raise Refusal("Moves can only be taken back in `/practice`.")
        actions = standing(await matches.log(self._db.reader, table.id))
        decision = _last_decision(Match(table.terms.rules), actions)
        if decision is None:
            raise Refusal("You have made no move to take back.")
        action = Action(HUMAN, Kind.TAKE_BACK, value=decision[0])
        rewound = table._replace(
            match=decision[1],
            news=(Event(action),),
            turn=table.turn + 1,
            logged=table.logged + 1,
            taps=(),
            auto_race=(False, False),
        )
        return await self._matches.store(rewound, [action])
