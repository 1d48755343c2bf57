"""Keep the pencil marks up to date, and you need not work them out at every node."""

from .lesson_14 import *


class Contradiction(Exception):
    """Proof that some pencil marks lead to no solution. It has three kinds."""


class NotACandidate(Contradiction):
    """The digit was assigned to a cell that cannot take it."""

    def __init__(self, cell: Cell, digit: Digit) -> None:
        super().__init__(cell, digit)


class NoDigit(Contradiction):
    """The cell has no candidate left."""

    def __init__(self, cell: Cell) -> None:
        super().__init__(cell)


class NoPlace(Contradiction):
    """No cell of the unit can take the digit. Lesson 18 looks for this."""

    def __init__(self, unit: Unit, digit: Digit) -> None:
        super().__init__(unit, digit)


def eliminate(marks: Marks, cell: Cell, digit: Digit) -> bool:
    """Remove `digit` from the marks of `cell`, and return whether it was there.

    Raise NoDigit if it was the cell's last candidate.
    """
    if not contains(marks[cell], digit):
        return False
    marks[cell] = without(marks[cell], digit)
    if marks[cell] == EMPTY:
        raise NoDigit(cell)
    return True


def assign(marks: Marks, cell: Cell, digit: Digit) -> list[Cell]:
    """Make `digit` the only candidate of `cell`, and eliminate it from the peers.

    Return the peers that lost the digit, in ascending order. Do not follow them up.
    If the cell cannot take the digit, change nothing, and raise NotACandidate.
    """
    if not contains(marks[cell], digit):
        raise NotACandidate(cell, digit)
    marks[cell] = only(digit)
    return [peer for peer in peers(cell) if eliminate(marks, peer, digit)]
