"""What teammates tell each other, and what a board says of that. `names` are by place."""

from collections.abc import Sequence

from bot.admin.term_words import kind_of_match
from bot.matches.values import PublicMatch
from bot.matches.views import Suggestion, View
from bot.matches.wording.choices import decision_label
from bot.matches.wording.chouette import listed
from engine.board.notation import show_steps
from engine.language import tr, tr_as
from engine.play.actions import Kind
from engine.play.doubles import partner_of
from engine.variants import STANDARD
from engine.variants.names import variant_name


def kind_of(view: PublicMatch) -> str:
    """A label, as `kind_of_match` is."""
    if view.chouette:
        variant, kind = view.terms.rules.variant, tr("Chouette")
        return kind if variant == STANDARD else f"{variant_name(variant)}, {kind}"
    kind = kind_of_match(view.terms)
    # Translators: two against two. {match} is a label, such as "5-point match".
    return tr("{match}, in doubles", match=kind) if view.is_doubles else kind


def claim_label(view: PublicMatch) -> str:
    if view.chouette:
        # Translators: a button that goes on without a player who is late. It wins nothing.
        return tr_as("in a chouette", "Claim")
    return tr("Claim")


def suggested(suggestion: Suggestion) -> str:
    action = suggestion.action
    return show_steps(action.steps) if action.kind is Kind.MOVE else decision_label(action.kind)


def suggestion_lines(view: View, names: Sequence[str]) -> list[str]:
    return [
        # Translators: {choice} is a play in notation, or a button's label. {names} is a list.
        tr(
            "💡 Suggested: `{choice}`, by {names}",
            choice=suggested(each),
            names=listed(each.backers, names),
        )
        for each in view.suggestions
    ]


def _waits_for_partner(view: View) -> bool:
    own, partner = view.team_wishes
    return own.auto_roll and not partner.auto_roll and partner_of(view.place or 0) not in view.gone


def agreement_notes(view: View) -> list[str]:
    """In doubles, what one partner wants that needs both."""
    (own, partner), notes = view.team_wishes, []
    if view.match.outcome or not view.is_doubles:
        return []
    if own.conceding:
        notes.append(tr("The match is conceded if your partner agrees before your next move."))
    if partner.conceding:
        notes.append(tr("Your partner wants to concede the match. To agree, concede it too."))
    if _waits_for_partner(view):
        notes.append(tr("Auto-roll starts once your partner switches it on too."))
    if partner.auto_roll and not own.auto_roll:
        notes.append(tr("Your partner wants **Auto-roll**. It starts if you press it too."))
    if own.auto_race:
        notes.append(tr("Automatic bearing off starts once your partner switches it on too."))
    if partner.auto_race:
        notes.append(tr("Your partner wants **Auto bear-off**. It starts if you press it too."))
    return notes


def auto_roll_note(view: View) -> str:
    """Empty while it is off, or waits for a partner."""
    if not view.rolls_for_viewer or view.match.outcome or _waits_for_partner(view):
        return ""
    if view.chouette and not view.has_auto_roll:
        return ""
    if view.chouette:
        return (
            tr("Auto-roll is on: you are asked about your cube only if a teammate doubles.")
            if view.place
            else tr("Auto-roll is on: you are not asked whether to double.")
        )
    return tr("Auto-roll is on. Switch it off before the turn when you want to double.")
