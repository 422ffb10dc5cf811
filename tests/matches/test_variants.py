import random
from functools import partial

import pytest

from bot.chat.post import Menu
from bot.matches.ui.posts.move_controls import step_rows
from bot.matches.ui.verbs import PLAY, STEP
from engine import legal_plays
from engine.board.position import side_of
from engine.board.taps import draft, letters, whole_plays
from engine.play.game import Ending
from engine.variants import GAMES, VARIANTS
from tests.support.club import buttons, enabled, menu, refusal


def board_of(game, mover, opponent, *pinned):
    return GAMES[game](side_of(mover), side_of(opponent), *pinned).checked()


def said(message):
    message = getattr(message, "message", message)
    return " ".join([message.content, *buttons(message)])


async def set_up(club, variant, length=5, **game):
    return await club.set_up({"variant": variant, "length": length}, **game)


@pytest.mark.parametrize("variant", VARIANTS)
async def test_each_variant_opens_by_taps_and_by_typing_and_survives_a_restart(club, variant):
    await club.start(variant=variant, length=3)
    while club.match().game.moves < 2:
        await club.tap_turn()
    await club.restart()
    while club.match().game.moves < 4:
        await club.type_turn()
    club.check_log()
    game = VARIANTS[variant][0]
    assert type(club.match().game.position) is game
    assert f"`{club.match().snapshot.id}`" in refusal(await club.say(club.ann, "position"))
    assert ("Auto-roll" in buttons(club.board())) == game.has_cube
    assert ("cube" in said(club.board())) <= game.has_cube


async def test_a_forced_first_move_waits_so_that_the_match_can_be_called_off(club):
    await club.start(variant="fevga")
    game = club.match().game
    assert (game.moves, len(legal_plays(game.position, game.dice))) == (0, 1)
    await club.tap("Confirm")
    await club.concede(club.on_turn())
    assert club.match().outcome.ending is Ending.CALLED_OFF


async def test_tavli_names_each_game_and_its_winner_starts_the_next(club):
    await club.start(variant="tavli", length=7)
    for game, coming in (("Portes", "Plakoto"), ("Plakoto", "Fevga"), ("Fevga", "Portes")):
        assert f"· **{game}** ·" in club.board().content
        while club.match().game.moves < 2:
            await club.type_turn()
        played = club.match().game.moves
        await club.say(club.bob, "resign", what="mars")
        text = club.board().content
        assert "**bob** resigns a mars\n**ann** wins 2 points with a mars" in text
        assert f"Next game: **{coming}**" in text and "Opening roll" not in text
        assert club.on_turn() is club.ann
    (card,) = club.said("Game 3 of match #1 · Fevga")
    moves = (await club.cat.click(card, label="Moves")).response.content
    assert moves.count(" played ") == played and moves.endswith("ann wins 2 points with a mars")
    await club.say(club.bob, "resign", what="single")
    assert "Game by game, ann–bob: 2–0, 4–0, 6–0, 7–0" in club.board().content
    club.check_log()


async def test_the_opponents_move_is_told_in_the_numbers_of_the_board_that_is_shown(club):
    position = board_of("fevga", {24: 15}, {24: 13, 10: 1, 8: 1})
    await set_up(club, "fevga", position=position, dice=(6, 5))
    own = (await club.tap("My board", who=club.ann)).response
    assert [c["value"] for c in await club.ann.autocomplete(club.channel, "move", "play", "")] == [
        "24/13"
    ]
    await club.ann.click(own, label="Confirm")
    assert "`24/13`" in own.content
    assert "`12/1`" in club.board().content


async def test_a_games_last_move_keeps_its_numbers_and_is_not_drawn_on_the_next_game(club):
    await club.start(variant="tavli", length=7)
    await club.get_under_way()
    for _ in range(2):
        await club.say(club.bob, "resign", what="mars")
    last = board_of("fevga", {5: 1}, {3: 14})
    club.arrange(position=last, on_roll=1, dice=(4, 1))
    await club.say(club.bob, "move", play="5/off")
    (card,) = club.said("Game 3 of match #1")
    assert "`17/off`" in card.content and "**bob** wins 1 point" in card.content
    begun = club.picture(club.board())
    club.sql("UPDATE matches SET news = '[]'")
    await club.say(club.bob, "board")
    assert club.picture(club.board()) == begun


