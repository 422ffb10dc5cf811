"""The outbox's rules, on a real database. Discord's side is a list of what it was sent."""

from dataclasses import dataclass
from types import SimpleNamespace

import discord
import pytest

from bot.chat import words
from bot.chat.post import Post
from bot.chat.sending.sender import RETRY_SECONDS, Outgoing, Sender
from bot.core import outbox
from bot.core.outbox import Pings
from bot.members.member_settings import MemberSettings
from engine.language import language
from tests.support.offline import CHANNEL, GUILD

ANN, BOB = 100, 101


@dataclass(frozen=True)
class Note(outbox.Facts):
    kind = "note"
    number: int
    notify: tuple[int, ...] = ()
    asked_for: bool = False


def failure(status, code=0):
    return discord.HTTPException(SimpleNamespace(status=status, reason=""), {"code": code})


class Scene:
    def __init__(self, offline):
        services = offline.services
        self.offline, self.db, self.languages = offline, services.db, services.languages
        self.settings = MemberSettings(self.db)
        self.sent, self.nonces, self.done, self.failures = [], [], [], {}
        self.sender = Sender(self.db, services.scheduler, self.languages, self, self.settings)
        self.sender.word(Note, self.write)

    async def send(self, recipient, post, nonce):
        self.nonces.append(nonce)
        if self.failures.get(recipient):
            raise self.failures[recipient].pop(0)
        self.sent.append((recipient, post.text, list(post.ping)))
        return 900 + len(self.sent)

    send_direct = send

    async def write(self, note):
        async def post(ping):
            return Post(f"{10 // note.number} {words.safe('rude', instead='x')} {language()}")

        async def done(tx, message_id):
            self.done.append(message_id)

        return (
            Outgoing(post, note.notify, asked_for=note.asked_for, on_done=done)
            if note.number >= 0
            else None
        )

    async def add(self, *notes, to=CHANNEL, guild_id=GUILD):
        async with self.db.transaction() as tx:
            for note in notes:
                await outbox.add(tx, guild_id, to, note, direct=to != CHANNEL)
        await self.offline.wait()


@pytest.fixture
def scene(offline):
    return Scene(offline)


async def test_messages_go_once_and_in_order_but_not_one_that_no_longer_holds(scene):
    await scene.add(Note(1), Note(-1), Note(2))
    await scene.offline.wait(3600)
    assert scene.sent == [(CHANNEL, "10 rude en", []), (CHANNEL, "5 rude en", [])]
    assert scene.done == [901, 902] and len(set(scene.nonces)) == 2
    assert not scene.offline.unsent() and not scene.offline.sql("SELECT * FROM timers")


async def test_nothing_is_sent_for_a_transaction_that_fails(scene):
    with pytest.raises(KeyError):
        async with scene.db.transaction() as tx:
            await outbox.add(tx, GUILD, CHANNEL, Note(1))
            raise KeyError
    await scene.offline.wait()
    assert not scene.sent


@pytest.mark.parametrize("error", [failure(503), failure(429), failure(401), TimeoutError()])
async def test_a_failure_that_can_pass_keeps_the_message_its_place_and_its_nonce(scene, error):
    scene.failures[CHANNEL] = [error]
    await scene.add(Note(1), Note(2))
    assert not scene.sent and not scene.done
    await scene.offline.wait(RETRY_SECONDS)
    assert [text for _, text, _ in scene.sent] == ["10 rude en", "5 rude en"]
    assert scene.nonces[0] == scene.nonces[1]


async def test_a_refusal_is_not_repeated(scene):
    scene.failures[CHANNEL] = [failure(403, 50013)]
    await scene.add(Note(1), Note(2))
    assert scene.done == [None, 901] and scene.sent == [(CHANNEL, "5 rude en", [])]


async def test_a_message_that_cannot_be_worded_does_not_hold_up_its_channel(scene, caplog):
    await scene.add(Note(0), Note(2))
    assert scene.sent == [(CHANNEL, "5 rude en", [])] and "ZeroDivisionError" in caplog.text


async def test_automod_gets_the_message_without_users_words(scene):
    scene.failures[CHANNEL] = [failure(400, 200000)]
    await scene.add(Note(1, (ANN,)), Note(2))
    assert scene.sent == [(CHANNEL, "10 x en", [ANN]), (CHANNEL, "5 rude en", [])]


async def test_each_is_told_as_they_asked_in_their_language_and_once(scene):
    await scene.settings.choose(ANN, {"pings": Pings.DM})
    await scene.settings.choose(BOB, {"pings": Pings.NONE})
    await scene.languages.people.choose(ANN, "el")
    await scene.languages.servers.choose(GUILD, "tr")
    scene.failures[CHANNEL] = [failure(500)]
    await scene.add(Note(1, (ANN, BOB, 102)))
    await scene.offline.wait(RETRY_SECONDS)
    assert scene.sent == [(ANN, f"10 rude el\n<#{CHANNEL}>", []), (CHANNEL, "10 rude tr", [102])]


@pytest.mark.parametrize(
    ("error", "then"), [(failure(403, 50007), Pings.CHANNEL), (failure(500), Pings.DM)]
)
async def test_whoever_a_dm_misses_is_pinged_and_only_closed_dms_end_them(scene, error, then):
    await scene.settings.choose(ANN, {"pings": Pings.DM})
    scene.failures[ANN] = [error]
    await scene.add(Note(1, (ANN,)))
    assert scene.sent == [(CHANNEL, "10 rude en", [ANN])]
    assert await scene.settings.pings(ANN) is then


async def test_whoever_wants_no_pings_is_still_told_of_what_they_asked_for(scene):
    await scene.settings.choose(ANN, {"pings": Pings.NONE})
    await scene.add(Note(1, (ANN,), asked_for=True))
    assert scene.sent == [(CHANNEL, "10 rude en", [ANN])]


async def test_a_message_for_one_person_is_tried_again_too(scene):
    await scene.languages.people.choose(ANN, "ru")
    scene.failures[ANN] = [failure(502)]
    await scene.add(Note(1), to=ANN)
    await scene.offline.wait(RETRY_SECONDS)
    assert scene.sent == [(ANN, "10 rude ru", [])]


async def test_no_channel_is_called_where_there_are_only_replies(scene):
    await scene.add(Note(1), guild_id=-GUILD)
    assert not scene.nonces and scene.done == [None]


def test_a_second_writer_or_timer_handler_fails_at_start_up(scene):
    with pytest.raises(ValueError, match="two writers"):
        scene.sender.word(Note, scene.write)
    with pytest.raises(ValueError, match="two handlers"):
        scene.offline.services.scheduler.handle(outbox.OUTBOX_TIMER, scene.write)
