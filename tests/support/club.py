"""A simulated server with the real bot in it, and the things that players do there."""

import random
import re
import sqlite3
from contextlib import closing, nullcontext
from dataclasses import replace

import discord

from bot.app import create_bot
from bot.core.storage.json_columns import from_json
from bot.matches.store.matches import dump_state, load_action, load_state
from engine import Snapshot, legal_plays
from engine.club.rating import Rating, rate
from engine.play.actions import ROLLS
from engine.play.game import Game, Phase
from engine.play.match import replay
from engine.play.terms import Terms
from tests.support import simulated


def position(board):
    """The position with this XGID board, capitals on roll."""
    return Snapshot.from_id(f"XGID={board}:0:0:1:00:0:0:0:0:10").position


def buttons(message):
    """Label -> control, for a message or a reply."""
    message = getattr(message, "message", message)
    return {c.label: c for row in message.components for c in row.children if hasattr(c, "label")}


def labelled(message, notation):
    return next((label for label in buttons(message) if label.endswith(f" · {notation}")), notation)


def control(message, notation):
    return buttons(message)[labelled(message, notation)].custom_id


def enabled(message):
    return [label for label, button in buttons(message).items() if not button.disabled]


def menu(message):
    message = getattr(message, "message", message)
    return next((c for r in message.components for c in r.children if hasattr(c, "options")), None)


def refusal(result):
    """The text of a private answer."""
    assert result.response.ephemeral
    return result.response.content


