"""Guess and go deeper. When a cell has no candidate, return and try the next guess."""

from collections.abc import Callable

from .lesson_11 import *

# A rule for which blank to fill next. It returns None only for a full grid.
Choose = Callable[[Grid], Cell | None]


def backtrack(puzzle: Grid, budget: Budget) -> Grid | None:
    """Solve `puzzle` by always filling its first blank. None means "no solution"."""
    return backtrack_with(first_blank, puzzle, budget)


def backtrack_with(choose: Choose, puzzle: Grid, budget: Budget) -> Grid | None:
    """Solve `puzzle`, filling the cells that `choose` picks.

    Pay one node for the puzzle itself. Then return None if its clues clash, and
    otherwise search. If the budget runs out, let GaveUp reach the caller.
    """
    budget.spend(1)
    # Candidates keep each guess within the rules, but nothing else looks at the clues.
    if validate(puzzle) is not None:
        return None
    return _search(choose, puzzle, budget)


def _search(choose: Choose, grid: Grid, budget: Budget) -> Grid | None:
    """The first solution below the valid position `grid`, trying low digits first."""
    cell = choose(grid)
    if cell is None:
        return grid
    for digit in members(candidates(grid, cell)):
        solution = _search(choose, try_digit(grid, cell, digit, budget), budget)
        if solution is not None:
            return solution
    return None
