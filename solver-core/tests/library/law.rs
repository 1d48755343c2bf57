//! The reader's law, over random puzzles in random layouts: every grid that comes out was in the
//! file, and each one that does not come out is reported, on one of its own lines.

use std::ops::Range;

use solver_core::format::Reader;
use solver_core::{Grid, Rng, validate};

use crate::layouts::{banded, framed, laid_out};
use crate::strategies::puzzle;

const FILES: u64 = 1000;
const SHEET_ROW: &str = "@,@,@,@,@,@,@,@,@";

/// How a whole file is written. Each choice is a list, of which one is drawn.
#[derive(Clone, Copy, Debug)]
struct Style {
    row: &'static str,
    blank: &'static str,
    /// Between bands, and with a `+` at its start, around them too.
    rule: Option<&'static str>,
    /// `N` is the grid's number.
    title: &'static str,
    under_title: &'static str,
    /// Lines between grids. `E` is a sheet's empty row.
    between: &'static str,
    ends_with_gap: bool,
    separator: &'static str,
}

struct File {
    text: String,
    /// Each grid as it was before any damage, and its lines with its title and gap.
    grids: Vec<(Grid, Range<u64>)>,
    is_damaged: bool,
}

fn one_of<T: Copy>(rng: &mut Rng, choices: &[T]) -> T {
    choices[rng.word() as usize % choices.len()]
}

fn style(rng: &mut Rng) -> Style {
    let (row, rule) = one_of(
        rng,
        &[
            ("@@@@@@@@@", None),
            ("@@@@@@@@@", None),
            ("@ @ @ @ @ @ @ @ @", None),
            ("@@@ @@@ @@@", Some("")),
            ("@@@|@@@|@@@", Some("-----------")),
            ("@ @ @ | @ @ @ | @ @ @", Some("------+-------+------")),
            ("| @ @ @ | @ @ @ | @ @ @ |", Some("+-------+-------+-------+")),
            (SHEET_ROW, None),
            (SHEET_ROW, None),
            (SHEET_ROW, None),
            (SHEET_ROW, None),
        ],
    );
    let (blanks, gaps): (&[_], &[_]) = match row {
        SHEET_ROW => (&["", "", "", "0", "."], &["", "\n", "E\n", "E\n", "E\nE\n"]),
        _ if row.starts_with('|') => (&[".", "0", " "], &["", "\n", "\n\n"]),
        _ => (&[".", ".", "0", "0", "-", "_", "*"], &["", "\n", "\n", "\n\n", "=====\n"]),
    };
    let titles = ["", "", "", "Puzzle N", "Grid 0N", "N", "# N", "2031-04-N", "N.04.31", "203104N"];
    let title = one_of(rng, &titles);
    Style {
        row,
        rule,
        title,
        blank: one_of(rng, blanks),
        under_title: if title.is_empty() { "" } else { one_of(rng, &["", "", "", gaps[2]]) },
        between: one_of(rng, gaps),
        ends_with_gap: one_of(rng, &[false, true]),
        separator: one_of(rng, &[",", ";", "\t"]),
    }
}

/// A puzzle of 17 to 36 clues. One in five has its top row emptied, as many with 17 clues have.
fn grid(rng: &mut Rng) -> Grid {
    let grid = puzzle(rng.word().into(), 17 + rng.word() as usize % 20);
    let emptied = format!(".........{}", &grid.to_string()[9..]);
    if rng.word().is_multiple_of(5) { emptied.parse().unwrap() } else { grid }
}

/// What can happen to one row of a grid.
#[derive(Clone, Copy, Debug)]
enum Damage {
    Lost,
    Doubled,
    CellLost,
    CellAdded,
}

/// What stands in place of `row` after the damage.
fn damaged_row(rng: &mut Rng, style: Style, row: &str, damage: Damage) -> Vec<String> {
    let is_cell = |it: char| it.is_ascii_digit() || style.blank.trim().contains(it);
    let cells = Vec::from_iter(row.match_indices(is_cell).map(|(at, _)| at));
    // A cell goes with the separator after it, if it has one.
    let cell = (!cells.is_empty()).then(|| one_of(rng, &cells)).map(|at| {
        let has_separator = row[at + 1..].starts_with([',', ' ']);
        (at, at + 1 + usize::from(has_separator))
    });
    match (damage, cell) {
        // A block with an empty row doubled has no clash, and is answered before its tenth row.
        (Damage::Doubled, _) if !row.contains(|it| matches!(it, '1'..='9')) => vec![row.into()],
        (Damage::Doubled, _) => vec![row.into(), row.into()],
        (Damage::CellLost, Some((at, end))) if end < row.len() || style.row != SHEET_ROW => {
            vec![format!("{}{}", &row[..at], &row[end..])]
        }
        (Damage::CellAdded, Some((at, end))) => vec![format!("{}{}", &row[..end], &row[at..])],
        _ => Vec::new(),
    }
}

