"""The SQLite file: its transactions, migrations, checks and backups."""
