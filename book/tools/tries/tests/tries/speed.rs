//! The primers of the elective "Making it fast", and the numbers that its chapters quote.

use std::time::Duration;

use elective_speed_6::*;
use fixtures::{EASY, EASY_SOLVED, HARD, HARDEST, parse};

fn nodes(
    settle: fn(Bitboards) -> Option<Bitboards>,
    choose: fn(&Bitboards) -> Option<Cell>,
) -> u64 {
    let mut budget = Budget::default();
    solve_with(settle, choose, to_bitboards(&parse(HARDEST)), &mut budget).unwrap();
    budget.spent()
}

fn sweeps(batch: &[Grid]) -> u32 {
    let mut sweeps = 0;
    let mut count_and_sweep = |wide: &mut WideBands| {
        sweeps += 1;
        sweep(wide)
    };
    solve_in_lanes(batch, &mut Budget::default(), &mut count_and_sweep).unwrap();
    sweeps
}

#[test]
fn speed_1_a_remembered_answer_passes_the_check_until_the_puzzle_is_disguised() {
    let hard = [parse(HARD)];
    let remembered = one_by_one(solve, &hard, &mut Budget::default());
    let parrot = Entrant { name: "parrot", solve: &|_, _| remembered.clone() };
    assert!(time_batch(&parrot, &hard, &mut || Duration::ZERO).is_ok());
    assert!(measure(&[parrot], &hard, 1, &mut || Duration::ZERO).is_err());
}

#[test]
fn speed_2_hardest_takes_173_nodes() {
    assert_eq!(nodes(settle_bitboards, cell_to_guess), 173);
}

#[test]
fn speed_3_the_zeros_of_the_table_and_what_saves_the_nodes() {
    assert_eq!(USABLE_CELLS.iter().filter(|&&cells| cells == 0).count(), 265);
    assert_eq!([cell_to_guess, busiest_pair].map(|choose| nodes(settle_bands, choose)), [49, 68]);
}

#[test]
fn speed_3_the_busiest_pair_wins_over_a_hundred_disguises() {
    let [old, new] = [cell_to_guess, busiest_pair].map(|choose| {
        let (mut budget, mut rng) = (Budget::default(), Rng::new(0, 0));
        for _ in 0..100 {
            let boards = to_bitboards(&disguise(&parse(HARDEST), &mut rng));
            solve_with(settle_bands, choose, boards, &mut budget).unwrap();
        }
        budget.spent()
    });
    assert!(4 * new < 3 * old, "{new} nodes against {old}");
}

#[test]
fn speed_5_waiting_for_the_slowest_lane_costs_sweeps() {
    let batch = [vec![parse(HARDEST)], vec![parse(EASY); 50]].concat();
    assert_eq!((batch.chunks(LANES).map(sweeps).sum::<u32>(), sweeps(&batch)), (277, 247));
    assert_eq!([8, 9].map(|copies| sweeps(&vec![parse(HARDEST); copies])), [247, 494]);
}

#[test]
fn speed_1_the_worked_disguise_and_the_predicted_median() {
    let (mut rng, mut digits) = (Rng::new(42, 0), [1, 2, 3, 4, 5, 6, 7, 8, 9]);
    shuffle(&mut digits, &mut rng);
    assert_eq!(digits, [5, 6, 4, 3, 1, 8, 9, 2, 7]);
    assert_eq!(line_order(&mut rng), [5, 4, 3, 6, 8, 7, 2, 1, 0]);
    assert_eq!(line_order(&mut rng), [7, 6, 8, 5, 4, 3, 0, 2, 1]);
    let hard: Grid = parse(HARD);
    assert_eq!(hard[Cell::at(4, 6).unwrap()], Digit::new(4));
    assert_eq!(disguise(&hard, &mut Rng::new(42, 0))[Cell::at(1, 1).unwrap()], Digit::new(3));

    assert_eq!(median(&[7, 3, 41, 4, 6, 5].map(Duration::from_secs)).as_secs(), 6);
}

#[test]
fn speed_2_the_worked_tally_and_the_predicted_pairs() {
    let [one, two, three] = tally(&[0b0111, 0b0110, 0b0100, 0, 0, 0, 0, 0, 0]);
    assert_eq!([one, two, three], [0b0111, 0b0110, 0b0100]);
    assert_eq!([one & !two, two & !three], [0b0001, 0b0010]);
}

