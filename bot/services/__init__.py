"""Who may do what, and in which transaction. Nothing here knows discord.py."""
