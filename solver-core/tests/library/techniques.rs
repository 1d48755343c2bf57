//! Each technique in a position where it must fire, and in a near miss where it must not.

use fixtures::{EASY, EASY_SOLVED, Example, HARDEST, TWO_WAYS, examples, lines, parse};
use pretty_assertions::assert_eq;
use solver_core::logic::Technique::*;
use solver_core::logic::*;
use solver_core::{Budget, Difficulty, GaveUp, SolveError, Solver, Square, Sudoku, Values};

use crate::soundness::{cells_of, check, peers_of, position, position_with};

fn stage(example: &Example) -> (Position, Step) {
    let (mut position, budget) = (position(&parse(example.puzzle)), &mut Budget::default());
    for _ in 0..example.steps {
        position.apply(&position.next_step(Order::Rating, budget).unwrap().unwrap()).unwrap();
    }
    let is_meant = |step: &Step| {
        step.variant.map(|variant| variant.to_string()).unwrap_or_default() == example.variant
    };
    let step =
        position.steps_of(parse(example.technique), budget).unwrap().into_iter().find(is_meant);
    (position, step.unwrap_or_else(|| panic!("{example:?} does not fire")))
}

/// One more mark that would spoil the step's argument.
fn spoiler(position: &Position, step: &Step) -> Candidate {
    let Step { pattern, support, .. } = step;
    let in_cell = |group: &Group| {
        let taken = pattern.digits() | support.digits() | position.marks()[group.marks[0].0];
        Candidate {
            cell: group.marks[0].0,
            digit: (1..=9).find(|&digit| !taken.contains(digit)).unwrap(),
        }
    };
    if let Some(StrongLink { scope, .. }) = step.links.first() {
        let Some(unit) = scope.units.first() else {
            let (cell, taken) = (scope.marks[0].0, scope.digits());
            return Candidate {
                cell,
                digit: (1..=9).find(|&digit| !taken.contains(digit)).unwrap(),
            };
        };
        let cell = cells_of(unit).find(|&cell| step.roles().keys().all(|mark| mark.cell != cell));
        return Candidate { cell: cell.unwrap(), digit: scope.digits().first().unwrap() };
    }
    if let Some(strong) = step
        .chains
        .iter()
        .flatten()
        .find(|inference| inference.is_true && inference.link != Link::Assumed)
    {
        let (Candidate { cell, digit }, roles) = (strong.candidate, step.roles());
        let others: Vec<Candidate> = match strong.link {
            Link::Unit(unit) => cells_of(&unit).map(|cell| Candidate { cell, digit }).collect(),
            _ => (1..=9).map(|digit| Candidate { cell, digit }).collect(),
        };
        return others.into_iter().find(|mark| !roles.contains_key(mark)).unwrap();
    }
    match step.technique {
        NakedSingle | NakedPair | NakedTriple | NakedQuad | XyWing | XyzWing | Bug | SueDeCoq => {
            in_cell(pattern)
        }
        AlignedPair | AlignedTriple => in_cell(support),
        UniqueRectangle | UniqueLoop | HiddenRectangle | AvoidableRectangle => {
            let is_floor = |&cell: &Square| (position.marks()[cell] - pattern.digits()).is_empty();
            let cell = pattern.cells().filter(is_floor).last().unwrap();
            Candidate { cell, ..in_cell(pattern) }
        }
        _ => {
            let is_used = |cell: Square| {
                let crossing = support.units.iter().flat_map(cells_of);
                crossing.chain(step.roles().keys().map(|mark| mark.cell)).any(|other| other == cell)
            };
            let cell = cells_of(&pattern.units[0]).find(|&cell| !is_used(cell)).unwrap();
            Candidate { cell, digit: pattern.digits().first().unwrap() }
        }
    }
}

/// The position with that mark too. Digits that stand in its way become cells with one mark.
fn with_mark(
    position: &Position,
    Candidate { cell, digit }: Candidate,
    is_marked: bool,
) -> Position {
    let (mut filled, mut marks): (Vec<u8>, _) =
        (position.filled().iter().collect(), position.marks());
    for blocker in
        peers_of(cell).filter(|&peer| position.filled().get(peer) == Some(digit)).chain([cell])
    {
        filled[blocker.index(9)] = 0;
    }
    if is_marked {
        marks[cell] = marks[cell].with(digit);
    }
    position_with(Values::new(&filled).unwrap(), &marks).unwrap()
}

