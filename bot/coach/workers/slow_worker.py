"""The worker for rollouts and the deepest searches, whose steps are too long for a turn to wait."""

from bot.coach.workers import worker

NICENESS = 10


def main() -> None:
    worker.main(NICENESS)
