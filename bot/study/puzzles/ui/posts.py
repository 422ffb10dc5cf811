"""A puzzle, its answer with the vote, and the table of streaks."""

from bot.chat import words
from bot.chat.post import Button, Post, control_id, old_pager
from bot.core.pages import Page
from bot.core.when import When
from bot.members.ui.diagram import diagram
from bot.members.values import Preferences
from bot.render.board.wording import COLOURS
from bot.study.puzzles.answering import TABLE_PAGE, Seen
from bot.study.puzzles.problems import Problem
from bot.study.puzzles.values import Puzzle, Source, Streak, Vote
from bot.study.ui.question import cube_label
from engine import Snapshot
from engine.language import tr, tr_count
from engine.play.actions import Kind
from engine.text.reasons import cube_reasons, play_reasons

LEADERS_SHOWN, VOTES_SHOWN = 3, 8


def _title(puzzle: Puzzle) -> str:
    if puzzle.day:
        return tr("**Daily puzzle {number}**", number=puzzle.day)
    if puzzle.poser_id:
        return tr("**A puzzle from {member}**", member=words.mention(puzzle.poser_id))
    return tr("**A member's puzzle**")


def _task(snapshot: Snapshot) -> str:
    if snapshot.dice:
        return tr("What is the best way to play **{roll}**?", roll=words.roll(snapshot.dice))
    return tr("Take or drop?") if snapshot.doubled else tr("Double, or no double?")


def _named(answer: str) -> str:
    return f"**{cube_label(Kind(answer))}**" if answer in list(Kind) else f"`{answer}`"


def _reveal_time(puzzle: Puzzle) -> str:
    return tr("-# One answer each, in private. Reveal: {when}", when=When(puzzle.closes_at))


def heading(puzzle: Puzzle) -> str:
    return f"{_title(puzzle)}\n{_reveal_time(puzzle)}"


def _streaks_button() -> Button:
    return Button(tr("Streaks"), control_id("puzzle-streaks", 0))


def _today_button() -> Button:
    return Button(tr("Today's puzzle"), control_id("puzzle-today"), "primary")


def daily_buttons(puzzle: Puzzle) -> list[Button]:
    last = Button(tr("Last answer"), control_id("puzzle-last"), enabled=puzzle.day != 1)
    return [last, _streaks_button()] if puzzle.day else []


def question_post(puzzle: Puzzle) -> Post:
    snapshot = puzzle.problem.snapshot
    answer = Button(tr("Answer"), control_id("puzzle", puzzle.id), "primary")
    return Post(
        "\n".join([_title(puzzle), _task(snapshot), _reveal_time(puzzle)]),
        [[answer, _streaks_button()] if puzzle.day else [answer]],
        diagram(snapshot, COLOURS, Preferences()),
    )


def answered_post(puzzle: Puzzle, answer: str, look: Preferences) -> Post:
    text = tr(
        "Your answer is in: {answer}. The best one and the vote are revealed {when}.",
        answer=_named(answer),
        when=When(puzzle.closes_at),
    )
    problem, buttons = puzzle.problem, daily_buttons(puzzle)
    picture = diagram(problem.snapshot, COLOURS, look, played=problem.action(answer).steps)
    return Post(f"{_title(puzzle)}\n{text}", [buttons] if buttons else [], picture)


def _vote_lines(problem: Problem, vote: Vote) -> list[str]:
    """The engine's leaders and the most popular answers, in the engine's order."""
    counts, ranked = dict(vote), [choice.answer for choice in problem.choices]
    shown = {*ranked[:LEADERS_SHOWN], *list(counts)[:VOTES_SHOWN]}
    lines = []
    for answer in filter(shown.__contains__, dict.fromkeys([*ranked, *counts])):
        loss = problem.loss(answer)
        parts = [_named(answer), tr_count("{count} vote", "{count} votes", counts.pop(answer, 0))]
        if answer != problem.best:
            cost = tr("costs {loss}", loss=f"{loss:.3f}") if loss is not None else None
            parts.append(cost or tr("not among the engine's leading plays"))
        lines.append(f"{'✅' if problem.is_right(answer) else '▫️'} {' · '.join(parts)}")
    if others := sum(counts.values()):
        lines.append(tr_count("{count} vote for another play", "{count} votes for others", others))
    return lines


def _reasons(problem: Problem, wrong: str) -> list[str]:
    position = problem.snapshot.position
    if not problem.snapshot.dice:
        return cube_reasons(position)
    found = play_reasons(position, problem.action(problem.best).steps, problem.action(wrong).steps)
    return found and [tr("Compared with {answer}:", answer=_named(wrong)), *found]


def _solution(puzzle: Puzzle, vote: Vote, own: str | None = None) -> list[str]:
    problem = puzzle.problem
    answers = (*filter(None, [own]), *dict(vote), problem.choices[1].answer)
    wrong = next(answer for answer in answers if answer != problem.best)
    origin = {
        Source.STOCK: tr("From the computer's games against itself."),
        Source.MATCH: tr("From a match in this server."),
    }
    return [
        tr(
            "The best answer is {answer}, which wins {chance} of games.",
            answer=_named(problem.best),
            chance=f"{problem.choices[0].chances.win:.0%}",
        ),
        *filter(None, [" ".join(_reasons(problem, wrong))]),
        *_vote_lines(problem, vote),
        " ".join(filter(None, ["-#", origin.get(puzzle.source), f"`{problem.snapshot.xgid}`"])),
    ]


def reveal_post(puzzle: Puzzle, vote: Vote) -> Post:
    problem = puzzle.problem
    own = Button(tr("My answer"), control_id("puzzle", puzzle.id))
    best = problem.action(problem.best).steps
    return Post(
        "\n".join([_title(puzzle), *_solution(puzzle, vote)]),
        [[own, _streaks_button()] if puzzle.day else [own]],
        diagram(problem.snapshot, COLOURS, Preferences(), best=best),
    )


def result_post(seen: Seen, look: Preferences) -> Post:
    puzzle, answer, vote = seen
    problem = puzzle.problem
    if answer is None:
        verdict = tr("This puzzle has closed, with no answer from you.")
    elif problem.is_right(answer):
        verdict = tr("You were right with {answer}.", answer=_named(answer))
    else:
        verdict = tr("You answered {answer}, and there was better.", answer=_named(answer))
    best = problem.action(problem.best).steps
    played = problem.action(answer).steps if answer and answer != problem.best else ()
    return Post(
        "\n".join([_title(puzzle), verdict, *_solution(puzzle, vote, answer)]),
        [[_today_button(), _streaks_button()]],
        diagram(problem.snapshot, COLOURS, look, best=best, played=played),
    )


def _streak_line(streak: Streak) -> str:
    return tr(
        "{name}: **{streak}** in a row · longest {longest} · solved {solved} of {answered}",
        name=words.name(streak),
        streak=streak.streak,
        longest=streak.longest,
        solved=streak.solved,
        answered=streak.answered,
    )


def streaks_post(own: Streak | None, page: Page[Streak]) -> Post:
    first = page.number * TABLE_PAGE + 1
    lines = [f"`{place}` {_streak_line(each)}" for place, each in enumerate(page.items, first)]
    if own and own not in page.items:
        lines.append(_streak_line(own))
    note = tr("-# A streak counts daily puzzles solved in a row. Each counts once it is revealed.")
    text = "\n".join([tr("**Puzzle streaks**"), *(lines or [tr("No streaks yet.")]), note])
    return Post(text, [*old_pager(page, "puzzle-streaks"), [_today_button()]])
