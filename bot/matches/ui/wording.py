"""A match's posts, each in the language of whoever it is for, with what other features add."""

from contextlib import AbstractContextManager
from dataclasses import dataclass

from bot.chat.post import Post
from bot.chat.reply import Reply
from bot.core.languages import Languages
from bot.core.play_time import PlayTime
from bot.matches.store.reports import Report
from bot.matches.ui.extras import BoardExtras
from bot.matches.ui.posts.board import dm_board, live_board, quiet_board
from bot.matches.ui.posts.finished_game import finished_game
from bot.matches.values import Challenge, StoredMatch
from bot.matches.views import View
from engine.language import speaking


@dataclass
class MatchWording:
    languages: Languages
    play_time: PlayTime
    extras: BoardExtras

    def for_person(self, user_id: int, guild_id: int = 0) -> AbstractContextManager[None]:
        return speaking(self.languages.of_person(user_id, guild_id))

    def for_everyone(self, view: View | StoredMatch) -> AbstractContextManager[None]:
        """The players' if they share one, else the server's. In practice it is the player's, as
        it is for one player's view."""
        if isinstance(view, View) and view.seat is not None:
            return self.for_person(view.viewer.user_id)
        guild_id = 0 if view.terms.level else view.guild_id
        people = [each.user_id for each in view.participants if each.user_id]
        people = people or [player.user_id or 0 for player in view.players]
        return speaking(self.languages.of_players(guild_id, *people))

    def for_challenge(self, offer: Challenge) -> AbstractContextManager[None]:
        maker = offer.challenger.user_id
        return speaking(self.languages.of_offer(offer.guild_id, maker, offer.opponent_id))

    def for_report(self, report: Report) -> AbstractContextManager[None]:
        maker = report.reporter.user_id
        return speaking(self.languages.of_offer(report.guild_id, maker, report.opponent_id))

    def for_board(self, view: View) -> AbstractContextManager[None]:
        """That of whoever must act, but never the computer. A result is for all."""
        user_id = view.players[0 if view.terms.level else view.match.turn].user_id
        return (
            self.for_person(user_id)
            if user_id and not view.match.outcome and view.seat is None
            else self.for_everyone(view)
        )

    async def board(self, view: View, *, ping: bool, reply: Reply | None = None) -> Post:
        with self.for_board(view):
            notes = await self.extras.lines_for(view)
            if reply and reply.missing:
                notes.append(f"-# ⚠️ {reply.missing}")
            if view.seat is not None:
                return dm_board(view, self.play_time, notes, await self.extras.buttons_for(view))
            return live_board(
                view, self.play_time, notes, await self.extras.buttons_for(view), ping=ping
            )

    def quiet_board(self, view: View) -> Post:
        with self.for_everyone(view):
            return quiet_board(view, self.play_time, self.extras.open_board(view))

    def finished_game(self, view: View, old_news_count: int) -> Post | None:
        """The game that has ended since an earlier board, if one has."""
        with self.for_everyone(view):
            return finished_game(view) if old_news_count < view.news_count else None
