"""Remembers what players saw in Discord, and holds the database to it."""

import asyncio
import re
import sqlite3
import time
from collections import Counter, defaultdict
from contextlib import closing, contextmanager
from dataclasses import dataclass, field

from bot.core.storage.json_columns import from_json
from bot.matches.play_on import event_of
from bot.matches.store.matches import load_action, load_state
from bot.matches.wording.chouette import consequences
from bot.matches.wording.news import told
from engine.play.actions import ROLLS, Kind
from engine.play.chouette import Chouette
from engine.play.dice import Cup, Reseal, commitment
from engine.play.match import Match
from engine.play.terms import Terms
from engine.text.rolls import roll_digits
from tests.support.club import check_ratings
from tests.support.loopback import TOKEN, controls
from tests.support.loopback.rest import INTERACTION_TOKEN
from tests.support.loopback.world import PATIENCE

OVER = float("inf")
"""The revision of a result, whose buttons carry none."""
HEADING = re.compile(r"-# ⚪ .* · #(\d+)\n")
CHOUETTE_POINTS = re.compile(r"\*\*(\w+)\*\* ([+−]\d+|0)\b")


class Broken(AssertionError):
    """A guarantee did not hold."""


def require(condition, otherwise):
    if not condition:
        raise Broken(otherwise)


async def eventually(condition, what, patience=PATIENCE):
    """For what only the database shows, which announces no change."""
    deadline = time.monotonic() + patience
    while not (found := condition()):
        require(time.monotonic() < deadline, f"never happened: {what}")
        await asyncio.sleep(0.02)
    return found


@dataclass(frozen=True)
class Board:
    """One sighting of a match's board."""

    match: int
    revision: float | None
    """None on a board with nothing to decide: a waiting player's own, or the channel's then."""
    news: tuple[str, ...]
    cut_short: bool
    rolled: str | None
    mover: int | None
    ratings: tuple[int, ...]
    picture: str
    buttons: dict = field(compare=False)
    message: object = field(compare=False)


def _in_either_numbers(line):
    """The same for a move whichever side's point numbers it is told in."""
    head, tick, move = line.partition("`")
    return head + tick + min(move, re.sub(r"\b\d+\b(?!\))", lambda n: str(25 - int(n[0])), move))


def read_board(message):
    """A board that can be played on or that gives the result, be it public or private."""
    board = _read_any_board(message)
    return board if board and board.revision is not None else None


def _read_any_board(message):
    text = message.content or ""
    if not (heading := HEADING.match(text)):
        return None
    ids = " ".join(c["custom_id"] for row in message.components for c in row["components"])
    revision = re.search(r"\b(?:act|ask|step|play|undo):\d+:(\d+)", ids)
    lines = [re.sub(r" \((forced|automatic)\)", "", line) for line in text.splitlines()]
    # A bold name begins a deed, and a bold question such as "Double?" does not.
    deeds = (line for line in lines if re.match(r"\*\*[^?*]+\*\*|Opening roll|The match is", line))
    rolled = re.search(r"(?:you rolled \*\*|\*\* has )(\d-\d)", text)
    mover = (named := re.search(r"<@(\d+)>,", text)) and int(named[1])
    if revision and message.is_ephemeral:
        mover = int(message.interaction_metadata["user"]["id"])
    is_over = "rematch:" in ids or bool(CHOUETTE_POINTS.search(text))
    news = (line for line in deeds if not re.search(f" wins |→|{CHOUETTE_POINTS.pattern}", line))
    return Board(
        int(heading[1]),
        int(revision[1]) if revision else OVER if is_over else None,
        tuple(map(_in_either_numbers, news)),
        "…" in lines,
        rolled and rolled[1],
        mover,
        tuple(map(int, re.findall(r"→ \*\*(\d+)\*\*", text))),
        "".join(file["description"] or "" for file in message.attachments),
        controls(message),
        message,
    )


def _story(log, match, names):
    """What a board would say of each action, the dice that awaited it, and where it all leads."""
    lines, dice = [], []
    for action in log:
        after = match.after(action)
        if action.kind not in (Kind.ROLL, Kind.HOLD) or after.actor != match.actor:
            event = event_of(match, action, after)
            for line in (told(event, names), *consequences(event, names)):
                dice.append(match.game.dice and roll_digits(match.game.dice))
                lines.append(_in_either_numbers(line))
        match = after
    return tuple(lines), [*dice, match.game.dice and roll_digits(match.game.dice)], match