/// The places of the 7s in the top band of HARD, once singles can remove no more.
const SEVENS: u32 = 0o010_505_006;

#[test]
fn speed_3_the_worked_band_and_the_predicted_triads() {
    let settled = settle_bitboards(to_bitboards(&parse(HARD))).unwrap();
    assert_eq!(split_bands(&settled)[0][6], SEVENS);
    assert_eq!([triads_of(SEVENS), usable_triads(0o251)], [0o251, 0o241]);
    assert_eq!([USABLE_CELLS[0o251], narrow_band(SEVENS)], [0o070_700_007, 0o010_500_006]);

    assert_eq!(usable_triads(0o667).count_ones(), 5);
}

#[test]
fn speed_4_the_worked_rows() {
    let bits = |band: u32| format!("{:09b} {:09b} {:09b}", band >> 18, band >> 9 & 511, band & 511);
    let band = 0o214_000_020;
    let gathered = fill_rows(band) & ROW_STARTS;
    assert_eq!(bits(band), "010001100 000000000 000010000");
    assert_eq!(bits(fill_rows(band)), "111111111 000000000 111111111");
    assert_eq!(bits(band - gathered), "010001011 000000000 000001111");
    assert_eq!(bits(band & (band - gathered)), "010001000 000000000 000000000");
    assert_eq!(bits(alone_in_row(band)), "000000000 000000000 000010000");
}

#[test]
fn speed_4_the_worked_triads() {
    let triads = (SEVENS | SEVENS >> 1 | SEVENS >> 2) & TRIAD_STARTS;
    let moved = |right, down| {
        let across = (0..right).fold(triads, |band, _| next_box(band));
        (0..down).fold(across, |band, _| next_row(band))
    };
    // Reversed, the octal digits are in reading order.
    let drawn = |band: u32| format!("{band:09o}").chars().rev().collect::<String>();
    let (a, b) = (moved(1, 1) & moved(2, 2), moved(1, 2) & moved(2, 1));
    assert_eq!(drawn(triads), "100101010");
    assert_eq!([moved(1, 1), moved(2, 2), a].map(drawn), ["011100001", "001010110", "001000000"]);
    assert_eq!([moved(1, 2), moved(2, 1), b].map(drawn), ["100001011", "110001010", "100001010"]);
    assert_eq!([a | b, 7 * (a | b)], [0o010_100_101, 0o070_700_707]);
    assert_eq!(keep_usable(SEVENS), 0o010_500_006);
}

#[test]
fn speed_4_the_worked_singles_and_the_predicted_candidates() {
    let mut band = [FULL_BAND - 0b111; 9];
    band[1] += 0b100;
    band[4] += 0b111;
    band[6] += 0b010;
    band[7] = 0o777_777_004;
    let digits_in = |band: &[u32; 9], cell: usize| -> String {
        let digits = Digit::all().filter(|digit| band[digit.index()] >> cell & 1 == 1);
        digits.map(|digit| digit.to_string()).collect()
    };
    assert_eq!([0, 1, 2, 3].map(|cell| digits_in(&band, cell)), ["5", "57", "258", "12345679"]);
    apply_singles(&mut band);
    assert_eq!([0, 1, 2, 3].map(|cell| digits_in(&band, cell)), ["5", "7", "8", "1234679"]);
    apply_singles(&mut band);
    assert_eq!(digits_in(&band, 3), "123469");
}

/// The solutions and the nodes of lesson 21.
fn count_by_lesson_21(puzzle: &Grid) -> (u64, u64) {
    let mut budget = Budget::default();
    (count_solutions(puzzle, u64::MAX, &mut budget).unwrap(), budget.spent())
}

#[test]
fn speed_6_each_rectangle_doubles_the_nodes_of_lesson_21() {
    let rectangles = [
        "r1c2 r1c7 r2c2 r2c7",
        "r4c2 r4c6 r5c2 r5c6",
        "r8c6 r8c7 r9c6 r9c7",
        "r7c5 r7c8 r9c5 r9c8",
        "r2c1 r2c3 r5c1 r5c3",
    ];
    let mut puzzle: Grid = parse(EASY_SOLVED);
    let counts = rectangles.map(|cells| {
        cells.split(' ').for_each(|name| puzzle[parse::<Cell>(name)] = None);
        count_by_lesson_21(&puzzle)
    });
    assert_eq!(counts, [(2, 3), (4, 7), (8, 15), (16, 31), (32, 63)]);
}

