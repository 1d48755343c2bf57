"""Pencil marks: every cell's candidates, written down so that they can be erased."""

from .lesson_08 import *

# A set of candidates for each of the 81 cells. A cell with one candidate is "decided",
# and a cell with several is "open".
Marks = list[DigitSet]


def candidate_grid(grid: Grid) -> Marks:
    """The candidates of each cell of `grid`."""
    return [candidates(grid, cell) for cell in CELLS]


def to_grid(marks: Marks) -> Grid:
    """The grid that holds the digit of each decided cell, and is blank elsewhere."""
    return [sole(digits) for digits in marks]


def open_cells(marks: Marks) -> list[Cell]:
    """The cells that have two or more candidates, in ascending order."""
    return [cell for cell in CELLS if size(marks[cell]) > 1]
