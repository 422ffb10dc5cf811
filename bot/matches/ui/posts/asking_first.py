"""What is asked privately before a game can be lost or its stakes raised."""

from bot.chat.post import Button, Post
from bot.matches.ui.posts.controls import act_id
from bot.matches.values import StoredMatch
from engine.language import tr, tr_as, tr_count
from engine.play.actions import Action, Kind
from engine.play.game import Game, Phase, loss_name, resignations
from engine.play.match import Match


def has_better_answer(match: Match, seat: int) -> bool:
    """Whether an offer waits for this player, with an answer that costs less than conceding."""
    game = match.game
    if game.offer:
        return game.turn == seat
    if game.phase is not Phase.DOUBLED or game.turn != seat:
        return False
    if match.rules.length:
        return not match.wins_match(1 - seat, game.cube)
    return _conceded_points(match, seat) > game.cube


def _conceded_points(match: Match, seat: int) -> int:
    return match.after(Action(seat, Kind.CONCEDE)).wins[-1].points


def _resignation(value: int, game: Game, *, final: bool) -> tuple[str, str]:
    """Its label, and the line that gives its cost."""
    label = {
        "single game": tr_as("size of a loss", "Single"),
        "gammon": tr_as("size of a loss", "Gammon"),
        "mars": tr_as("size of a loss", "Mars"),
        "backgammon": tr_as("size of a loss", "Backgammon"),
    }[loss_name(value, game.position)]
    if final:
        # Translators: {button} is the label of the button that does this.
        return label, tr_count(
            "**{button}**: lose {count} point; takes effect at once.",
            "**{button}**: lose {count} points; takes effect at once.",
            value * game.cube,
            button=label,
        )
    return label, tr_count(
        "**{button}**: lose {count} point; your opponent may refuse.",
        "**{button}**: lose {count} points; your opponent may refuse.",
        value * game.cube,
        button=label,
    )


def resign_choices(stored: StoredMatch, seat: int) -> Post:
    """Every way of giving up, the cheapest first. Asked privately, so that no slip loses a game."""
    match, game = stored.match, stored.match.game
    if match.can_call_off:
        return Post(
            tr("You have not both moved yet, so you can call the match off. Nothing is rated."),
            [[Button(tr("Call off"), act_id(stored, Kind.CALL_OFF), "danger")]],
        )
    values = resignations(game, match.rules, seat)
    lines, buttons = [tr("What do you resign? Dismiss this to play on.")], []
    if game.phase is Phase.DOUBLED and game.turn == seat:
        lines.append(
            tr_count(
                "**Drop**: lose this game and {count} point.",
                "**Drop**: lose this game and {count} points.",
                game.cube,
            )
        )
        buttons.append(Button(tr_as("cube action", "Drop"), act_id(stored, Kind.DROP), "danger"))
    elif game.offer and game.turn == seat:
        lines.append(
            tr("Your opponent has offered to resign: **Accept** on the board wins the game.")
        )
    elif not values:
        lines.append(tr("Once your opponent has answered, you can resign just this game."))
    for value in values:
        final = value == values[-1] or match.wins_match(1 - seat, value * game.cube)
        label, line = _resignation(value, game, final=final)
        lines.append(line)
        buttons.append(Button(label, act_id(stored, Kind.RESIGN, value), "danger"))
        if final:
            break
    conceded = _conceded_points(match, seat)
    if match.rules.length:
        lines.append(tr("**Concede match**: lose the whole match now, whatever the score."))
    elif not buttons or (values and conceded < values[-1] * game.cube):
        lines.append(
            tr_count(
                "**Concede match**: lose {count} point, at once.",
                "**Concede match**: lose {count} points, at once.",
                conceded,
            )
        )
    else:
        return Post("\n".join(lines), [buttons])
    concede = Button(tr("Concede match"), act_id(stored, Kind.CONCEDE), "danger")
    return Post("\n".join(lines), [[*buttons, concede]])


def cube_question(stored: StoredMatch, kind: Kind) -> tuple[str, Button]:
    """What a cube action means at this score, and the button that makes it."""
    cube = stored.match.game.cube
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
        if stored.match.can_call_off:
            text += " " + tr(
                "You have not both moved yet, so Resign calls the match off at no cost."
            )
    return text, Button(label, act_id(stored, kind), "danger")
