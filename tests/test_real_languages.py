"""The main screens in the real catalogs, where a translation may itself have kept some English."""

import re

import pytest

from bot.core import catalogs
from engine import Position, legal_plays, parse_play
from engine.board.notation import shown
from engine.board.position import side_of
from engine.language import speaking
from engine.text.rolls import called_roll
from engine.text.typed import suggest
from tests.support import simulated
from tests.support.club import buttons, menu

ENTERING = Position(side_of({25: 1, 6: 14}), side_of({6: 15}))
BEARING_OFF = Position(side_of({6: 2, 5: 3, 2: 3}), side_of({6: 5}))
NOT_ENGLISH = {"ann", "bob", "PR", "Discord", "UTC"}


@pytest.fixture(autouse=True)
def loaded():
    for code in catalogs.codes():
        catalogs.load(code)


def read(message):
    """All of a message's words, but for commands, markup and digests. It has no Latin word."""
    message = getattr(message, "response", message)
    message = getattr(message, "message", message)
    texts = [message.content, *buttons(message), *(a.description for a in message.attachments)]
    if choices := menu(message):
        texts.append(choices.placeholder)
        texts += [f"{o.label} {o.description or ''}" for o in getattr(choices, "options", ())]
    text = re.sub(r"`/[^`]*`|<[^<>]*>|https://\S+|`[0-9a-f]{8,}…?`", " ", " ".join(texts))
    assert not set(re.findall("[A-Za-z]{2,}", text)) - NOT_ENGLISH, text
    return text


async def press(who, message, verb):
    ids = [button.custom_id for button in buttons(message).values()]
    return await who.click(message, custom_id=next(each for each in ids if each.startswith(verb)))


@pytest.mark.parametrize(("code", "name"), [("el", "Ελληνικά"), ("ru", "Русский")])
async def test_two_who_share_a_language_meet_no_english_in_an_english_server(club, code, name):
    ann, bob = club.ann, club.bob
    for who in ann, bob:
        assert name in read(await club.say(who, "settings", language=code))
    read(await club.say(ann, "backgammon"))
    offer = (await club.say(ann, "challenge", opponent=bob, length=3)).response
    read(offer)
    await press(bob, offer, "accept")
    read(offer)
    await club.get_under_way()
    for position in ENTERING, BEARING_OFF:
        club.arrange(position=position, dice=(5, 4))
        await club.say(ann, "board")
        read(club.board())
        read(await club.say(ann, "move", play="24/1"))
    suggested = (await ann.autocomplete(club.channel, "move", "play", "5/0 6/2"))[0]
    assert "off" in suggested["value"]
    assert "off" not in suggested["name"]
    await club.say(ann, "move", play=suggested["name"])
    assert club.on_turn() is bob
    read(club.board())
    await club.concede(bob)
    read(club.board())
    for command in "profile", "leaderboard":
        own = await club.say(ann, command, private=True)
        assert own.response.ephemeral
        read(own)
        assert "1517" in read(own)
        assert "ating" in (await club.say(ann, command)).response.content


async def test_a_challenge_to_someone_never_met_is_in_the_servers_language(club, monkeypatch):
    simulated.report_locales(monkeypatch)[club.guild.id] = "el"
    read(await club.say(club.ann, "challenge", opponent=club.bob))
    await club.say(club.cat, "games")
    between_two = await club.say(club.ann, "challenge", opponent=club.cat)
    assert "challenges" in between_two.response.content


@pytest.mark.parametrize("writer", catalogs.codes())
@pytest.mark.parametrize("reader", catalogs.codes())
def test_a_move_shown_in_any_language_is_read_back_in_any_other(writer, reader):
    for position in ENTERING, BEARING_OFF:
        for play in legal_plays(position, (5, 4)):
            with speaking(writer):
                text, standard = shown(play), str(play)
            assert re.fullmatch(r"(bar|off|[\d/ ])+", standard)
            with speaking(reader):
                assert parse_play(text, position, (5, 4)) == play


def test_a_word_that_is_half_typed_has_suggestions():
    with speaking("ru"):
        assert shown(suggest("6/2 5/выб", BEARING_OFF, (5, 4))[0]) == "6/2 5/выброс"


@pytest.mark.parametrize(
    ("code", "dice", "called"),
    [
        ("en", (6, 6), "6-6"),
        ("tr", (6, 6), "6-6 (düşeş)"),
        ("tr", (3, 5), "5-3 (penc-ü se)"),
        ("el", (4, 4), "4-4 (ντόρτια)"),
        ("el", (5, 3), "5-3"),
        ("ru", (2, 2), "2-2 (дубль)"),
    ],
)
def test_a_roll_is_called_by_its_name(code, dice, called):
    with speaking(code):
        assert called_roll(dice) == called
