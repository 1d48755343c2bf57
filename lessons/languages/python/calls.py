"""How each call of the tests uses the lessons. You do not need to change this file.

In each function, `code` is the lesson's module. The other arguments and the result are
in the JSON form that the book's page "The calls" describes.
"""

import importlib
import sys
from collections.abc import Callable
from typing import Any

# Python could mistake a quickly edited lesson for the one that it has compiled before.
sys.dont_write_bytecode = True

Call = Callable[..., Any]

CALLS: dict[str, tuple[int, Call]] = {}

# Each list that the current call must not change, and a copy of it.
GIVEN: list[tuple[list[Any], list[Any]]] = []

CONTRADICTIONS = {
    "NotACandidate": "not-a-candidate",
    "NoDigit": "no-digit",
    "NoPlace": "no-place",
}


def lesson_for(name: str) -> Any:
    return importlib.import_module(f"sudoku.lesson_{CALLS[name][0]:02}")


def answer(code: Any, name: str, arguments: list[Any]) -> Any:
    GIVEN.clear()
    result = CALLS[name][1](code, *arguments)
    if any(given != copy for given, copy in GIVEN):
        raise ValueError("your code changed a list that it was given; change a copy")
    return result


def read_only(items: list[Any]) -> list[Any]:
    GIVEN.append((items, items.copy()))
    return items


def of_type(kind: type, result: Any) -> Any:
    """Later lessons use the names of its fields, which a plain tuple does not have."""
    if result is not None and not isinstance(result, kind):
        raise TypeError(f"expected a {kind.__name__}, and not {result!r}")
    return result


def call(lesson: int) -> Callable[[Call], Call]:
    def register(function: Call) -> Call:
        CALLS[function.__name__] = lesson, function
        return function

    return register


# From JSON to the lessons' types, and back


def grid(text: str) -> list[int | None]:
    return read_only([None if symbol == "." else int(symbol) for symbol in text])


def read_marks(sets: list[str]) -> list[int]:
    return [sum(1 << (int(digit) - 1) for digit in digits) for digits in sets]


def line(result: Any) -> Any:
    """A grid as its 81 characters. Any other result stays as it is."""
    if not isinstance(result, list):
        return result
    return "".join("." if digit is None else str(digit) for digit in result)


def show_set(bits: int) -> str:
    if not isinstance(bits, int) or not 0 <= bits < 512:
        raise TypeError(f"a set of digits is an int from 0 to 511, and not {bits!r}")
    return "".join(str(bit + 1) for bit in range(9) if bits >> bit & 1)


def show_marks(marks: list[int]) -> list[str]:
    return [show_set(bits) for bits in marks]


def ending(function: Call, *arguments: Any) -> Any:
    """The function's result, or what it raised, if that is one of the course's ends."""
    try:
        return function(*arguments)
    except Exception as error:
        kind = type(error).__name__
        if kind in CONTRADICTIONS:
            return (CONTRADICTIONS[kind], *error.args)
        if kind == "NotProper":
            return error.args[0]
        if kind == "GaveUp":
            return "gave-up"
        raise


def lap(code: Any, solver: Call, text: str, limit: int) -> Any:
    budget = code.Budget(limit)
    return line(ending(solver, grid(text), budget)), budget.spent


def report(code: Any, limit: int, function: Call, *arguments: Any) -> Any:
    """Call a function whose last argument is a budget, and report all that it did."""
    budget = code.Budget(limit, keep_notes=True)
    return line(ending(function, *arguments, budget)), budget.spent, budget.notes


# The board


@call(1)
def new_cell(code: Any, index: int) -> Any:
    return code.new_cell(index)


@call(1)
def cell_at(code: Any, row: int, column: int) -> Any:
    return code.cell_at(row, column)


@call(1)
def row_and_column(code: Any, cell: int) -> Any:
    return code.row_of(cell), code.column_of(cell)


