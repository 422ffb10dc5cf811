"""A chouette's game, or a match in doubles, played by people who each watch for their own board."""

import asyncio
import random
import re
import time
from collections import Counter, defaultdict
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from benchmarks.slow_discord.club import Club
from benchmarks.slow_discord.players import BETWEEN_TAPS, DELAY, PATIENCE, QUICK, Figures
from benchmarks.slow_discord.saved import SavedTeams, read_match, read_teams
from engine import legal_plays
from engine.play.clock import Pace, live_clock
from tests.support.loopback import Message, controls

MATCH = 1
SLOW_EVERY, SLOW_EVERY_IN_DOUBLES = 12, 3
SHORT_OF_THE_DELAY, IN_TIME_BY = (0.2, 0.7), 0.1
DOUBLING = 0.5
_REVISION = re.compile(rf"'(?:act|ask|step|undo):{MATCH}:(\d+)")


class Sight(NamedTuple):
    """Of a board that can be played on."""

    at: float
    revision: int
    picture: str
    message: Message


class Teams:
    """A player's own time in a turn leaves out their waits for a board."""

    def __init__(self, club: Club, figures: Figures, *, private: bool, doubles: bool) -> None:
        self.decisions: Counter[str] = Counter()
        """Those that ended a turn, by kind."""
        self.suggestions = 0
        """How often a board showed any."""
        self._club, self._discord, self._figures = club, club.discord, figures
        self._private, self._doubles = private, doubles
        self._delay = live_clock(Pace.LIVE, consulting=True).delay if doubles else DELAY
        self._rng = random.Random(1)
        self._sights: dict[int | None, list[Sight]] = defaultdict(list)
        """By viewer, with None for the channel."""
        self._own_time = 0.0
        club.discord.watchers.append(self._look_at)

    def _look_at(self, message: Message) -> None:
        if message.attachments and (revision := _REVISION.search(str(message.components))):
            self.suggestions += "Suggested:" in message.content
            is_own = message.is_ephemeral
            viewer = int(message.interaction_metadata["user"]["id"]) if is_own else None
            picture = message.attachments[0]["description"]
            self._sights[viewer].append(Sight(time.monotonic(), int(revision[1]), picture, message))

    def _seen_by(self, user: int) -> list[Sight]:
        return self._sights[user if self._private else None]

    def _saved(self) -> SavedTeams:
        return read_teams(self._club.database, MATCH)

    def _actor(self, saved: SavedTeams) -> int:
        """Partners take turns to confirm."""
        partner = 2 * (saved.turn // 2 % 2) if self._doubles else 0
        return saved.users[saved.asked + partner]

    def _current(self, saved: SavedTeams, user: int) -> Sight | None:
        return next((each for each in self._seen_by(user) if each.revision >= saved.revision), None)

    async def sit_down(self, users: list[int]) -> None:
        board = (await self._discord.until(lambda: self._sights[None], PATIENCE))[0].message
        if self._private:
            own = controls(board)["My board"]
            await asyncio.gather(*(self._discord.click(user, board, own) for user in users))

    async def play_for(self, seconds: float) -> None:
        """Or until the game ends, or a board does not come."""
        ends_at = time.monotonic() + seconds
        with suppress(TimeoutError):
            while time.monotonic() < ends_at and not self._saved().over:
                await self._take_turn()

    async def _take_turn(self) -> None:
        before = saved = self._saved()
        user, self._own_time = self._actor(saved), 0
        sight = await self._discord.until(lambda: self._current(saved, user), PATIENCE)
        advice: list[asyncio.Task[None]] = []
        while saved.turn == before.turn:
            if saved.has_dice and not advice:
                advisers = self._advisers(saved, user)
                advice = [self._club.in_background(self._advise(saved, each)) for each in advisers]
            sight, saved = await self._act(saved, user, sight), self._saved()
        for task in advice:
            task.cancel()
        if self._own_time <= self._delay - IN_TIME_BY:
            self._figures.losses.append(before.banks - saved.banks)
            self._figures.near_the_delay += self._own_time >= self._delay - SHORT_OF_THE_DELAY[1]

    def _choose(self, buttons: dict[str, str], rng: random.Random) -> str:
        """Every double is taken, so that all stay in."""
        if steps := _steps(buttons):
            return rng.choice(steps)
        if "Double" in buttons and not self._doubles and rng.random() < DOUBLING:
            return "Double"
        return next(x for x in ("Confirm", "Take", "Take all", "Hold", "Roll") if x in buttons)

    async def _act(self, saved: SavedTeams, user: int, shown: Sight) -> Sight:
        """Make one press, and return the board that follows it."""
        message = self._seen_by(user)[-1].message
        label = self._choose(controls(message), self._rng)
        control, thinking = controls(message)[label], BETWEEN_TAPS
        if label == "Double":
            await asyncio.sleep(BETWEEN_TAPS)
            message = (await self._discord.click(user, message, control)).message or message
            await self._discord.until(lambda: _answer(message), PATIENCE)
            control = _answer(message)
        is_tap = "/" in label
        if not (is_tap or label == "Roll"):
            kind = f"{self._who(saved)}'s {label}"
            thinking = self._rng.uniform(*QUICK)
            if self.decisions[kind] % (SLOW_EVERY_IN_DOUBLES if self._doubles else SLOW_EVERY) == 0:
                thinking = self._delay - self._own_time - self._rng.uniform(*SHORT_OF_THE_DELAY)
            self.decisions[kind] += 1
        await asyncio.sleep(shown.at + thinking - time.monotonic())
        self._own_time += time.monotonic() - shown.at
        if not self._private and label != "Double":
            message = self._seen_by(user)[-1].message  # A suggestion may have brought a new one.
        if is_tap and self._doubles:
            return await self._press(user, message, control, self._redrawn(user))
        return await self._press(user, message, control, lambda: self._moved_on(saved))

    def _who(self, saved: SavedTeams) -> str:
        if self._doubles:
            return ("White", "Black")[saved.asked]
        return ("the box", "the captain", "a member")[min(saved.asked, 2)]

    def _redrawn(self, user: int) -> Callable[[], Sight | None]:
        """For a tap that is one player's own, and so makes no revision."""
        seen = self._seen_by(user)
        count, picture = len(seen), seen[-1].picture
        return lambda: next((each for each in seen[count:] if each.picture != picture), None)

    def _moved_on(self, before: SavedTeams) -> Sight | None:
        saved = self._saved()
        if saved.over:
            return Sight(time.monotonic(), saved.revision, "", self._sights[None][-1].message)
        return (
            self._current(saved, self._actor(saved)) if saved.revision > before.revision else None
        )

    async def _press(
        self, user: int, message: Message, control: str, next_board: Callable[[], Sight | None]
    ) -> Sight:
        pressed_at = time.monotonic()
        self._club.in_background(self._discord.click(user, message, control))
        try:
            sight: Sight = await self._discord.until(next_board, PATIENCE)
        except TimeoutError:
            self._figures.boards_missing += 1
            raise
        self._figures.waits.append(sight.at - pressed_at)
        return sight

    def _advisers(self, saved: SavedTeams, user: int) -> list[int]:
        if self._doubles:
            return [each for each in saved.users[saved.asked :: 2] if each != user]
        return saved.taken if saved.asked else []

    async def _advise(self, saved: SavedTeams, user: int) -> None:
        """While the move is being made: typed in the channel, or tapped on their own board."""
        discord, rng = self._discord, random.Random(f"{saved.turn} {saved.users.index(user)}")
        match = read_match(self._club.database, MATCH)
        await asyncio.sleep(rng.uniform(*QUICK))
        if not self._private:
            play = str(rng.choice(legal_plays(match.position, match.dice)))
            await discord.slash(user, self._club.channel, "move", play=play)
            return
        with suppress(TimeoutError):
            message = (await discord.until(lambda: self._current(saved, user), PATIENCE)).message
            while steps := _steps(controls(message)):
                redrawn = self._redrawn(user)
                await discord.click(user, message, rng.choice(steps))
                await discord.until(redrawn, PATIENCE)
                await asyncio.sleep(BETWEEN_TAPS)
            if "Suggest" in controls(message):
                await discord.click(user, message, "Suggest")


def _steps(buttons: dict[str, str]) -> list[str]:
    return [label for label, control in buttons.items() if control.startswith("step:")]


def _answer(question: Message) -> str:
    """The control that makes the double, once the bot has asked."""
    return next(
        (
            each
            for each in controls(question).values()
            if each.startswith("act:") and "double" in each
        ),
        "",
    )


async def at_a_table(club: Club, way: str, seconds: float, *, doubles: bool = False) -> None:
    discord, channel = club.discord, club.channel
    users = [discord.add_member(club.server, f"Player {n}") for n in range(4 if doubles else 6)]
    figures = club.figures[f"{way} {'partners' if doubles else 'table'}"] = Figures()
    teams = Teams(club, figures, private=way == "private", doubles=doubles)
    await club.launch()
    club.boards.on_new_match = lambda board: None
    opened = discord.next_board(channel)
    terms = {"doubles": True, "length": 25} if doubles else {}
    await discord.slash(users[0], channel, "chouette", pace="live", **terms)
    card = await asyncio.wait_for(opened, PATIENCE)
    presses = ["⚫ Join", "⚪ Join", "⚫ Join"] if doubles else [*["Join"] * 5, "Start"]
    for user, label in zip([*users[1:], users[0]], presses, strict=False):
        await discord.click(user, card, label)
    await teams.sit_down(users)
    await teams.play_for(seconds)
    made = ", ".join(f"{kind} {count}" for kind, count in sorted(teams.decisions.items()))
    club.notes.append(f"{made}; {teams.suggestions} boards showed suggestions")
    if not teams.suggestions:
        club.misses.append("nobody made a suggestion")
    if not (doubles or teams.decisions["a member's Take"] or teams.decisions["a member's Double"]):
        club.misses.append("no double went round the table")
