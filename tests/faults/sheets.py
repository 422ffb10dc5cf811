"""Remembers what chouettes' cards and results said, and holds each table to them and its games."""

import json
import re
from collections import Counter, defaultdict
from itertools import pairwise
from typing import NamedTuple

from bot.core.storage.json_columns import from_json
from bot.matches.store.matches import load_state
from engine.play.chouette import Chouette
from engine.play.dice import commitment
from engine.play.terms import Terms
from tests.faults.witness import CHOUETTE_POINTS, OVER, require


class Table(NamedTuple):
    """People are named by their users' ids."""

    id: int
    stage: str
    closing: str | None
    host: int
    channel: int
    card: int | None
    seal: str
    staying: set[int]
    games: list[int]


class Game(NamedTuple):
    id: int
    order: list[int]
    state: Chouette
    """The witness holds it to the game's log."""
    seal: str
    salt: int
    advisers: list[int]
    suggesters: list[int]


class Card(NamedTuple):
    """One sighting of an open table's card."""

    message: int
    seal: str
    scored: int
    totals: dict[str, int]
    in_play: list[str] | None
    """The order of the game, if it has begun."""


def _signed(text):
    return int(text.replace("−", "-"))


def _totals(text):
    return {name: _signed(n) for n, name in re.findall(r"^` *(\S+)` \*\*(\w+)\*\*", text, re.M)}


def _read_card(message):
    text, scored = message.content, re.search(r"After (\d+) game", message.content)
    order = re.search(r"is in play\.\n(Box: .*)", text)
    return Card(
        message.id,
        re.search(r"seal:([0-9a-f]{64})", str(message.components))[1],
        int(scored[1]) if scored else 0,
        _totals(text),
        order and re.findall(r"\*\*(\w+)\*\*", order[1]),
    )


def _rotated(game):
    """The box keeps its seat only by winning the first captain's cube."""
    box, captain, *rest = game.order
    return [box, *rest, captain] if game.state.points[1] < 0 else [captain, *rest, box]


