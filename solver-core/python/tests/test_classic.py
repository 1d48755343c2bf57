import doctest
import json
import pickle
import signal
import subprocess
import sys
from xml.etree import ElementTree

import numpy as np
import pandas as pd
import pytest
import solver_core as sc

PUZZLES = sc.generate(5000, seed=7)


def test_the_package_docs_are_true():
    assert doctest.testmod(sc) == (0, 6)


@pytest.mark.parametrize(
    ("options", "conditions"),
    [
        ("-n 1500 --offset 9", {"n": 1500, "offset": 9}),
        (
            "-n 3 --level hard --symmetry half",
            {"n": 3, "level": "hard", "symmetry": "half"},
        ),
        ("--rating 2.5..4", {"rating": (2.5, 4)}),
        ("--climb --clues 20", {"climb": True, "clues": 20}),
    ],
)
def test_a_seed_gives_the_commands_puzzles(run, options, conditions):
    expected = run(f"sudoku generate --seed 42 {options}").split()
    for threads in (1, 3):
        assert (
            sc.to_lines(sc.generate(seed=42, threads=threads, **conditions)) == expected
        )


def test_every_answer_is_the_commands(run):
    puzzles = PUZZLES[:40]

    def said(command):
        return run(
            f"sudoku {command}", text="\n".join(sc.to_lines(puzzles))
        ).splitlines()

    assert sc.to_lines(sc.solve(puzzles)) == said("solve")
    assert sc.to_lines(sc.canonical(puzzles)) == said("canonical")
    assert list(sc.rate(puzzles)) == [float(it.split()[0]) for it in said("rate")]
    assert sc.level(puzzles) == said("rate --level-only")
    assert list(map(str, sc.hint(puzzles))) == said("hint")
    assert [
        [step.fields for step in it.steps] for it in sc.explain(puzzles, teacher=True)
    ] == [json.loads(it)["steps"] for it in said("explain --teacher --format json")]


@pytest.mark.parametrize("dtype", ["u1", "i1", "u2", ">i4", "i8", "u8"])
@pytest.mark.parametrize(
    "laid_out",
    [
        lambda it: it,
        np.asfortranarray,
        lambda it: it[::-2],
        lambda it: it.reshape(-1, 9, 9).transpose(0, 2, 1),
        lambda it: it[3],
        lambda it: it[3].reshape(9, 9),
        lambda it: it[:0],
    ],
)
def test_an_array_of_any_type_and_layout_keeps_its_shape(dtype, laid_out):
    solutions = sc.solve(laid_out(PUZZLES.astype(dtype)))
    assert solutions.dtype == np.uint8
    assert np.array_equal(solutions, laid_out(sc.solve(PUZZLES)))


def test_text_and_lists_come_back_as_they_went(named):
    puzzle, solution = named("easy"), named("easy-solved")
    rows = sc.Puzzle(puzzle).givens.tolist()
    solved_rows = sc.Puzzle(solution).givens.tolist()
    assert sc.solve(puzzle) == sc.solve(str(sc.Puzzle(puzzle))) == solution
    assert sc.solve(rows) == solved_rows
    assert sc.solve([[it or None for it in row] for row in rows]) == solved_rows
    assert sc.solve([[str(it or ".") for it in row] for row in rows]) == solved_rows
    assert sc.solve([rows] * 9) == [solved_rows] * 9
    assert sc.solve([puzzle] * 9) == sc.solve(pd.Series([puzzle] * 9)) == [solution] * 9
    assert sc.solve([]) == []


def test_of_many_puzzles_an_improper_one_only_keeps_its_place(named):
    lines = [named(it) for it in ("two-ways", "clashing", "hard", "dead")]
    array = sc.to_array(lines)
    assert list(sc.solve(array).any(axis=1)) == [False, False, True, False]
    for puzzles in (lines, array):
        assert list(sc.check(puzzles)) == [
            "multiple",
            "invalid",
            "unique",
            "unsolvable",
        ]
        assert list(sc.count(puzzles)) == [2, 0, 1, 0]
        assert np.array_equal(
            sc.rate(puzzles), [np.nan, np.nan, 2.6, np.nan], equal_nan=True
        )
    with pytest.raises(sc.ImproperError, match="more than one"):
        sc.solve(lines[0])
    with pytest.raises(sc.GaveUpError, match="row 0"):
        sc.count(np.zeros((2, 81), int), budget=5)


