"""The database, timers, play time and admission. Nothing here knows any feature."""
