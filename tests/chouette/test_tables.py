"""A table's rules, through the real services and with no Discord."""

import json
from dataclasses import replace

import pytest

from bot.chat.sending.payload import MAX_TEXT
from bot.chouette import evenings
from bot.chouette.seating import LIVE_WAIT, MAX_TABLES
from bot.chouette.terms import chouette_terms, doubles_terms
from bot.chouette.ui.posts import card
from bot.chouette.values import Career, Closing, Game, Stage
from bot.matches.intents import Act, SwitchAutoRoll
from bot.matches.store.matches import dump_state
from bot.matches.teams.acting import Depart
from bot.matches.values import COMPUTER_ID
from bot.members.retention import SERVER_KEPT
from bot.members.values import Player
from engine import Position, legal_plays
from engine.club.evening import BREAK_SECONDS, Evening
from engine.play.actions import Kind
from engine.play.chouette import BOX, TEAM, bits_of
from engine.play.clock import Pace
from engine.play.dice import commitment
from engine.play.game import Game as Checkers
from engine.play.game import Phase
from engine.play.rules import NO_CUBE, Rules
from engine.play.terms import Terms
from engine.refusals import Refusal
from tests.support.offline import CHANNEL, GUILD

DOUBLE, HOLD, TAKE, DROP = Kind.DOUBLE, Kind.HOLD, Kind.TAKE, Kind.DROP
TERMS = chouette_terms(Terms())


def on_point(point, count):
    return tuple(count * (each == point) for each in range(1, 26))


class AtTable:
    """One table, with its players named by letters. Once it has started, A is the first box."""

    def __init__(self, offline):
        self.offline, self.s, self.seating = offline, offline.services, offline.services.seating
        self.people = {name: offline.person(name) for name in "ABCDEFG"}

    async def gather(self, names):
        table = await self.seating.open(self.people[names[0]], TERMS, CHANNEL)
        self.id = table.id
        await self.seating.posted(table, 700)
        for name in names[1:]:
            await self.join(name)
        return self

    async def start(self, names):
        await self.gather(names)
        table = await self.seating.start(self.id, self.people["A"], salt=9)
        self.host, by_user = self.people["A"], {p.user_id: p for p in self.people.values()}
        drawn = [by_user[table.players[each].user_id] for each in table.evening.order]
        self.people |= dict(zip(names, drawn, strict=True))
        return self

    async def table(self):
        return await self.seating.get(self.id)

    async def join(self, name):
        return await self.seating.join(self.id, self.people[name])

    async def leave(self, name):
        return await self.seating.leave(self.id, self.people[name])

    async def match(self):
        return await self.s.matches.get((await self.table()).games[-1].match_id)

    def letter(self, player):
        return next(name for name, p in self.people.items() if p.user_id == player.user_id)

    async def order(self):
        return "".join(map(self.letter, (await self.table()).staying))

    async def arrange(self, side, **game):
        """That side is to double, or with `dice` to move."""
        stored, moving = await self.match(), "dice" in game
        checkers = Checkers(
            phase=Phase.MOVE if moving else Phase.ROLL, moves=4, on_roll=side, **game
        )
        state = replace(stored.match, game=checkers, offering=not moving, decided=frozenset())
        state = replace(state, asked=state.captain if side else BOX)
        self.offline.sql("UPDATE matches SET state = ? WHERE id = ?", dump_state(state), stored.id)

    async def do(self, names, kind, cubes=""):
        for name in names:
            stored = await self.match()
            value = bits_of(stored.place_of(self.people[each].user_id) for each in cubes)
            await self.s.turns.submit(stored.id, self.people[name], None, Act(kind, value))

    async def goes_away(self, name):
        stored = await self.match()
        place = stored.place_of(self.people[name].user_id)
        await self.s.turns.submit(stored.id, None, None, Depart(place))

    async def win(self, side, *, gammon=False):
        position = Position(on_point(1, 1), on_point(6, 15) if gammon else on_point(1, 14))
        await self.arrange(side, position=position, dice=(2, 1))
        move = Act(Kind.MOVE, steps=legal_plays(position, (2, 1))[0].steps)
        await self.s.turns.submit((await self.match()).id, None, None, move)

    async def post_card(self, shown=None, message_id=800):
        shown = shown or await self.table()
        async with self.s.db.transaction() as tx:
            await self.s.evenings.card_posted(shown, tx, message_id)

    async def next_game(self):
        await self.post_card()
        await self.offline.wait(BREAK_SECONDS)


