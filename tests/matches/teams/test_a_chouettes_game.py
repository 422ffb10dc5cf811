import pytest

from bot.matches.intents import Act, ChooseDie, SwitchAutoRoll
from bot.matches.ui.publisher import COMPUTER_SECONDS
from bot.matches.views import view_of
from engine import legal_plays
from engine.play.actions import Kind
from engine.play.chouette import BOX, TEAM, Cube
from engine.play.chouette_record import states_of
from engine.play.clock import DAY
from engine.play.game import Phase
from tests.support import teams
from tests.support.club import buttons, control, enabled, labelled, menu, refusal
from tests.support.simulated import as_the_bot, at_once, raw_click, report_locales
from tests.support.teams import press

CENTRED, TAKEN = Cube(), Cube(2, TEAM)


async def box_to_double(club, count=4, pace="relaxed"):
    people = await teams.chouette(club, count, pace)
    await teams.arrange(club, {"asked": BOX, "offering": True})
    return people


async def captain_to_play(club, *cubes):
    people = await teams.chouette(club, len(cubes) + 1)
    await teams.arrange(club, {"asked": 1, "cubes": cubes}, on_roll=TEAM, dice=(3, 1))
    return people


async def test_the_box_chooses_whom_to_double_and_each_answers_in_turn(club):
    ann, bob, _, dan = await box_to_double(club)
    await press(club, ann, "Double", "✓ cat 1→2", "Double 2 cubes")
    assert "**ann** doubles these cubes: **bob**, **dan**" in club.board().content
    assert club.pinged(club.board()) == [bob.id]
    assert "someone else's" in refusal(await dan.click(club.board(), label="Take"))
    await press(club, bob, "Drop", "Yes, drop")
    board = club.board()
    assert "**bob** is out of this game, with −1\n**cat** is now the captain" in board.content
    assert club.pinged(board) == [dan.id]
    await press(club, dan, "Take")
    game = club.match()
    assert (game.cubes[1:], game.points, game.asked) == ((CENTRED, TAKEN), (1, -1, 0, 0), BOX)
    assert game.game.phase is Phase.MOVE and club.pinged(club.board()) == [ann.id]


@pytest.mark.parametrize(
    ("answer", "points"),
    [
        (["Take all"], (0, 0, 0, 0)),
        (["Take some", "✓ bob 1→2", "Take 1, drop 1"], (-1, 1, 0, 0)),
        (["Drop all", "Take 0, drop 2"], (-2, 1, 0, 1)),
    ],
)
async def test_a_double_wakes_those_on_auto_roll_and_the_box_answers_once(club, answer, points):
    ann, bob, cat, dan = await teams.chouette(club)
    await teams.arrange(club, {"asked": 1, "offering": True}, on_roll=TEAM)
    assert enabled(club.board())[:2] == ["Roll", "Double"]
    await press(club, bob, "Double", "Yes, double")
    assert "double your own cube, or hold" in club.board().content
    await press(club, cat, "Hold")
    await press(club, dan, "Double", "Yes, double")
    assert "you are doubled on 2 cubes" in club.board().content
    await press(club, ann, *answer)
    assert (club.match().points, club.match().game.phase) == (points, Phase.MOVE)


async def test_with_auto_roll_a_turn_is_a_roll_and_a_move_as_in_a_match_for_two(club):
    people = await box_to_double(club, 6)
    for who in people[:2] * 2:
        await press(club, who, "Roll")
        game = club.match().game
        await club.say(who, "move", play=str(legal_plays(game.position, game.dice)[0]))
    assert club.match().game.moves == 8


async def test_a_member_who_switches_auto_roll_off_is_asked_and_stales_no_button(club):
    ann, bob, cat, _ = await box_to_double(club)
    board, roll = club.board(), buttons(club.board())["Roll"].custom_id
    assert "Auto-roll is off" in (await press(club, cat, "Auto-roll")).content
    await at_once(club.env, raw_click(club.env, ann, board, roll))
    game = club.match().game
    await club.say(ann, "move", play=str(legal_plays(game.position, game.dice)[0]))
    await press(club, bob, "Hold")
    assert club.pinged(club.board()) == [cat.id]


