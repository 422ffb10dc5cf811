"""Random matches, played in the engine alone, with every kind of action in them."""

from engine import legal_plays
from engine.play.actions import ROLLS, Action, Kind
from engine.play.game import Phase, resignations, why_no_beaver
from engine.play.match import Match


def random_action(match, rng, roll):
    game, player = match.game, match.turn
    if game.phase is Phase.OPENING:
        return Action(0, Kind.OPEN, roll())
    if rng.random() < 0.001:
        return Action(player, rng.choice([Kind.TIMEOUT, Kind.CONCEDE]))
    if game.offer:
        return Action(player, rng.choice([Kind.ACCEPT, Kind.REFUSE]))
    if game.phase is Phase.DOUBLED:
        beaver = [] if why_no_beaver(game, match.rules) else [Kind.BEAVER]
        return Action(player, rng.choice([Kind.TAKE, Kind.TAKE, Kind.DROP, *beaver]))
    loser = rng.randrange(2)
    if rng.random() < 0.004 and (values := resignations(game, match.rules, loser)):
        return Action(loser, Kind.RESIGN, value=rng.choice(values))
    if game.phase is Phase.ROLL:
        if match.has_cube_decision and rng.random() < 0.04:
            return Action(player, Kind.DOUBLE)
        return Action(player, Kind.ROLL, roll())
    plays = legal_plays(game.position, game.dice)
    return Action(player, Kind.MOVE, steps=rng.choice(plays).steps if plays else ())


def play_out(rules, rng, cup=None):
    """A finished match and its actions. With a cup, the dice come from it in order."""
    match, actions, rolls = Match(rules), [], 0

    def roll():
        return cup.roll(rolls) if cup else (rng.randint(1, 6), rng.randint(1, 6))

    while not match.outcome:
        assert len(actions) < 20_000, "the match does not end"
        actions.append(random_action(match, rng, roll))
        rolls += actions[-1].kind in ROLLS
        match = match.after(actions[-1])
    return match, actions
