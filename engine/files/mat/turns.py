"""Playing through one game's cells. The order of play, not the spacing, says who acts."""

from dataclasses import replace

from engine.board.plays import Play, legal_plays
from engine.board.position import Dice, Position, Step
from engine.files.mat.moves import as_written, bracketed, can_follow
from engine.files.mat.parsing import Cell, ParsedFile, ParsedGame, Word
from engine.files.mat.plain_moves import play_plain
from engine.language import tr
from engine.play.actions import Action, Kind
from engine.play.game import Game, Phase, moved_to, play
from engine.play.record import IllegalMove
from engine.play.record_warnings import Doubt
from engine.play.rules import Rules
from engine.refusals import IllegalPlay, PlayError, Refusal, UnreadablePlay
from engine.text.typed import parse_play

_CUBE = {
    Word.DOUBLES: Kind.DOUBLE,
    Word.TAKES: Kind.TAKE,
    Word.DROPS: Kind.DROP,
    Word.BEAVERS: Kind.BEAVER,
}
_NO_MOVE = {"cannot move", "can't move", "can’t move", "cant move", "no move", "no play"}


def dice_of(cell: Cell) -> Dice:
    return int(cell.text[0]), int(cell.text[1])


def _move_text(cell: Cell) -> str:
    return cell.text.partition(":")[2].strip()


def left_unplayed(cell: Cell) -> bool:
    """`41: ????` is how a roll is written when its player resigned instead of moving."""
    return cell.word is Word.ROLL and set(_move_text(cell)) == {"?"}


