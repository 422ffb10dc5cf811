"""The legal plays again, compiled, since self-play lists millions. A test holds them to the
engine's. A board is one row of `Boards`, flat: the mover's points, then the opponent's."""

from typing import NamedTuple

import numpy as np
from numba import njit
from numba.extending import register_jitable

from bot.coach.networks import inputs
from bot.coach.networks.inputs import BOARD, HITTING, PINNED, PINNING, SAME_WAY, Boards, facing
from engine.board.no_hits import HEAD
from engine.board.position import BAR, CHECKERS, HOME, OFF, Position

_PUBLIC = "patterns", "pin_threats", "threat", "facing", "count"
for _function in (*_PUBLIC, "_up_to_four", "_below_rearmost", "_reached"):
    register_jitable(getattr(inputs, _function))

compiled = njit(fastmath=True, error_model="numpy")
THEIRS = BAR + 1
CELLS = 2 * THEIRS
GOES_ON = 99
MOST_BOARDS = 8192
"""Half-made moves included."""
_SLOTS = 2 * MOST_BOARDS
_KEYS = np.random.default_rng(0).integers(1, 1 << 56, CELLS)
_QUARTER = 0x3F << HEAD - HOME + 1


class Kind(NamedTuple):
    family: int
    checkers: int
    triple: bool
    fevga: bool
    nardy: bool


class Room(NamedTuple):
    """Where plays are listed, so that nothing is allocated for each."""

    boards: Boards
    held: np.ndarray
    keys: np.ndarray
    slots: np.ndarray
    seen: np.ndarray
    listed: np.ndarray


def kind_of(game: type[Position]) -> Kind:
    family, name = inputs.family_of(game), game.variant
    return Kind(family, sum(game.set_up), game.has_triple, name == "fevga", name == "nardy")


def new_room() -> Room:
    boards = np.zeros((MOST_BOARDS, CELLS), np.uint8)
    held, keys, slots, listed = np.zeros((4, MOST_BOARDS), np.int64)
    return Room(boards, held, keys, slots, np.zeros(_SLOTS, np.int16), listed)


@compiled
def list_plays(kind: Kind, board: Boards, high: int, low: int, room: Room) -> int:
    """How many distinct results there are, at least one. `room.listed` has their rows."""
    boards, held, listed = room.boards, room.held, room.listed
    own = theirs = made = pinned = 0
    for point in range(1, BAR + 1):
        own |= (board[point] > 0) << point
        pinned |= (board[point] == PINNED) << point
        theirs |= (board[THEIRS + point] > 0) << point
        made |= (1 < board[THEIRS + point] < PINNED) << point
    closed = facing(theirs if kind.family == SAME_WAY else made, kind.family) | pinned
    no_block = (theirs & -theirs) - 1 if kind.nardy and not board[THEIRS] else 0
    first_throw = board[HEAD] == CHECKERS and high == low and high in (3, 4, 6)
    stay = int(np.int64(board[HEAD])) - 1 - first_throw if kind.nardy else -1
    for cell in range(CELLS):
        boards[0, cell] = board[cell]
    held[0] = own
    # numba compiles a function again for each mix of constants that it is called with.
    zero, one = int(np.int64(0)), int(np.int64(1))
    limits = closed, int(np.int64(pinned)), no_block, stay
    a = _step(kind, room, zero, one, one, high, limits, one)
    if high == low:
        b = _step(kind, room, one, a, a, high, limits, a)
        c = _step(kind, room, a, b, b, high, limits, b)
        d = _step(kind, room, b, c, c, high, limits, c)
        by_preference = (c, d), (b, c), (a, b), (1, a)
    else:
        b = _step(kind, room, zero, one, a, low, limits, a)
        c = _step(kind, room, one, a, b, low, limits, b)
        d = _step(kind, room, a, b, c, high, limits, b)
        by_preference = (b, d), (1, a), (a, b), (0, 0)
    for first, last in by_preference:
        for lenient in (False, True):
            found = 0
            for row in range(first, last):
                if kind.fevga and held[row] & _QUARTER == _QUARTER:
                    continue
                if not kind.fevga or lenient or _can_reply(theirs, held[row]):
                    listed[found] = row
                    found += 1
            if found:
                return found
    listed[0] = 0
    return 1


@compiled
def _step(
    kind: Kind,
    room: Room,
    first: int,
    last: int,
    free: int,
    die: int,
    limits: tuple[int, int, int, int],
    level: int,
) -> int:
    """Play one die on each of some rows, into those from `free` on, with no repeat of a row from
    `level` on. Gives the next free row."""
    boards, held, keys, slots, seen, _ = room
    closed, pinned, no_block, stay = limits
    for row in range(first, last):
        own = held[row]
        starts = _starts(own & ~pinned, closed, die, kind.fevga, pinned != 0)
        while starts:
            start = inputs.count((starts & -starts) - 1)
            starts &= starts - 1
            end = max(start - die, OFF)
            after = (own & ~((boards[row, start] == 1) << start) | 1 << end) & ~1
            if start == HEAD and boards[row, HEAD] <= stay:
                continue
            if no_block:
                block = facing(after, SAME_WAY) & no_block
                block &= block >> 1
                if block & block >> 2 & block >> 4:
                    continue
            met = THEIRS + BAR - end
            meets = kind.family != SAME_WAY and end != OFF and boards[row, met] == 1
            hits = meets and kind.family == HITTING
            key = keys[row] + _KEYS[end] - _KEYS[start] + hits * _KEYS[met]
            # A slot counts only while it and a row from `level` on name each other.
            slot = key % _SLOTS
            while level <= seen[slot] < free and slots[seen[slot]] == slot:
                if keys[seen[slot]] == key:
                    break
                slot = (slot + 1) % _SLOTS
            if level <= seen[slot] < free and keys[seen[slot]] == key:
                continue
            seen[slot], slots[free] = free, slot
            for cell in range(CELLS):
                boards[free, cell] = boards[row, cell]
            boards[free, start] -= 1
            boards[free, end] += 1
            if hits:
                boards[free, met] = 0
                boards[free, THEIRS + BAR] += 1
            elif meets:
                boards[free, met] = PINNED
            left = THEIRS + BAR - start
            if kind.family == PINNING and not boards[free, start] and boards[free, left]:
                boards[free, left] = 1
            held[free], keys[free] = after, key
            free += 1
    return free


@compiled
def _starts(own: int, closed: int, die: int, fevga: bool, pinned: bool) -> int:
    if own >> BAR:
        own = 1 << BAR
    starts = own & (BOARD & ~closed) << die
    if fevga and not own & 0xFFE and own & ~(1 << HEAD):
        starts &= ~(1 << HEAD)
    if own and not own >> HOME + 1 and not pinned:
        starts |= own & 1 << die if own >> die else inputs._below_rearmost(own) + 1
    return starts


@compiled
def _can_reply(theirs: int, own: int) -> bool:
    closed = facing(own, SAME_WAY)
    for die in range(1, 7):  # noqa: SIM110 (numba compiles no generator)
        if _starts(theirs, closed, die, True, False):
            return True
    return False


@compiled
def result_of(kind: Kind, board: Boards) -> int:
    """The mover's points, or GOES_ON."""
    if board[OFF] == kind.checkers:
        if board[THEIRS + OFF]:
            return 1
        return 3 if kind.triple and board[THEIRS + BAR - HOME :].any() else 2
    if board[THEIRS + HEAD] == PINNED:
        if board[HEAD] == PINNED:
            return 0
        if not board[HEAD]:
            return 2
    return GOES_ON
