"""What the review room and its screen say to each other. Every text is plain, and translated."""

from typing import Annotated, Literal

from msgspec import Meta, Struct, field

from bot.web.answers import Answer
from bot.web.boards import Arrows, Moves, Pairs, Scene
from bot.web.rooms import Ask
from bot.web.visitor import Message

_Place = Annotated[int, Meta(ge=0, lt=2**31)]


class Look(Ask, tag="look"):
    """Asks for a board's `Detail`."""

    at: _Place
    tried: Pairs = field(default_factory=list)
    """A whole play, in place of the one that was made."""


class Judge(Look, tag="judge"):
    """The same, but the asker's budget pays for an opinion that is not at hand."""

    is_slow = True


class More(Ask, tag="more"):
    """Asks for the `Frames` from this one on."""

    start: _Place


class Lead(Ask, tag="lead"):
    on: bool


class Follow(Ask, tag="follow"):
    on: bool


class Pointer(Struct, frozen=True):
    """Where the leader is. It holds no opinion: each follower asks for their own `Detail`."""

    at: _Place
    bottom: Literal[0, 1] = 0
    """The seat at the bottom, so that "top left" means the same to all who talk."""
    trying: Pairs = []
    """The steps made so far of a play that has not been judged."""
    tried: Pairs = []
    picked: _Place | None = None
    """The place, among the answer's choices, of the one whose arrows are drawn."""
    searched: bool = False
    """Changes when the leader has had this board searched."""


class MovePointer(Ask, tag="point"):
    pointer: Pointer


ReviewAsk = Look | More | Lead | Follow | MovePointer


class Frame(Struct, frozen=True):
    """One board: the position before an action, or the last of the match."""

    id: str
    variant: str
    """The game's name for a player, or nothing for standard backgammon."""
    scene: Scene
    score: tuple[int, int]
    crawford: bool
    pips: tuple[int, int]
    seat: int | None
    """Who acts."""
    steps: Arrows
    lines: list[str]


class Opened(Message, tag="review"):
    route: str
    title: str
    names: tuple[str, str]
    seat: int | None
    """The viewer's, if they played."""
    length: int
    start: int
    games: list[int]
    """Each frame's."""
    warnings: list[str]


class Frames(Message, tag="frames"):
    """The page fetches them all, a batch at a time, so that a step needs no request."""

    start: int
    frames: list[Frame]


class ReviewProgress(Message, tag="progress"):
    share: float | None
    """None when no review is coming, and `text` says why."""
    text: str


class ErrorMark(Struct, frozen=True):
    at: int
    seat: int
    blunder: bool
    text: str
    best: Arrows


class Opinions(Message, tag="opinions"):
    ratings: list[str]
    """Each seat's PR, in a word or two."""
    summary: list[str]
    chances: list[float]
    """Seat 0's, after each frame."""
    errors: list[ErrorMark]


class Detail(Message, tag="detail"):
    at: int
    tried: Arrows
    moves: Moves | None
    answers: list[Answer]
    """The last is for the board's own decision. A missed double comes before it."""
    note: str
    searchable: bool
    """Whether a search would add to this."""


class Present(Struct, frozen=True):
    name: str
    follows: bool


class Company(Message, tag="company"):
    leader: str | None
    leading: bool
    """Whether this very page leads."""
    yours: bool
    """Whether the leader is the viewer, perhaps on another page."""
    people: list[Present]
    """The first few, without the leader."""
    count: int


class Pointed(Message, tag="pointer"):
    pointer: Pointer
