"""What the bot gives Discord when it starts, and a server that has its commands without it."""

from types import SimpleNamespace
from urllib.parse import parse_qs, urlsplit

import discord
import pytest
from simcord.backend.errors import BackendError
from simcord.http import router

from bot.chat.installs import link_leaves_out_the_bot
from bot.chat.permissions import invite_link
from tests.support import simulated
from tests.support.club import refusal


def test_the_invite_adds_the_bot_with_what_events_and_the_champions_role_need():
    query = parse_qs(urlsplit(invite_link(1)).query)
    assert query["scope"] == ["bot applications.commands"]
    asked = discord.Permissions(int(query["permissions"][0]))
    assert asked.create_events and asked.manage_roles


@pytest.fixture
def translations_refused(monkeypatch):
    dispatch, refused = router.dispatch, []

    def refusing(backend, method, path, **rest):
        if method == "PUT" and "description_localizations" in str(rest.get("json")):
            refused.append(path)
            raise BackendError(400, 50035, "Invalid Form Body")
        return dispatch(backend, method, path, **rest)

    monkeypatch.setattr(router, "dispatch", refusing)
    return refused


@pytest.mark.translated_commands
async def test_commands_go_in_english_if_their_translations_are_refused(translations_refused, club):
    assert len(translations_refused) == 1
    options = club.env.backend.find_command("server", None)["options"]
    assert {kind for each in options for kind in each.get("channel_types", ())} == {0, 2, 5, 13, 15}


async def test_a_server_with_only_the_commands_is_told_to_add_the_bot(club):
    manager, role = club.manager(), club.guild.create_role("Champion")
    simulated.remove_bot(club.env, club.guild)
    await club.env.settle()
    for options in {"results": club.channel}, {"champion": role}:
        assert "[add me]" in refusal(await club.say(manager, "server", **options))
    assert f"<#{club.channel.id}>" in refusal(await club.say(manager, "server", allow=club.channel))
    assert [type(error) for error in club.env.errors] == [discord.app_commands.TransformerError]


@pytest.mark.parametrize("scopes", [["applications.commands"], ["applications.commands", "bot"]])
def test_an_install_link_without_the_bot_is_noticed(scopes):
    config = {"oauth2_install_params": {"scopes": scopes, "permissions": "0"}}
    application = SimpleNamespace(guild_integration_config=discord.IntegrationTypeConfig(config))
    assert link_leaves_out_the_bot(SimpleNamespace(application=application)) == (len(scopes) == 1)
