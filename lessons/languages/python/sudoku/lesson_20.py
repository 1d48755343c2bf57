"""Norvig's solver: deduce all that you can, and only then make a guess."""

from .lesson_19 import *


def solve(puzzle: Grid, budget: Budget) -> Grid | None:
    """The first solution that propagation and search find, or None if there is none."""
    marks = candidate_grid(puzzle)
    return _search(marks, naked_singles(marks), budget)


def fewest_candidates(marks: Marks) -> Cell | None:
    """The open cell with the fewest candidates, or None. Ties go to the lowest cell."""
    return min(open_cells(marks), key=lambda cell: size(marks[cell]), default=None)


def _search(marks: Marks, start: list[Placement], budget: Budget) -> Grid | None:
    """One node: pay for it, propagate from `start`, and then guess, low digits first.

    This changes `marks`, so give each guess a copy. A Contradiction means that this
    node has no solution. GaveUp must reach the caller.
    """
    budget.spend(1)
    try:
        propagate(marks, start, budget)
    except Contradiction:
        return None
    cell = fewest_candidates(marks)
    if cell is None:
        return to_grid(marks)
    for digit in members(marks[cell]):
        solution = _search(marks.copy(), [Placement(cell, digit, "guess")], budget)
        if solution is not None:
            return solution
    return None
