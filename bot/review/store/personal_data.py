"""What this feature keeps about a person or a server."""

from bot.matches.store.personal_data import OWN_MATCHES
from bot.members.store.privacy import PersonalData, rows_of_server
from bot.review.store.analyses import AnalysisDone
from bot.review.store.uploads import UPLOAD_TIMER

REVIEWS = PersonalData(
    about={
        "analyses": f"""SELECT id, guild_id, match, review, seat, uploaded_at,
                        hex(upload) AS file_in_hex FROM analyses
                        WHERE uploader_id = ?1 OR match IN (SELECT id {OWN_MATCHES})""",
        "analyses_asked_for": "SELECT analysis, channel_id FROM analysis_orders WHERE user_id = ?1",
        "awaiting_review": f"""SELECT match FROM review_backlog
                               WHERE match IN (SELECT id {OWN_MATCHES})""",
    },
    forget=(
        f"""DELETE FROM timers WHERE kind = '{UPLOAD_TIMER}'
            AND subject IN (SELECT id FROM analyses WHERE uploader_id = ?1)""",
        "DELETE FROM analyses WHERE uploader_id = ?1",
        "DELETE FROM analysis_orders WHERE user_id = ?1",
        f"""DELETE FROM outbox
            WHERE kind = '{AnalysisDone.kind}' AND json_extract(facts, '$.user_id') = ?1""",
        f"DELETE {OWN_MATCHES} AND json_extract(terms, '$.level') IS NOT NULL",
    ),
    server_rows=rows_of_server("analyses"),
    servers=["SELECT guild_id FROM analyses WHERE match IS NULL"],
)
