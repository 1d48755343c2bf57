"""Backtracking on the empty grid finds a new grid if its guesses are shuffled."""

from .lesson_23 import *


def random_grid(rng: Rng, budget: Budget) -> Grid:
    """A full, valid grid, chosen by `rng`. Nodes are counted as in `backtrack`."""
    budget.spend(1)
    grid = _fill([None] * 81, rng, budget)
    assert grid is not None, "the empty grid has solutions"
    return grid


def _fill(grid: Grid, rng: Rng, budget: Budget) -> Grid | None:
    """Complete `grid` from its first blank on, or return None if that is impossible.

    List a cell's candidates in ascending order, shuffle them, and try each in turn.
    """
    cell = first_blank(grid)
    if cell is None:
        return grid
    digits = list(members(candidates(grid, cell)))
    shuffle(digits, rng)
    for digit in digits:
        full = _fill(try_digit(grid, cell, digit, budget), rng, budget)
        if full is not None:
            return full
    return None
