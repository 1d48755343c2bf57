//! `Sudoku` answers as the plain calls do.

use fixtures::{EASY, HARD, HARDEST, TWO_WAYS, X_WING, parse};
use pretty_assertions::assert_eq;
use proptest::prelude::*;
use solver_core::compose::{Composer, Impossible, Request, Symmetry};
use solver_core::engine::{Engine, Lessons};
use solver_core::format::{OutputFormat, Reader, to_sukaku};
use solver_core::logic::{Level, Order, Technique};
use solver_core::report::{Finding, Hint};
use solver_core::*;

use crate::strategies::{puzzles, seeded};

/// A puzzle with no givens, whose marks allow only the solution of `puzzle`.
pub fn sukaku(puzzle: &str) -> Sudoku {
    let (givens, mut marks) = (parse::<Grid>(puzzle), CandidateGrid::ALL);
    for cell in Cell::all() {
        marks[cell] = givens[cell].map_or(DigitSet::ALL, DigitSet::only);
    }
    parse(&to_sukaku(&marks))
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn it_solves_and_counts_as_the_lessons_do(puzzle in puzzles(26..=81), limit in 0..20_u64) {
        let (sudoku, solver) = (Sudoku::from(puzzle), Solver::default());
        prop_assert_eq!(sudoku.verdict(), solver.verdict(&puzzle).map(Verdict::from));
        let solution = solver.solve(&puzzle).map(Values::from).map_err(SolveError::from);
        prop_assert_eq!(&sudoku.solve(), &solution);
        prop_assert_eq!(sudoku.count(limit), solver.count(&puzzle, limit));
        prop_assert_eq!(sudoku.rate().err(), solution.clone().err());
        // A puzzle with several solutions gets a hint too, if some step holds in all of them.
        if solution != Err(SolveError::Multiple) {
            prop_assert_eq!(sudoku.hint().err(), solution.err());
        }
    }

    #[test]
    fn a_count_to_two_finds_what_the_verdict_does(puzzle in puzzles(26..=81)) {
        let sudoku = Sudoku::from(puzzle);
        let finding = Finding::of_count(&sudoku, sudoku.count(2), 2);
        prop_assert_eq!(finding, Finding::from(sudoku.verdict()));
        prop_assert_eq!(finding.to_string(), sudoku.verdict()?.to_string());
    }

    #[test]
    fn what_parses_from_any_text_is_its_first_record(text in "\\PC{0,4}[0-9.]{80,81}\\PC{0,2}") {
        let records: Vec<_> = Reader::new(text.as_bytes()).collect();
        let only = if let [Ok(record)] = &records[..] { Some(record.sudoku().clone()) } else { None };
        prop_assert_eq!(text.parse().ok(), only);
    }
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn it_generates_rates_explains_and_hints_as_the_plain_calls_do(seed: u64) {
        let (sudoku, budget) = (Sudoku::generate(seed)?, &mut Budget::default());
        prop_assert_eq!(sudoku.as_classic(), Some(&Solver::default().generate(seed, 0)?));

        let (position, mut steps) = (Search::new(Box::new(Lessons), u64::MAX).position(&sudoku)?, vec![]);
        let grade = position.grade(budget, |step| steps.push(step.clone()))?;
        let explanation = sudoku.explain_in(Order::Rating)?;
        prop_assert_eq!(&sudoku.rate()?, &grade);
        prop_assert_eq!(sudoku.hint_in(Order::Rating)?, Hint::Step(steps[0].clone()));
        prop_assert_eq!((explanation.steps, explanation.grade), (steps, Some(grade.clone())));

        let (taught, path) = (sudoku.explain()?, position.path(Order::Teacher, budget)?);
        prop_assert_eq!(sudoku.hint()?, Hint::Step(path[0].clone()));
        prop_assert_eq!((taught.steps, taught.grade), (path, Some(grade)));
    }

    #[test]
    fn it_parses_from_every_format_that_is_written(seed: u64) {
        let sudoku = Sudoku::generate(seed)?;
        for format in OutputFormat::all() {
            let text = [format.header(), &format.write(&sudoku)?, format.footer()];
            prop_assert_eq!(parse::<Sudoku>(&text.concat()).solve(), sudoku.solve(), "{}", format);
        }
        prop_assert_eq!(&parse::<Sudoku>(&format!("{sudoku:#}")), &sudoku);
        prop_assert_eq!(sudoku.to_string(), sudoku.givens().to_string());
    }

    #[test]
    fn it_generates_to_order_as_a_composer_does(seed: u64) {
        let mut requests = [(); 3].map(|()| Request::default());
        requests[0].level = Some(Level::Easy);
        requests[1].symmetry = Symmetry::HalfTurn;
        requests[2].needs = Some(Technique::NakedSingle);
        let generated = [
            Sudoku::generate_with(Level::Easy, seed)?,
            Sudoku::generate_with(Symmetry::HalfTurn, seed)?,
            Sudoku::generate_with(Technique::NakedSingle, seed)?,
        ];
        for (request, sudoku) in requests.into_iter().zip(generated) {
            prop_assert_eq!(sudoku, Composer::new(request, seed)?.puzzle(0)?);
        }
    }
}

