"""The one module that reaches into simcord's internals."""

import asyncio
import io

from simcord import ChannelHandle, InteractionResult, _settlement, interactions
from simcord.backend import serializers
from simcord.backend.models import Overwrite
from simcord.http import router
from simcord.results import to_discord_message

__all__ = ["router", "serializers"]

NEARLY_DUE, PATIENCE = 9, 60
"""Seconds: settling waits for a timer that is this near, and for work that takes this long."""


def be_patient(monkeypatch, env):
    """simcord has one limit for both, and a busy machine then fails where an idle one passes."""

    def sooner(is_parked):
        return lambda state, it, deadline: is_parked(state, it, deadline - PATIENCE + NEARLY_DUE)

    env.settle_timeout = PATIENCE
    for name in ("_is_parked", "_callback_is_parked"):
        monkeypatch.setattr(f"simcord.env.{name}", sooner(getattr(_settlement, name)))


def attachment_bytes(env, attachment):
    return env.backend.cdn.get(attachment.url)


def channel_handle(env, guild, channel_id):
    return ChannelHandle(env, guild, env.backend.get_channel(channel_id))


def click_payload(backend, user_id, channel_id, message_id, custom_id, values=None, shown=None):
    """A click as the gateway would carry it, whether or not the message still has the control.

    `shown` is the message on the user's screen, which may since have been deleted.
    """
    data = {"custom_id": custom_id, "component_type": 3 if values else 2}
    record, payload = interactions.base_payload(
        backend,
        type=3,
        channel_id=channel_id,
        guild_id=backend.get_channel(channel_id).guild_id,
        user_id=user_id,
        data=data | ({"values": values} if values else {}),
    )
    stored = shown or backend.get_message(channel_id, message_id)
    payload["message"] = dict(serializers.message_payload(backend, stored))
    record.source_message_id = message_id
    return record, payload


def slash_payload(backend, user_id, channel_id, name, **options):
    """A top-level command with text, whole-number or yes/no options, unchecked."""
    kinds = {str: 3, int: 4, bool: 5}
    given = [{"name": k, "type": kinds[type(v)], "value": v} for k, v in options.items()]
    command = backend.find_command(name, None)
    return interactions.base_payload(
        backend,
        type=2,
        channel_id=channel_id,
        guild_id=backend.get_channel(channel_id).guild_id,
        user_id=user_id,
        data={"id": command["id"], "name": name, "type": 1, "options": given},
    )


def raw_click(env, actor, message, custom_id):
    return click_payload(env.backend, actor.id, message.channel.id, message.id, custom_id)


def raw_slash(env, actor, channel, name, **options):
    return slash_payload(env.backend, actor.id, channel.id, name, **options)


async def at_once(env, *raw):
    """Deliver interactions with no pause between them, which simcord's actors will not do."""
    for _, payload in raw:
        env.backend.emit("INTERACTION_CREATE", payload)
    await asyncio.sleep(0)
    await env.settle()
    return [InteractionResult(env, record) for record, _ in raw]


def deny_bot(env, channel, permissions):
    overwrite = Overwrite(env.backend.bot_user.id, 1, allow=0, deny=permissions.value)
    env.backend.set_overwrite(channel.id, overwrite)


def delete_message(env, message):
    env.backend.delete_message(message.channel.id, message.id)


def delete_channel(env, channel):
    env.backend.delete_channel(channel.id)


def set_thread(env, thread, **metadata):
    env.backend.edit_channel(thread.id, {}, thread_metadata=metadata)


def _channel_of(backend, path):
    parts = path.strip("/").split("/")
    if parts[0] == "channels":
        return backend.channels.get(int(parts[1]))
    interaction = backend.interaction_tokens.get(parts[2]) if len(parts) > 2 else None
    return (
        backend.channels.get(backend.interactions[interaction].channel_id) if interaction else None
    )


def _refuse_as_discord_does(backend, method, path, files):
    channel = _channel_of(backend, path)
    if channel is None or not path.startswith("/channels") or "/messages" not in path:
        return
    thread = channel.thread_metadata if channel.is_thread else None
    if thread and thread.locked:
        raise router.BackendError(403, 160005, "Thread is locked")
    if thread and thread.archived and method == "PATCH":
        raise router.BackendError(400, 50083, "Thread is archived")
    if thread and method == "POST":
        thread.archived = False
    if files and channel.guild_id:
        backend.require_permissions(
            channel.guild_id, backend.bot_user.id, channel.id, "attach_files"
        )