async def test_a_pin_is_tapped_without_a_hit_and_told_in_the_news(club):
    position = board_of("plakoto", {24: 13, 12: 2}, {24: 14, 16: 1})
    await set_up(club, "plakoto", position=position, dice=(3, 1))
    for label in ("12/9", "24/23", "Confirm"):
        await club.tap(label)
    assert "`1/2 13/16` · 📌 Pinned on 16" in club.board().content
    assert club.match().game.position.pins == ((16,), ())
    await club.say(club.bob, "board")
    await club.type_turn()
    assert "📌" not in club.board().content


async def test_a_pinned_mother_loses_two_points(club):
    position = board_of("plakoto", {12: 14, 4: 1}, {24: 1, 10: 14})
    await set_up(club, "plakoto", length=0, position=position, dice=(3, 1))
    await club.say(club.ann, "move", play="4/1 12/11")
    assert club.match().outcome.ending is Ending.MOTHER_PINNED
    text = club.board().content
    assert "📌 The mother is pinned\n**ann** wins 2 points for the pinned mother" in text
    assert "wins the game, 2–0" in text


async def test_a_draw_scores_nothing_and_even_a_single_game_is_played_again(club):
    position = board_of("plakoto", {24: 1, 12: 13, 4: 1}, {24: 1, 10: 13, 1: 1}, (24,))
    await set_up(club, "plakoto", length=0, position=position, dice=(3, 1))
    await club.say(club.ann, "move", play="4/1 12/11")
    assert (club.match().score, club.match().outcome) == ((0, 0), None)
    (card,) = club.said("Game 1 of match #1")
    for text in (card.content, club.board().content):
        assert "A draw: both mothers are pinned" in text and "wins" not in text
    assert "Opening roll" in club.board().content


async def test_a_game_with_no_triple_is_resigned_as_a_single_game_or_a_mars(club):
    await set_up(club, "tavla")
    assert "without the cube" in refusal(await club.say(club.ann, "double"))
    assert "lose is a mars" in refusal(await club.say(club.ann, "resign", what="backgammon"))
    panel = (await club.say(club.ann, "resign")).response
    assert list(buttons(panel)) == ["Single", "Mars", "Concede match"]
    assert "**Mars**: lose 2 points; takes effect at once." in panel.content
    await club.ann.click(panel, label="Single")
    await club.tap("Accept")
    assert (club.match().score, club.on_turn()) == ((0, 1), club.bob)


async def test_a_move_from_the_bar_is_told_that_the_game_has_none(club):
    await set_up(club, "plakoto", dice=(3, 1))
    assert "has no bar" in refusal(await club.say(club.ann, "move", play="bar/22 24/23"))


async def test_a_race_in_nardy_is_borne_off_automatically(club):
    position = board_of("nardy", {12: 2, 6: 13}, {13: 1, 6: 14})
    await set_up(club, "nardy", length=1, position=position)
    assert "Auto bear-off" not in enabled(club.board())
    club.arrange(position=board_of("nardy", {12: 2, 6: 13}, {12: 1, 6: 14}))
    await club.say(club.ann, "board")
    for who in (club.ann, club.bob):
        await club.tap("Auto bear-off", who=who)
    assert club.match().outcome.ending is Ending.BORNE_OFF


async def test_fifteen_stacks_fit_a_board(club):
    position = board_of("plakoto", dict.fromkeys(range(9, 24), 1), {24: 15})
    await set_up(club, "plakoto", position=position, dice=(2, 1))
    last = next(o for o in menu(club.board()).options if o.label == "O 2 · 9/7")
    await club.ann.select(club.board(), [last.value])
    assert "So far `9/7`" in club.board().content


@pytest.mark.parametrize("game", ["plakoto", "fevga", "nardy"])
def test_every_step_is_on_offer_in_the_fewest_rows_that_a_board_leaves(game):
    rng, position = random.Random(game), GAMES[game].start()
    while any(position.opponent):
        dice = rng.randint(1, 6), rng.randint(1, 6)
        move = draft(position, dice, ())
        if move.choices:
            plays, named = whole_plays(position, dice, 25), letters(position, dice, ())
            rows = step_rows(move, plays, named, 3, partial(STEP, 1, 2), partial(PLAY, 1, 2))
            ids = [f"{r.id}:{o.value}" for r in rows if isinstance(r, Menu) for o in r.options]
            ids += [button.id for row in rows if not isinstance(row, Menu) for button in row]
            assert len(rows) <= 3
            assert {STEP(1, 2, start, end) for start, end, _ in move.choices} <= set(ids)
        plays = legal_plays(position, dice)
        position = (rng.choice(plays).result if plays else position).flipped()
        if position.flipped().is_won_outright or position.is_drawn:
            break
