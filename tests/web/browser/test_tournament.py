import re

from playwright.sync_api import expect


def test_a_member_follows_a_tournament_from_match_to_match(demo):
    fan, *players = demo.people("Fan", "Una", "Vic", "Wyn", "Xia")
    post = demo.slash(players[0], "tournament create", name="Spring Cup").response
    for player in players:
        demo.run(lambda player=player: player.click(post, label="Join"))
    demo.slash(players[0], "tournament start")

    page = demo.page(fan, "home")
    page.get_by_role("link", name=re.compile("^Spring Cup")).click()
    live = page.locator("section", has_text="Playing now").get_by_role("link")
    expect(live).to_have_count(2)
    first, second = (each.get_attribute("href") for each in live.all())
    live.first.click()
    for following in (second, first):
        page.get_by_role("button", name="Watch next").click()
        expect(page).to_have_url(re.compile(f"{following}$"))
    page.get_by_role("button", name="Tournament").click()
    expect(page.get_by_role("heading", name="Semi-finals")).to_be_visible()
