"""The board by itself, on the real page and under its policy, by mouse, finger and keyboard."""

import msgspec
from playwright.sync_api import expect

from bot.web.boards import moves_of, scene_of
from engine import Position, Snapshot
from engine.board.position import side_of
from engine.variants import GAMES

_MOUNT = """async mirrored => {
  const { Board } = await import(new URL("static/board/board.js", location.href));
  const element = document.createElement("div");
  Object.assign(element.style, { position: "fixed", inset: 0 });
  document.body.append(element);
  window.board = new Board(element, { mirrored });
  window.heard = [];
  window.hear = (kind) => (...values) => heard.push([kind, ...values]);
}"""


class Table:
    """A board that fills the window. Points have the numbers printed beside them."""

    def __init__(self, demo, viewport, mirrored=False, **options):
        self.page = page = demo.page(
            demo.ann, viewport=viewport, reduced_motion="reduce", **options
        )
        page.evaluate(_MOUNT, mirrored)
        expect(page.locator(".board-svg")).to_have_css("position", "absolute")

    def run(self, script, *values):
        return self.page.evaluate(f"([a, b]) => {script}", msgspec.to_builtins(values))

    def show(self, snapshot, bottom=0):
        self.run("board.show(a)", scene_of(snapshot, bottom))

    def offer(self, snapshot, bottom=0):
        self.show(snapshot, bottom)
        listeners = "{onChange: hear('change'), onConfirm: hear('confirm')}"
        self.run(f"board.offer(a, {listeners})", moves_of(snapshot))

    def heard(self):
        return self.run("heard.splice(0)")

    def steps(self):
        """The move so far, by the one change since the last look."""
        [(kind, move)] = self.heard()
        assert kind == "change"
        return " ".join(f"{start}/{end}" for start, end in move["steps"]) + "." * move["whole"]

    def place(self, name):
        return self.page.locator(f'[data-place="{name}"]')

    def at(self, name):
        box = self.place(name).bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def label(self, name):
        return self.place(name).get_attribute("aria-label")

    def all(self, attribute):
        found = self.page.locator(f"[{attribute}]").all()
        return {each.get_attribute(attribute) for each in found}

    def count(self, selector):
        return self.page.locator(f".board-svg {selector}").count()

    def click(self, name):
        self.page.mouse.click(*self.at(name))

    def carry(self, start, end):
        self.page.mouse.move(*self.at(start))
        self.page.mouse.down()
        self.page.mouse.move(*self.at(end))

    def drag(self, start, end):
        self.carry(start, end)
        self.page.mouse.up()

    def keys(self, *keys):
        """Returns the place that then has the focus."""
        for key in keys:
            self.page.keyboard.press(key)
        return self.run("document.activeElement.dataset.place")


def position(mover, opponent, game="backgammon"):
    return GAMES[game](side_of(mover), side_of(opponent))


OPENING = Snapshot(dice=(3, 1))
ENTERING = Snapshot(position({25: 1, 13: 7}, {5: 1, 6: 2}), dice=(5, 3))
BEARING_OFF = Snapshot(position({5: 1, 2: 2}, {6: 2}), dice=(3, 2))


def test_a_mouse_drags_taps_and_sets_up(demo):
    table = Table(demo, (740, 480))
    table.offer(OPENING)
    table.carry(13, 11)
    assert table.all("data-landing") == {"10", "9"}
    table.page.mouse.up()
    assert (table.heard(), table.count('[data-stack="13"] .checker')) == ([], 5)

    table.click("dice")
    table.click(24)
    assert (table.steps(), table.count(".die.spent")) == ("24/23", 1)
    table.click("dice")
    assert table.heard() == []
    assert table.run("[board.undo(), board.undo()]") == [True, False]
    assert table.steps() == ""
    table.click(5)
    assert table.steps() == "6/5 8/5."
    table.click("dice")
    assert table.heard() == [["confirm", [[6, 5], [8, 5]]]]

    table.offer(OPENING)
    (left, y), (right, _) = table.at(13), table.at(14)
    table.page.mouse.move(left + 0.7 * (right - left), y)
    table.page.mouse.down()
    table.page.mouse.move(*table.at(9))
    table.show(OPENING)
    table.page.mouse.up()
    assert table.steps() == "13/10 10/9."
    table.offer(OPENING)
    table.carry(13, 8)
    table.offer(Snapshot(dice=(5, 2)))
    table.page.mouse.up()
    assert (table.heard(), table.count(".checker")) == ([], 30)

    table.show(ENTERING)
    table.run("board.edit({onMove: hear('move')})")
    for start, end in ("bar-0", 3), ("off-1", 2), (19, "bar-0"), (13, "off-0"):
        table.drag(start, end)
    table.click(20)
    table.click(1)
    moves = [values for _, *values in table.heard()]
    assert moves == [[0, 25, 3], [1, 0, 23], [1, 6, 25], [0, 13, 0], [1, 5, 24]]
    table.run("{ board.onDice = hear('dice'); board.onCube = hear('cube') }")
    table.click("dice")
    table.click("cube")
    assert table.heard() == [["dice"], ["cube"]]


