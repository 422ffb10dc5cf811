"""How a match is pointed to, and its players named, in words and in pictures."""

from bot.chat import words
from bot.matches.store.boards import BoardRecord
from bot.matches.values import PublicMatch
from bot.members.ui.diagram import Names, drawn_name


def board_link(stored: PublicMatch, board: BoardRecord) -> str:
    return words.link(stored.guild_id, board.channel_id, board.message_id)


def names_of(stored: PublicMatch) -> Names:
    first, second = stored.players
    return drawn_name(first), drawn_name(second)
