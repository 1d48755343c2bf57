"""A cell with one candidate must take it. That may leave a peer with only one too."""

from collections import deque

from .lesson_15 import *


def naked_singles(marks: Marks) -> list[Placement]:
    """A placement for each cell that has one candidate, ascending. Clues count too."""
    return [single for cell in CELLS if (single := naked_single(marks, cell))]


def cascade(marks: Marks, start: list[Placement], budget: Budget) -> None:
    """Make the placements in `start` and each naked single that follows, oldest first.

    Note each placement in `budget` as it leaves the queue. It costs no node, because
    it is not a choice. Let the first Contradiction reach the caller.
    """
    queue = deque(start)
    while queue:
        placement = queue.popleft()
        budget.note(placement)
        for peer in assign(marks, placement.cell, placement.digit):
            if single := naked_single(marks, peer):
                queue.append(single)


def naked_single(marks: Marks, cell: Cell) -> Placement | None:
    """The placement that `cell` is forced into, if it has one candidate."""
    digit = sole(marks[cell])
    return None if digit is None else Placement(cell, digit, "naked")
