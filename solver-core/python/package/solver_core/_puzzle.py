"""One puzzle, of any size and with any rules."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from . import _native

Cells: TypeAlias = NDArray[np.uint8]
Variants: TypeAlias = str | Sequence[str]

# The longest row of a grid, written out. Any longer text is a whole puzzle.
LONGEST_ROW = 40


def variant_names(variant: Variants) -> list[str]:
    names = variant.split(",") if isinstance(variant, str) else variant
    return [name for name in names if name]


def spelled(grid: Any) -> str:
    """Text as it is, and cells with a space between each two."""
    if isinstance(grid, bytes):
        return grid.decode(errors="replace")
    if isinstance(grid, str):
        # No format has a use for half of a surrogate pair.
        return grid.encode(errors="replace").decode()
    cells = np.asarray(grid, dtype=object)
    if cells.ndim == 1 and any(isinstance(row, list | tuple) for row in cells):
        raise ValueError(f"its rows differ in length: {[np.size(it) for it in cells]}")
    words = [_cell(cell) for cell in cells.flat]
    if cells.ndim == 0 or any(len(word) > LONGEST_ROW for word in words):
        raise ValueError(f"this {type(grid).__name__} is not the cells of one grid")
    return " ".join(words)


def _cell(cell: object) -> str:
    if cell is None or (isinstance(cell, str) and not cell.strip()):
        return "0"
    if isinstance(cell, float | np.floating) and cell.is_integer():
        return str(int(cell))
    return str(cell)


class Puzzle:
    """A puzzle that draws itself in a notebook.

    `source` is text in any format, nested lists or an array. f-puzzles JSON and links
    state their own size and rules. For anything else, `box` gives the rows and
    columns of a box, and `variant` names further rules, such as "diagonal,anti-king".
    """

    def __init__(
        self, source: Any, *, box: str = "3x3", variant: Variants = ()
    ) -> None:
        self._native = (
            source
            if isinstance(source, _native.Puzzle)
            else _native.Puzzle(_text(source), box, variant_names(variant))
        )

    @property
    def givens(self) -> Cells:
        """Its clues, as a square array with 0 for a blank."""
        cells = np.frombuffer(self._native.givens, np.uint8)
        return cells.reshape(math.isqrt(cells.size), -1).copy()

    @property
    def description(self) -> str:
        """Its size and variants, such as "9x9 diagonal, killer"."""
        return self._native.description

    def convert(self, to: str) -> str:
        """The puzzle in a format of `sudoku convert --to`, such as "sudokupad"."""
        return self._native.svg() if to == "svg" else self._native.convert(to)

    def __str__(self) -> str:
        return self._native.text()

    def __repr__(self) -> str:
        return f"Puzzle({self._native.line()!r})"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Puzzle) and self._native.line() == other._native.line()

    def __hash__(self) -> int:
        return hash(self._native.line())

    def __reduce__(self) -> tuple[type[Puzzle], tuple[str]]:
        return Puzzle, (self._native.line(),)

    def _repr_svg_(self) -> str:
        return self._native.svg()


def _text(source: Any) -> str:
    return source._native.line() if isinstance(source, Puzzle) else spelled(source)
