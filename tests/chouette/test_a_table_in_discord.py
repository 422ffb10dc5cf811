import io
from dataclasses import replace

import discord
import pytest
from PIL import Image

from bot.chouette.terms import chouette_terms
from bot.core.person import Person
from bot.matches.store.matches import dump_state
from engine.club.evening import BREAK_SECONDS
from engine.play.chouette import BOX
from engine.play.dice import Cup, commitment
from engine.play.game import Game, Phase
from engine.play.terms import Terms
from tests.support import simulated, teams
from tests.support.club import buttons, control, refusal
from tests.support.simulated import at_once, raw_click

# Otherwise the simulation waits out each heartbeat of a break.
pytestmark = pytest.mark.usefixtures("few_heartbeats")


def card(club):
    (row,) = club.sql("SELECT channel_id, message_id FROM tables ORDER BY id DESC LIMIT 1")
    return simulated.message(club.env, *row)


def order(club):
    query = """SELECT user_id FROM participants JOIN players p ON p.id = player
               WHERE match = ? ORDER BY place"""
    return [club.members[user_id] for (user_id,) in club.sql(query, club.last_match())]


async def gathered(club, count=3, **options):
    host, *others = people = teams.members(club, count)
    await club.say(host, "chouette", **options)
    for each in others:
        await each.click(card(club), label="Join")
    return people


async def started(club, count=3, **options):
    await gathered(club, count, **options)
    await club.ann.click(card(club), label="Start")
    return order(club)


async def all_drop(club):
    """The box doubles everyone, and wins a point from each."""
    (box, *members), home = order(club), club.home()
    game = replace(club.match(), game=Game(phase=Phase.ROLL, moves=4), asked=BOX, offering=True)
    club.sql("UPDATE matches SET state = ? WHERE id = ?", dump_state(game), club.last_match())
    await box.slash(home, "board")
    await teams.press(club, box, "Double", f"Double {len(members)} cubes")
    for each in members:
        await each.slash(home, "drop")
    assert club.match().outcome


def check_dice(club, seal, salt):
    row = club.row()
    assert (seal, salt) == (f"seal:{commitment(row['secret'])}", row["salt"])
    assert club.log()[0].dice in [Cup(row["secret"], salt).roll(n) for n in range(row["rolls"])]


async def test_an_evening_from_the_front_door_to_the_picture_of_its_sheet(club):
    ann, bob, cat, dan = teams.members(club, 4)
    await ann.click((await club.say(ann, "backgammon")).response, label="Chouette")
    for each in (bob, cat):
        await each.click(card(club), label="Join")
    first = card(club)
    assert "At the table: **ann**, **bob**, **cat**" in first.content
    pressed = raw_click(club.env, bob, first, control(first, "Start"))
    await at_once(club.env, pressed)
    check_dice(club, control(first, "Dice seal"), int(pressed[1]["id"]))
    box, captain, third = (each.name for each in order(club))
    assert "Game 1 is in play." in card(club).content and "Start" not in buttons(card(club))

    own = (await dan.click(club.board(), label="Table")).response
    assert own.ephemeral and list(buttons(own)) == ["Join"]
    await dan.click(own, label="Join")
    assert "Joining after it: **dan**" in own.content and "**dan**" in card(club).content
    await all_drop(club)
    second = card(club)
    assert club.channel.history()[-2:] == [club.board(), second]
    assert f"After 1 game:\n`  +2` **{box}**\n`  −1` **{captain}**" in second.content
    assert f"Box: **{box}** · Captain: **{third}** · Then: **{captain}**, **dan**" in second.content
    (old,) = club.said("Chouette, game 1")
    assert old.id == first.id and control(old, "Dice seal") == control(first, "Dice seal")

    await club.env.advance_time(BREAK_SECONDS / 3)
    assert club.last_match() == 1
    await club.env.advance_time(BREAK_SECONDS)
    assert [each.name for each in order(club)] == [box, third, captain, "dan"]
    check_dice(club, control(second, "Dice seal"), second.id)

    await ann.click((await ann.click(card(club), label="Close table")).response, label="Confirm")
    assert "closes after this game" in card(club).content
    await all_drop(club)
    last = club.channel.history()[-1]
    assert f"After 2 games:\n`  +5` **{box}** (+3)" in last.content and not buttons(last)
    assert Image.open(io.BytesIO(club.picture(last))).width > 600
    await club.env.advance_time(2 * BREAK_SECONDS)
    assert club.last_match() == 2
    assert "Chouette points: −1 in 1 game" in (await club.say(dan, "profile")).response.content
    assert (await dan.click(old, label="Table")).response.attachments


