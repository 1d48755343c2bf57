"""Each kind of single feeds the other, so repeat them until nothing changes."""

from .lesson_18 import *


def propagate(marks: Marks, start: list[Placement], budget: Budget) -> None:
    """Cascade from `start`, and then from each hidden single, until there is none.

    At the end, check the cells and then the units. Let any Contradiction reach the
    caller.
    """
    cascade(marks, start, budget)
    while single := hidden_single(marks):
        cascade(marks, [single], budget)
    check_cells(marks)
    check_units(marks)


def deduce(puzzle: Grid, budget: Budget) -> Marks:
    """The pencil marks of `puzzle` after propagating from all its naked singles."""
    marks = candidate_grid(puzzle)
    propagate(marks, naked_singles(marks), budget)
    return marks