@pytest.mark.parametrize("value", [10, -1, 256 + 5])
@pytest.mark.parametrize(
    "ask", [sc.solve, sc.check, sc.count, sc.canonical, sc.to_lines]
)
def test_a_bad_cell_is_named_with_its_row(ask, value):
    puzzles = PUZZLES.astype(int)
    puzzles[4500, 10] = value
    with pytest.raises(ValueError, match=f"row 4500: r2c2 is {value};"):
        ask(puzzles)


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: sc.solve("." * 80), "expected 81 cells, found 80"),
        (lambda: sc.rate(["." * 81, "." * 80 + "\ud800z"]), "row 1: "),
        (lambda: sc.solve([[0] * 9] * 8 + [[0] * 8]), "differ in length"),
        (lambda: sc.solve([[0] * 9] * 8 + [[0] * 8 + [12]]), "'12' at r9c9"),
        (lambda: sc.solve([[0] * 9] * 8), "found 72"),
        (lambda: sc.solve(np.zeros((3, 80), int)), r"not \(3, 80\)"),
        (lambda: sc.solve(np.zeros((3, 81))), "not float64"),
        (lambda: sc.canonical(np.ones((1, 81), int)), "row 0: 1 appears twice"),
        (lambda: sc.generate(-1), "n must be"),
        (lambda: sc.generate(seed=2**64), "seed must be"),
        (lambda: sc.generate(level="tricky"), "the levels are"),
        (lambda: sc.generate(clues=16), "no puzzle can meet"),
        (lambda: sc.solve(PUZZLES, threads=0), "threads must be"),
        (lambda: sc.verify(PUZZLES, PUZZLES[1:]), "4999 answers for 5000"),
    ],
)
def test_bad_input_is_a_value_error_with_its_cause(call, cause):
    with pytest.raises(ValueError, match=cause):
        call()


def test_an_answer_that_is_no_solution_is_wrong_and_not_an_error(named):
    answers = sc.solve(PUZZLES).astype(int)
    answers[1, 0] += 256
    answers[4999, 5] = -1
    for given in (answers, answers.astype(float), answers.reshape(-1, 9, 9).tolist()):
        assert list(np.flatnonzero(~sc.verify(PUZZLES, given))) == [1, 4999]
    texts = pd.Series([f"It is {named('easy-solved')}.", None, "Sorry", named("easy")])
    assert sc.flaw([named("easy")] * 4, texts)[:2] == [None, "the answer is missing"]
    assert list(sc.verify([named("easy")] * 4, texts)) == [True, False, False, False]
    assert not sc.verify([named("easy")], [{"solution": named("easy-solved")}])[0]
    with pytest.raises(ValueError, match="2 answers for 1 puzzle"):
        sc.verify(named("easy"), ["no", named("easy-solved")])
    assert sc.verify("." * 81, named("easy-solved")) is True


def test_a_puzzle_and_a_step_draw_themselves(named):
    puzzle = sc.Puzzle(named("hard"))
    assert pickle.loads(pickle.dumps(puzzle)) == puzzle

    def words(it):
        return list(ElementTree.fromstring(it._repr_svg_()).itertext())

    assert sum(map(str.isdigit, words(puzzle))) == 17
    for step in (sc.hint(puzzle).step, sc.explain(puzzle).steps[20]):
        assert str(step)[:20] in " ".join(words(step))
    assert sc.hint(named("easy-solved"))._repr_svg_() is None


@pytest.mark.parametrize(
    "job",
    [
        "sc.generate(seed=1, climb=True, clues=17, budget=2**60)",
        "sc.count('.' * 81, limit=2**60, budget=2**60)",
    ],
)
def test_ctrl_c_ends_a_job_that_would_never_end(job):
    # The timer can print only if the job has released the interpreter's lock.
    script = f"""
import signal, threading, solver_core as sc
signal.signal(signal.SIGINT, signal.default_int_handler)
threading.Timer(0.3, lambda: print("busy", flush=True)).start()
try:
    {job}
except KeyboardInterrupt:
    print("interrupted")
"""
    with subprocess.Popen(
        [sys.executable, "-c", script], stdout=subprocess.PIPE
    ) as child:
        try:
            assert child.stdout.readline() == b"busy\n"
            child.send_signal(signal.SIGINT)
            assert (child.wait(60), child.stdout.read()) == (0, b"interrupted\n")
        finally:
            child.kill()