@pytest.fixture
def at(offline):
    return AtTable(offline)


async def test_the_worked_evening(at):
    await at.start("ABCD")
    rows = []

    async def finished(next_to_double=BOX):
        table = await at.table()
        points = {at.letter(table.players[p]): n for p, n in table.games[-1].points.items()}
        rows.append(([points.get(name) for name in "ABCDE"], await at.order()))
        await at.next_game()
        await at.arrange(next_to_double)

    async def play(*steps):
        for step in steps:
            await at.do(*step)

    await at.arrange(BOX)
    await play(("A", DOUBLE), ("BC", TAKE), ("D", DROP))
    await at.win(BOX)
    await finished(TEAM)
    await play(("CDB", DOUBLE), ("A", TAKE))
    await at.join("E")
    await at.win(TEAM)
    await finished(TEAM)
    await play(("DBA", DOUBLE), ("E", HOLD), ("C", TAKE))
    await at.win(TEAM, gammon=True)
    await finished()
    await play(("D", DOUBLE), ("B", DROP), ("AE", TAKE), ("C", DROP))
    await at.win(TEAM)
    await finished()
    await play(("D", DOUBLE), ("AECB", TAKE))
    await at.s.turns.submit((await at.match()).id, at.people["C"], None, SwitchAutoRoll(False))
    await at.arrange(TEAM)
    await play(("A", HOLD), ("C", DOUBLE), ("EB", HOLD), ("D", TAKE))
    await at.win(BOX)
    await finished(TEAM)
    await play(("ECBA", DOUBLE), ("D", TAKE, "BA"))
    await at.leave("B")
    await at.win(BOX)
    await finished()
    await play(("E", DOUBLE), ("C", TAKE))
    await at.goes_away("A")
    await play(("D", DROP))
    await at.win(BOX, gammon=True)
    await finished()
    await play(("E", DOUBLE, "D"), ("D", DROP))
    await at.arrange(TEAM)
    await play(("C", DOUBLE), ("E", DROP))
    await finished()

    assert rows == [
        ([5, -2, -2, -1, None], "ACDB"),
        ([-6, 2, 2, 2, None], "CDBAE"),
        ([4, 4, -13, 4, 1], "DBAEC"),
        ([2, -1, -1, -2, 2], "DAECB"),
        ([-2, -2, -4, 10, -2], "DECBA"),
        ([-2, -2, 1, 2, 1], "ECAD"),
        ([-4, None, -4, -1, 9], "EDC"),
        ([None, None, 1, -1, 0], "ECD"),
    ]
    table = await at.seating.of_match(3)
    totals = [(at.letter(player), total) for player, total in table.totals]
    assert totals == [("D", 13), ("E", 11), ("B", -1), ("A", -3), ("C", -20)]
    assert await at.seating.career_of(at.people["B"]) == Career(games=6, points=-1)
    assert (table.game_after(3), table.game_after(9), table.in_play) == (4, None, 9)
    assert len({row[0] for row in at.offline.sql("SELECT secret FROM matches")}) == 9


async def test_the_order_is_drawn_by_lot(at):
    orders = set()
    for salt in range(4):
        await at.gather("ABCDEF")
        await at.seating.start(at.id, at.people["A"], salt)
        orders.add(await at.order())
        await at.s.endings.end(await at.match(), at.people["G"])
    assert len(orders) > 2 and all(sorted(order) == list("ABCDEF") for order in orders)


async def test_a_game_that_a_manager_ends_scores_nothing_and_closes_the_table(at):
    await at.start("ABC")
    await at.s.endings.end(await at.match(), at.people["G"])
    table = await at.table()
    assert (table.stage, table.closing, table.totals) == (Stage.CLOSED, Closing.ABANDONED, [])


async def test_the_next_game_waits_for_its_seal_and_starts_once(at, offline):
    await at.start("ABC")
    await at.win(BOX)
    await offline.wait(10 * BREAK_SECONDS)
    await at.s.scheduler.handlers["table"](at.id)
    assert (table := await at.table()).stage is Stage.BREAK
    await at.post_card(message_id=801)
    await offline.wait()
    await at.s.scheduler.handlers["table"](at.id)
    cup = (await at.match()).cup
    assert (commitment(cup.secret), cup.salt, len((await at.table()).games)) == (table.seal, 801, 2)
    assert offline.sql("SELECT secret FROM tables")[0][0] is None


