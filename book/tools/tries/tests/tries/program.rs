//! The primers and the answers of the track "A program of your own".

use std::fs::File;
use std::io::{self, BufRead, BufReader, ErrorKind, Write};
use std::num::ParseIntError;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::{env, fs, process, thread};

use clap::{Arg, Command, value_parser};
use elective_program_4::*;
use fixtures::{DIAGONAL, EASY, parse};

#[test]
fn trimming() {
    assert_eq!("  two words \n".trim(), "two words");
    assert_eq!("--help".trim_start_matches('-'), "help");
    assert_eq!("\u{feff} text ".trim(), "\u{feff} text");

    assert!("   ".trim().is_empty());
    assert!("--help".starts_with('-'));
}

#[test]
fn readers() {
    fn numbered(input: &mut dyn BufRead) -> io::Result<String> {
        let mut result = String::new();
        for (number, line) in (1..).zip(input.lines()) {
            let text: String = line?;
            result += &format!("{number}={text} ");
        }
        Ok(result)
    }
    let mut input = "one\r\ntwo\n".as_bytes();
    assert_eq!(numbered(&mut input).unwrap(), "1=one 2=two ");

    // The byte 255 never appears in UTF-8 text.
    let mut not_text: &[u8] = &[255];
    assert!(numbered(&mut not_text).is_err());
}

#[test]
fn adding_details() {
    #[derive(Debug, PartialEq)]
    enum Problem {
        BadAge { row: usize, cause: ParseIntError },
    }
    fn age_next_year(row: usize, text: &str) -> Result<u32, Problem> {
        let age: u32 = text.parse().map_err(|cause| Problem::BadAge { row, cause })?;
        Ok(age + 1)
    }
    assert_eq!(age_next_year(7, "12"), Ok(13));
    assert!(matches!(age_next_year(7, "twelve"), Err(Problem::BadAge { row: 7, .. })));
}

#[test]
fn files() {
    fn count_lines(path: &Path) -> io::Result<usize> {
        let file = File::open(path)?;
        let reader = BufReader::new(file);
        Ok(reader.lines().count())
    }
    assert!(count_lines(Path::new("Cargo.toml")).unwrap() > 0);
    assert!(count_lines(Path::new("missing.txt")).is_err());

    let borrowed: &Path = Path::new("monday.txt");
    let owned: PathBuf = borrowed.to_path_buf();
    assert_eq!(owned, borrowed);
}

/// A command that is used like this: `greet world --times 3`.
fn greeting_command() -> Command {
    let name = Arg::new("name")
        .required(true)
        .value_parser(value_parser!(String))
        .help("The person to greet");
    let times = Arg::new("times")
        .long("times")
        .value_parser(value_parser!(u32))
        .default_value("1")
        .help("How many times to greet them");
    Command::new("greet").about("Says hello").arg(name).arg(times)
}

#[test]
fn reading_arguments() {
    let matches = greeting_command().get_matches_from(["greet", "world", "--times", "3"]);

    let name: &String = matches.get_one::<String>("name").expect("the name is required");
    let times: u32 = *matches.get_one::<u32>("times").expect("--times has a default");
    assert_eq!(name, "world");
    assert_eq!(times, 3);
}

#[test]
fn borrowed_functions() {
    type Rule<'a> = &'a dyn Fn(u32) -> u32;
    fn apply_twice(rule: Rule, number: u32) -> u32 {
        rule(rule(number))
    }
    fn halve(number: u32) -> u32 {
        number / 2
    }
    let step = 3;
    assert_eq!(apply_twice(&halve, 20), 5);
    assert_eq!(apply_twice(&|number| number + step, 20), 26);
}

#[test]
fn writers() {
    fn count_to(last: u32, out: &mut dyn Write, log: &mut dyn Write) -> io::Result<()> {
        for number in 1..=last {
            writeln!(out, "{number}")?;
        }
        let _ = writeln!(log, "counted to {last}");
        Ok(())
    }
    let mut out: Vec<u8> = Vec::new();
    let mut log: Vec<u8> = Vec::new();
    assert!(count_to(3, &mut out, &mut log).is_ok());
    assert_eq!(out, "1\n2\n3\n".as_bytes());
    assert_eq!(log, "counted to 3\n".as_bytes());
}

#[test]
fn error_kinds() {
    let advice = match File::open("missing.txt") {
        Ok(_) => "none",
        Err(error) if error.kind() == ErrorKind::NotFound => "check the name",
        Err(_) => "ask for help",
    };
    assert_eq!(advice, "check the name");
}

