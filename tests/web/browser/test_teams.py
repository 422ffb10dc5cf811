"""A chouette and doubles on the match screen, played through the real bot."""

import re

from playwright.sync_api import expect

from engine.play.chouette import BOX, TEAM, Cube
from engine.play.clock import Pace
from engine.play.rules import Rules
from engine.play.terms import Terms
from tests.support import teams
from tests.web.browser.test_play import PORTRAIT, arrange, button, drag, misfits, thumb


def start(demo, people, rules, chouette=None):
    people = [demo.person(each) for each in people]
    demo.run(lambda: teams.start(demo.services, demo.channel, people, rules, "friendly", chouette))
    return demo.run(lambda: demo.services.db.reader.value("SELECT max(id) FROM matches"))


def pages_of(demo, number, *people):
    return [demo.page(who, f"match/{number}", PORTRAIT, reduced_motion="reduce") for who in people]


def open_table(demo, people):
    """The match of its first game, and the players in the order that the lot gave them."""
    host, *others = map(demo.person, people)
    seating, terms = demo.services.seating, Terms(Rules(0, jacoby=True), False, Pace.FRIENDLY)

    async def begin():
        table = await seating.open(host, terms, demo.channel.id)
        await seating.posted(table, None)
        for person in others:
            await seating.join(table.id, person)
        return await seating.start(table.id, host, 1)

    table, by_id = demo.run(begin), {each.id: each for each in people}
    return table.in_play, [by_id[table.players[each].user_id] for each in table.evening.order]


def test_a_chouette_from_the_boxs_double_and_a_suggestion_to_the_next_game(demo, monkeypatch):
    monkeypatch.setattr("bot.chouette.evenings.BREAK_SECONDS", 0)
    names = "Bartholomew", "Capitola Featherstonehaugh", "Alexandros", "Dora", "Emmanouil", "Fatma"
    number, people = open_table(demo, demo.people(*names))
    names = [demo.person(each).name for each in people]
    arrange(demo, number, state={"asked": BOX, "offering": True})
    box, captain, adviser = pages_of(demo, number, *people[:3])
    thumb(box, "Double").click()
    for name in names[3:]:
        box.get_by_role("checkbox", name=name).uncheck()
    button(box, "Double 2 cubes").click()
    expect(captain).to_have_title(re.compile("Your turn"))
    expect(adviser.locator(".order [data-doubled]")).to_have_count(2)
    expect(thumb(adviser, "Take")).to_have_count(0)
    thumb(captain, "Take").click()
    thumb(adviser, "Take").click()
    expect(box.locator('.order [data-owner="1"]')).to_have_text(["2", "2"])

    cubes = demo.stored(number).match.cubes
    assert cubes == (Cube(2, TEAM),) * 2 + (Cube(),) * 3
    arrange(demo, number, state={"asked": 1}, on_roll=TEAM, dice=(3, 1))
    for page in captain, adviser:
        page.reload()
    expect(thumb(adviser, "Suggest")).to_be_visible()
    drag(adviser, 8, 5)
    drag(adviser, 6, 5)
    thumb(adviser, "Suggest").click()
    suggestion = button(captain, f"Suggested: 8/5 6/5, by {names[2]}")
    expect(suggestion).to_be_visible()
    assert misfits(captain) == []
    suggestion.click()
    expect(adviser.locator(".match-news li").last).to_contain_text("played 3-1: 8/5 6/5")
    button(box, "The table").click()
    expect(box.get_by_role("dialog")).to_contain_text("captain · Cube at 2, owned by this player")
    button(box, "Leave").click()
    button(box.get_by_role("dialog", name="Leave"), "Leave").click()
    expect(box.get_by_role("dialog")).to_contain_text(f"Leaving after this game: {names[0]}")

    demo.slash(people[0], "resign", what="backgammon")
    for page in box, adviser:
        expect(page.locator("h1")).to_contain_text("Chouette, game 2")
    expect(adviser.locator(".order [data-own]")).to_contain_text("Σ+6")
    expect(thumb(box, "Join")).to_be_visible()
    box.evaluate(f"location.hash = 'match/{number}'")
    expect(thumb(box, "Next game")).to_be_visible()


def test_a_partners_suggestion_is_set_up_by_a_press_and_waits_for_confirm(demo):
    people = demo.people("Pia", "Quin", "Rui", "Sam")
    number = start(demo, people, Rules(3))
    arrange(demo, number, dice=(3, 1))
    pia, quin, rui, sam = pages_of(demo, number, *people)
    expect(thumb(pia, "Suggest")).to_be_visible()
    drag(pia, 24, 20)
    thumb(pia, "Suggest").click()
    button(rui, "Suggested: 24/20, by Pia").click()
    expect(thumb(rui, "Confirm")).to_be_enabled()
    assert demo.stored(number).match.game.moves == 4
    expect(quin.locator(".match-suggestions button")).to_have_count(0)
    assert misfits(rui) == []
    thumb(rui, "Confirm").click()

    button(quin, "Suggest").click()
    button(quin, "Suggest: Double").click()
    button(sam, "Suggested: Double, by Quin").click()
    button(sam.get_by_role("dialog"), "Double").click()
    expect(thumb(pia, "Take")).to_be_visible()


def test_a_russian_phone_has_room_for_the_box_and_counts_the_break_down(demo, monkeypatch):
    monkeypatch.setattr("bot.core.languages.Languages.of_person", lambda *_: "ru")
    number, people = open_table(demo, demo.people("Uma", "Vic", "Wil", "Xan", "Yve", "Zed"))
    arrange(demo, number, state={"asked": BOX, "offering": True})
    (page,) = pages_of(demo, number, people[1])
    expect(page.locator(".layout-top .player-details")).to_contain_text("бокс")
    assert misfits(page) == []
    demo.slash(people[0], "resign", what="single")
    timer = page.locator(".match-extras").get_by_role("timer")
    expect(timer).not_to_have_text(timer.inner_text())
    table = demo.run(lambda: demo.services.seating.of_match(number))
    demo.run(lambda: demo.services.seating.close(table.id, demo.person(people[0]), is_manager=True))
    expect(timer).to_have_count(0)
