"""What is said of a result: what it did to ratings, and its post in the results channel."""

from collections.abc import Sequence

from bot.admin.store import servers
from bot.chat import words
from bot.chat.post import Post
from bot.chat.sending.sender import Outgoing, Sender
from bot.core.figures import percent
from bot.core.storage.database import Database
from bot.matches.finding import Matches
from bot.matches.ui.extras import BoardExtras
from bot.matches.ui.posts.naming import board_link
from bot.matches.ui.posts.result import result_lines
from bot.matches.values import PublicMatch
from bot.matches.wording.teams import kind_of
from bot.standings.results_channel import MatchResult, announce_result
from bot.standings.standings import Standings
from engine.language import tr


class ResultPosts:
    def __init__(
        self,
        db: Database,
        sender: Sender,
        extras: BoardExtras,
        matches: Matches,
        standings: Standings,
    ) -> None:
        self._db = db
        self._extras, self._matches, self._standings = extras, matches, standings
        extras.result_lines.append(self._rating_changes)
        sender.word(MatchResult, self._for_results_channel)

    async def _rating_changes(self, stored: PublicMatch) -> list[str]:
        if not (r := await self._standings.result_of(stored)):
            return []
        lines = []
        for player in stored.players:
            before, after = r.ratings_of(player.id)
            lines.append(f"{words.name(player)}: {before} → **{after}** ({after - before:+})")
        if r.rating_weight < 1:
            note = tr(
                "This counts {share} for ratings, as a repeat of reported or barely played "
                "results between these two.",
                share=percent(r.rating_weight),
            )
            lines.append(f"-# {note}")
        return lines

    async def _for_results_channel(self, facts: MatchResult) -> Outgoing | None:
        if not (stored := await self._matches.get(facts.match_id)):
            return None
        server = await servers.get(self._db.reader, stored.guild_id)
        if server.results_channel_id != facts.channel_id:
            async with self._db.transaction() as tx:  # A manager has moved the channel meanwhile.
                await announce_result(tx, stored)
            return None
        board = await self._matches.board_of(stored)

        async def post(_: Sequence[int]) -> Post:
            labels = [tr("Match #{number}", number=stored.id), kind_of(stored)]
            labels += [board_link(stored, board)] if board.channel_id else []
            notes = await self._extras.lines_for(stored, advice=False)
            lines = result_lines(stored, notes, naming=True)
            return Post("\n".join([f"-# {' · '.join(labels)}", *lines]))

        return Outgoing(post)
