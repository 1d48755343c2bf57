"""Ask a unit where a digit can go. If only one cell can take it, that cell must."""

from .lesson_16 import *


def digits_with_one_place(marks: Marks, unit: Unit) -> DigitSet:
    """The digits that exactly one cell of `unit` can take, be it decided or open."""
    seen = seen_again = EMPTY
    for cell in cells_of(unit):
        seen_again |= seen & marks[cell]
        seen |= marks[cell]
    return seen & ~seen_again


def hidden_single(marks: Marks) -> Placement | None:
    """The first digit whose only place in a unit is a cell that is still open.

    Try the units in order, and within a unit the digits in ascending order. The
    placement's reason is "hidden".
    """
    for unit in UNITS:
        lonely = digits_with_one_place(marks, unit)
        singles = [
            Placement(cell, digit, "hidden")
            for cell in cells_of(unit)
            if size(marks[cell]) > 1
            for digit in members(marks[cell] & lonely)
        ]
        if singles:
            return min(singles, key=lambda single: single.digit)
    return None
