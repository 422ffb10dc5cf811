"""How a match is pointed to, and its players named, in words and in pictures."""

from typing import Literal

from bot.chat import words
from bot.matches.store.boards import BoardRecord
from bot.matches.values import PublicMatch
from bot.members.ui.diagram import Names, drawn_name
from bot.render import AtTable
from engine.language import tr
from engine.play.chouette import BOX, TEAM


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
    game, (first, second) = view.chouette, view.players
    if game:
        second = view.participants[game.captain or game.last_scored].player
    return drawn_name(first), drawn_name(second)


def names_by_place(view: PublicMatch) -> list[str]:
    return [words.name(each.player) for each in view.everyone]


def bold_names(view: PublicMatch) -> list[str]:
    """Of those whom actions name: the sides, or everyone in a chouette."""
    return names_by_place(view) if view.chouette else [bold_name(view, 0), bold_name(view, 1)]


def at_table(view: PublicMatch) -> list[AtTable]:
    """Everyone in a chouette, for its picture."""
    if not (game := view.chouette):
        return []
    owners: dict[int | None, Literal["centre", "box", "member"]] = {
        None: "centre",
        BOX: "box",
        TEAM: "member",
    }
    table = []
    for place, each in enumerate(view.participants):
        entry = AtTable(
            tr("A player") if words.are_withheld() else drawn_name(each.player),
            is_waited_for=place == game.asked and not game.outcome,
            is_away=place in game.away,
            points=game.points[place] if game.outcome else None,
        )
        if place != BOX:
            cube = game.cube(place)
            entry = entry._replace(
                cube=cube.value,
                owner=owners[cube.owner],
                is_captain=place == game.captain and not game.outcome,
                is_doubled=place in game.offered and not game.game.offer,
                points=cube.points if cube.win else None,
            )
        table.append(entry)
    return table
