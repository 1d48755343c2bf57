//! The elective "Making it fast".

use elective_speed_6::*;
use fixtures::{EASY, EASY_SOLVED, HARD, HARDEST, MEDIUM, SEVENTEEN, parse};

use crate::draw::{Figure, Highlights, Ink, Svg, shaded};

pub const FIGURES: &[Figure] = &[
    ("speed-disguises", disguises),
    ("speed-bitboards", bitboards),
    ("speed-ways", ways),
    ("speed-masks", masks),
    ("speed-lanes", lanes),
    ("speed-rectangles", rectangles),
];

fn disguises() -> Svg {
    let mut svg = Svg::new(400.0, 226.0);
    let (hard, mut rng) = (parse(HARD), Rng::new(0, 0));
    let nodes_of = |number| {
        let puzzle = if number == 0 { hard } else { disguise(&hard, &mut rng) };
        let mut budget = Budget::default();
        solve(&puzzle, &mut budget).expect("the default budget is enough");
        budget.spent() as f32
    };
    let nodes: Vec<f32> = (0..7).map(nodes_of).collect();
    let most = nodes.iter().copied().fold(0.0, f32::max);
    svg.text((220.0, 12.0), 15.0, "bold", "nodes of lesson 20");
    for (number, nodes) in nodes.into_iter().enumerate() {
        let (y, width) = (40.0 + 28.0 * number as f32, 260.0 * nodes / most);
        let name = if number == 0 { "HARD".to_string() } else { format!("disguise {number}") };
        svg.text((88.0, y), 15.0, "end", name);
        svg.rect((96.0, y - 10.0), (width, 20.0), if number == 0 { "amber" } else { "blue" });
        svg.text((102.0 + width, y), 15.0, "start", nodes);
    }
    svg
}

/// The top `rows` of a board, with the cells of `set` tinted.
fn panel(set: CellSet, rows: usize, ink: Ink, caption: &str) -> Svg {
    let mut svg = Svg::for_captioned_board(22.0, rows);
    svg.top_rows((2.0, 2.0), 22.0, rows)
        .draw(Grid::EMPTY, shaded(cells_in(set), ink))
        .caption(caption);
    svg
}

fn bitboards() -> Svg {
    let sevens = to_bitboards(&parse(HARD))[6];
    let peers = PEER_SETS[parse::<Cell>("r3c4").index()];
    Svg::panels([
        panel(sevens, 9, Ink::Blue, "places of the 7s"),
        panel(peers, 9, Ink::Red, "peers of r3c4"),
        panel(sevens & !peers, 9, Ink::Blue, "places & !peers"),
    ])
}

fn ways() -> Svg {
    let mut svg = Svg::new(420.0, 184.0);
    for (number, way) in WAYS.into_iter().enumerate() {
        let (x, y) = (26.0 + 144.0 * (number % 3) as f32, 12.0 + 94.0 * (number / 3) as f32);
        for triad in 0..9 {
            let centre = (x + 40.0 * (triad % 3) as f32, y + 18.0 * (triad / 3) as f32);
            let tint = if (way >> triad) & 1 == 1 { "blue edge" } else { "plain edge" };
            svg.tile(centre, (40.0, 18.0), tint, "");
        }
        svg.text((x + 40.0, y + 60.0), 15.0, "mono", format!("{way:#o}"));
    }
    svg
}

fn masks() -> Svg {
    let band: u32 = 0o214_000_020;
    let rest = band & (band - (fill_rows(band) & ROW_STARTS));
    Svg::panels([
        panel(band.into(), 3, Ink::Blue, "band"),
        panel(fill_rows(band).into(), 3, Ink::Amber, "fill_rows(band)"),
        panel(rest.into(), 3, Ink::Red, "without each lowest"),
        panel(alone_in_row(band).into(), 3, Ink::Green, "alone_in_row(band)"),
    ])
}

/// Shows which puzzle each lane holds at each sweep. The puzzle in a lane is recognised by its
/// clues, which the lane still has.
fn lanes() -> Svg {
    const SWEEPS: usize = 16;
    let kinds = [
        ("amber", "HARDEST", HARDEST),
        ("blue", "EASY", EASY),
        ("green", "MEDIUM", MEDIUM),
        ("grey", "SEVENTEEN", SEVENTEEN),
    ];
    let grids = kinds.map(|(_, _, text)| parse::<Grid>(text));
    let batch: Vec<Grid> =
        [grids[0]].into_iter().chain((0..30).map(|n| grids[1 + n % 3])).collect();
    let (mut svg, mut column) = (Svg::new(420.0, 226.0), 0);
    svg.text((236.0, 12.0), 15.0, "bold", "sweeps →");
    let mut draw_and_sweep = |wide: &mut WideBands| {
        for lane in (0..LANES).filter(|_| column < SWEEPS) {
            let boards = take_lane(wide, lane);
            let starts = grids.map(|grid| to_bitboards(&grid));
            let is_within = |start: &Bitboards| (0..9).all(|d| boards[d] & !start[d] == 0);
            let kind = starts.iter().position(is_within).expect("the batch has no others");
            let (x, y) = (71.0 + 22.0 * column as f32, 38.0 + 25.0 * lane as f32);
            let label = if boards == starts[kind] { "▸" } else { "" };
            svg.tile((x, y), (22.0, 20.0), &format!("{} edge", kinds[kind].0), label);
            if column == 0 {
                svg.text((54.0, y), 15.0, "end", format!("lane {lane}"));
            }
        }
        column += 1;
        sweep(wide)
    };
    solve_in_lanes(&batch, &mut Budget::default(), &mut draw_and_sweep).expect("it is enough");
    svg.with_legend(&kinds.map(|(tint, name, _)| (tint, name)))
}

/// The solution of EASY with three rectangles erased. Each blank shows its two candidates.
fn rectangles() -> Svg {
    let rectangles = [
        (["r1c2", "r1c7", "r2c2", "r2c7"], Ink::Amber),
        (["r4c2", "r4c6", "r5c2", "r5c6"], Ink::Blue),
        (["r8c6", "r8c7", "r9c6", "r9c7"], Ink::Green),
    ];
    let (mut puzzle, mut highlights) = (parse::<Grid>(EASY_SOLVED), Highlights::default());
    for (names, ink) in rectangles {
        let cells = names.map(parse::<Cell>);
        cells.into_iter().for_each(|cell| puzzle[cell] = None);
        highlights = highlights.with_shade(cells, ink);
    }
    let mut svg = Svg::new(328.0, 328.0);
    let mut board = svg.board((2.0, 2.0), 36.0);
    board.draw(puzzle, highlights);
    for cell in Cell::all().filter(|&cell| puzzle[cell].is_none()) {
        let digits: Vec<String> =
            candidates(&puzzle, cell).into_iter().map(|digit| digit.to_string()).collect();
        board.write(cell, 0.4, "", digits.join(" "));
    }
    svg
}
