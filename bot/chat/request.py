"""One command or click: who made it, where and when, and the way to answer it."""

from contextlib import AbstractContextManager
from typing import Any, cast

import discord

from bot.chat.installs import place_of
from bot.chat.reply import Reply
from bot.chat.sending.drawing import Drawing
from bot.core import places
from bot.core.core import Core
from bot.core.person import Person
from engine.language import speaking, tr
from engine.refusals import Refusal


def person_of(user: discord.User | discord.Member, guild_id: int) -> Person:
    return Person(guild_id, user.id, user.display_name, user.name)


class Request:
    """It is served in its person's language."""

    def __init__(self, interaction: discord.Interaction, core: Core, drawing: Drawing) -> None:
        self.interaction, self._core = interaction, core
        self.reply = Reply(interaction, drawing, core.counters)
        self.person = person_of(interaction.user, place_of(interaction))
        self.by_replies = places.by_replies(self.person.guild_id)
        self.channel_id = self.reply.channel_id
        self.lag = core.admission.lag(interaction.created_at.timestamp())
        self.at = core.play_time.now() - self.lag
        """When it was made, in play time."""

    def announcing(self) -> AbstractContextManager[None]:
        """The language in which to word a post for everyone here."""
        person = self.person
        return speaking(self._core.languages.of_server(person.guild_id, person.user_id))

    def chosen_member(self, user_id: int) -> Person | None:
        """Whoever was picked in a menu of people, unless they are a bot or not in this server."""
        resolved = cast(dict[str, Any], self.interaction.data).get("resolved", {})
        user, member = (resolved.get(kind, {}).get(str(user_id)) for kind in ("users", "members"))
        if user is None or member is None or user.get("bot"):
            return None
        name = member.get("nick") or user.get("global_name") or user["username"]
        return Person(self.person.guild_id, user_id, name, user["username"])

    def chosen_roles(self, user_id: int) -> list[int]:
        """Those of the `chosen_member`. Everyone has the role whose id is the server's."""
        member = cast(dict[str, Any], self.interaction.data)["resolved"]["members"][str(user_id)]
        return [self.person.guild_id, *map(int, member["roles"])]

    def charge(self, cost: int) -> None:
        """Count costly work as this many actions, or raise a Refusal if it is too much."""
        self._core.admission.charge(self.person.user_id, cost)

    def require_files(self) -> None:
        if not self.reply.can_attach:
            raise Refusal(tr("I lack the Attach Files permission here. Try another channel."))

    @property
    def is_manager(self) -> bool:
        permissions = self.interaction.permissions
        return self.person.guild_id > 0 and (permissions.manage_guild or permissions.administrator)

    def require_manager(self) -> None:
        """Checked here, since a server can show any command to anyone."""
        if not self.is_manager:
            raise Refusal(tr("That is for people with the Manage Server permission."))
