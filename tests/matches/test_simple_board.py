import random
import re

import pytest

from bot.chat.post import MAX_ROWS, ROW
from bot.matches.intents import ChooseDie, Tap
from bot.matches.play_on import event_of
from bot.matches.ui import verbs
from bot.matches.ui.posts.board import live_board, own_board
from bot.matches.ui.posts.controls import controls
from bot.matches.values import Event, How, StoredMatch
from bot.matches.views import view_of
from bot.matches.wording.news import told
from bot.members.values import Player, Preferences
from engine import Step, legal_plays
from engine.play.actions import ROLLS, Action, Kind
from engine.play.clock import Pace
from engine.play.dice import Cup
from engine.play.match import Match
from engine.play.rules import Rules
from engine.play.terms import Terms
from engine.refusals import Refusal
from engine.variants import TAVLI, VARIANTS
from tests.support.club import buttons, enabled, menu, refusal
from tests.support.playout import play_out
from tests.support.simulated import at_once, raw_click

NOTATION = re.compile(r"`|\w/\w|\d-\d")
PLAYERS = Player(1, 11, "ann", "ann"), Player(2, 12, "bob", "bob")
SIMPLE = Preferences(simple=True, labels=False)


def states(variant):
    """Each state of a random match at which somebody must decide, with its news."""
    rules = Rules(3 if variant == TAVLI else 1 + (variant == "backgammon"), variant=variant)
    match, news = Match(rules), ()
    for action in play_out(rules, random.Random(4))[1][:-1]:
        before, match = match, match.after(action)
        if action.kind not in ROLLS:
            news = (event_of(before, action, match),)
        terms, rest = Terms(rules, pace=Pace.NONE), {"preferences": (SIMPLE, SIMPLE)}
        yield StoredMatch(1, 1, PLAYERS, terms, match, 0, 0, news, cup=Cup(b"", 0), **rest)


def results_of_pressing(stored):
    """Every position at which the board's own buttons lead to Confirm."""
    results, seen, waiting, seat = set(), set(), [stored], stored.match.turn
    while waiting:
        stored = waiting.pop()
        view = view_of(stored, seat)
        state = view.move.position, view.move.left, stored.smaller_first and not stored.taps
        if state in seen:
            continue
        seen.add(state)
        rows = controls(view, [])
        assert len(rows) <= MAX_ROWS and all(len(row) <= ROW for row in rows)
        ids = {button.id for row in rows for button in row}
        presses = {verbs.DIE(1, 0, smaller): ChooseDie(smaller) for smaller in (False, True)}
        presses |= {verbs.STEP(1, 0, *step[:2]): Tap(step[:2]) for step in view.move.choices}
        waiting += [presses[id].apply(stored, seat, 0).stored for id in ids & presses.keys()]
        if verbs.CONFIRM(1, 0) in ids:
            results.add(view.move.position)
    return results


