"""What is asked privately before a game can be lost or its stakes raised."""

from bot.chat import words
from bot.chat.post import Button, Post
from bot.matches.ui.posts.controls import act_id
from bot.matches.values import StoredMatch
from engine.actions import Action, Kind
from engine.game import LOSS_NAMES, Phase, resignations
from engine.match import Match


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


def resign_choices(stored: StoredMatch, seat: int) -> Post:
    """Every way of giving up, the cheapest first. Asked privately, so that no slip loses a game."""
    match, game = stored.match, stored.match.game
    if match.can_call_off:
        return Post(
            "You have not both moved yet, so you can call the match off. Nothing is rated.",
            [[Button("Call off", act_id(stored, Kind.CALL_OFF), "danger")]],
        )
    values = resignations(game, match.rules, seat)
    lines, buttons = ["What do you resign? Dismiss this to play on."], []
    if game.phase is Phase.DOUBLED and game.turn == seat:
        lines.append(f"**Drop**: lose this game and {words.count(game.cube, 'point')}.")
        buttons.append(Button("Drop", act_id(stored, Kind.DROP), "danger"))
    elif game.offer and game.turn == seat:
        lines.append("Your opponent has offered to resign: **Accept** on the board wins the game.")
    elif not values:
        lines.append("Once your opponent has answered, you can resign just this game.")
    for value in values:
        points = value * game.cube
        final = value == values[-1] or match.wins_match(1 - seat, points)
        label = LOSS_NAMES[value].split()[0].capitalize()
        answer = "takes effect at once" if final else "your opponent may refuse"
        lines.append(f"**{label}**: lose {words.count(points, 'point')}; {answer}.")
        buttons.append(Button(label, act_id(stored, Kind.RESIGN, value), "danger"))
        if final:
            break
    conceded = _conceded_points(match, seat)
    if match.rules.length:
        lines.append("**Concede match**: lose the whole match now, whatever the score.")
    elif not buttons or (values and conceded < values[-1] * game.cube):
        lines.append(f"**Concede match**: lose {words.count(conceded, 'point')}, at once.")
    else:
        return Post("\n".join(lines), [buttons])
    concede = Button("Concede match", act_id(stored, Kind.CONCEDE), "danger")
    return Post("\n".join(lines), [[*buttons, concede]])


def cube_question(stored: StoredMatch, kind: Kind) -> tuple[str, Button]:
    """What a cube action means at this score, and the button that makes it."""
    cube = stored.match.game.cube
    now, twice, fourfold = (words.count(cube * times, "point") for times in (1, 2, 4))
    text, label = {
        Kind.DOUBLE: (
            f"**Double?** Your opponent either drops, and you win {now}, or takes the cube and "
            f"you play on for {twice}.",
            "Yes, double",
        ),
        Kind.DROP: (f"**Drop?** You lose this game and {now}.", "Yes, drop"),
        Kind.BEAVER: (f"**Beaver?** You keep the cube and play on for {fourfold}.", "Yes, beaver"),
    }[kind]
    if kind is Kind.DROP and stored.match.can_call_off:
        text += " You have not both moved yet, so Resign calls the match off at no cost."
    return text, Button(label, act_id(stored, kind), "danger")
