"""The one module that reaches into simcord's internals."""

import asyncio
import io

from simcord import ChannelHandle, InteractionResult, interactions
from simcord.backend import serializers
from simcord.backend.models import Overwrite
from simcord.http import router
from simcord.results import to_discord_message

__all__ = ["router", "serializers"]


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