@call(2)
def parse(code: Any, text: str) -> Any:
    try:
        parsed = code.parse(text)
    except code.WrongLength as error:
        return "length", error.found
    except code.Stray as error:
        return "stray", error.cell
    # Later lessons rely on the grid's form, which the line alone would not show.
    if parsed != grid(line(parsed).replace("0", ".")):
        raise TypeError("a grid is a list of ints from 1 to 9, with None for a blank")
    return code.to_line(parsed), code.clue_count(parsed)


@call(3)
def boxed(code: Any, text: str) -> Any:
    return code.boxed(grid(text)).split("\n")


@call(4)
def units(code: Any, cell: int) -> Any:
    return code.units(cell)


@call(4)
def unit_cells(code: Any, unit: int) -> Any:
    return code.cells_of(unit)


@call(5)
def peers(code: Any, cell: int) -> Any:
    return code.peers(cell)


@call(6)
def validate(code: Any, text: str) -> Any:
    return of_type(code.Clash, code.validate(grid(text)))


# Candidates


@call(7)
def set_and_digit(code: Any, bits: int, digit: int) -> Any:
    only, contains = code.only(digit), code.contains(bits, digit)
    return only, contains, code.with_digit(bits, digit), code.without(bits, digit)


@call(7)
def digit_set(code: Any, digits: list[int]) -> Any:
    bits = code.set_of(digits)
    return bits, code.size(bits), code.first(bits), code.sole(bits)


@call(8)
def candidates(code: Any, text: str, cell: int) -> Any:
    return show_set(code.candidates(grid(text), cell))


@call(9)
def candidate_grid(code: Any, text: str) -> Any:
    return show_marks(code.candidate_grid(grid(text)))


@call(9)
def to_grid(code: Any, sets: list[str]) -> Any:
    return line(code.to_grid(read_only(read_marks(sets))))


# Backtracking


@call(10)
def first_blank(code: Any, text: str) -> Any:
    return code.first_blank(grid(text))


@call(11)
def spend(code: Any, limit: int, payments: list[int]) -> Any:
    budget = code.Budget(limit)
    return [(ending(budget.spend, nodes), budget.spent) for nodes in payments]


@call(11)
def children(code: Any, text: str, cell: int, limit: int) -> Any:
    parent, budget = grid(text), code.Budget(limit)
    digits = code.members(code.candidates(parent, cell))
    tried = [ending(code.try_digit, parent, cell, digit, budget) for digit in digits]
    return [line(child) for child in tried]


@call(11)
def try_digit(code: Any, text: str, cell: int, digit: int, limit: int) -> Any:
    return report(code, limit, code.try_digit, grid(text), cell, digit)


@call(11)
def parent_after(code: Any, text: str, cell: int, digit: int) -> Any:
    parent = grid(text)
    code.try_digit(parent, cell, digit, code.Budget())
    return line(parent)


@call(12)
def backtrack(code: Any, text: str, limit: int) -> Any:
    return lap(code, code.backtrack, text, limit)


@call(12)
def backtrack_from_the_end(code: Any, text: str, limit: int) -> Any:
    def last_blank(position: list[int | None]) -> int | None:
        return max((cell for cell in range(81) if not position[cell]), default=None)

    return report(code, limit, code.backtrack_with, last_blank, grid(text))


@call(13)
def most_constrained(code: Any, text: str) -> Any:
    return code.most_constrained(grid(text))


@call(13)
def backtrack_fewest(code: Any, text: str, limit: int) -> Any:
    return lap(code, code.backtrack_fewest, text, limit)


@call(14)
def verify(code: Any, puzzle: str, solution: str) -> Any:
    return code.verify(grid(puzzle), grid(solution))


# Propagation


@call(15)
def eliminate(code: Any, text: str, cell: int, digit: int) -> Any:
    marks = code.candidate_grid(grid(text))
    result = ending(code.eliminate, marks, cell, digit)
    return result if isinstance(result, tuple) else (result, show_set(marks[cell]))


