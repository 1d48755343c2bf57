"""Lays out puzzles on pages for printing."""

from __future__ import annotations

import os
from pathlib import Path

from . import _native
from ._batch import Batch
from ._jobs import flag, whole
from ._native import DEFAULT_BUDGET
from ._questions import Puzzles


def print_book(
    puzzles: Puzzles,
    path: str | os.PathLike[str],
    *,
    title: str = "Sudoku",
    paper: str = "a4",
    gutter: str | None = None,
    per_page: int = 4,
    solutions: bool = False,
    book: bool = False,
    font: str | os.PathLike[str] | None = None,
    budget: int = DEFAULT_BUDGET,
    threads: int | None = None,
) -> None:
    """Writes puzzles to a PDF or an SVG file, as `sudoku print` does.

    The keyword arguments have the same meanings as the options of that command. If the
    file already exists, it is replaced only after the new file is complete, and it
    keeps its permissions.
    """
    path, budget = Path(path), whole("budget", budget)
    is_pdf = path.suffix.lower() == ".pdf"
    if not is_pdf and (font is not None or path.suffix.lower() != ".svg"):
        raise ValueError(f"{path}: the name must end in .pdf, or with no font in .svg")
    options = {
        "path": path,
        "is_pdf": is_pdf,
        "title": title,
        "paper": paper,
        "gutter": gutter,
        "per_page": whole("per_page", per_page),
        "solutions": flag("solutions", solutions),
        "book": flag("book", book),
        "font": None if font is None else Path(font).read_bytes(),
    }
    entries = Batch(puzzles).each(lambda part: part.entries(budget), threads)
    _native.print_book(entries, options)
