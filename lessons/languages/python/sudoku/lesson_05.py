"""A cell's peers are the 20 other cells that share a unit with it."""

from functools import cache

from .lesson_04 import *


def find_peers(cell: Cell) -> list[Cell]:
    """Work out the peers of `cell`: ascending, each once, and not the cell itself."""
    return sorted({other for unit in units(cell) for other in cells_of(unit)} - {cell})


@cache
def peers(cell: Cell) -> tuple[Cell, ...]:
    """The 20 peers of `cell`. This calls find_peers once, and keeps the answer."""
    return tuple(find_peers(cell))
