"""A guess is made on a copy, so nothing is undone. It is paid for, so a search ends."""

from typing import Literal, NamedTuple

from .lesson_10 import *

Reason = Literal["guess", "naked", "hidden"]


class Placement(NamedTuple):
    """A digit that is put into a cell. Lessons 16 and 17 explain the other reasons."""

    cell: Cell
    digit: Digit
    reason: Reason


class GaveUp(Exception):
    """The budget ran out. This says nothing about whether the puzzle has a solution."""


class Budget:
    """How many nodes a search may visit, and how many it has. A node is a position."""

    def __init__(self, limit: int = 10_000_000, keep_notes: bool = False) -> None:
        self.limit = limit
        self.spent = 0
        self.keep_notes = keep_notes
        self.notes: list[Placement] = []

    def left(self) -> int:
        """How many more nodes can be paid for."""
        return self.limit - self.spent

    def note(self, placement: Placement) -> None:
        """Write down a placement, if this budget keeps notes. It costs no node."""
        if self.keep_notes:
            self.notes.append(placement)

    def spend(self, nodes: int) -> None:
        """Pay for `nodes` more nodes. If fewer are left, pay nothing: raise GaveUp."""
        if nodes > self.left():
            raise GaveUp
        self.spent += nodes


def try_digit(grid: Grid, cell: Cell, digit: Digit, budget: Budget) -> Grid:
    """A copy of `grid` with `digit` in `cell`. Pay one node, and then note a guess."""
    budget.spend(1)
    budget.note(Placement(cell, digit, "guess"))
    child = grid.copy()
    child[cell] = digit
    return child
