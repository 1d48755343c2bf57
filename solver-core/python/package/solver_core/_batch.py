"""What a caller passed as puzzles: one or many, as an array or not."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any, TypeVar, cast

import numpy as np
from numpy.typing import NDArray

from . import _native
from ._jobs import in_parts
from ._puzzle import LONGEST_ROW, Puzzle

T = TypeVar("T")


class Batch:
    """`array` has the puzzles if they are whole numbers, and `items` always has."""

    def __init__(self, puzzles: Any) -> None:
        self.is_array = hasattr(puzzles, "__array__")
        self.array: NDArray[Any] | None = None
        if self.is_array:
            puzzles = np.asarray(puzzles)
            self.is_array = puzzles.dtype.kind not in "OSU"
        if self.is_array:
            self.array, self.is_one = _checked_shape(puzzles)
            self.shape = puzzles.shape
            self.items: Sequence[Any] | NDArray[Any] = self.array
        else:
            if isinstance(puzzles, np.ndarray):
                puzzles = puzzles.tolist()
            if not isinstance(puzzles, str | bytes | Puzzle | Sequence):
                raise TypeError(f"a {type(puzzles).__name__} is not a puzzle or a list")
            self.is_one = _is_one(puzzles)
            self.items = [puzzles] if self.is_one else cast("Sequence[Any]", puzzles)

    def __len__(self) -> int:
        return len(self.items)

    def cells(self, rows: slice) -> bytes:
        """Some rows of the array, as 81 bytes each."""
        assert self.array is not None
        part = self.array[rows]
        if part.max() > 9 or (part.dtype.kind == "i" and part.min() < 0):
            flat = part.reshape(-1, 81)
            row, cell = np.argwhere((flat < 0) | (flat > 9))[0]
            raise ValueError(
                f"row {rows.start + row}: r{cell // 9 + 1}c{cell % 9 + 1} is "
                f"{flat[row, cell]}; a cell is 1 to 9, or 0 for a blank"
            )
        return part.astype(np.uint8, copy=False).tobytes()

    def puzzle(self, row: int) -> _native.Puzzle:
        item = self.items[row]
        return (item if isinstance(item, Puzzle) else Puzzle(item))._native

    def each(
        self,
        ask: Callable[[int, _native.Puzzle], T],
        threads: int | None,
        size: int = 1,
    ) -> list[T]:
        """The answer for each puzzle. An error names its row, if there are many."""

        def of_row(row: int) -> T:
            if self.array is not None:
                self.cells(slice(row, row + 1))
            try:
                return ask(row, self.puzzle(row))
            except (ValueError, _native.GaveUpError) as error:
                if self.is_one:
                    raise
                raise type(error)(f"row {row}: {error}") from None

        def of_part(rows: slice) -> list[T]:
            return [of_row(row) for row in range(rows.start, rows.stop)]

        return [
            it for part in in_parts(len(self), size, of_part, threads) for it in part
        ]

    def each_proper(
        self, ask: Callable[[_native.Puzzle], T], threads: int | None, size: int = 1
    ) -> list[T | None]:
        """The same, but of many, one with no single solution gets `None`."""

        def or_none(_row: int, puzzle: _native.Puzzle) -> T | None:
            try:
                return ask(puzzle)
            except _native.ImproperError:
                if self.is_one:
                    raise
                return None

        return self.each(or_none, threads, size)


def _checked_shape(array: NDArray[Any]) -> tuple[NDArray[Any], bool]:
    if array.dtype.kind not in "iu":
        raise ValueError(f"an array of puzzles has integers, not {array.dtype}")
    if array.shape in [(81,), (9, 9)]:
        return array[np.newaxis], True
    if array.shape[1:] in [(81,), (9, 9)]:
        return array, False
    raise ValueError(
        f"an array of puzzles is shaped (N, 81) or (N, 9, 9), not {array.shape}; "
        "for another size, use to_puzzles with its box"
    )


def _is_one(puzzles: str | bytes | Puzzle | Sequence[Any]) -> bool:
    """Whether this is one puzzle: text, or a list of nothing but cells or rows."""
    if isinstance(puzzles, str | bytes | Puzzle):
        return True
    return 2 <= len(puzzles) <= 100 and all(map(_is_part, puzzles))


def _is_part(item: Any) -> bool:
    if isinstance(item, str | bytes):
        return len(item) <= LONGEST_ROW
    if isinstance(item, Sequence | np.ndarray):
        return len(item) <= LONGEST_ROW and not any(map(np.ndim, item))
    return not isinstance(item, Puzzle)
