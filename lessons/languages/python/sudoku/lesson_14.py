"""Checking an answer is far simpler than finding it, so we check every solver."""

from typing import Literal, NamedTuple

from .lesson_13 import *


class Flaw(NamedTuple):
    """Why a grid is not a solution. For a clash, `cell` is the clash's second cell."""

    kind: Literal["blank", "clue-changed", "clash"]
    cell: Cell


def verify(puzzle: Grid, solution: Grid) -> Flaw | None:
    """The first flaw in `solution`, or None if it solves `puzzle`.

    That is the lowest cell that is blank or differs from its clue. If there is no such
    cell, it is the first clash.
    """
    for cell in CELLS:
        if solution[cell] is None:
            return Flaw("blank", cell)
        if puzzle[cell] not in (None, solution[cell]):
            return Flaw("clue-changed", cell)
    clash = validate(solution)
    return None if clash is None else Flaw("clash", clash.second)
