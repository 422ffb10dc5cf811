import random
from dataclasses import replace

import pytest

from bot.matches.intents import Act, Tap, TypedMove
from bot.matches.store import matches
from bot.matches.views import view_of
from engine import legal_plays
from engine.board.taps import draft
from engine.play.actions import Kind
from engine.play.clock import Pace
from engine.play.game import Game, Phase
from engine.play.rules import Rules
from engine.play.terms import Terms
from tests.support.offline import CHANNEL


class Table:
    """One match between Ann and Bob, with no Discord. Nothing is shown until a test says so."""

    def __init__(self, offline):
        self.offline, self.services, self.id = offline, offline.services, 1
        self.turns, self.people = self.services.turns, (offline.ann, offline.bob)

    async def start(self, pace="live", length=1):
        terms, challenges = Terms(Rules(length), pace=Pace(pace)), self.services.challenges
        offer, _ = await challenges.make(self.people[0], None, terms, CHANNEL)
        stored = await challenges.accept(offer.id, self.people[1], salt=7)
        self.id = stored.id
        return stored

    async def set_up(self, pace="live", length=0, **game):
        """Under way and shown, with Ann to act."""
        stored = await self.start(pace, length)
        phase = Phase.MOVE if "dice" in game else Phase.ROLL
        match = replace(stored.match, game=Game(phase=phase, moves=4, **game))
        self.offline.sql("UPDATE matches SET state = ?", matches.dump_state(match))
        await self.show()

    async def load(self):
        return await self.services.matches.get(self.id)

    async def outcome(self):
        return (await self.load()).match.outcome

    async def time_left(self):
        return round((await self.load()).deadline - self.services.play_time.now())

    async def submit(self, intent, by=None, at=None):
        stored = await self.load()
        by = by or self.people[stored.match.turn]
        return await self.turns.submit(self.id, by, stored.revision, intent, at)

    async def play(self, intent, by=None):
        await self.submit(intent, by)
        await self.show()

    async def move(self, at=None):
        game = (await self.load()).match.game
        if not game.dice:
            game = (await self.submit(Act(Kind.ROLL))).match.game
        play = random.Random(game.moves).choice(legal_plays(game.position, game.dice))
        return await self.submit(TypedMove(str(play)), at=at)

    async def tap(self):
        game = (await self.load()).match.game
        await self.submit(Tap(draft(game.position, game.dice, ()).choices[0][:2]))

    async def show(self, stored=None, after=0):
        stored = stored or await self.load()
        self.offline.now += after
        await self.turns.seen(view_of(stored), stored.match.turn)


@pytest.fixture
def table(offline):
    return Table(offline)
