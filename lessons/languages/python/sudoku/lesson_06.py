"""A grid is valid if no unit holds a digit twice. It may still have no solution."""

from typing import NamedTuple

from .lesson_05 import *


class Clash(NamedTuple):
    """Two cells of one unit hold the same digit. `first` is the earlier cell."""

    digit: Digit
    unit: Unit
    first: Cell
    second: Cell


def validate(grid: Grid) -> Clash | None:
    """The first clash, or None if the grid obeys the rules.

    The first clash is at the lowest cell that repeats a digit. For that cell, try its
    row, then its column, and then its box.
    """
    seen: dict[tuple[Unit, Digit], Cell] = {}
    for cell, digit in enumerate(grid):
        if digit is None:
            continue
        for unit in units(cell):
            if (unit, digit) in seen:
                return Clash(digit, unit, seen[unit, digit], cell)
            seen[unit, digit] = cell
    return None
