"""A search fills one cell at a time, so it needs a rule for which cell is next."""

from .lesson_09 import *


def first_blank(grid: Grid) -> Cell | None:
    """The lowest blank cell, or None if the grid is full."""
    return grid.index(None) if None in grid else None