#[test]
fn each_fires_in_its_example_and_not_with_one_more_mark() {
    let (mut covered, mut told) = (Vec::new(), Vec::new());
    for example in examples() {
        let (position, step) = stage(&example);
        check(&position, &step, &Solver::default().solve(&parse(example.puzzle)).unwrap().into());
        let fires = |position: Position| {
            let steps = position.steps_of(step.technique, &mut Budget::default()).unwrap();
            let outline = |step: &Step| {
                let cells: Vec<_> = step.pattern.cells().chain(step.support.cells()).collect();
                let scopes: Vec<_> = step.links.iter().map(|link| link.scope.clone()).collect();
                (
                    cells,
                    step.pattern.units.clone(),
                    step.chains.clone(),
                    scopes,
                    step.effect.clone(),
                )
            };
            steps.iter().any(|other| outline(other) == outline(&step))
        };
        assert!(!fires(with_mark(&position, spoiler(&position, &step), true)), "{example:?}");
        // It is the mark that spoils it, and not the cells that were opened to make room for it.
        // Those matter only to the techniques that are about which cells are open.
        let is_about_open_cells = matches!(step.technique, LastCell | Bug | AvoidableRectangle);
        assert!(
            is_about_open_cells || fires(with_mark(&position, spoiler(&position, &step), false)),
            "{example:?}"
        );
        covered.push(step.technique);
        told.push(format!("{}. {}\n{step}\n", step.heading(), step.where_to_look()));
    }
    covered.dedup();
    assert_eq!(
        covered,
        Technique::all().filter(|technique| technique.is_classic()).collect::<Vec<_>>()
    );
    insta::assert_snapshot!("words", lines(told));
}

#[test]
#[ignore = "slow"]
fn the_two_easiest_levels_are_lesson_26s_easy() {
    let (solver, mut overlapping) = (Solver::default(), [0, 0]);
    for puzzle in (0..300).map(|index| solver.generate(26, index).unwrap()) {
        let grade = position(&puzzle).grade(&mut Budget::default(), |_| {}).unwrap();
        let is_easy = solver.rate(&puzzle) == Ok(Difficulty::Easy);
        assert_eq!(grade.level <= Level::Easy, is_easy, "{puzzle}");
        assert!(grade.first_step <= grade.to_first_digit && grade.to_first_digit <= grade.rating);
        overlapping[usize::from(is_easy)] += usize::from(grade.rating == parse("2.0"));
    }
    assert!(overlapping.iter().all(|&count| count > 0), "a rating of 2.0 is on both sides");
}

#[test]
fn a_full_grid_has_no_step_and_an_improper_one_no_position() {
    let (full, budget) = (position(&parse(EASY_SOLVED)), &mut Budget::default());
    assert_eq!(full.grade(budget, |_| {}).unwrap().to_string(), "0.0 beginner none");
    assert_eq!(full.all_steps(budget), Ok(Vec::new()));
    assert_eq!(parse::<Sudoku>(TWO_WAYS).position().err(), Some(SolveError::Multiple));
}

#[test]
fn only_chains_spend_the_budget() {
    assert!(position(&parse(EASY)).grade(&mut Budget::new(0), |_| {}).is_ok());
    assert_eq!(
        position(&parse(HARDEST)).grade(&mut Budget::new(5_000), |_| {}),
        Err(GaveUp.into())
    );
}

#[test]
fn names_and_ratings_parse() {
    for technique in Technique::all() {
        assert_eq!([technique.name().parse(), technique.title().parse()], [Ok(technique); 2]);
    }
    assert_eq!("Box-Line Reduction".parse(), Ok(Claiming));
    assert!("dragon".parse::<Technique>().unwrap_err().to_string().contains("x-wing"));
    assert_eq!(["7", "7.0", "7.00"].map(str::parse), [Ok(Rating::from_tenths(70)); 3]);
    for bad in ["", ".", "7.", ".5", "7.25", "-1", "+1", "20.1", "300", "7,2", "1.é"] {
        assert_eq!(bad.parse::<Rating>(), Err(ParseRatingError), "{bad}");
    }
}

#[test]
fn a_step_of_another_puzzle_is_refused() {
    let (mut hardest, budget) = (position(&parse(HARDEST)), &mut Budget::default());
    let step = position(&parse(EASY)).next_step(Order::Rating, budget).unwrap().unwrap();
    assert!(matches!(hardest.apply(&step), Err(Mistake::WrongEntry(_))));
    assert_eq!(hardest.filled().as_grid(), Some(&parse(HARDEST)));
}
