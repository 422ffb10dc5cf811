"""The managers' commands, to which other features add. Each checks the permission itself."""

from bot.chat.commands import Group

MANAGE = Group("manage", "Matches, results and players", for_managers=True)

MATCH_OPTION = "The number after # on its board, or in /history"
REASON_OPTION = "Kept in the managers' log. The players concerned can read it in their data export"
