//! Puzzles by local search: in a pattern, with few clues, or very hard.

use fixtures::*;
use pretty_assertions::assert_eq;
use solver_core::compose::*;
use solver_core::engine::Lessons;
use solver_core::lanes::Lanes;
use solver_core::logic::{Level, Rating, Technique};
use solver_core::{Budget, Cell, Sudoku};

const HEART: &str = "\
.xx...xx.
x..x.x..x
x...x...x
x.......x
.x..x..x.
..x...x..
x..x.x..x
.x..x..x.
..x...x..
";

fn request(change: impl FnOnce(&mut Request)) -> Request {
    let mut request = Request::default();
    change(&mut request);
    request
}

fn search(request: &Request, threads: usize, nodes: u64) -> Result<Sudoku, Shortfall> {
    let composer = Composer::new(request.clone(), 1).unwrap().with_threads(threads);
    composer.search(0, &mut Lanes::new(), &mut Budget::new(nodes), |_| {})
}

fn found(request: &Request) -> Sudoku {
    let sudoku = search(request, 2, Budget::DEFAULT_NODES).unwrap();
    assert!(sudoku.solve().is_ok());
    sudoku
}

#[test]
fn the_clues_are_just_where_the_pattern_says() {
    let heart: Pattern = parse(HEART);
    for (level, climb) in [(None, false), (Some(Level::Hard), false), (Some(Level::Expert), true)] {
        let sudoku = found(&request(|request| {
            (request.pattern, request.level, request.climb) = (Some(heart), level, climb)
        }));
        assert_eq!(Pattern::from(sudoku.as_classic().unwrap()), heart);
        assert!(level.is_none_or(|level| sudoku.rate().unwrap().level == level));
    }
    let composer = Composer::new(request(|request| request.pattern = Some(heart)), 1).unwrap();
    let on_lessons = composer.search(0, &mut Lessons, &mut Budget::default(), |_| {});
    assert_eq!(on_lessons.ok(), composer.puzzle(0).ok());
}

#[test]
fn a_pattern_is_read_as_people_type_it() {
    let spaced = HEART.replace('x', "# ").replace('.', "- ");
    let sheet = lines(HEART.lines().map(|row| {
        row.chars().map(|symbol| if symbol == 'x' { "X" } else { "" }).collect::<Vec<_>>().join(";")
    }));
    let titled = format!("My heart\r\n\r\n{}", HEART.replace('\n', "\r\n"));
    let puzzle = HEART.replace('x', "7").replace('\n', "");
    let boxed = solver_core::Boxed(&parse(&puzzle)).to_string();
    for text in [spaced, sheet, titled, puzzle, boxed, format!("\u{feff}{HEART}")] {
        assert_eq!(Pattern::read(text.as_bytes()).unwrap(), parse(HEART), "{text}");
    }
    let error = |text: &str| text.parse::<Pattern>().unwrap_err();
    assert_eq!(
        error(&HEART.replace("x...x...x", "x   x   x")),
        ParsePatternError::Row { line: 3, cells: 3 }
    );
    assert_eq!(error(&HEART[10..]), ParsePatternError::Cells(72));
    assert_eq!(error(&HEART.repeat(2)), ParsePatternError::Cells(162));
    assert!(Pattern::read(std::io::repeat(b' ')).is_err());
}

#[test]
fn a_hopeless_pattern_is_refused_at_once() {
    let refusal = |has_clue: fn(Cell) -> bool, change: fn(&mut Request)| {
        let text: String = Cell::all().map(|cell| if has_clue(cell) { 'x' } else { '.' }).collect();
        let mut request = request(change);
        request.pattern = Some(parse(&text));
        Composer::new(request, 1).unwrap_err()
    };
    assert_eq!(refusal(|cell| cell.index() < 16, |_| {}), Impossible::Clues(16));
    assert_eq!(refusal(|cell| ![3, 5].contains(&cell.row()), |_| {}), Impossible::EmptyRows(4, 6));
    assert_eq!(refusal(|cell| cell.column() < 7, |_| {}), Impossible::EmptyColumns(8, 9));
    assert_eq!(
        refusal(|_| true, |request| request.clues = Some(30)),
        Impossible::PatternClues(81, 30)
    );
    assert_eq!(refusal(|_| true, |request| request.level = Some(Level::Hard)), Impossible::Full);
    let lopsided =
        refusal(|cell| cell.index() > 0, |request| request.symmetry = Symmetry::HalfTurn);
    assert_eq!(lopsided, Impossible::PatternSymmetry(Symmetry::HalfTurn));
}

#[test]
fn a_climb_reaches_19_clues() {
    let sudoku = found(&request(|request| (request.climb, request.clues) = (true, Some(19))));
    assert_eq!(
        sudoku.givens().to_string(),
        ".1...45.....2....3..2...9.....1.....3........7...4..1.54........6.7..1.2.......8."
    );
    assert_eq!(sudoku.givens().clue_count(), 19);
}

#[test]
fn a_climb_keeps_the_symmetry_and_is_the_same_at_any_thread_count() {
    let request = request(|request| {
        (request.climb, request.clues, request.symmetry) = (true, Some(22), Symmetry::HalfTurn)
    });
    let puzzle = *found(&request).as_classic().unwrap();
    let clues = puzzle.as_array().map(|cell| cell.is_some());
    assert!(clues.iter().eq(clues.iter().rev()) && puzzle.clue_count() == 22);
    for threads in [1, 5] {
        assert_eq!(search(&request, threads, Budget::DEFAULT_NODES), Ok(puzzle.into()));
    }
}

#[test]
fn a_climb_stops_within_a_narrow_range_of_ratings() {
    let rating: Rating = parse("8.9");
    let sudoku =
        found(&request(|request| (request.climb, request.rating) = (true, Some(rating..=rating))));
    assert_eq!(sudoku.rate().unwrap().rating, rating);
}

#[test]
#[ignore = "slow"]
fn a_climb_reaches_nested_chains() {
    let sudoku = found(&request(|request| {
        (request.climb, request.needs) = (true, Some(Technique::NestedChain))
    }));
    let grade = sudoku.rate().unwrap();
    assert!(grade.count(Technique::NestedChain) > 0 && grade.rating >= parse("9.6"));
}

#[test]
fn a_search_that_runs_out_says_how_near_it_came() {
    let nearest =
        |change: fn(&mut Request), nodes| search(&request(change), 1, nodes).unwrap_err().nearest;
    assert!(matches!(
        nearest(|request| request.clues = Some(17), 10_000),
        Some(Miss::Clues(20..=23))
    ));
    let climbing = nearest(|request| (request.climb, request.clues) = (true, Some(17)), 30_000);
    assert!(matches!(climbing, Some(Miss::Clues(18..=22))));
    let in_pattern = |request: &mut Request| request.pattern = Some(Pattern::from(&parse(EASY)));
    assert_eq!(nearest(in_pattern, 100), Some(Miss::Solutions(2)));
    let hard = nearest(|request| request.rating = Some(parse("11")..=Rating::BEYOND), 20_000);
    assert!(matches!(hard, Some(Miss::Rated(rating)) if rating > parse("6")));
    assert_eq!(nearest(|request| request.clues = Some(17), 0), None);
}