@call(15)
def assign(code: Any, text: str, cell: int, digit: int) -> Any:
    return ending(code.assign, code.candidate_grid(grid(text)), cell, digit)


@call(15)
def after_assign(code: Any, text: str, cell: int, digit: int) -> Any:
    marks = code.candidate_grid(grid(text))
    ending(code.assign, marks, cell, digit)
    return show_marks(marks)


@call(16)
def naked_singles(code: Any, text: str) -> Any:
    singles = code.naked_singles(read_only(code.candidate_grid(grid(text))))
    return [of_type(code.Placement, single) for single in singles]


@call(16)
def cascade(code: Any, text: str, cell: int, digit: int) -> Any:
    marks = code.candidate_grid(grid(text))
    start = [code.Placement(cell, digit, "guess")]
    end, _, notes = report(code, 0, code.cascade, marks, start)
    return [note[:2] for note in notes], end


@call(16)
def cascade_report(code: Any, text: str, limit: int) -> Any:
    marks = code.candidate_grid(grid(text))
    return report(code, limit, code.cascade, marks, code.naked_singles(marks))


def cascaded(code: Any, text: str) -> Any:
    marks = code.candidate_grid(grid(text))
    code.cascade(marks, code.naked_singles(marks), code.Budget())
    return marks


@call(16)
def after_naked_singles(code: Any, text: str) -> Any:
    return show_marks(cascaded(code, text))


@call(17)
def digits_with_one_place(code: Any, text: str, unit: int) -> Any:
    return show_set(code.digits_with_one_place(code.candidate_grid(grid(text)), unit))


@call(17)
def hidden_single(code: Any, text: str) -> Any:
    single = of_type(code.Placement, code.hidden_single(cascaded(code, text)))
    return None if single is None else single[:2]


@call(18)
def contradiction(code: Any, text: str) -> Any:
    marks = code.candidate_grid(grid(text))
    return ending(code.check_cells, marks) or ending(code.check_units, marks)


@call(19)
def propagate(code: Any, sets: list[str], guesses: list[list[int]]) -> Any:
    start = [code.Placement(cell, digit, "guess") for cell, digit in guesses]
    return report(code, 0, code.propagate, read_marks(sets), start)


@call(19)
def deduce(code: Any, text: str) -> Any:
    marks = ending(code.deduce, grid(text), code.Budget())
    return None if isinstance(marks, tuple) else show_marks(marks)


@call(19)
def deduce_notes(code: Any, text: str) -> Any:
    return report(code, 0, code.deduce, grid(text))[2]


@call(20)
def fewest_candidates(code: Any, text: str) -> Any:
    return code.fewest_candidates(code.candidate_grid(grid(text)))


@call(20)
def solve(code: Any, text: str, limit: int) -> Any:
    return lap(code, code.solve, text, limit)


@call(20)
def solve_report(code: Any, text: str, limit: int) -> Any:
    return report(code, limit, code.solve, grid(text))


# Uniqueness, generation and difficulty


@call(21)
def count(code: Any, text: str, limit: int) -> Any:
    return code.count_solutions(grid(text), limit, code.Budget())


@call(21)
def each_solution(code: Any, text: str, limit: int, nodes: int) -> Any:
    marks, budget = code.candidate_grid(grid(text)), code.Budget(nodes, keep_notes=True)
    found: list[Any] = []
    counted = ending(code.each_solution, marks, limit, budget, found.append)
    guesses = sum(note.reason == "guess" for note in budget.notes)
    return counted, list(map(line, found)), budget.spent, guesses


@call(21)
def verdict(code: Any, text: str) -> Any:
    return code.verdict(grid(text), code.Budget()).kind


@call(21)
def verdicts_within(code: Any, text: str, limits: list[int]) -> Any:
    ends = [ending(code.verdict, grid(text), code.Budget(limit)) for limit in limits]
    return sorted({end.kind for end in ends if end != "gave-up"})


