"""Looking back at a game of a chouette, and at a match in doubles."""

from collections import Counter

import pytest

from bot.coach.results import JudgedBy
from bot.coach.review import review
from bot.coach.search.grading import Grade
from bot.matches.intents import Act
from bot.study.drills.store import studied
from engine import legal_plays
from engine.files.mat import verify_dice
from engine.play.actions import Kind
from engine.play.chouette import BOX
from engine.refusals import Refusal
from tests.support import teams
from tests.support.club import buttons, menu, refusal
from tests.support.reviews import press

FOUR = "ann", "bob", "cat", "dan"


async def played(offline):
    """Dan goes away. Ann doubles far too soon, Bob drops, Cat takes, and Dan's cube follows Bob."""
    stored = await teams.until(offline, await teams.seated(offline, *FOUR), 2)
    await offline.services.turns.submit(1, offline.person("dan"), None, Act(Kind.CONCEDE))
    stored = await teams.act(offline, stored, Kind.DOUBLE, Kind.DROP, Kind.TAKE)
    stored = await teams.act(offline, stored, Kind.MOVE, Kind.HOLD, Kind.MOVE)
    return await offline.services.turns.submit(1, offline.cat, None, Act(Kind.RESIGN, 3))


async def test_a_move_is_searched_once_and_so_are_cubes_that_stand_alike(offline):
    asked = []

    async def ask(step, moment, *_):
        if not hasattr(moment, "action"):
            return 1.0
        asked.append(moment.action.kind)
        return Grade(equity=0, chance=0.5 if moment.action.kind is Kind.MOVE else None)

    stored = await played(offline)
    record = await offline.services.matches.record_of(stored)
    reviewed = await review(record, ask, lambda *_: None, JudgedBy.NETWORKS)
    assert [asked.count(kind) for kind in (Kind.MOVE, Kind.DOUBLE, Kind.DROP)] == [
        stored.match.game.moves,
        1,
        1,
    ]
    moments = dict(record.placed_moments(1))
    made = Counter((each.player, moments[each.at].action.kind) for each in reviewed.decisions)
    assert (made[BOX, Kind.DOUBLE], made[1, Kind.DROP], made[2, Kind.TAKE]) == (3, 1, 1)
    assert (made[3, Kind.DROP], made[1, Kind.MOVE], made[2, Kind.MOVE]) == (0, 2, 1)


@pytest.mark.parametrize("chouette", [True, False])
async def test_a_teams_review_is_nobodys_own_record(stub_engine, offline, chouette):
    stored = await teams.until(offline, await teams.seated(offline, *FOUR, chouette=chouette), 2)
    await teams.act(offline, stored, Kind.CONCEDE)
    await offline.services.reviews.review_unasked(1, lambda _: None)
    assert offline.sql("SELECT * FROM analyses WHERE review IS NOT NULL")
    for table in ("studied", "drills", "results", "standings"):
        assert not offline.sql(f"SELECT * FROM {table}")
    assert not await studied.uncounted(offline.services.db.reader, offline.ann.user_id, 9)


async def test_a_chouettes_game_cannot_be_voided_and_any_player_can_keep_its_picture_down(offline):
    stored, sharing = await played(offline), offline.services.sharing
    with pytest.raises(Refusal, match="no result between two people"):
        await offline.services.corrections.voidable(1, offline.person("max"))
    assert await sharing.may_post(offline.cat, stored)
    await offline.services.privacy.forget(offline.person("dan").user_id)
    assert not await sharing.may_post(offline.cat, await offline.services.matches.get(1))


async def move(club, who):
    game = club.match().game
    said = await club.say(who, "move", play=str(legal_plays(game.position, game.dice)[0]))
    if club.match().game == game:  # In doubles.
        await who.click(said.response, label="Confirm")


async def test_everyone_at_a_chouette_can_review_replay_share_and_verify_its_game(club):
    ann, bob, cat, dan, eve, fay = await teams.chouette(club, 6)
    while (game := club.match()).asked != BOX or game.game.dice:
        who = bob if game.asked else ann
        await (move(club, who) if game.game.dice else club.say(who, "roll"))
    listed = (await club.say(eve, "games")).response
    assert "#1 · ann vs the team · Chouette · " in listed.content
    assert "#1 · ann vs the team" in await press(eve, listed, "Everyone")
    await club.concede(fay)
    await club.say(ann, "double")
    for who, answer in ((bob, "take"), (cat, "drop"), (dan, "take"), (eve, "take")):
        await club.say(who, answer)
    await move(club, ann)
    await club.concede(ann)

    club.env.settle_timeout = 120
    summary = (await cat.click(club.board(), label="Review")).response
    assert "**cat**: PR" in summary.content and "**fay**: no decisions" in summary.content
    card = club.board().content
    assert "**bob**: PR" in card and "**cat**: PR" not in card and "for next time" not in card
    assert "**cat** dropped.\nBest was to take." in await press(cat, summary, "Biggest errors")
    assert {"dan (0)", "fay (0)", "cat (1)"} <= set(buttons(summary))
    await press(cat, summary, "ann")
    assert "against **bob**\nGame 1: **ann** doubled." in await press(cat, summary, "Cube")
    replayed = await press(cat, summary, "Replay from here")
    assert "**ann** doubles this cube: **bob**\n❌" in replayed

    more = (await eve.click(club.board(), label="More")).response
    exported = (await eve.click(more, label="Export")).response
    assert "between **ann** and **bob**" in exported.content
    assert verify_dice(club.picture(exported.message)).rolls == club.match().game.moves
    assert club.row()["secret"].hex() in refusal(await eve.click(more, label="Dice secret"))
    moves = (await eve.click(more, label="Moves")).response.content
    assert "cat drops\ndan takes\neve takes\nfay takes (automatic, while away)" in moves

    shared = (await eve.click(club.board(), label="Share")).response
    assert "cat −1" in shared.message.attachments[0].description
    assert list(buttons(shared)) == ["Post it here"]
    assert "#1 −1 against ann in the box · Chouette" in refusal(await club.say(cat, "history"))
    assert menu((await club.say(ann, "history")).response).options[0].label.endswith("in the box")


async def test_doubles_is_a_match_between_two_teams_to_all_four(stub_engine, club):
    ann, bob, cat, dan = await teams.doubles(club)
    while not (match := club.match()).under_way:
        who = dan if match.turn else ann
        await (move(club, who) if match.game.dice else club.say(who, "roll"))
    for who in (bob, dan):
        await club.concede(who)
    summary = (await dan.click(club.board(), label="Review")).response
    assert "**ann + cat**: PR 12.0" in summary.content and "**bob + dan**: PR" in summary.content
    listed = refusal(await club.say(cat, "history"))
    assert "#1 Won 3–0 against bob + dan · 3-point match, in doubles" in listed
    exported = (await club.say(dan, "export")).response
    assert b'[Player 2 "bob + dan"]' in (file := club.picture(exported.message))
    assert verify_dice(file).rolls
