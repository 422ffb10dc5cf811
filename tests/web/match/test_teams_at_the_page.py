"""A chouette's game and a match in doubles, over the socket."""

import json

import pytest

from engine.play.chouette import BOX, TEAM, Cube
from engine.play.clock import DAY
from tests.support import teams
from tests.support.club import position
from tests.support.seated import caught_up, offered, play, press, show, view
from tests.support.web import Refused

CENTRED, TAKEN = Cube(), Cube(2, TEAM)
POINT, RUN = [[8, 5], [6, 5]], [[24, 21], [21, 20]]
RACE = "-BBBBBB-----------bbbbbb--"


@pytest.fixture
def chouette(club, sit):
    async def chouette(count, state, pace="relaxed", **game):
        people = await teams.chouette(club, count, pace)
        await teams.arrange(club, state, **game)
        return [await sit(who) for who in people]

    return chouette


@pytest.fixture
def doubles(club, sit):
    async def doubles(pace="relaxed", **game):
        people = await teams.doubles(club, pace=pace)
        await teams.arrange(club, {}, **game)
        return [await sit(who) for who in people]

    return doubles


def decisions(tab):
    at_any_time = "auto-roll", "resign", "concede", "pause"
    return [each["label"] for each in view(tab)["controls"] if each["name"] not in at_any_time]


def of_each(tab, key):
    return [member[key] for member in view(tab)["order"]]


def suggested(tab):
    return [(each["label"], each["backers"]) for each in view(tab)["suggestions"]]


async def suggest(tab, name="move", steps=()):
    await tab.ask("suggest", revision=view(tab)["revision"], name=name, steps=steps)


async def test_the_box_ticks_cubes_and_each_member_is_offered_only_their_own_answer(club, chouette):
    ann, bob, cat, dan = tabs = await chouette(4, {"asked": BOX, "offering": True})
    checklist = offered(ann)["double"]["checklist"]
    assert [cube["name"] for cube in checklist["cubes"]] == ["bob", "cat", "dan"]
    assert checklist["labels"][2] == "Double 2 cubes"
    await press(ann, "double", cubes=[1, 3])
    await caught_up(*tabs)
    assert [decisions(tab) for tab in tabs] == [[], ["Take", "Drop"], [], []]
    assert [view(tab)["acts"] for tab in tabs] == [False, True, False, False]
    assert of_each(cat, "doubled") == [False, True, False, True]
    assert [view(tab)["scene"]["cube"]["offered"] for tab in (cat, dan)] == [False, True]
    with pytest.raises(Refused, match="someone else's"):
        await press(dan, "take")

    await press(bob, "drop")
    await caught_up(*tabs)
    assert [each["text"] for each in view(dan)["news"][-3:]] == [
        "bob drops",
        "bob is out of this game, with −1",
        "cat is now the captain",
    ]
    assert view(cat)["prompt"] == "dan has a double to answer."
    assert of_each(cat, "asked") == [False, False, False, True]
    await press(dan, "take")
    assert of_each(dan, "role") == ["box", "", "captain", ""]
    assert of_each(dan, "about") == [
        "",
        "This game: −1",
        "Cube at 1, in the centre",
        "Cube at 2, owned by this player",
    ]


@pytest.mark.parametrize(
    ("name", "cubes", "points"),
    [("take", [], (0, 0, 0)), ("take", [2], (-1, 1, 0)), ("drop", [], (-2, 1, 1))],
)
async def test_members_double_in_turn_and_the_box_answers_once(club, chouette, name, cubes, points):
    ann, bob, cat = await chouette(3, {"asked": 1, "offering": True}, on_roll=TEAM)
    await press(bob, "double")
    await caught_up(cat)
    assert (decisions(bob), decisions(cat)) == ([], ["Hold", "Double"])
    await press(cat, "double")
    await caught_up(ann)
    assert decisions(ann) == ["Take all", "Drop all", "Take some"]
    assert not offered(ann)["drop"]["checklist"]["ticked"]
    with pytest.raises(Refused, match="no double to answer"):
        await press(ann, "take", cubes=[5])
    await press(ann, name, cubes=cubes)
    assert club.match().points == points


