"""The questions that one puzzle or many can be asked."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterable, Sequence
from typing import Any, TypeAlias, TypeVar, overload

import numpy as np
from numpy.typing import NDArray

from . import _native
from ._batch import Batch
from ._jobs import in_parts, whole
from ._native import DEFAULT_BUDGET
from ._puzzle import LONGEST_ROW, Cells, Puzzle, Variants, spelled
from ._reports import Explanation, Grade, Hint

T = TypeVar("T")

One: TypeAlias = str | Puzzle
Integers: TypeAlias = NDArray[np.integer[Any]]
# Whether an array or a list is one puzzle or many shows only in its shape.
Puzzles: TypeAlias = One | Integers | Sequence[Any]

# Enough rows to fill the engine's lanes, and few enough to stay in the cache.
ROWS = 4096


@overload
def solve(puzzles: One, *, budget: int = ..., threads: int | None = ...) -> str: ...
@overload
def solve(
    puzzles: Integers, *, budget: int = ..., threads: int | None = ...
) -> Cells: ...
@overload
def solve(puzzles: Puzzles, *, budget: int = ..., threads: int | None = ...) -> Any: ...
def solve(
    puzzles: Puzzles, *, budget: int = DEFAULT_BUDGET, threads: int | None = None
) -> Any:
    """Each puzzle's solution, in the form in which the puzzle came.

    Where there is not exactly one, an array has a row of zeros, and a list `None`.
    One string, list or `Puzzle` raises `ImproperError`, with the reason.
    """
    batch, budget = Batch(puzzles), whole("budget", budget)
    if batch.array is not None:
        return _rows(
            batch, lambda it, row: _native.solve_rows(it, row, budget), threads
        )
    return _in_kind(batch, batch.each_proper(lambda it: it.solve(budget), threads, 16))


@overload
def canonical(puzzles: One, *, threads: int | None = ...) -> str: ...
@overload
def canonical(puzzles: Integers, *, threads: int | None = ...) -> Cells: ...
@overload
def canonical(puzzles: Puzzles, *, threads: int | None = ...) -> Any: ...
def canonical(puzzles: Puzzles, *, threads: int | None = None) -> Any:
    """Each puzzle's minlex form, which is the same for all its disguises."""
    batch = Batch(puzzles)
    if batch.array is not None:
        return _rows(batch, _native.canonical_rows, threads)
    return _in_kind(batch, batch.each(lambda _, it: it.canonical(), threads, ROWS))


@overload
def check(puzzles: One, *, budget: int = ..., threads: int | None = ...) -> str: ...
@overload
def check(puzzles: Puzzles, *, budget: int = ..., threads: int | None = ...) -> Any: ...
def check(
    puzzles: Puzzles, *, budget: int = DEFAULT_BUDGET, threads: int | None = None
) -> Any:
    """Each puzzle's verdict: unique, multiple, unsolvable, invalid or gave-up."""
    batch, budget = Batch(puzzles), whole("budget", budget)
    if batch.array is None:
        return _result(
            batch, batch.each(lambda _, it: it.check(budget), threads, 16), str
        )
    return _column(
        batch, lambda it: _native.check_rows(batch.cells(it), budget), str, threads
    )


@overload
def count(
    puzzles: One, *, limit: int = ..., budget: int = ..., threads: int | None = ...
) -> int: ...
@overload
def count(
    puzzles: Puzzles, *, limit: int = ..., budget: int = ..., threads: int | None = ...
) -> Any: ...
def count(
    puzzles: Puzzles,
    *,
    limit: int = 1_000_000,
    budget: int = DEFAULT_BUDGET,
    threads: int | None = None,
) -> Any:
    """How many solutions each puzzle has, counting no further than `limit`."""
    batch, budget = Batch(puzzles), whole("budget", budget)
    limit = whole("limit", limit, 1, 2**63 - 1)
    if batch.array is None:
        counts = batch.each(lambda _, it: it.count(limit, budget), threads)
        return _result(batch, counts, np.int64)

    def of_rows(rows: slice) -> list[int]:
        return _native.count_rows(batch.cells(rows), rows.start, limit, budget)

    # With a high limit a row may take long, and a part should not.
    return _column(batch, of_rows, np.int64, threads, ROWS if limit <= 1000 else 64)


@overload
def grade(puzzles: One, *, budget: int = ..., threads: int | None = ...) -> Grade: ...
@overload
def grade(puzzles: Puzzles, *, budget: int = ..., threads: int | None = ...) -> Any: ...
def grade(
    puzzles: Puzzles, *, budget: int = DEFAULT_BUDGET, threads: int | None = None
) -> Any:
    """Each classic puzzle's `Grade`: its rating, its level and its techniques."""
    budget = whole("budget", budget)
    return _ask(puzzles, lambda it: Grade(**json.loads(it.grade(budget))), threads)