#[test]
fn chunks_of_a_slice() {
    let pieces: Vec<&[u32]> = [1, 2, 3, 4, 5].chunks(2).collect();
    assert_eq!(pieces.len(), 3);
    assert_eq!(pieces[0], [1, 2]);
    assert_eq!(pieces[2], [5]);

    let eight: usize = 8;
    assert_eq!(eight / 3, 2);
    assert_eq!(eight.div_ceil(3), 3);
    assert_eq!(eight.max(10), 10);

    let mut list = vec![1, 2];
    list.extend(vec![3, 4]);
    assert_eq!(list, [1, 2, 3, 4]);
}

#[test]
fn scoped_threads() {
    let numbers = [1, 2, 3, 4];
    let (sum, product) = thread::scope(|scope| {
        let adding = scope.spawn(|| numbers.iter().sum::<u32>());
        let multiplying = scope.spawn(|| numbers.iter().product::<u32>());
        // Both threads have been started. Now wait for their results.
        let sum = adding.join().expect("the thread panicked");
        let product = multiplying.join().expect("the thread panicked");
        (sum, product)
    });
    assert_eq!((sum, product), (10, 24));
}

#[test]
fn move_closures() {
    let primes: Vec<u32> = (2..=3).collect();
    let shared = &primes;
    thread::scope(|scope| {
        for wanted in [2, 3] {
            // Each thread takes its own `wanted`, and its own copy of the reference `shared`.
            scope.spawn(move || assert!(shared.contains(&wanted)));
        }
    });
}

#[test]
fn send_and_sync() {
    fn map_twice<T: Sync, R: Send>(items: &[T], work: impl Fn(&T) -> R + Sync) -> [Vec<R>; 2] {
        thread::scope(|scope| {
            let other_thread = scope.spawn(|| items.iter().map(&work).collect::<Vec<R>>());
            let on_this_thread = items.iter().map(&work).collect::<Vec<R>>();
            [on_this_thread, other_thread.join().expect("the thread panicked")]
        })
    }
    assert_eq!(map_twice(&["row", "column"], |word| word.len()), [[3, 6], [3, 6]]);
}

#[test]
fn program_1_numbering_after_skipping_gives_line_3_for_line_6() {
    let lines = ["# One", "# Two", EASY, "", EASY, &EASY[1..]];
    let bad_line = |lines: &[&str]| match read_puzzles(&mut lines.join("\n").as_bytes()) {
        Err(ReadError::NotAPuzzle { line, .. }) => line,
        other => panic!("{other:?}"),
    };
    let kept: Vec<&str> = lines.into_iter().filter(|text| puzzle_on(text) != Ok(None)).collect();
    assert_eq!((bad_line(&kept), bad_line(&lines)), (3, 6));
}

fn every_mistake(text: &str) -> Vec<ReadError> {
    let mut mistakes = Vec::new();
    for (line, text) in (1..).zip(text.lines()) {
        if let Err(cause) = puzzle_on(text) {
            mistakes.push(ReadError::NotAPuzzle { line, cause });
        }
    }
    mistakes
}

#[test]
fn program_1_a_grid_in_nine_rows_is_nine_mistakes() {
    let rows = fixtures::lines((0..9).map(|row| &EASY[9 * row..][..9]));
    let mistakes = every_mistake(&rows);
    assert_eq!(mistakes.len(), 9);
    assert_eq!(mistakes[0].to_string(), "line 1: expected 81 cells, found 9");
}

#[test]
fn program_2_a_bad_fourth_line_gives_no_answers_and_status_2() {
    let file = env::temp_dir().join(format!("tuesday-{}.txt", process::id()));
    fs::write(&file, [EASY, EASY, EASY, &EASY[1..]].join("\n")).unwrap();
    let matches = command().get_matches_from(["solve".as_ref(), file.as_os_str()]);
    let mut out = Vec::new();
    let outcome = run(&matches, &solve_each, &mut out, &mut io::sink());
    fs::remove_file(&file).unwrap();
    assert!(outcome.as_ref().is_err_and(|trouble| trouble.to_string().contains("line 4")));
    assert_eq!((out.len(), exit_status(outcome, &mut io::sink())), (0, 2));
}

#[test]
fn program_2_one_node_solves_easy_but_not_hardest() {
    let file = concat!(env!("CARGO_MANIFEST_DIR"), "/../../../fixtures/files/mixed.txt");
    let matches = command().get_matches_from(["solve", file, "--budget", "1"]);
    let mut out = Vec::new();
    assert_eq!(run(&matches, &solve_each, &mut out, &mut io::sink()).ok(), Some(false));
    let words = "gave-up\ninvalid\nunsolvable\ngave-up\n";
    assert_eq!(String::from_utf8_lossy(&out), format!("{}\n{words}", fixtures::EASY_SOLVED));
}

