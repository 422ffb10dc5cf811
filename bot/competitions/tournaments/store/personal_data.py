"""What this feature keeps about a person or a server."""

from bot.members.store.privacy import OWN, PersonalData, rows_of_server

TOURNAMENTS = PersonalData(
    about={
        "tournaments": f"SELECT * FROM entrants WHERE player IN {OWN}",
        "tournaments_removed_from": f"SELECT tournament FROM removals WHERE player IN {OWN}",
        "tournaments_organised": f"SELECT id, name FROM tournaments WHERE organiser IN {OWN}",
    },
    server_rows=rows_of_server("tournaments"),
)
