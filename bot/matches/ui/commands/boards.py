"""Seeing matches: the lists of them, a board again, a board of one's own, and a game's moves."""

from dataclasses import dataclass

from discord import app_commands

from bot.chat import words
from bot.chat.commands import Command
from bot.chat.post import CLOSE_BOARD, Button, Post
from bot.chat.request import Request
from bot.core.play_time import PlayTime
from bot.matches.turns import MatchIsOver, seat_in
from bot.matches.ui.posts.board import closed_board, where_it_is
from bot.matches.ui.posts.controls import more
from bot.matches.ui.posts.finished_game import moves_of
from bot.matches.ui.posts.games import PAGE_SIZE, games_list, server_list
from bot.matches.ui.private_boards import PrivateBoards
from bot.matches.ui.requests import MatchRequests
from bot.matches.ui.verbs import ALL_GAMES, BOARD, GAMES, MORE, MOVES, MY_BOARD, SIMPLE, WATCH
from bot.matches.values import StoredMatch
from bot.matches.views import view_of
from bot.members.member_settings import MemberSettings
from engine.language import tr
from engine.refusals import Refusal

BOARD_COST, MOVES_COST = 10, 2


@dataclass
class BoardCommands:
    requests: MatchRequests
    private: PrivateBoards
    people: MemberSettings
    play_time: PlayTime

    def __post_init__(self) -> None:
        self._matches = self.requests.matches
        self._board = self.requests.command("board", self._post_again, watching=True)

    @Command("List your matches, those waiting on you first")
    @app_commands.describe(everyone="List all the matches in play in this server instead")
    async def games(self, request: Request, everyone: bool = False) -> None:
        await (self.server_page if everyone else self.own_page)(request, 0)

    @ALL_GAMES.handler
    async def server_page(self, request: Request, page: int) -> None:
        if (guild_id := request.person.guild_id) <= 0:
            raise Refusal(
                tr("Everyone's matches can be listed only in a server that has added me.")
            )
        await request.reply.panel(
            server_list(await self._matches.in_server(guild_id, page, PAGE_SIZE))
        )

    @GAMES.handler
    async def own_page(self, request: Request, page: int) -> None:
        found = await self._matches.listed_for(request.person)
        await request.reply.panel(games_list(found, page, request.person, self.play_time))

    @Command("Post the live board again")
    async def board(self, request: Request) -> None:
        await self._board(request)

    @BOARD.handler
    async def board_button(self, request: Request, match_id: int) -> None:
        await self._board.on(request, match_id)

    async def _post_again(self, request: Request, stored: StoredMatch, _: str) -> None:
        request.charge(BOARD_COST)
        if stored.match.outcome:
            raise MatchIsOver
        if stored.between_servers:
            self.requests.publisher.answer(stored.id, request.reply, repost=True)
            return
        user_id, board = request.person.user_id, await self._matches.board_of(stored)
        watching = stored.seat_of(user_id) is None
        if board.undeliverable and watching:
            raise Refusal(tr("That match's board is waiting for one of its players to move it."))
        timed = stored.terms.pace.is_live and stored.clock.left and not stored.clock.paused
        if (board.private and watching) or (timed and not stored.waits_on(user_id)):
            # Nobody else moves the buttons from under a player's finger, or ends private play.
            await request.reply.private(where_it_is(view_of(stored), board))
        else:
            if not watching:
                self.private.close(stored.id, user_id)
            self.requests.publisher.answer(stored.id, request.reply, repost=True)

    @MORE.handler
    async def more_choices(self, request: Request, match_id: int) -> None:
        stored = await self.requests.find(request, match_id)
        view = view_of(stored, stored.place_of(request.person.user_id))
        extra = await self.requests.publisher.sender.wording.extras.buttons_for(view)
        await request.reply.private(more(view, extra))

    @SIMPLE.handler
    async def switch_simple(self, request: Request, match_id: int, on: bool) -> None:
        """Both players share the channel's button, and each sets only their own preference."""
        stored, reply = await self.requests.find(request, match_id), request.reply
        seat = seat_in(stored, reply.user_id)
        request.charge(BOARD_COST)
        await self.people.set_simple(reply.user_id, on)
        if on:
            text = tr("The simple board is on: one die at a time, and no notation.")
        else:
            text = tr("The simple board is off. **Settings**, under `/backgammon`, brings it back.")
        if reply.clicked_lasting:
            self.private.open(match_id, reply, text)
        else:
            self.private.redraw(match_id, reply.user_id)
            label = tr("Switch off") if on else tr("Switch on")
            await reply.panel(Post(text, [[Button(label, SIMPLE(match_id, not on))]]))
        if view_of(stored).side == seat or stored.between_servers:
            self.requests.publisher.redraw(match_id)

    @MY_BOARD.handler
    async def my_board(self, request: Request, match_id: int) -> None:
        stored = await self.requests.find(request, match_id)
        reply = request.reply
        if reply.clicked_id and not (reply.follows_private or stored.match.outcome):
            self.requests.publisher.sender.keep_as_a_line(match_id, reply.clicked_id)
        if stored.seat_of(request.person.user_id) is not None:
            self.private.open(match_id, request.reply)
            return
        sides = [
            Button(words.plain(words.called(player)), WATCH(match_id, seat), "primary")
            for seat, player in enumerate(stored.players)
        ]
        await request.reply.panel(Post(tr("Whose side do you want to watch from?"), [sides]))

    @WATCH.handler
    async def watch(self, request: Request, match_id: int, side: int) -> None:
        await self.requests.find(request, match_id)
        look = await self.people.preferences(request.person.user_id)
        request.charge(BOARD_COST)
        self.private.watch(match_id, request.reply, side, look)

    @CLOSE_BOARD.handler
    async def close(self, request: Request, match_id: int) -> None:
        self.private.close(match_id, request.person.user_id)
        await request.reply.update(closed_board(await self.requests.find(request, match_id)))

    @MOVES.handler
    async def moves(self, request: Request, match_id: int, game: int, page: int) -> None:
        view = view_of(await self.requests.find(request, match_id))
        request.charge(MOVES_COST)
        record = await self._matches.record_of(view)
        if not record.games:
            raise Refusal(tr("That game has been taken back."))
        look = await self.people.preferences(request.person.user_id)
        await request.reply.panel(moves_of(view, record, game, page, plain=look.simple))