async def test_of_two_starts_at_once_one_begins_a_game_and_the_other_is_told(club):
    ann, bob, _ = await gathered(club)
    start = control(card(club), "Start")
    presses = (raw_click(club.env, who, card(club), start) for who in (ann, bob))
    _, late = await at_once(club.env, *presses)
    assert refusal(late) == "This table has already started." and club.last_match() == 1


async def test_of_two_joins_for_the_sixth_seat_one_is_told_that_it_is_full(club):
    await gathered(club, 5)
    join = control(card(club), "Join")
    presses = (raw_click(club.env, club.join(name), card(club), join) for name in ("fay", "gus"))
    _, late = await at_once(club.env, *presses)
    assert "This table is full" in refusal(late)
    assert "**eve**, **fay**\n" in card(club).content


async def test_the_buttons_of_a_closed_table_say_so(club):
    ann, bob, _ = await gathered(club)
    old = card(club)
    ids = [control(old, label) for label in ("Join", "Leave", "Start", "Add the computer")]
    assert "host, or a manager" in refusal(await bob.click(old, label="Close table"))
    await ann.click(old, label="Close table")
    assert card(club).content == "-# The table has been closed." and not buttons(card(club))
    for stale in await at_once(club.env, *(raw_click(club.env, ann, old, each) for each in ids)):
        assert "no longer open" in refusal(stale)
    assert club.last_match() is None


async def test_a_restart_in_the_break_gives_the_time_back_and_starts_one_game(club):
    await started(club)
    await all_drop(club)
    sheet = card(club)
    await club.restart(down_for=300)
    assert club.last_match() == 1
    await club.env.advance_time(BREAK_SECONDS + 1)
    assert club.last_match() == 2 and club.row()["salt"] == sheet.id and club.board()


async def test_a_command_from_someone_who_is_away_or_between_games_says_so(club):
    box, *_ = await started(club, 4)
    await all_drop(club)
    assert "Wait for its next game" in refusal(await club.say(box, "roll"))
    assert "Start one with `/challenge`" in refusal(await club.say(club.join("eve"), "roll"))
    await club.env.advance_time(BREAK_SECONDS + 1)
    await teams.press(club, order(club)[-1], "Resign", "Step away")
    assert "You are away" in refusal(await club.say(order(club)[-1], "roll"))


async def test_a_card_that_a_crash_cut_off_is_posted_but_none_that_is_on_its_way(club):
    seating, host = club.env.bot.services.seating, Person(club.guild.id, club.ann.id, "ann", "ann")
    opening = seating.open(host, chouette_terms(Terms()), club.channel.id)
    await simulated.as_the_bot(club.env, opening)
    await simulated.as_the_bot(club.env, seating.catch_up())
    await club.env.settle()
    assert not club.said("At the table")
    await club.restart()
    assert club.said("At the table: **ann**") == [card(club)]


async def test_with_threads_the_whole_evening_is_in_one(club):
    await club.say(club.manager(), "server", boards="thread")
    await started(club)
    thread = club.home()
    assert thread.id != club.channel.id and f"<#{thread.id}>" in card(club).content
    await all_drop(club)
    assert card(club).channel.id == thread.id
    await club.env.advance_time(BREAK_SECONDS + 1)
    assert (club.last_match(), club.home().id) == (2, thread.id)
    assert f"<#{thread.id}>" in club.said("Chouette, game 1")[0].content


async def test_a_card_that_was_deleted_is_posted_again_and_the_salt_stays(club):
    await started(club)
    await all_drop(club)
    sheet, dan = card(club), club.join("dan")
    own = (await dan.click(club.board(), label="Table")).response
    simulated.delete_message(club.env, sheet)
    await dan.click(own, label="Join")
    assert card(club).id != sheet.id and "**dan**" in card(club).content
    await club.env.advance_time(BREAK_SECONDS + 1)
    assert club.row()["salt"] == sheet.id


