"""The drawing worker. A job is a list of calls that each return a picture."""

from bot.workers.serve import serve


def main() -> None:
    serve(lambda pictures: [draw() for draw in pictures])
