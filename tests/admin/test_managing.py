from tests.support.club import refusal
from tests.support.simulated import at_once, raw_click, raw_slash, raw_subcommand


async def test_a_void_recomputes_ratings_and_every_act_is_logged(club):
    manager = club.manager()
    first = await club.win(club.cat, club.bob, length=7)
    await club.win(club.ann, club.bob, length=3)
    await club.confirmed(manager, "manage void", match=first, reason="**cheat** @everyone")
    club.check_ratings()
    standings = (await club.say(club.ann, "leaderboard")).response.content
    assert "1517" in standings
    assert "1483" in standings
    assert "cat" not in standings
    assert "void already" in refusal(await club.say(manager, "manage void", match=first))

    stuck = await club.start()
    await club.get_under_way()
    await club.confirmed(manager, "manage end", match=stuck)
    assert club.match().outcome.winner is None
    await club.say(manager, "manage bar", member=club.cat)
    log = refusal(await club.say(manager, "manage log")).splitlines()
    assert [
        "barred **cat**" in log[0],
        "ended match #3" in log[1],
        "voided match #1" in log[2],
    ] == [True] * 3
    assert "cheat" in log[2]
    assert "@everyone" not in log[2]
    assert "#1 Void, was 7–0" in refusal(await club.say(club.cat, "history"))
    assert "**Void.**" in club.board(first).content


async def test_a_bar_stops_rated_play_only(club):
    manager = club.manager()
    offer = (await club.say(club.ann, "challenge")).response
    cup = (await club.say(club.ann, "tournament create")).response
    await club.say(manager, "manage bar", member=club.bob)
    assert "barred" in refusal(await club.bob.click(offer, label="Accept"))
    assert "barred" in refusal(await club.bob.click(cup, label="Join"))
    assert "barred" in refusal(await club.say(club.bob, "challenge"))
    assert "cannot play rated" in refusal(await club.say(club.cat, "challenge", opponent=club.bob))
    assert await club.start(rated=False) == 1
    await club.say(manager, "manage unbar", member=club.bob)
    await club.bob.click(offer, label="Accept")
    assert club.last_match() == 2


async def test_permissions_are_checked_even_when_the_command_is_shown(club):
    await club.win(club.ann, club.bob)
    commands = {"void": {"match": 1}, "end": {"match": 1}, "log": {}, "export": {}, "import": {}}
    commands |= {"start-season": {}, "end-season": {}}
    asked = [
        raw_subcommand(club.env, club.ann, club.channel, "manage", name, **options)
        for name, options in commands.items()
    ]
    asked += [raw_slash(club.env, club.ann, club.channel, "server")]
    verbs = "acts", "void", "end-match", "end-season", "import", "ask-undo-import", "undo-import"
    asked += [raw_click(club.env, club.ann, club.board(), f"{verb}:1") for verb in verbs]
    for each in asked:
        (result,) = await at_once(club.env, each)
        assert "Manage Server" in refusal(result)
    assert not club.sql("SELECT * FROM acts")
