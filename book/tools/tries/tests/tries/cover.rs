//! The code in the answers of the elective "Exact cover", and what they quote.

use std::collections::BTreeSet;

use elective_cover_6::*;
use fixtures::{DIAGONAL, EASY, parse};

/// The items that have one option, which is not a clue.
fn forced_items(puzzle: &Grid) -> Vec<usize> {
    let marks = CandidateGrid::new(puzzle);
    let mut cells_for = vec![Vec::new(); SUDOKU_ITEMS];
    for (cell, digit) in options_of(&marks) {
        for item in items_of(cell, digit) {
            cells_for[item].push(cell);
        }
    }
    let is_forced = |&item: &usize| match cells_for[item][..] {
        [cell] => puzzle[cell].is_none(),
        _ => false,
    };
    (0..SUDOKU_ITEMS).filter(is_forced).collect()
}

fn domino_table() -> Table {
    let mut options = Vec::new();
    for square in 0..16 {
        if square % 4 < 3 {
            options.push(vec![square, square + 1]); // With the square to its right.
        }
        if square / 4 < 3 {
            options.push(vec![square, square + 4]); // With the square below it.
        }
    }
    Table { items: 16, options }
}

fn options_in_ring(links: &Links, item: usize) -> Vec<usize> {
    let mut options = Vec::new();
    let mut node = links.nodes[item].down;
    while node != item {
        options.push(links.nodes[node].option);
        node = links.nodes[node].down;
    }
    options
}

fn diagonal_table(marks: &CandidateGrid) -> Table {
    let mut table = sudoku_table(marks);
    table.items += 18;
    for (option, (cell, digit)) in options_of(marks).into_iter().enumerate() {
        let items = &mut table.options[option];
        if cell.row() == cell.column() {
            items.push(SUDOKU_ITEMS + digit.index());
        }
        if cell.row() + cell.column() == 8 {
            items.push(SUDOKU_ITEMS + 9 + digit.index());
        }
    }
    table
}

fn table_with_a_queen_in_the_corner() -> Table {
    let mut table = queens_table(8);
    let new_item = table.items;
    table.items += 1;
    table.options[0].push(new_item);
    table
}

fn count_without_images(found: &[Tiling], rows: i32, columns: i32) -> usize {
    let image = |tiling: &Tiling, upside_down: bool, mirrored: bool| -> Tiling {
        let moved = |&(row, column): &Square| {
            let row = if upside_down { rows - 1 - row } else { row };
            (row, if mirrored { columns - 1 - column } else { column })
        };
        tiling.iter().map(|place| place.iter().map(moved).collect()).collect()
    };
    let mut groups = BTreeSet::new();
    for tiling in found {
        let ways = [(false, false), (false, true), (true, false), (true, true)];
        groups.insert(BTreeSet::from(ways.map(|way| image(tiling, way.0, way.1))));
    }
    groups.len()
}

fn count(table: &Table) -> u64 {
    each_cover(&mut Links::new(table), 1000, &mut Budget::default(), &mut |_| {}).unwrap()
}

#[test]
fn sorted_sets() {
    let mut floors = BTreeSet::from([7, 2, 4, 1]);
    floors.remove(&1);
    floors.retain(|&floor| floor != 4);
    assert!(floors.contains(&7));
    let ascending: Vec<i32> = floors.iter().copied().collect();
    assert_eq!(ascending, [2, 7]);
}

#[test]
fn arrays_and_vecs() {
    let [small, medium, large] = [1, 2, 3].map(|size| 10 * size);
    assert_eq!(small + medium + large, 60);

    let mut counts = vec![0; 3];
    counts[1] += 5;
    assert_eq!(counts, [0, 5, 0]);
}

#[test]
fn an_array_becomes_a_vec() {
    let mut lists: Vec<Vec<usize>> = vec![vec![9]];
    let pair = [4, 5];
    lists.push(pair.to_vec());
    assert_eq!(lists, [vec![9], vec![4, 5]]);
}