class Sheets:
    def __init__(self, witness):
        self.witness, self.discord, self.sql = witness, witness.discord, witness.sql
        self._cards = defaultdict(list)
        self._last_sheets = {}
        self._asked = defaultdict(Counter)
        """By table and count of games begun, those whose coming or going may have fallen then."""
        self._agreed = {}
        """By table and user, whether they stay, and how many games had begun when they asked."""
        self.discord.watchers.append(self._see)
        witness.other_checks.append(self._check)

    def _see(self, message):
        if table := re.search(r"table-leave:(\d+)", str(message.components)):
            self._cards[int(table[1])].append(_read_card(message))
        elif any(file["filename"] == "sheet.png" for file in message.attachments):
            self._last_sheets[message.id] = _totals(message.content)

    def note_asking(self, table, user):
        """The next game may begin before the request arrives, and a kill may hide its answer."""
        self._agreed.pop((table.id, user), None)
        for begun in (len(table.games), len(table.games) + 1):
            self._asked[table.id, begun][user] += 1

    def note_agreed(self, table, user, *, stays):
        begun = len(table.games)
        self._agreed[table.id, user] = stays, begun
        if len(self.sql("SELECT 1 FROM table_games WHERE at_table = ?", table.id)) == begun:
            self._asked[table.id, begun + 1] -= Counter([user])

    def tables(self):
        with self.witness.reading():
            users = dict(map(tuple, self.sql("SELECT id, user_id FROM players")))
            return [self._table(row, users) for row in self.sql("SELECT * FROM tables")]

    def _table(self, row, users):
        evening = defaultdict(list, json.loads(row["evening"]))
        staying = set(evening["order"]) - set(evening["leaving"]) | set(evening["joining"])
        query = "SELECT match FROM table_games WHERE at_table = ? ORDER BY match"
        return Table(
            *(row["id"], row["stage"], row["closing"], users[row["host"]]),
            *(row["channel_id"], row["message_id"], row["seal"]),
            {users[player] for player in staying},
            [match for (match,) in self.sql(query, row["id"])],
        )

    def game(self, match):
        (row,) = self.sql("SELECT * FROM matches WHERE id = ?", match)
        query = """SELECT user_id FROM participants JOIN players p ON p.id = player
                   WHERE match = ? ORDER BY place"""
        order = [user for (user,) in self.sql(query, match)]
        state = load_state(row["state"], from_json(row["terms"], Terms).rules)
        wishes = dict(zip(order, json.loads(row["wishes"]), strict=True))
        advisers = [user for place, user in enumerate(order) if state.advises(place)]
        suggesters = [user for user in advisers if "suggestion" in wishes[user]]
        return Game(
            match, order, state, commitment(row["secret"]), row["salt"], advisers, suggesters
        )

    def _name(self, user):
        return self.discord.backend.users[user].name

    def _sheet(self, games):
        totals = Counter()
        for game in games:
            totals.update(dict(zip(map(self._name, game.order), game.state.points, strict=True)))
        return dict(totals)

    def _check(self):
        stray = self.sql("SELECT match FROM participants EXCEPT SELECT match FROM table_games")
        require(not stray, "a chouette's game belongs to no table")
        tables, last_sheets = self.tables(), []
        require(set(self._cards) <= {t.id for t in tables}, "a table was shown but not saved")
        for table in tables:
            games = list(map(self.game, table.games))
            unfinished = [game for game in games if not game.state.outcome]
            require(
                unfinished == (games[-1:] if table.stage == "playing" else []),
                f"table {table.id} is {table.stage}, with {len(unfinished)} games in play",
            )
            for game in games:
                self._check_score(game)
            for game in unfinished:
                self._check_suggestions(game)
            self._check_cards(table, games)
            self._check_rotation(table, games)
            if table.stage != "closed":
                self._check_open(table, games)
            elif games:
                last_sheets.append(self._sheet(games))
        posted = list(self._last_sheets.values())
        require(posted == last_sheets, f"closed tables posted {posted}, not {last_sheets}")

    def _check_score(self, game):
        query = """SELECT user_id, points FROM table_scores JOIN players p ON p.id = player
                   WHERE match = ? ORDER BY place"""
        scores = list(map(tuple, self.sql(query, game.id)))
        due = list(zip(game.order, game.state.points, strict=True)) if game.state.outcome else []
        require(sum(points for _, points in scores) == 0, f"game {game.id} does not sum to zero")
        require(scores == due, f"game {game.id} is scored {scores}, not {due}")
        latest = self.witness.latest(game.id)
        if latest.revision == OVER:
            said = CHOUETTE_POINTS.findall(latest.message.content)
            points = {name: _signed(n) for name, n in said}
            require(points == self._sheet([game]), f"game {game.id}'s result says {points}")

    def _check_suggestions(self, game):
        saved = set(map(self._name, game.suggesters))
        lines = re.findall("💡.*", self.witness.latest(game.id).message.content)
        shown = set(re.findall(r"\*\*(\w+)\*\*", "".join(lines)))
        require(shown == saved, f"game {game.id} shows suggestions by {shown}, not {saved}")

    def _check_cards(self, table, games):
        """A card with the totals of some games has the seal of the next, and salts it."""
        first_cards = {}
        for card in self._cards[table.id]:
            where, scored = f"table {table.id}, game {card.scored + 1}", games[: card.scored]
            finished = sum(bool(game.state.outcome) for game in scored)
            require(finished == card.scored, f"{where}: a score was shown but not saved")
            require(card.totals == self._sheet(scored), f"{where}: the sheet says {card.totals}")
            game = games[card.scored] if card.scored < len(games) else None
            require(card.seal == (game or table).seal, f"{where} has other dice than were sealed")
            if card.in_play:
                order = game and list(map(self._name, game.order))
                require(card.in_play == order, f"{where} was shown as {card.in_play}, not {order}")
            first_cards.setdefault(card.scored, card.message)
        for number, game in enumerate(games[1:], 1):
            salted = game.salt == first_cards.get(number)
            require(salted, f"game {game.id} was not begun from the first card with its seal")

    def _check_rotation(self, table, games):
        for begun, (last, game) in enumerate(pairwise(games), 1):
            asked = set(self._asked[table.id, begun])
            away = {last.order[place] for place in last.state.away}
            due = [user for user in _rotated(last) if user not in asked | away]
            kept = [user for user in game.order if user not in asked]
            require(kept == due, f"game {game.id} has the wrong order")
            ahead = game.order[: game.order.index(due[-1])] if due else []
            require(set(ahead) <= set(last.order) - away, f"game {game.id} has a joiner too high")

    def _check_open(self, table, games):
        cards = [card for card in self._cards[table.id] if card.message == table.card]
        is_up = table.card in self.discord.backend.messages.get(table.channel, {})
        require(cards and is_up, f"table {table.id} is stuck, with no card")
        shown = cards[-1].scored + bool(cards[-1].in_play)
        require(shown == len(games), f"table {table.id}'s card is behind")
        for (number, user), (stays, begun) in self._agreed.items():
            since = games[max(0, begun - 1) :]
            went_away = any(game.order[n] == user for game in since for n in game.state.away)
            if number == table.id and not (stays and went_away):
                require((user in table.staying) == stays, "a coming or a going was lost")
