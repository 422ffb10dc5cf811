"""The page of the real `barpoint demo` process, in a real browser."""

import json
import re
import sys

import pytest
from playwright.sync_api import expect

from tests.support.browser import PHONE, chromium, demo_process, visit

SHORT_CHALLENGES = """
import bot.cli, bot.matches.opponents.challenges, bot.matches.opponents.pairing
bot.matches.opponents.challenges.SLOW_WAIT = bot.matches.opponents.pairing.HERE_FOR = 3
raise SystemExit(bot.cli.main())
"""


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture(scope="module")
def phone(browser):
    """A visitor to a demo whose challenges soon expire."""
    program = (sys.executable, "-c", SHORT_CHALLENGES)
    with demo_process(program=program) as (_, address), visit(browser, address, PHONE) as visitor:
        yield visitor


def test_two_players_move_in_their_browsers_and_a_private_board_follows_unasked(browser):
    with (
        demo_process() as (process, address),
        visit(browser, address) as desktop,
        visit(browser, address, PHONE) as phone,
    ):
        desktop.slash("challenge", opponent="@Bob", cube="off")
        assert re.search("Expires (in 2[34] hours|in 1 day|tomorrow)", desktop.text())
        phone.view_as("Bob")
        assert "Accept" in phone.buttons()
        phone.click("Accept")
        assert phone.picture_width() >= 1000

        first = re.search(r"@(Ann|Bob)", phone.text())[1]
        second = {"Ann": "Bob", "Bob": "Ann"}[first]
        desktop.view_as(first)
        phone.view_as(second)
        phone.click("My board")
        own = phone.messages.filter(has=phone.page.get_by_role("button", name="Close"))
        expect(own).to_contain_text("to play")

        move(desktop, first, typed=False)
        expect(own).to_contain_text(f"{first} played")
        phone.click("Close", own)
        desktop.view_as(second)
        move(desktop, second, typed=True)

        desktop.end_session()
        assert process.communicate(timeout=20)[1] == ""
        assert process.returncode == 0


def move(visitor, mover, typed):
    before = visitor.latest.get_attribute("data-message-id")
    visitor.begin("move")
    label = visitor.choices("play")[0]
    if typed:
        visitor.choices("play", " ".join(re.findall(r"\w+/\S+", label)))
    else:
        visitor.pick(label)
    visitor.send()
    expect(visitor.latest).not_to_have_attribute("data-message-id", before)
    assert f"{mover} played" in visitor.text()
    assert visitor.picture_width() >= 1000
    expect(visitor.latest).to_be_in_viewport(ratio=0.95)


def test_a_timer_shows_by_itself_and_spares_the_command_being_written(phone):
    def as_if_the_post_were_not_fetched_yet(route):
        action = route.request.post_data_json
        action["published_revision"] -= 1
        route.continue_(post_data=json.dumps(action))

    phone.slash("challenge")
    assert "Accept" in phone.buttons()
    phone.begin("move")
    phone.field("play").fill("8/5 6")
    expect(phone.latest).to_contain_text("expired", timeout=15_000)
    expect(phone.field("play")).to_have_value("8/5 6")
    expect(phone.field("play")).to_be_focused()

    phone.page.route("**/api/action", as_if_the_post_were_not_fetched_yet)
    phone.send()
    phone.page.unroute("**/api/action")
    expect(phone.messages).to_have_count(3)  # With the welcome.


def test_every_command_can_be_sent_from_a_phone(phone, simcord_bot):
    commands = [c for c in simcord_bot.tree.walk_commands() if not hasattr(c, "commands")]
    for command in commands:
        phone.begin(command.qualified_name)
        box = phone.page.locator("#send-message").bounding_box()
        assert box["x"] + box["width"] <= PHONE[0], command.qualified_name
        assert box["y"] + box["height"] <= PHONE[1], command.qualified_name
        phone.abandon()
    assert len(commands) > 40
