"""The match screen, played through the real bot."""

import json
import re
from dataclasses import replace

from playwright.sync_api import expect

from bot.matches.store.matches import dump_state
from engine import legal_plays
from engine.play.game import Game, Phase
from engine.variants import GAMES
from tests.support.positions import board

PORTRAIT, LANDSCAPE = (360, 740), (740, 360)
MISFITS = """() => {
  const root = document.documentElement, found = [];
  if (root.scrollWidth > innerWidth || root.scrollHeight > innerHeight) found.push("page");
  const parts = "main :is(a, button, .player-details, .match-words)";
  for (const each of document.querySelectorAll(parts)) {
    if (!each.checkVisibility({visibilityProperty: true})) continue;
    const {left, top, right, bottom, width, height} = each.getBoundingClientRect();
    const outside = left < 0 || top < 0 || right > innerWidth || bottom > innerHeight;
    const small = each.matches("a, button") && Math.min(width, height) < 42;
    const cut = each.scrollWidth > each.clientWidth || each.scrollHeight > each.clientHeight + 1;
    if (outside || small || cut) found.push(each.ariaLabel ?? each.textContent);
  }
  return found;
}"""


def arrange(demo, number, score=(0, 0), state=None, **game):
    """Put a match in a chosen state, before any page is open on it."""
    match = demo.stored(number).match
    phase = Phase.MOVE if "dice" in game else Phase.ROLL
    game = Game(**{"position": match.game.position.start(), "phase": phase, "moves": 4, **game})
    dumped = dump_state(replace(match, game=game, score=score, **state or {}))

    async def save():
        async with demo.services.db.transaction() as tx:
            await tx.run("UPDATE matches SET state = ? WHERE id = ?", dumped, number)

    demo.run(save)


def practise(demo, member, **options):
    demo.slash(member, "practice", **options)
    return demo.run(lambda: demo.services.db.reader.value("SELECT max(id) FROM matches"))


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def thumb(page, name):
    return button(page.locator(".layout-actions"), name)


def middle(element):
    box = element.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def place(page, name):
    return middle(page.locator(f'[data-place="{name}"]'))


def drag(page, start, end):
    page.mouse.move(*place(page, start))
    page.mouse.down()
    page.mouse.move(*place(page, end), steps=2)
    page.mouse.up()


def own_strip(page):
    return page.locator(".layout-bottom")


def misfits(page):
    """What is off a phone's screen, cut short or too small to tap, held either way."""
    found = []
    for width, height in LANDSCAPE, PORTRAIT:
        page.set_viewport_size({"width": width, "height": height})
        found += page.evaluate(MISFITS)
    return found


class Wire:
    """A page's socket, which a test can listen to and cut."""

    def __init__(self, page):
        self.requests, self.loses = [], None
        page.route_web_socket("**/socket", self._connect)
        page.reload()

    def _connect(self, socket):
        self._socket, self._server = socket, socket.connect_to_server()
        socket.on_message(self._pass_on)

    def _pass_on(self, text):
        request = json.loads(text)["do"]
        if request != "visible":
            self.requests.append(request)
        loses = None
        if request == "play":
            loses, self.loses = self.loses, None
        if loses == "the play":
            self.cut()
            return
        if loses == "the answer":
            self._server.on_message(lambda answer: '"match"' in answer and self.cut())
        self._server.send(text)

    def cut(self):
        self._server.on_message(lambda _: None)
        self._socket.close()