@overload
def rate(puzzles: One, *, budget: int = ..., threads: int | None = ...) -> float: ...
@overload
def rate(puzzles: Puzzles, *, budget: int = ..., threads: int | None = ...) -> Any: ...
def rate(
    puzzles: Puzzles, *, budget: int = DEFAULT_BUDGET, threads: int | None = None
) -> Any:
    """Each classic puzzle's rating on Sudoku Explainer's scale.

    Of many, it is an array, with NaN where there is not exactly one solution.
    """
    batch, budget = Batch(puzzles), whole("budget", budget)
    ratings = batch.each_proper(
        lambda it: json.loads(it.grade(budget))["rating"], threads
    )
    return _result(batch, ratings, np.float64)


@overload
def level(puzzles: One, *, budget: int = ..., threads: int | None = ...) -> str: ...
@overload
def level(puzzles: Puzzles, *, budget: int = ..., threads: int | None = ...) -> Any: ...
def level(
    puzzles: Puzzles, *, budget: int = DEFAULT_BUDGET, threads: int | None = None
) -> Any:
    """Each puzzle's level, on any board: from "beginner" to "extreme"."""
    budget = whole("budget", budget)
    return _ask(puzzles, lambda it: it.level(budget), threads)


@overload
def hint(
    puzzles: One, *, teacher: bool = ..., budget: int = ..., threads: int | None = ...
) -> Hint: ...
@overload
def hint(
    puzzles: Puzzles,
    *,
    teacher: bool = ...,
    budget: int = ...,
    threads: int | None = ...,
) -> Any: ...
def hint(
    puzzles: Puzzles,
    *,
    teacher: bool = False,
    budget: int = DEFAULT_BUDGET,
    threads: int | None = None,
) -> Any:
    """Each puzzle's next step. The `teacher` gives the one that is easiest to see."""
    budget = whole("budget", budget)
    return _ask(puzzles, lambda it: Hint(it.hint(teacher, budget)), threads)


@overload
def explain(
    puzzles: One, *, teacher: bool = ..., budget: int = ..., threads: int | None = ...
) -> Explanation: ...
@overload
def explain(
    puzzles: Puzzles,
    *,
    teacher: bool = ...,
    budget: int = ...,
    threads: int | None = ...,
) -> Any: ...
def explain(
    puzzles: Puzzles,
    *,
    teacher: bool = False,
    budget: int = DEFAULT_BUDGET,
    threads: int | None = None,
) -> Any:
    """Every step from each puzzle to its solution."""
    budget = whole("budget", budget)
    return _ask(puzzles, lambda it: Explanation(it.explain(teacher, budget)), threads)


@overload
def verify(puzzles: One, answers: Any, *, threads: int | None = ...) -> bool: ...
@overload
def verify(puzzles: Puzzles, answers: Any, *, threads: int | None = ...) -> Any: ...
def verify(puzzles: Puzzles, answers: Any, *, threads: int | None = None) -> Any:
    """Whether each answer solves its puzzle, which may have other solutions too.

    An answer that is missing or is no grid is wrong. `flaw` says why one is.
    """
    batch = Batch(puzzles)
    given = _answers(batch, answers)
    is_numbers = isinstance(given, np.ndarray) and given.dtype.kind in "iu"
    if (
        batch.array is None
        or not is_numbers
        or np.shape(given)[1:] not in [(81,), (9, 9)]
    ):
        return _result(
            batch, [it is None for it in _flaws(batch, given, threads)], bool
        )

    def of_rows(rows: slice) -> list[bool]:
        # 265 must not wrap round to 9.
        cells = np.clip(given[rows], 0, 10).astype(np.uint8)
        return _native.verify_rows(batch.cells(rows), cells.tobytes())

    return _column(batch, of_rows, bool, threads)


@overload
def flaw(puzzles: One, answers: Any, *, threads: int | None = ...) -> str | None: ...
@overload
def flaw(puzzles: Puzzles, answers: Any, *, threads: int | None = ...) -> Any: ...
def flaw(puzzles: Puzzles, answers: Any, *, threads: int | None = None) -> Any:
    """The first thing that is wrong with each answer, or `None` if it is correct."""
    batch = Batch(puzzles)
    flaws = _flaws(batch, _answers(batch, answers), threads)
    return flaws[0] if batch.is_one else flaws


