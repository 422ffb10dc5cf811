"""Each tab has a position of its own, which its route holds between visits."""

from dataclasses import dataclass
from typing import get_args
from urllib.parse import unquote

from bot.core.admission import Admission
from bot.core.tasks import Tasks
from bot.practice.hints import HINT_COST, ROLLOUT_COST, Hints, ids_of
from bot.practice.posting import Posting
from bot.render.board import wording
from bot.web.analysis import editing
from bot.web.analysis.messages import (
    Analysis,
    AskHint,
    AskRollout,
    ChooseGame,
    Clear,
    Drag,
    Edit,
    Opinion,
    Paste,
    PostPosition,
    Situate,
    Start,
)
from bot.web.answers import Answer, hint_answer, rollout_answer
from bot.web.boards import scene_of
from bot.web.rooms import Room
from bot.web.visitor import Visitor, unmarked
from engine import Snapshot
from engine.board.position import pips
from engine.language import tr
from engine.refusals import Refusal
from engine.variants import GAMES
from engine.variants.names import variant_name


@dataclass(eq=False)
class _Shown:
    """Each change makes a new one, which is how late work knows that it is not wanted."""

    snapshot: Snapshot
    thinking: bool = False
    answer: Answer | None = None


class _Unwanted(Exception):
    """Ends a rollout between batches."""


def _edited(snapshot: Snapshot, edit: Edit) -> Snapshot:
    match edit:
        case Drag(seat, start, end):
            return editing.dragged(snapshot, seat, start, end)
        case Situate(situation):
            return editing.situated(snapshot, situation)
        case Paste(text):
            return editing.from_address(text)
        case ChooseGame(game):
            return editing.in_game(snapshot, game)
        case Start():
            return editing.at_start(snapshot)
        case Clear():
            return editing.cleared(snapshot)


class AnalysisRoom(Room):
    requests = (*get_args(Edit), AskHint, AskRollout, PostPosition)

    def __init__(self, hints: Hints, posting: Posting, admission: Admission, tasks: Tasks) -> None:
        self._hints, self._posting, self._admission, self._tasks = hints, posting, admission, tasks
        self._shown: dict[Visitor, _Shown] = {}

    async def enter(self, visitor: Visitor, rest: str) -> None:
        self._show(visitor, editing.from_address(unquote(rest)) if rest else Snapshot())

    def leave(self, visitor: Visitor) -> None:
        del self._shown[visitor]

    async def handle(
        self, visitor: Visitor, request: Edit | AskHint | AskRollout | PostPosition
    ) -> None:
        if isinstance(request, PostPosition):
            await self._posting.post(visitor.person, visitor.channel_id, _to_post(request.address))
        elif isinstance(request, AskHint | AskRollout):
            self._ask(visitor, rollout=isinstance(request, AskRollout))
        else:
            self._show(visitor, _edited(self._shown[visitor].snapshot, request))

    def _show(self, visitor: Visitor, snapshot: Snapshot) -> None:
        self._shown[visitor] = _Shown(snapshot)
        visitor.send(
            Analysis(
                address=editing.address_of(snapshot),
                ids=[] if editing.is_empty(snapshot) else ids_of(snapshot),
                games=[(name, variant_name(name)) for name in GAMES],
                scene=scene_of(snapshot, snapshot.turn),
                situation=editing.situation_of(snapshot),
                has_cube=snapshot.position.allows_cube(),
                colours=wording.colours(),
                pips=(pips(snapshot.side(0)), pips(snapshot.side(1))),
                title=wording.game(snapshot) or tr("Analysis"),
                channel=self._posting.channel_name(visitor.person, visitor.channel_id),
            )
        )

    def _ask(self, visitor: Visitor, *, rollout: bool) -> None:
        shown = self._shown[visitor]
        if shown.thinking:
            raise Refusal(tr("Too fast: I am still working on your last few. Wait a moment."))
        self._admission.charge(visitor.person.user_id, ROLLOUT_COST if rollout else HINT_COST)
        shown.thinking = True
        self._tasks.start(self._think(visitor, shown, rollout))

    async def _think(self, visitor: Visitor, shown: _Shown, rollout: bool) -> None:
        """The last answer stays in sight until there is a new one."""
        person, snapshot = visitor.person, shown.snapshot
        address, refusal = editing.address_of(snapshot), ""

        async def progress(done: int, total: int) -> None:
            if self._shown.get(visitor) is not shown:
                raise _Unwanted
            visitor.send(Opinion(address, shown.answer, done / total))

        try:
            await progress(0, 1)
            if rollout:
                rolled = await self._hints.roll_out(person, snapshot, progress)
                shown.answer = rollout_answer(rolled, snapshot)
            else:
                hint = await self._hints.hint(person, snapshot)
                shown.answer = hint_answer(hint, snapshot, simple=visitor.preferences.simple)
        except Refusal as error:
            refusal = unmarked(str(error))
        except _Unwanted:
            pass
        finally:
            shown.thinking = False
            if self._shown.get(visitor) is shown:
                visitor.send(Opinion(address, shown.answer, refusal=refusal))


def _to_post(address: str) -> Snapshot:
    snapshot = editing.from_address(address)
    if editing.is_empty(snapshot):
        raise Refusal(tr("There are no checkers on that board."))
    return snapshot