def be_strict(monkeypatch, check):
    """Pass every outgoing payload to `check`, and refuse what Discord does but simcord allows."""
    dispatch = router.dispatch

    def strict(backend, method, path, *, json=None, files=None, **rest):
        sizes = [file.fp.getbuffer().nbytes for file in files or () if type(file.fp) is io.BytesIO]
        check(path, json, sizes)
        _refuse_as_discord_does(backend, method, path, files)
        return dispatch(backend, method, path, json=json, files=files, **rest)

    monkeypatch.setattr(router, "dispatch", strict)


def record_payloads(monkeypatch):
    """Returns a list that gets the channel and the bytes of all that is sent, files included."""
    dispatch, sent = router.dispatch, []

    def recording(backend, method, path, *, json=None, files=None, **rest):
        if channel := _channel_of(backend, path):
            contents = [file.filename.encode() + file.fp.getvalue() for file in files or ()]
            sent.append((channel.id, b"\n".join([repr(json).encode(), *contents])))
        return dispatch(backend, method, path, json=json, files=files, **rest)

    monkeypatch.setattr(router, "dispatch", recording)
    return sent


def message(env, channel_id, message_id):
    return to_discord_message(env, env.backend.get_message(channel_id, message_id))


def resume(env):
    """Tell the bot, as discord.py would, that its gateway session is back."""
    with env._bot_scope():
        env.bot.dispatch("shard_resumed", 0)


def as_the_bot(env, work):
    with env._bot_scope():
        return asyncio.get_running_loop().create_task(work)


def pinged(env, sent):
    """The ids of the users whom a message notified."""
    sent = getattr(sent, "message", sent)
    return list(env.backend.get_message(sent.channel.id, sent.id).ping_user_ids)


def remove_bot(env, guild):
    env.backend.emit("GUILD_DELETE", {"id": str(guild.id)})


def return_bot(env, guild):
    stored = env.backend.get_guild(guild.id)
    env.backend.emit("GUILD_CREATE", serializers.guild_create_payload(env.backend, stored))


def raw_subcommand(env, actor, channel, group, name, **options):
    record, payload = raw_slash(env, actor, channel, group, **options)
    data = payload["data"]
    data["options"] = [{"name": name, "type": 1, "options": data["options"]}]
    return record, payload


def sleep_through(env, seconds):
    """Move the time of day with no timer firing on the way, as when a machine is suspended."""
    env.backend.advance_clock(seconds)


def add_entry_point(backend):
    backend.register_commands(None, [{"name": "launch", "type": 4, "description": "Launch"}])


def has_entry_point(backend):
    return ("launch", 4) in backend.commands[None]


@router.route("DELETE", "/applications/{application_id}/commands/{command_id}")
def _delete_command(ctx):
    """simcord lacks this route."""
    kept = ctx.backend.commands[None].items()
    ctx.backend.commands[None] = {k: c for k, c in kept if c["id"] != ctx.args["command_id"]}


def allow_user_installs(monkeypatch):
    """Turn on User Install in the portal. simcord has no such installs, and no group DMs."""
    dispatch = router.dispatch

    def with_setting(backend, method, path, **rest):
        answer = dispatch(backend, method, path, **rest)
        if path == "/oauth2/applications/@me":
            answer["integration_types_config"] = {"0": {}, "1": {}}
        return answer

    monkeypatch.setattr(router, "dispatch", with_setting)


def dm_between(env, *people):
    """A DM, or for more than two a group DM, that the bot is not in."""
    channel = env.backend.create_channel(None, None, type=1 if len(people) == 2 else 3)
    channel.recipient_ids = [person.id for person in people]
    return ChannelHandle(env, None, channel)


def force_private(monkeypatch, person):
    """As for someone without Use External Apps: every new message for them is ephemeral."""
    dispatch = router.dispatch

    def hiding(backend, method, path, *, json=None, **rest):
        parts = path.strip("/").split("/")
        number = backend.interaction_tokens.get(parts[2]) if len(parts) > 2 else None
        if method == "POST" and number and backend.interactions[number].user_id == person.id:
            if parts[0] == "webhooks":
                json = json | {"flags": 64}
            elif json["type"] in (4, 5):
                json = json | {"data": json.get("data", {}) | {"flags": 64}}
        return dispatch(backend, method, path, json=json, **rest)

    monkeypatch.setattr(router, "dispatch", hiding)


