"""What happens when time is up: reminders, claims, timeouts and expired challenges."""

from bot.delivery.boards import Boards, NoSuchMatch
from bot.delivery.channels import Channels
from bot.delivery.notices import Notices
from bot.messages.challenge import closed
from bot.messages.clock import claimable, reminder
from bot.services.clocks import Due
from bot.services.hub import Services
from bot.store.timers import Timer
from bot.store.values import Table
from engine.clock import Pace


class Deadlines:
    def __init__(
        self, services: Services, channels: Channels, boards: Boards, notices: Notices
    ) -> None:
        self._services, self._channels = services, channels
        self._boards, self._notices = boards, notices

    async def expire_challenge(self, challenge_id: int) -> None:
        gone = await self._services.challenges.expire(challenge_id)
        if gone and gone.message_id:
            await self._channels.edit(gone.channel_id, gone.message_id, closed(gone, "expired"))

    async def look_at_clock(self, match_id: int) -> None:
        try:
            await self._boards.change(match_id, self._check_board)
            await self._boards.change(match_id, self._settle)
        except NoSuchMatch:
            await self._services.scheduler.clear(Timer.MATCH, match_id)

    async def _check_board(self, table: Table) -> Table:
        """Drawing it again shows a changed deadline, and finds out if the board has been lost."""
        ending = self._services.clocks.due(table) in (Due.TIMEOUT, Due.ABANDONED)
        return table if ending or table.terms.pace is Pace.LIVE else table.outdated()

    async def _settle(self, table: Table) -> Table:
        due, seat = self._services.clocks.due(table), table.match.turn
        # A notice goes out before it is recorded. If a crash comes between, Discord drops the
        # repeat by its nonce, so it arrives exactly once.
        nonce = f"{due.name[0]}{table.id}:{table.turn}"
        if due is Due.TIMEOUT:
            # A dead link takes a minute to notice, and nobody may lose while it hides their taps.
            await self._channels.check_link(table.posted.channel_id)
        elif due in (Due.REMINDER, Due.CLAIMABLE):
            left = await self._channels.has_left(table.guild_id, table.players[seat].user_id)
            if left or due is Due.CLAIMABLE:
                seat, post = 1 - seat, claimable(table, 1 - seat, left=left)
            else:
                post = reminder(table, self._services.uptime)
            await self._notices.tell(table, seat, post, nonce=nonce)
        return await self._services.clocks.settle(table, due)
