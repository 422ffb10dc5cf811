"""Seeing a match: its board again, a board of one's own, and a game's moves."""

from discord import app_commands

from bot.chat import words
from bot.chat.clicks import on_click
from bot.chat.post import CLOSE, Button, Post, control_id
from bot.chat.request import Commands, Request, served
from bot.matches.finding import Matches
from bot.matches.turns import MatchIsOver
from bot.matches.ui.commands.which_match import find, match_command
from bot.matches.ui.posts.board import where_it_is
from bot.matches.ui.posts.by_replies import more
from bot.matches.ui.posts.finished_game import moves_of
from bot.matches.ui.private_boards import PrivateBoards, closed_board
from bot.matches.ui.publisher import Publisher
from bot.matches.values import StoredMatch
from bot.members.ui.settings import preferences_of
from engine.language import tr
from engine.refusals import Refusal

BOARD_COST, MOVES_COST = 10, 2


@match_command("board", watching=True)
async def _board_of(request: Request, stored: StoredMatch, _: str) -> None:
    request.charge(BOARD_COST)
    if stored.match.outcome:
        raise MatchIsOver
    user_id, board = request.person.user_id, await request.services[Matches].board_of(stored)
    if board.undeliverable and stored.seat_of(user_id) is None:
        raise Refusal(tr("That match's board is waiting for one of its players to move it."))
    against_the_clock = stored.terms.pace.is_live and stored.clock.left and not stored.clock.paused
    watching = stored.seat_of(user_id) is None
    stays = (board.private and watching) or (against_the_clock and not stored.waits_on(user_id))
    if stays:
        # Nobody else moves the buttons from under a player's finger, or ends private play.
        await request.reply.private(where_it_is(stored, board))
    else:
        if not watching:
            request.services[PrivateBoards].close(stored.id, user_id)
        request.services[Publisher].answer(stored.id, request.reply, repost=True)


@app_commands.command(description="Post the live board again")
@served
async def board(request: Request) -> None:
    await _board_of(request)


on_click("board")(_board_of.clicked)


@on_click("more")
async def more_choices(request: Request, match_id: str) -> None:
    await request.reply.private(more(await find(request, match_id)))


@on_click("my-board", is_move=True)
async def my_board(request: Request, match_id: str) -> None:
    stored = await find(request, match_id)
    if stored.seat_of(request.person.user_id) is not None:
        request.services[PrivateBoards].open(stored.id, request.reply)
        return
    sides = [
        Button(words.plain(words.called(player)), control_id("watch", stored.id, seat), "primary")
        for seat, player in enumerate(stored.players)
    ]
    await request.reply.panel(Post(tr("Whose side do you want to watch from?"), [sides]))


@on_click("watch")
async def watch(request: Request, match_id: str, side: str) -> None:
    stored, look = await find(request, match_id), await preferences_of(request)
    request.charge(BOARD_COST)
    request.services[PrivateBoards].watch(stored.id, request.reply, int(side), look)


@on_click(CLOSE)
async def close(request: Request, match_id: str) -> None:
    request.services[PrivateBoards].close(int(match_id), request.person.user_id)
    await request.reply.update(closed_board(int(match_id)))


@on_click("moves")
async def moves(request: Request, match_id: str, game: str, page: str) -> None:
    stored = await find(request, match_id)
    request.charge(MOVES_COST)
    record = await request.services[Matches].record_of(stored)
    if not record.games:
        raise Refusal(tr("That game has been taken back."))
    await request.reply.panel(moves_of(stored, record, int(game), int(page)))


COMMANDS: Commands = [board]
