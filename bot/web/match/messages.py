"""What the match room and its screen say to each other."""

from typing import Annotated, Literal

from msgspec import Meta, Struct, field

from bot.web.boards import Checkers, Moves, Pairs, Scene
from bot.web.rooms import Ask
from bot.web.visitor import Message
from engine.board.position import Dice
from engine.play.chouette import MOST

Pressed = Literal[
    "roll", "double", "take", "drop", "beaver", "accept", "refuse",
    "resign", "concede", "call-off", "pause", "resume", "claim",
    "auto-roll", "auto-bear-off", "take-back", "rematch", "join", "leave",
]  # fmt: skip
Name = Pressed | Literal["hint", "take-some"]
Suggested = Literal["move", "roll", "double", "take", "drop", "beaver", "accept", "refuse"]
_Count = Annotated[int, Meta(ge=0, lt=2**31)]
_Member = Annotated[int, Meta(ge=1, lt=MOST)]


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
    cubes: Annotated[tuple[_Member, ...], Meta(max_length=MOST)] = ()
    """The places of those that the box doubles or takes. With none, it means them all."""


class Advise(Ask, tag="suggest"):
    """To a chouette's captain, or a partner in doubles."""

    is_move = True

    revision: _Count
    name: Suggested
    steps: Pairs = field(default_factory=list)


class AskHint(Ask, tag="hint"):
    """For the decision on show."""

    is_slow = True


class CubeChoice(Struct, frozen=True):
    place: int
    name: str
    outcomes: tuple[str, str]
    """What becomes of it without a tick, and with one."""


class Checklist(Struct, frozen=True):
    cubes: list[CubeChoice]
    ticked: bool
    """How they all start."""
    labels: list[str]
    """Of the button that sends it, by the number of ticks."""


class Control(Struct, frozen=True):
    name: Name
    label: str
    value: int = 0
    question: str = ""
    """What to ask before it is sent. For a way of giving up, its cost."""
    on: bool | None = None
    """For a switch."""
    note: str = ""
    """What a switch is doing."""
    checklist: Checklist | None = None
    """The box answers the question by choosing among these cubes."""


class Suggestion(Struct, frozen=True):
    name: Suggested
    label: str
    backers: list[str]
    own: bool
    """Whether the viewer is one of them."""
    steps: tuple[tuple[int, int], ...]
    after: Checkers | None
    """For a play."""


class Member(Struct, frozen=True):
    """One of a chouette's players."""

    name: str
    role: str
    """Box, captain or away, in words. Empty for the others."""
    cube: int | None
    """None for the box, and once it is scored."""
    owner: int | None
    doubled: bool
    points: str
    """From this game, once they are settled."""
    total: str
    """On the table's sheet. Empty before their first result."""
    about: str
    """The cube or the points, in words."""
    bank: float | None
    """On a live clock, in seconds. The one who is asked has theirs in `clocks`."""
    asked: bool
    away: bool
    captain: bool
    own: bool


class Sheet(Struct, frozen=True):
    """What a chouette's table adds to one of its games."""

    game: int
    """From 1."""
    totals: list[tuple[str, str]]
    """Each name with its points, the best first."""
    lines: list[str]
    """Who comes and goes, and what happens next."""
    onward: int | None
    """The table's latest game, if that is a later one."""
    wait: float | None
    """The seconds that are left of a break between games."""


class Seat(Struct, frozen=True):
    name: str
    pips: int
    score: int | str | None
    """In a chouette, the box's total on the sheet."""
    note: str
    """What the result did to a rating, or a role in a chouette."""
    partners: tuple[str, ...] = ()
    """In doubles, so that a narrow strip can show a part of each name."""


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
    """An action's kind, such as `move` or `double`; `win` for the end of a game; or `table`."""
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
    acts: bool
    """Whether that is the viewer. In a chouette it may be another of their side."""
    scene: Scene
    players: tuple[Seat, Seat]
    """A chouette's team goes by the member who is asked, or else its captain."""
    form: Literal["match", "chouette", "doubles"]
    order: list[Member]
    """A chouette's players, from the box on."""
    sheet: Sheet | None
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
    suggestions: list[Suggestion]
    """The best backed first."""
    may_suggest: list[Suggested]
    moves: Moves | None
    """Only for whoever has dice to play or to advise on, and always from the start of the move."""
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