class Playthrough:
    """A game as far as its cells go, and the actions that led there."""

    def __init__(self, file: ParsedFile, parsed: ParsedGame, rules: Rules, start: Game) -> None:
        self.game = start
        self.actions: list[Action] = []
        self.illegal: list[IllegalMove] = []
        self.doubts: list[tuple[Doubt, int]] = []
        """Each with its line."""
        self.last_player: int | None = None
        self.board_known = True
        """False after a move that the file leaves out. From there only the cube is followed."""
        self._rules = rules
        self._parsed = parsed
        self._cut_off = not parsed.wins and "noresult" not in file.headers
        cells, index = parsed.turns, 0
        try:
            if cells and start.phase is Phase.OPENING:
                self._open(cells[0], _starter(file, parsed))
            while (index := self._past_plain_moves(index)) < len(cells):
                if self._is_repeat(cells[index]):
                    self.doubts.append((Doubt.REPEATED, cells[index].line))
                else:
                    self._follow(cells[index], cells[index - 1])
                index += 1
        except Refusal as refusal:
            raise parsed.fault(self._with_suspect(refusal), cells[index].line) from None

    def _past_plain_moves(self, index: int) -> int:
        """Play them from this cell on, and give the index of the next cell that is not one."""
        if not self.board_known:
            return index
        moves = self.game.moves
        self.game, actions = play_plain(self.game, self._parsed.turns, index)
        self.actions += actions
        return index + self.game.moves - moves

    def _with_suspect(self, refusal: Refusal) -> str:
        """An illegal move after which the game makes no sense was more likely written wrongly."""
        lines = [line for doubt, line in self.doubts if doubt is Doubt.ILLEGAL]
        if not (lines and self._parsed.has_lines):
            return str(refusal)
        suspect = tr("The cause may be the illegal move in line {line}.", line=lines[0])
        return f"{refusal} {suspect}"

    def _do(self, action: Action) -> None:
        self.game = play(self.game, self._rules, action)
        self.actions.append(action)

    def _move(self, steps: tuple[Step, ...]) -> None:
        self._do(Action(self.game.on_roll, Kind.MOVE, steps=steps))

    def _let_stand(self, cell: Cell, result: Position) -> None:
        if not can_follow(self.game.position, result):
            raise Refusal(tr("The position that is given cannot follow from the one before."))
        self.illegal.append(IllegalMove(len(self.actions), result))
        self.doubts.append((Doubt.ILLEGAL, cell.line))
        self.game = moved_to(self.game, self._rules, result)

    def _open(self, cell: Cell, starter: int) -> None:
        if cell.word is not Word.ROLL:
            raise Refusal(tr("A game starts with a roll, not with the cube."))
        # A file does not show the dice that chose the starter under the reroll rule.
        low, high = (1, 2) if self._rules.rolls_afresh else sorted(dice_of(cell))
        self._do(Action(0, Kind.OPEN, (low, high) if starter else (high, low)))

    def _is_repeat(self, cell: Cell) -> bool:
        """Some programs fill the cell beside `Wins` with the winner's last move once more."""
        turns, wins = self._parsed.turns, self._parsed.wins
        if cell is not turns[-1] or len(turns) < 2 or not wins or wins.line != cell.line:
            return False
        if cell.text != turns[-2].text or "/" not in cell.text or not self._parsed.has_lines:
            return False
        if self.game.win or not self.board_known:
            return True
        try:
            result = parse_play(_move_text(cell), self.game.position, dice_of(cell)).result
        except PlayError:
            return True
        return not any(result.mover) and wins.side == 1 - self.game.on_roll

    def _follow(self, cell: Cell, previous: Cell) -> None:
        if self.game.win:
            raise Refusal(tr("Play goes on after the game is over."))
        player = self.last_player = self.game.turn
        if cell.side not in (None, player):
            raise Refusal(tr("This is out of turn: a move is missing, or is there twice."))
        if cell.word is Word.RACCOONS:
            raise Refusal(tr("A beaver is redoubled here, which Barpoint's rules do not have."))
        if cell.word is Word.TAKES and previous.word is Word.BEAVERS:
            return  # Some programs have the doubler take a beaver, though there is no choice.
        if not self.board_known:
            self._follow_cube(cell, player)
        elif cell.word is Word.ROLL:
            self._roll(cell, player)
        else:
            self._do(Action(player, _CUBE[cell.word]))

    def _follow_cube(self, cell: Cell, player: int) -> None:
        game = replace(self.game, phase=Phase.ROLL, dice=None)
        if cell.word is Word.ROLL:
            self.game = replace(game, on_roll=1 - player)
        else:
            waiting = self.game if self.game.phase is Phase.DOUBLED else game
            self.game = play(waiting, self._rules, Action(player, _CUBE[cell.word]))

    def _roll(self, cell: Cell, player: int) -> None:
        if self.game.phase is Phase.DOUBLED:
            raise Refusal(tr("The double before this roll is neither taken nor dropped."))
        dice, text = dice_of(cell), _move_text(cell)
        if self.game.phase is Phase.ROLL:
            self._do(Action(player, Kind.ROLL, dice))
        if cell.result:
            self._reach(cell, cell.result)
        elif not text or text in _NO_MOVE or left_unplayed(cell):
            self._no_move(cell)
        elif text.startswith("illegal"):
            if not (result := bracketed(text, self.game.position)):
                raise Refusal(tr("The file marks the play as illegal, but gives no position."))
            self._let_stand(cell, result)
        else:
            self._written_move(cell)

    def _reach(self, cell: Cell, result: Position) -> None:
        position = self.game.position
        for legal in legal_plays(position, dice_of(cell)) or [Play(position, ())]:
            if legal.result == result:
                self._move(legal.steps)
                return
        self._let_stand(cell, result)

    def _no_move(self, cell: Cell) -> None:
        position = self.game.position
        plays = legal_plays(position, dice_of(cell))
        if not plays:
            self._move(())
        elif cell is self._parsed.turns[-1] and (len(plays) > 1 or left_unplayed(cell)):
            return  # The game ended before its last roll was played.
        elif len(plays) == 1:
            self._move(plays[0].steps)
        elif _move_text(cell) in _NO_MOVE:
            self._let_stand(cell, position)
        else:
            self.doubts.append((Doubt.MISSING, cell.line))
            self.board_known = False
            self._follow_cube(cell, self.game.on_roll)

    def _written_move(self, cell: Cell) -> None:
        position, dice, text = self.game.position, dice_of(cell), _move_text(cell)
        roll = f"{dice[0]}-{dice[1]}"
        try:
            legal = parse_play(text, position, dice)
        except PlayError as error:
            if cell is self._parsed.turns[-1] and self._cut_off:
                return  # The file is cut off in this move, and the game will have no result.
            if isinstance(error, UnreadablePlay):
                raise Refusal(tr("The move for {roll} cannot be read.", roll=roll)) from None
            if not (isinstance(error, IllegalPlay) and (result := as_written(text, position))):
                cause = tr("Illegal or incomplete move for {roll}.", roll=roll)
                raise Refusal(f"{cause} {error}") from None
            self._let_stand(cell, result)
        else:
            self._move(legal.steps)


def _starter(file: ParsedFile, parsed: ParsedGame) -> int:
    first, *rest = parsed.turns[:2]
    if first.side is not None:
        return first.side
    if rest:
        return 1  # Play goes on in the next row, so this row's only cell is its last.
    return file.column(parsed, first) or 0
