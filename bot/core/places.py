"""What a stored `guild_id` stands for. Each value has its own players and matches.

Above 0 it is a server that installed the application, and 0 is everyone's DM with the bot. Below 0
only a user's install reaches there: it is a DM or group DM, or a server, by its id with a minus.
"""

BETWEEN_SERVERS = -(2**63 - 1)
"""No place in Discord. Its matches follow their two players about, and nobody else sees them."""


def by_replies(guild_id: int) -> bool:
    """Whether the bot can only answer interactions there, and may make no channel call."""
    return BETWEEN_SERVERS < guild_id < 0


def is_other_dm(guild_id: int, channel_id: int) -> bool:
    """Whether it is a DM or group DM between people."""
    return guild_id == -channel_id


def is_visible(guild_id: int, asked_in: int) -> bool:
    """What was begun by replies in a server stays within reach once that has added the bot."""
    return guild_id in (asked_in, -abs(asked_in), BETWEEN_SERVERS)


def is_listed(guild_id: int, channel_id: int, asked_in: int) -> bool:
    """Whether someone's own match or challenge is in their lists. The bot's DM has all servers'."""
    return is_visible(guild_id, asked_in) if asked_in else not is_other_dm(guild_id, channel_id)