#[test]
fn speed_6_hardest_without_its_bottom_row() {
    let text = COUNTING_PUZZLES[2].1;
    assert_eq!(text, format!("{:.<81}", &HARDEST[..72]));
    assert_eq!(count_by_lesson_21(&parse(text)), (16_087, 34_620));
}

#[test]
fn speed_6_four_missing_digits_can_be_put_in_one_order() {
    let fill_next = |text: String, digit| text.replacen('.', digit, 1);
    let filled = ["1", "2", "3", "4"].into_iter().fold(COUNTING_PUZZLES[1].1.into(), fill_next);
    assert_eq!(&filled[..9], "182934657");
    assert_eq!(count_by_lesson_21(&parse(&filled)).0, 78);
    assert!(('1'..='9').all(|digit| COUNTING_PUZZLES[2].1.contains(digit)));
}

#[test]
fn closures_in_fields() {
    struct Rule<'a> {
        name: &'static str,
        apply: &'a dyn Fn(u32) -> u32,
    }
    let rule = Rule { name: "double", apply: &|number| 2 * number };
    assert_eq!(rule.name, "double");
    assert_eq!((rule.apply)(21), 42);
}

#[test]
fn durations_and_lists() {
    let (start, end) = (Duration::from_secs(100), Duration::from_secs(107));
    assert_eq!(end - start, Duration::from_secs(7));
    assert!(Duration::ZERO < start);

    let borrowed: &[u32] = &[30, 10, 20];
    let mut copy = borrowed.to_vec();
    copy.sort();
    assert_eq!(copy, [10, 20, 30]);
    assert_eq!(copy.get(2), Some(&30));
    assert_eq!(copy.get(3), None);

    let mut lists = vec![Vec::new(); 3];
    for (index, &number) in copy.iter().enumerate() {
        lists[index].push(number);
    }
    assert_eq!(lists, [[10], [20], [30]]);
}

#[test]
fn arrays_as_values() {
    let mut scores = [1, 2, 3];
    let before = scores;
    for score in &mut scores {
        *score += 10;
    }
    assert_eq!(before, [1, 2, 3]);
    assert!(scores != before);

    let [first, _, last] = scores.map(|score| 2 * score);
    assert_eq!((first, last), (22, 26));
}

#[test]
fn octal_and_shifts() {
    let number: u32 = 0o251;
    assert_eq!(number, 0b010_101_001);
    assert_eq!(number >> 3, 0o25);
    assert_eq!(format!("{number:o} {number:09o}"), "251 000000251");
}

#[test]
fn generic_words() {
    fn flip_lowest_bit<W: Word>(word: W) -> W {
        word ^ W::from(1)
    }
    assert_eq!(flip_lowest_bit(0b110_u32), 0b111);
    assert_eq!(flip_lowest_bit(0b111_u32), 0b110);
}

#[test]
fn tuple_structs_and_defaults() {
    #[derive(Default)]
    struct Scores([u32; 3]);

    let mut scores = Scores::default();
    scores.0[1] = 7;
    assert_eq!(scores.0, [0, 7, 0]);

    let two_players: [Scores; 2] = Default::default();
    assert_eq!(two_players[1].0, [0, 0, 0]);
}

#[test]
fn reversing_and_extending() {
    let mut stack = vec![9];
    stack.extend((1..=3).rev());
    assert_eq!(stack, [9, 3, 2, 1]);
    assert_eq!(stack.pop(), Some(1));

    let mut waiting = ["first", "second"].into_iter().enumerate();
    assert_eq!(waiting.next(), Some((0, "first")));
    assert_eq!(waiting.next(), Some((1, "second")));
    assert_eq!(waiting.next(), None);
}

#[test]
fn hash_maps() {
    use std::collections::HashMap;

    let mut areas: HashMap<[u32; 2], u32> = HashMap::new();
    areas.insert([3, 4], 12);
    assert_eq!(areas.get(&[3, 4]), Some(&12));
    assert_eq!(areas.get(&[5, 5]), None);
    assert_eq!(areas.len(), 1);

    areas.clear();
    assert!(areas.is_empty());
}
