"""A puzzle, its answer with the vote, and the table of streaks."""

from bot.chat import words
from bot.chat.post import Button, Post, pager
from bot.chat.verbs import Verb
from bot.coach import Judged
from bot.coach.explaining import reasons
from bot.core.figures import percent
from bot.core.pages import Page
from bot.core.when import When
from bot.members.ui.diagram import diagram
from bot.members.values import Preferences
from bot.render.board.wording import COLOURS
from bot.study.puzzles.answering import TABLE_PAGE, Seen
from bot.study.puzzles.values import Puzzle, PuzzleOrigin, Streak, Vote
from bot.study.ui.answers import named, plain_verdict, ranking_line, solution
from engine import Snapshot
from engine.language import tr, tr_count
from engine.text.rolls import called_roll
from engine.variants.names import variant_name

LEADERS_SHOWN, VOTES_SHOWN = 3, 8

PUZZLE = Verb[int]("puzzle")
TODAY = Verb[()]("puzzle-today")
LAST = Verb[()]("puzzle-last")
STREAKS = Verb[int]("puzzle-streaks")


def _title(puzzle: Puzzle) -> str:
    return f"{_name(puzzle)} · {variant_name(puzzle.judged.snapshot.position.variant)}"


def _name(puzzle: Puzzle) -> str:
    if puzzle.day:
        return tr("**Daily puzzle {number}**", number=puzzle.day)
    if puzzle.poser_id:
        return tr("**A puzzle from {member}**", member=words.mention(puzzle.poser_id))
    return tr("**A member's puzzle**")


def _task(snapshot: Snapshot) -> str:
    if snapshot.dice:
        return tr("What is the best way to play **{roll}**?", roll=called_roll(snapshot.dice))
    return tr("Take or drop?") if snapshot.doubled else tr("Double, or no double?")


def _reveal_time(puzzle: Puzzle) -> str:
    return tr("-# One answer each, in private. Reveal: {when}", when=When(puzzle.closes_at))


def heading(puzzle: Puzzle) -> str:
    return f"{_title(puzzle)}\n{_reveal_time(puzzle)}"


def _streaks_button() -> Button:
    return Button(tr("Streaks"), STREAKS(0))


def _today_button() -> Button:
    return Button(tr("Today's puzzle"), TODAY(), "primary")


def daily_buttons(puzzle: Puzzle) -> list[Button]:
    last = Button(tr("Last answer"), LAST(), enabled=puzzle.day != 1)
    return [last, _streaks_button()] if puzzle.day else []


def question_post(puzzle: Puzzle) -> Post:
    snapshot = puzzle.judged.snapshot
    answer = Button(tr("Answer"), PUZZLE(puzzle.id), "primary")
    return Post(
        "\n".join([_title(puzzle), _task(snapshot), _reveal_time(puzzle)]),
        [[answer, _streaks_button()] if puzzle.day else [answer]],
        diagram(snapshot, COLOURS, Preferences()),
    )


def answered_post(puzzle: Puzzle, answer: str, look: Preferences) -> Post:
    text = tr(
        "Your answer is in: {answer}. The best one and the vote are revealed {when}.",
        answer=named(answer),
        when=When(puzzle.closes_at),
    )
    if look.simple:
        text = tr(
            "Your answer is in. The best one is revealed {when}.", when=When(puzzle.closes_at)
        )
    judged, buttons = puzzle.judged, daily_buttons(puzzle)
    picture = diagram(judged.snapshot, COLOURS, look, played=judged.action(answer).steps)
    return Post(f"{_title(puzzle)}\n{text}", [buttons] if buttons else [], picture)


def _vote_lines(judged: Judged, vote: Vote) -> list[str]:
    """The engine's leaders and the most popular answers, in the engine's order."""
    counts, ranked = dict(vote), [choice.answer for choice in judged.candidates]
    shown = {*ranked[:LEADERS_SHOWN], *list(counts)[:VOTES_SHOWN]}
    lines = []
    for answer in filter(shown.__contains__, dict.fromkeys([*ranked, *counts])):
        votes = tr_count("{count} vote", "{count} votes", counts.pop(answer, 0))
        lines.append(ranking_line(judged, answer, votes))
    if others := sum(counts.values()):
        lines.append(tr_count("{count} vote for another play", "{count} votes for others", others))
    return lines


def _solution(puzzle: Puzzle, vote: Vote, own: str | None = None) -> list[str]:
    judged = puzzle.judged
    answers = (*filter(None, [own]), *dict(vote), judged.candidates[1].answer)
    wrong = next(answer for answer in answers if answer != judged.best)
    why = reasons(judged, wrong)
    if why and judged.snapshot.dice:
        why.insert(0, tr("Compared with {answer}:", answer=named(wrong)))
    if judged.cube:
        why.insert(0, tr("Cube: **{action}**.", action=judged.cube.action))
    chances = judged.candidates[0].chances
    assert chances is not None
    origin = {
        PuzzleOrigin.STOCK: tr("From the computer's games against itself."),
        PuzzleOrigin.MATCH: tr("From a match in this server."),
    }
    return [
        tr(
            "The best answer is {answer}, which wins {chance} of games.",
            answer=named(judged.best),
            chance=percent(chances.win),
        ),
        *filter(None, [" ".join(why)]),
        *_vote_lines(judged, vote),
        " ".join(filter(None, ["-#", origin.get(puzzle.source), f"`{judged.id}`"])),
    ]


def reveal_post(puzzle: Puzzle, vote: Vote) -> Post:
    own = Button(tr("My answer"), PUZZLE(puzzle.id))
    return Post(
        "\n".join([_title(puzzle), *_solution(puzzle, vote)]),
        [[own, _streaks_button()] if puzzle.day else [own]],
        solution(puzzle.judged, Preferences()),
    )


def result_post(seen: Seen, look: Preferences) -> Post:
    puzzle, answer, vote = seen
    judged = puzzle.judged
    if answer is None:
        verdict = tr("This puzzle has closed, with no answer from you.")
    elif judged.mark(answer).is_right:
        verdict = tr("You were right with {answer}.", answer=named(answer))
    elif not puzzle.day and judged.mark(answer).loss is None:
        verdict = tr(
            "You answered {answer}, which the engine could not judge.", answer=named(answer)
        )
    else:
        verdict = tr("You answered {answer}, and there was better.", answer=named(answer))
    lines = [verdict, *_solution(puzzle, vote, answer)]
    if look.simple:
        judgeable = answer and (puzzle.day or judged.mark(answer).loss is not None)
        lines = plain_verdict(judged, answer if judgeable else None)
    return Post(
        "\n".join([_title(puzzle), *lines]),
        [[_today_button(), _streaks_button()]],
        solution(judged, look, answer),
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
    return Post(text, [*pager(page, STREAKS), [_today_button()]])
