"""Counts the interactions that the turns of real matches would take, on the real controls."""

import json
import os
import sys
from collections import deque
from collections.abc import Iterator
from pathlib import Path
from statistics import mean

from bot.chat.post import Menu
from bot.matches.intents import Tap
from bot.matches.ui.posts.controls import controls
from bot.matches.values import StoredMatch
from bot.matches.views import view_of
from bot.members.values import Player
from engine import Position, Step, parse_play
from engine.board.position import START, Dice
from engine.board.taps import draft
from engine.play.dice import Cup
from engine.play.game import Game, Phase
from engine.play.match import Match
from engine.play.rules import Rules
from engine.play.terms import Terms

TARGET = 2.0
"""Interactions a turn, with `confirm:false` and Auto-roll."""


def moves(folder: Path) -> Iterator[tuple[Position, Dice, Position]]:
    for path in sorted(folder.glob("*.json")):
        for game in json.loads(path.read_text())["games"]:
            before = START
            for action in game["actions"]:
                if action["kind"] == "move":
                    after = Position.from_id(action["position"])
                    yield before, tuple(action["dice"]), after
                    before = after.flipped()


def _stored(position: Position, dice: Dice, taps: tuple[Step, ...]) -> StoredMatch:
    game = Game(position, phase=Phase.MOVE, dice=dice, moves=2)
    players = Player(1, 1, "Ann", "ann"), Player(2, 2, "Bob", "bob")
    match = Match(Rules(7), game)
    return StoredMatch(
        1, 1, players, Terms(match.rules), match, 0, 0, taps=taps, cup=Cup(bytes(32), 0)
    )


def _ids(stored: StoredMatch) -> Iterator[list[str]]:
    """The parts of each id that the board offers, a menu's choice included."""
    for row in controls(view_of(stored), []):
        if isinstance(row, Menu):
            yield from (f"{row.id}:{option.value}".split(":") for option in row.options)
        else:
            yield from (button.id.split(":") for button in row)


def presses(before: Position, dice: Dice, after: Position, *, confirm: bool, menu: bool) -> int:
    """The fewest that make this play, once the dice are rolled. A forced move needs none."""
    pending = deque([(_stored(before, dice, ()), 0)])
    while True:
        stored, count = pending.popleft()
        move = draft(before, dice, stored.taps)
        if not move.choices and move.position == after:
            return count + (confirm and count > 0)
        for verb, *arguments in _ids(stored):
            if verb == "play" and menu and parse_play(arguments[2], before, dice).result == after:
                return 1
            if verb == "step":
                tap = Tap(tuple(map(int, arguments[2:])))
                pending.append((tap.apply(stored, 0, 0).stored, count + 1))


def main() -> int:
    played = list(moves(Path(os.environ["BARPOINT_REFERENCE"]) / "matches"))
    print(
        f"{len(played)} turns, {sum(dice[0] == dice[1] for _, dice, _ in played)} of them doubles"
    )
    for name, roll, confirm, menu in (
        ("Default settings, buttons only", 1, True, False),
        ("Default settings", 1, True, True),
        ("confirm:false and Auto-roll, buttons only", 0, False, False),
        ("confirm:false and Auto-roll", 0, False, True),
    ):
        counts = [roll + presses(*move, confirm=confirm, menu=menu) for move in played]
        print(f"{name}: mean {mean(counts):.2f}, worst {max(counts)}")
    return mean(counts) > TARGET


if __name__ == "__main__":
    sys.exit(main())
