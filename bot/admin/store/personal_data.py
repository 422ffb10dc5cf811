"""What this feature keeps about a person or a server."""

from bot.members.store.privacy import OWN, PersonalData, rows_of_server

_OWN_ACTS = f"""(manager IN {OWN} OR match IN
                 (SELECT id FROM matches WHERE player0 IN {OWN} OR player1 IN {OWN}
                  UNION ALL SELECT match FROM participants WHERE player IN {OWN}))"""

ADMIN = PersonalData(
    about={
        "barred_in": "SELECT guild_id FROM bars WHERE user_id = ?1",
        "managers_acts": f"""SELECT guild_id, done_at, act, number, amount, reason FROM acts
                             WHERE player IN {OWN} OR {_OWN_ACTS}""",
        "unconfirmed_acts": f"SELECT match, reason FROM draft_reasons WHERE manager IN {OWN}",
    },
    forget=[
        f"UPDATE acts SET reason = '' WHERE player IN {OWN} OR {_OWN_ACTS}",
        f"DELETE FROM draft_reasons WHERE {_OWN_ACTS}",
    ],
    server_rows=rows_of_server("acts")
    + rows_of_server("bars", "open_servers", "servers", key="guild_id"),
    servers=["SELECT guild_id FROM servers"],
)
