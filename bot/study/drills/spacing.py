"""When a drill comes back, by the FSRS algorithm."""

from datetime import UTC, datetime, timedelta

from fsrs import Card, Rating, Scheduler, State

from bot.study.drills.values import Memory

AFTER_A_MISS = timedelta(minutes=10)
LONGEST_GAP_DAYS = 365

_scheduler = Scheduler(
    learning_steps=[AFTER_A_MISS],
    relearning_steps=[AFTER_A_MISS],
    maximum_interval=LONGEST_GAP_DAYS,
    enable_fuzzing=False,
)


def after_answer(memory: Memory | None, right: bool, now: float) -> Memory:
    card = Card(card_id=0)  # With no id it would sleep, to make one from the time.
    if memory:
        card = Card(
            card_id=0,
            state=State(memory.state),
            step=memory.step,
            stability=memory.stability,
            difficulty=memory.difficulty,
            last_review=datetime.fromtimestamp(memory.answered_at, UTC),
        )
    rating = Rating.Good if right else Rating.Again
    card, _ = _scheduler.review_card(card, rating, datetime.fromtimestamp(now, UTC))
    return Memory(
        card.state.value, card.step, card.stability, card.difficulty, now, card.due.timestamp()
    )
