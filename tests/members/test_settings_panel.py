from tests.support.club import buttons, refusal
from tests.support.simulated import at_once, raw_click


async def test_a_press_changes_the_common_settings_in_place(club):
    ann = club.ann
    page = (await club.say(ann, "backgammon")).response
    for label in "More", "Settings", "Simple board":
        await ann.click(page, label=label)
    await ann.select(page, ["dark"], custom_id="set-theme")
    await ann.select(page, ["none"], custom_id="set-pings")
    look = await club.env.bot.services.people.preferences(ann.id)
    assert (look.simple, look.theme, look.pings) == (True, "dark", "none")
    await ann.select(page, ["ru"], custom_id="set-language")
    assert "Язык: Русский" in page.content and "Полная доска" in buttons(page)
    await ann.select(page, ["auto"], custom_id="set-language")
    await ann.click(page, label="Full board")
    assert "Simple board: off" in page.content


async def test_a_theme_or_language_that_is_gone_is_out_of_date(club):
    page = (await club.say(club.ann, "settings")).response
    for gone in "set-theme:gone", "set-language:xx", "set-pings:gone":
        (result,) = await at_once(club.env, raw_click(club.env, club.ann, page.message, gone))
        assert "out of date" in refusal(result)
