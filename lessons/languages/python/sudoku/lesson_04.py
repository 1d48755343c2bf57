"""Rows, columns and boxes obey one rule, so the solver calls them all units."""

from functools import cache

from .lesson_03 import *

# The rows are the units 0 to 8, the columns are 9 to 17, and the boxes are 18 to 26.
Unit = int

UNITS = range(27)


def units(cell: Cell) -> tuple[Unit, Unit, Unit]:
    """The three units that `cell` lies in: its row, its column and its box."""
    row, column = row_of(cell), column_of(cell)
    return row, 9 + column, 18 + row // 3 * 3 + column // 3


def find_cells(unit: Unit) -> list[Cell]:
    """Work out the nine cells of `unit`, in ascending order."""
    return [cell for cell in CELLS if unit in units(cell)]


@cache
def cells_of(unit: Unit) -> tuple[Cell, ...]:
    """The nine cells of `unit`. This calls find_cells once, and keeps the answer."""
    return tuple(find_cells(unit))
