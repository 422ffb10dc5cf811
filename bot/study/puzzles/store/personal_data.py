"""What this feature keeps about a person or a server."""

from bot.members.store.privacy import OWN, PersonalData, rows_of_server

_POSITION = "json_extract(judged, '$.id') AS position"

PUZZLES = PersonalData(
    about={
        "puzzle_answers": f"""SELECT guild_id, day, closes_at, {_POSITION}, answer
                              FROM puzzle_answers JOIN puzzles ON id = puzzle
                              WHERE player IN {OWN}""",
        "puzzle_streaks": """SELECT guild_id, day, streak, longest, solved, answered
                              FROM puzzle_streaks JOIN players ON id = player WHERE user_id = ?1""",
        "puzzles_posed": f"""SELECT guild_id, channel_id, closes_at, {_POSITION}
                             FROM puzzles WHERE poser IN {OWN}""",
    },
    forget=(
        f"DELETE FROM puzzle_answers WHERE player IN {OWN}",
        f"DELETE FROM puzzle_streaks WHERE player IN {OWN}",
        f"UPDATE puzzles SET poser = NULL WHERE poser IN {OWN}",
    ),
    server_rows=[*rows_of_server("puzzle_servers", key="guild_id"), *rows_of_server("puzzles")],
    servers=["SELECT guild_id FROM puzzle_servers"],
)
