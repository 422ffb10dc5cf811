"""What happens in each run."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Iterable
from contextlib import suppress
from functools import partial
from itertools import cycle
from statistics import median
from typing import Any

from benchmarks.slow_discord.channel import QuietChannel
from benchmarks.slow_discord.club import LIVE, Club
from benchmarks.slow_discord.players import (
    DELAY,
    PATIENCE,
    Figures,
    Player,
    Way,
    private,
    sleep_until,
    tapped,
    typed,
)
from benchmarks.slow_discord.saved import read_match, set_banks
from benchmarks.slow_discord.teams import at_a_table
from benchmarks.slow_discord.uploads import costly_files
from tests.support.loopback import controls

QUIET_SECONDS, CROWD_SECONDS, KNOCKOUT_SECONDS, FLOOD_SECONDS = 70, 25, 45, 27
CHOUETTE_SECONDS, DOUBLES_SECONDS = 130, 90
FLOOD_EVERY = 0.4
BYSTANDERS = 8
MOST_MATCHES = 100  # For one person in one server.
COSTLY_POSITION = "XGID=-aaaaaaaaaaaaAAAAAAAAAAAA-:0:0:1:11:0:0:0:0:10"
SHORT_BANK = 3
HELD_MOVES_WAIT, TIMEOUT_WITHIN = 5, 2
LATE_BY = 1

WAYS: dict[str, Way] = {"typed": typed, "tapped": tapped, "private": private}
PRACTICE = "practice"
"""A group's name starts with the name of the quiet run that it is compared with."""

Case = Callable[[Club], Awaitable[None]]


async def live_matches(club: Club, way: str, count: int, seconds: float) -> None:
    users = club.join_many(2 * count, WAYS[way], way)
    channel = QuietChannel(club.discord) if way == "private" else None
    await club.launch()
    await club.pair_off(users)
    await club.play_for(seconds, count)
    if channel:
        await _judge_the_channel(club, channel)


async def _judge_the_channel(club: Club, channel: QuietChannel) -> None:
    with suppress(TimeoutError):
        await club.discord.until(channel.has_caught_up, 2 * PATIENCE)
    club.notes.append(f"{channel.pings} pings")
    if channel.pings:
        club.misses.append("players at their own boards were pinged")
    if not (channel.lags and channel.has_caught_up()):
        club.misses.append("the channel's boards never caught up")
        return
    lags = f"{median(channel.lags):.1f} s (median) and {max(channel.lags):.1f} s at worst"
    club.notes.append(f"the channel's boards lagged by {lags}")


def _join_to_practise(club: Club) -> int:
    return club.join(Player(typed, club.figures.setdefault(PRACTICE, Figures())))


async def _keep_practising(club: Club, user: int) -> None:
    channel = club.channel
    while True:
        ended = club.discord.next_board(channel, lambda message: "Rematch" in controls(message))
        await club.discord.slash(user, channel, "practice", length=1)
        await ended


async def quiet_practice(club: Club) -> None:
    user = _join_to_practise(club)
    await club.launch()
    club.in_background(_keep_practising(club, user))
    await club.play_for(QUIET_SECONDS, 1)


async def knockout(club: Club) -> None:
    """Matches are resigned after six turns, so later rounds open while the first is in play."""
    discord, channel = club.discord, club.channel
    users, club.resign_after = club.join_many(64, typed, "typed", slow_within=6), 6
    await club.launch()
    coming = discord.next_board(channel, lambda message: "Join" in controls(message))
    await discord.slash(users[0], channel, "tournament create", pace="live", length=1)
    post = await asyncio.wait_for(coming, PATIENCE)
    join = controls(post)["Join"]
    for eight in range(0, 64, 8):
        await asyncio.gather(*(discord.click(user, post, join) for user in users[eight:][:8]))
    presses: list[asyncio.Task[Any]] = []

    def get_ready(message: Any) -> None:
        if "Ready" in controls(message):
            for user in message.ping_user_ids:
                presses.append(asyncio.create_task(discord.click(user, message, "Ready")))

    discord.watchers.append(get_ready)
    await discord.slash(users[0], channel, "tournament start")
    await club.play_for(KNOCKOUT_SECONDS, 32)
    await asyncio.gather(*presses)
    club.notes.append(f"{len(club.matches)} matches got a board")


