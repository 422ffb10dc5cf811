"""A drill's question and its verdict."""

from typing import Literal

from bot.chat.post import Button, Post
from bot.chat.verbs import Verb
from bot.coach import JudgedBy, Mark
from bot.coach.explaining import reasons
from bot.core.figures import number
from bot.core.person import Person
from bot.core.when import When
from bot.members.ui.diagram import Names
from bot.members.values import Preferences
from bot.render import Name
from bot.study.drills.values import Deck, Drill
from bot.study.ui.answers import named, plain_verdict, solution
from engine.language import tr, tr_count
from engine.variants.names import variant_name

Only = Literal["any", "checker", "cube"]
"""Which decisions are being drilled."""

DRILL = Verb[Only]("drill")
GIVE_UP = Verb[str]("drill-show")
REMOVE = Verb[int, Only]("drill-remove")
REPORT = Verb[()]("study-report")
REPORT_BY = Verb[JudgedBy]("study-report-by")


def names(person: Person) -> Names:
    return Name(person.name, person.username), tr("Opponent")


def due_line(deck: Deck) -> str:
    if deck.due:
        return tr_count("{count} drill is due.", "{count} drills are due.", deck.due)
    if deck.next_at:
        return tr("No drill is due now. The next comes {when}.", when=When(deck.next_at))
    return ""


def _game(drill: Drill) -> str:
    return variant_name(drill.judged.snapshot.position.variant)


def heading(drill: Drill) -> str:
    """It keeps back what was played and what that cost, which would give the answer away."""
    text = tr("**Drill.** You went wrong here once. What is best?")
    return f"{text}\n-# {_game(drill)}"


def _verdict(best: str, mark: Mark | None) -> str:
    if mark is None:
        return tr("Best is {best}.", best=named(best))
    if mark.answer == best:
        return "✅ " + tr("Right: {best} is best.", best=named(best))
    values = {"answer": named(mark.answer), "best": named(best)}
    values["loss"] = number(mark.loss or 0, 3)
    if mark.is_right:
        return "✅ " + tr("Good enough: {answer} is only {loss} behind {best}.", **values)
    return "❌ " + tr("{answer} loses {loss} in equity. Best is {best}.", **values)


def _ranking(drill: Drill) -> list[str]:
    lines = []
    for answer, loss, _ in drill.judged.candidates:
        parts = [
            named(answer),
            tr("best") if answer == drill.judged.best else f"−{number(loss, 3)}",
        ]
        if answer == drill.played:
            parts.append(tr("your choice in the match"))
        lines.append("- " + " · ".join(parts))
    return lines


def _origin(drill: Drill) -> str:
    values = {"game": drill.game, "day": When(drill.played_at, "D")}
    if drill.match:
        return tr("From game {game} of match #{match}, on {day}.", match=drill.match, **values)
    return tr("From game {game} of a file that you added on {day}.", **values)


def verdict_post(
    drill: Drill,
    mark: Mark | None,
    due_at: float,
    only: Only,
    deck: Deck,
    person: Person,
    look: Preferences,
) -> Post:
    """The best play is set against a wrong answer, or else against the play made in the match."""
    judged, wrong = drill.judged, mark.answer if mark and not mark.is_right else drill.played
    again = tr("This one comes back {when}.", when=When(due_at))
    if look.simple:
        verdict, origin = plain_verdict(judged, mark.answer if mark else None), _origin(drill)
    else:
        verdict = [_verdict(judged.best, mark), " ".join(reasons(judged, wrong)), *_ranking(drill)]
        origin = f"{_origin(drill)} `{judged.id}`"
    lines = [
        *verdict,
        f"{again} {due_line(deck) if deck.due else tr('That is all for now.')}",
        f"-# {_game(drill)} · {origin}",
    ]
    buttons = [
        Button(tr("Next drill"), DRILL(only), "primary"),
        Button(tr("My report"), REPORT()),
        Button(tr("Never ask this again"), REMOVE(drill.id, only)),
    ]
    picture = solution(judged, look, wrong, names(person))
    return Post("\n".join(filter(None, lines)), [buttons], picture)
