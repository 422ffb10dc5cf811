"""Finding a league, a division or a fixture for whoever asks."""

from bot.competitions.finding import CompetitionKind
from bot.competitions.leagues.store import leagues
from bot.competitions.leagues.values import Division, League, LeagueFixture
from bot.competitions.values import Stage
from bot.core.storage.database import Sql
from bot.members.values import Player
from engine.language import tr_count, translatable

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
    already_in=translatable("You are already in. To leave, press **Events** in `/backgammon`."),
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
