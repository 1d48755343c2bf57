"""Keep searching after the first solution, and you learn whether it is the only one."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from .lesson_20 import *

# A function that is called with each solution.
Found = Callable[[Grid], None]


class Verdict(NamedTuple):
    """What a puzzle turns out to be. Only a "unique" puzzle has a `solution`."""

    kind: Literal["invalid", "unsolvable", "unique", "multiple"]
    solution: Grid | None = None


def each_solution(marks: Marks, limit: int, budget: Budget, found: Found) -> int:
    """Call `found` with each solution, up to `limit` of them, and return how many."""
    return _explore(marks.copy(), naked_singles(marks), limit, budget, found)


def count_solutions(puzzle: Grid, limit: int, budget: Budget) -> int:
    """How many solutions `puzzle` has, counting no further than `limit`."""
    return each_solution(candidate_grid(puzzle), limit, budget, lambda _: None)


def _explore(
    marks: Marks, start: list[Placement], limit: int, budget: Budget, found: Found
) -> int:
    """One node, as in lesson 20, but go on until `limit` solutions are found below it.

    Call `found` with each solution, and return how many there were. With a limit of 0
    there is nothing to look for, and nothing is spent.
    """
    if limit == 0:
        return 0
    budget.spend(1)
    try:
        propagate(marks, start, budget)
    except Contradiction:
        return 0
    cell = fewest_candidates(marks)
    if cell is None:
        found(to_grid(marks))
        return 1
    count = 0
    for digit in members(marks[cell]):
        guess = Placement(cell, digit, "guess")
        count += _explore(marks.copy(), [guess], limit - count, budget, found)
    return count


def verdict(puzzle: Grid, budget: Budget) -> Verdict:
    """Which of the four kinds of puzzle this is.

    Clashing clues are "invalid", and cost no node. A second solution settles the
    verdict, so do not look for a third.
    """
    if validate(puzzle) is not None:
        return Verdict("invalid")
    solutions: list[Grid] = []
    each_solution(candidate_grid(puzzle), 2, budget, solutions.append)
    if len(solutions) == 1:
        return Verdict("unique", solutions[0])
    return Verdict("multiple" if solutions else "unsolvable")