async def test_a_card_that_arrives_after_its_game_has_ended_is_no_salt_for_the_next(at):
    shown = await (await at.start("ABC")).table()
    await at.win(BOX)
    await at.post_card(shown)
    table = await at.table()
    assert (table.salt, table.message_id) == (None, None)


@pytest.mark.parametrize("returns", [False, True])
async def test_with_two_left_it_closes_after_the_break_unless_someone_joins(at, returns):
    await at.start("ABC")
    await at.goes_away("A")
    assert await at.order() == "BC"
    if returns:
        await at.join("A")
    await at.next_game()
    table = await at.table()
    assert (table.in_play, table.closing) == ((2, None) if returns else (None, Closing.TOO_FEW))


async def test_someone_away_can_join_again_in_the_same_game(at):
    await at.start("ABCD")
    await at.goes_away("C")
    assert not await at.seating.has_seat(await at.table(), at.people["C"].user_id)
    assert await at.seating.has_seat(await at.join("C"), at.people["C"].user_id)
    await at.win(BOX)
    assert await at.order() == "ADBC"


async def test_the_computer_takes_one_seat_and_keeps_no_table_open(at):
    await at.gather("AB")
    a, b = at.people["A"], at.people["B"]
    with pytest.raises(Refusal, match="needs 3 players"):
        await at.seating.start(at.id, a, 9)
    with pytest.raises(Refusal, match="host, or a manager"):
        await at.seating.seat_computer(at.id, b, seated=True)
    with pytest.raises(Refusal, match="has no seat"):
        await at.seating.seat_computer(at.id, a, seated=False)
    await at.seating.seat_computer(at.id, a, seated=True)
    with pytest.raises(Refusal, match="only one"):
        await at.seating.seat_computer(at.id, a, seated=True)
    await at.leave("A")
    assert not (await at.seating.seat_computer(at.id, b, seated=False)).has(COMPUTER_ID)
    await at.seating.seat_computer(at.id, b, seated=True)
    assert (await at.leave("B")).closing is Closing.TOO_FEW


async def test_the_wrong_person_changes_nothing(at, offline):
    await at.gather("ABC")
    seating, before, outsider = at.seating, await at.table(), at.people["D"]
    await at.s.people.choose(at.people["A"].user_id, {}, block_id=at.people["E"].user_id)
    for attempt, why in (
        (lambda: seating.start(at.id, outsider, 9), "Only someone at the table"),
        (lambda: seating.close(at.id, at.people["B"]), "host, or a manager"),
        (lambda: at.leave("D"), "not at this table"),
        (lambda: at.join("B"), "already at this table"),
        (lambda: at.join("E"), "not open to you"),
        (lambda: seating.take_side(at.id, outsider, 0, 9), "no longer open"),
        (lambda: seating.join(at.id, offline.person("D", GUILD + 1)), "no longer open"),
        (lambda: seating.open(at.people["B"], TERMS, CHANNEL), "one table at a time"),
        (lambda: seating.open(offline.person("D", 0), TERMS, CHANNEL), "added me"),
        (lambda: seating.open(offline.person("D", -GUILD), TERMS, CHANNEL), "added me"),
    ):
        with pytest.raises(Refusal, match=why):
            await attempt()
    assert await at.table() == before


async def test_the_limits_on_tables_and_on_matches(at, offline, monkeypatch):
    for number in range(MAX_TABLES):
        table = await at.seating.open(offline.person(f"host{number}"), TERMS, CHANNEL)
    with pytest.raises(Refusal, match="10 tables open"):
        await at.gather("A")
    assert (await at.seating.join(table.id, at.people["A"])).has(at.people["A"].user_id)
    monkeypatch.setattr("bot.matches.opponents.challenges.MAX_MATCHES", 0)
    with pytest.raises(Refusal, match="matches in play"):
        await at.seating.join(table.id, at.people["B"])


async def test_a_table_that_never_starts_expires(at, offline):
    await at.gather("ABC")
    await offline.wait(LIVE_WAIT - 1)
    assert (await at.table()).stage is Stage.GATHERING
    await offline.wait(1)
    assert (await at.table()).closing is Closing.EXPIRED
    await at.gather("ABC")


async def test_a_managers_close_is_logged_and_waits_for_the_game(at):
    await at.start("ABC")
    await at.seating.close(at.id, at.people["G"], is_manager=True)
    for attempt in (lambda: at.join("D"), lambda: at.seating.close(at.id, at.host)):
        with pytest.raises(Refusal, match="closes after this game"):
            await attempt()
    await at.win(TEAM)
    table = await at.table()
    assert (table.stage, [total for _, total in table.totals]) == (Stage.CLOSED, [1, 1, -2])
    assert len((await at.s.managing.log(GUILD, 0)).items) == 1


