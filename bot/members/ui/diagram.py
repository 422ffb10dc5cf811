"""Any position as a message's picture, in one person's taste."""

from functools import partial
from typing import Any

from bot.chat import words
from bot.chat.post import Picture
from bot.members.values import Player, Preferences
from bot.render import Name, describe_board, render_board, text_board, theme_names
from engine import Snapshot

Names = tuple[Name | str, Name | str]

THEMES = tuple(theme_names())


def theme_of(look: Preferences) -> str:
    """A theme that has been removed since it was chosen gives way to the default."""
    return look.theme if look.theme in THEMES else Preferences().theme


def drawn_name(player: Player) -> Name:
    return Name(words.called(player), player.username)


def diagram(
    snapshot: Snapshot, names: Names, look: Preferences, viewer: int | None = None, **marks: Any
) -> Picture:
    """`marks` are more options for render_board."""
    view: dict[str, Any] = {"viewer": viewer, "show_pips": look.pips}
    view |= {shared: marks.pop(shared) for shared in ("letters", "table") if shared in marks}
    drawing: dict[str, Any] = {"names": names, "theme": theme_of(look), "mirrored": look.mirrored}
    return Picture(
        partial(render_board, snapshot, **view, **drawing, **marks),
        describe_board(snapshot, names=names, **view),
        as_text=partial(text_board, snapshot, mirrored=look.mirrored, **view),
    )
