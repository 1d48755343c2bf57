//! The primers and the answers of the track "A program of your own".

use std::io::{self, BufRead, Write};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

use clap::{Arg, Command, value_parser};
use elective_program_4::*;
use fixtures::{DIAGONAL, EASY, parse};

#[test]
fn readers() {
    fn longest_line(input: &mut dyn BufRead) -> io::Result<usize> {
        let mut longest = 0;
        for text in input.lines() {
            longest = longest.max(text?.len());
        }
        Ok(longest)
    }
    assert_eq!(longest_line(&mut "one\r\nthree\n".as_bytes()).ok(), Some(5));
    assert!(longest_line(&mut [0xff_u8].as_slice()).is_err());
}

#[test]
fn builders() {
    let name = Arg::new("name").required(true).value_parser(value_parser!(String)).help("Whom");
    let times = Arg::new("times")
        .long("times")
        .value_parser(value_parser!(u32))
        .default_value("1")
        .help("How often");
    let greet = Command::new("greet").about("Says hello").arg(name).arg(times);

    let matches = greet.get_matches_from(["greet", "world", "--times", "3"]);
    let name = matches.get_one::<String>("name").expect("it is required");
    let times = *matches.get_one::<u32>("times").expect("it has a default");
    assert_eq!((name.as_str(), times), ("world", 3));
}

#[test]
fn writers() {
    fn count_to(last: u32, out: &mut dyn Write) -> io::Result<()> {
        for number in 1..=last {
            writeln!(out, "{number}")?;
        }
        Ok(())
    }
    let mut bytes = Vec::new();
    assert!(count_to(3, &mut bytes).is_ok());
    assert_eq!(bytes, b"1\n2\n3\n");
}

#[test]
fn scoped_threads() {
    let numbers = [1, 2, 3, 4];
    let (sum, product) = thread::scope(|scope| {
        let adding = scope.spawn(|| numbers.iter().sum::<u32>());
        let multiplying = scope.spawn(|| numbers.iter().product::<u32>());
        (adding.join().expect("no panic"), multiplying.join().expect("no panic"))
    });
    assert_eq!((sum, product), (10, 24));
}

#[test]
fn send_and_sync() {
    fn elsewhere<T: Sync, R: Send>(item: &T, work: impl Fn(&T) -> R + Sync) -> R {
        thread::scope(|scope| scope.spawn(|| work(item)).join().expect("no panic"))
    }
    assert_eq!(elsewhere(&"four", |word| word.len()), 4);
}

fn every_mistake(text: &str) -> Vec<ReadError> {
    let mistake =
        |(line, text)| Some(ReadError::NotAPuzzle { line, cause: puzzle_on(text).err()? });
    (1..).zip(text.lines()).filter_map(mistake).collect()
}

#[test]
fn program_1_a_grid_in_nine_rows_is_nine_mistakes() {
    let rows = fixtures::lines((0..9).map(|row| &EASY[9 * row..][..9]));
    let mistakes = every_mistake(&rows);
    assert_eq!(mistakes.len(), 9);
    assert_eq!(mistakes[0].to_string(), "line 1: expected 81 cells, found 9");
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

fn take_turns<T: Sync, R: Send>(items: &[T], jobs: usize, work: impl Fn(&T) -> R + Sync) -> Vec<R> {
    let next = AtomicUsize::new(0);
    let workers = vec![(); jobs.max(1)];
    let shares = parallel_map(&workers, jobs, |()| {
        let mut share = Vec::new();
        loop {
            let index = next.fetch_add(1, Ordering::Relaxed);
            let Some(item) = items.get(index) else { return share };
            share.push((index, work(item)));
        }
    });
    let mut results = Vec::from_iter(shares.into_iter().flatten());
    results.sort_by_key(|&(index, _)| index);
    results.into_iter().map(|(_, result)| result).collect()
}

#[test]
fn program_3_taking_turns_keeps_the_order() {
    let items = Vec::from_iter(0..400);
    for jobs in 0..=4 {
        assert_eq!(take_turns(&items, jobs, |&item| item), items);
    }
}

#[test]
fn program_3_the_first_of_four_threads_gets_the_first_hundred_of_400() {
    let threads = parallel_map(&[(); 400], 4, |()| thread::current().id());
    assert_eq!(Vec::from_iter(threads.chunk_by(|a, b| a == b).map(<[_]>::len)), [100; 4]);
}

fn with_rows(puzzle: &str, order: [usize; 9]) -> Grid {
    order.map(|row| &puzzle[9 * row..][..9]).concat().parse().unwrap()
}

#[test]
fn program_4_a_mirror_keeps_the_diagonals_and_a_swap_of_rows_does_not() {
    let count = |order| {
        diagonal_solutions(&with_rows(DIAGONAL, order), 100, &mut Budget::default())
            .map(|it| it.len())
    };
    assert_eq!(count([8, 7, 6, 5, 4, 3, 2, 1, 0]), Ok(1));
    assert_eq!(count([1, 0, 2, 3, 4, 5, 6, 7, 8]), Ok(0));
}

#[test]
fn program_4_diagonal_is_far_from_proper_without_its_diagonals() {
    let puzzle: Grid = parse(DIAGONAL);
    assert_eq!(puzzle.clue_count(), 22);
    assert_eq!(Solver::default().count(&puzzle, 3000), Ok(3000));
    assert_eq!(candidates(&puzzle, parse("r5c5")).to_string(), "{4,5,7,9}");
}
