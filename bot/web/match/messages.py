"""What the match room and its screen say to each other."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from bot.web.boards import Checkers, Moves, Pairs, Scene
from bot.web.rooms import Ask
from bot.web.visitor import Message
from engine.board.position import Dice

Pressed = Literal[
    "roll", "double", "take", "drop", "beaver", "accept", "refuse",
    "resign", "concede", "call-off", "pause", "resume", "claim",
    "auto-roll", "auto-bear-off", "take-back", "rematch",
]  # fmt: skip
Name = Pressed | Literal["hint"]
_Count = Annotated[int, Meta(ge=0, lt=2**31)]


class Play(Ask, tag="play"):
    is_move = True

    revision: _Count
    steps: Pairs
    anyway: bool = False
    """In spite of the tutor's doubt."""


class Press(Ask, tag="press"):
    """One of the view's controls, by its name and value."""

    is_move = True

    revision: _Count
    name: Pressed
    value: Annotated[int, Meta(ge=0, le=3)] = 0
    anyway: bool = False


class AskHint(Ask, tag="hint"):
    """For the decision on show."""

    is_slow = True


class Control(Struct, frozen=True):
    name: Name
    label: str
    value: int = 0
    question: str = ""
    """What to ask before it is sent. For a way of giving up, its cost."""
    on: bool | None = None
    """For a switch."""


class Seat(Struct, frozen=True):
    name: str
    pips: int
    score: int
    rating: str
    """What the result did to it. Empty until then, and in an unrated match."""


class Clocks(Struct, frozen=True):
    """In seconds, as the view is sent. Only the time of the player who must act runs down."""

    left: tuple[float | None, float | None]
    """Each seat's bank. At a slow pace, what is left of the turn, and None for whoever waits."""
    delay: float
    """What is left of this turn's free time, which runs down first."""
    running: bool
    paused: bool


class News(Struct, frozen=True):
    seat: int
    kind: str
    """An action's kind, such as `move` or `double`; or `win` for the end of a game."""
    text: str
    dice: Dice | None = None
    steps: tuple[tuple[int, int], ...] = ()
    before: Checkers | None = None
    after: Checkers | None = None
    """These two are given for a move that can be shown."""


class LastGame(Struct, frozen=True):
    """How the game ended that the news tells the end of, in a match that goes on."""

    scene: Scene
    text: str


class MatchView(Message, tag="match"):
    """Every text is plain, and in the viewer's language."""

    id: int
    revision: int
    title: str
    seat: int | None
    """None for a spectator."""
    turn: int | None
    """Who must act, or None once the match is over."""
    scene: Scene
    players: tuple[Seat, Seat]
    length: int
    """0 for a single game."""
    crawford: bool
    clocks: Clocks | None
    news: list[News]
    fresh: int
    """How many of the last `news` this page has not been sent before. None are, on entering."""
    last_game: LastGame | None
    prompt: str
    """What the match waits for."""
    notes: list[str]
    """Such as a request to pause, or an offer of a rematch."""
    controls: list[Control]
    moves: Moves | None
    """Only for the player who has dice to play, and always from the start of the move."""
    move_id: int
    """While it stays the same, a move that is half made on the page still holds."""
    result: str | None
    seal: str
    """The hash of the dice's secret."""
    tournament: int | None


class Waiting(Message, tag="waiting"):
    """Another match in which it is the viewer's turn, or None. Sent when that changes."""

    match: int | None


class Doubt(Message, tag="doubt"):
    """The tutor has held a request back. To insist, the page sends it again with `anyway`."""

    revision: int
    text: str
    cost: str


class Hint(Message, tag="hint"):
    revision: int
    lines: list[str]
    steps: tuple[tuple[int, int], ...]
    """The best play, if the decision is a play."""


class Rematch(Message, tag="rematch"):
    """The rematch has begun, and the page is to go there."""

    match: int
