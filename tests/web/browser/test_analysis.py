from playwright.sync_api import expect

from engine import Snapshot
from tests.support.reviews import needs_engine


def drag(page, start, end):
    page.locator(f'[data-place="{start}"]').hover(force=True)
    page.mouse.down()
    page.locator(f'[data-place="{end}"]').hover(force=True)
    page.mouse.up()


@needs_engine
def test_a_position_is_set_up_from_home_judged_and_kept_over_a_reload(demo):
    (ada,) = demo.people("Ada")
    page = demo.page(ada, "home", (360, 740), permissions=["clipboard-read", "clipboard-write"])

    def press(name):
        page.get_by_role("button", name=name).and_(page.locator("button")).click()

    page.get_by_role("link", name="Analysis board").click()
    pips = page.locator(".layout-bottom .player-details")
    expect(pips).to_have_text("pips 167")
    drag(page, 24, 19)
    expect(page.locator(".toast")).to_contain_text("The other side holds that point")
    drag(page, 24, 20)
    expect(pips).to_have_text("pips 163")
    press("Dice")
    press("4-2")
    press("Hint")
    expect(page.locator("[data-arrow]").first).to_be_attached(timeout=60_000)
    drag(page, 20, 18)
    expect(page.locator(".choice")).to_have_count(0)
    press("Undo")
    expect(pips).to_have_text("pips 163")

    page.reload()
    press("Share")
    page.get_by_role("button", name="Copy").last.click()
    expect(page.locator(".toast")).to_have_text("Copied.")
    copied = Snapshot.from_id(page.evaluate("navigator.clipboard.readText()"))
    assert (copied.dice, copied.position.mover[19]) == ((4, 2), 1)

    page.get_by_role("link", name="Home").click()
    press("Sign out")
    page.get_by_role("dialog").get_by_role("button", name="Sign out").click()
    expect(page.locator(".notice")).to_contain_text("signed")
