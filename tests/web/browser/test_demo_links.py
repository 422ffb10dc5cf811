from playwright.sync_api import expect


def test_each_of_the_demos_people_opens_their_own_page_and_it_outlives_a_restart(demo):
    discord, tabs = demo.discord(), {}
    for name in ("Ann", "Bob", "Cat"):
        discord.view_as(name)
        discord.slash("backgammon")
        discord.click("Open board")
        with discord.page.context.expect_page() as opened:
            discord.latest.get_by_role("link").click()
        tabs[name] = opened.value
        expect(tabs[name].locator("body")).to_contain_text(name)
        discord.page.bring_to_front()

    heard = []
    tabs["Ann"].on(
        "websocket", lambda socket: socket.on("framereceived", lambda t: heard.append(t))
    )
    demo.restart()
    for _ in range(400):
        if any('"name":"Ann"' in text for text in heard):
            break
        tabs["Ann"].wait_for_timeout(50)
    else:
        raise AssertionError("the page never signed in again")
    discord.slash("backgammon")
    assert "Open board" in discord.buttons()
