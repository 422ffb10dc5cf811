from bot.core.storage.json_columns import from_json
from engine.play.terms import Terms
from tests.support.club import buttons, position
from tests.support.reviews import needs_engine
from tests.support.simulated import at_once, raw_click

pytestmark = needs_engine


async def open_panel(club):
    door = (await club.say(club.ann, "backgammon")).response
    await club.ann.click(door, label="Practise")
    return door


def menus(panel):
    return [c for row in panel.message.components for c in row.children if hasattr(c, "options")]


async def choose(club, panel, label):
    ((menu, value),) = [(m, o.value) for m in menus(panel) for o in m.options if o.label == label]
    await club.ann.select(panel, [value], custom_id=menu.custom_id)


def shown(panel):
    return [menu.placeholder for menu in menus(panel)]


async def test_the_panel_starts_what_was_chosen_and_remembers_it_until_it_is_deleted(club):
    panel = await open_panel(club)
    await choose(club, panel, "Tavli")
    await choose(club, panel, "Beginner")
    chosen = ["Tavli", "Level: Beginner", "Match to 3 points"]
    assert (shown(panel), list(buttons(panel))) == (chosen, ["Start", "Tutor: off"])
    await at_once(
        club.env,
        raw_click(club.env, club.ann, panel.message, "practice-start:chess:beginner:1:0:0"),
    )
    assert not club.last_match()

    await club.ann.click(panel, label="Start")
    terms = from_json(club.row()["terms"], Terms)
    assert (terms.rules.variant, terms.level, terms.rules.length) == ("tavli", "beginner", 3)
    assert shown(await open_panel(club)) == chosen

    await club.concede(club.ann)
    asked = (await club.say(club.ann, "privacy")).response
    for _ in range(2):
        await club.ann.click(asked, label=next(b for b in buttons(asked) if "elete" in b))
    assert not club.sql("SELECT * FROM practice_choices")


async def test_long_nardy_has_a_cube_button_that_is_off_at_first(club):
    panel = await open_panel(club)
    assert "Cube: off" not in buttons(panel)
    await choose(club, panel, "Long nardy")
    await choose(club, panel, "Match to 3 points")
    await club.ann.click(panel, label="Cube: off")
    await club.ann.click(panel, label="Start")
    assert from_json(club.row()["terms"], Terms).rules.has_cube
    assert "Cube: on" in buttons(await open_panel(club))


async def test_three_wins_suggest_the_next_level_on_the_result_and_the_panel(club):
    for won in range(1, 4):
        await club.say(club.ann, "practice", length=1)
        club.arrange(position=position("-A----------------------b-"), dice=(2, 1))
        await club.say(club.ann, "move", play="1/off")
        assert ("Next level: Intermediate" in buttons(club.board())) == (won == 3)
    assert "Next up: **Intermediate**" in club.board().content
    assert "Next up: **Intermediate**" in (await open_panel(club)).content
    await club.ann.click(club.board(), label="Next level: Intermediate")
    assert from_json(club.row()["terms"], Terms).level == "intermediate"