async def test_a_full_sheet_closes_the_table(at, monkeypatch):
    monkeypatch.setattr(evenings, "MAX_GAMES", 1)
    await at.start("ABC")
    await at.win(BOX)
    assert (await at.table()).closing is Closing.SHEET_FULL


async def test_a_restore_gives_up_every_secret_that_may_have_been_used(at, offline):
    await at.start("ABC")
    await at.win(BOX)
    await at.post_card()
    old, gathering = await at.table(), await at.seating.open(at.people["G"], TERMS, CHANNEL)
    async with at.s.db.transaction() as tx:
        for renew in at.s.after_restore:
            await renew(tx)
    await offline.wait(2 * BREAK_SECONDS)
    assert (await at.seating.get(gathering.id)).closing is Closing.RESTORED
    assert (new := await at.table()).stage is Stage.BREAK and new.seal != old.seal
    await at.post_card(message_id=802)
    await offline.wait()
    cup = (await at.match()).cup
    assert (commitment(cup.secret), cup.salt) == (new.seal, 802)


async def test_privacy_exports_and_deletes_and_the_sheet_still_sums_to_zero(at, offline):
    await at.start("ABCD")
    await at.win(BOX)
    gone = at.people["C"].user_id
    secret = offline.sql("SELECT secret FROM tables")[0][0]
    exported = await at.s.privacy.export(gone)
    assert secret.hex() not in exported.decode() and len(json.loads(exported)["tables"]) == 1
    scores = json.loads(exported)["chouette_scores"]
    assert scores == [{"at_table": at.id, "match": 1, "place": 2, "points": -1}]
    await at.next_game()
    await at.join("E")
    joiner = at.people["E"].user_id
    assert len(json.loads(await at.s.privacy.export(joiner))["tables"]) == 1
    assert not json.loads(await at.s.privacy.export(at.people["F"].user_id))["tables"]
    for user_id in (gone, joiner):
        await at.s.privacy.forget(user_id)
    await at.win(TEAM)
    totals = {player.name: total for player, total in (await at.table()).totals}
    assert totals["Former player"] == 0 and sum(totals.values()) == 0 and len(totals) == 4
    assert await at.order() == "DBA"
    assert await at.seating.career_of(at.people["C"]) == Career(0, 0)


async def test_a_servers_tables_go_with_it(at, offline):
    await at.start("ABC")
    await at.win(BOX)
    await at.s.retention.servers_are([])
    await at.s.retention.server_left(GUILD)
    await offline.wait(SERVER_KEPT + 1)
    for name in ("tables", "table_games", "table_scores", "players"):
        assert not offline.sql(f"SELECT * FROM {name}")


@pytest.mark.parametrize(
    ("usual", "asked", "variant"),
    [
        (Rules(7, beavers=True), None, "backgammon"),
        (Rules(cube_limit=NO_CUBE), "hypergammon", "hypergammon"),
        (Rules(5, variant="tavli"), None, "backgammon"),
        (Rules(variant="nardy"), None, "nardy"),
    ],
)
def test_a_chouette_has_its_own_terms_whatever_the_servers_are(usual, asked, variant):
    terms = chouette_terms(Terms(usual, pace=Pace.NONE), asked)
    rules = terms.rules
    assert (rules.variant, rules.length, rules.jacoby, rules.beavers) == (variant, 0, True, False)
    assert rules.has_cube and terms.pace.is_live and not (terms.rated or terms.vacations)


def test_doubles_are_played_in_any_game():
    terms = doubles_terms(Terms(), "tavli")
    assert (terms.rules.length, terms.rated, terms.vacations) == (5, False, False)


async def test_a_card_fits_a_message_with_the_longest_names(at):
    players = {n: Player(n, n, "*" * 32, "") for n in range(1, 41)}
    games = tuple(Game(n, {n: -999, n + 1: 999}) for n in range(1, 40))
    order = tuple(range(1, 7))
    table = replace(
        await (await at.start("ABC")).table(),
        players=players,
        games=games,
        evening=Evening(order, tuple(range(7, 13)), frozenset(order)),
    )
    text = card(table, at.s.play_time, 10**18).text
    assert len(text) <= MAX_TEXT and " others\n" in text
