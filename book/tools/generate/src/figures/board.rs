//! Lessons 1 to 6.

use fixtures::{EASY, parse};
use lesson_27::*;

use crate::draw::{Figure, Highlights, Ink, Svg, shaded};

pub const FIGURES: &[Figure] = &[
    ("cells", cells),
    ("line", line),
    ("drawing", drawing),
    ("units", three_units),
    ("peers", twenty_peers),
    ("clash", clash),
];

fn cells() -> Svg {
    let mut svg = Svg::new(424.0, 420.0);
    let chosen: Cell = parse("r5c6");
    let [row, column, _] = units(chosen);
    let mut board = svg.board((52.0, 52.0), 38.0);
    board.draw_unnumbered(
        Grid::EMPTY,
        shaded(row.cells(), Ink::Blue).with_shade(column.cells(), Ink::Amber),
    );
    for cell in Cell::all() {
        board.write(cell, 0.42, if cell == chosen { "bold" } else { "" }, cell.index());
    }
    for number in 0..9 {
        let along = 71.0 + 38.0 * number as f32;
        svg.text((along, 38.0), 15.0, "faint", number);
        svg.text((38.0, along), 15.0, "faint", number);
        // The code counts from 0, and a cell's name counts from 1.
        svg.text((along, 408.0), 15.0, "coordinate", format!("c{}", number + 1));
        svg.text((410.0, along), 15.0, "coordinate", format!("r{}", number + 1));
    }
    svg.text((223.0, 14.0), 15.0, "", "column");
    svg.text((2.0, 42.0), 15.0, "start", "row");
    svg
}

fn line() -> Svg {
    let mut svg = Svg::new(436.0, 378.0);
    let inks = [Ink::Blue, Ink::Amber, Ink::Green];
    for (index, symbol) in EASY.chars().take(27).enumerate() {
        svg.tile((10.0 + 15.0 * index as f32, 16.0), (15.0, 26.0), inks[index / 9].name(), symbol);
    }
    svg.text((422.0, 16.0), 16.0, "", "…");
    svg.arrow((218.0, 30.0), (218.0, 68.0), 5.0, "thick");
    let mut highlights = Highlights::default();
    for (row, ink) in Unit::all().zip(inks) {
        highlights = highlights.with_shade(row.cells(), ink);
    }
    svg.board((74.0, 86.0), 32.0).draw(parse::<Grid>(EASY), highlights);
    svg
}

fn drawing() -> Svg {
    let mut svg = Svg::new(436.0, 290.0);
    let picture = Boxed(&parse(EASY)).to_string();
    for (row, line) in picture.lines().take(6).enumerate() {
        let y = 16.0 + 28.0 * row as f32;
        let mut x = 4.0;
        let pieces =
            if line.starts_with('+') { vec![line] } else { line.split_inclusive(' ').collect() };
        for piece in pieces {
            let tint = match piece {
                "|" => "green",
                "| " => "amber",
                _ if piece == line => "grey",
                _ => "blue",
            };
            svg.rect((x, y - 12.0), (16.0 * piece.len() as f32 - 2.0, 24.0), tint);
            for symbol in piece.chars() {
                svg.text((x + 7.0, y), 17.0, "mono", symbol.to_string().trim());
                x += 16.0;
            }
        }
        svg.text((x + 12.0, y), 15.0, "faint mono", "\\n");
    }
    svg.legend(
        (4.0, 198.0),
        &[
            ("grey", "a rule, before each band"),
            ("amber", "a bar and a space, before each box"),
            ("blue", "a cell and a space"),
            ("green", "a bar, to end the row"),
        ],
    );
    svg
}

fn three_units() -> Svg {
    let chosen = parse("r5c6");
    Svg::panels(units(chosen).into_iter().zip([Ink::Blue, Ink::Amber, Ink::Green]).map(
        |(unit, ink)| {
            let mut svg = Svg::for_captioned_board(21.0, 9);
            let mut board = svg.board((2.0, 2.0), 21.0);
            board
                .draw(Grid::EMPTY, shaded(unit.cells(), ink))
                .write(chosen, 0.7, "", "●")
                .caption(unit);
            svg
        },
    ))
}

fn twenty_peers() -> Svg {
    Svg::panels(["r1c1", "r5c5"].map(parse::<Cell>).map(|chosen| {
        let mut svg = Svg::for_captioned_board(30.0, 9);
        let mut board = svg.board((2.0, 2.0), 30.0);
        board.draw(Grid::EMPTY, shaded(peers(chosen), Ink::Blue).with_shade([chosen], Ink::Amber));
        board.write(chosen, 0.6, "", "●");
        for (number, peer) in (1..).zip(peers(chosen)) {
            board.write(peer, 0.5, "", number);
        }
        board.caption(format!("the peers of {chosen}, counted"));
        svg
    }))
}

fn clash() -> Svg {
    let mut svg = Svg::new(328.0, 326.0);
    let mut grid: Grid = parse(EASY);
    grid[parse("r5c5")] = Digit::new(7);
    let clash = validate(&grid).expect_err("r5c1 is 7 too");
    let visited = Cell::all().filter(|&cell| cell < clash.second && cell != clash.first);
    let highlights = shaded(visited, Ink::Blue).with_shade([clash.first, clash.second], Ink::Red);
    svg.board((20.0, 4.0), 32.0).draw(grid, highlights).caption(clash);
    svg.with_legend(&[("blue", "passed"), ("red", "the clash"), ("plain", "never looked at")])
}