#[test]
fn marks_narrow_the_search_and_a_players_mistakes_come_first_in_a_hint() {
    let mut thinned = CandidateGrid::new(&parse(HARD));
    thinned[parse::<Cell>("r1c2")] = DigitSet::only(parse("1"));
    for (text, mistake) in [
        (to_sukaku(&thinned), None),
        (sukaku(X_WING).to_string(), None),
        (format!(":0000:x:+4{}:512::", &EASY[1..]), None),
        (format!(":0000:x:+5{}:::", &EASY[1..]), Some("The 5 entered in r1c1 is wrong.")),
        (format!(":0000:x:{EASY}:411::"), Some("The candidate 4 was wrongly removed from r1c1.")),
    ] {
        let (sudoku, budget) = (parse::<Sudoku>(&text), &mut Budget::default());
        let (givens, marks) =
            (sudoku.as_classic().unwrap(), sudoku.candidates().to_grid().unwrap());
        assert_eq!(
            sudoku.verdict(),
            Lessons.verdict_with_marks(givens, &marks, budget).map(Verdict::from)
        );
        assert_eq!(sudoku.count(5), Lessons.each_solution(&marks, 5, budget, &mut |_| {}));

        let hint = sudoku.hint().unwrap();
        assert_eq!(hint.mistake().map(|_| hint.to_string()).as_deref(), mistake, "{text}");
        assert_eq!(parse::<Sudoku>(&sudoku.to_string()), sudoku, "{text}");
    }
}

#[test]
fn a_saved_game_is_rated_from_its_clues_and_a_sukaku_from_its_marks() {
    let saved: Sudoku = parse(&format!(":0000:x:+5{}:411::", &EASY[1..]));
    assert_eq!(saved.position(), parse::<Sudoku>(EASY).position());
    assert_eq!(sukaku(X_WING).position().unwrap().marks(), sukaku(X_WING).candidates());
    assert!(matches!(sukaku(X_WING).canonical(), Err(SolveError::Unsupported(_))));
}

#[test]
fn text_that_is_not_exactly_one_puzzle_is_refused() {
    let refusal = |text: &str| text.parse::<Sudoku>().unwrap_err().to_string();
    assert_eq!(refusal(""), "no puzzle found: the input is empty");
    assert_eq!(refusal(&EASY[1..]), "1:81: expected 81 cells, found 80");
    assert_eq!(refusal(&format!("{EASY}\n{}", &HARD[1..])), "2:81: expected 81 cells, found 80");
    let two = format!("{EASY}\n{HARD}");
    assert_eq!(refusal(&two), "2:1: expected one puzzle, but a second starts here");
    let both: Vec<_> = Sudoku::read(two.as_bytes()).map(Result::unwrap).collect();
    assert_eq!(both, [parse(EASY), parse(HARD)]);
}

#[test]
fn giving_up_is_not_taken_for_an_answer() {
    let sudoku = parse::<Sudoku>(HARDEST).with_budget(3);
    assert_eq!((sudoku.verdict(), sudoku.count(2)), (Err(GaveUp), Err(GaveUp)));
    assert_eq!(sudoku.rate(), Err(SolveError::GaveUp(GaveUp)));
    assert_eq!(parse::<Sudoku>(TWO_WAYS).rate(), Err(SolveError::Multiple));
}

#[test]
fn an_impossible_request_is_refused() {
    let mut request = Request::default();
    request.clues = Some(16);
    let refusal = GenerateError::Impossible(Impossible::Clues(16));
    assert_eq!(Sudoku::generate_with(request, 1), Err(refusal));
}