/// A file of `count` grids, of which one may be damaged.
fn file(rng: &mut Rng, style: Style, count: usize, damaged: Option<(usize, Damage)>) -> File {
    let (mut text, mut grids) = (String::new(), Vec::new());
    let is_sheet = style.row == SHEET_ROW;
    for index in 0..count {
        let (grid, first_line) = (grid(rng), text.lines().count() as u64 + 1);
        let rows = laid_out(&grid.to_string(), style.blank, style.row);
        let hit = rows[rng.word() as usize % 9].clone();
        let mut body = match style.rule {
            Some(rule) if rule.starts_with('+') => framed(rows, rule),
            Some(rule) => banded(rows, rule),
            None => rows.join("\n"),
        } + "\n";
        let damage = damaged.filter(|&(at, _)| at == index).map(|(_, damage)| damage);
        if let Some(damage) = damage {
            let mut lines = Vec::from_iter(body.lines().map(String::from));
            let at = lines.iter().position(|it| *it == hit).unwrap();
            lines.splice(at..=at, damaged_row(rng, style, &hit, damage));
            body = lines.join("\n") + "\n";
        }
        if !style.title.is_empty() {
            let number = index % 28 + 1;
            let number =
                if style.title.len() > 3 { format!("{number:02}") } else { number.to_string() };
            text += &style.title.replace('N', &number);
            text += if is_sheet { ",,,,,,,,\n" } else { "\n" };
            text += style.under_title;
        }
        text += &body;
        if index + 1 < count || style.ends_with_gap {
            text += style.between;
        }
        let lines = first_line..text.lines().count() as u64 + 1;
        grids.push((grid, lines));
    }
    let text = text.replace('E', ",,,,,,,,").replace(',', style.separator);
    File { text, grids, is_damaged: damaged.is_some() }
}

/// Whether the file was read whole, or else how the law was broken.
fn check(file: &File) -> Result<bool, String> {
    let items = Vec::from_iter(Reader::new(file.text.as_bytes()));
    let (mut read, mut errors) = (Vec::new(), Vec::new());
    for item in items {
        match item {
            // Nine rows with a doubled one among them can be a grid, whose clash is then reported.
            Ok(it) if file.is_damaged && validate(it.givens()).is_err() => errors.push(it.place()),
            Ok(it) => read.push((*it.givens(), it.place().line)),
            Err(error) => errors.extend(error.place()),
        }
    }
    let is_read = |(grid, lines): &(Grid, Range<u64>)| {
        read.iter().any(|(it, line)| it == grid && lines.contains(line))
    };
    let found = file.grids.iter().filter(|it| is_read(it)).count();
    if found != read.len() {
        let lines = Vec::from_iter(read.iter().map(|it| it.1));
        return Err(format!("a grid is made up, of those on lines {lines:?}:\n{}", file.text));
    }
    // Grids that cannot be told apart may share one error, which is at the first of them.
    for missing in file.grids.chunk_by(|a, b| !is_read(a) && !is_read(b)) {
        let lines = missing[0].1.start.saturating_sub(2)..missing[missing.len() - 1].1.end;
        if !is_read(&missing[0]) && !errors.iter().any(|place| lines.contains(&place.line)) {
            return Err(format!("lines {lines:?} are lost in silence:\n{}", file.text));
        }
    }
    Ok(errors.is_empty() && found == file.grids.len())
}

fn files() -> u64 {
    std::env::var("PROPTEST_CASES").map_or(FILES, |it| it.parse().unwrap())
}

#[test]
fn ordinary_files_are_read_whole_and_no_grid_is_made_up() {
    let (mut whole, mut broken) = (0, Vec::new());
    for seed in 0..files() {
        let rng = &mut Rng::new(seed, 0);
        let (style, count) = (style(rng), one_of(rng, &[1, 1, 2, 2, 3, 4, 6, 10]));
        match check(&file(rng, style, count, None)) {
            Ok(true) => whole += 1,
            Ok(false) => {}
            Err(why) => broken.push(format!("seed {seed}, {style:?}: {why}")),
        }
    }
    println!("{whole} of {} are read whole, and {} break the law", files(), broken.len());
    assert!(broken.is_empty(), "{}", broken[..broken.len().min(6)].join("\n"));
    assert!(100 * whole >= 98 * files());
}

#[test]
fn a_damaged_grid_is_reported_unless_an_empty_row_can_make_up_for_it() {
    for damage in [Damage::Lost, Damage::Doubled, Damage::CellLost, Damage::CellAdded] {
        let mut padded = 0;

        for seed in 0..files() {
            let rng = &mut Rng::new(seed, 1);
            let (style, count) = (style(rng), one_of(rng, &[3, 4, 6, 10]));
            // The last grid of a sheet, and the first of blocks that touch, can look whole.
            let damaged = 1 + rng.word() as usize % (count - 2);
            match check(&file(rng, style, count, Some((damaged, damage)))) {
                // If another grid has an empty row at its edge, the spacing can still be even.
                Err(_) if ["", "-", "_", "*"].contains(&style.blank) => padded += 1,
                Err(why) => panic!("seed {seed}, {damage:?}, {style:?}: {why}"),
                Ok(_) => {}
            }
        }
        println!("{damage:?}: {padded} of {} pass for whole", files());
        assert!(100 * padded <= files());
    }
}

#[test]
fn a_file_that_is_too_long_to_hold_is_read_like_a_short_one() {
    for seed in 0..25 {
        let rng = &mut Rng::new(seed, 2);
        let style = style(rng);
        let is_whole = check(&file(rng, style, 250, None)).is_ok_and(|is_whole| is_whole);
        assert!(is_whole, "seed {seed}, {style:?}");
    }
}
