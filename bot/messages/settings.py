"""A player's settings and a server's."""

from bot.messages import words
from bot.messages.diagram import diagram, theme_of
from bot.messages.post import Post
from bot.store.values import Preferences, Server
from engine import Snapshot


def _switch(on: bool) -> str:
    return "on" if on else "off"


def own_settings(look: Preferences, blocked: list[int]) -> Post:
    lines = [
        "**Your settings.** Change one with an option of `/settings`.",
        f"Theme: {theme_of(look)}",
        f"Direction: {'clockwise, home on the left' if look.mirrored else 'counterclockwise'}",
        f"Pip counts: {_switch(look.pips)}",
        f"Roll by itself when you have no cube decision: {_switch(look.auto_roll)}",
        f"Play forced moves by themselves: {_switch(look.auto_forced)}",
        f"Pings: {look.pings}",
        f"Challenges from: {'anyone' if look.challenges else 'nobody'}",
    ]
    if blocked:
        lines.append(f"Blocked: {' '.join(map(words.mention, blocked))}")
    return Post("\n".join(lines), picture=diagram(Snapshot(), ("You", "Opponent"), look))


def server_settings(server: Server) -> str:
    channels = " ".join(f"<#{channel_id}>" for channel_id in server.channel_ids)
    return (
        "**This server's settings.** Change one with an option of `/server`.\n"
        f"Boards: {'a thread for each match' if server.threads else 'in the channel'}\n"
        f"Matches may start in: {channels or 'any channel'}\n"
        f"Default: {words.terms_in_full(server.terms)}"
    )
