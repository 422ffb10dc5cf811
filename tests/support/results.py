"""Results and imports made through the rules alone, for the `offline` fixture."""

from bot.matches.store import matches
from bot.matches.store.boards import BoardRecord
from bot.members.store import players
from bot.standings.standings import Period
from engine.play.actions import Action, Kind
from engine.play.rules import Rules
from engine.play.terms import Terms
from tests.support.offline import GUILD


async def beat(offline, winner, loser, length=1, variant="backgammon", *, rated=True, points=0):
    """A match that is only its result. Returns its number."""
    services, terms = offline.services, Terms(Rules(length, variant=variant), rated)
    report = Action(0, Kind.REPORT, value=points)
    async with services.db.transaction() as tx:
        seated = await players.enrol(tx, winner), await players.enrol(tx, loser)
        stored = await matches.add_reported(
            tx, winner.guild_id, seated, terms, report, offline.now, BoardRecord(0)
        )
        for count in services.turns.on_end:
            await count(tx, stored)
    return stored.id


async def preview(offline, data, guild_id=GUILD, guests=False):
    data = data if isinstance(data, bytes) else data.encode()
    return await offline.services.imports.preview(guild_id, data, None, guests)


async def bring(offline, data, guild_id=GUILD):
    _, made = await preview(offline, data, guild_id)
    return await offline.services.imports.confirm(made.id, offline.person("max", guild_id))


async def places(offline, by=None, period=Period.ALL, **which):
    board = await offline.services.standings.leaderboard(offline.ann, by, period, 0, **which)
    return [(row.place, row.player.username or row.player.name) for row in board.page.items]


def ratings(scene):
    """By username, and after a colon the variant. It also takes the `club` fixture."""
    query = """SELECT username || substr(period, 4), round(rating, 6)
               FROM standings JOIN players p ON p.id = player WHERE period LIKE 'all%'"""
    return dict(map(tuple, scene.sql(query)))
