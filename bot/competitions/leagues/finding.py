"""Finding a league, a division or a fixture for whoever asks."""

from bot.competitions.finding import CompetitionKind
from bot.competitions.leagues.store import leagues
from bot.competitions.leagues.values import Division, DivisionPage, League, LeagueFixture
from bot.competitions.values import Stage
from bot.core.database import Database, Sql
from bot.members.values import Player
from engine.club.league import exchanged
from engine.language import tr, tr_count, translatable
from engine.refusals import Refusal

LEAGUE = CompetitionKind(
    leagues.TABLES,
    leagues.get,
    none_yet=translatable("This server has no league. A manager can use `/league create`."),
    no_such=translatable("There is no such league in this server."),
    wrong_stage=dict.fromkeys(Stage, translatable("That league was cancelled.")),
    too_many=lambda most: tr_count(
        "This server has {count} league, which is the limit.",
        "This server has {count} leagues, which is the limit.",
        most,
    ),
    full=lambda most: tr_count(
        "That league is full, at {count} player.", "That league is full, at {count} players.", most
    ),
    already_in=translatable("You are already in. `/league leave` takes you out."),
    not_in=translatable("That player is not in this league."),
)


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
