"""New puzzles from a seed."""

from __future__ import annotations

import math
import secrets
from typing import TYPE_CHECKING, TypedDict

import numpy as np

from . import _native
from ._jobs import in_parts, whole
from ._native import DEFAULT_BUDGET
from ._puzzle import Cells, Puzzle, Variants, variant_names

if TYPE_CHECKING:
    from typing_extensions import Unpack


class Conditions(TypedDict, total=False):
    """The options of `sudoku generate`. A rating is a number, or a pair of bounds."""

    box: str
    variant: Variants
    level: str | None
    symmetry: str | None
    clues: int | None
    rating: float | tuple[float, float] | None
    needs: str | None
    pattern: str | None
    climb: bool
    uniform: bool


def generate(
    n: int = 1,
    seed: int | None = None,
    *,
    offset: int = 0,
    budget: int = DEFAULT_BUDGET,
    threads: int | None = None,
    **conditions: Unpack[Conditions],
) -> Cells:
    """The puzzles of `sudoku generate`, shaped (n, 81), each with one solution.

    Puzzle number `offset + i` depends only on that number, the seed and the
    conditions. So two calls with one seed share their puzzles, unless their offsets
    keep them apart. With no seed, one is drawn.

    An array has only clues. With a `box` or a `variant`, pass it to `to_puzzles`
    before you ask anything of it.
    """
    generator = _generator(n, seed, offset, conditions)
    budget = whole("budget", budget)
    if (cells := generator.cells) is None:
        raise ValueError("an array cannot hold cages or regions; use generate_puzzles")
    puzzles = np.empty((n, cells), np.uint8)

    def fill(rows: slice) -> None:
        made = generator.rows(offset + rows.start, rows.stop - rows.start, budget)
        puzzles[rows] = np.frombuffer(made, np.uint8).reshape(-1, cells)

    in_parts(n, 1 if generator.is_slow else 1024, fill, threads)
    return puzzles


def generate_puzzles(
    n: int = 1,
    seed: int | None = None,
    *,
    offset: int = 0,
    budget: int = DEFAULT_BUDGET,
    threads: int | None = None,
    **conditions: Unpack[Conditions],
) -> list[Puzzle]:
    """The same as a list of `Puzzle`, which can hold killers and jigsaws too."""
    generator = _generator(n, seed, offset, conditions)
    budget = whole("budget", budget)
    return in_parts(
        n,
        1,
        lambda rows: Puzzle(generator.puzzle(offset + rows.start, budget)),
        threads,
    )


def _generator(
    n: int, seed: int | None, offset: int, conditions: Conditions
) -> _native.Generator:
    whole("offset + n", whole("offset", offset) + whole("n", n))
    if unknown := conditions.keys() - Conditions.__annotations__.keys():
        raise TypeError(f"unexpected keyword argument {min(unknown)!r}")
    options = {
        name: str(value)
        for name, value in conditions.items()
        if name not in ("box", "variant") and value is not None and value is not False
    }
    if (clues := conditions.get("clues")) is not None:
        whole("clues", clues)
    if (rating := conditions.get("rating")) is not None:
        least, most = rating if isinstance(rating, tuple | list) else (rating, rating)
        options["rating"] = str(least)
        if most != math.inf:
            options["rating_to"] = str(most)
    return _native.Generator(
        secrets.randbits(48) if seed is None else whole("seed", seed),
        conditions.get("box", "3x3"),
        variant_names(conditions.get("variant", ())),
        options,
    )
