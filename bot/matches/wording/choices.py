"""A player's choices, and what each costs."""

from bot.matches.confirming import WayOut
from bot.matches.views import View
from bot.matches.wording.chouette import holds_only
from engine.language import tr, tr_as, tr_count
from engine.play.actions import Kind
from engine.play.chouette import BOX, Chouette
from engine.play.game import Game, loss_name
from engine.play.match import Match


def _resignation(way: WayOut, game: Game) -> tuple[str, str]:
    """Its label, and the line that gives its cost."""
    label = {
        "single game": tr_as("size of a loss", "Single"),
        "gammon": tr_as("size of a loss", "Gammon"),
        "mars": tr_as("size of a loss", "Mars"),
        "backgammon": tr_as("size of a loss", "Backgammon"),
    }[loss_name(way.value, game.position)]
    if way.final:
        # Translators: {button} is the label of the button that does this.
        return label, tr_count(
            "**{button}**: lose {count} point; takes effect at once.",
            "**{button}**: lose {count} points; takes effect at once.",
            way.points,
            button=label,
        )
    return label, tr_count(
        "**{button}**: lose {count} point; your opponent may refuse.",
        "**{button}**: lose {count} points; your opponent may refuse.",
        way.points,
        button=label,
    )


def way_out_in_words(way: WayOut, view: View) -> tuple[str, str]:
    label, cost = _way_out(way, view.match)
    if way.kind is Kind.CONCEDE and len(view.acting_for(view.side)) > 1:
        cost += " " + tr("Your partner has to agree.")
    return label, cost


def _way_out(way: WayOut, match: Match) -> tuple[str, str]:
    if way.kind is Kind.RESIGN:
        return _resignation(way, match.game)
    if way.kind is Kind.DROP:
        return tr_as("cube action", "Drop"), tr_count(
            "**Drop**: lose this game and {count} point.",
            "**Drop**: lose this game and {count} points.",
            way.points,
        )
    if isinstance(match, Chouette):
        return tr("Step away"), tr(
            "**Step away**: you are asked nothing more, and leave the table after this game. A "
            "member's cube follows the captain's. The box, or the last member, forfeits."
        )
    if match.rules.length:
        line = tr("**Concede match**: lose the whole match now, whatever the score.")
        return tr("Concede match"), line
    return tr("Concede match"), tr_count(
        "**Concede match**: lose {count} point, at once.",
        "**Concede match**: lose {count} points, at once.",
        way.points,
    )


def cube_in_words(view: View, kind: Kind) -> tuple[str, str]:
    """What a cube action means at this score, and the label of the answer that makes it."""
    cube = view.match.game.cube
    if kind is Kind.DOUBLE:
        label = tr("Yes, double")
        # Translators: {twice} is 2, 4, 8 and so on. Leave out its noun if that would inflect.
        text = tr_count(
            "**Double?** Your opponent either drops, and you win {count} point, or takes the cube "
            "and you play on for {twice} points.",
            "**Double?** Your opponent either drops, and you win {count} points, or takes the cube "
            "and you play on for {twice} points.",
            cube,
            twice=cube * 2,
        )
    elif kind is Kind.BEAVER:
        label = tr("Yes, beaver")
        text = tr_count(
            "**Beaver?** You keep the cube and play on for {count} point.",
            "**Beaver?** You keep the cube and play on for {count} points.",
            cube * 4,
        )
    else:
        label = tr("Yes, drop")
        text = tr_count(
            "**Drop?** You lose this game and {count} point.",
            "**Drop?** You lose this game and {count} points.",
            cube,
        )
        if view.match.can_call_off:
            text += " " + tr(
                "You have not both moved yet, so Resign calls the match off at no cost."
            )
    return text, label


def decision_label(kind: Kind, game: Chouette | None = None) -> str:
    if game and kind is Kind.ROLL and holds_only(game):
        # Translators: in a chouette, chooses not to double.
        return tr_as("cube action", "Hold")
    if game and game.asked == BOX and len(game.offered) > 1:
        return tr("Take all") if kind is Kind.TAKE else tr("Drop all")
    return {
        Kind.ACCEPT: tr("Accept"),
        Kind.REFUSE: tr("Refuse"),
        Kind.TAKE: tr_as("cube action", "Take"),
        Kind.DROP: tr_as("cube action", "Drop"),
        Kind.BEAVER: tr_as("cube action", "Beaver"),
        Kind.ROLL: tr_as("throw the dice", "Roll"),
        Kind.DOUBLE: tr_as("cube action", "Double"),
    }[kind]


def cubes_in_question(game: Chouette | None, kind: Kind) -> frozenset[int]:
    """Those among which the box has to choose. One double is answered as in a match for two."""
    if not game or game.asked != BOX:
        return frozenset()
    if kind is Kind.DOUBLE:
        return frozenset(game.with_access(BOX))
    return game.offered if len(game.offered) > 1 else frozenset()


def chosen_cubes_label(kind: Kind, chosen: int, of: int) -> str:
    """For the button with which the box doubles, or takes, so many of those in question."""
    if kind is Kind.DOUBLE:
        return tr_count("Double {count} cube", "Double {count} cubes", chosen)
    return tr("Take {taken}, drop {dropped}", taken=chosen, dropped=of - chosen)