class Club:
    def __init__(self, env, settings):
        self.env, self.settings = env, settings
        self.guild = env.create_guild("Club")
        self.channel = self.guild.create_text_channel("play")
        self.members, self._connection = {}, None
        self.ann, self.bob, self.cat = map(self.join, ("ann", "bob", "cat"))
        self.rng = random.Random(1)

    def join(self, name, **fields):
        member = self.guild.add_member(self.env.create_user(name), **fields)
        self.members[member.id] = member
        return member

    async def restart(self, down_for=0):
        await self.env.bot.close()
        if down_for:
            await self.env.advance_time(down_for)
        await self.env.restart_bot(create_bot(self.settings))

    async def say(self, who, command, **options):
        return await who.slash(self.channel, command, **options)

    async def start(self, first=None, second=None, channel=None, **options):
        """Challenge and accept. Returns the match's number."""
        first, second = first or self.ann, second or self.bob
        offer = await first.slash(channel or self.channel, "challenge", opponent=second, **options)
        await second.click(offer.response, label="Accept")
        return self.last_match()

    def sql(self, query, *values):
        """A connection takes longer to open than to ask, so one is kept while the bot runs."""
        connection, services = self._connection, self.env.bot.services
        if not connection:
            connection = sqlite3.connect(self.settings.database)
            connection.row_factory = sqlite3.Row
            if services.db.is_open:
                self._connection = connection
                services.on_close.append(self._disconnect)
        with nullcontext() if self._connection else closing(connection), connection:
            return connection.execute(query, values).fetchall()

    async def _disconnect(self):
        if self._connection:
            self._connection.close()
        self._connection = None

    def last_match(self):
        return self.sql("SELECT max(id) FROM matches")[0][0]

    def row(self, number=None):
        return self.sql("SELECT * FROM matches WHERE id = ?", number or self.last_match())[0]

    def match(self, number=None):
        row = self.row(number)
        return load_state(row["state"], from_json(row["terms"], Terms).rules)

    def log(self, number=None):
        query = "SELECT action FROM actions WHERE match = ? ORDER BY number"
        return [load_action(a) for (a,) in self.sql(query, number or self.last_match())]

    def seat(self, seat, number=None):
        (row,) = self.sql(
            "SELECT user_id FROM players WHERE id = ?", self.row(number)[f"player{seat}"]
        )
        return self.members[row[0]]

    def on_turn(self, number=None):
        return self.seat(self.match(number).turn, number)

    def waiting(self, number=None):
        return self.seat(1 - self.match(number).turn, number)

    def home(self, number=None):
        row = self.row(number)
        return simulated.channel_handle(self.env, row["guild_id"] and self.guild, row["channel_id"])

    def board(self, number=None):
        """The live board's message."""
        row = self.row(number)
        return simulated.message(self.env, row["channel_id"], row["message_id"])

    def picture(self, message):
        return simulated.attachment_bytes(self.env, message.attachments[0])

    async def tap(self, label, number=None, who=None):
        """A step is named by its notation. A button that asks first is answered with yes."""
        who, board = who or self.on_turn(number), self.board(number)
        result = await who.click(board, label=labelled(board, label))
        if label in ("Double", "Drop", "Beaver") and buttons(result.response):
            return await who.click(result.response, label=f"Yes, {label.lower()}")
        return result

    def arrange(self, number=None, score=None, **game):
        """Put a match in a chosen state, mid-game. `/board` then shows it."""
        match = self.match(number)
        phase = Phase.MOVE if "dice" in game else Phase.ROLL
        game = Game(**{"position": match.game.position.start(), "phase": phase, "moves": 4, **game})
        state = dump_state(replace(match, game=game, score=score or match.score))
        self.sql("UPDATE matches SET state = ? WHERE id = ?", state, number or self.last_match())

    async def set_up(self, options=None, **game):
        """A new match between Ann and Bob in a chosen state, with its board posted."""
        number = await self.start(**(options or {}))
        self.arrange(number, **game)
        await self.say(self.ann, "board")
        return number

    async def snapshot(self, who=None):
        """The position as a player gets it, from /position."""
        text = refusal(await self.say(who or self.ann, "position"))
        found = re.search(r"[\w+/]{14}:[\w+/]{12}", text)
        return found and Snapshot.from_id(found[0])

    async def type_turn(self, number=None):
        """One decision by whoever must act, made with a slash command."""
        match, who, home = self.match(number), self.on_turn(number), self.home(number)
        game = match.game
        if game.phase is Phase.DOUBLED:
            return await who.slash(home, self.rng.choice(["take", "take", "drop"]))
        if game.phase is Phase.ROLL:
            doubles = match.has_cube_decision and self.rng.random() < 0.05
            return await who.slash(home, "double" if doubles else "roll")
        play = self.rng.choice(legal_plays(game.position, game.dice))
        return await who.slash(home, "move", play=str(play))

    async def type_to_the_end(self, number=None):
        while not self.match(number).outcome:
            revision = self.row(number)["revision"]
            await self.type_turn(number)
            assert self.row(number)["revision"] == revision + 1

    async def get_under_way(self, number=None):
        while not self.match(number).under_way:
            await self.type_turn(number)

    async def concede(self, who, channel=None):
        """`/resign what:match`, and the last of the answers that it offers."""
        asked = (await who.slash(channel or self.channel, "resign", what="match")).response
        return await who.click(asked, label=list(buttons(asked))[-1])

    async def win(self, winner, loser, **options):
        """A quick rated result: both move, and the loser concedes."""
        number = await self.start(winner, loser, **{"length": 1, **options})
        await self.get_under_way(number)
        await self.concede(loser, self.home(number))
        return number

    async def report(self, who, opponent, *, length=1, event=None, won=True, points=0):
        """Report a result from /history. Returns the posted report, or else the refusal."""

        async def choose(panel, placeholder, value):
            menus = [c for r in panel.message.components for c in r.children]
            found = next(c for c in menus if getattr(c, "placeholder", "") == placeholder)
            named = [o.value for o in found.options if o.label.startswith(str(value))]
            value = named[0] if value is event else value
            return await who.select(panel, [value], custom_id=found.custom_id)

        panel = (await self.say(who, "history")).response
        await who.click(panel, label="Report a result")
        await choose(panel, "Your opponent", opponent)
        if event:
            await choose(panel, "It counts for…", event)
        elif length:
            await choose(panel, "A friendly match", str(length))
        else:
            await who.click(panel, label="A single game")
        sent = await choose(panel, "I won" if won else "I lost", str(points))
        return (sent.followups or [sent.response])[-1]

    async def confirmed(self, who, command, **options):
        """Run a command that asks first, and press Confirm."""
        return await who.click((await self.say(who, command, **options)).response, label="Confirm")

    def check_log(self, number=None):
        """The log replays to the stored state, and counts the rolls that were used."""
        match, log = self.match(number), self.log(number)
        assert replay(match.rules, log) == match
        assert sum(action.kind in ROLLS for action in log) == self.row(number)["rolls"]

    async def tap_turn(self, number=None):
        """One tap by whoever must act, chosen only from what the board offers."""
        offered = enabled(self.board(number))
        steps = [label for label in offered if "/" in label]
        wanted = next((w for w in ("Confirm", "Roll", "Take", "Accept") if w in offered), None)
        return await self.tap(wanted or self.rng.choice(steps), number)

    def manager(self):
        role = self.guild.create_role("Staff", permissions=discord.Permissions(manage_guild=True))
        return self.join("max", roles=[role])

    def deadline(self, number=None, message=None):
        """Seconds from now to the deadline that the live board shows."""
        shown = re.search(r"<t:(\d+):R>", (message or self.board(number)).content)
        return shown and round(int(shown[1]) - self.env.now().timestamp())

    def pinged(self, message):
        return simulated.pinged(self.env, message)

    def said(self, words, channel=None):
        return [m for m in (channel or self.channel).history() if words in m.content]

    def check_ratings(self):
        check_ratings(self.sql)


def check_ratings(sql):
    """Stored ratings equal a replay of the results that stand."""
    starts = sql("SELECT player, variant, rating, experience FROM starting_ratings ORDER BY import")
    ratings = {(player, variant): Rating(*rating) for player, variant, *rating in starts}
    for r in sql(
        """SELECT r.*, m.terms FROM results r JOIN matches m ON m.id = r.match
           WHERE NOT r.voided ORDER BY rated_at, r.id"""
    ):
        assert r["variant"] == from_json(r["terms"], Terms).rules.variant
        keys = [(r[side], r["variant"]) for side in ("winner", "loser")]
        before = (ratings.get(key, Rating()) for key in keys)
        after = rate(*before, r["length"], r["points"], r["rating_weight"])
        ratings.update(zip(keys, after, strict=True))
        assert (r["winner_after"], r["loser_after"]) == (after[0].value, after[1].value)
    stored = sql(
        "SELECT player, period, rating, experience FROM standings WHERE period LIKE 'all%'"
    )
    assert ratings == {
        (player, period.partition(":")[2] or "backgammon"): Rating(*rating)
        for player, period, *rating in stored
    }
