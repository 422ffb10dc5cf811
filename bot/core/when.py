"""Times inside sentences."""

from dataclasses import dataclass


@dataclass(frozen=True)
class When:
    """A time of day inside a sentence. Discord shows it in each reader's own time zone."""

    moment: float
    style: str = "R"

    def __str__(self) -> str:
        return f"<t:{int(self.moment)}:{self.style}>"