async def test_an_adviser_suggests_and_the_captain_plays_it(club, chouette):
    state = {"asked": 1, "cubes": (TAKEN, TAKEN, TAKEN, CENTRED)}
    ann, bob, cat, dan, eve = tabs = await chouette(5, state, on_roll=TEAM, dice=(3, 1))
    assert [bool(view(tab)["moves"]) for tab in tabs] == [False, True, True, True, False]
    assert [view(tab)["maySuggest"] for tab in (bob, cat)] == [[], ["move"]]
    move_id = view(bob)["moveId"]
    await suggest(cat, steps=POINT)
    await suggest(dan, steps=POINT[::-1])
    for tab, why in (eve, "Only the captain moves"), (ann, "not your turn"), (bob, "nobody"):
        with pytest.raises(Refused, match=why):
            await suggest(tab, steps=RUN)
    with pytest.raises(Refused, match="someone else's"):
        await suggest(cat, "double")
    assert suggested(bob) == [("8/5 6/5", ["cat", "dan"])]
    assert view(bob)["moveId"] == move_id
    await play(bob, view(bob)["suggestions"][0]["steps"])
    await caught_up(cat)
    assert view(cat)["news"][-1]["text"] == "bob played 3-1: 8/5 6/5"
    assert (suggested(cat), view(cat)["moves"]) == ([], None)


async def test_nobody_is_sent_another_members_auto_roll(club, chouette):
    state = {"asked": 2, "offering": True, "decided": frozenset([1]), "holding": frozenset()}
    ann, bob, cat, dan = await chouette(4, state, on_roll=TEAM)
    await press(cat, "auto-roll", value=1)
    await caught_up(ann, bob, dan)
    assert [offered(tab)["auto-roll"]["on"] for tab in (bob, cat, dan)] == [False, True, False]
    assert "only if a teammate doubles" in offered(cat)["auto-roll"]["note"]
    assert view(ann)["news"][-1]["text"] == "cat does not double"
    assert "auto-roll" not in json.dumps(view(ann) | {"controls": []}).lower()


async def test_a_members_clock_waits_until_that_member_has_the_page_in_sight(club, chouette):
    ann, bob, cat = await chouette(3, {"asked": BOX, "offering": True}, "live")
    await show(cat, False)
    await press(ann, "double")
    await club.env.advance_time(5)
    await caught_up(bob)
    await press(bob, "take")
    await club.env.settle()
    stored = await club.env.bot.services.matches.get(club.last_match())
    assert not stored.clock_runs and not view(bob)["clocks"]["running"]
    await show(cat, True)
    await club.env.settle()
    await club.env.advance_time(42)
    await press(cat, "take")
    assert of_each(cat, "bank") == [None, 120, pytest.approx(90, abs=2)]
    assert view(cat)["clocks"]["left"] == [pytest.approx(120, abs=1), 120]


async def test_a_member_resigns_their_own_cube_and_another_steps_away(club, chouette):
    state = {"asked": 1, "cubes": (TAKEN, Cube(4, TEAM), TAKEN)}
    ann, bob, cat, dan = tabs = await chouette(4, state, on_roll=TEAM, dice=(3, 1))
    single = next(each for each in view(cat)["controls"] if each["label"] == "Single")
    assert "lose 4 points" in single["question"]
    await press(cat, "resign", value=1)
    await caught_up(ann)
    await press(ann, "accept")
    await caught_up(bob)
    assert offered(bob)["concede"]["label"] == "Step away"
    await press(bob, "concede")
    await caught_up(*tabs)
    assert (view(bob)["controls"], view(bob)["moves"]) == ([], None)
    assert view(bob)["notes"] == ["You are away for the rest of this game."]
    assert of_each(ann, "role") == ["box", "away", "", "captain"]
    assert view(dan)["acts"] and view(dan)["moves"]

    await press(ann, "resign", value=3)
    assert view(ann)["result"] == "The game is over."
    assert view(ann)["notes"] == ["ann −8 · bob +6 · cat −4 · dan +6"]
    assert not offered(ann)


async def test_a_teammate_can_claim_against_a_late_member(club, chouette):
    ann, bob, cat = await chouette(3, {"asked": BOX, "offering": True})
    await press(ann, "double")
    await club.env.settle()
    await club.env.advance_time(3 * DAY + 10)
    await caught_up(bob, cat)
    assert ("claim" in offered(bob), "claim" in offered(cat)) == (False, True)
    await press(cat, "claim")
    assert club.match().away == {1}