#[test]
fn struct_patterns() {
    #[derive(Clone, Copy)]
    struct Room {
        floor: usize,
        beds: usize,
        guests: usize,
    }
    let mut rooms = [Room { floor: 1, beds: 2, guests: 0 }; 3];
    let Room { floor, beds, .. } = rooms[0];
    rooms[floor].guests = beds;
    assert_eq!(rooms[1].guests, 2);
}

#[test]
fn sets_of_sets() {
    use std::collections::BTreeSet;
    type Team = BTreeSet<i32>;

    fn doubled(team: &Team) -> Team {
        team.iter().map(|&number| 2 * number).collect()
    }

    let team = doubled(&Team::from([3, 1]));
    assert_eq!(team.first(), Some(&2));
    assert!(team.is_subset(&Team::from([2, 4, 6])));

    let mut teams = BTreeSet::new();
    teams.insert(team);
    teams.insert(Team::from([6, 2]));
    assert_eq!(teams.len(), 1);
}

#[test]
fn cover_1_an_option_overlaps_28_others() {
    let (cell, digit): (Cell, Digit) = (parse("r3c5"), parse("7"));
    assert_eq!((units(cell).map(Unit::index), digit.index()), ([2, 13, 19], 6));
    let own = items_of(cell, digit);
    assert_eq!(own, [22, 105, 204, 258]);
    let options = sudoku_table(&CandidateGrid::ALL).options;
    let overlapping = options.iter().filter(|items| items.iter().any(|item| own.contains(item)));
    assert_eq!(overlapping.filter(|items| **items != own).count(), 28);
}

#[test]
fn cover_2_the_example_needs_two_guesses_and_easy_needs_none() {
    let easy = sudoku_table(&CandidateGrid::new(&parse(EASY)));
    for (table, nodes) in [(Table::example(), 3), (easy, 1)] {
        let mut budget = Budget::default();
        all_covers(&table, &mut budget).unwrap();
        assert_eq!(budget.spent(), nodes);
    }
}

#[test]
fn cover_3_the_nodes_have_the_numbers_that_the_chapter_gives() {
    let mut links = Links::new(&Table::example());
    let nodes_of = |item| (8..24).filter(|&node| links.nodes[node].item == item).collect();
    let columns: Vec<Vec<usize>> = (0..7).map(nodes_of).collect();
    let expected: [&[usize]; 7] =
        [&[11, 17], &[14, 19], &[8, 15], &[12, 18, 21], &[9, 22], &[10, 16], &[13, 20, 23]];
    assert_eq!(columns, expected);
    links.cover(0);
    let up_and_down = |node: usize| (links.nodes[node].up, links.nodes[node].down);
    assert_eq!([12, 13, 18].map(up_and_down), [(3, 18), (6, 20), (3, 21)]);
    assert_eq!(links.sizes, [2, 2, 2, 1, 2, 2, 2]);
}

#[test]
fn cover_3_covering_d_unlinks_five_nodes() {
    let mut links = Links::new(&Table::example());
    let before: usize = links.sizes.iter().sum();
    links.cover(3);
    assert_eq!(before - links.sizes.iter().sum::<usize>(), 5);
}

#[test]
fn cover_4_the_search_passes_through_the_sizes_that_the_chapter_gives() {
    let after_covering = |covered: &str| {
        let mut links = Links::new(&Table::example());
        for letter in covered.bytes() {
            links.cover(usize::from(letter - b'A'));
        }
        let items = ('A'..='G').zip(links.sizes).filter(|&(letter, _)| !covered.contains(letter));
        items.map(|(letter, size)| format!("{letter}{size}")).collect::<Vec<_>>().join(" ")
    };
    assert_eq!(after_covering("A"), "B2 C2 D1 E2 F2 G2");
    assert_eq!(after_covering("ADG"), "B1 C2 E1 F2");
    assert_eq!(after_covering("ADGBCF"), "E0");
    assert_eq!(after_covering("AD"), "B2 C2 E1 F2 G1");
    assert_eq!(after_covering("ADEFC"), "B1 G1");

    let mut links = Links::new(&Table::example());
    let node = links.nodes[9];
    assert_eq!([node.item, links.nodes[node.right].item, links.nodes[node.left].item], [4, 5, 2]);
    let before = links.clone();
    for item in [4, 5, 2] {
        links.cover(item);
    }
    for item in [2, 5, 4] {
        links.uncover(item);
    }
    assert_eq!(links, before);
}

