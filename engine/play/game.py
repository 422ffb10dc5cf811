"""One game: turns, the cube, resignation, and what a win is worth."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import NamedTuple

from engine.board.plays import legal_plays, moving_like
from engine.board.position import (
    BAR,
    HOME,
    START,
    Dice,
    GameOpening,
    Position,
    Side,
    Step,
    rearmost,
)
from engine.language import tr
from engine.play.actions import Action, Kind
from engine.play.rules import Rules
from engine.refusals import Refusal

SINGLE, GAMMON, BACKGAMMON = 1, 2, 3
LOSS_NAMES = {SINGLE: "single game", GAMMON: "gammon", BACKGAMMON: "backgammon"}


class Phase(StrEnum):
    """The values are stored, so they never change."""

    OPENING = "opening"
    ROLL = "roll"
    MOVE = "move"
    DOUBLED = "doubled"
    OVER = "over"


class Ending(StrEnum):
    """The values are stored, so they never change."""

    BORNE_OFF = "borne-off"
    DROPPED = "dropped"
    RESIGNED = "resigned"
    CONCEDED = "conceded"
    TIMED_OUT = "timed-out"
    CALLED_OFF = "called-off"
    ABANDONED = "abandoned"
    REPORTED = "reported"
    RULED = "ruled"
    MOTHER_PINNED = "mother-pinned"
    DRAWN = "drawn"

    @property
    def is_forfeit(self) -> bool:
        """Whether it loses the whole match, whatever the score."""
        return self in (Ending.CONCEDED, Ending.TIMED_OUT)


class Offer(NamedTuple):
    """A resignation that waits for its answer."""

    player: int
    value: int


class Win(NamedTuple):
    """How a game ended. In a draw, `winner` is only whoever moved last."""

    winner: int
    value: int
    """1 single, 2 gammon, 3 backgammon, and 0 for a draw."""
    cube: int
    ending: Ending

    @property
    def points(self) -> int:
        return self.value * self.cube


@dataclass(frozen=True, slots=True)
class Game:
    """`position` is seen by `on_roll`, who stays on roll while a double waits for its answer."""

    position: Position = START
    on_roll: int = 0
    phase: Phase = Phase.OPENING
    dice: Dice | None = None
    cube: int = 1
    cube_owner: int | None = None
    crawford: bool = False
    moves: int = 0
    offer: Offer | None = None
    refused: tuple[int, int] = (0, 0)
    """Each player's highest resignation refused this turn. Repeating one would stall a clock."""
    win: Win | None = None

    @property
    def turn(self) -> int:
        """Who must act."""
        if self.offer:
            return 1 - self.offer.player
        return 1 - self.on_roll if self.phase is Phase.DOUBLED else self.on_roll

    def side(self, player: int) -> Side:
        return self.position.mover if player == self.on_roll else self.position.opponent


def new_game(rules: Rules, earlier: Sequence[Win] = (), *, crawford: bool = False) -> Game:
    """The game that follows these results, before any die is thrown."""
    position = rules.games[len(earlier) % len(rules.games)].start()
    if position.opening is GameOpening.WINNER_STARTS and earlier and earlier[-1].value:
        return Game(position, earlier[-1].winner, Phase.ROLL)
    return Game(position, crawford=crawford and rules.is_cube_game)


def why_no_double(game: Game, rules: Rules) -> str | None:
    """The rule that stops the player on roll from doubling, if one does."""
    if not rules.has_cube:
        return tr("This match is played without the cube.")
    if game.crawford:
        return tr("This is the Crawford game, which has no cube. It is back in the next game.")
    if game.cube_owner == 1 - game.on_roll:
        return tr("Your opponent owns the cube, so only they can double.")
    if game.cube >= rules.cube_limit:
        return tr("The cube is at this match's limit of {limit}.", limit=rules.cube_limit)
    if not game.moves:
        return tr("Nobody can double before the first move.")
    if game.phase is not Phase.ROLL:
        return tr("You can only double before you roll.")
    return None


def why_no_beaver(game: Game, rules: Rules) -> str | None:
    if not rules.beavers:
        return tr("Beavers are off in this game. Take or drop.")
    if game.cube * 4 > rules.cube_limit:
        return tr(
            "A beaver would pass the cube's limit of {limit}. Take or drop.", limit=rules.cube_limit
        )
    return None


def loss_now(game: Game, rules: Rules, loser: int) -> int:
    """What the loser would lose, per unit of the cube, if the other had just borne off."""
    side = game.side(loser)
    if game.position.off(side) or (rules.jacoby and game.cube_owner is None):
        return SINGLE
    return BACKGAMMON if game.position.has_triple and rearmost(side) >= BAR - HOME else GAMMON


def worst_loss(game: Game, rules: Rules, loser: int) -> int:
    """The most the loser can still lose: with contact left, a hit can yet cost a backgammon."""
    loss = loss_now(game, rules, loser)
    at_risk = loss == GAMMON and game.position.has_triple and game.position.has_contact
    return BACKGAMMON if at_risk else loss


def forfeit_value(game: Game, rules: Rules, loser: int) -> int:
    """A backgammon only once the winner has begun to bear off."""
    value = loss_now(game, rules, loser)
    return value if game.position.off(game.side(1 - loser)) else min(value, GAMMON)


def loss_name(value: int, game: Position | type[Position]) -> str:
    """In English, for the command line or as a key. Where there is no triple, two is a mars."""
    return "mars" if value == GAMMON and not game.has_triple else LOSS_NAMES[value]


def won(game: Game, winner: int, value: int, ending: Ending) -> Game:
    win = Win(winner, value, game.cube, ending)
    return replace(game, phase=Phase.OVER, dice=None, offer=None, win=win)