@pytest.mark.parametrize("name", ["take-back", "rematch", "auto-bear-off"])
async def test_what_a_chouette_lacks_is_neither_offered_nor_done(club, chouette, name):
    ann, *_ = await chouette(3, {"asked": BOX, "offering": True}, position=position(RACE))
    assert name not in offered(ann)
    with pytest.raises(Refused, match=r"only be taken back|for two players|A chouette has no"):
        await press(ann, name)


@pytest.mark.parametrize(
    ("game", "name", "steps", "label"),
    [({"dice": (3, 1)}, "move", POINT, "8/5 6/5"), ({}, "double", [], "Double")],
)
async def test_a_partners_suggestion_reaches_no_other_socket(
    club, doubles, sit, game, name, steps, label
):
    ann, bob, cat, dan = await doubles(**game)
    others = [bob, dan, await sit(club.join("eve"))]
    before = [len(tab.heard) for tab in others]
    assert name in view(ann)["maySuggest"] and not view(bob)["maySuggest"]
    await suggest(ann, name, steps)
    await caught_up(cat, *others)
    assert suggested(cat) == [(label, ["ann"])]
    assert [view(tab)["suggestions"][0]["own"] for tab in (ann, cat)] == [True, False]
    for tab, heard in zip(others, before, strict=True):
        assert [message["is"] for message in tab.heard[heard:]] == ["done"]
        await tab.enter(f"match/{club.last_match()}")
        assert not suggested(tab)


async def test_either_partner_moves_and_the_first_binds_the_team(club, doubles):
    ann, bob, cat, dan = tabs = await doubles("live", dice=(3, 1))
    assert [view(tab)["acts"] for tab in tabs] == [True, False, True, False]
    seen = view(ann)["revision"]
    await play(cat, POINT)
    with pytest.raises(Refused, match="already moved on"):
        await ann.ask("play", revision=seen, steps=RUN)
    await caught_up(bob, dan)
    assert view(dan)["news"][-1]["text"] == "ann + cat played 3-1: 17/20 19/20"
    assert view(dan)["clocks"]["delay"] == pytest.approx(18)
    assert view(dan)["clocks"]["left"][1] == 3 * 150


@pytest.mark.parametrize("name", ["auto-roll", "auto-bear-off", "concede"])
async def test_what_needs_both_partners_is_noted_to_them_alone(club, doubles, name):
    ann, bob, cat, _ = await doubles(position=position(RACE))
    await press(ann, name, value=1)
    await caught_up(bob, cat)
    assert "your partner" in view(ann)["notes"][0] and "Your partner" in view(cat)["notes"][0]
    assert not view(bob)["notes"]
    logged = len(club.log())
    await press(cat, name, value=1)
    assert len(club.log()) > logged


async def test_a_wish_to_bear_off_automatically_can_be_withdrawn(club, doubles):
    ann, *_ = await doubles(position=position(RACE))
    for _ in range(2):
        await press(ann, "auto-bear-off", value=offered(ann)["auto-bear-off"]["value"])
    assert not view(ann)["notes"] and not offered(ann)["auto-bear-off"]["on"]


async def test_the_partner_who_is_left_starts_the_clock_and_decides_alone(club, sit):
    ann, bob, cat, _ = await teams.doubles(club)
    await teams.arrange(club, {}, on_roll=1, dice=(3, 1))
    club.guild.remove_member(ann)
    own, theirs = await sit(cat), await sit(bob)
    await press(own, "auto-roll", value=1)
    await caught_up(theirs)
    await play(theirs)
    rolled = await own.next("match", lambda view: view["moves"])
    assert rolled["clocks"]["running"] and not rolled["maySuggest"]


async def test_home_names_a_chouette_and_doubles_and_tells_every_player_of_their_turn(
    club, club_site
):
    ann, _, cat, dan = await teams.doubles(club)
    await teams.chouette(club, 3)
    await teams.arrange(club, {"asked": BOX, "offering": True})
    home, other = await club_site.tab(cat, "home"), await club_site.tab(dan, "home")
    chouette = "ann vs the team", "Chouette · bob, cat", ""

    def rows(tab, part):
        return {(row["title"], row["detail"], row["score"]) for row in tab.last("home")[part]}

    assert rows(home, "own") == {chouette, ("bob + dan", "3-point match, in doubles", "0–0")}
    assert rows(other, "live") == {chouette}
    route = f"match/{club.last_match()}"
    box = await club_site.tab(ann, route)
    await press(box, "double", cubes=[2])
    await home.next("home", lambda new: any(r["waits"] and r["route"] == route for r in new["own"]))
