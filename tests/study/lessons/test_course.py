import pytest

from bot.core import catalogs
from bot.members.store import privacy
from bot.members.values import Preferences
from bot.study.lessons.syllabus import lessons
from bot.study.lessons.ui.help import help_page
from bot.study.lessons.ui.posts import rules_post
from engine import parse_play
from engine.language import speaking
from engine.play.actions import Action, Kind
from engine.variants import STANDARD, VARIANTS
from tests.support import simulated
from tests.support.club import buttons, menu

COURSE = [
    "A,B,Confirm",
    "A,C,Confirm",
    "Use the 3 first,A,C,Confirm",
    "A hits,B,Confirm",
    "A,Confirm",
    "A,A,B,B,Confirm",
    "A off,C off,Confirm",
    "A,D off,Confirm",
    "Double",
]


def move(name, play):
    lesson = lessons()[name]
    return Action(0, Kind.MOVE, steps=parse_play(play, lesson.position, lesson.dice).steps)


async def learn(club, who):
    page = (await club.say(who, "help")).response
    await who.click(page, label="Learn by playing")
    return page


async def press(who, page, labels):
    for label in labels.split(","):
        await who.click(page, label=label)


async def test_the_course_resumes_at_the_first_lesson_not_passed_until_it_is_forgotten(offline):
    services, ann = offline.services, offline.ann.user_id
    course, kept = services.course, services.privacy.kept
    assert await course.answer(ann, "moving", move("moving", "11/3"))
    assert await course.resume(ann, STANDARD) == "moving"
    for name in "moving", "moving", "closed":
        assert await course.answer(ann, name, move(name, lessons()[name].goal[0])) is None
    assert await course.resume(ann, STANDARD) == "dice"
    assert await course.resume(offline.bob.user_id, STANDARD) == "moving"

    export = await privacy.about(services.db.reader, kept, ann)
    assert export["lessons_passed"] == [{"lesson": "closed"}, {"lesson": "moving"}]
    async with services.db.transaction() as tx:
        await privacy.forget(tx, kept, ann)
    assert not any((await privacy.about(services.db.reader, kept, ann)).values())


async def test_the_simple_board_stays_off_once_a_learner_has_switched_it_off(offline):
    services, ann = offline.services, offline.ann.user_id
    await services.course.resume(ann, STANDARD)
    assert (await services.people.preferences(ann)).simple
    await services.people.set_simple(ann, False)
    await services.course.resume(ann, STANDARD)
    assert not (await services.people.preferences(ann)).simple


async def test_a_newcomer_plays_through_the_course_and_is_offered_a_game(club):
    ann = club.ann
    page = await learn(club, ann)
    await press(ann, page, "A,C,Confirm")
    assert "One is still outside" in page.content
    for number, presses in enumerate(COURSE, 1):
        assert f"**{number}/9 · " in page.content
        assert not menu(page)
        assert "`" not in page.content
        if number == 3:
            await press(ann, page, "A")
            assert "point 8, which Black has closed" in page.content
            page = await learn(club, ann)
        await press(ann, page, presses)
    assert "You are ready for a game" in page.content
    assert buttons(page)["Play a game"].custom_id == "first-game:backgammon"
    chosen = menu(page).options[6]
    assert chosen.label == "✅ Bearing off"
    await ann.select(page, [chosen.value], custom_id=menu(page).custom_id)
    assert "7/9" in page.content


async def test_a_variants_board_leads_to_its_rules_and_lessons_and_changes_no_setting(club):
    await club.win(club.ann, club.bob, variant="nardy")
    await club.start(variant="nardy")
    ann = club.on_turn()
    own = (await ann.click(club.board(), label="My board")).response
    page = (await ann.click(own, label="Rules")).response
    assert "Resign" in buttons(own)
    assert "Rules" in buttons((await club.waiting().click(club.board(), label="My board")).response)
    assert page.ephemeral
    assert "**Long nardy**" in page.content
    await press(ann, page, "The head,A,A")
    assert "already left the head" in page.content
    await press(ann, page, "C,Confirm,Use the 4 first,B,D,Confirm")
    assert buttons(page)["Play a game"].custom_id == "first-game:nardy"
    await learn(club, ann)
    assert not (await club.env.bot.services.people.preferences(ann.id)).simple


async def test_a_greek_readers_course_ends_with_tavli(club, monkeypatch):
    simulated.report_locales(monkeypatch)[club.ann.id] = "el"
    page = (await club.say(club.ann, "help")).response
    await club.ann.click(page, custom_id="learn")
    assert "**1/10 · " in page.content
    await club.ann.click(page, custom_id="lessons:tavli")
    assert "first-game:tavli" in [button.custom_id for button in buttons(page).values()]


async def test_a_lesson_that_is_gone_is_out_of_date(club):
    page = (await club.say(club.ann, "help")).response
    for gone in "lesson:1:backgammon:gone", "lessons:gone", "rules:backgammon":
        click = simulated.raw_click(club.env, club.ann, page.message, gone)
        (result,) = await simulated.at_once(club.env, click)
        assert "out of date" in result.response.content


@pytest.mark.parametrize("code", catalogs.codes())
def test_every_variant_has_rules_that_fit_a_message(code):
    catalogs.load(code)
    with speaking(code):
        texts = {rules_post(variant).text for variant in VARIANTS if variant != STANDARD}
    assert len(texts) == len(VARIANTS) - 1
    assert max(map(len, texts)) <= 2000


def test_how_to_play_is_short_and_shows_a_simple_player_no_notation():
    for title in "Basics", "Moves":
        page = help_page(Preferences(simple=True), title)
        assert "/" not in page.text + page.picture.draw.keywords.get("caption", "")
        assert len(page.text.split()) < 80
    assert "`8/5 6/5`" in help_page(Preferences(), "Moves").text


async def test_a_lesson_outlives_a_restart_and_two_presses_pass_it_once(club):
    page = await learn(club, club.ann)
    await press(club.ann, page, "A")
    await club.restart()
    await press(club.ann, page, "B")
    confirm = buttons(page)["Confirm"].custom_id
    clicks = [simulated.raw_click(club.env, club.ann, page.message, confirm) for _ in range(2)]
    await simulated.at_once(club.env, *clicks)
    assert "**2/9 · " in page.content
    assert await club.env.bot.services.course.passed(club.ann.id) == {"moving"}
