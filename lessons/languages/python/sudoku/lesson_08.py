"""Every digit is a candidate for a blank cell, unless a peer already holds it."""

from .lesson_07 import *


def candidates(grid: Grid, cell: Cell) -> DigitSet:
    """What `cell` may hold, judging by its peers. A filled cell has just its digit."""
    if digit := grid[cell]:
        return only(digit)
    taken = set_of(digit for peer in peers(cell) if (digit := grid[peer]))
    return ALL & ~taken