@call(22)
def words(code: Any, seed: int, index: int, how_many: int) -> Any:
    rng = code.Rng(seed, index)
    return [rng.word() for _ in range(how_many)]


@call(22)
def below(code: Any, seed: int, index: int, n: int, how_many: int) -> Any:
    rng = code.Rng(seed, index)
    return [rng.below(n) for _ in range(how_many)]


@call(23)
def shuffle(code: Any, seed: int, index: int, n: int) -> Any:
    items = list(range(1, n + 1))
    code.shuffle(items, code.Rng(seed, index))
    return items


@call(23)
def word_after_shuffle(code: Any, seed: int, index: int, n: int) -> Any:
    rng = code.Rng(seed, index)
    code.shuffle(list(range(1, n + 1)), rng)
    return rng.word()


@call(24)
def random_grid(code: Any, seed: int, index: int) -> Any:
    return line(code.random_grid(code.Rng(seed, index), code.Budget()))


@call(24)
def random_grid_report(code: Any, seed: int, index: int, limit: int) -> Any:
    return report(code, limit, code.random_grid, code.Rng(seed, index))


@call(25)
def dig(code: Any, solution: str, seed: int, index: int, text: str, times: int) -> Any:
    measure = code.Budget()
    code.verdict(grid(text), measure)
    budget = code.Budget(times * max(measure.spent, 1))
    return line(ending(code.dig, grid(solution), code.Rng(seed, index), budget))


@call(25)
def generate(code: Any, seed: int, index: int) -> Any:
    return line(code.generate(seed, index, code.Budget()))


@call(25)
def generate_report(code: Any, seed: int, index: int, limit: int) -> Any:
    return report(code, limit, code.generate, seed, index)


@call(26)
def rate(code: Any, text: str) -> Any:
    try:
        return code.rate(grid(text), code.Budget())
    except code.NotProper:
        return None


@call(26)
def rate_all(code: Any, texts: list[str], limit: int) -> Any:
    budget = code.Budget(limit)
    return [ending(code.rate, grid(text), budget) for text in texts]


@call(26)
def rate_cost(code: Any, text: str) -> Any:
    rating, counting = code.Budget(keep_notes=True), code.Budget(keep_notes=True)
    code.rate(grid(text), rating)
    code.count_solutions(grid(text), 2, counting)
    return rating.spent >= counting.spent, len(rating.notes) > len(counting.notes)


# The capstone


@call(27)
def judge(code: Any, puzzle: str, claim: str | None, nodes: int, limit: int) -> Any:
    def runner(_puzzle: Any, budget: Any) -> Any:
        budget.spend(nodes)
        return None if claim is None else grid(claim)

    finish, spent = code.run(runner, grid(puzzle), limit)
    return line(finish), spent


@call(27)
def race(code: Any, text: str, limit: int) -> Any:
    return [(line(finish), nodes) for finish, nodes in code.race(grid(text), limit)]


@call(28)
def solver_verdict(code: Any, text: str, nodes: int) -> Any:
    end = ending(code.Solver(nodes).verdict, grid(text))
    return end if end == "gave-up" else end.kind


@call(28)
def solver_solve(code: Any, text: str, nodes: int) -> Any:
    return line(ending(code.Solver(nodes).solve, grid(text)))


@call(28)
def solver_count(code: Any, text: str, limit: int, nodes: int) -> Any:
    solver = code.Solver(nodes)
    return [ending(solver.count, grid(text), limit) for _ in range(2)]


@call(28)
def solver_rate(code: Any, text: str, nodes: int) -> Any:
    return ending(code.Solver(nodes).rate, grid(text))


@call(28)
def solver_generate(code: Any, seed: int, index: int, nodes: int) -> Any:
    return line(ending(code.Solver(nodes).generate, seed, index))


@call(28)
def seed_to_solution(code: Any, seed: int, index: int) -> Any:
    solver = code.Solver()
    puzzle = solver.generate(seed, index)
    return line(puzzle), solver.rate(puzzle), line(solver.solve(puzzle))
