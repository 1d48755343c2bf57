//! The track "A program of your own".

use std::thread;

use elective_program_4::*;
use fixtures::{CLASHING, DIAGONAL, EASY, TWO_WAYS, parse};

use crate::draw::{Figure, Ink, SMALL, Svg, shaded};

pub const FIGURES: &[Figure] = &[
    ("program-layers", layers),
    ("program-streams", streams),
    ("program-chunks", chunks),
    ("program-diagonals", diagonals),
];

/// Shows an error as it is returned through three functions, and what each adds to the message.
fn layers() -> Svg {
    let text = format!("# Monday\n{EASY}\n\n{}\n", &EASY[1..]);
    let of_line = puzzle_on(&EASY[1..]).expect_err("a cell is missing").to_string();
    let cause = read_puzzles(&mut text.as_bytes()).expect_err("a cell is missing");
    let of_text = cause.to_string();
    let of_file = FileError { path: "monday.txt".into(), cause }.to_string();
    let layers = [
        ("read_file", "knows the file", "green", of_file.replace(&of_text, "…")),
        ("read_puzzles", "knows the line", "blue", of_text.replace(&of_line, "…")),
        ("puzzle_on", "knows the cause", "amber", of_line),
    ];
    let mut svg = Svg::new(436.0, 222.0);
    for (row, (name, knows, tint, message)) in layers.into_iter().enumerate() {
        let y = 26.0 + 84.0 * row as f32;
        svg.text((2.0, y - 11.0), SMALL, "start mono bold", name);
        svg.text((2.0, y + 11.0), SMALL, "start", knows);
        svg.tile((290.0, y), (280.0, 36.0), &format!("{tint} edge"), message);
        if row > 0 {
            svg.arrow((290.0, y - 18.0), (290.0, y - 66.0), 5.0, "thick");
            svg.text((302.0, y - 42.0), SMALL, "start mono", "map_err");
        }
    }
    svg
}

/// The standard output, the standard error and the exit status of one run.
fn streams() -> Svg {
    let file = tempfile::NamedTempFile::new().expect("a temporary file can be made");
    std::fs::write(&file, [EASY, TWO_WAYS, CLASHING].join("\n")).expect("it can be written");
    let matches = command().get_matches_from(["solve".as_ref(), file.path().as_os_str()]);
    let (mut out, mut err) = (Vec::new(), Vec::new());
    let status = exit_status(run(&matches, &solve_each, &mut out, &mut err), &mut err);
    let streams = [
        ("out, for the next program", "green", out),
        ("err, for a person", "amber", err),
        ("status, for a script", "blue", status.to_string().into_bytes()),
    ];
    let mut svg = Svg::new(436.0, 322.0);
    svg.tile((112.0, 16.0), (220.0, 28.0), "grey edge", "a file of three puzzles");
    let mut y = 56.0;
    for (title, tint, bytes) in streams {
        let text = String::from_utf8_lossy(&bytes);
        let height = 22.0 * text.lines().count() as f32 + 10.0;
        svg.lines([((12.0, 30.0), (12.0, y))], "thick");
        svg.arrow((12.0, y), (36.0, y), 0.0, "thick");
        svg.text((42.0, y), SMALL, "start bold", title);
        svg.rect((42.0, y + 14.0), (392.0, height), &format!("{tint} edge"));
        for (row, line) in text.lines().enumerate() {
            let line = if line.len() > 50 { format!("{}…", &line[..36]) } else { line.into() };
            svg.text((50.0, y + 30.0 + 22.0 * row as f32), SMALL, "start", line);
        }
        y += height + 38.0;
    }
    svg
}

/// Which thread works on which of eight items.
fn chunks() -> Svg {
    let items: Vec<char> = ('a'..='h').collect();
    let results =
        parallel_map(&items, 3, |item| (thread::current().id(), item.to_ascii_uppercase()));
    let mut svg = Svg::new(436.0, 200.0);
    for (y, name) in [(20.0, "items"), (100.0, "threads"), (180.0, "results")] {
        svg.text((2.0, y), SMALL, "start", name);
    }
    let x = |index: usize| 96.0 + 45.0 * index as f32;
    let mut first = 0;
    for (number, chunk) in results.chunk_by(|one, next| one.0 == next.0).enumerate() {
        let tint = format!("{} edge", ["amber", "blue", "green"][number]);
        for (index, (_, result)) in (first..).zip(chunk) {
            svg.tile((x(index), 20.0), (34.0, 32.0), &tint, items[index]);
            svg.tile((x(index), 180.0), (34.0, 32.0), &tint, result);
        }
        let (left, right) = (x(first), x(first + chunk.len() - 1));
        let middle = (left + right) / 2.0;
        svg.tile((middle, 100.0), (right - left + 34.0, 32.0), &tint, number + 1);
        for (top, name) in [(36.0, "spawn"), (116.0, "join")] {
            svg.arrow((middle, top), (middle, top + 48.0), 5.0, "thick");
            svg.text((middle - 8.0, top + 22.0), SMALL, "end mono", name);
        }
        first += chunk.len();
    }
    svg
}

fn diagonals() -> Svg {
    let puzzle: Grid = parse(DIAGONAL);
    let mut svg = Svg::new(328.0, 328.0);
    let highlights = shaded(Cell::all().filter(|cell| cell.row() == cell.column()), Ink::Amber)
        .with_shade(Cell::all().filter(|cell| cell.row() + cell.column() == 8), Ink::Blue);
    svg.board((2.0, 2.0), 36.0).draw(puzzle, highlights);
    svg
}
