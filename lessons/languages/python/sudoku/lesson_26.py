"""Difficulty is the kind of reasoning that a puzzle needs, not its number of clues."""

from typing import Literal

from .lesson_25 import *

Difficulty = Literal["easy", "hard"]


class NotProper(Exception):
    """The puzzle does not have exactly one solution. `kind` is its verdict's kind."""

    def __init__(self, kind: str) -> None:
        super().__init__(kind)
        self.kind = kind


def rate(puzzle: Grid, budget: Budget) -> Difficulty:
    """Return "easy" if singles solve the puzzle, and "hard" if they do not.

    Raise NotProper unless the puzzle has exactly one solution. All the work is paid
    for and noted in `budget`.
    """
    kind, solution = verdict(puzzle, budget)
    if kind != "unique":
        raise NotProper(kind)
    return "easy" if to_grid(deduce(puzzle, budget)) == solution else "hard"
