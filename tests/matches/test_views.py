"""What a display is given, and what it reports back."""

import gc
from types import FunctionType, ModuleType

import pytest
from msgspec import structs

from bot.matches.intents import Act, SwitchAutoRoll
from bot.matches.views import FinalView, view_of, views_of
from engine.play.actions import Kind
from engine.play.dice import Cup


def reachable(root):
    found, pending = {}, [root]
    while pending:
        each = pending.pop()
        if id(each) not in found and not isinstance(each, type | ModuleType | FunctionType):
            found[id(each)] = each
            pending += gc.get_referents(each)
    return list(found.values())


async def test_no_dice_secret_is_reachable_from_a_view_until_the_match_is_over(table):
    heard = []
    table.turns.displays.append(heard.append)
    secret = (await table.start()).cup.secret
    await table.move()
    await table.move()
    over = await table.submit(Act(Kind.CONCEDE))
    *in_play, last = heard
    assert len(in_play) == 3
    assert not [each for each in reachable(in_play) if isinstance(each, Cup | bytes)]
    assert secret in reachable(last)
    with pytest.raises(ValueError, match="secret"):
        FinalView(**structs.asdict(in_play[0].anyone), cup=over.cup)


async def test_auto_roll_changes_no_view_but_its_own_players(table):
    await table.set_up()
    before = views_of(await table.load())
    await table.submit(SwitchAutoRoll(True), table.offline.bob)
    after = views_of(await table.load())
    assert (after.anyone, after.by_place[0]) == (before.anyone, before.by_place[0])
    assert after.of(table.offline.bob.user_id).rolls_for_viewer


async def test_a_view_offers_only_what_its_viewer_may_do(table):
    await table.set_up()
    views = views_of(await table.load())
    assert [view.decisions for view in views.by_place] == [(Kind.ROLL, Kind.DOUBLE), ()]
    views = views_of(await table.submit(Act(Kind.DOUBLE)))
    assert [view.decisions for view in views.by_place] == [(), (Kind.TAKE, Kind.DROP)]
    views = views_of(await table.submit(Act(Kind.TAKE)))
    assert [bool(view.move) for view in views.by_place] == [True, False]
    assert views.anyone.move == views.by_place[0].move


async def test_a_clock_starts_only_when_the_player_who_must_act_could_see_the_match(table):
    stored = await table.start()
    seat = stored.match.turn
    await table.turns.seen(view_of(stored, 1 - seat), 1 - seat)
    assert not (await table.load()).clock_runs
    await table.turns.seen(view_of(stored, seat), seat)
    assert await table.time_left() == 12 + 120
    await table.turns.unseen(view_of(stored))
    assert not (await table.load()).clock_runs


async def test_a_displays_record_and_the_clock_are_one_commit(table):
    async def refused(tx):
        await tx.run("UPDATE matches SET channel_id = NULL")

    stored = await table.start()
    with pytest.raises(Exception, match="channel_id"):
        await table.turns.seen(view_of(stored), stored.match.turn, refused)
    assert not (await table.load()).clock_runs
