"""The screens that are lists: home, and a tournament."""
