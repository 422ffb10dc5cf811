"""What this feature keeps about a person or a server."""

from bot.members.store.privacy import PersonalData, rows_of_server

DRILLS = PersonalData(
    about={
        "studied_matches": "SELECT * FROM studied WHERE user_id = ?1",
        "losses_by_phase": """SELECT * FROM phase_losses
                              WHERE studied IN (SELECT id FROM studied WHERE user_id = ?1)""",
        "drill_repeats": """SELECT * FROM drill_repeats
                            WHERE studied IN (SELECT id FROM studied WHERE user_id = ?1)""",
        "drills": """SELECT id, studied, game, xgid, played, loss, judged AS details, asked, state,
                     step, stability, difficulty, answered_at, due_at
                     FROM drills WHERE user_id = ?1""",
    },
    forget=("DELETE FROM studied WHERE user_id = ?1",),
    server_rows=rows_of_server("studied"),
    servers=["SELECT guild_id FROM studied"],
)
