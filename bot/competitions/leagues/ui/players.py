"""A league's commands and buttons for its players."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from discord import app_commands

from bot.chat import words
from bot.chat.commands import Group
from bot.chat.options import Number
from bot.chat.post import Post
from bot.chat.request import Request
from bot.chat.sending.sender import Sender
from bot.competitions.leagues.playing import Offers
from bot.competitions.leagues.running import Leagues
from bot.competitions.leagues.ui import posts
from bot.competitions.leagues.ui.verbs import (
    ACCEPT,
    ASK_LEAVE,
    FIXTURES,
    FIXTURES_OF,
    JOIN,
    LATER,
    LEAVE,
    PLAY,
    TABLE,
)
from bot.competitions.leagues.values import League
from bot.competitions.ui.commands import EventCommands, ask_first, caller, numbered
from bot.competitions.ui.labels import title
from bot.competitions.values import Stage
from bot.core.languages import Languages
from bot.core.outbox import Pings
from bot.members.member_settings import MemberSettings
from engine.language import speaking, tr, translatable

GROUP = Group("league", "Divisions, fixtures, promotion and relegation")
command = numbered(GROUP, "Which league, when there are several")
LEAVING = translatable(
    "The fixtures that are left go to the opponents, and if under half were played, none of "
    "them counts."
)


def _joined(joined: League) -> str:
    return tr(
        "You are in {event} from season {season}. I will tell you when it starts.",
        event=title(joined),
        season=joined.season + 1,
    )


@dataclass
class LeagueCommands(EventCommands[League]):
    events: Leagues
    offers: Offers
    people: MemberSettings
    languages: Languages
    sender: Sender

    async def _join(self, request: Request, number: int | None) -> League:
        return await self.events.join((await self._meant(request, number)).id, request.person)

    @command("Enter a league, from its next season")
    async def join(self, request: Request, number: Number | None = None) -> None:
        await request.reply.private(_joined(await self._join(request, number)))

    @JOIN.handler
    async def press_join(self, request: Request, number: int) -> None:
        joined = await self._join(request, number)
        if not joined.season and not request.reply.clicked_private:
            entered = await self.events.entered(joined)
            with request.announcing():
                post = posts.entry_post(joined, entered)
            await request.reply.update(post)
        await request.reply.private(_joined(joined))

    @ASK_LEAVE.handler
    async def leave(self, request: Request, number: int) -> None:
        found, user_id = await self._meant(request, number), request.person.user_id
        await self.events.check_leaving(found.id, caller(request), user_id)
        question = tr("Leave {event}? You will not be in its next season.", event=title(found))
        if found.stage is Stage.RUNNING:
            question = tr(
                "Leave {event}? You forfeit any of its matches that you are playing, and would "
                "come back in the lowest division.",
                event=title(found),
            )
            question = f"{question} {tr(LEAVING)}"
        await ask_first(request, question, LEAVE(found.id, found.season, user_id))

    @LEAVE.handler
    async def confirm_leave(self, request: Request, number: int, season: int, user_id: int) -> None:
        await self.events.leave_season(number, season, caller(request), user_id)
        await request.reply.panel(
            tr(
                "{player} is out of league #{number}.",
                player=words.mention(user_id),
                number=number,
            )
        )

    async def _table(
        self, request: Request, shown: League, season: int | None, at: int | None
    ) -> Callable[[], Post]:
        """The post is made later, in its readers' language. A refusal is in the caller's."""
        user_id = request.person.user_id
        if not shown.season:
            return partial(posts.entry_post, shown, await self.events.entered(shown))
        page = await self.events.page(shown, user_id, season, at)
        look = await self.people.preferences(user_id)
        return partial(posts.table_post, page, user_id, look, self.events.play_time)

    @command("See a division's crosstable")
    @app_commands.describe(
        division="1 is the highest. The default is your own", season="The default is the latest"
    )
    async def standings(
        self,
        request: Request,
        division: Number | None = None,
        season: Number | None = None,
        number: Number | None = None,
    ) -> None:
        shown = await self._meant(request, number)
        table = await self._table(request, shown, season, division and division - 1)
        with request.announcing():
            post = table()
        await request.reply.public(post)

    @TABLE.handler
    async def turn_page(
        self, request: Request, number: int, season: int | None, division: int | None
    ) -> None:
        table = await self._table(request, await self._meant(request, number), season, division)
        await request.reply.panel(table())

    async def _fixtures(self, request: Request, shown: League, user_id: int) -> Post:
        division = await self.events.division_of(shown, user_id)
        if division is None:
            text = tr(
                "{player} has no fixtures in {event} now. Whoever has joined gets theirs when "
                "the next season starts.",
                player=words.mention(user_id),
                event=title(shown),
            )
            return Post(text, [posts.others_menu(shown)] if shown.season else [])
        own = user_id == request.person.user_id
        return posts.fixtures_post(shown, division, user_id, self.events.play_time, own=own)

    @FIXTURES_OF.handler
    async def fixtures_of(self, request: Request, number: int, user_id: int) -> None:
        shown = await self._meant(request, number)
        await request.reply.panel(await self._fixtures(request, shown, user_id))

    @FIXTURES.handler
    async def press_fixtures(self, request: Request, number: int) -> None:
        shown = await self._meant(request, number)
        await request.reply.private(await self._fixtures(request, shown, request.person.user_id))

    @PLAY.handler
    async def offer(self, request: Request, number: int, opponent_id: int) -> None:
        await self._place_to_post(request)
        person, found = request.person, await self._meant(request, number)
        meeting, pings = await self.offers.offer(found.id, person, opponent_id)
        with request.announcing():
            post = posts.offer_post(meeting, self.events.play_time, ping=pings is Pings.CHANNEL)
        message_id = await request.reply.public(post)
        if message_id and pings is Pings.DM:
            where = words.link(person.guild_id, request.channel_id, message_id)
            with speaking(self.languages.of_person(opponent_id)):
                text = tr(
                    "{player} offers you your fixture in {event}: {link}",
                    player=words.name(person),
                    event=title(found),
                    link=where,
                )
            await self.sender.direct(opponent_id, text)

    @ACCEPT.handler
    async def accept(self, request: Request, fixture: int, seal: str) -> None:
        found, stored = await self.offers.accept(
            fixture, seal, request.person, request.interaction.id, request.channel_id
        )
        with request.announcing():
            post = posts.accepted_post(found, stored)
        await request.reply.update(post)

    @LATER.handler
    async def put_off(self, request: Request, fixture: int, seal: str) -> None:
        meeting = await self.offers.put_off(fixture, seal, request.person)
        first, second = words.name(meeting.first), words.name(meeting.second)
        with request.announcing():
            text = tr(
                "{first} and {second} will play their fixture later.", first=first, second=second
            )
        await request.reply.update(Post(f"-# {text}"))
