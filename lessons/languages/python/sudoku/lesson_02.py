"""A grid is written as 81 characters: a digit for a clue, and . or 0 for a blank."""

from .lesson_01 import *

Digit = int  # 1 to 9
Grid = list[Digit | None]  # 81 items, with None for a blank

DIGITS = range(1, 10)


class WrongLength(ValueError):
    """The line has `found` characters, and not 81."""

    def __init__(self, found: int) -> None:
        super().__init__(f"expected 81 cells, found {found}")
        self.found = found


class Stray(ValueError):
    """The character for `cell` is neither a digit nor a blank."""

    def __init__(self, cell: Cell, symbol: str) -> None:
        super().__init__(f"unexpected {symbol!r} at {name_of(cell)}")
        self.cell = cell


def clue_count(grid: Grid) -> int:
    """How many cells hold a digit."""
    return sum(digit is not None for digit in grid)


def parse(line: str) -> Grid:
    """Read exactly 81 characters.

    Raise WrongLength if there are more or fewer. Otherwise raise Stray for the first
    character that is not allowed.
    """
    if len(line) != 81:
        raise WrongLength(len(line))
    for cell, symbol in enumerate(line):
        if symbol not in ".0123456789":
            raise Stray(cell, symbol)
    return [None if symbol in ".0" else int(symbol) for symbol in line]


def to_line(grid: Grid) -> str:
    """Write 81 characters, with . for a blank."""
    return "".join(str(digit or ".") for digit in grid)
