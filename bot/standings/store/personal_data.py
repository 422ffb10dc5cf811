"""What this feature keeps about a person or a server."""

from bot.core.storage.database import Sql
from bot.members.store.privacy import OWN, PersonalData, rows_of_server

STANDINGS = PersonalData(
    about={
        "results": f"SELECT * FROM results WHERE winner IN {OWN} OR loser IN {OWN}",
        "standings": f"SELECT * FROM standings WHERE player IN {OWN}",
        "starting_ratings": f"SELECT * FROM starting_ratings WHERE player IN {OWN}",
        "former_names": f"SELECT name FROM former_names WHERE player IN {OWN}",
        "titles": f"SELECT * FROM titles WHERE player IN {OWN}",
        "champions_roles": "SELECT guild_id, role_id FROM role_holders WHERE user_id = ?1",
    },
    forget=(
        # The rows that wait for a Confirm may name them.
        """DELETE FROM imports WHERE stage = 'preview'
           AND guild_id IN (SELECT guild_id FROM players WHERE user_id = ?1)""",
        f"DELETE FROM titles WHERE player IN {OWN}",
        f"DELETE FROM former_names WHERE player IN {OWN}",
        # An ended season keeps its places, so that nobody else's moves.
        f"""UPDATE standings SET listed = 0 WHERE player IN {OWN}
            AND substr(period, 1, instr(period || ':', ':') - 1)
                NOT IN (SELECT 's' || id FROM seasons WHERE ended_at IS NOT NULL)""",
    ),
    servers=["SELECT guild_id FROM imports"],
    server_rows=rows_of_server("seasons", "imports")
    + rows_of_server("role_holders", key="guild_id"),
)


async def has_rating(sql: Sql, user_id: int) -> bool:
    return await sql.one(f"SELECT 1 FROM standings WHERE player IN {OWN}", user_id) is not None