def expect(game: Game, player: int, phase: Phase) -> None:
    """Refuse, saying what the game waits for, unless it waits for this player in this phase."""
    if player != game.turn:
        raise Refusal(tr("It is not your turn."))
    if game.offer:
        raise Refusal(tr("Your opponent has offered to resign. Accept or refuse that first."))
    if game.phase is phase:
        return
    if game.phase is Phase.DOUBLED:
        raise Refusal(tr("You have been doubled. Take or drop first."))
    if phase is Phase.DOUBLED:
        raise Refusal(tr("There is no double to answer."))
    if game.phase is Phase.MOVE:
        raise Refusal(tr("You have already rolled. Play your dice."))
    raise Refusal(tr("Roll the dice first."))


def play(game: Game, rules: Rules, action: Action) -> Game:
    """The game after an action, or a Refusal."""
    player = action.player
    match action.kind:
        case Kind.OPEN:
            return _open(game, rules, _thrown(action))
        case Kind.ROLL:
            expect(game, player, Phase.ROLL)
            return replace(game, phase=Phase.MOVE, dice=_thrown(action))
        case Kind.MOVE:
            expect(game, player, Phase.MOVE)
            return _move(game, rules, action.steps)
        case Kind.DOUBLE:
            if player == game.on_roll and (reason := why_no_double(game, rules)):
                raise Refusal(reason)
            expect(game, player, Phase.ROLL)
            return replace(game, phase=Phase.DOUBLED)
        case Kind.TAKE:
            expect(game, player, Phase.DOUBLED)
            return replace(game, phase=Phase.ROLL, cube=game.cube * 2, cube_owner=player)
        case Kind.BEAVER:
            expect(game, player, Phase.DOUBLED)
            if reason := why_no_beaver(game, rules):
                raise Refusal(reason)
            return replace(game, phase=Phase.ROLL, cube=game.cube * 4, cube_owner=player)
        case Kind.DROP:
            expect(game, player, Phase.DOUBLED)
            return won(game, 1 - player, SINGLE, Ending.DROPPED)
        case Kind.RESIGN:
            return _resign(game, rules, Offer(player, action.value))
        case Kind.ACCEPT | Kind.REFUSE:
            return _answer(game, player, accept=action.kind is Kind.ACCEPT)
    raise ValueError(f"{action.kind} ends a match, not a game")


def _thrown(action: Action) -> Dice:
    if action.dice is None or not all(1 <= die <= 6 for die in action.dice):
        raise Refusal(tr("A roll is two dice, each from 1 to 6."))
    return action.dice


def _open(game: Game, rules: Rules, dice: Dice) -> Game:
    if game.phase is not Phase.OPENING:
        raise Refusal(tr("The opening roll has already been made."))
    if dice[0] == dice[1]:
        return game
    starter = int(dice[1] > dice[0])
    if rules.rolls_afresh:
        return replace(game, on_roll=starter, phase=Phase.ROLL)
    return replace(game, on_roll=starter, phase=Phase.MOVE, dice=(max(dice), min(dice)))


def _move(game: Game, rules: Rules, steps: tuple[Step, ...]) -> Game:
    assert game.dice is not None
    after = game.position.moved(*steps)
    plays = legal_plays(game.position, game.dice)
    if not (after in (legal.result for legal in moving_like(plays, steps)) if plays else not steps):
        raise Refusal(tr("That is not a legal play of these dice."))
    return moved_to(game, rules, after)


def moved_to(game: Game, rules: Rules, after: Position) -> Game:
    """The game once the player on roll has left the checkers so, legally or not."""
    mover = game.on_roll
    game = replace(
        game,
        position=after.flipped(),
        on_roll=1 - mover,
        phase=Phase.ROLL,
        dice=None,
        moves=game.moves + 1,
        refused=(0, 0),
    )
    if after.is_drawn:
        return won(game, mover, 0, Ending.DRAWN)
    if after.is_won_outright:
        return won(game, mover, GAMMON, Ending.MOTHER_PINNED)
    if any(after.mover):
        return game
    return won(game, mover, loss_now(game, rules, 1 - mover), Ending.BORNE_OFF)


def resignations(game: Game, rules: Rules, player: int) -> range:
    """The values that a player may offer now."""
    if game.offer or game.phase is Phase.DOUBLED:
        return range(0)
    return range(game.refused[player] + 1, worst_loss(game, rules, player) + 1)


def _resign(game: Game, rules: Rules, offer: Offer) -> Game:
    if game.offer or game.phase is Phase.DOUBLED:
        raise Refusal(tr("An offer is waiting for its answer. Resign the game after that."))
    worst = worst_loss(game, rules, offer.player)
    if not SINGLE <= offer.value <= worst:
        most = {
            "single game": tr("The most you can still lose is a single game. Resign that."),
            "gammon": tr("The most you can still lose is a gammon. Resign that."),
            "mars": tr("The most you can still lose is a mars. Resign that."),
            "backgammon": tr("The most you can still lose is a backgammon. Resign that."),
        }
        raise Refusal(most[loss_name(worst, game.position)])
    if offer.value <= game.refused[offer.player]:
        raise Refusal(tr("That offer was refused this turn. Offer more, or play on."))
    if offer.value == worst:
        return won(game, 1 - offer.player, offer.value, Ending.RESIGNED)
    return replace(game, offer=offer)


def _answer(game: Game, player: int, *, accept: bool) -> Game:
    if game.offer is None or game.offer.player == player:
        raise Refusal(tr("There is no resignation for you to answer."))
    if accept:
        return won(game, player, game.offer.value, Ending.RESIGNED)
    value = game.offer.value
    refused = (game.refused[0], value) if player == 0 else (value, game.refused[1])
    return replace(game, offer=None, refused=refused)
