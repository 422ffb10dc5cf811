import json

from bot.core.storage.json_columns import from_json
from bot.matches.store.matches import load_state
from engine.play.game import Phase
from engine.play.terms import Terms
from engine.variants import STANDARD, VARIANTS
from tests.support.club import buttons, menu, refusal


def rules_of(club):
    return from_json(club.row()["terms"], Terms).rules


async def test_an_option_that_is_no_part_of_a_variant_is_refused_with_the_reason(club):
    boss = club.manager()
    for options, reason in [
        ({"variant": "tavla", "cube": "8"}, "Tavla has no cube"),
        ({"variant": "plakoto", "jacoby": True}, "Plakoto has no cube"),
        ({"variant": "nardy", "beavers": True}, "need the cube on"),
        ({"variant": "fevga", "opening": "standard"}, "always opens with a fresh roll"),
        ({"variant": "nardy", "opening": "reroll"}, "always plays the two opening dice"),
        ({"variant": "tavli", "length": 0}, "3, 5 or 7"),
    ]:
        assert reason in refusal(await club.say(club.ann, "challenge", **options))
        assert reason in refusal(await club.say(boss, "server", **options))
    assert not club.sql("SELECT * FROM challenges")
    assert not club.sql("SELECT * FROM servers")

    assert "Tavli, rated 5-point match" in refusal(await club.say(boss, "server", variant="tavli"))
    for who, command in (club.ann, "challenge"), (boss, "server"):
        assert "Tavli has no cube" in refusal(await club.say(who, command, cube="8"))
        assert "3, 5 or 7" in refusal(await club.say(who, command, length=4))
    await club.start(variant="backgammon", cube="8")
    assert (rules_of(club).variant, rules_of(club).cube_limit) == (STANDARD, 8)


async def test_long_nardy_is_doubled_when_the_challenge_asks_for_the_cube(club):
    await club.start(variant="nardy", cube="8", length=3)
    await club.get_under_way()
    club.arrange(phase=Phase.ROLL, dice=None, on_roll=0)
    await club.say(club.ann, "double")
    await club.bob.click(club.board(), label=next(b for b in buttons(club.board()) if "Take" in b))
    game = load_state(club.row()["state"], rules_of(club)).game
    assert (game.cube, game.cube_owner) == (2, 1)


async def test_a_servers_defaults_give_way_in_an_open_challenge_and_in_its_rematch(club):
    boss = club.manager()
    await club.say(boss, "server", cube="8", jacoby=True, beavers=True, opening="reroll")
    offer = (await club.say(club.ann, "challenge", variant="nardy")).response
    assert "anyone: Long nardy, rated single game, three days a turn." in offer.content
    assert "**Long nardy**" in refusal(await club.cat.click(offer, label="Rules"))
    await club.bob.click(offer, label="Accept")
    rules = rules_of(club)
    assert not (rules.has_cube or rules.jacoby or rules.beavers or rules.rolls_afresh)
    assert "Long nardy, single game" in refusal(await club.say(club.ann, "games"))
    assert "Long nardy" in refusal(await club.say(club.cat, "games", everyone=True))

    await club.get_under_way()
    await club.concede(club.bob)
    await club.say(boss, "server", variant="tavli")
    other = await club.start()
    for who in club.ann, club.bob:
        await who.click(club.board(1), label="Rematch")
    assert (club.last_match(), rules_of(club)) == (other + 1, rules)


async def test_help_leads_to_each_variants_rules_and_on_to_the_course(club):
    page = (await club.say(club.ann, "help")).response
    assert {option.value for option in menu(page).options} == {*VARIANTS} - {STANDARD}
    await club.ann.select(page, ["plakoto"])
    assert all(word in page.content for word in ("**mother**", "**padlock**"))
    await club.ann.click(page, label="Start with the basics")
    assert "1/9 · Moving" in page.content


async def test_a_report_names_its_variant_and_offers_only_its_lengths_and_scores(club):
    ann = club.ann
    await club.say(club.manager(), "server", variant="tavli")
    panel = (await club.say(ann, "games")).response

    def menus():
        controls = [each for row in panel.message.components for each in row.children]
        return [each for each in controls if each.type.name.endswith("select")]

    await ann.click(panel, label="Report a result")
    await ann.select(panel, [club.bob])
    games, lengths = menus()
    assert [option.value for option in lengths.options] == ["3", "5", "7"]
    assert not buttons(panel)
    await ann.select(panel, ["plakoto"], custom_id=games.custom_id)
    await ann.click(panel, label="A single game")
    won, _ = menus()
    assert [option.label for option in won.options] == ["I won 1–0", "I won 2–0"]
    (posted,) = (await ann.select(panel, ["2"], custom_id=won.custom_id)).followups
    assert "Plakoto, single game" in posted.content
    assert json.loads(club.sql("SELECT details FROM reports")[0][0])["variant"] == "plakoto"
    await club.bob.click(posted, label="Confirm")
    club.check_log()
    assert (rules_of(club).variant, club.match().shown_score) == ("plakoto", (2, 0))
    assert [tuple(row) for row in club.sql("SELECT variant FROM results")] == [("plakoto",)]
