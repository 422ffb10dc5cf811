import asyncio
from types import SimpleNamespace

import pytest

from bot.chat.post import Post
from bot.chat.sending.channels import Channels


@pytest.mark.parametrize("first", ["arrives", "fails"])
async def test_a_send_that_timed_out_is_waited_for_and_not_repeated(monkeypatch, first):
    monkeypatch.setattr("bot.chat.sending.channels.PATIENCE_SECONDS", 0.01)
    sent, answer = [], asyncio.Event()

    async def send(**arguments):
        sent.append(arguments["nonce"])
        await answer.wait()
        if first == "fails" and len(sent) == 1:
            raise TimeoutError
        return SimpleNamespace(id=len(sent))

    client = SimpleNamespace(get_partial_messageable=lambda _: SimpleNamespace(send=send))
    channels, message = Channels(client, None), (5, Post("The answer"), "a")
    for _ in range(3):
        with pytest.raises(TimeoutError):
            await channels.send(*message)
    answer.set()
    if first == "fails":
        with pytest.raises(TimeoutError):
            await channels.send(*message)
    assert await channels.send(*message) == len(sent) == 1 + (first == "fails")