class _Flood:
    """One user sends a command over and over, beside a live match of theirs and four others."""

    def __init__(self, club: Club) -> None:
        self._club = club
        self._bystanders = club.join_many(BYSTANDERS, typed, "typed bystanders")
        # The flooder's own moves may be refused, and their figures are not judged.
        self.user = club.join(Player(typed, Figures(), patience=FLOOD_SECONDS))
        figures = club.figures["typed opponent"] = Figures(least_waits=2)
        self._opponent = club.join(Player(typed, figures, slow_turns=range(1, 10**6, 8)))

    def is_opponents_turn(self) -> bool:
        return any(match.mover == self._opponent for match in self._club.matches.values())

    async def run(
        self,
        command: str,
        options: Iterable[dict[str, Any]],
        when: Callable[[], bool] = lambda: True,
    ) -> None:
        club, sent = self._club, []

        async def flood() -> None:
            given = cycle(options)
            while True:
                if when():
                    request = club.discord.slash(self.user, club.channel, command, **next(given))
                    sent.append(club.in_background(request))
                await asyncio.sleep(FLOOD_EVERY)

        await club.pair_off([self.user, self._opponent, *self._bystanders])
        await asyncio.sleep(1)
        club.in_background(flood())
        await club.play_for(FLOOD_SECONDS, 1 + BYSTANDERS // 2)
        club.notes.append(f"/{command} was sent {len(sent)} times")


async def board_flood(club: Club) -> None:
    flood = _Flood(club)
    await club.launch()
    await flood.run("board", [{}], flood.is_opponents_turn)


async def hint_flood(club: Club) -> None:
    flood, learner = _Flood(club), _join_to_practise(club)
    await club.launch()
    club.in_background(_keep_practising(club, learner))
    await flood.run("hint", [{"id": COSTLY_POSITION}])


async def upload_flood(club: Club) -> None:
    flood, files = _Flood(club), costly_files()
    await club.launch()
    await flood.run("analysis", [{"file": file} for file in files])


async def vacation_flood(club: Club) -> None:
    flood = _Flood(club)
    idle, late = await _set_up_vacation(club, flood.user)
    await club.launch()
    clocks = [club.in_background(_start_short_clock(club, number)) for number in (idle, late)]
    checks = [
        club.in_background(_timeout(club, idle, clocks[0])),
        club.in_background(_late_move(club, late, clocks[1])),
    ]

    def far_from_the_deadlines() -> bool:
        """A fresh /vacation may replace the work of the last, and so let a timeout go first."""
        deadlines = [clock.result() for clock in clocks if clock.done() and not clock.exception()]
        past = [time.monotonic() - deadline for deadline in deadlines]
        return not any(-TIMEOUT_WITHIN <= by <= HELD_MOVES_WAIT + TIMEOUT_WITHIN for by in past)

    await flood.run("vacation", [{"days": 1}, {"days": 0}], far_from_the_deadlines)
    if not all(check.done() for check in checks):
        club.misses.append("a timeout had not been shown when the run ended")


async def _set_up_vacation(club: Club, user: int) -> list[int]:
    """Give the user practice games in one channel, and daily matches in a channel each.

    Returns the numbers of two live matches between other people elsewhere, with short banks.
    """
    discord, boards = club.discord, club.boards.newest
    practice, daily, elsewhere = (discord.add_server() for _ in range(3))
    for server in (practice, daily):
        discord.backend.add_member(server, user)
    practice_channel, friend = discord.add_channel(practice), discord.add_member(daily, "Friend")
    channels = [discord.add_channel(daily) for _ in range(MOST_MATCHES)]
    pairs = [
        [*(discord.add_member(elsewhere, name) for name in "AB"), discord.add_channel(elsewhere)]
        for _ in range(2)
    ]
    process = await club.launch_for_setting_up()
    for first, second, channel in pairs:
        await club.challenge(first, second, channel, **LIVE)
    await discord.until(lambda: len(boards) == len(pairs))
    numbers = list(boards)
    for channel in channels:
        await discord.slash(user, practice_channel, "practice")
        await club.challenge(user, friend, channel, pace="daily")
    await discord.until(lambda: len(boards) == len(pairs) + 2 * MOST_MATCHES)
    await process.stop()
    for number in numbers:
        set_banks(club.database, number, SHORT_BANK)
    return numbers


async def _start_short_clock(club: Club, number: int) -> float:
    """Play a turn once the flood is on. Returns when the next player's time runs out."""
    match = club.match(number)
    await typed(match, Player(typed, Figures()), time.monotonic() + 3)
    return match.board.shown_at + DELAY + SHORT_BANK


async def _timeout(club: Club, number: int, clock: Awaitable[float]) -> None:
    deadline = await clock
    await club.boards.after(club.boards.newest[number])
    late = time.monotonic() - deadline
    club.notes.append(f"a timeout was shown {late:.1f} s after its deadline")
    if not 0 <= late - HELD_MOVES_WAIT <= TIMEOUT_WITHIN:
        club.misses.append(f"the timeout was not shown within {TIMEOUT_WITHIN} s of being due")


async def _late_move(club: Club, number: int, clock: Awaitable[float]) -> None:
    deadline, match = await clock, club.match(number)
    before, board, play = read_match(club.database, number), match.board, match.any_play()
    await sleep_until(deadline + LATE_BY)
    await club.discord.slash(before.mover, board.message.channel_id, "move", play=play)
    await club.boards.after(board)
    if read_match(club.database, number).position == before.position:
        club.notes.append(f"a move {LATE_BY} s past its deadline was not accepted")
    else:
        club.misses.append(f"a move {LATE_BY} s past its deadline was accepted")


QUIET: dict[str, Case] = {
    **{way: partial(live_matches, way=way, count=1, seconds=QUIET_SECONDS) for way in WAYS},
    PRACTICE: quiet_practice,
}
CASES: dict[str, tuple[Case, list[str]]] = {
    **{
        way: (partial(live_matches, way=way, count=20, seconds=CROWD_SECONDS), [way])
        for way in WAYS
    },
    "knockout": (knockout, ["typed"]),
    "chouette": (partial(at_a_table, way="tapped", seconds=CHOUETTE_SECONDS), ["tapped"]),
    "seated": (partial(at_a_table, way="private", seconds=CHOUETTE_SECONDS), ["private"]),
    "doubles": (
        partial(at_a_table, way="private", seconds=DOUBLES_SECONDS, doubles=True),
        ["private"],
    ),
    "board": (board_flood, ["typed"]),
    "vacation": (vacation_flood, ["typed"]),
    "hint": (hint_flood, ["typed", PRACTICE]),
    "upload": (upload_flood, ["typed"]),
}
"""By name: the run, and the quiet runs that it needs."""