class Guest:
    """Someone who meets the bot through `installer`'s account, or with none through a server's
    install of the commands alone. Only an installer can type commands."""

    def __init__(self, env, person, installer):
        self.id, self._env, self._installer = person.id, env, installer

    async def slash(self, channel, name, **options):
        assert self._installer is None or self._installer.id == self.id
        backend = self._env.backend
        command = backend.find_command(name, None)
        people = {k: options.pop(k) for k, v in list(options.items()) if hasattr(v, "id")}
        raw = slash_payload(backend, self.id, channel.id, name, **options)
        data = raw[1]["data"]
        for option, person in people.items():
            data["options"].append({"name": option, "type": 6, "value": str(person.id)})
            data["resolved"] = self._resolved(channel.id, person)
        if self._installer:
            assert 1 in command["integration_types"]
            assert (0 if "guild_id" in raw[1] else 2) in command["contexts"]
        return await self._send(raw)

    async def click(self, message, label):
        message = getattr(message, "message", message)
        controls = [control for row in message.components for control in row.children]
        (button,) = (each for each in controls if getattr(each, "label", None) == label)
        return await self._send(raw_click(self._env, self, message, button.custom_id))

    async def choose_person(self, message, person):
        message = message.message
        controls = (row.children[0] for row in message.components)
        people = next(each for each in controls if each.type.name == "user_select")
        raw = raw_click(self._env, self, message, people.custom_id)
        resolved = self._resolved(message.channel.id, person)
        raw[1]["data"] |= {"component_type": 5, "values": [str(person.id)], "resolved": resolved}
        return await self._send(raw)

    def _resolved(self, channel_id, person):
        backend, key = self._env.backend, str(person.id)
        resolved = {"users": {key: dict(serializers.user_payload(backend.get_user(person.id)))}}
        guild = backend.guilds.get(backend.get_channel(channel_id).guild_id)
        if guild and person.id in guild.members:
            member = serializers.member_payload(backend, guild, guild.members[person.id])
            resolved["members"] = {key: dict(member)}
        return resolved

    async def _send(self, raw):
        payload = raw[1]
        guild_id = payload.get("guild_id")
        owners = {"1": str(self._installer.id)} if self._installer else {"0": guild_id}
        payload |= {"authorizing_integration_owners": owners, "context": 0 if guild_id else 2}
        if payload["channel"]["type"] == 3:
            payload["channel"] |= {"owner_id": str(self._installer.id), "icon": None}
        return (await at_once(self._env, raw))[0]


def channel_calls(env):
    """What the bot has asked of Discord as a member, rather than through a reply."""
    as_member = ("/channels", "/guilds", "/users")
    return [(r.method, r.path) for r in env.http_requests if r.path.startswith(as_member)]


def scheduled_events(env, guild):
    return list(env.backend.get_guild(guild.id).scheduled_events)


def report_locales(monkeypatch):
    """Returns a dict to fill: a person's or a server's id, and the locale that Discord reports."""
    locales, build = {}, interactions.base_payload

    def with_locales(backend, *, guild_id, user_id, **rest):
        record, payload = build(backend, guild_id=guild_id, user_id=user_id, **rest)
        payload["locale"] = locales.get(user_id, payload["locale"])
        if guild_id in locales:
            payload["guild_locale"] = locales[guild_id]
        return record, payload

    monkeypatch.setattr(interactions, "base_payload", with_locales)
    return locales


def stop_failing(env):
    """End whatever `env.inject_error` began."""
    env.backend.faults.clear()


def automod(monkeypatch, word):
    """Block every message in a server's channel that has this word, new or edited."""
    dispatch = router.dispatch

    def blocking(backend, method, path, *, json=None, **rest):
        channel = path.startswith("/channels") and _channel_of(backend, path)
        if channel and channel.guild_id and word in ((json or {}).get("content") or ""):
            raise router.BackendError(400, 200000, "Blocked by AutoMod")
        return dispatch(backend, method, path, json=json, **rest)

    monkeypatch.setattr(router, "dispatch", blocking)


def orphaned_boards(backend, channel_id):
    """Pictures that Discord would draw as a reply to a message that their viewers cannot load."""
    messages, found = backend.messages[channel_id], []
    for message in messages.values():
        if message.attachments and message.interaction_metadata:
            record = backend.interactions[int(message.interaction_metadata["id"])]
            clicked = messages.get(record.source_message_id)
            hidden = not clicked or (clicked.is_ephemeral and not message.is_ephemeral)
            if record.source_message_id and hidden:
                found.append(message)
    return found
