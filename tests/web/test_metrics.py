from tests.hosting.test_queues import gauges


async def test_the_metrics_count_the_sockets(club, club_site):
    assert (await gauges(club.env.bot))["web_sockets"] == 0
    for member in (club.ann, club.ann, club.bob):
        await club_site.tab(member)
    assert (await gauges(club.env.bot))["web_sockets"] == 3