def test_a_match_by_touch_against_someone_in_discord(demo):
    dan, eve = demo.people("Dan", "Eve")
    number = demo.start(dan, eve, length=3, pace="live")
    arrange(demo, number, on_roll=0, dice=(3, 1))
    page = demo.page(dan, f"match/{number}", PORTRAIT, has_touch=True, reduced_motion="reduce")
    expect(page).to_have_title(re.compile("Your turn"))
    expect(own_strip(page).locator(".running")).to_be_visible()
    expect(thumb(page, "Confirm")).to_be_disabled()
    assert place(page, 8)[1] - place(page, 9)[1] >= 36

    for point in 8, 6:
        page.touchscreen.tap(*place(page, point))
    expect(own_strip(page)).to_contain_text("pips 163")
    confirm = middle(thumb(page, "Confirm"))
    page.touchscreen.tap(*confirm)
    expect(page).to_have_title("Dan vs Eve")

    demo.slash(eve, "double")
    expect(page.get_by_role("log")).to_contain_text("Eve doubles")
    expect(thumb(page, "Take")).to_be_enabled()
    assert not misfits(page)
    page.touchscreen.tap(*confirm)  # A late second tap costs nothing.
    button(page.get_by_role("dialog"), "Cancel").tap()
    thumb(page, "Take").tap()
    expect(page.locator(".layout-top .active")).to_be_visible()
    game = demo.stored(number).match.game
    demo.slash(eve, "move", play=str(legal_plays(game.position, game.dice)[0]))
    expect(thumb(page, "Roll")).to_be_visible()
    button(page, "Show the last move again").tap()
    expect(page.locator(".toast")).to_contain_text("Eve")

    button(page, "More").tap()
    button(page, "Resign").tap()
    button(page, "Concede match").tap()
    expect(page.locator(".match-banner")).to_contain_text("Eve wins")
    assert demo.stored(number).match.outcome.winner == 1
    expect(own_strip(page)).to_contain_text("1500 → 14")
    thumb(page, "Rematch").tap()
    expect(page.locator(".match-words")).to_contain_text("Dan asks for a rematch")
    assert not misfits(page)


def test_a_move_by_mouse_outlives_a_bad_connection_and_a_games_end_is_shown(demo):
    fay, gus = demo.people("Fay", "Gus")
    number = demo.start(fay, gus, length=3, pace="daily")
    arrange(demo, number, position=board({6: 1, 5: 1}, {19: 14}), on_roll=0, dice=(6, 5))
    page = demo.page(fay, f"match/{number}", reduced_motion="reduce")
    wire = Wire(page)
    expect(own_strip(page)).to_contain_text("pips 11")

    drag(page, 5, "off-0")
    thumb(page, "Undo").click()
    drag(page, 6, "off-0")
    expect(own_strip(page)).to_contain_text("pips 5")
    assert wire.requests == ["enter"]
    demo.slash(gus, "pause")
    expect(page.locator(".match-words")).to_contain_text("Gus asks to pause")
    wire.cut()
    expect(page.get_by_text("Reconnecting…")).to_be_visible()
    expect(page.get_by_text("Reconnecting…")).to_be_hidden()
    expect(own_strip(page)).to_contain_text("pips 5")

    drag(page, 5, "off-0")
    wire.loses = "the play"
    thumb(page, "Confirm").click()
    expect(page.locator(".match-banner")).to_contain_text("Fay wins 1 point")
    expect(own_strip(page)).to_contain_text("pips 0")
    assert wire.requests == ["enter", "enter", "play", "enter", "play"]
    thumb(page, "Next game").click()
    expect(own_strip(page)).to_contain_text("pips 167")
    assert demo.stored(number).match.score == (1, 0)


def test_a_games_end_keeps_nobody_from_a_turn_on_a_live_clock(demo):
    kim, lev = demo.people("Kim", "Lev")
    number = demo.start(kim, lev, length=3, pace="blitz", variant="tavla")
    last = board({6: 1}, {19: 14})
    arrange(demo, number, position=GAMES["tavla"](last.mover, last.opponent), dice=(6, 5))
    page = demo.page(kim, f"match/{number}", reduced_motion="reduce")
    drag(page, 6, "off-0")
    thumb(page, "Confirm").click()
    expect(page.locator(".toast")).to_contain_text("Kim wins 1 point")
    expect(own_strip(page)).to_contain_text("pips 167")
    expect(thumb(page, "Next game")).to_have_count(0)


