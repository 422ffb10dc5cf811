"""Whether matches stay fair when Discord is slow, a channel is crowded or one user floods.

uv run --group bench python -m benchmarks.slow_discord [--only CASE]...

Each run starts the real process, with its default limits on users, against a loopback Discord.
That takes 100-300 ms over a call and 20-80 ms over an event, and allows 5 sends, 5 edits and 5
deletions in 5 seconds in a channel, 30 follow-ups a minute in a channel, 50 calls a second in all,
and 5 in 2 seconds for each interaction's token. Discord publishes only the 50, so this is a model
and not a measurement of it.

Players act through Discord alone, on the newest board under their match's number. They think from
the moment that they are first shown a position: for 0.3-0.9 s, and now and then for 11.3-11.8 s of
the live clock's 12 s delay. Taps are 0.3 s apart. A refused action is tried again after 3 s, and
its wait counts from the first try. Positions and banks are read from the SQLite file.

The quiet runs come first, side by side: one match in a process of its own, typed, tapped, tapped
on private boards, or typed against the computer. The cases follow one at a time, with all their
matches in one channel:

  typed, tapped  20 live matches.
  private        20 live matches, each tapped on two private boards. Nobody may be pinged, or sent
                 back to the channel. A turn's lag is from the challenger's own board until the
                 channel's shows that turn or a later one. It has no target, but must end.
  knockout       64 players who type, and resign after six turns so that later rounds open too.
  chouette       Six players tap on the channel's board. Each doubles half the times that they are
                 asked, and all take. Members who may advise type a play in each captain's move.
  seated         The same on six private boards, where advisers tap their plays and press Suggest.
  doubles        Two against two on private boards, with the 18 s delay. One partner taps and
                 confirms, while the other taps and suggests.
  board          /board every 0.4 s during the opponent's turn.
  vacation       /vacation every 0.4 s, on and off, from someone with 100 practice games and 100
                 daily matches. Two live matches in another server have their banks cut to 3 s. One
                 must be shown as lost within 2 s of the end of the 5 s that the bot waits for a
                 held move, and the other must not accept a move 1 s past its deadline. The flood
                 pauses from 2 s before those deadlines until the timeout is due to be shown.
  hint           A costly /hint every 0.4 s, while a bystander plays the computer.
  upload         A 1 MB file to /analysis every 0.4 s.

In a chouette the first decision of each kind, and every twelfth after it, takes all but 0.2-0.7 s
of the delay; in doubles, each team's every third move. That leaves out the waits for a redraw.

A flooder has a live match beside four others. Their opponent is judged apart from the bystanders,
on so few turns that the 95th percentile is the longest wait.

A group passes if no turn played within the delay lost any bank, every board came within 10 s and is
no reply to a deleted message, and the 95th percentile of the wait from an action to the next board
is at most 1.5 times the quiet run's.

A quiet run must itself be under 1 s, or it would excuse a slow case. The waits are wall-clock time,
so run it on an idle machine. It takes about 13 minutes, and longer while boards go missing.
"""

import argparse
import asyncio
import sys
from collections.abc import Iterator

from benchmarks.slow_discord.cases import CASES, PRACTICE, QUIET, Case
from benchmarks.slow_discord.club import Club, new_club
from benchmarks.slow_discord.players import Figures

TARGET = 1.5
LONGEST_WAIT = 10
QUIET_AT_MOST = 1  # Seconds: an event and three calls, each at its slowest.
ROUNDING = 0.001  # Seconds of bank.


async def _run(case: Case) -> Club:
    async with new_club() as club:
        await case(club)
    return club


def _misses(figures: Figures, ratio: float, on_the_clock: bool) -> Iterator[str]:
    if len(figures.waits) < figures.least_waits:
        yield f"only {len(figures.waits)} actions were made"
    if on_the_clock and not figures.near_the_delay:
        yield "no turn came near the delay"
    if figures.boards_missing:
        yield f"{figures.boards_missing} boards never came"
    if (worst := figures.percentile(1)) >= LONGEST_WAIT:
        yield f"a board took {worst:.1f} s"
    if figures.not_private:
        yield f"{figures.not_private} turns fell back to the channel"
    if lost := [loss for loss in figures.losses if loss > ROUNDING]:
        yield f"{len(lost)} turns within the delay lost {sum(lost):.3f} s of bank"
    if ratio > TARGET:
        yield f"the wait is {ratio:.2f} times the quiet run's"


def _report(name: str, club: Club, quiet: dict[str, Figures]) -> bool:
    """Print a run, and say whether it passed."""
    misses = list(club.misses)
    for group, figures in club.figures.items():
        way, slow = group.split()[0], figures.percentile(0.95)
        ratio = slow / quiet[way].percentile(0.95)
        losing = sum(loss > ROUNDING for loss in figures.losses)
        print(
            f"{name:9}{group:17}{len(figures.waits):6}{figures.percentile(0.5) * 1000:10.0f}"
            f"{slow * 1000:8.0f}{figures.percentile(1) * 1000:9.0f}{ratio:7.2f}"
            f"{len(figures.losses):9}{figures.near_the_delay:11}{losing:10}"
        )
        misses += [f"{group}: {miss}" for miss in _misses(figures, ratio, way != PRACTICE)]
    print(
        f"{'':9}{'; '.join(club.notes)}", *(f"{'MISS':9}{m}" for m in misses), sep="\n", flush=True
    )
    return not misses


async def _measure(names: list[str]) -> bool:
    ways = [way for way in QUIET if any(way in CASES[name][1] for name in names)]
    columns = "waits median ms 95th ms worst ms  ratio  in time near delay lost bank"
    print(f"{'case':9}{'players':17} {columns}")
    clubs = await asyncio.gather(*(_run(QUIET[way]) for way in ways))
    quiet = {way: club.figures[way] for way, club in zip(ways, clubs, strict=True)}
    for way, club in zip(ways, clubs, strict=True):
        if quiet[way].percentile(0.95) > QUIET_AT_MOST:
            club.misses.append(f"{way}: the quiet run's own wait is over {QUIET_AT_MOST} s")
    passed = [_report("quiet", club, quiet) for club in clubs]
    for name in names:
        passed.append(_report(name, await _run(CASES[name][0]), quiet))
    return all(passed)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--only", action="append", choices=CASES, help="may be given again")
    if not asyncio.run(_measure(parser.parse_args().only or list(CASES))):
        sys.exit("Below the target.")


if __name__ == "__main__":
    main()
