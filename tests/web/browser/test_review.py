"""Two people review a match together, one on a desktop and one on a phone."""

import re

from playwright.sync_api import expect

from bot.matches.intents import Act
from engine import legal_plays
from engine.play.actions import Kind
from tests.support.reviews import needs_engine


def blundered_match(demo, first, second):
    """Each plays the first legal play, which is seldom a good one."""
    number = demo.start(first, second, length=1)

    async def play():
        services = demo.services
        while (game := (await services.matches.get(number)).match.game).moves < 4:
            steps = legal_plays(game.position, game.dice)[0].steps if game.dice else ()
            intent = Act(Kind.MOVE if game.dice else Kind.ROLL, steps=steps)
            await services.turns.submit(number, None, None, intent)
        await services.turns.submit(number, demo.person(second), None, Act(Kind.CONCEDE))

    demo.run(play)
    return number


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def expect_at(page, place):
    expect(page.get_by_role("slider")).to_have_attribute("aria-valuenow", str(place))


@needs_engine
def test_one_leads_a_review_and_the_other_follows_across_a_restart(demo):
    ida, jon = demo.people("Ida", "Jon")
    route = f"review/match/{blundered_match(demo, ida, jon)}"
    leader, follower = demo.page(ida, route), demo.page(jon, route, (360, 740), has_touch=True)
    press(leader, "Lead")
    expect(follower.get_by_text("Led by Ida")).to_be_visible()

    # It is enabled once the review has been made, by a worker that gives way to all other work.
    leader.get_by_role("button", name="Next error", exact=True).click(timeout=120_000)
    expect(follower.locator(".review-error")).to_contain_text("in equity")
    leader.locator("button.choice").nth(1).click()
    expect(follower.locator("button.choice").nth(1)).to_have_attribute("aria-pressed", "true")

    leader.keyboard.press("Home")
    leader.get_by_text("Move the checkers to try").wait_for()
    ida_starts = "Ida" in leader.locator(".review-line").inner_text()
    for _ in range(2):  # Any opening roll can be played from the 8 point.
        leader.locator(f'[data-place="{8 if ida_starts else 17}"]').click(force=True)
    expect(follower.locator(".choice", has_text="Tried")).to_be_visible()

    follower.get_by_role("button", name="Next", exact=True).tap()
    leader.keyboard.press("End")
    expect_at(leader, 6)
    expect_at(follower, 2)
    press(follower, "Follow")
    expect_at(follower, 6)

    demo.restart()
    leader.get_by_role("slider").click(position={"x": 6, "y": 8})
    expect(follower.get_by_role("slider")).to_have_attribute("aria-valuenow", "1")
    press(leader, "Analysis board")
    expect(leader).to_have_url(re.compile("#analysis/XGID"))
    expect(follower.get_by_role("button", name="Lead", exact=True)).to_be_visible()