def _cup(row):
    return Cup(row["secret"], row["salt"], from_json(row["reseals"], tuple[Reseal, ...]))


def _tells(board, lines, dice, end):
    """Whether a board's news is the log's up to line `end`, and its roll the one that came next."""
    size = len(board.news)
    fits = size <= end <= len(lines) and lines[end - size : end] == board.news
    return fits and board.rolled in (None, dice[end])


class Witness:
    def __init__(self, discord, database):
        self.discord, self.database = discord, database
        self.boards = defaultdict(list)
        self.watched = defaultdict(list)
        """By match, the boards that carry no revision."""
        self.inherited = set()
        """Matches that began before anyone here was watching."""
        self.unfollowed = set()
        """Those of them whose boards are not held to their logs."""
        self.crowned = set()
        """Tournaments that ended before anyone here was watching."""
        self.entered = set()
        """(tournament, user), for each entry that was confirmed."""
        self.on_ladder, self.answered = set(), set()
        """The users whose joining a ladder, or answer to a puzzle, was confirmed."""
        self.other_checks = []
        """Each is called with the rest, and reads the same moment of the database."""
        self._seals, self._unfinished_texts = set(), []
        self._connection = None
        discord.watchers.append(self._see)

    def _see(self, message):
        text = message.content or ""
        # A newer offer replaces its secret, and a table that closes gives its own up.
        if not re.search("league-accept:|table-leave:", str(message.components)):
            self._seals.update(re.findall(r"seal:([0-9a-f]{64})", str(message.components)))
        board = _read_any_board(message)
        if board and board.match not in self.unfollowed:
            (self.watched if board.revision is None else self.boards)[board.match].append(board)
        if not (board and board.revision == OVER):
            self._unfinished_texts.append(text)

    def note_restore(self):
        """The seals that were waiting are given up."""
        self._seals.clear()

    def latest(self, match):
        seen = self.boards[match]
        return max(reversed(seen), key=lambda board: board.revision) if seen else None

    @contextmanager
    def reading(self):
        """Read-only and short-lived, so that recovering from a crash is left to the bot."""
        if self._connection:
            yield self._connection
            return
        with closing(sqlite3.connect(f"{self.database.as_uri()}?mode=ro", uri=True)) as connection:
            connection.row_factory, self._connection = sqlite3.Row, connection
            try:
                connection.execute("BEGIN")
                yield connection
            finally:
                self._connection = None

    def sql(self, query, *values):
        with self.reading() as connection:
            return connection.execute(query, values).fetchall()

    def _owed(self):
        """Where there are only replies, a board waits for a click."""
        return self.sql(
            """SELECT 1 FROM matches WHERE shown_revision < revision AND guild_id >= 0 UNION ALL
               SELECT 1 FROM outbox UNION ALL
               SELECT 1 FROM tables WHERE stage = 'break' UNION ALL
               SELECT 1 FROM tables WHERE stage != 'closed' AND message_id IS NULL UNION ALL
               SELECT 1 FROM timers JOIN tournaments ON id = subject JOIN uptime
               WHERE kind = 'tournament' AND (stage != 'open' OR due_at + downtime < ?)""",
            time.time(),
        )

    def played_privately(self):
        """By match, the message that stands in the channel while both players are at their own."""
        query = "SELECT id, message_id FROM matches WHERE shown_privately AND NOT over"
        return dict(map(tuple, self.sql(query)))

    async def check_restart(self, private):
        """After a restart, given what `played_privately` said before it. Raises Broken."""
        await eventually(lambda: not self.played_privately(), "private play returns to the channel")
        await self.check()
        for match, old in private.items():
            board = self.latest(match)
            message = board.message
            require(
                not message.is_ephemeral and message.id != old, f"match {match} has no new board"
            )
            pinged = board.revision == OVER or list(message.ping_user_ids) == [board.mover]
            require(pinged, f"match {match}'s board did not ping its player")

    async def check(self):
        """With nobody acting, wait for the bot to catch up. Raises Broken."""
        await eventually(lambda: not self._owed(), "all is posted unasked, and every break ends")
        with self.reading():
            self._check_all()

    def _check_all(self):
        require(self.sql("PRAGMA integrity_check")[0][0] == "ok", "SQLite finds damage")
        require(not self.sql("PRAGMA foreign_key_check"), "a row refers to none")
        rows = self.sql("SELECT * FROM matches")
        shown = {match for match, seen in [*self.boards.items(), *self.watched.items()] if seen}
        lost = shown - {row["id"] for row in rows}
        require(not lost, f"matches {lost} were shown but not saved")
        for row in rows:
            if row["id"] not in self.unfollowed:
                self._check_match(row)
        try:
            check_ratings(self.sql)
        except AssertionError as error:
            raise Broken("the ratings differ from a replay of the results") from error
        self._check_tournaments()
        self._check_leagues_and_ladders()
        self._check_puzzles()
        for check in self.other_checks:
            check()
        self._check_secrets(rows)
        require(not self.discord.violations, f"Discord's limits: {self.discord.violations}")

    def _check_match(self, row):
        number, seen = row["id"], self.boards[row["id"]]
        stored = OVER if row["over"] else row["revision"]
        by_revision = {}
        for board in seen:
            where = f"match {number}, revision {board.revision}"
            require(board.revision <= stored, f"{where} was shown but not saved")
            side = tuple(re.findall(r"numbered for (.*?),", board.picture))
            # Only a result is shown from both sides.
            first = by_revision.setdefault((board.revision, board.revision == OVER and side), board)
            same = (first.rolled, first.picture) == (board.rolled, board.picture)
            require(same or not (first.picture and board.picture), f"{where} has changed")

        query = "SELECT action FROM actions WHERE match = ? ORDER BY number"
        log = [load_action(action) for (action,) in self.sql(query, number)]
        terms, cup = from_json(row["terms"], Terms), _cup(row)
        query = "SELECT player FROM participants WHERE match = ? ORDER BY place"
        at_table = [player for (player,) in self.sql(query, number)]
        seated = at_table or [row["player0"], row["player1"]]
        start = Chouette.of(terms.rules, len(seated)) if at_table else Match(terms.rules)
        names = [self.sql("SELECT name FROM players WHERE id = ?", one)[0][0] for one in seated]
        lines, dice, match = _story(log, start, [f"**{name}**" for name in names])
        require(match == load_state(row["state"], terms.rules), f"match {number}'s log")
        rolls = [action.dice for action in log if action.kind in ROLLS]
        sealed = [cup.roll(n) for n in range(row["rolls"])]
        require(rolls == sealed, f"match {number}'s rolls are not the sealed ones")
        self._check_story(number, lines, dice)
        for board in self.watched[number]:
            require(
                any(_tells(board, lines, dice, end) for end in range(len(lines) + 1)),
                f"match {number}: {board.news}, then {board.rolled}, was shown but not saved",
            )

        results = self.sql("SELECT * FROM results WHERE match = ?", number)
        outcome = match.outcome
        rated = bool(terms.rated and outcome and outcome.played and outcome.winner is not None)
        require(len(results) == rated, f"match {number} has {len(results)} results")
        after = sorted(round(r[side]) for r in results for side in ("winner_after", "loser_after"))
        for board in seen:
            require(sorted(board.ratings) in ([], after), f"match {number}'s ratings changed")

        message = self.discord.backend.messages.get(row["channel_id"], {}).get(row["message_id"])
        live = message and read_board(message)
        require(
            live and (live.match, live.revision) == (number, stored),
            f"match {number} has no live board",
        )

    def _check_story(self, number, lines, dice):
        """The boards, in order, tell the whole log and nothing else. One may repeat the last."""
        ends = set(range(len(lines) + 1)) if number in self.inherited else {0}
        for board in sorted(self.boards[number], key=lambda board: board.revision):
            size = len(board.news)
            ends = {
                end
                for before in ends
                for end in range(before, (len(lines) if board.cut_short else before + size) + 1)
                if _tells(board, lines, dice, end)
            }
            require(ends, f"match {number}'s log lacks {board.news}, then a roll of {board.rolled}")
        require(len(lines) in ends, f"match {number}'s log holds what nobody was shown")

    def _check_tournaments(self):
        entered = self.sql(
            "SELECT tournament, user_id FROM entrants JOIN players ON players.id = player"
        )
        require(self.entered <= set(map(tuple, entered)), "a confirmed entry was lost")
        stray = self.sql(
            """SELECT id FROM matches WHERE json_extract(terms, '$.rules.binding')
               EXCEPT SELECT match FROM pairings EXCEPT SELECT match FROM league_fixtures
               EXCEPT SELECT match FROM ladder_challenges"""
        )
        require(
            {match for (match,) in stray} <= self.unfollowed,
            "an event's match was opened twice",
        )
        for row in self.sql("SELECT * FROM tournaments"):
            live = self.sql(
                """SELECT 1 FROM pairings JOIN matches ON matches.id = match
                   WHERE tournament = ? AND NOT over""",
                row["id"],
            )
            require(live or row["stage"] != "running", f"tournament {row['id']} has stalled")
            query = "SELECT 1 FROM pairings WHERE tournament = ? AND decision NOT LIKE '%,null]'"
            name = rf"\b{row['name']}\b"
            ending = f"is the champion of .*{name}"
            if not self.sql(query, row["id"]):  # Every match was a walkover.
                ending = f"{name}.* is over. No match was played"
            posted = self.discord.messages(row["channel_id"])
            crowned = [message for message in posted if re.search(ending, message.content)]
            require(
                len(crowned) == (row["stage"] == "finished" and row["id"] not in self.crowned),
                f"tournament {row['id']} announced its end {len(crowned)} times",
            )

    def _users(self, table):
        return {
            row[0]
            for row in self.sql(f"SELECT user_id FROM {table} JOIN players p ON p.id = player")
        }

    def _said(self, channel, words):
        return [
            m for m in self.discord.messages(channel) if words in m.content and not m.is_ephemeral
        ]

    def _check_leagues_and_ladders(self):
        if self.inherited:
            return  # Their earlier news was posted before anyone here was watching.
        astray = self.sql(
            """SELECT 1 FROM league_fixtures JOIN matches m ON m.id = match
               WHERE over = (league_fixtures.state = 'playing')
               UNION ALL SELECT 1 FROM ladder_challenges JOIN matches m ON m.id = match
               WHERE over = (ended_at IS NULL)"""
        )
        require(not astray, "a fixture or a ladder's challenge disagrees with its match")
        require(self.on_ladder <= self._users("ladder_places"), "a place on a ladder was lost")
        for number, channel in self.sql("SELECT id, channel_id FROM ladders"):
            rungs = self.sql("SELECT * FROM ladder_places WHERE ladder = ? ORDER BY place", number)
            places = [rung["place"] for rung in rungs]
            require(places == list(range(1, len(rungs) + 1)), f"a ladder's places are {places}")
            won = self.sql("SELECT 1 FROM ladder_challenges WHERE ladder = ? AND winner", number)
            counts = sum(rung["wins"] for rung in rungs), len(self._said(channel, "is in place"))
            require(counts == (len(won),) * 2, f"{len(won)} results, counted and told {counts}")

    def _check_puzzles(self):
        if self.inherited:
            return
        require(self.answered <= self._users("puzzle_answers"), "an answer to a puzzle was lost")
        ((given, counted),) = self.sql(
            """SELECT count(*), (SELECT total(answered) FROM puzzle_streaks)
               FROM puzzle_answers JOIN puzzles ON id = puzzle WHERE closed"""
        )
        require(given == counted, f"streaks count {counted} of {given} answers")
        for day, channel, closed in self.sql("SELECT day, channel_id, closed FROM puzzles"):
            posts = len(self._said(channel, f"**Daily puzzle {day}**"))
            require(posts == 1 + closed, f"puzzle {day} was posted {posts} times")

    def _check_secrets(self, rows):
        waiting = self.sql(
            """SELECT secret FROM challenges UNION ALL
               SELECT secret FROM tables UNION ALL
               SELECT secret FROM ladder_challenges WHERE match IS NULL"""
        )
        secrets = [row["secret"] for row in rows + waiting if row["secret"]]
        secrets += [reseal.secret for row in rows for reseal in _cup(row).reseals]
        uses = Counter(map(commitment, secrets))
        require(all(uses[seal] == 1 for seal in self._seals), "a seal has no match, or two")
        output = "".join(process.output for process in self.discord.processes)
        require(TOKEN not in output and INTERACTION_TOKEN not in output, "a token was logged")
        public = output + "".join(self._unfinished_texts)
        for secret in secrets:
            require(secret.hex() not in public and repr(secret) not in public, "a secret got out")