async def test_suggestions_are_counted_and_the_captain_plays_one_with_a_press(club):
    ann, bob, cat, dan, eve = await captain_to_play(club, TAKEN, TAKEN, TAKEN, CENTRED)
    assert "may suggest a play: **cat**, **dan**" in club.board().content
    own = await press(club, cat, "8/5")
    assert own.ephemeral and club.row()["taps"] == "[]"
    await cat.click(own, label=labelled(own, "6/5"))
    assert "Confirm" not in buttons(own)
    await cat.click(own, label="Suggest")
    await press(club, dan, "💡 8/5 6/5 (1)")
    assert "`8/5 6/5`, by **cat**, **dan**" in club.board().content
    assert "Only the captain moves" in refusal(await club.say(eve, "move", play="24/20"))
    assert "not your turn" in refusal(await club.say(ann, "move", play="24/20"))
    await club.say(dan, "move", play="24/20")
    assert enabled(club.board())[:2] == ["💡 8/5 6/5 (1)", "💡 24/20 (1)"]
    await press(club, bob, "💡 24/20 (1)")
    assert "**bob** played 3-1: `1/5`" in club.board().content
    assert "💡" not in club.board().content + own.content


async def test_each_private_board_offers_only_its_own_players_decision(club):
    people = await box_to_double(club)
    boards = [await press(club, who, "My board") for who in people]
    await people[0].click(boards[0], label="Double")
    await people[0].click(boards[0], label="Double 3 cubes")
    assert ["Take" in buttons(board) for board in boards] == [False, True, False, False]
    await people[1].click(boards[1], label="Take")
    assert ["Take" in buttons(board) for board in boards] == [False, False, True, False]
    assert "**cat** has a double to answer" in boards[3].content
    assert not any(menu(board) for board in boards)


async def test_a_spectator_who_presses_the_board_is_told_how_to_join(club):
    await box_to_double(club, 3)
    told = refusal(await club.join("dan").click(club.board(), label="Roll"))
    assert told == "You are not in this game. To play the next one, join its table."


async def test_of_two_presses_at_once_one_counts(club):
    ann, bob, *_ = await box_to_double(club)
    await club.say(ann, "double")
    board = club.board()
    take = control(board, "Take")
    await at_once(club.env, *(raw_click(club.env, bob, board, take) for _ in range(2)))
    assert club.match().cubes == (TAKEN, CENTRED, CENTRED)


async def test_whoever_runs_out_of_time_is_away_and_the_table_plays_on(club):
    ann, bob, cat, dan = await box_to_double(club, pace="live")
    await club.say(ann, "double")
    await club.env.advance_time(42)
    await press(club, bob, "Take")
    assert club.deadline() == 12 + 120
    await club.env.advance_time(140)
    assert "**cat** ran out of time" in club.board().content
    await press(club, dan, "Drop", "Yes, drop")
    assert club.match().cubes[:2] == (TAKEN, TAKEN)
    assert "You are away" in refusal(await cat.click(club.board(), label="Resign"))
    stored = await club.env.bot.services.matches.get(club.last_match())
    assert [round(bank) for bank in stored.clock.banks] == [120, 90, 0, 120]


async def test_anyone_can_claim_against_a_late_player_or_one_who_has_left(club):
    ann, bob, _, dan = await box_to_double(club)
    await club.say(ann, "double")
    assert "still has time" in refusal(await club.say(dan, "claim"))
    club.guild.remove_member(bob)
    await club.say(dan, "claim")
    assert (club.match().away, club.match().asked) == ({1}, 2)
    await club.env.advance_time(3 * DAY + 10)
    assert "goes on without this player" in club.board().content
    await club.say(dan, "claim")
    assert (club.match().away, club.match().asked) == ({1, 2}, 3)


