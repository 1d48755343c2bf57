"""Help for people who make puzzles. Each function works on every board."""

from __future__ import annotations

import json
from typing import Any

from ._jobs import flag, whole
from ._native import DEFAULT_BUDGET
from ._puzzle import Puzzle
from ._questions import Puzzles, _ask


def candidates(
    puzzles: Puzzles,
    *,
    true: bool = False,
    budget: int = DEFAULT_BUDGET,
    threads: int | None = None,
) -> Any:
    """Returns a list of digits for each cell of a puzzle, row by row.

    These are the digits that would not repeat a clue. With `true=True`, they are the
    digits that the cell has in at least one solution.
    """
    true, budget = flag("true", true), whole("budget", budget)
    return _ask(
        puzzles, lambda part: part.candidates(true, budget), json.loads, threads
    )


def clues(
    puzzles: Puzzles, *, budget: int = DEFAULT_BUDGET, threads: int | None = None
) -> Any:
    """Says which clue a puzzle does not need, or which would make its solution unique.

    The result is a dictionary with the keys "minimal", "redundant" and "add", as in
    the JSON of `sudoku clues`.
    """
    budget = whole("budget", budget)
    return _ask(puzzles, lambda part: part.advice(budget), json.loads, threads)


def minimise(
    puzzles: Puzzles, *, budget: int = DEFAULT_BUDGET, threads: int | None = None
) -> Any:
    """Returns a `Puzzle` with the same rules and solution, that needs all its clues."""
    budget = whole("budget", budget)
    return _ask(puzzles, lambda part: part.minimise(budget), Puzzle, threads)
