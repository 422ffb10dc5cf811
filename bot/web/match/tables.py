"""The pages that are open on each match: one more display, which keeps them all current."""

import math
from contextlib import suppress
from dataclasses import dataclass, field

import msgspec

from bot.chouette import store as chouettes
from bot.chouette import values as chouette
from bot.core.core import Core
from bot.matches.finding import Matches
from bot.matches.opponents.rematches import Rematches
from bot.matches.own_displays import OwnDisplays
from bot.matches.turns import NoSuchMatch, Turns
from bot.matches.views import View, Views, news_overlap
from bot.standings.store import results
from bot.web.match.messages import Rematch, Waiting
from bot.web.match.presence import Presence
from bot.web.match.sheet import may_join
from bot.web.match.views import Setting, page_view
from bot.web.visitor import Visitor
from engine.language import speaking

RELOAD_SECONDS = 3
"""A closed tab has this long to come back before Discord takes over."""
HIDDEN_SECONDS, HIDDEN_LIVE_SECONDS = 60, 10
"""The same for a hidden one. The opponent waits meanwhile, so a live match allows little."""
RECONNECT_SECONDS = 30
"""After a restart, the time that a page takes to find the bot again is given back, up to this."""


@dataclass(eq=False)
class Table:
    id: int
    views: Views | None = None
    """None only until the match has been read."""
    setting: Setting = field(default_factory=Setting)
    pages: dict[Visitor, "Page"] = field(default_factory=dict)


@dataclass(eq=False)
class Page:
    visitor: Visitor
    table: Table
    view: View | None = None
    """The last that it was sent."""
    running: bool = False
    """Whether that said that the clock runs."""
    waiting: dict[int, None] = field(default_factory=dict)
    """The other matches in which it is this person's turn, the longest waiting first."""


def _fresh(before: View | None, view: View) -> int:
    """How many of the last events are new. News piles up until the player to act has seen it."""
    if before is None or before.news_count == view.news_count:
        return 0
    piled = view.news_told < before.news_count
    return len(view.news) - (news_overlap(before.news, view.news) if piled else 0)