async def test_no_game_starts_where_its_seal_cannot_be_posted(club):
    await started(club)
    simulated.deny_bot(club.env, club.channel, discord.Permissions(send_messages=True))
    await all_drop(club)
    await club.env.advance_time(BREAK_SECONDS + 1)
    assert club.last_match() == 1 and club.sql("SELECT closing FROM tables")[0][0] == "cannot-post"


async def test_a_table_opens_only_where_the_server_plays_and_on_terms_that_suit(club):
    ann = club.ann
    assert "only for `doubles`" in refusal(await club.say(ann, "chouette", length=5))
    assert "Tavli has no cube" in refusal(await club.say(ann, "chouette", variant="tavli"))
    other = club.guild.create_text_channel("other")
    await club.say(club.manager(), "server", allow=other)
    assert f"<#{other.id}>" in refusal(await club.say(ann, "chouette"))
    assert not club.sql("SELECT * FROM tables")


async def test_doubles_start_when_four_have_taken_two_seats_a_side(club):
    ann, bob, cat, dan = teams.members(club, 4)
    await club.say(ann, "chouette", doubles=True, length=3)
    for who, side in ((bob, "⚪"), (cat, "⚫")):
        await who.click(card(club), label=f"{side} Join")
    assert "⚪ **ann** + **bob**\n⚫ **cat** + a free seat" in card(club).content
    assert refusal(await dan.click(card(club), label="⚪ Join")) == "That team is full."
    assert "already in" in refusal(await cat.click(card(club), label="⚫ Join"))
    seal, last = control(card(club), "Dice seal"), control(card(club), "⚫ Join")
    presses = [raw_click(club.env, who, card(club), last) for who in (dan, club.join("eve"))]
    _, late = await at_once(club.env, *presses)
    assert "no longer open" in refusal(late) and order(club) == [ann, cat, bob, dan]
    assert "3-point match, in doubles" in club.board().content
    assert list(buttons(card(club))) == ["Dice seal"] and "Table" not in buttons(club.board())
    check_dice(club, seal, int(presses[0][1]["id"]))


async def test_someone_who_sits_elsewhere_is_given_that_tables_leave(club):
    ann, bob = await gathered(club, 2)
    simulated.delete_message(club.env, card(club))
    told = await club.say(bob, "chouette")
    assert "one table at a time" in refusal(told) and list(buttons(told.response)) == ["Leave"]
    await bob.click(told.response, label="Leave")
    assert "At the table: **ann**\n" in card(club).content
    assert not (await club.say(bob, "chouette", doubles=True)).response.ephemeral
    assert "one table at a time" in refusal(await ann.click(card(club), label="⚫ Join"))


async def test_a_private_board_follows_its_player_to_the_next_game(club):
    _, captain, leaver = (await started(club, 4))[:3]
    for who in (captain, leaver):
        await who.click(club.board(), label="My board")
    await leaver.click(card(club), label="Leave")
    await all_drop(club)
    await club.env.advance_time(BREAK_SECONDS + 1)
    assert club.channel.history(viewer=leaver)[-1] == club.board()
    newest = club.channel.history(viewer=captain)[-1]
    assert newest.flags.ephemeral and newest.id > club.board().id
    assert "Chouette · #2" in newest.content and "Close" in buttons(newest)


async def test_two_friends_play_with_the_computer_in_the_third_seat(club):
    ann, bob = await gathered(club, 2)
    await ann.click(card(club), label="Add the computer")
    assert "**bob**, **Computer**" in card(club).content
    await bob.click(card(club), label="Start")
    for who in (ann, bob):
        if not club.match().outcome:
            await club.concede(who)
    await club.env.advance_time(BREAK_SECONDS + 1)
    last = club.channel.history()[-1]
    assert "too few players" in last.content and "**Computer**" in last.content
    assert last.attachments and club.last_match() == 1


async def test_the_seat_of_a_player_who_is_away_is_free_at_a_full_table(club):
    away, gus = (await started(club, 6))[-1], club.join("gus")
    await club.concede(away)
    await gus.click(card(club), label="Join")
    assert f"Joining after it: **gus**\nLeaving after it: **{away.name}**" in card(club).content
    assert "This table is full" in refusal(await away.click(card(club), label="Join"))
