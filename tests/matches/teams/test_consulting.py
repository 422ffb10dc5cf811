from engine.play.game import Ending, Phase
from tests.support import teams
from tests.support.club import buttons, control, enabled, labelled, position, refusal
from tests.support.simulated import at_once, raw_click
from tests.support.teams import press


async def set_up(club, pace="relaxed", **game):
    people = await teams.doubles(club, pace=pace)
    await teams.arrange(club, {}, **game)
    return people


async def test_a_suggestion_reaches_the_partner_alone_and_waits_for_confirm(club):
    ann, bob, cat, dan = await set_up(club, dice=(3, 1))
    theirs, partners = await press(club, bob, "My board"), await press(club, cat, "My board")
    own = await press(club, ann, "8/5")
    await ann.click(own, label=labelled(own, "6/5"))
    assert "So far" not in partners.content + club.board().content
    await ann.click(own, label="Suggest")
    assert "`8/5 6/5`, by **ann**" in partners.content
    assert "💡" not in theirs.content + club.board().content + "".join(buttons(theirs))
    await cat.click(partners, label="💡 8/5 6/5 (1)")
    assert club.match().game.moves == 4
    await cat.click(partners, label="Confirm")
    assert "**ann + cat** played 3-1: `17/20 19/20`" in club.board().content
    assert sorted(club.pinged(club.board())) == sorted([bob.id, dan.id])


async def test_a_typed_move_also_waits_for_confirm(club):
    ann, bob, *_ = await set_up(club, dice=(3, 1))
    assert "not your turn" in refusal(await club.say(bob, "move", play="24/20"))
    own = (await club.say(ann, "move", play="24/20")).response
    assert own.ephemeral and club.match().game.moves == 4
    await ann.click(own, label="Confirm")
    assert club.match().game.moves == 5


async def test_the_cube_can_be_suggested_and_the_first_answer_binds_the_team(club):
    ann, bob, _, dan = await set_up(club)
    await club.say(ann, "double")
    partners = await press(club, dan, "My board")
    await press(club, bob, "My board", "Suggest: Drop")
    assert "`Drop`, by **bob**" in partners.content
    asked = await press(club, bob, "Drop")
    await dan.click(partners, label="Take")
    await bob.click(asked, label="Yes, drop")
    assert "out of date" in asked.content
    assert (club.match().game.cube, club.match().score) == (2, (0, 0))


async def test_two_partners_rolling_at_once_roll_once(club):
    ann, _, cat, _ = await set_up(club)
    board, rolls = club.board(), club.row()["rolls"]
    roll = control(board, "Roll")
    await at_once(club.env, *(raw_click(club.env, who, board, roll) for who in (ann, cat)))
    assert club.row()["rolls"] == rolls + 1


async def test_conceding_and_automatic_play_need_both_partners(club):
    ann, _, cat, _ = await set_up(club, position=position("-BBBBBB-----------bbbbbb--"))
    own, partners = await press(club, ann, "Auto-roll"), await press(club, cat, "My board")
    assert "once your partner switches it on" in own.content
    assert "Your partner wants **Auto-roll**" in partners.content
    await ann.click(own, label="Auto bear-off")
    assert club.match().game.phase is Phase.ROLL
    await cat.click(partners, label="Auto-roll")
    assert club.match().game.phase is Phase.MOVE
    await cat.click(partners, label="Auto bear-off")
    assert club.match().game.moves == 5
    assert "Your partner has to agree." in (await press(club, ann, "Resign")).content
    await club.concede(ann)
    assert not club.match().outcome and "wants to concede" in partners.content
    await club.concede(cat)
    assert club.match().outcome[:2] == (1, Ending.CONCEDED)
    assert "**bob + dan** wins the match" in club.board().content
    assert "Rematch" not in enabled(club.board())


async def test_a_partner_who_has_left_is_not_waited_for(club):
    ann, bob, cat, _ = await set_up(club)
    club.guild.remove_member(cat)
    await club.say(bob, "claim")
    assert not club.match().outcome and club.row()["gone"] == "[2]"
    club.guild.remove_member(ann)
    await club.say(bob, "claim")
    assert club.match().outcome.winner == 1


async def test_the_partner_who_is_left_concedes_alone(club):
    ann, _, cat, _ = await set_up(club)
    club.guild.remove_member(cat)
    await club.concede(ann)
    assert club.match().outcome.winner == 1


async def test_a_team_has_one_longer_clock(club):
    await teams.doubles(club, length=2, pace="live")
    assert club.deadline() == 18 + 2 * 150
