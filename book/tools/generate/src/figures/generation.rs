//! Lessons 21 to 26.

use fixtures::*;
use lesson_27::*;

use crate::draw::{Figure, Highlights, Ink, Svg, shaded};

pub const FIGURES: &[Figure] = &[
    ("two-ways", two_ways),
    ("surplus", surplus),
    ("shuffle", swaps),
    ("fill", fill),
    ("dig", holes),
    ("difficulty", difficulty),
];

const ENOUGH: &str = "the default budget is enough";

fn two_ways() -> Svg {
    let mut svg = Svg::new(442.0, 220.0);
    let puzzle: Grid = parse(TWO_WAYS);
    let blanks = Cell::all().filter(|&cell| puzzle[cell].is_none());
    svg.top_rows((117.5, 2.0), 23.0, 3).draw(puzzle, shaded(blanks.clone(), Ink::Amber));
    let mut x = 2.0;
    let mut draw = |solution: Grid| {
        svg.arrow((221.0, 76.0), (x + 103.5, 130.0), 10.0, "thick");
        let highlights = Highlights::filled(solution).with_shade(blanks.clone(), Ink::Amber);
        svg.top_rows((x, 148.0), 23.0, 3).draw(puzzle, highlights);
        x += 231.0;
    };
    each_solution(&CandidateGrid::new(&puzzle), 2, &mut Budget::default(), &mut draw)
        .expect(ENOUGH);
    svg
}

/// A small example of drawing a random number below a limit, with 4-bit words and a limit of 6.
fn surplus() -> Svg {
    let mut svg = Svg::new(346.0, 160.0);
    let (words, n) = (16, 6);
    let x_of = |answer: u8| 110.0 + 42.0 * f32::from(answer);
    for word in 0..words {
        let tint = if word < words % n { "red edge" } else { "blue edge" };
        svg.tile((x_of(word % n), 22.0 + 36.0 * f32::from(word / n)), (38.0, 32.0), tint, word);
    }
    svg.lines([((88.0, 122.0), (342.0, 122.0))], "thick");
    (0..n).for_each(|answer| svg.text((x_of(answer), 144.0), 17.0, "bold", answer));
    svg.text((78.0, 58.0), 15.0, "end", "word");
    svg.text((78.0, 144.0), 15.0, "end", format!("word % {n}"));
    svg.with_legend(&[("red", "thrown away"), ("blue", "kept")])
}

fn swaps() -> Svg {
    let mut svg = Svg::new(436.0, 318.0);
    let mut items: Vec<Digit> = Digit::all().collect();
    let mut shuffled = items.clone();
    shuffle(&mut shuffled, &mut Rng::new(42, 0));
    for last in (0..9).rev() {
        // The result tells which item each step must have picked.
        let picked = items.iter().position(|&item| item == shuffled[last]).expect("none is lost");
        let y = 20.0 + 35.0 * (8 - last) as f32;
        for (index, item) in items.iter().enumerate() {
            let tint = if index > last || last == 0 {
                "blue"
            } else if index == picked {
                "amber"
            } else {
                "plain"
            };
            svg.tile((20.0 + 32.0 * index as f32, y), (30.0, 28.0), &format!("{tint} edge"), item);
        }
        let note =
            if last == 0 { "done".to_string() } else { format!("below({}) = {picked}", last + 1) };
        svg.text((306.0, y), 15.0, "start", note);
        items.swap(last, picked);
    }
    svg
}

fn fill() -> Svg {
    let mut svg = Svg::for_captioned_board(48.0, 9);
    let mut budget = Budget::with_notes(Budget::DEFAULT_NODES);
    let grid = random_grid(&mut Rng::new(42, 0), &mut budget).expect(ENOUGH);
    let mut board = svg.board((2.0, 2.0), 48.0);
    let guesses = |cell: Cell| budget.notes().iter().filter(|note| note.cell == cell).count();
    let refilled = Cell::all().filter(|&cell| guesses(cell) > 1);
    board.draw(Grid::EMPTY, Highlights::filled(grid).with_shade(refilled.clone(), Ink::Amber));
    for cell in refilled {
        board.badge(cell, format!("{}×", guesses(cell)));
    }
    board.caption(format!("{} nodes; shaded cells were filled more than once", budget.spent()));
    svg
}

fn holes() -> Svg {
    let (mut rng, mut budget) = (Rng::new(42, 0), Budget::default());
    let solution = random_grid(&mut rng, &mut budget).expect(ENOUGH);
    let mut order: Vec<Cell> = Cell::all().collect();
    shuffle(&mut order, &mut rng.clone());
    let puzzle = dig(&solution, &mut rng, &mut budget).expect(ENOUGH);
    let kept = Cell::all().filter(|&cell| puzzle[cell].is_some());

    let [mut visits, mut clues] = [(); 2].map(|()| Svg::for_captioned_board(31.0, 9));
    let mut board = visits.board((2.0, 2.0), 31.0);
    board
        .draw(Grid::EMPTY, shaded(kept.clone(), Ink::Amber))
        .caption("each number is a cell's turn");
    for (turn, cell) in (1..).zip(order) {
        board.write(cell, 0.5, "", turn);
    }
    let caption = format!("the {} clues that were put back", puzzle.clue_count());
    clues.board((2.0, 2.0), 31.0).draw(puzzle, shaded(kept, Ink::Amber)).caption(caption);
    Svg::panels([visits, clues])
}

fn difficulty() -> Svg {
    Svg::panels([("SEVENTEEN", SEVENTEEN), ("HARD", HARD)].map(|(name, puzzle)| {
        let mut svg = Svg::for_captioned_board(30.0, 9);
        let puzzle = parse(puzzle);
        let marks = deduce(&puzzle, &mut Budget::default()).expect("it is solvable");
        let rating = rate(&puzzle, &mut Budget::default()).expect("it is unique");
        let mut board = svg.board((2.0, 2.0), 30.0);
        board.draw(
            puzzle,
            Highlights::filled(marks.to_grid()).with_shade(marks.open_cells(), Ink::Grey),
        );
        board.caption(format!("{name}: {} clues, {rating}", puzzle.clue_count()));
        svg
    }))
}
