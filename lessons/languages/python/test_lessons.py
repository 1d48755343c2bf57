"""The lessons' tests, for pytest. To test only lesson 8, run `pytest -k lesson_08`.

These are the same cases that the tutor uses. They are in the folder fixtures/vectors.
"""

import json
from itertools import islice
from pathlib import Path

import pytest

import calls

FIXTURES = next(
    folder / "fixtures"
    for folder in Path(__file__).resolve().parents
    if (folder / "fixtures").is_dir()
)

PUZZLES = {
    path.stem: path.read_text(encoding="utf-8").split()[-1]
    for path in (FIXTURES / "puzzles").glob("*.txt")
}


def read(path):
    return json.loads((FIXTURES / path).read_text(encoding="utf-8"))


def written_out(value):
    """Replace each name of a puzzle by its 81 characters."""
    if isinstance(value, list):
        return [written_out(item) for item in value]
    return PUZZLES.get(value, value)


def all_tests():
    """The index lists the tests in order. Each takes the next few cases of its file."""
    files = {}
    for lesson, tests in read("vector-tests.json").items():
        # A handout may end before the last lesson.
        if not (Path(__file__).parent / f"sudoku/lesson_{lesson}.py").exists():
            continue
        for test in tests:
            if test["file"] not in files:
                files[test["file"]] = iter(read(test["file"]))
            cases = list(islice(files[test["file"]], test["cases"]))
            yield pytest.param(test["why"], cases, id=f"lesson_{lesson}-{test['name']}")


@pytest.mark.parametrize(("why", "cases"), list(all_tests()))
def test(why, cases):
    for name, arguments, expected in cases:
        answer = calls.answer(calls.lesson_for(name), name, written_out(arguments))
        # Comparing the JSON treats a tuple as a list, and does not treat 1 as True.
        yours, expected = json.dumps(answer), json.dumps(expected)
        assert yours == expected, f"{why}\nThe call that fails: {name} {arguments}"
