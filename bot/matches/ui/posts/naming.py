"""How a match is pointed to, and its players named, in words and in pictures."""

from bot.chat import words
from bot.matches.store.boards import BoardRecord
from bot.matches.values import PublicMatch
from bot.members.ui.diagram import Names, drawn_name
from engine.language import tr


def board_link(view: PublicMatch, board: BoardRecord) -> str:
    if view.between_servers:
        in_dm = board.message_id and not board.private
        return words.link(0, board.channel_id, board.message_id) if in_dm else "`/board`"
    return words.link(view.guild_id, board.channel_id, board.message_id)


def safe_name(view: PublicMatch, seat: int) -> str:
    """Should AutoMod object to it, the colour stands in."""
    colour = tr("Black") if seat else tr("White")
    return words.safe(words.called(view.players[seat]), instead=colour)


def bold_name(view: PublicMatch, seat: int) -> str:
    return f"**{safe_name(view, seat)}**"


def names_of(view: PublicMatch) -> Names:
    if words.are_withheld():
        return tr("White"), tr("Black")
    return drawn_name(view.players[0]), drawn_name(view.players[1])
