"""Tournaments, as their organiser and players go through them."""


async def begin(club, players, organiser=None, **options):
    organiser = organiser or club.ann
    post = (
        await club.say(organiser, "tournament create", name="Cup", **{"length": 1, **options})
    ).response
    for player in players:
        await player.click(post, label="Join")
    await club.say(organiser, "tournament start")
    return post


def live(club):
    return [number for (number,) in club.sql("SELECT id FROM matches WHERE NOT over")]


def seated(club, number):
    return {club.seat(seat, number).name for seat in (0, 1)}


async def decide(club, number):
    """The better seed wins, once both have moved."""
    await club.get_under_way(number)
    await club.concede(club.seat(1, number))


def five(club):
    return [club.ann, club.bob, club.cat, club.join("dan"), club.join("eve")]
