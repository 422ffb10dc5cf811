"""From a button in Discord to a socket."""


async def test_smoke(club, club_site):
    tab = await club_site.tab(club.ann)
    assert tab.hello["name"] == "ann"
    await club.start()
    await club.env.advance_time(100)
    await tab.ask("visible", visible=False)
    await club.restart()
    assert await tab.closed() == 1012


async def test_smoke2(offline, site):
    tab = await site.tab(offline.ann)
    assert tab.hello["name"] == "Ann"
