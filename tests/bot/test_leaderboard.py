async def test_the_leaderboard_is_paged_and_shows_the_callers_place(club):
    for number in range(11):
        await club.win(club.join(f"winner{number}"), club.ann)
    first = (await club.say(club.ann, "leaderboard")).response
    assert "page 1 of 2" in first.content
    assert "Your place: `12` **ann**" in first.content
    second = (await club.bob.click(first, label="Next")).response
    assert "11 losses" in second.content