@pytest.mark.parametrize("variant", VARIANTS)
def test_the_buttons_reach_every_legal_play_and_no_other(variant):
    rolled = [s for s in states(variant) if s.match.game.dice and not s.match.game.offer]
    checked = 0
    for stored in rolled[:: len(rolled) // 12 + 1] + rolled[-4:]:
        plays = legal_plays(stored.match.game.position, stored.match.game.dice)
        if 0 < len(plays) < 60:
            assert results_of_pressing(stored) == {play.result for play in plays}
            checked += 1
    assert checked >= 5


@pytest.mark.parametrize("variant", VARIANTS)
async def test_no_board_has_notation_or_a_menu(offline, variant):
    now = offline.services.play_time
    for stored in list(states(variant))[::3]:
        posts = [own_board(view_of(stored, seat), now, [], []) for seat in (0, 1)]
        for post in (*posts, live_board(view_of(stored), now, [], [], ping=False)):
            labels = [button.label for row in post.rows for button in row]
            caption = post.picture.draw.keywords["caption"]
            assert not NOTATION.search(" ".join([post.text, caption, *labels]))


@pytest.mark.parametrize(
    ("steps", "pins", "words"),
    [
        ([(13, 8), (8, 5)], (), "and moved 1 checker."),
        ([(8, 3), (6, 3)], (), "and moved 2 checkers."),
        ([(8, 3, True), (6, 3)], (), "That hit 1 checker, which must start again."),
        ([(8, 3), (6, 3)], (3,), "That pinned 1 checker, which cannot move for now."),
        ([(5, 0), (3, 0)], (), "and moved 2 checkers. 2 left the board."),
        ([], (), "and cannot move."),
    ],
)
def test_a_move_is_told_by_what_it_did(steps, pins, words):
    action = Action(1, Kind.MOVE, (3, 5), tuple(Step(*step) for step in steps))
    text = told(Event(action, pins=pins), ["ann", "bob"], plain=True)
    assert text.startswith("bob rolled 5 and 3") and text.endswith(words)


async def test_only_a_move_that_its_player_did_not_choose_is_told_back_to_them(offline):
    stored = next(s for s in states("backgammon") if s.match.game.moves > 2)
    own = Action(stored.match.turn, Kind.MOVE, (5, 3), (Step(13, 8), Step(8, 5)))
    for how in (How.CHOSEN, How.FORCED):
        view = view_of(stored._replace(news=(Event(own, how),)), own.player)
        text = own_board(view, offline.services.play_time, [], []).text
        assert ("moved 1 checker" in text) == (how is How.FORCED)


async def test_the_choice_of_die_is_the_movers_and_lasts_one_move(table):
    await table.set_up(dice=(3, 1))
    with pytest.raises(Refusal):
        await table.submit(ChooseDie(True), by=table.people[1])
    await table.play(ChooseDie(True))
    assert (await table.load()).smaller_first
    await table.move()
    assert not (await table.load()).smaller_first


async def test_a_newcomer_moves_by_letters_and_their_opponent_keeps_the_full_board(club):
    assert "Simple board: on" in refusal(await club.say(club.ann, "settings", simple=True))
    await club.set_up(dice=(3, 1))
    always = ["My board", "More", "Full board"]
    assert list(buttons(club.board())) == [*"ABCD", "Use the 1 first", *always]
    assert not menu(club.board())
    await club.tap("Use the 1 first")
    assert list(buttons(club.board())) == [*"ACD", "Use the 3 first", *always]
    assert "Which checker moves **1**?" in club.board().content
    await club.tap("D")
    await club.tap("C")
    assert enabled(club.board()) == ["Undo", "Confirm", *always]
    await club.tap("Confirm")
    assert "`17/20 19/20`" in club.board().content and "Resign" in enabled(club.board())
    assert "Resign" in enabled((await club.ann.click(await own(club), label="More")).response)


async def own(club):
    return (await club.tap("My board", who=club.ann)).response


@pytest.mark.parametrize("private", [False, True])
async def test_one_press_switches_it_off_for_its_own_player(club, private):
    await club.say(club.ann, "settings", simple=True)
    await club.set_up(dice=(3, 1))
    await club.tap("Full board", who=club.bob)
    assert "someone else" in refusal(await club.tap("Full board", who=club.cat))
    assert not menu(club.board())
    board = await own(club) if private else club.board()
    await club.ann.click(board, label="Full board")
    assert menu(board if private else club.board()) and menu(club.board())
    assert "Simple board: off" in refusal(await club.say(club.ann, "settings"))


async def test_a_games_moves_are_listed_in_words_for_a_simple_reader_alone(club):
    number = await club.win(club.ann, club.bob)
    await club.say(club.ann, "settings", simple=True)
    for who in club.ann, club.bob:
        click = raw_click(club.env, who, club.board(), verbs.MOVES(number, 1, 0))
        (listed,) = await at_once(club.env, click)
        assert bool(NOTATION.search(refusal(listed))) == (who is club.bob)
