"""The guests under `/manage import`: linking one to a member, renaming and merging."""

from dataclasses import dataclass

from bot.chat import words
from bot.chat.forms import Field, form_of
from bot.chat.post import Button, Option, Post, Row, asking_first, menu_of, pager, person_menu
from bot.chat.request import Request
from bot.chat.verbs import Verb
from bot.core.pages import page_of
from bot.members.values import Player
from bot.standings.guests import Guest, Guests, seal
from bot.standings.importing.names import MAX_NAME
from engine.language import tr
from engine.refusals import Refusal

PAGE_SIZE = 25

GUESTS = Verb[int]("guests")
GUEST = Verb[int]("guest")
ASK_TO_FIND = Verb[()]("ask-find-guest")
FIND = Verb[str]("find-guest")
# These start with a guest's id and seal.
LINK = Verb[int, int, int]("link-guest")
ASK_TO_RENAME = Verb[int, int]("ask-rename-guest")
RENAME = Verb[int, int, str]("rename-guest")
ASK_TO_MERGE = Verb[int, int]("ask-merge-guest")
MERGE_WITH = Verb[int, int, str]("merge-guest-with")
MERGE = Verb[int, int, int]("merge-guest")
"""The guest, who gets their record, and the seal of both."""


def _in_full(player: Player) -> str:
    """A mention shows who a member is today, whatever name they have taken."""
    who = words.mention(player.user_id) if player.user_id else words.name(player)
    return f"{who} ({words.safe(f'@{player.username}', MAX_NAME)})"


def _option(guest: Guest) -> Option:
    username = words.plain(f"@{guest.player.username}", MAX_NAME)
    note = f"{username} · {tr('A member has this name')}" if guest.namesake else username
    return Option(words.plain(guest.player.name, MAX_NAME), GUEST(guest.player.id), note)


@dataclass
class GuestControls:
    _guests: Guests

    async def _guest(self, request: Request, guest_id: int, sealed: int | None = None) -> Guest:
        request.require_manager()
        return await self._guests.get(request.person.guild_id, guest_id, sealed)

    @GUESTS.handler
    async def listing(self, request: Request, number: int) -> None:
        request.require_manager()
        if not (guests := await self._guests.listed(request.person.guild_id)):
            await request.reply.panel(tr("This server has no guests."))
            return
        page = page_of(guests, number, PAGE_SIZE)
        rows: list[Row] = [menu_of(tr("Choose a guest"), [*map(_option, page.items)])]
        if page.count > 1:
            rows += [*pager(page, GUESTS), [Button(tr("Find by name"), ASK_TO_FIND())]]
        text = tr(
            "Guests: {guests}. Choose one to link to a member, rename or merge.", guests=len(guests)
        )
        await request.reply.panel(Post(text, rows))

    @GUEST.handler
    async def show(self, request: Request, guest_id: int) -> None:
        guest, namesake = await self._guest(request, guest_id)
        count, which = await self._guests.result_count(guest), (guest.id, seal(guest))
        lines = [tr("{guest} is a guest. Results: {rows}.", guest=_in_full(guest), rows=count)]
        buttons = [
            Button(tr("Rename"), ASK_TO_RENAME(*which)),
            Button(tr("Merge with a guest"), ASK_TO_MERGE(*which)),
            Button(tr("Guests"), GUESTS(0)),
        ]
        if namesake:
            lines.append(tr("{member} has played here under this name.", member=_in_full(namesake)))
        members = person_menu(tr("Link to a member…"), lambda user_id: LINK(*which, user_id))
        await request.reply.panel(Post("\n".join(lines), [members, buttons]))

    @ASK_TO_FIND.handler
    async def ask_to_find(self, request: Request) -> None:
        request.require_manager()
        name = Field(tr("The guest's name"), MAX_NAME + 1)
        await request.reply.form(form_of(tr("Find by name"), FIND, name))

    @FIND.handler
    async def find(self, request: Request, name: str) -> None:
        request.require_manager()
        await self.show(request, (await self._guests.named(request.person.guild_id, name)).id)

    @ASK_TO_RENAME.handler
    async def ask_to_rename(self, request: Request, guest_id: int, sealed: int) -> None:
        guest, _ = await self._guest(request, guest_id, sealed)
        name = Field(tr("The guest's name"), MAX_NAME, guest.name)
        await request.reply.form(
            form_of(tr("Rename"), lambda text: RENAME(guest_id, sealed, text), name)
        )

    @RENAME.handler
    async def rename(self, request: Request, guest_id: int, sealed: int, name: str) -> None:
        request.require_manager()
        await self._guests.rename(request.person, guest_id, sealed, name)
        await self.show(request, guest_id)

    @ASK_TO_MERGE.handler
    async def ask_to_merge(self, request: Request, guest_id: int, sealed: int) -> None:
        await self._guest(request, guest_id, sealed)
        name = Field(tr("The guest who is to have both records"), MAX_NAME + 1)
        await request.reply.form(
            form_of(tr("Merge with a guest"), lambda text: MERGE_WITH(guest_id, sealed, text), name)
        )

    @MERGE_WITH.handler
    async def merge_with(self, request: Request, guest_id: int, sealed: int, name: str) -> None:
        guest, _ = await self._guest(request, guest_id, sealed)
        other = await self._guests.named(request.person.guild_id, name, besides=guest_id)
        await self._ask_first(request, guest, other)

    @LINK.handler
    async def link(self, request: Request, guest_id: int, sealed: int, user_id: int) -> None:
        guest, _ = await self._guest(request, guest_id, sealed)
        if not (member := request.chosen_member(user_id)):
            raise Refusal(tr("Choose a person who is in this server."))
        await self._ask_first(request, guest, await self._guests.player_of(member))

    async def _ask_first(self, request: Request, guest: Player, into: Player) -> None:
        text = tr(
            "Give the results, starting ratings and titles of the guest {guest} to {player}? "
            "This cannot be undone.",
            guest=_in_full(guest),
            player=_in_full(into),
        )
        await request.reply.panel(asking_first(text, MERGE(guest.id, into.id, seal(guest, into))))

    @MERGE.handler
    async def merge(self, request: Request, guest_id: int, into_id: int, sealed: int) -> None:
        request.require_manager()
        into = await self._guests.merge(request.person, guest_id, into_id, sealed)
        text = tr(
            "{player} has that record now. Ratings have been recomputed.", player=_in_full(into)
        )
        await request.reply.panel(Post(text, [[Button(tr("Guests"), GUESTS(0))]]))
