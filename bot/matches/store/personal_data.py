"""What this feature keeps about a person or a server."""

from bot.members.store.privacy import OWN, PersonalData, rows_of_server

_IN_TEAMS = f"(SELECT match FROM participants WHERE player IN {OWN})"
OWN_MATCHES = f"FROM matches WHERE (player0 IN {OWN} OR player1 IN {OWN} OR id IN {_IN_TEAMS})"

# Matches against people stay, with no name, so that opponents' ratings still replay.
MATCHES = PersonalData(
    about={
        "cool_downs": """SELECT opponent_id, guild_id, declined, until + downtime AS until
                         FROM cool_downs, uptime WHERE challenger_id = ?1""",
        "challenges": f"""SELECT id, guild_id, channel_id, opponent_id, terms, fallback
                          FROM challenges WHERE challenger IN {OWN} OR opponent_id = ?1""",
        "reports": f"SELECT * FROM reports WHERE reporter IN {OWN} OR opponent_id = ?1",
        "matches": f"""SELECT id, guild_id, channel_id, player0, player1, terms, started_at, over,
                       voided,
                       (SELECT json_group_array(json(action)) FROM actions WHERE match = matches.id)
                       AS actions {OWN_MATCHES}""",
        "places_in_chouettes_and_doubles": f"SELECT * FROM participants WHERE match IN {_IN_TEAMS}",
        "agreed_to_other_servers_in": "SELECT guild_id FROM agreements WHERE user_id = ?1",
        "seats_between_servers": """SELECT match, guild_id, channel_id,
                                    json_extract(board, '$[0]') AS dm_channel_id
                                    FROM seats WHERE user_id = ?1""",
        "blocked_opponents_of": "SELECT match FROM match_blocks WHERE user_id = ?1",
    },
    forget=(
        "DELETE FROM agreements WHERE user_id = ?1",
        "DELETE FROM seats WHERE user_id = ?1",
        "DELETE FROM match_blocks WHERE user_id = ?1",
        f"DELETE FROM reports WHERE reporter IN {OWN} OR opponent_id = ?1",
        "DELETE FROM cool_downs WHERE challenger_id = ?1 OR opponent_id = ?1",
        f"DELETE FROM challenges WHERE challenger IN {OWN} OR opponent_id = ?1",
    ),
    server_rows=[
        ("matches", "id", "player0 IN (SELECT id FROM players WHERE guild_id = ?1)"),
        ("seats", "match", "guild_id = ?1 AND (SELECT over FROM matches WHERE id = match)"),
        *rows_of_server("cool_downs", "agreements", key="guild_id"),
    ],
)
