"""There are two kinds of dead end: a cell with no digit, and a digit with no cell."""

from .lesson_17 import *


def check_cells(marks: Marks) -> None:
    """Raise NoDigit for the lowest cell that has no candidate, if there is one."""
    for cell in CELLS:
        if marks[cell] == EMPTY:
            raise NoDigit(cell)


def check_units(marks: Marks) -> None:
    """Raise NoPlace for the first unit that lacks a digit, and its lowest such one."""
    for unit in UNITS:
        missing = ALL
        for cell in cells_of(unit):
            missing &= ~marks[cell]
        if digit := first(missing):
            raise NoPlace(unit, digit)
