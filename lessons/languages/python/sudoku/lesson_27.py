"""Three solvers, one puzzle, equal budgets, and a judge who checks every answer."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from .lesson_26 import *

Runner = Callable[[Grid, Budget], Grid | None]

RUNNERS: list[Runner] = [backtrack, backtrack_fewest, solve]


class Lap(NamedTuple):
    """One runner's result on one puzzle, and the nodes that it spent.

    `finish` is the solution if `verify` accepts it, and "wrong" if it does not. It is
    None if the runner says that there is no solution.
    """

    finish: Grid | Literal["wrong", "gave-up"] | None
    nodes: int


def run(runner: Runner, puzzle: Grid, limit: int) -> Lap:
    """Run one solver with a new budget of `limit` nodes, and check its answer."""
    budget = Budget(limit)
    try:
        answer = runner(puzzle, budget)
    except GaveUp:
        return Lap("gave-up", budget.spent)
    if answer is not None and verify(puzzle, answer) is not None:
        return Lap("wrong", budget.spent)
    return Lap(answer, budget.spent)


def race(puzzle: Grid, limit: int) -> list[Lap]:
    """Run each of the RUNNERS, in order, each with `limit` nodes of its own."""
    return [run(runner, puzzle, limit) for runner in RUNNERS]
