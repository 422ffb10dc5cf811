"""A chouette's table between its games, over the socket."""

import pytest

from engine.club.evening import BREAK_SECONDS
from tests.chouette.test_a_table_in_discord import all_drop, card, order, started
from tests.support.seated import caught_up, offered, press, view
from tests.support.web import Refused


def seat_control(tab):
    return [name for name in offered(tab) if name in ("join", "leave")]


async def test_the_page_has_the_totals_takes_joiners_and_leavers_and_names_the_next_game(club, sit):
    box, captain, third = await started(club)
    dan, eve, first = club.join("dan"), club.join("eve"), club.last_match()
    leaver, joiner, watcher = tabs = [await sit(who) for who in (captain, dan, eve)]
    assert [seat_control(tab) for tab in tabs] == [["leave"], ["join"], ["join"]]
    await press(joiner, "join")
    await press(leaver, "leave")
    await club.env.settle()
    await caught_up(*tabs)
    assert [seat_control(tab) for tab in tabs] == [["join"], ["leave"], ["join"]]
    assert view(watcher)["sheet"]["lines"] == [
        "Joining after this game: dan",
        f"Leaving after this game: {captain.name}",
    ]
    assert "**dan**" in card(club).content

    await all_drop(club)
    await caught_up(watcher)
    sheet = view(watcher)["sheet"]
    assert sheet["totals"] == [[box.name, "+2"], [captain.name, "−1"], [third.name, "−1"]]
    assert (sheet["lines"][0], sheet["onward"]) == ("Game 2 starts here in a moment.", None)
    assert round(sheet["wait"]) == BREAK_SECONDS
    await club.env.advance_time(BREAK_SECONDS + 1)
    await caught_up(*tabs)
    assert {view(tab)["sheet"]["onward"] for tab in tabs} == {club.last_match()} != {first}
    await joiner.enter(f"match/{club.last_match()}")
    assert order(club) == [box, third, dan]
    assert [member["total"] for member in view(joiner)["order"]] == ["+2", "−1", ""]
    assert (view(joiner)["sheet"]["game"], view(joiner)["players"][0]["score"]) == (2, "Σ+2")


async def test_players_whose_pages_follow_the_table_are_not_pinged_for_its_next_game(club, sit):
    for who in await started(club):
        await sit(who)
    await all_drop(club)
    await club.env.advance_time(BREAK_SECONDS)
    assert not club.match().outcome and not club.pinged(club.board())


async def test_whoever_has_stepped_away_can_ask_to_come_back(club, sit):
    tab = await sit((await started(club))[2])
    await press(tab, "concede")
    assert list(offered(tab)) == ["join"]
    await press(tab, "join")
    assert list(offered(tab)) == ["leave"]


async def test_a_finished_game_is_no_way_into_a_table_whose_channel_is_hidden(
    club, sit, monkeypatch
):
    async def may_view(guild_id, channel_id, user_id):
        return False

    await started(club)
    await all_drop(club)
    monkeypatch.setattr(club.env.bot.services.match_room, "may_view", may_view)
    with pytest.raises(Refused, match="can see that table's channel"):
        await press(await sit(club.join("dan")), "join")


async def test_a_refusal_comes_without_discords_marks(club, sit):
    await started(club)
    await club.say(dan := club.join("dan"), "chouette")
    with pytest.raises(Refused, match=r"Leave yours first, in Discord\.$"):
        await press(await sit(dan), "join")


async def test_a_closed_table_keeps_its_totals_and_offers_no_seat(club, sit):
    tab = await sit((await started(club))[0])
    asked = await club.ann.click(card(club), label="Close table")
    await club.ann.click(asked.response, label="Confirm")
    await all_drop(club)
    await caught_up(tab)
    assert view(tab)["sheet"]["lines"] == ["The table has been closed."]
    assert len(view(tab)["sheet"]["totals"]) == 3 and not offered(tab)
