"""The loopback's delay, rate limits, uploads and tokens, as discord.py meets them."""

import asyncio
import time
from contextlib import asynccontextmanager

import discord
import pytest
import yarl

from tests.support.loopback import TOKEN, Call, Delay, Loopback, Upload, rate_limits
from tests.support.loopback.rate_limits import Limit, RateLimits

SEND = "POST /channels/{id}/messages"


@pytest.fixture
def connect(monkeypatch):
    """A bare client in this process, whose /probe hands its interaction and file to the test."""

    @asynccontextmanager
    async def connected(**options):
        async with (
            Loopback(deadline=60, **options) as world,
            discord.Client(intents=discord.Intents(guilds=True), guild_ready_timeout=0) as client,
        ):
            monkeypatch.setattr(
                discord.http.Route, "BASE", f"http://127.0.0.1:{world.port}/api/v10"
            )
            gateway = yarl.URL(world.gateway.url)
            monkeypatch.setattr(discord.gateway.DiscordWebSocket, "DEFAULT_GATEWAY", gateway)
            server = world.add_server()
            channel, user = world.add_channel(server), world.add_member(server, "Ann")
            tree, heard = discord.app_commands.CommandTree(client), asyncio.Queue()

            @tree.command(name="probe", description="Probe")
            async def command(asked: discord.Interaction, file: discord.Attachment | None = None):
                heard.put_nowait((asked, file))

            async def probe(**given):
                group.create_task(world.slash(user, channel, "probe", **given))
                return await asyncio.wait_for(heard.get(), 30)

            await client.login(TOKEN)
            await tree.sync()
            listening = asyncio.create_task(client.connect())
            await world.until(lambda: world.gateway.logins)
            async with asyncio.TaskGroup() as group:
                yield world, client.get_partial_messageable(channel), probe
            listening.cancel()

    return connected


def refusals(limits, method, path, times):
    answers = [limits.admit(Call(method, path, None, [])) for _ in range(times)]
    return [(headers, body) for headers, body in answers if body]


@pytest.mark.parametrize(
    ("method", "path", "seconds"),
    [
        ("POST", "/channels/{}/messages", 5),
        ("PATCH", "/channels/{}/messages/9", 5),
        ("DELETE", "/channels/{}/messages/9", 5),
        ("PATCH", "/webhooks/9/simcord_interaction_{}/messages/@original", 2),
    ],
)
def test_the_sixth_call_waits_for_its_own_bucket(method, path, seconds):
    now = 0
    limits = RateLimits(lambda: now)
    assert not refusals(limits, method, path.format(1), 5)
    now = 0.5
    ((headers, body),) = refusals(limits, method, path.format(1), 1)
    assert (body["retry_after"], body["global"]) == (seconds - 0.5, False)
    assert float(headers["X-RateLimit-Reset-After"]) == seconds - 0.5
    assert (headers["X-RateLimit-Remaining"], headers["Retry-After"]) == ("0", str(seconds))
    assert not refusals(limits, method, path.format(2), 5)
    now = seconds
    assert not refusals(limits, method, path.format(1), 5)


def test_a_channels_follow_ups_share_a_limit_that_edits_do_not():
    limits = RateLimits(lambda: 0)

    def refusal(token, method="POST", channel=1):
        return limits.admit(Call(method, f"/webhooks/9/{token}", None, [], channel=channel))[1]

    assert not any(map(refusal, range(30)))
    assert refusal(30)["retry_after"] == 60
    assert not (refusal(31, "PATCH") or refusal(32, channel=2))


def test_the_global_limit_spares_interactions():
    limits = RateLimits(lambda: 0)
    ((headers, body),) = refusals(limits, "GET", "/users/@me", 51)
    assert body["global"] and headers["X-RateLimit-Scope"] == "global"
    assert not refusals(limits, "POST", "/interactions/1/simcord_interaction_1/callback", 60)
    assert not refusals(limits, "POST", "/webhooks/9/simcord_interaction_1", 5)


async def test_discord_py_keeps_to_the_headers_and_retries_a_429(connect, monkeypatch):
    monkeypatch.setitem(rate_limits.PER_CHANNEL, SEND, Limit("sends", 2, 0.2))
    async with connect(rate_limits=True) as (world, channel, _):
        began, send = time.monotonic(), Call("POST", f"/channels/{channel.id}/messages", None, [])
        for _ in range(5):
            await channel.send("a", allowed_mentions=discord.AllowedMentions.none())
        assert time.monotonic() - began >= 0.4
        assert not world.rest.rate_limited

        # On a stopped clock, a bucket that was emptied behind its back stays empty.
        world.rest.rate_limits = stopped = RateLimits(lambda: 0)
        stopped.admit(send), stopped.admit(send)
        sending = asyncio.create_task(
            channel.send("b", allowed_mentions=discord.AllowedMentions.none())
        )
        await world.until(lambda: world.rest.rate_limited[SEND])
        world.rest.rate_limits = None
        await sending
        assert [message.content for message in world.messages(channel.id)] == [*"aaaaab"]


async def test_a_call_is_delayed_on_both_sides_of_its_work_and_an_event_on_its_way(connect):
    async with connect() as (world, channel, probe):
        world.rest.delay = world.gateway.delay = Delay((0.1, 0.1), (0.1, 0.1))
        times = [time.monotonic()]
        world.watchers.append(lambda _: times.append(time.monotonic()))
        await channel.send("a", allowed_mentions=discord.AllowedMentions.none())
        began, shown, answered = *times, time.monotonic()
        assert shown - began >= 0.03 and answered - shown >= 0.03 and answered - began >= 0.099
        interaction, _ = await probe()
        assert time.monotonic() - answered >= 0.099
        await interaction.response.defer()


def test_delays_are_seeded():
    one, other = Delay(), Delay()
    waits = [one.of_call() for _ in range(100)]
    assert waits == [other.of_call() for _ in waits]
    assert all(0.1 <= before + after <= 0.3 for before, after in waits)


async def test_an_upload_is_served(connect):
    async with connect() as (_, _, probe):
        interaction, file = await probe(file=Upload("a.mat", b"7 point match"))
        await interaction.response.defer()
        assert (file.filename, file.size, await file.read()) == ("a.mat", 13, b"7 point match")


async def test_a_token_edits_and_deletes_its_own_messages_by_id_and_no_others(connect):
    quiet = {"allowed_mentions": discord.AllowedMentions.none()}
    async with connect() as (world, channel, probe):
        interaction, _ = await probe()
        token, other = interaction.followup, await channel.send("other", **quiet)
        original = await interaction.response.send_message("original", **quiet)
        ids = original.message_id, (await token.send("follow-up", wait=True, **quiet)).id
        for message_id in ids:
            await token.edit_message(message_id, content="edited", **quiet)
        assert [m.content for m in world.messages(channel.id)] == ["other", "edited", "edited"]
        for message_id in ids:
            await token.delete_message(message_id)
        with pytest.raises(discord.NotFound):
            await token.delete_message(other.id)
        assert [m.content for m in world.messages(channel.id)] == ["other"]
