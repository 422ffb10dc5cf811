"""Study in made-up languages: Ann reads Ж and the server Ю, and no English gets through."""

import pytest

from engine.play.clock import DAY
from tests.practice.test_tutor import LAST_ROLL, THREE_ONE
from tests.review.test_analysis import MENU
from tests.support import simulated
from tests.support.club import buttons, menu
from tests.support.pseudo import add_pseudo_languages, english_in
from tests.support.reviews import ERRATIC, needs_engine
from tests.support.shared_workers import shared_workers, worker_pool  # noqa: F401

NAMES = ("Eve", "Max", "ann", "bob")


@pytest.fixture(autouse=True)
def locales(club, monkeypatch):
    add_pseudo_languages(monkeypatch)
    # The process that reads files has only the real catalogs.
    monkeypatch.setattr("bot.coach.analyst.language", lambda: "en")
    simulated.report_locales(monkeypatch).update({club.ann.id: "bg", club.guild.id: "uk"})


def check(message, letter="Ж"):
    message = getattr(message, "message", message)
    texts = [message.content, *buttons(message), *(a.description for a in message.attachments)]
    if choices := menu(message):
        texts += [choices.placeholder, *(option.label for option in choices.options)]
    text = "\n".join(filter(None, texts))
    assert not english_in(text, *NAMES), text
    assert {"Ж", "Ю"} & set(text) == {letter}, text
    return message


async def press(club, message, start, letter="Ж"):
    """By the start of its id, since labels are in no known language."""
    controls = (c for row in getattr(message, "message", message).components for c in row.children)
    found = next(c for c in controls if c.custom_id.startswith(start) and not c.disabled)
    result = await club.ann.click(message, custom_id=found.custom_id)
    check(result.response, letter)
    return result.response


async def ask(club, command, letter="Ж", **options):
    response = (await club.say(club.ann, command, **options)).response
    check(response, letter)
    return response


@needs_engine
async def test_an_upload_with_its_errors_replay_drills_and_report(club):
    await ask(club, "study drill")
    page = await ask(club, "analysis", file=("m.mat", ERRATIC))
    await club.ann.select(page, ["0"])
    check(page)
    for start in ("errors", "errors:kind", "replay-upload", "review"):
        await press(club, page, start)
    await press(club, await ask(club, "history"), "uploads")
    drill = await ask(club, "study drill")
    for start in ("drill-show", "drill:", "quiz-step", "drill-show", "study-report"):
        await press(club, drill, start)


@needs_engine
async def test_positions_hints_and_the_tutor(club):
    shown = await ask(club, "position", "Ю", id=THREE_ONE)
    await press(club, shown, "hint-id")
    await ask(club, "hint", id=f"{LAST_ROLL}:0:0:1:00:0:0:0:0:10")
    message = await club.bob.send(club.channel, "Good morning")
    check((await club.ann.context_menu(club.channel, MENU, message)).response)
    await ask(club, "practice", id=THREE_ONE, tutor=True)
    await press(club, await ask(club, "move", play="6/2"), "tutor-show")
    await club.concede(club.ann)
    await ask(club, "dice")
    page = await ask(club, "history")
    await club.ann.select(page, [menu(page).options[0].value])
    check(page)


async def test_a_puzzle_is_posted_and_revealed_in_the_servers_language(club, few_heartbeats):
    await club.say(club.manager(), "manage puzzle", channel=club.channel)
    (posted,) = club.said("Ю")
    check(posted, "Ю")
    await press(club, await press(club, posted, "puzzle:"), "puzzle-streaks")
    await club.restart()
    await club.env.advance_time(1.3 * DAY)
    _, revealed, _ = (check(message, "Ю") for message in club.said("Ю"))
    await press(club, revealed, "puzzle:")
