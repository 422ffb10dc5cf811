"""Who is looking at one match, and which of them leads."""

from bot.web.review.messages import Company, Pointed, Pointer, Present
from bot.web.visitor import Visitor
from engine.language import tr
from engine.refusals import Refusal

NAMES_SHOWN = 20


class Attendance:
    """The lead belongs to a page and ends with its connection, so nobody waits on an absentee.

    A page that comes back asks for the lead again, which serves after a restart too.
    """

    def __init__(self) -> None:
        self.visitors: dict[Visitor, bool] = {}
        """Each with whether it follows."""
        self.names: dict[Visitor, str] = {}
        self.leader: Visitor | None = None
        self._pointer: Pointer | None = None

    def add(self, visitor: Visitor, name: str) -> None:
        self.visitors[visitor], self.names[visitor] = True, name
        self._tell()
        if self._pointer:
            visitor.send(Pointed(self._pointer))

    def remove(self, visitor: Visitor) -> None:
        del self.visitors[visitor], self.names[visitor]
        if visitor is self.leader:
            self.leader = self._pointer = None
        self._tell()

    def lead(self, visitor: Visitor, on: bool) -> None:
        """A person may take it from another page of theirs, which may be a dead connection."""
        leader = self.leader
        if on and leader and leader.person.user_id != visitor.person.user_id:
            raise Refusal(tr("{name} is leading.", name=self.names[leader]))
        if on != (visitor is leader):
            self.leader, self._pointer = visitor if on else None, None
            self._tell()

    def follow(self, visitor: Visitor, on: bool) -> None:
        if self.visitors[visitor] != on:
            self.visitors[visitor] = on
            self._tell()

    def point(self, visitor: Visitor, pointer: Pointer) -> None:
        """Those who have broken off hear it too, so that they can rejoin at once."""
        if visitor is not self.leader:
            raise Refusal(tr("You are not leading."))
        self._pointer = pointer
        for other in list(self.visitors):
            if other is not visitor:
                other.send(Pointed(pointer))

    def _tell(self) -> None:
        leader = self.leader.person if self.leader else None
        people: dict[int, Present] = {}
        for visitor, follows in self.visitors.items():
            user_id = visitor.person.user_id
            if follows or user_id not in people:
                people[user_id] = Present(self.names[visitor], follows)
        count = len(people)
        if leader:
            del people[leader.user_id]
        listed = list(people.values())[:NAMES_SHOWN]
        for visitor in list(self.visitors):
            yours = bool(leader and leader.user_id == visitor.person.user_id)
            name = self.names[self.leader] if self.leader else None
            visitor.send(Company(name, visitor is self.leader, yours, listed, count))
