"""Finding a league, a division or a fixture for whoever asks."""

from collections.abc import Sequence

from bot.competitions.leagues.store import leagues
from bot.competitions.leagues.values import Division, DivisionPage, League, LeagueFixture
from bot.competitions.organising import meant
from bot.competitions.values import Summary
from bot.core.database import Database, Sql
from bot.core.person import Person
from bot.members.values import Player
from engine.club.league import exchanged
from engine.language import tr
from engine.refusals import Refusal


async def league_in(sql: Sql, league_id: int, person: Person) -> League:
    league = await leagues.get(sql, league_id)
    if league is None or league.guild_id != person.guild_id:
        raise Refusal(tr("There is no such league in this server."))
    return league


async def live_league(sql: Sql, league_id: int, person: Person) -> League:
    league = await league_in(sql, league_id, person)
    if league.cancelled:
        raise Refusal(tr("That league was cancelled."))
    return league


async def division_for(sql: Sql, league: League, fixture: LeagueFixture) -> Division:
    number = fixture.division
    return (await leagues.divisions(sql, league, fixture.season, number, number))[0]


def member(division: Division | None, user_id: int) -> Player | None:
    """The person, if they are in this division and have not left."""
    if division is None:
        return None
    present = (p for p in division.players.values() if p.id not in division.gone)
    return next((player for player in present if player.user_id == user_id), None)


class LeaguePages:
    def __init__(self, db: Database) -> None:
        self._db = db

    async def listed(self, person: Person) -> list[Summary]:
        return await leagues.of_server(self._db.reader, person)

    async def names_by_match(self, match_ids: Sequence[int]) -> dict[int, str]:
        return await leagues.names_by_match(self._db.reader, match_ids)

    async def meant_by(self, person: Person, number: int | None) -> League:
        if number is None:
            if not (known := await self.listed(person)):
                raise Refusal(tr("This server has no league. A manager can use `/league create`."))
            number = meant(known)
        return await league_in(self._db.reader, number, person)

    async def entered(self, league: League) -> list[Player]:
        return await leagues.entered(self._db.reader, league.id)

    async def division_of(self, league: League, user_id: int) -> Division | None:
        return await leagues.division_of(self._db.reader, league, league.season, user_id)

    async def page(
        self, league: League, user_id: int, season: int | None = None, number: int | None = None
    ) -> DivisionPage:
        """The person's own division unless another is named. It reads three divisions at most."""
        sql, season = self._db.reader, season or league.season
        if not 1 <= season <= league.season:
            raise Refusal(tr("That league has not had a season {season}.", season=max(season, 1)))
        if number is None:
            own = await leagues.division_of(sql, league, season, user_id)
            number = own.number if own else 0
        count = await leagues.division_count(sql, league.id, season)
        number = max(0, min(number, count - 1))
        near = await leagues.divisions(sql, league, season, number - 1, number + 1)
        by_number, moves = {each.number: each for each in near}, league.plan.moves
        above, shown, below = (
            by_number.get(number - 1),
            by_number[number],
            by_number.get(number + 1),
        )
        up = exchanged(above.table, shown.table, moves) if above else 0
        down = exchanged(shown.table, below.table, moves) if below else 0
        return DivisionPage(league, season, shown, count, up, down)
