//! Transformations, and the minlex form against a search of all of them.

use fixtures::*;
use pretty_assertions::assert_eq;
use proptest::prelude::*;
use solver_core::symmetry::*;
use solver_core::{Budget, CandidateGrid, Cell, Grid, Rng, random_grid, shuffle, validate};

use crate::strategies::seeded;

/// So many clues of a random grid.
fn clues(seed: u64, count: usize) -> Grid {
    let rng = &mut Rng::new(seed, 0);
    thinned(random_grid(rng, &mut Budget::default()).unwrap(), count, rng)
}

fn thinned(mut grid: Grid, count: usize, rng: &mut Rng) -> Grid {
    let mut cells: Vec<_> = Cell::all().collect();
    shuffle(&mut cells, rng);
    cells[count..].iter().for_each(|&cell| grid[cell] = None);
    grid
}

/// Every order of the rows and of the columns, both ways up, labelled in order of appearance.
fn by_brute_force(grid: &Grid) -> String {
    const OF_THREE: [[usize; 3]; 6] =
        [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];
    let order = |number: usize| -> [usize; 9] {
        let choice = |place: usize| OF_THREE[number / 6_usize.pow(place as u32) % 6];
        std::array::from_fn(|line| 3 * choice(3)[line / 3] + choice(line / 3)[line % 3])
    };
    let orders: Vec<_> = (0..1296).map(order).collect();
    let digits = grid.as_array().map(|cell| cell.map_or(0, |digit| digit.get()));
    let mut best = [10_u8; 81];
    for (down, across) in [(9, 1), (1, 9)] {
        for (rows, columns) in orders.iter().flat_map(|a| orders.iter().map(move |b| (a, b))) {
            let (mut labels, mut used) = ([0; 10], 0);
            let line = (0..81).map(move |cell| {
                let digit = usize::from(digits[down * rows[cell / 9] + across * columns[cell % 9]]);
                if digit != 0 && labels[digit] == 0 {
                    used += 1;
                    labels[digit] = used;
                }
                labels[digit]
            });
            if line.clone().lt(best) {
                best = line.collect::<Vec<_>>().try_into().unwrap();
            }
        }
    }
    best.iter().map(|&digit| b".123456789"[usize::from(digit)] as char).collect()
}

/// Its rows are shifts of one another, so very many transformations tie.
fn regular_grid() -> Grid {
    let digit = |cell: usize| (cell % 9 + cell / 9 * 3 + cell / 27) % 9 + 1;
    parse(&(0..81).map(|cell| digit(cell).to_string()).collect::<String>())
}

#[test]
#[ignore = "slow"]
fn the_minlex_form_is_the_first_of_all_the_equivalents() {
    let random =
        [3, 9, 17, 25, 45, 72, 80, 81, 81].into_iter().zip(0..).map(|(n, seed)| clues(seed, n));
    let regular = [30, 79, 81].map(|count| thinned(regular_grid(), count, &mut Rng::new(1, 0)));
    for grid in random.chain(regular).chain([parse(HARD)]) {
        assert_eq!(canonical(&grid).unwrap().to_string(), by_brute_force(&grid), "{grid}");
    }
    assert_eq!(canonical(&Grid::EMPTY), Ok(Grid::EMPTY));
}

#[test]
#[ignore = "needs SUDOKU_CORPUS"]
fn corpus_the_forms_are_those_of_swb01s_program() {
    let table = corpus("symmetry/minlex.tsv");
    for (grid, form) in table.lines().map(|line| line.split_once('\t').unwrap()) {
        assert_eq!(canonical(&parse(grid)), Ok(parse(form)));
    }
    assert_eq!(table.lines().count(), 200);
}

#[test]
fn a_seed_gives_these_disguises_for_ever() {
    let puzzle = parse(EASY);
    let second = disguises(&puzzle, 42).nth(1).unwrap();
    assert_eq!(canonical(&second), canonical(&puzzle));
    assert_eq!(
        second.to_string(),
        "7..2.6..83...1...7..68.3.5...13.7.6.4..5.2..12...8...38..9.5..26..1.8..5..5....9."
    );
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn equivalent_grids_have_one_form(seed: u64, count in prop_oneof![0..=81_usize, Just(81)]) {
        let grid = clues(seed, count);
        let disguised = Transformation::random(&mut Rng::new(seed, 1)).apply(&grid);
        let form = canonical(&grid).unwrap();
        prop_assert_eq!(canonical(&disguised), Ok(form));
        prop_assert!(form <= grid.min(disguised));
        prop_assert_eq!(Class::of(&disguised), Class::of(&grid));
    }

    #[test]
    fn a_clash_is_reported_as_the_lessons_report_it(seed: u64, from in 0..81_usize, to in 0..81_usize) {
        let mut grid = clues(seed, 30);
        grid[Cell::new(to).unwrap()] = grid.as_array()[from];
        prop_assert_eq!(canonical(&grid).map(drop), validate(&grid));
    }

    #[test]
    fn transformations_compose_and_undo(seed: u64) {
        let (grid, rng) = (clues(seed, 40), &mut Rng::new(seed, 1));
        let (first, second) = (Transformation::random(rng), Transformation::random(rng));
        let image = first.apply(&grid);
        prop_assert_eq!(validate(&image), Ok(()));
        prop_assert_eq!(first.then(&second).apply(&grid), second.apply(&image));
        prop_assert_eq!(first.then(&first.inverse()), Transformation::IDENTITY);
        prop_assert_eq!(first.apply_to_marks(&CandidateGrid::new(&grid)), CandidateGrid::new(&image));
        for cell in Cell::all() {
            prop_assert_eq!(image[first.cell(cell)], grid[cell].map(|digit| first.digit(digit)));
        }
    }
}
