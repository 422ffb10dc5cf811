"""Tournaments, leagues and ladders in games other than backgammon."""

import pytest

from bot.core.storage.json_columns import from_json
from engine.board.position import side_of
from engine.play.terms import Terms
from engine.variants.plakoto import Plakoto
from tests.support.club import refusal
from tests.support.competitions import concede
from tests.support.events import begin, decide, live, seated
from tests.support.panels import challenge_on_ladder, offer_fixture


async def test_a_length_that_tavli_lacks_is_refused_at_creation(club):
    boss = club.manager()
    for command, option in [
        ("tournament create", "final_length"),
        ("tournament create", "length"),
        ("league create", "length"),
        ("ladder create", "length"),
    ]:
        answer = await club.say(boss, command, variant="tavli", **{option: 9})
        assert "3, 5 or 7" in refusal(answer)
    assert not club.sql("SELECT id FROM tournaments")
    await club.say(boss, "tournament create", variant="tavli")
    assert "3, 5 or 7" in refusal(await club.say(boss, "tournament edit", final_length=9))


async def test_a_tavli_consolation_is_never_under_3_points_and_the_next_week_is_tavli(
    club, monkeypatch
):
    players = [club.ann, club.bob, club.cat, club.join("dan")]
    options = {"format": "consolation", "length": 3, "start": "in 24 hours", "weekly": True}
    options["pace"] = "relaxed"
    post = (await club.say(club.ann, "tournament create", variant="tavli", **options)).response
    for player in players:
        await player.click(post, label="Join")
    await club.confirmed(club.ann, "tournament start")
    for number in live(club):
        await decide(club, number)
    rules = [club.match(number).rules for number in live(club)]
    assert [(each.variant, each.length) for each in rules] == [("tavli", 3)] * 2
    assert "Tavli" in club.said("Consolation final")[0].content
    assert not club.said("Consolation matches are played to")
    weeks = [from_json(terms, Terms) for (terms,) in club.sql("SELECT terms FROM tournaments")]
    assert [terms.rules.variant for terms in weeks] == ["tavli"] * 2


@pytest.mark.parametrize("cube", [{}, {"cube": "8"}])
async def test_long_nardy_has_the_cube_only_in_an_event_that_asks_for_it(club, cube):
    players = [club.ann, club.bob, club.cat]
    await begin(club, players, variant="nardy", length=3, final_length=5, **cube)
    await decide(club, 1)
    rules = [club.match(number).rules for number in (1, 2)]
    assert [(each.length, each.has_cube) for each in rules] == [(3, bool(cube)), (5, bool(cube))]


async def test_a_drawn_game_of_plakoto_is_replayed_and_the_draw_goes_on(club):
    await begin(club, [club.ann, club.bob, club.cat], variant="plakoto", length=0)
    position = Plakoto(side_of({24: 1, 3: 14}), side_of({24: 1, 1: 1, 5: 13}), (24,))
    club.arrange(1, position=position, dice=(2, 1))
    await club.on_turn(1).slash(club.home(1), "move", play="3/1 3/2")
    assert ([win.value for win in club.match(1).wins], live(club)) == ([0], [1])
    await decide(club, 1)
    assert [seated(club, number) for number in live(club)] == [{"ann", "bob"}]


async def test_a_tavli_final_is_longer_and_a_report_counts_in_tavli_alone(club):
    await begin(club, [club.ann, club.bob, club.cat], variant="tavli", length=3, final_length=7)
    await club.cat.click(await club.report(club.bob, club.cat, event="Cup"), label="Confirm")
    (final,) = live(club)
    played = [club.match(number).rules for number in (1, final)]
    assert [(rules.variant, rules.length) for rules in played] == [("tavli", 3), ("tavli", 7)]
    await club.bob.click(await club.report(club.ann, club.bob, length=7), label="Confirm")
    assert (club.match().rules.variant, live(club)) == ("backgammon", [final])


@pytest.mark.parametrize("kind", ["league", "ladder"])
async def test_a_league_or_a_ladder_plays_its_variant(club, kind):
    boss = club.manager()
    post = (await club.say(boss, f"{kind} create", variant="fevga", length=1)).response
    assert "Fevga" in post.content
    for player in (club.ann, club.bob, club.cat):
        await player.click(post, label="Join")
    if kind == "league":
        await club.confirmed(boss, "league start")
        assert club.said("Season 1 of **League** (Fevga)")
        offer = (await offer_fixture(club, club.bob, club.ann)).response
    else:
        await challenge_on_ladder(club, club.bob, club.ann)
        (offer,) = club.said(" challenges ")
    await club.ann.click(offer, label="Accept")
    await concede(club, club.ann)
    assert (club.match().rules.variant, club.match().outcome.winner) == ("fevga", 0)