def test_a_play_that_arrived_unanswered_is_not_sent_again(demo):
    hal, ivy, jon = demo.people("Hal", "Ivy", "Jon")
    number, other = demo.start(hal, ivy, length=1), demo.start(jon, hal, length=1)
    arrange(demo, number, on_roll=0, dice=(3, 1))
    if demo.stored(other).match.turn == 0:
        game = demo.stored(other).match.game
        demo.slash(jon, "move", play=str(legal_plays(game.position, game.dice)[0]))
    page = demo.page(hal, f"match/{number}", reduced_motion="reduce")
    wire = Wire(page)
    drag(page, 13, 9)
    wire.loses = "the answer"
    thumb(page, "Confirm").click()
    thumb(page, "Next match").click()
    expect(page).to_have_title("● Your turn · Jon vs Hal")
    assert wire.requests.count("play") == 1 and demo.stored(number).match.game.moves == 5


def test_practice_by_keyboard_with_the_tutor(demo):
    (kim,) = demo.people("Kim")
    number = practise(
        demo, kim, tutor=True, id="XGID=-b----E-C---eE---c-e----B-:0:0:1:31:0:0:0:0:10"
    )
    page = demo.page(kim, f"match/{number}", PORTRAIT, reduced_motion="reduce")
    press = page.keyboard.press

    def play(*steps):
        for point, die in steps:
            page.locator(f'[data-place="{point}"]').focus()
            press(str(die))
        expect(thumb(page, "Confirm")).to_be_enabled()
        press("c")

    expect(thumb(page, "Confirm")).to_be_visible()
    play((6, 3), (3, 1))
    expect(thumb(page, "Think again")).to_be_enabled()
    assert not misfits(page)
    press("h")
    expect(page.locator(".match-words")).to_contain_text("8/5 6/5")
    play((6, 3), (3, 1))
    expect(thumb(page, "Play it anyway")).to_be_enabled()
    thumb(page, "Play it anyway").press("Enter")
    expect(thumb(page, "Roll")).to_be_enabled()

    press("m")
    button(page, "More").press("Enter")
    button(page, "Take back").press("Enter")
    expect(own_strip(page)).to_contain_text("pips 167")
    page.reload()
    expect(thumb(page, "Confirm")).to_be_visible()
    button(page, "More").press("Enter")
    expect(page.get_by_role("switch", name="Sound")).not_to_be_checked()


def test_a_used_link_says_how_to_get_another_in_the_browsers_language(demo):
    (lee,) = demo.people("Lee")
    link = demo.run(lambda: demo.services.sign_ins.link(demo.person(lee), "match/999999"))
    own, other = demo.window().new_page(), demo.window(locale="ru").new_page()
    own.goto(link)
    expect(own.get_by_role("link", name="Home")).to_be_visible()
    other.goto(link)
    expect(other.get_by_role("heading")).to_have_text("Эта ссылка уже использована или устарела.")
    other.goto(own.url)
    expect(other.locator(".notice")).to_contain_text("/backgammon")


def test_a_beaver_asks_first_and_a_spectators_words_fit_a_phone(demo):
    max_, ned, oli = demo.people("Max", "Ned", "Oli")
    number = demo.start(max_, ned, length=0, beavers=True)
    arrange(demo, number, on_roll=1)
    page, watcher = (demo.page(who, f"match/{number}", PORTRAIT) for who in (max_, oli))
    demo.slash(ned, "double")
    expect(watcher.locator(".match-words")).to_contain_text("Max has a double to answer")
    thumb(page, "Beaver").click()
    assert demo.stored(number).match.game.cube == 1
    button(page.get_by_role("dialog"), "Beaver").click()
    expect(page.locator(".layout-top .active")).to_be_visible()
    assert demo.stored(number).match.game.cube == 4
    assert not misfits(page) + misfits(watcher)


def test_a_match_is_called_off_with_no_rating(demo):
    number = demo.start(*(pair := demo.people("Pam", "Rex")), length=3)
    page = demo.page(pair[0], f"match/{number}", PORTRAIT)
    expect(own_strip(page)).to_contain_text("Pam")
    for name in ("More", "Resign", "Call off"):
        button(page, name).click()
    expect(page.locator(".match-banner")).to_contain_text("called off")
    expect(own_strip(page)).not_to_contain_text("→")