class Tables:
    def __init__(
        self, core: Core, turns: Turns, matches: Matches, rematches: Rematches, own: OwnDisplays
    ) -> None:
        self._core, self._turns, self._matches, self._rematches = core, turns, matches, rematches
        self._presence = Presence(core, own)
        self._tables: dict[int, Table] = {}
        self._of_user: dict[int, dict[Visitor, Page]] = {}
        self._made_at, self._up_at = core.play_time.wall(), math.inf
        self._back: set[int] = set()
        """The matches whose player to act has come back since the restart."""
        turns.displays.append(self._hear)
        turns.on_unrevised.append(self._hear_unrevised)
        rematches.on_change.append(self._rematch_changed)
        core.play_time.on_change.append(self._play_time_changed)

    def page_of(self, visitor: Visitor) -> Page:
        return self._of_user[visitor.person.user_id][visitor]

    async def open(self, visitor: Visitor, match_id: int, tournament: int | None) -> None:
        """The page is listed before anything is read, so that it misses no change meanwhile."""
        table = self._tables.setdefault(match_id, Table(match_id))
        page = table.pages[visitor] = Page(visitor, table)
        self._of_user.setdefault(visitor.person.user_id, {})[visitor] = page
        try:
            view = await self._read(table, visitor)
            await self._give_back(view)
            seal = await self._matches.seal_of(match_id)
            table.setting = table.setting._replace(seal=seal, tournament=tournament)
            if view.chouette:
                self._set_chouette(table, await chouettes.of_match(self._core.db.reader, match_id))
            if view.match.outcome:
                await self._read_rematch(table)
                await self._read_result(table)
            live = await self._matches.live_of(visitor.person)
        except BaseException:
            self.close(visitor)
            raise
        waiting = (m.id for m in live if m.id != match_id and m.waits_on(visitor.person.user_id))
        page.waiting = dict.fromkeys(waiting)
        self._send(table, [page])
        visitor.send(Waiting(next(iter(page.waiting), None)))
        self.attend(page)

    async def _read(self, table: Table, visitor: Visitor) -> View:
        known, views = table.views, await self._matches.views(table.id)
        if not (views and views.anyone.visible_to(visitor.person)):
            raise NoSuchMatch
        if table.views is known and not (known and known.anyone.revision < views.anyone.revision):
            table.views = views  # A name or a setting may have changed, of which nobody is told.
        return views.of(visitor.person.user_id)

    async def _give_back(self, view: View) -> None:
        interrupted = view.terms.pace.is_live and view.updated_at < self._made_at
        if interrupted and view.seat is not None and not view.waits and view.id not in self._back:
            self._back.add(view.id)
            if 0 < self._core.play_time.now() - self._up_at < RECONNECT_SECONDS:
                await self._turns.give_back(view.id, self._up_at)

    def close(self, visitor: Visitor) -> None:
        own = self._of_user[user_id := visitor.person.user_id]
        page = own.pop(visitor)
        del page.table.pages[visitor]
        if not own:
            del self._of_user[user_id]
        if not page.table.pages:
            del self._tables[page.table.id]
        self.attend(page)

    def attend(self, page: Page) -> None:
        """Settle whether a player is at this match's page, by all their tabs."""
        view, user_id = page.view, page.visitor.person.user_id
        if not view or view.seat is None or view.match.outcome:
            return
        tabs = [tab for tab in page.table.pages if tab.person.user_id == user_id]
        if any(tab.visible for tab in tabs):
            self._presence.arrive(view.id, user_id)
        else:
            hidden = HIDDEN_LIVE_SECONDS if view.terms.pace.is_live else HIDDEN_SECONDS
            self._presence.go_within(view.id, user_id, hidden if tabs else RELOAD_SECONDS)

    def visibility_changed(self, page: Page) -> None:
        self.attend(page)
        if page.visitor.visible:
            self._send(page.table, [page])  # A hidden tab's timers may have stood still.

    def _hear(self, views: Views) -> None:
        match = views.anyone
        for user_id in filter(None, (each.user_id for each in match.everyone)):
            if match.match.outcome:
                self._presence.forget(match.id, user_id)
            for page in self._of_user.get(user_id, {}).values():
                if (
                    page.view
                    and page.table.id != match.id
                    and match.visible_to(page.visitor.person)
                ):
                    self._tell_of_another(page, page.view, match)
        if table := self._tables.get(match.id):
            table.views = views
            self._send(table, [page for page in table.pages.values() if page.view])
            if match.match.outcome:
                self._core.tasks.start(self._read_result(table))

    def _tell_of_another(self, page: Page, shown: View, other: View) -> None:
        user_id, first = page.visitor.person.user_id, next(iter(page.waiting), None)
        if other.waits_on(user_id):
            page.waiting.setdefault(other.id)
        else:
            page.waiting.pop(other.id, None)
        if first != (now_first := next(iter(page.waiting), None)):
            page.visitor.send(Waiting(now_first))
        just_begun = other.revision == 1 and shown.match.outcome
        if just_begun and shown.seat is not None and other.is_rematch_of(shown):
            page.visitor.send(Rematch(other.id))
            self._expect(page, other.id)

    def _expect(self, page: Page, match_id: int) -> None:
        """A page in sight is on its way to that match, so its player needs no ping."""
        if page.visitor.visible:
            self._presence.arrive(match_id, page.visitor.person.user_id)
            self._presence.go_within(match_id, page.visitor.person.user_id, RELOAD_SECONDS)

    def hear_of_chouette(self, changed: chouette.Table) -> None:
        for game in () if changed.is_doubles else changed.games:
            if not (table := self._tables.get(game.match_id)):
                continue
            known = table.setting.chouette
            if (
                known
                and changed.in_play
                and known.games[-1].match_id == table.id != changed.in_play
            ):
                for page in table.pages.values():
                    if changed.has(page.visitor.person.user_id):
                        self._expect(page, changed.in_play)
            self._set_chouette(table, changed)

    def _set_chouette(self, table: Table, found: chouette.Table | None) -> None:
        """What has just been read may be older than what was heard meanwhile."""
        known = table.setting.chouette
        if found and not (known and known.revision > found.revision):
            self._set(table, table.setting._replace(chouette=found))

    def _hear_unrevised(self, views: Views) -> None:
        if table := self._tables.get(views.anyone.id):
            table.views = views
            self._send_changes(table)

    def _play_time_changed(self) -> None:
        if not self._core.play_time.stands_still:
            self._up_at = min(self._up_at, self._core.play_time.now())
        if not self._core.admission.closing:
            for table in self._tables.values():
                self._send_changes(table)

    def _send_changes(self, table: Table) -> None:
        if not (views := table.views):
            return
        running = self._runs(table, views.anyone)
        behind = [
            page
            for page in table.pages.values()
            if page.view
            if (page.running, page.view.unrevised)
            != (running, views.of(page.visitor.person.user_id).unrevised)
        ]
        if behind:
            self._send(table, behind)

    def _rematch_changed(self, user_id: int) -> None:
        for page in self._of_user.get(user_id, {}).values():
            if page.view and page.view.match.outcome:
                self._core.tasks.start(self._read_rematch(page.table))

    async def _read_rematch(self, table: Table) -> None:
        asked = await self._rematches.asked(table.views.anyone) if table.views else None
        self._set(table, table.setting._replace(rematch=asked))

    async def _read_result(self, table: Table) -> None:
        result = await results.of_match(self._core.db.reader, table.id)
        self._set(table, table.setting._replace(result=result))

    def _set(self, table: Table, setting: Setting) -> None:
        if setting != table.setting:
            table.setting = setting
            self._send(table, [page for page in table.pages.values() if page.view])

    def _runs(self, table: Table, match: View) -> bool:
        """Whether the clock runs, or is about to because its player is looking."""
        if self._core.play_time.stands_still or match.clock.left is None:
            return False
        return match.clock_runs or any(
            tab.visible and match.waits_on(tab.person.user_id) for tab in table.pages
        )

    def _send(self, table: Table, pages: list[Page]) -> None:
        views, now = table.views, self._core.play_time.now()
        assert views is not None
        running, in_sight = self._runs(table, views.anyone), None
        made: dict[tuple[int | None, str, int, bool, bool], bytes] = {}
        for page in pages:
            visitor = page.visitor
            view = views.of(visitor.person.user_id)
            looks = visitor.visible
            if view.terms.pace.is_live and view.waits_on(visitor.person.user_id):
                # Only the page says that it is hidden, so it never has its turn off the clock.
                if page.view and not (looks or running):
                    page.running = False
                    continue
                looks = True
            fresh, simple = _fresh(page.view, view), visitor.preferences.simple
            joins = may_join(table.setting.chouette, view, visitor.person.user_id)
            if (key := (view.place, visitor.language, fresh, simple, joins)) not in made:
                with speaking(visitor.language):
                    made[key] = msgspec.json.encode(
                        page_view(
                            view,
                            table.setting,
                            now,
                            running=running,
                            fresh=fresh,
                            simple=simple,
                            joins=joins,
                        )
                    )
            page.view, page.running = view, running
            visitor.deliver(made[key])
            if looks and view.waits_on(visitor.person.user_id):
                in_sight = view
        if in_sight:
            self._core.tasks.start(self._seen(in_sight))

    async def _seen(self, view: View) -> None:
        with suppress(NoSuchMatch):
            await self._turns.seen(view, view.match.turn)