#[test]
fn cover_1_an_item_with_one_option_is_a_single() {
    let puzzle: Grid = parse(EASY);
    let marks = CandidateGrid::new(&puzzle);
    let blanks = || Cell::all().filter(|&cell| puzzle[cell].is_none());
    let mut singles: Vec<usize> =
        blanks().filter(|&cell| marks[cell].len() == 1).map(Cell::index).collect();
    for (cell, digit) in
        blanks().flat_map(|cell| marks[cell].into_iter().map(move |digit| (cell, digit)))
    {
        for (unit, item) in units(cell).into_iter().zip(&items_of(cell, digit)[1..]) {
            let is_place =
                |&other: &Cell| units(other).contains(&unit) && marks[other].contains(digit);
            if Cell::all().filter(is_place).count() == 1 {
                singles.push(*item);
            }
        }
    }
    singles.sort();
    assert!(singles[0] < 81 && singles[singles.len() - 1] >= 81);
    assert_eq!(forced_items(&puzzle), singles);
}

#[test]
fn cover_2_dominoes_fill_the_board_in_36_ways() {
    let table = domino_table();
    let covers = all_covers(&table, &mut Budget::default()).unwrap();
    assert_eq!((table.options.len(), covers.len()), (24, 36));
}

#[test]
fn cover_3_uncovering_in_the_wrong_order_spoils_a_size() {
    let (mut links, a, d) = (Links::new(&Table::example()), 0, 3);
    [a, d].into_iter().for_each(|item| links.cover(item));
    [a, d].into_iter().for_each(|item| links.uncover(item));
    assert_eq!((links.sizes[a], options_in_ring(&links, a)), (4, vec![1, 3]));
}

#[test]
fn cover_4_the_diagonals_make_the_diagonal_puzzle_unique() {
    let marks = CandidateGrid::new(&parse(DIAGONAL));
    assert!(count(&sudoku_table(&marks)) > 1);
    assert_eq!(count(&diagonal_table(&marks)), 1);
    let all = diagonal_table(&CandidateGrid::ALL).options;
    assert_eq!([0, 1, 40].map(|cell| all[9 * cell].len()), [5, 4, 6]);
}

#[test]
fn cover_5_the_queens_need_their_slack_and_four_ways_use_the_corner() {
    let mut without_slack = queens_table(8);
    without_slack.options.truncate(64);
    assert_eq!(count(&without_slack), 0);
    assert_eq!(count(&table_with_a_queen_in_the_corner()), 4);
}

#[test]
fn cover_5_the_example_is_an_exact_cover() {
    let (table, chosen) = (queens_table(4), [16, 8, 19, 1, 22, 14, 23, 26, 7, 29]);
    assert_eq!((table.items, table.options.len()), (22, 30));
    assert!(is_exact_cover(&table, &chosen));
    assert_eq!(queen_columns(4, &chosen), [1, 3, 0, 2]);
}

#[test]
fn cover_6_the_zigzag_has_eight_places() {
    // Five single squares fill the rest of the board.
    let mut pieces = vec![shape("#"); 6];
    pieces[0] = shape(".##/##.");
    let found = tilings(&rectangle(3, 3), &pieces, u64::MAX, &mut Budget::default()).unwrap();
    let places: BTreeSet<&Shape> = found.iter().map(|tiling| &tiling[0]).collect();
    assert_eq!(places.len(), 8);
}

#[test]
fn cover_6_the_eight_tilings_of_3_by_20_are_images_of_two() {
    let (board, pieces) = (rectangle(3, 20), pentominoes("FILNPTUVWXYZ"));
    let found = tilings(&board, &pieces, u64::MAX, &mut Budget::default()).unwrap();
    assert_eq!((found.len(), count_without_images(&found, 3, 20)), (8, 2));
}
