"""People who play on whatever Discord shows them: duels, and each tournament format in turn."""

import asyncio
from functools import partial
from itertools import count

from engine.club.tournament import Format
from tests.faults.witness import HEADING, OVER, eventually, require
from tests.support.loopback import controls


class Crowd:
    def __init__(self, witness, rng):
        self.witness, self.discord, self.rng = witness, witness.discord, rng
        self.server = self.discord.add_server()
        self.actions = self.private_actions = 0
        self._numbers = count(1)
        self._formats = rng.sample([format.value for format in Format], len(Format))

    def gather(self, size):
        """A channel and the members who play in it."""
        number = next(self._numbers)
        members = [self.discord.add_member(self.server, f"p{number}x{n}") for n in range(size)]
        return self.discord.add_channel(self.server, f"table-{number}"), members

    def live(self, members):
        boards = map(self.witness.latest, list(self.witness.boards))
        return [board for board in boards if board and board.mover in members]

    async def start(self, channel, members, **options):
        """Challenge and accept. Returns the first board."""
        first, second = members
        query = "SELECT id FROM challenges WHERE channel_id = ?"
        waiting = {f"accept:{number}" for (number,) in self.witness.sql(query, channel)}

        def offer():
            return self.discord.board(channel, lambda m: waiting & set(controls(m).values()))

        if not offer():
            await self.discord.slash(first, channel, "challenge", opponent=second, **options)
            waiting = {f"accept:{number}" for (number,) in self.witness.sql(query, channel)}
        await self.discord.click(second, await self.discord.until(offer), "Accept")
        return (await self.discord.until(lambda: self.live(members)))[0]

    async def send(self, board, typed):
        """Make one decision, and return its first response."""
        discord, rng, buttons = self.discord, self.rng, board.buttons
        who, channel = board.mover, board.message.channel_id
        if "Table" in buttons and not board.rolled:
            return await self._decide_on_cubes(board)
        if "Take" in buttons:
            choice = rng.choice(["Take", "Drop"])
        elif "Roll" in buttons:
            choice = "Double" if "Double" in buttons and rng.random() < 0.15 else "Roll"
        elif typed:
            return await self.type_a_play(who, channel)
        else:
            steps = [label for label in buttons if "/" in label]
            choice = "Confirm" if "Confirm" in buttons else rng.choice(steps)
        if typed:
            return await discord.slash(who, channel, choice.lower())
        if choice in ("Double", "Drop"):
            asked = (await discord.click(who, board.message, buttons[choice])).message
            return await discord.click(who, asked, f"Yes, {choice.lower()}")
        return await discord.click(who, board.message, buttons[choice])

    async def type_a_play(self, who, channel):
        plays = (await self.discord.autocomplete(who, channel, "move", play="")).choices
        play = self.rng.choice(plays)["value"] if plays else "?"
        return await self.discord.slash(who, channel, "move", play=play)

    async def _decide_on_cubes(self, board):
        """In a chouette. Where the box can choose among cubes, it changes one half the time."""
        click = partial(self.discord.click, board.mover)
        decisions = [each for each in board.buttons.values() if each.startswith(("act:", "ask:"))]
        first, *others = decisions
        choice = self.rng.choice(others) if others and self.rng.random() < 0.4 else first
        answer = await click(board.message, choice)
        if choice.startswith("act:"):
            return answer
        *switches, _ = controls(answer.message).values()
        if switches[1:] and self.rng.random() < 0.5:
            answer = await click(answer.message, self.rng.choice(switches))
        return await click(answer.message, [*controls(answer.message).values()][-1])

    async def moved_on(self, board):
        latest = self.witness.latest
        await self.discord.until(lambda: latest(board.match).revision > board.revision)
        self.actions += 1
        self.private_actions += board.message.is_ephemeral
        return latest(board.match)

    async def act(self, board, typed=None, giving_up=0.0):
        """One decision. Returns the board that follows, or the same one after a refusal."""
        if board.revision > 3 and self.rng.random() < giving_up:
            home = board.message.channel_id
            answer = await self.discord.concede(board.mover, home)
        else:
            answer = await self.send(board, self.rng.random() < 0.5 if typed is None else typed)
        said = answer.message
        private = answer.kind == "message" and said.is_ephemeral
        if private and not (said.content.startswith("Done") or HEADING.match(said.content)):
            return board
        return await self.moved_on(board)

    async def prove_boards_work(self):
        for match in list(self.witness.boards):
            board = self.witness.latest(match)
            if board and board.revision != OVER:
                after = await self.act(board, typed=False)
                require(after.revision > board.revision, f"match {match}'s board does not work")

    async def duel(self, channel, members, giving_up, **options):
        while True:
            boards = self.live(members) or [await self.start(channel, members, **options)]
            await self.act(boards[0], giving_up=giving_up)

    async def sit(self, board, members):
        """Both open their own boards, and the channel's gives up its controls."""
        for member in members:
            await self.discord.click(member, board.message, board.buttons["My board"])
        await self.discord.until(lambda: list(controls(board.message)) == ["My board"])

    async def private_duel(self, channel, members, giving_up, **options):
        """From two private boards, opened again whenever play is back in the channel."""
        while True:
            (board,) = self.live(members) or [await self.start(channel, members, **options)]
            if board.message.is_ephemeral:
                await self.act(board, giving_up=giving_up)
            else:
                await self.sit(board, members)

    async def tournaments(self, channel, members, giving_up):
        while True:
            if boards := self.live(members):
                await asyncio.gather(*(self.act(b, giving_up=giving_up) for b in boards))
            else:
                await self._organise(channel, members)

    async def _organise(self, channel, members):
        discord, organiser = self.discord, members[0]

        def current():
            query = "SELECT id, stage FROM tournaments WHERE channel_id = ? AND stage != 'finished'"
            return next(iter(self.witness.sql(query, channel)), None)

        if not (tournament := current()):
            name = f"Cup{next(self._numbers)}"
            held = self.witness.sql("SELECT 1 FROM tournaments WHERE channel_id = ?", channel)
            format = self._formats[len(held) % len(self._formats)]
            await discord.slash(
                organiser, channel, "tournament create", name=name, format=format, length=1
            )
            return
        number, stage = tournament
        if stage != "open":
            await eventually(lambda: self.live(members) or not current(), "the next round")
            return
        join = f"join:{number}"
        post = await discord.until(
            lambda: discord.board(channel, lambda message: join in controls(message).values())
        )
        for member in members:
            answer = await discord.click(member, post, join)
            if answer.message and answer.message.content.startswith("You are in"):
                self.witness.entered.add((number, member))
        await discord.slash(organiser, channel, "tournament start", number=number)
