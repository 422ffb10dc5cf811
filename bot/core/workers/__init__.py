"""Processes that work for the bot: its end of one, and their end."""
