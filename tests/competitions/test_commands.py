"""What the commands refuse before the rules are asked."""

from bot.competitions.leagues.ui.verbs import FIXTURES
from tests.support.club import refusal
from tests.support.events import begin
from tests.support.panels import organise, press


async def test_incomplete_or_impossible_commands_say_what_is_wrong(club):
    boss, robot = club.manager(), club.guild.add_member(club.env.create_user("robot", bot=True))
    await club.say(boss, "league create")
    await begin(club, [club.ann, club.bob, club.cat], boss)
    for who, command, options, why in [
        (club.ann, "league create", {}, "Manage Server"),
        (club.ann, "ladder create", {}, "Manage Server"),
        (boss, "ladder create", {"organiser": robot}, "A bot cannot"),
        (boss, "tournament admit", {"member": robot}, "A bot cannot"),
        (boss, "tournament edit", {}, "Give one of the options"),
        (boss, "tournament edit", {"weekly": True}, "needs a `start`"),
        (boss, "tournament create", {"weekly": True}, "needs a `start`"),
    ]:
        assert why in refusal(await club.say(who, command, **options))
    assert "has no fixtures" in refusal(await press(club, boss, FIXTURES(1)))
    assert "not a bot" in refusal(await organise(club, boss, "league", "Hand over", robot))
    asked = (await club.say(boss, "tournament rule", winner=club.bob, reason="Late")).response
    await club.restart()
    assert "has expired" in refusal(await boss.click(asked, label="Confirm"))


async def test_each_kind_suggests_its_own_events(club):
    boss = club.manager()
    for kind in ("tournament", "league", "ladder"):
        for name in ("Winter", f"Summer {kind}"):
            await club.say(boss, f"{kind} create", name=name)
        (found,) = await boss.autocomplete(club.channel, f"{kind} standings", "number", "SUMM")
        stage = " (open)" if kind == "tournament" else ""
        assert (found["name"], found["value"]) == (f"#2 Summer {kind}{stage}", 2)
