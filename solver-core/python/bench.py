"""Times `solve` on an array against the command on a file of the same puzzles.

Usage: python bench.py SUDOKU LIST...
"""

import subprocess
import sys
import tempfile
import timeit
from collections.abc import Callable
from functools import partial
from pathlib import Path

import solver_core

PUZZLES = 500_000
RUNS = 7


def compare(sudoku: str, source: Path, folder: Path) -> None:
    # Disguise each copy of a puzzle. With unchanged copies, the processor would learn
    # to predict the solver's branches.
    copies = PUZZLES // len(source.read_text().splitlines()) + 1
    file = folder / "puzzles.txt"
    with file.open("w") as out:
        disguise = [sudoku, "disguise", "--seed=1", f"-n{copies}", str(source)]
        subprocess.run(disguise, stdout=out, check=True)
    array = solver_core.to_array(file.read_text().split())
    for threads in (1, 2):
        command = [sudoku, "solve", f"--jobs={threads}", str(file)]
        contestants: list[Callable[[], object]] = [
            partial(subprocess.run, command, stdout=subprocess.DEVNULL, check=True),
            partial(solver_core.solve, array, threads=threads),
        ]
        turns = [
            [timeit.timeit(call, number=1) for call in contestants] for _ in range(RUNS)
        ]
        theirs, ours = map(min, zip(*turns, strict=True))
        print(
            f"{source.stem}, {threads} threads: {ours / theirs:.2f} times the command"
        )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        for name in sys.argv[2:]:
            compare(sys.argv[1], Path(name), Path(scratch))
