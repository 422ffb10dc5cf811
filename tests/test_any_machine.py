"""What a player gets without bgsage. CI also runs this where it is not installed."""

import json

from bot.cli import main
from tests.support.club import buttons


async def test_the_computer_plays_hints_and_reviews_and_names_no_package(without_bgsage, club):
    await club.say(club.ann, "practice", length=1)
    await club.get_under_way()
    shown = [(await club.say(club.ann, "hint")).response]
    for _ in range(2):
        await club.type_turn()
    assert club.match().game.moves >= 3
    await club.say(club.ann, "resign", what="backgammon")
    shown.append((await club.say(club.ann, "hint", id="4HPwATDgc/ABMA 3-1")).response)
    shown.append((await club.say(club.ann, "analysis")).response)
    in_game, by_id, review = (message.content for message in shown)
    assert "equity" in in_game
    assert by_id.startswith("1. `8/5 6/5`")
    assert "PR" in review
    for message in shown:
        assert "bgsage" not in f"{message.content} {list(buttons(message))}".lower()


def test_the_command_line_uses_the_networks(without_bgsage, capsys):
    assert main(["hint", "--json", "4HPwATDgc/ABMA 3-1"]) == 0
    answer = json.loads(capsys.readouterr().out)
    assert (answer["evaluator"], answer["plays"][0]["play"]) == ("networks", "8/5 6/5")
