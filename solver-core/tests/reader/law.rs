//! The reader's law, over random puzzles in random layouts: every grid that comes out was in the
//! file, and each one that does not come out is reported, on one of its own lines.

use std::ops::Range;

use fixtures::lines;
use solver_core::format::Reader;
use solver_core::{BoxSize, Rng, Sudoku, Values, shuffle};

const FILES: u32 = 250;
const SIZES: [&str; 6] = ["2x2", "2x3", "2x4", "3x3", "3x4", "4x4"];

/// How a whole file is written. Each choice is a list, of which one is drawn.
#[derive(Clone, Copy, Debug)]
struct Style {
    size: BoxSize,
    /// What stands at the start of a row, between its cells, between its boxes, and at its end.
    row: [&'static str; 4],
    /// The values over 9 are written as numbers, and not as letters.
    has_numbers: bool,
    blank: &'static str,
    /// The stroke of the rule between bands. With a frame, the rule is around them too.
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
    grids: Vec<(Values, Range<u64>)>,
    is_damaged: bool,
}

fn one_of<T: Copy>(rng: &mut Rng, choices: &[T]) -> T {
    choices[rng.word() as usize % choices.len()]
}

const SHEET_ROW: [&str; 4] = ["", ",", ",", ""];

fn style(rng: &mut Rng, size: BoxSize) -> Style {
    let (row, rule) = one_of(
        rng,
        &[
            (["", "", "", ""], None),
            (["", "", "", ""], None),
            (["", " ", " ", ""], None),
            (["", "", " ", ""], Some("")),
            (["", "", "|", ""], Some("-")),
            (["", " ", " | ", ""], Some("-")),
            (["| ", " ", " | ", " |"], Some("-")),
            (SHEET_ROW, None),
            (SHEET_ROW, None),
            (SHEET_ROW, None),
            (SHEET_ROW, None),
        ],
    );
    let (blanks, gaps): (&[_], &[_]) = match row {
        SHEET_ROW => (&["", "", "", "0", "."], &["", "\n", "~\n", "~\n", "~\n~\n"]),
        ["| ", ..] => (&[".", "0", " "], &["", "\n", "\n\n"]),
        _ => (&[".", ".", "0", "0", "-", "_", "*"], &["", "\n", "\n", "\n\n", "=====\n"]),
    };
    let titles = ["", "", "", "Puzzle N", "Grid 0N", "N", "# N", "2031-04-N", "N.04.31", "203104N"];
    let title = one_of(rng, &titles);
    Style {
        size,
        row,
        has_numbers: !row[1].is_empty() && size.side() > 9 && one_of(rng, &[false, true]),
        rule,
        title,
        blank: one_of(rng, blanks),
        under_title: if title.is_empty() { "" } else { one_of(rng, &["", "", "", gaps[2]]) },
        between: one_of(rng, gaps),
        ends_with_gap: one_of(rng, &[false, true]),
        separator: one_of(rng, &[",", ";", "\t"]),
    }
}

/// A shuffled grid of which a fifth to a half is left, with every value but one as any proper
/// puzzle has. One in five has its top row emptied, as many with 17 clues have.
pub fn grid(rng: &mut Rng, size: BoxSize) -> Values {
    let (side, rows, columns) = (size.side(), size.rows(), size.columns());
    let mut shuffled = |groups: usize, each: usize| {
        let mut order: Vec<Vec<usize>> =
            (0..groups).map(|group| (group * each..(group + 1) * each).collect()).collect();
        order.iter_mut().for_each(|group| shuffle(group, rng));
        shuffle(&mut order, rng);
        order.concat()
    };
    let (down, across, values) =
        (shuffled(columns, rows), shuffled(rows, columns), shuffled(1, side));
    let value = |cell: usize| {
        let (row, column) = (down[cell / side], across[cell % side]);
        values[(row * columns + row / rows + column) % side] as u8 + 1
    };
    let (percent, first) =
        (21 + rng.word() % 25, if rng.word().is_multiple_of(5) { side } else { 0 });
    loop {
        let clue = |cell| if cell >= first && rng.word() % 100 < percent { value(cell) } else { 0 };
        let cells: Vec<u8> = (0..side * side).map(clue).collect();
        let used = (1..=side as u8).filter(|value| cells.contains(value)).count();
        if used + 1 >= side && cells.iter().filter(|&&value| value != 0).count() >= side {
            return Values::new(&cells).unwrap();
        }
    }
}

/// The text of each cell, row by row.
fn cells(grid: &Values, style: Style) -> Vec<Vec<String>> {
    let width = if style.has_numbers && style.row != SHEET_ROW { 2 } else { 0 };
    let text = |value: u8| match value {
        0 => format!("{:>width$}", style.blank),
        _ if style.has_numbers => format!("{value:>width$}"),
        _ => grid.alphabet().character(value).to_string(),
    };
    let all: Vec<String> = grid.iter().map(text).collect();
    all.chunks(grid.side()).map(<[String]>::to_vec).collect()
}

fn row(cells: &[String], Style { size, row: [start, within, between, end], .. }: Style) -> String {
    let boxes: Vec<String> = cells.chunks(size.columns()).map(|cells| cells.join(within)).collect();
    format!("{start}{}{end}", boxes.join(between))
}

/// What can happen to one row of a grid.
#[derive(Clone, Copy, Debug)]
enum Damage {
    Lost,
    Doubled,
    CellLost,
    CellAdded,
}

/// The lines of a grid, in which one row may be damaged.
fn body(rng: &mut Rng, grid: &Values, style: Style, damage: Option<Damage>) -> String {
    let (mut cells, side) = (cells(grid, style), grid.side());
    let model = row(&cells[0], style);
    let (hit, column) = (rng.word() as usize % side, rng.word() as usize % side);
    match damage {
        Some(Damage::CellLost) => drop(cells[hit].remove(column)),
        Some(Damage::CellAdded) => {
            let copy = cells[hit][column].clone();
            cells[hit].insert(column, copy);
        }
        _ => {}
    }
    let mut rows: Vec<String> = cells.iter().map(|cells| row(cells, style) + "\n").collect();
    match damage {
        Some(Damage::Lost) => rows[hit].clear(),
        Some(Damage::Doubled) => rows[hit] = rows[hit].repeat(2),
        _ => {}
    }
    let rule = style.rule.map_or(String::new(), |stroke| {
        let is_jointed = !style.row[1].is_empty();
        model
            .chars()
            .map(|symbol| if symbol == '|' && is_jointed { "+" } else { stroke })
            .collect::<String>()
            + "\n"
    });
    let bands: Vec<String> = rows.chunks(style.size.rows()).map(<[String]>::concat).collect();
    let frame = if style.row[0].is_empty() { "" } else { &rule };
    format!("{frame}{}{frame}", bands.join(&rule))
}

/// A file of `count` grids, of which one may be damaged.
fn file(rng: &mut Rng, style: Style, count: usize, damaged: Option<(usize, Damage)>) -> File {
    let (mut text, mut grids) = (String::new(), Vec::new());
    let is_sheet = style.row == SHEET_ROW;
    for index in 0..count {
        let (grid, first_line) = (grid(rng, style.size), text.lines().count() as u64 + 1);
        let damage = damaged.filter(|&(at, _)| at == index).map(|(_, damage)| damage);
        let body = body(rng, &grid, style, damage);
        if !style.title.is_empty() {
            let number = index % 28 + 1;
            let number =
                if style.title.len() > 3 { format!("{number:02}") } else { number.to_string() };
            text += &style.title.replace('N', &number);
            text += if is_sheet { "~\n" } else { "\n" };
            text += style.under_title;
        }
        text += &body;
        if index + 1 < count || style.ends_with_gap {
            text += style.between;
        }
        let lines = first_line..text.lines().count() as u64 + 1;
        grids.push((grid, lines));
    }
    let text = text.replace('~', &",".repeat(style.size.side() - 1)).replace(',', style.separator);
    File { text, grids, is_damaged: damaged.is_some() }
}

/// Whether the file was read whole, or else how the law was broken.
fn check(file: &File) -> Result<bool, String> {
    let items: Vec<_> = Reader::new(file.text.as_bytes()).collect();
    let (mut read, mut errors) = (Vec::new(), Vec::new());
    for item in items {
        match item {
            // Rows with a doubled one among them can be a grid, whose clash is then reported.
            Ok(record) if file.is_damaged && record.sudoku().validate().is_err() => {
                errors.push(record.place())
            }
            Ok(record) => read.push((record.sudoku().givens().clone(), record.place().line)),
            Err(error) => errors.extend(error.place()),
        }
    }
    let is_read = |(grid, lines): &(Values, Range<u64>)| {
        read.iter().any(|(givens, line)| givens == grid && lines.contains(line))
    };
    let found = file.grids.iter().filter(|grid| is_read(grid)).count();
    if found != read.len() {
        let lines: Vec<_> = read.iter().map(|(_, line)| *line).collect();
        return Err(format!("a grid is made up, of those on lines {lines:?}:\n{}", file.text));
    }
    // Grids that cannot be told apart may share one error, which is at the first of them.
    for missing in file.grids.chunk_by(|a, b| !is_read(a) && !is_read(b)) {
        let lines = missing[0].1.start.saturating_sub(2)..missing[missing.len() - 1].1.end + 1;
        if !is_read(&missing[0]) && !errors.iter().any(|place| lines.contains(&place.line)) {
            return Err(format!("lines {lines:?} are lost in silence:\n{}", file.text));
        }
    }
    Ok(errors.is_empty() && found == file.grids.len())
}

fn files() -> u64 {
    crate::strategies::cases(FILES).into()
}

/// How many files may be refused. Empty rows cause that, and small boards have them most often.
fn most_refused(size: BoxSize) -> u64 {
    let percent = match size.side() {
        4 => 6,
        6 | 8 => 3,
        _ => 2,
    };
    files() * percent / 100
}

fn sizes() -> impl Iterator<Item = BoxSize> {
    SIZES.into_iter().map(fixtures::parse)
}

#[test]
fn ordinary_files_are_read_whole_and_no_grid_is_made_up() {
    let mut broken = Vec::new();
    for size in sizes() {
        let mut whole = 0;
        for seed in 0..files() {
            let rng = &mut Rng::new(seed, 0);
            let (style, count) = (style(rng, size), one_of(rng, &[1, 1, 2, 2, 3, 4, 6, 10]));
            let file = file(rng, style, count, None);
            match check(&file) {
                Ok(true) => whole += 1,
                Ok(false) => {}
                Err(why) => broken.push(format!("seed {seed}, {style:?}: {why}")),
            }
        }
        println!("box {size}: {whole} of {} are read whole", files());
        if files() - whole > most_refused(size) {
            broken.push(format!("too many files of box {size} are refused"));
        }
    }
    assert!(broken.is_empty(), "{} break the law:\n{}", broken.len(), lines(broken.iter().take(6)));
}

#[test]
fn a_damaged_grid_is_reported_unless_an_empty_row_can_make_up_for_it() {
    let mut broken = Vec::new();
    for size in sizes() {
        for damage in [Damage::Lost, Damage::Doubled, Damage::CellLost, Damage::CellAdded] {
            let mut padded = 0;
            for seed in 0..files() {
                let rng = &mut Rng::new(seed, 1);
                let (style, count) = (style(rng, size), one_of(rng, &[3, 4, 6, 10]));
                // An empty row at the top or the bottom of a sheet can look like a row of its grid.
                let damaged = 1 + rng.word() as usize % (count - 2);
                match check(&file(rng, style, count, Some((damaged, damage)))) {
                    // If another grid has an empty row at its edge, the spacing can still be even.
                    Err(_) if ["", "-", "_", "*"].contains(&style.blank) => padded += 1,
                    // Two bands of two rows each are a whole 4 × 4, whichever grids they came from.
                    Err(_) if size.side() == 4 && style.rule == Some("") => padded += 1,
                    Err(why) => broken.push(format!("seed {seed}, {damage:?}, {style:?}: {why}")),
                    Ok(_) => {}
                }
            }
            println!("box {size}, {damage:?}: {padded} of {} pass for whole", files());
            if padded > most_refused(size) - files() / 100 {
                broken.push(format!("too many files of box {size} pass for whole"));
            }
        }
    }
    assert!(broken.is_empty(), "{} break the law:\n{}", broken.len(), lines(broken.iter().take(6)));
}

#[test]
#[ignore = "slow"]
fn a_file_that_is_too_long_to_hold_is_read_like_a_short_one() {
    let mut refused = Vec::new();
    for (seed, size) in (0..36).zip(sizes().collect::<Vec<_>>().into_iter().cycle()) {
        let rng = &mut Rng::new(seed, 2);
        let style = style(rng, size);
        let checked = check(&file(rng, style, 2200 / size.side(), None));
        assert!(checked.is_ok(), "seed {seed}, {style:?}");
        refused.extend((checked == Ok(false)).then_some((seed, style)));
    }
    // Among hundreds of small grids, some have an empty edge row that could be a gap.
    let are_small = refused.iter().all(|(_, style)| style.size.side() < 9);
    assert!(are_small && refused.len() <= 4, "{refused:?}");
}

#[test]
fn a_line_that_is_cut_short_among_classic_puzzles_never_passes_for_a_small_board() {
    for seed in 0..files() {
        let rng = &mut Rng::new(seed, 3);
        let mut puzzles = [0; 4].map(|_| grid(rng, BoxSize::CLASSIC).to_string());
        // What is left is a sound puzzle of a smaller size.
        let (cut, size) = (rng.word() as usize % 4, one_of(rng, &SIZES[..3]));
        puzzles[cut] = grid(rng, fixtures::parse(size)).to_string();
        let form = one_of(rng, &["@", "7,@,hard", "{\"puzzle\": \"@\"}"]);
        let header = if form.starts_with('7') { "id,puzzle,level\n" } else { "" };
        let text =
            header.to_string() + &lines(puzzles.iter().map(|puzzle| form.replace('@', puzzle)));
        let sides: Vec<_> = Sudoku::read(text.as_bytes())
            .map(|item| item.ok().map(|puzzle| puzzle.side()))
            .collect();
        assert_eq!(sides, [0, 1, 2, 3].map(|at| (at != cut).then_some(9)), "{text}");
    }
}
