"""The Events list, for members, and the Organise panel. Both serve every kind of event."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from bot.chat import words
from bot.chat.options import MAX_TITLE
from bot.chat.post import MAX_ROWS, Button, Option, Post, Row, in_rows, menu_of, pager, person_menu
from bot.chat.request import Request
from bot.chat.verbs import OutOfDate
from bot.competitions.ui.commands import caller
from bot.competitions.ui.kind_panel import (
    MAX_DECISIONS,
    Action,
    Decision,
    KindPanel,
    PersonAction,
    chosen,
    show_step,
)
from bot.competitions.ui.labels import title
from bot.competitions.ui.preset_verbs import NEW_EVENT
from bot.competitions.ui.verbs import (
    ASK_CANCEL,
    EVENTS,
    EVENTS_PAGE,
    HAND_OVER,
    MOVE_HERE,
    ORGANISE,
    ORGANISE_ONE,
    PICK,
    REMOVE,
)
from bot.competitions.values import LIVE, Competition
from bot.core.pages import page_of
from engine.language import tr

EVENTS_A_PAGE = MAX_ROWS - 1


def _decisions(waiting: Sequence[Decision]) -> tuple[list[str], list[Row]]:
    """Numbered lines, and a button for each under the same number."""
    if not waiting:
        return [tr("Nothing needs a decision now.")], []
    shown = list(enumerate(sorted(waiting, key=lambda each: each.can_wait)[:MAX_DECISIONS], 1))
    lines = [f"**{tr('To decide now')}**", *(f"{at}. {each.text}" for at, each in shown)]
    if len(waiting) > MAX_DECISIONS:
        lines.append("-# " + tr("More are waiting behind these."))
    return lines, [[Button(f"{at}. {each.label}", each.id, "primary") for at, each in shown]]


def _actions(panel: KindPanel[Any], event: Competition) -> list[Action]:
    if event.is_over:
        return panel.actions(event)
    remove = partial(REMOVE, event.kind, event.id)
    return [
        *panel.actions(event),
        PersonAction("remove", tr("Remove a player"), tr("Whom do you take out?"), remove),
        Button(tr("Cancel the event"), ASK_CANCEL(event.kind, event.id), "danger"),
    ]


class EventPanels:
    def __init__(self, *panels: KindPanel[Any]) -> None:
        self._panels = {panel.events.kind.tables.kind: panel for panel in panels}

    @EVENTS.handler
    async def list_events(self, request: Request) -> None:
        await request.reply.private(await self._events_post(request, 0))

    @EVENTS_PAGE.handler
    async def turn_page(self, request: Request, page: int) -> None:
        await request.reply.panel(await self._events_post(request, page))

    async def _events_post(self, request: Request, number: int) -> Post:
        """A row of buttons for each event, and the person's own events first."""
        live = [
            (panel, one)
            for panel in self._panels.values()
            for one in await panel.events.listed(request.person)
            if one.stage in LIVE
        ]
        page = page_of(sorted(live, key=lambda each: not each[1].plays), number, EVENTS_A_PAGE)
        lines = [f"## {tr('Events')}"]
        rows: list[Row] = []
        for panel, one in page.items:
            event = await panel.events.meant(request.person, one.id)
            own = f" {tr('You are in it.')}" if one.plays else ""
            lines.append(f"- {title(event)}: {panel.state(event)}{own}")
            name = Button(f"🏆 {words.plain(event.name, MAX_TITLE)}", panel.standings(event))
            rows.append([name, *await panel.for_member(event, request.person, plays=one.plays)])
        if live:
            lines.append("-# " + tr("Press an event's name for its standings."))
        else:
            lines.append(tr("This server has no event now."))
        last = [b for row in pager(page, EVENTS_PAGE) if isinstance(row, list) for b in row]
        if request.is_manager or any(one.organises for _, one in live):
            last.append(Button(tr("Organise"), ORGANISE()))
        return Post("\n".join(lines), [*rows, last] if last else rows)

    @ORGANISE.handler
    async def organise(self, request: Request) -> None:
        await request.reply.private(await self._organise_post(request))

    async def _run_by(self, request: Request, panel: KindPanel[Any]) -> list[Competition]:
        found = [
            await panel.events.meant(request.person, one.id)
            for one in await panel.events.listed(request.person)
            if one.stage in panel.stages and (request.is_manager or one.organises)
        ]
        return [event for event in found if not panel.is_settled(event)]

    async def _organise_post(self, request: Request) -> Post:
        waiting: list[Decision] = []
        menus: list[Row] = []
        for kind, panel in self._panels.items():
            options = []
            for event in await self._run_by(request, panel):
                label = f"#{event.id} {words.plain(event.name, MAX_TITLE)}"
                options.append(Option(label, ORGANISE_ONE(kind, event.id)))
                if sum(not each.can_wait for each in waiting) <= MAX_DECISIONS:
                    own = await panel.decisions(event)
                    waiting += [each._replace(text=f"{title(event)}: {each.text}") for each in own]
            if options:
                menus.append(menu_of(tr(panel.heading), options))
        lines, rows = _decisions(waiting)
        if menus:
            lines.append("-# " + tr("Pick an event for all that you can do in it."))
        else:
            lines = [tr("You have no event to run here.")]
        new = Button(tr("New event"), NEW_EVENT(), "success")
        return Post("\n".join([f"## {tr('Organise')}", *lines]), [*rows, *menus, [new]])

    async def _open(self, request: Request, kind: str, number: int) -> tuple[KindPanel[Any], Any]:
        """Every press asks again who is in charge."""
        if kind not in self._panels:
            raise OutOfDate
        return self._panels[kind], await self._panels[kind].in_charge(request, number)

    @ORGANISE_ONE.handler
    async def organise_one(self, request: Request, kind: str, number: int) -> None:
        panel, event = await self._open(request, kind, number)
        lines, rows = _decisions(await panel.decisions(event))
        buttons = [
            each if isinstance(each, Button) else Button(each.label, PICK(kind, number, each.key))
            for each in _actions(panel, event)
        ]
        # Discord refuses an id that is in a message twice.
        offered = {button.id for row in rows if isinstance(row, list) for button in row}
        last = [
            Button(tr("Standings"), panel.standings(event)),
            Button(tr("Refresh"), ORGANISE_ONE(kind, number)),
            Button(tr("Organise"), ORGANISE()),
        ]
        rows += [*in_rows([each for each in buttons if each.id not in offered], 3), last]
        text = "\n".join([f"🏆 {title(event)}: {panel.state(event)}", *lines])
        await request.reply.panel(Post(text, rows))

    @PICK.handler
    async def pick(self, request: Request, kind: str, number: int, key: str) -> None:
        panel, event = await self._open(request, kind, number)
        for action in _actions(panel, event):
            if isinstance(action, PersonAction) and action.key == key:
                menu = person_menu(action.label, action.choose)
                await show_step(request, event, f"{title(event)}: {action.question}", menu)
                return
        raise OutOfDate

    @REMOVE.handler
    async def remove(self, request: Request, kind: str, number: int, user_id: int) -> None:
        panel, event = await self._open(request, kind, number)
        await panel.ask_to_remove(request, event, user_id)

    @ASK_CANCEL.handler
    async def cancel(self, request: Request, kind: str, number: int) -> None:
        panel, event = await self._open(request, kind, number)
        await panel.ask_to_cancel(request, event)

    @HAND_OVER.handler
    async def hand_over(self, request: Request, kind: str, number: int, user_id: int) -> None:
        panel, event = await self._open(request, kind, number)
        await panel.events.hand_over(number, caller(request), chosen(request, user_id), None)
        text = tr("{player} now runs {event}.", player=words.mention(user_id), event=title(event))
        await request.reply.panel(text)

    @MOVE_HERE.handler
    async def move_here(self, request: Request, kind: str, number: int) -> None:
        panel, event = await self._open(request, kind, number)
        await panel.move_here(request, event)
        await request.reply.private(
            tr("{event} is announced in this channel from now on.", event=title(event))
        )