/// How many items each thread of `parallel_map` gets.
fn chunk_lengths(items: usize, jobs: usize) -> Vec<usize> {
    let threads = parallel_map(&vec![(); items], jobs, |()| thread::current().id());
    threads.chunk_by(|one, next| one == next).map(|chunk| chunk.len()).collect()
}

#[test]
fn program_3_the_chunks_have_the_lengths_that_the_chapter_gives() {
    assert_eq!(chunk_lengths(8, 3), [3, 3, 2]);
    assert_eq!(chunk_lengths(9, 4), [3, 3, 3]);
    assert_eq!(chunk_lengths(400, 4), [100; 4]);
    assert_eq!(parallel_map(&[1, 2, 3], 2, |number| number * 10), [10, 20, 30]);
}

fn take_turns<T: Sync, R: Send>(items: &[T], jobs: usize, work: impl Fn(&T) -> R + Sync) -> Vec<R> {
    let next_index = AtomicUsize::new(0);
    // With one item for each job, `parallel_map` runs the closure once on each thread.
    let workers: Vec<usize> = (0..jobs.max(1)).collect();
    let lists = parallel_map(&workers, jobs, |_| {
        let mut list = Vec::new();
        loop {
            let index = next_index.fetch_add(1, Ordering::Relaxed);
            let Some(item) = items.get(index) else { return list };
            list.push((index, work(item)));
        }
    });
    let mut results = Vec::new();
    for list in lists {
        results.extend(list);
    }
    results.sort_by_key(|&(index, _)| index);
    results.into_iter().map(|(_, result)| result).collect()
}

#[test]
fn program_3_taking_turns_keeps_the_order() {
    let items: Vec<u32> = (0..400).collect();
    for jobs in 0..=4 {
        assert_eq!(take_turns(&items, jobs, |&item| item), items);
    }
}

fn with_rows(puzzle: &str, order: [usize; 9]) -> Grid {
    let mut text = String::new();
    for row in order {
        text += &puzzle[9 * row..9 * row + 9];
    }
    text.parse().unwrap()
}

#[test]
fn program_4_a_mirror_keeps_the_diagonals_and_a_swap_of_rows_does_not() {
    let count = |order| {
        diagonal_solutions(&with_rows(DIAGONAL, order), 100, &mut Budget::default())
            .map(|solutions| solutions.len())
    };
    assert_eq!(count([8, 7, 6, 5, 4, 3, 2, 1, 0]), Ok(1));
    assert_eq!(count([1, 0, 2, 3, 4, 5, 6, 7, 8]), Ok(0));
}

#[test]
fn program_4_diagonal_is_far_from_proper_without_its_diagonals() {
    let puzzle: Grid = parse(DIAGONAL);
    assert_eq!(puzzle.clue_count(), 22);
    assert_eq!(Solver::default().count(&puzzle, 3000), Ok(3000));
}

#[test]
fn program_4_the_diagonals_remove_candidates_and_add_peers() {
    let puzzle: Grid = parse(DIAGONAL);
    let digits = |is_inside: fn(usize, usize) -> bool| -> DigitSet {
        let cells = Cell::all().filter(|cell| is_inside(cell.row(), cell.column()));
        cells.filter_map(|cell| puzzle[cell]).collect()
    };
    let (falling, rising) =
        (digits(|row, column| row == column), digits(|row, column| row + column == 8));
    assert_eq!(digits(|row, _| row == 3).to_string(), "{6,8,9}");
    assert_eq!(digits(|_, column| column == 3).to_string(), "{8}");
    assert_eq!(digits(|row, column| row / 3 == 1 && column / 3 == 1).to_string(), "{1,6,8}");
    assert_eq!([falling.to_string(), rising.to_string()], ["{1,2,4}", "{3,6,8}"]);

    let (r4c4, r5c5): (Cell, Cell) = (parse("r4c4"), parse("r5c5"));
    assert_eq!(candidates(&puzzle, r4c4).to_string(), "{2,3,4,5,7}");
    assert_eq!((candidates(&puzzle, r4c4) - falling).to_string(), "{3,5,7}");
    assert_eq!(candidates(&puzzle, r5c5).to_string(), "{4,5,7,9}");
    assert_eq!((candidates(&puzzle, r5c5) - falling - rising).to_string(), "{5,7,9}");

    let is_peer = |cell: Cell| cell.row() == cell.column() || peers(r4c4).any(|peer| peer == cell);
    assert_eq!(Cell::all().filter(|&cell| cell != r4c4 && is_peer(cell)).count(), 26);
}
