"""The assembled engine: one class, through which a program asks every question."""

from .lesson_27 import *


class Solver:
    """Answers questions about puzzles. Each question gets a new budget of `nodes`."""

    def __init__(self, nodes: int = 10_000_000) -> None:
        self.nodes = nodes

    def verdict(self, puzzle: Grid) -> Verdict:
        """Whether `puzzle` is invalid, unsolvable, unique, or has several solutions."""
        return verdict(puzzle, Budget(self.nodes))

    def solve(self, puzzle: Grid) -> Grid:
        """The one solution of `puzzle`. Raise NotProper if it has none or several."""
        kind, solution = self.verdict(puzzle)
        if solution is None:
            raise NotProper(kind)
        return solution

    def count(self, puzzle: Grid, limit: int) -> int:
        """How many solutions `puzzle` has, counting no further than `limit`."""
        return count_solutions(puzzle, limit, Budget(self.nodes))

    def rate(self, puzzle: Grid) -> Difficulty:
        """The rating of lesson 26."""
        return rate(puzzle, Budget(self.nodes))

    def generate(self, seed: int, index: int) -> Grid:
        """Puzzle number `index`, from 0, of the batch for `seed`."""
        return generate(seed, index, Budget(self.nodes))