async def test_all_who_can_claim_are_told_though_the_captain_is_the_computer(club, monkeypatch):
    club.env.bot.services.turns.subscribers.clear()
    _, bob = await teams.with_computer(club, 1)
    report_locales(monkeypatch)[bob.id] = "ru"
    await club.say(bob, "games")
    move = Act(Kind.MOVE, steps=legal_plays(club.match().game.position, (3, 2))[0].steps)
    await as_the_bot(club.env, club.env.bot.services.turns.submit(1, None, None, move))
    await club.env.advance_time(3 * DAY + 10)
    (notice,) = club.said("продолжить без этого игрока")
    assert club.pinged(notice) == [bob.id]
    await bob.click(notice, label="Не ждать")
    assert club.match().points == (-2, 1, 1)


async def test_boards_are_shown_while_the_computer_thinks_under_a_clock(club):
    club.env.bot.services.turns.subscribers.clear()
    ann, _ = await teams.with_computer(club, BOX, "friendly")
    await club.say(ann, "move", play="24/21 24/22")
    await club.env.advance_time(COMPUTER_SECONDS + 1)
    for board in club.board(), await press(club, ann, "My board"):
        assert "The computer is thinking" in board.content and "⏱" not in board.content


async def test_another_players_auto_roll_leaves_the_captains_clock_and_chosen_die_alone(offline):
    turns = offline.services.turns
    stored = await teams.seated(offline, "ann", "bob", "cat", pace="live")
    stored = await teams.act(offline, await teams.until(offline, stored, 2, TEAM), Kind.HOLD)
    await turns.seen(view_of(await turns.submit(1, None, None, ChooseDie(True))), TEAM)
    before = await offline.services.matches.get(1)
    after = await turns.submit(1, offline.person("cat"), None, SwitchAutoRoll(False))
    assert before.clock_runs and not after.chouette.holding
    assert (after.clock, after.smaller_first) == (before.clock, True)


@pytest.mark.parametrize("pace", ["live", "relaxed"])
async def test_a_member_who_resigns_or_steps_away_gives_the_box_no_time(club, pace):
    _, bob, cat, _ = await box_to_double(club, pace=pace)
    await club.env.advance_time(60)
    left = club.deadline()
    await press(club, bob, "Resign", "Single")
    await press(club, cat, "Resign", "Step away")
    assert (club.match().captain, club.deadline()) == (3, left)
    await club.env.advance_time(left + 10)
    assert club.match().outcome or "Out of time" in club.board().content


async def test_a_member_resigns_their_own_cube_and_the_box_answers(club):
    ann, _, cat, _ = await captain_to_play(club, TAKEN, TAKEN, TAKEN)
    await press(club, cat, "Resign", "Single")
    assert "accept that player's resignation and win 2 points" in club.board().content
    await press(club, ann, "Accept")
    assert (club.match().points, club.match().asked) == ((2, 0, -2, 0), 1)
    assert "you are out of this game" in (await press(club, cat, "Resign")).content


async def test_a_whole_game_survives_a_restart_sums_to_zero_and_replays(club):
    people = await teams.chouette(club, 3)
    await club.restart()
    while (game := club.match()).game.moves < 4:
        if game.game.dice:
            play = legal_plays(game.game.position, game.game.dice)[0]
            await club.say(people[game.asked], "move", play=str(play))
        else:
            await club.say(people[game.asked], "roll")
    await press(club, people[0], "Resign", "Single")
    assert "The game is over. **ann** −2 · **bob** +1 · **cat** +1" in club.board().content
    assert "Score:" not in club.board().attachments[0].description
    assert "Rematch" not in buttons(club.board())
    assert states_of(game.rules, 3, club.log())[-1] == club.match()
    assert not club.sql("SELECT * FROM results")


async def test_a_player_who_is_out_or_away_is_offered_nothing_that_they_cannot_use(club):
    _, _, cat, dan = await box_to_double(club)
    await club.say(cat, "resign", what="single")
    await club.concede(dan)
    out, away = [await press(club, each, "My board") for each in (cat, dan)]
    assert list(buttons(out)) == ["Close", "Resign", "Table"]
    assert list(buttons(away)) == ["Close", "Table"]
    assert "Auto-roll" not in out.content + away.content
    assert "You are away for the rest of this game." in away.content