def to_array(puzzles: Puzzles) -> Cells:
    """The clues of puzzles of one size, shaped (N, 81) if that is 9 by 9."""

    def givens(_row: int, puzzle: _native.Puzzle) -> bytes:
        # What a line cannot hold, an array cannot either.
        puzzle.convert("line")
        return puzzle.givens

    rows = Batch(puzzles).each(givens, 1, ROWS)
    if len(set(map(len, rows))) > 1:
        raise ValueError("the puzzles are of different sizes")
    cells = np.frombuffer(bytearray().join(rows), np.uint8)
    return cells.reshape(-1, len(rows[0]) if rows else 81)


def to_puzzles(
    rows: Iterable[Any], *, box: str = "3x3", variant: Variants = ()
) -> list[Puzzle]:
    """Each row or line as a `Puzzle`, with the size and rules that it leaves out."""
    puzzles = []
    for number, row in enumerate(rows):
        try:
            puzzles.append(Puzzle(row, box=box, variant=variant))
        except ValueError as error:
            raise ValueError(f"row {number}: {error}") from None
    return puzzles


def to_lines(puzzles: Puzzles) -> list[str]:
    """Each puzzle as the line that the `sudoku` command prints, with . for a blank."""
    batch = Batch(puzzles)
    if batch.array is None:
        return batch.each(lambda _, it: it.convert("line"), 1, ROWS)
    symbols = bytes.maketrans(bytes(range(10)), b".123456789")
    text = (
        b"".join(in_parts(len(batch), ROWS, batch.cells, 1)).translate(symbols).decode()
    )
    return [text[start : start + 81] for start in range(0, len(text), 81)]


def _answers(batch: Batch, answers: Any) -> Sequence[Any] | NDArray[Any]:
    if hasattr(answers, "__array__"):
        answers = np.asarray(answers)
    if (
        batch.is_one
        and isinstance(answers, list | tuple)
        and any(isinstance(it, str) and len(it) > LONGEST_ROW for it in answers)
    ):
        raise ValueError(f"there are {len(answers)} answers for 1 puzzle")
    if batch.is_one:
        return answers[np.newaxis] if isinstance(answers, np.ndarray) else [answers]
    number = 1 if isinstance(answers, str | bytes) else len(answers)
    if number != len(batch):
        raise ValueError(f"there are {number} answers for {len(batch)} puzzles")
    if isinstance(answers, np.ndarray):
        return answers
    return [answers] if isinstance(answers, str | bytes) else list(answers)


def _flaws(
    batch: Batch, answers: Sequence[Any] | NDArray[Any], threads: int | None
) -> list[str | None]:
    def of_row(row: int, puzzle: _native.Puzzle) -> str | None:
        answer = answers[row]
        # pandas has NaN for a missing string.
        if answer is None or isinstance(answer, float):
            return puzzle.flaw("")
        try:
            return puzzle.flaw(spelled(answer))
        except ValueError as error:
            return str(error)

    return batch.each(of_row, threads, ROWS)


def _ask(
    puzzles: Puzzles, ask: Callable[[_native.Puzzle], T], threads: int | None
) -> Any:
    """One answer, or a list with `None` where there is not exactly one solution."""
    batch = Batch(puzzles)
    answers = batch.each_proper(ask, threads)
    return answers[0] if batch.is_one else answers


def _result(batch: Batch, answers: Sequence[Any], dtype: type) -> Any:
    return answers[0] if batch.is_one else np.array(answers, dtype)


def _column(
    batch: Batch,
    of_rows: Callable[[slice], list[T]],
    dtype: type,
    threads: int | None,
    size: int = ROWS,
) -> Any:
    parts = in_parts(len(batch), size, of_rows, threads)
    return _result(batch, [answer for part in parts for answer in part], dtype)


def _rows(
    batch: Batch, ask: Callable[[bytes, int], bytes], threads: int | None
) -> Cells:
    """A grid for each puzzle of an array, in the array's shape."""
    grids = np.empty((len(batch), 81), np.uint8)

    def fill(rows: slice) -> None:
        cells = ask(batch.cells(rows), rows.start)
        grids[rows] = np.frombuffer(cells, np.uint8).reshape(-1, 81)

    in_parts(len(batch), ROWS, fill, threads)
    return grids.reshape(batch.shape)


def _in_kind(batch: Batch, grids: Sequence[tuple[str, bytes] | None]) -> Any:
    """Each grid as a line, or as lists if its puzzle was such."""

    def like(puzzle: Any, grid: tuple[str, bytes] | None) -> Any:
        if grid is None or isinstance(puzzle, str | bytes | Puzzle):
            return grid and grid[0]
        cells = np.frombuffer(grid[1], np.uint8)
        return cells.reshape(9, 9).tolist() if len(puzzle) == 9 else cells.tolist()

    results = [like(*pair) for pair in zip(batch.items, grids, strict=True)]
    return results[0] if batch.is_one else results
