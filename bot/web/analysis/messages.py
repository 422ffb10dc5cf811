"""What the analysis room and its screen say to each other."""

from bot.web.analysis.editing import Seat, Situation
from bot.web.answers import Answer
from bot.web.boards import Point, Scene
from bot.web.rooms import Ask
from bot.web.visitor import Message


class Drag(Ask, tag="drag"):
    seat: Seat
    start: Point
    end: Point


class Situate(Ask, tag="situate"):
    situation: Situation


class Paste(Ask, tag="paste"):
    text: str


class ChooseGame(Ask, tag="game"):
    game: str


class Start(Ask, tag="start"):
    pass


class Clear(Ask, tag="clear"):
    pass


class AskHint(Ask, tag="hint"):
    pass


class AskRollout(Ask, tag="roll-out"):
    pass


class PostPosition(Ask, tag="post"):
    is_slow = True
    address: str
    """What the visitor was looking at."""


Edit = Drag | Situate | Paste | ChooseGame | Start | Clear


class Analysis(Message, tag="analysis"):
    """Sent on entering and after each change. It ends any opinion."""

    address: str
    title: str
    ids: list[str]
    """An empty board has none."""
    games: list[tuple[str, str]]
    scene: Scene
    situation: Situation
    has_cube: bool
    """Whether the game has one."""
    colours: tuple[str, str]
    pips: tuple[int, int]
    channel: str | None
    """Where a post would go: its name, which may be empty, or None for nowhere."""


class Opinion(Message, tag="opinion"):
    address: str
    answer: Answer | None = None
    progress: float | None = None
    """From 0 to 1, while the engine is at work."""
    refusal: str = ""
