"""A server's own choices."""

from dataclasses import dataclass, field

from engine.play.terms import Terms

CHAMPION_TIMER = "champion"
"""For a server whose champion's role may have to move."""


@dataclass(frozen=True, slots=True)
class ServerSettings:
    threads: bool = False
    terms: Terms = field(default_factory=Terms)
    channel_ids: tuple[int, ...] = ()
    """Where matches may start. Empty means anywhere."""
    keeps_lines: bool = False
    """Whether each move leaves a line in the channel."""
    time_zone: str = ""
    """An IANA name, in which typed times are read. Empty means UTC."""
    results_channel_id: int | None = None
    champion_role_id: int | None = None
    club_channel_id: int | None = None
    """Where set-up puts the club evening and the daily puzzle. None until it has been run."""
    game_chosen: bool = False
    """Whether a manager has named the game in `terms`. If not, each language has its own."""
