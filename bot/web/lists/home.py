"""Home: one person's matches, and what there is to watch and to review in their server."""

from collections.abc import Callable, Iterable

from msgspec import Struct

from bot.competitions.tournaments.round_names import versus
from bot.competitions.tournaments.running import Tournaments
from bot.competitions.values import Stage
from bot.core.person import Person
from bot.core.storage.database import Database
from bot.core.tasks import Tasks
from bot.matches.finding import Matches
from bot.matches.store import matches
from bot.matches.values import PublicMatch
from bot.matches.wording.chouette import signed
from bot.matches.wording.teams import kind_of
from bot.web.lists.current import ListRoom
from bot.web.match.news import name_at, name_of
from bot.web.visitor import Message
from engine.language import tr
from engine.play.chouette import BOX

MOST_TO_WATCH, MOST_TO_REVIEW = 30, 8

Led = Callable[[Person], Iterable[tuple[str, str, str]]]
"""The reviews that someone may join: each one's route, title and leader."""


class Row(Struct, frozen=True):
    route: str
    title: str
    detail: str
    score: str = ""
    waits: bool = False
    """Whether it is the visitor's turn."""


class Home(Message, tag="home"):
    own: list[Row]
    led: list[Row]
    tournaments: list[Row]
    live: list[Row]
    finished: list[Row]


def _row(match: PublicMatch, person: Person, event: str | None = None) -> Row:
    """The person's own match is named by its opponent, and has their score first."""
    seat = match.seat_of(person.user_id)
    names = [name_of(match, each) for each in (0, 1)]
    score, outcome = match.match.score, match.match.outcome
    title = versus(*names) if seat is None else names[1 - seat]
    points = "–".join(map(str, score[::-1] if seat else score))
    details = [_result(match, seat), event, kind_of(match)]
    if game := match.chouette:
        place, members = match.place_of(person.user_id), range(1, len(match.participants))
        title = tr("{box} vs the team", box=names[BOX])
        points = signed(game.points[place]) if outcome and place is not None else ""
        details = [event, kind_of(match), ", ".join(name_at(match, each) for each in members)]
    return Row(
        route=f"review/match/{match.id}" if outcome else f"match/{match.id}",
        title=title,
        detail=" · ".join(each for each in details if each),
        score=points,
        waits=match.waits_on(person.user_id),
    )


def _result(match: PublicMatch, seat: int | None) -> str:
    if not (outcome := match.match.outcome) or outcome.winner is None:
        return ""
    return tr("You won") if outcome.winner == seat else tr("You lost")


class HomeRoom(ListRoom):
    def __init__(
        self, db: Database, found: Matches, tournaments: Tournaments, tasks: Tasks
    ) -> None:
        super().__init__(tasks)
        self._db, self._matches, self._tournaments = db, found, tournaments
        self.led: Led = lambda person: ()

    async def listing(self, member: Person, rest: str) -> Home:
        live = await self._matches.in_server(member.guild_id, 0, MOST_TO_WATCH)
        return Home(
            own=[],
            led=self._led(member),
            tournaments=[
                Row(f"tournament/{each.id}", each.name, f"#{each.id}")
                for each in await self._tournaments.listed(member)
                if each.stage is Stage.RUNNING
            ],
            live=[
                _row(view, member, event)
                for view, _, event in live.items
                if view.visible_to(member)
            ],
            finished=[],
        )

    async def personal(self, person: Person, common: Message) -> Home:
        assert isinstance(common, Home)
        listed = await self._matches.listed_for(person)
        own = [_row(view, person, event) for view, _, event in listed if view.visible_to(person)]
        # A result that was reported or imported has no moves to review.
        finished = await matches.finished_of(
            self._db.reader, person.guild_id, person.user_id, 0, 3 * MOST_TO_REVIEW
        )
        played = [each for each in finished if each.rolls and each.match.wins]
        routes = {row.route for row in own}
        return Home(
            own=own,
            led=self._led(person),
            tournaments=common.tournaments,
            live=[row for row in common.live if row.route not in routes],
            finished=[_row(each, person) for each in played[:MOST_TO_REVIEW]],
        )

    def _led(self, person: Person) -> list[Row]:
        return [
            Row(route, title, tr("Led by {name}", name=leader))
            for route, title, leader in self.led(person)
        ]