def test_a_finger_plays_on_an_upright_phone(demo):
    table = Table(demo, (360, 640), mirrored=True, has_touch=True)
    session = table.page.context.new_cdp_session(table.page)

    def touch(kind, *places):
        points = [dict(zip("xy", table.at(place), strict=True)) for place in places]
        session.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})

    def drag(start, end, ending="End"):
        touch("Start", start)
        touch("Move", end)
        touch(ending)

    table.offer(ENTERING)
    assert min(table.at(1)[1] - table.at(2)[1], table.at(5)[1] - table.at(6)[1]) >= 44
    drag("bar-0", 20, "Cancel")
    assert (table.heard(), table.count(".in-hand .checker")) == ([], 0)
    drag("bar-0", 20)
    assert (table.steps(), table.label("bar-1")) == ("25/20", "Bar: Black has 1.")
    assert table.page.locator('[data-stack="13"] .count').text_content() == "7"
    table.page.touchscreen.tap(*table.at(13))
    assert table.steps() == "25/20 13/10."

    table.page.set_viewport_size({"width": 360, "height": 360})
    table.offer(BEARING_OFF)
    assert table.at(1)[0] == table.at(2)[0]
    drag(5, "off-0")
    assert (table.steps(), table.label("off-0")) == ("5/2 2/0.", "Borne off: White has 13.")

    table.offer(Snapshot(GAMES["nardy"].start(), on_roll=1, dice=(6, 5)))
    drag(12, 1)
    assert table.steps() == "24/18 18/13."
    assert table.at("off-1")[1] < table.at(13)[1] < table.at("off-0")[1]

    table.offer(Snapshot(position({24: 15}, {24: 14, 7: 1}, "plakoto"), dice=(6, 5)))
    drag(24, 18)
    assert table.label(18) == "Point 18: White has 1, on a pinned checker."
    assert table.count('[data-stack="18"] .seat-1 .pinned') == 1


def test_the_keyboard_alone_plays_a_move(demo):
    table = Table(demo, (740, 360))
    table.offer(OPENING)
    table.page.locator('.board-svg [tabindex="0"]').focus()
    for arrow in "ArrowLeft", "ArrowDown":
        assert {table.keys(arrow) for _ in range(5)} == {"24", "13", "8", "6", "dice"}
    assert table.keys("Enter") == "21"
    assert table.label(21) == "Point 21: empty. The checker can land here."
    expect(table.place(21)).not_to_have_css("stroke", "none")
    assert (table.keys("Escape"), table.heard()) == ("24", [])
    table.keys("1")
    assert table.steps() == "24/23"
    table.keys("Backspace")
    assert table.steps() == ""
    assert table.keys("Enter", "ArrowLeft", "Enter") == "dice"
    assert (table.steps(), table.label("dice")) == ("24/21 21/20.", "Confirm the move")
    table.keys(" ")
    assert table.heard() == [["confirm", [[24, 21], [21, 20]]]]

    table.offer(Snapshot(dice=(6, 5)))
    assert table.keys() == "24"
    table.page.keyboard.down("Enter")
    table.page.keyboard.down("Enter")
    assert table.heard() == []


def test_a_watched_play_flies_unless_motion_is_reduced(demo):
    table = Table(demo, (740, 360))
    after = Snapshot(Position(side_of({25: 1, 6: 2}), side_of({20: 1, 13: 7})), on_roll=1)
    scenes = scene_of(ENTERING, 0), scene_of(after, 0)
    fly = """{
      const done = board.animate(a, 0, [[25, 20]], b);
      const flights = document.getAnimations().filter((f) => f.effect.target.matches(".checker"));
      THEN;
      return done.then(() => flights.length);
    }"""
    for motion, flights in ("reduce", 0), ("no-preference", 2):
        table.page.emulate_media(reduced_motion=motion)
        table.show(ENTERING)
        watched = fly.replace("THEN", "flights.forEach((f) => f.finish())")
        assert table.run(watched, *scenes) == flights
        assert table.count('[data-stack="bar-1"] .checker') == 1

    table.run(fly.replace("THEN", "board.show(a)"), *scenes)
    assert (table.label(20), table.count(".checker")) == ("Point 20: Black has 1.", 9)
    plays = {"best": [[25, 20], [13, 10]], "played": [[25, 22], [13, 8]]}
    table.run("board.arrows(a)", [{"seat": 0, "kind": k, "steps": s} for k, s in plays.items()])
    assert table.all("data-arrow") == {"bar-0/20", "13/10", "bar-0/22", "13/8"}
    assert (table.count(".arrow.best"), table.count(".burst")) == (2, 1)
