"""From a button in Discord to a socket, and out again."""

import pytest

from bot.chat.page import OPEN_PAGE
from tests.support import simulated
from tests.support.club import buttons, refusal
from tests.support.web import Refused


async def press(site, who, message):
    answer = await who.click(message, label="Open board")
    assert "do not share it" in refusal(answer)
    return await site.browser().follow(buttons(answer.response)["Open in browser"].url)


async def test_each_board_gives_its_presser_a_link_that_outlives_a_restart(club, club_site):
    number = await club.start()
    player = club.on_turn()
    own = (await player.click(club.board(), label="My board")).response
    watching = await press(club_site, club.cat, club.board())
    for who, board in ((player, own), (club.cat, club.board())):
        browser = await press(club_site, who, board)
        assert (browser.route, (await browser.tab()).hello["name"]) == (f"match/{number}", who.name)
    await player.click(own, label="Close")
    await club.env.bot.services.people.set_simple(player.id, True)
    await club.say(player, "board")
    assert {"Full board", "Open board"} <= set(buttons(club.board()))

    tab = await watching.tab()
    await club.restart()
    assert await tab.closed() == 1012
    tab = await watching.tab()

    privacy = (await club.say(club.cat, "privacy")).response
    assert "no IP address" in privacy.content
    await club.cat.click(privacy, label="Sign out everywhere")
    assert await tab.closed() == 4401
    assert await (await watching.connect()).closed() == 4401


async def test_discord_is_asked_whether_someone_is_still_a_member(club, club_site):
    ann, bob = [
        await press(club_site, who, (await club.say(who, "backgammon")).response)
        for who in (club.ann, club.bob)
    ]
    assert ann.route == "home"
    club.guild.remove_member(club.bob)
    await club.env.advance_time(13 * 3600)
    await ann.tab()
    assert await (await bob.connect()).closed() == 4401


@pytest.mark.parametrize("settings", [{"web_url": ""}], indirect=True)
async def test_while_the_page_is_off_there_is_no_button_and_no_link(club):
    await club.start()
    assert "Open board" not in buttons(club.board())
    old = simulated.raw_click(club.env, club.ann, club.board(), OPEN_PAGE("home"))
    (answer,) = await simulated.at_once(club.env, old)
    assert "turned off" in refusal(answer)
    assert not club.sql("SELECT 1 FROM web_tokens")


async def test_someone_barred_gets_no_rated_rematch_from_the_page(club, club_site):
    number = await club.win(club.ann, club.bob)
    tab = await club_site.tab(club.bob, f"match/{number}")
    club.sql("INSERT INTO bars VALUES (?, ?)", club.guild.id, club.bob.id)
    in_discord = refusal(await club.bob.click(club.board(), label="Rematch"))
    with pytest.raises(Refused) as on_the_page:
        await tab.ask("press", name="rematch", revision=club.row()["revision"])
    assert "barred" in in_discord and "barred" in str(on_the_page.value)
