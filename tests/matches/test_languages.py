import pytest

from engine.board.position import side_of
from engine.play.clock import DAY, HOUR
from engine.variants.hitting import Hypergammon
from tests.support import simulated
from tests.support.club import buttons, menu
from tests.support.pseudo import add_pseudo_languages, english_in

ANN, BOB, SERVER = "ЖЮŘ"
NAMES = "ann", "bob"


@pytest.fixture
def club(club, monkeypatch):
    add_pseudo_languages(monkeypatch)
    locales = simulated.report_locales(monkeypatch)
    locales |= {club.ann.id: "bg", club.bob.id: "uk", club.guild.id: "cs"}
    return club


def written_in(message):
    """The letters of the made-up languages in all of a message, which holds no English."""
    message = getattr(message, "message", message)
    texts = [message.content, *buttons(message), *(a.description for a in message.attachments)]
    text = " ".join([*texts, menu(message).placeholder if menu(message) else ""])
    assert not english_in(text, *NAMES), text
    return "".join(letter for letter in (ANN, BOB, SERVER) if letter in text)


async def press(who, message, verbs, ending=""):
    """By id, since labels of one length look alike here."""
    rows = getattr(message, "message", message).components
    ids = [each.custom_id for row in rows for each in row.children if not each.disabled]
    found = [each for each in ids if each.startswith(verbs) and each.endswith(ending)]
    return await who.click(message, custom_id=found[0])


async def start(club, **options):
    offer = await club.say(club.ann, "challenge", opponent=club.bob, **options)
    await press(club.bob, offer.response, "accept")


@pytest.mark.parametrize("variant", ["backgammon", "tavli"])
async def test_each_post_of_a_match_is_in_its_readers_language(club, variant):
    letter = {club.ann: ANN, club.bob: BOB}
    await start(club, variant=variant, length=3, pace="daily")
    own = (await press(club.bob, club.board(), "my-board")).response
    while not club.match().under_way:
        assert written_in(club.board()) == letter[club.on_turn()]
        assert written_in(own) == BOB
        await club.type_turn()
    panel = (await club.say(club.ann, "resign")).response
    assert written_in(panel) == ANN
    await press(club.ann, panel, "act", "resign:1")
    assert written_in(club.board()) == BOB
    await press(club.bob, club.board(), "act", "accept:0")
    (card,) = [m for m in club.channel.history() if "moves:1:1:0" in str(buttons(m).values())]
    assert written_in(card) == SERVER
    assert written_in((await press(club.ann, card, "moves")).response) == ANN
    click = simulated.raw_click(club.env, club.ann, club.board(), "confirm:1:0")
    (stale,) = await simulated.at_once(club.env, click)
    assert written_in(stale.response) == ANN
    await club.concede(club.ann)
    assert (written_in(club.board()), written_in(own)) == (SERVER, BOB)


async def test_no_english_escapes_from_a_match_that_is_tapped_to_its_end(club):
    await start(club, variant="hypergammon", length=3)
    home = Hypergammon(side_of({5: 1, 4: 1}), side_of({6: 1, 4: 1}))  # No dice make a gammon.
    club.arrange(position=home)
    await club.say(club.ann, "board")
    question = (await press(club.ann, club.board(), "ask")).response
    assert written_in(question) == ANN
    await press(club.ann, question, "act")
    assert written_in(club.board()) == BOB
    assert written_in((await press(club.bob, club.board(), "ask")).response) == BOB
    await press(club.bob, club.board(), "act", "take:0")
    for _ in range(2):
        played = len(club.match().wins)
        while len(club.match().wins) == played:
            who, board = club.on_turn(), club.board()
            assert written_in(board) == (ANN if who is club.ann else BOB)
            assert written_in((await club.say(who, "move", play="24/1")).response)
            await press(who, board, ("step", "act", "confirm"))
        if not club.match().outcome:
            winner = club.match().wins[0].winner
            club.arrange(position=home, score=(2, 2), on_roll=winner)
            await club.say(club.seat(winner), "board")
    assert written_in(club.board()) == SERVER
    assert all(written_in(message) for message in club.channel.history())


async def test_practice_is_in_its_players_language_to_the_end(club):
    await club.say(club.ann, "practice", level="beginner")
    assert written_in(club.board()) == ANN
    await club.concede(club.ann)
    assert written_in(club.channel.last_message) == ANN


async def test_a_reminder_and_word_of_a_claim_are_for_their_own_readers(club, few_heartbeats):
    await start(club)
    club.arrange(dice=(3, 1))
    await club.restart()
    await club.env.advance_time(3 * DAY - 11 * HOUR)
    assert written_in(club.channel.last_message) == ANN
    await club.env.advance_time(12 * HOUR)
    assert written_in(club.channel.last_message) == BOB


async def test_a_suggestions_label_plays_its_move_in_any_language(club):
    for _ in range(2):
        await start(club)
        club.arrange(dice=(2, 2))
    choices = await club.ann.autocomplete(club.channel, "move", "play", "#2 13/11(4)")
    assert choices[0]["name"] == f"#2 13/11(4) ({ANN * 7} bob)"
    await club.say(club.ann, "move", play=choices[0]["name"])
    await club.say(club.ann, "move", play="#1 13/11 (4)")
    assert club.on_turn(1) is club.on_turn(2) is club.bob
