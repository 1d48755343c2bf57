"""Guess where there is least to choose from, and a wrong turn shows itself sooner."""

from .lesson_12 import *


def most_constrained(grid: Grid) -> Cell | None:
    """The blank cell with the fewest candidates, or None if the grid is full.

    Ties go to the lowest cell. A blank with no candidate has the fewest of all.
    """
    blanks = (cell for cell in CELLS if grid[cell] is None)
    return min(blanks, key=lambda cell: size(candidates(grid, cell)), default=None)


def backtrack_fewest(puzzle: Grid, budget: Budget) -> Grid | None:
    """Solve `puzzle` by always filling its most constrained cell."""
    return backtrack_with(most_constrained, puzzle, budget)
