"""Playing through one game's cells. The order of play, not the spacing, says who acts."""

from __future__ import annotations

from engine.actions import Action, Kind
from engine.game import Game, Phase, play
from engine.mat.parsing import Cell, ParsedFile, ParsedGame, Word
from engine.plays import legal_plays
from engine.position import Dice, Step
from engine.refusals import Refusal, UnreadablePlay
from engine.rules import Rules
from engine.typed import parse_play

_CUBE = {
    Word.DOUBLES: Kind.DOUBLE,
    Word.TAKES: Kind.TAKE,
    Word.DROPS: Kind.DROP,
    Word.BEAVERS: Kind.BEAVER,
}
_NO_MOVE = {"", "cannot move", "can't move", "can’t move", "cant move", "no move", "no play"}


def dice_of(cell: Cell) -> Dice:
    return int(cell.text[0]), int(cell.text[1])


def _move_text(cell: Cell) -> str:
    return cell.text.partition(":")[2].strip()


def left_unplayed(cell: Cell) -> bool:
    """`41: ????` is how a roll is written when its player resigned instead of moving."""
    return cell.word is Word.ROLL and set(_move_text(cell)) == {"?"}


class Playthrough:
    """A game as far as its cells go, and the actions that led there."""

    def __init__(
        self, file: ParsedFile, parsed: ParsedGame, rules: Rules, *, crawford: bool
    ) -> None:
        self.game = Game(crawford=crawford)
        self.actions: list[Action] = []
        self.last_player: int | None = None
        self._rules = rules
        for cell in parsed.turns:
            try:
                if not self.actions:
                    self._open(cell, _starter(file, parsed))
                self._follow(cell, last=cell is parsed.turns[-1])
            except Refusal as refusal:
                raise parsed.fault(str(refusal), cell.line) from None

    def _do(self, action: Action) -> None:
        self.game = play(self.game, self._rules, action)
        self.actions.append(action)

    def _open(self, cell: Cell, starter: int) -> None:
        if cell.word is not Word.ROLL:
            raise Refusal("A game starts with a roll, not with the cube.")
        # A file does not show the dice that chose the starter under the reroll rule.
        low, high = (1, 2) if self._rules.reroll else sorted(dice_of(cell))
        self._do(Action(0, Kind.OPEN, (low, high) if starter else (high, low)))

    def _follow(self, cell: Cell, *, last: bool) -> None:
        if self.game.win:
            raise Refusal("Play goes on after the game is over.")
        player = self.last_player = self.game.turn
        if cell.side not in (None, player):
            raise Refusal("This is out of turn: a move is missing, or is there twice.")
        if cell.word is Word.RACCOONS:
            raise Refusal("A beaver is redoubled here, which Barpoint's rules do not have.")
        if cell.word is Word.ROLL:
            self._roll(cell, player, last=last)
        # Some programs have the doubler take a beaver, though there is no choice.
        elif not (cell.word is Word.TAKES and self.actions[-1].kind is Kind.BEAVER):
            self._do(Action(player, _CUBE[cell.word]))

    def _roll(self, cell: Cell, player: int, *, last: bool) -> None:
        if self.game.phase is Phase.DOUBLED:
            raise Refusal("The double before this roll is neither taken nor dropped.")
        if self.game.phase is Phase.ROLL:
            self._do(Action(player, Kind.ROLL, dice_of(cell)))
        steps = self._steps(cell, last=last)
        if steps is not None:
            self._do(Action(player, Kind.MOVE, steps=steps))

    def _steps(self, cell: Cell, *, last: bool) -> tuple[Step, ...] | None:
        """None when the game's last roll was never played."""
        position, dice, text = self.game.position, dice_of(cell), _move_text(cell)
        roll = f"{dice[0]}-{dice[1]}"
        if text in _NO_MOVE or left_unplayed(cell):
            plays = legal_plays(position, dice)
            if not plays:
                return ()
            if last and (len(plays) > 1 or left_unplayed(cell)):
                return None
            if len(plays) > 1:
                raise Refusal(f"The roll {roll} can be played, but no move is given.")
            return plays[0].steps
        if text.startswith("illegal"):
            raise Refusal(f"The file itself marks the play of {roll} as illegal.")
        try:
            return parse_play(text, position, dice).steps
        except UnreadablePlay:
            raise Refusal(f"The move for {roll} cannot be read. It may be cut off.") from None
        except Refusal as refusal:
            raise Refusal(f"Illegal or incomplete move for {roll}. {refusal}") from None


def _starter(file: ParsedFile, parsed: ParsedGame) -> int:
    first, *rest = parsed.turns[:2]
    if first.side is not None:
        return first.side
    if rest:
        return 1  # Play goes on in the next row, so this row's only cell is its last.
    return file.column(parsed, first) or 0
