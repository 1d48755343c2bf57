import re
import subprocess

import pytest
import solver_core as sc


def poppler(*command):
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout


def test_other_boards_are_the_commands(run):
    line = run("sudoku generate --seed 3 --box 2x3 --variant diagonal").strip()
    array = sc.generate(seed=3, box="2x3", variant="diagonal")
    [puzzle] = sc.to_puzzles(array, box="2x3", variant=["diagonal"])
    assert puzzle.convert("line") == line
    assert (puzzle.description, sc.check(puzzle)) == ("6x6 diagonal", "unique")
    assert sc.count(sc.Puzzle(line, box="2x3")) > 1

    [killer] = sc.generate_puzzles(seed=3, box="2x3", variant="killer", level="easy")
    text = run("sudoku generate --seed 3 --box 2x3 --variant killer --level easy")
    assert sc.Puzzle(text) == sc.Puzzle(killer.convert("sudokupad")) == killer
    assert sc.solve(killer) == run("sudoku solve", text=text).strip()
    assert sc.verify(killer, sc.solve(killer))
    assert sc.level(killer) == sc.explain(killer).level == "easy"
    assert "stroke-dasharray" in sc.hint(killer)._repr_svg_()


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda it: sc.rate(it), "Sudoku Explainer rating"),
        (lambda it: sc.canonical([it]), "row 0: .* canonical form"),
        (lambda it: it.convert("sdk"), "sdk cannot hold"),
        (
            lambda _: sc.to_array(sc.generate_puzzles(box="2x2", variant="killer")),
            "cannot hold",
        ),
        (lambda _: sc.generate(variant="killer"), "use generate_puzzles"),
        (lambda _: sc.generate(box="2x2", needs="x-wing"), "needs is only for classic"),
        (lambda _: sc.solve("1..4.2....3.4..1" * 16), "box=4x4"),
    ],
)
def test_what_does_not_apply_is_refused_by_name(call, cause):
    with pytest.raises(ValueError, match=cause):
        call(sc.Puzzle("1......2.3....4.", box="2x2"))


def test_a_book_is_the_commands_and_has_its_fonts_and_sections(run, named, tmp_path):
    title, pdf = "Łamigłówki Ω Ж", tmp_path / "python.pdf"
    [killer] = sc.generate_puzzles(seed=1, variant="killer", level="easy")
    puzzles = [named("hard"), killer.convert("fpuzzles"), named("hard")]
    sc.print_book(puzzles, pdf, title=title, paper="6x9in", book=True)
    options = f"-o command.pdf --title '{title}' --paper 6x9in --book"
    run(f"sudoku print {options}", text="\n".join(puzzles), cwd=tmp_path)
    assert pdf.read_bytes() == (tmp_path / "command.pdf").read_bytes()

    fonts = poppler("pdffonts", pdf).splitlines()[2:]
    assert [it.split()[-5:-2] for it in fonts] == [["yes"] * 3] * 2
    assert "432 x 648 pts" in poppler("pdfinfo", pdf)
    pages = poppler("pdftotext", "-layout", pdf, "-").split("\f")[:-1]
    assert [
        (it.strip().splitlines()[0], re.findall(r"No\. (\d)", it)) for it in pages
    ] == [
        (f"{title}: easy", ["1"]),
        (f"{title}: medium", ["2", "3"]),
        (f"{title}: answers", ["1", "2", "3"]),
    ]


def test_a_wide_title_stays_between_the_margins_and_the_gutter_changes_sides(
    named, tmp_path
):
    pdf, title = tmp_path / "a.pdf", "Щ" * 60
    sc.print_book([named("easy")] * 2, pdf, title=title, per_page=1, gutter="1in")
    boxes = poppler("pdftotext", "-bbox", pdf, "-")
    ends = re.findall(rf'xMin="([\d.]+)".*xMax="([\d.]+)".*{title}', boxes)
    assert [[round(float(it)) for it in pair] for pair in ends] == [
        [117, 550],
        [45, 478],
    ]
