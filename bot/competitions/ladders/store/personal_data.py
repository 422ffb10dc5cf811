"""What this feature keeps about a person or a server."""

from bot.members.store.privacy import OWN, PersonalData, rows_of_server

LADDERS = PersonalData(
    about={
        "ladder_places": f"""SELECT name AS ladder, place, wins, losses FROM ladder_places
            JOIN ladders l ON l.id = ladder WHERE player IN {OWN}""",
        "ladder_challenges": f"""SELECT l.name AS ladder, a.name AS challenger, b.name AS defender,
            w.name AS winner, match,
            strftime('%Y-%m-%dT%H:%M:%SZ', due_at + downtime, 'unixepoch') AS answer_due
            FROM ladder_challenges c JOIN ladders l ON l.id = c.ladder JOIN uptime
            JOIN players a ON a.id = c.challenger JOIN players b ON b.id = c.defender
            LEFT JOIN players w ON w.id = c.winner
            WHERE c.challenger IN {OWN} OR c.defender IN {OWN}""",
        "ladders_organised": f"SELECT id, name FROM ladders WHERE organiser IN {OWN}",
    },
    server_rows=rows_of_server("ladders"),
)
