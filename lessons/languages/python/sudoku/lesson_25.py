"""A puzzle is a full grid, without every clue that it can do without."""

from .lesson_24 import *


def dig(solution: Grid, rng: Rng, budget: Budget) -> Grid:
    """A minimal puzzle with this solution. `solution` itself is not changed.

    Visit all 81 cells in a shuffled order. Blank each one, unless that allows a second
    solution.
    """
    cells = list(CELLS)
    shuffle(cells, rng)
    puzzle = solution.copy()
    for cell in cells:
        puzzle[cell] = None
        if count_solutions(puzzle, 2, budget) != 1:
            puzzle[cell] = solution[cell]
    return puzzle


def generate(seed: int, index: int, budget: Budget) -> Grid:
    """Puzzle number `index` of the batch for `seed`. One Rng fills, and then digs."""
    rng = Rng(seed, index)
    return dig(random_grid(rng, budget), rng, budget)
