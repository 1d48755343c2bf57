//! Lessons 10 to 14.

use fixtures::*;
use lesson_27::*;

use crate::draw::{Figure, Highlights, Ink, Svg, Tree, shaded};

pub const FIGURES: &[Figure] = &[
    ("next-blank", next_blank),
    ("children", children),
    ("backtracking", backtracking),
    ("choices", choices),
    ("shrinking-tree", shrinking_tree),
    ("flaws", flaws),
];

fn next_blank() -> Svg {
    let mut svg = Svg::new(350.0, 378.0);
    let mut grid = parse(HARD);
    let mut board = svg.board((4.0, 4.0), 38.0);
    board
        .draw(grid, shaded(first_blank(&grid), Ink::Amber))
        .caption("each small number is a blank's turn");
    let mut turn = 1;
    while let Some(cell) = first_blank(&grid) {
        board.write(cell, 0.4, "ink-blue", turn);
        (grid[cell], turn) = (Digit::new(1), turn + 1);
    }
    svg
}

fn children() -> Svg {
    let mut svg = Svg::new(442.0, 270.0);
    let (grid, cell): (Grid, Cell) = (parse(EASY), parse("r1c1"));
    let mut budget = Budget::new(10);
    let mut board = svg.top_rows((117.5, 2.0), 23.0, 3);
    board.draw(grid, shaded([cell], Ink::Amber)).caption(format!("{} nodes left", budget.left()));
    for (digit, x) in candidates(&grid, cell).into_iter().zip([2.0, 233.0]) {
        let child = try_digit(&grid, cell, digit, &mut budget).expect("ten nodes are enough");
        svg.arrow((221.0, 100.0), (x + 103.5, 154.0), 10.0, "thick");
        let caption = format!("a copy: {cell} = {digit}; {} left", budget.left());
        svg.top_rows((x, 170.0), 23.0, 3)
            .draw(grid, Highlights::filled(child).with_shade([cell], Ink::Amber))
            .caption(caption);
    }
    svg
}

/// The tree that `runner` visits on EASY within `limit` nodes, and the number of nodes it spent.
fn tree(runner: Runner, limit: u64) -> (Tree, u64) {
    let mut budget = Budget::with_notes(limit);
    let _ = runner(&parse(EASY), &mut budget); // A figure may show only the start of a search.
    (Tree::from_notes(budget.notes()), budget.spent())
}

fn backtracking() -> Svg {
    let mut svg = Svg::new(420.0, 336.0);
    tree(backtrack, 13).0.draw_labelled(&mut svg, (40.0, 14.0), (76.0, 34.0), "amber");
    svg.legend((260.0, 20.0), &[("red", "a dead end"), ("amber", "the twelfth guess")]);
    svg
}

fn choices() -> Svg {
    let mut svg = Svg::new(332.0, 360.0);
    let grid: Grid = parse(EASY);
    let mut board = svg.board((4.0, 4.0), 36.0);
    let highlights = shaded(Cell::all().filter(|&cell| grid[cell].is_some()), Ink::Grey)
        .with_shade(first_blank(&grid), Ink::Amber)
        .with_shade(most_constrained(&grid), Ink::Green);
    board.draw(Grid::EMPTY, highlights).caption("each number counts a blank's candidates");
    for cell in Cell::all().filter(|&cell| grid[cell].is_none()) {
        board.write(cell, 0.46, "", candidates(&grid, cell).len());
    }
    svg.with_legend(&[
        ("grey", "a clue"),
        ("amber", "the first blank"),
        ("green", "most constrained"),
    ])
}

fn shrinking_tree() -> Svg {
    Svg::panels([(RUNNERS[0], 436.0, 4.0), (RUNNERS[1], 230.0, 115.0)].map(
        |((name, runner), width, x)| {
            let mut svg = Svg::new(width, 344.0);
            let (tree, nodes) = tree(runner, LESSON_NODES);
            tree.draw_bare(&mut svg, (x, 6.0), (8.5, 6.2));
            svg.text((width / 2.0, 330.0), 15.0, "", format!("{name}: {nodes} nodes"));
            svg
        },
    ))
}

fn flaws() -> Svg {
    let (puzzle, solution): (Grid, Grid) = (parse(EASY), parse(EASY_SOLVED));
    let wrong = [("r2c2", None), ("r1c3", Digit::new(7)), ("r3c1", Digit::new(8))];
    Svg::panels(wrong.map(|(cell, digit)| {
        let mut answer = solution;
        answer[parse(cell)] = digit;
        let flaw = verify(&puzzle, &answer).expect_err("the answer was spoiled");
        let (cells, name) = match flaw {
            Flaw::Blank(cell) => (vec![cell], "not complete"),
            Flaw::ClueChanged(cell) => (vec![cell], "a clue was changed"),
            Flaw::Clash(clash) => (vec![clash.first, clash.second], "against the rules"),
        };
        let mut svg = Svg::for_captioned_board(26.0, 3);
        let mut board = svg.top_rows((2.0, 2.0), 26.0, 3);
        // The answer may have lost or changed a clue, so draw only the unchanged clues as clues.
        let mut kept = puzzle;
        Cell::all().filter(|&cell| puzzle[cell] != answer[cell]).for_each(|cell| kept[cell] = None);
        board.draw(kept, Highlights::filled(answer).with_shade(cells, Ink::Red)).caption(name);
        svg
    }))
}
