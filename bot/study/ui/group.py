"""The /study group, to which each kind of study adds its commands."""

from discord import app_commands

study = app_commands.Group(name="study", description="Learn from your own errors, and from puzzles")
