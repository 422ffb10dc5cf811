"""The drawing worker. A job is a list of calls that each return a picture."""

from collections.abc import Callable

from bot.core.workers.serve import serve


def _drawn(draw: Callable[[], bytes]) -> bytes | None:
    try:
        return draw()
    except Exception:
        return None


def main() -> None:
    serve(lambda pictures: [_drawn(draw) for draw in pictures])
