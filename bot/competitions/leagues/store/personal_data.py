"""What this feature keeps about a person or a server."""

from bot.members.store.privacy import OWN, PersonalData, rows_of_server

LEAGUES = PersonalData(
    about={
        "leagues_entered": f"""SELECT name AS league FROM league_entries
            JOIN leagues l ON l.id = league WHERE player IN {OWN}""",
        "league_seasons": f"""SELECT name AS league, p.season, division + 1 AS division,
            iif(gone, 'yes', 'no') AS left_early
            FROM league_places p JOIN leagues l ON l.id = league WHERE player IN {OWN}""",
        "league_fixtures": f"""SELECT l.name AS league, f.season, o.name AS opponent, state, match,
            CASE json_extract(result, '$[0]') = o.id WHEN 1 THEN 'lost' WHEN 0 THEN 'won' END
                AS result,
            strftime('%Y-%m-%dT%H:%M:%SZ', due_at + downtime, 'unixepoch') AS due
            FROM league_fixtures f JOIN leagues l ON l.id = league JOIN uptime
            JOIN players o ON o.id = iif(first IN {OWN}, second, first)
            WHERE first IN {OWN} OR second IN {OWN}""",
        "leagues_organised": f"SELECT id, name FROM leagues WHERE organiser IN {OWN}",
    },
    server_rows=rows_of_server("leagues"),
)
