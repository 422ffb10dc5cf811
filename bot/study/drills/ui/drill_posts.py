"""A drill's question and its verdict."""

from bot.chat.post import Button, Post, control_id
from bot.core.person import Person
from bot.members.ui.diagram import Names, diagram
from bot.members.values import Preferences
from bot.render import Name
from bot.study.drills.drilling import steps_of
from bot.study.drills.values import Deck, Drill, Mistake, Verdict, is_right
from bot.study.ui.question import Question, cube_label
from engine.language import tr, tr_count
from engine.play.actions import Kind
from engine.text.reasons import cube_reasons, play_reasons
from engine.variants import STANDARD
from engine.variants.names import variant_name

ANY = "any"
"""In an id, where "checker" or "cube" would narrow the drills."""


def _names(person: Person) -> Names:
    return Name(person.name, person.username), tr("Opponent")


def _from_now(moment: float) -> str:
    return f"<t:{round(moment)}:R>"


def due_line(deck: Deck) -> str:
    if deck.due:
        return tr_count("{count} drill is due.", "{count} drills are due.", deck.due)
    if deck.next_at:
        return tr("No drill is due now. The next comes {when}.", when=_from_now(deck.next_at))
    return ""


def question_of(drill: Drill, key: str, person: Person) -> Question:
    """It keeps back what was played and what that cost, which would give the answer away."""
    heading = tr("**Drill.** You went wrong here once. What is best?")
    if (variant := drill.mistake.snapshot.position.variant) != STANDARD:
        heading += f"\n-# {variant_name(variant)}"
    give_up = Button(tr("Show the answer"), control_id("drill-show", key))
    return Question(drill.mistake.snapshot, heading, _names(person), [give_up])


def _said(mistake: Mistake, answer: str) -> str:
    return f"`{answer}`" if mistake.snapshot.dice else f"**{cube_label(Kind(answer))}**"


def _mark(mistake: Mistake, verdict: Verdict) -> str:
    best = _said(mistake, mistake.best)
    if verdict.answer is None:
        return tr("Best is {best}.", best=best)
    if verdict.answer == mistake.best:
        return "✅ " + tr("Right: {best} is best.", best=best)
    values = {"answer": _said(mistake, verdict.answer), "best": best}
    if verdict.loss is None:
        return "❌ " + tr(
            "Best is {best}. The review did not rank {answer}, and the engine cannot judge it now.",
            **values,
        )
    values["loss"] = f"{verdict.loss:.3f}"
    if is_right(verdict.loss):
        return "✅ " + tr("Good enough: {answer} is only {loss} behind {best}.", **values)
    return "❌ " + tr("{answer} loses {loss} in equity. Best is {best}.", **values)


def _ranking(mistake: Mistake) -> list[str]:
    lines = []
    for answer, loss in mistake.answers.items():
        parts = [_said(mistake, answer), tr("best") if answer == mistake.best else f"−{loss:.3f}"]
        if answer == mistake.played:
            parts.append(tr("your choice in the match"))
        lines.append("- " + " · ".join(parts))
    return lines


def _origin(drill: Drill) -> str:
    values = {"game": drill.mistake.game, "day": f"<t:{round(drill.played_at)}:D>"}
    if drill.match:
        return tr("From game {game} of match #{match}, on {day}.", match=drill.match, **values)
    return tr("From game {game} of a file that you added on {day}.", **values)


def verdict_post(
    drill: Drill, verdict: Verdict, only: str, deck: Deck, person: Person, look: Preferences
) -> Post:
    """The best play is set against a wrong answer, or else against the play made in the match."""
    mistake, snapshot = drill.mistake, drill.mistake.snapshot
    wrong = verdict.answer if verdict.answer and not is_right(verdict.loss) else mistake.played
    best, worse = steps_of(mistake, mistake.best), steps_of(mistake, wrong)
    position = snapshot.position
    reasons = play_reasons(position, best, worse) if snapshot.dice else cube_reasons(position)
    again = tr("This one comes back {when}.", when=_from_now(verdict.due_at))
    lines = [
        _mark(mistake, verdict),
        " ".join(reasons),
        *_ranking(mistake),
        f"{again} {due_line(deck) if deck.due else tr('That is all for now.')}",
        f"-# {_origin(drill)} `{snapshot.id}`",
    ]
    buttons = [
        Button(tr("Next drill"), control_id("drill", only), "primary"),
        Button(tr("My report"), control_id("study-report")),
        Button(tr("Never ask this again"), control_id("drill-remove", drill.id, only)),
    ]
    picture = diagram(snapshot, _names(person), look, best=best, played=worse)
    return Post("\n".join(filter(None, lines)), [buttons], picture)
