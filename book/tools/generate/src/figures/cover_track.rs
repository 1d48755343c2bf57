//! The track "Exact cover".

use elective_cover_6::*;
use fixtures::{TWO_WAYS, parse};

use crate::draw::{Figure, Point, SMALL, Svg};

pub const FIGURES: &[Figure] = &[
    ("exact-cover", exact_cover),
    ("cover-search", search),
    ("dancing-links", dancing_links),
    ("cover-rings", rings),
    ("cover-dance", dance),
    ("cover-queens", queens),
    ("cover-pentominoes", twelve_pentominoes),
    ("cover-places", places),
];

const A: usize = 0;
const ADG: usize = 1;
const BCF: usize = 2;

fn exact_cover() -> Svg {
    let mut svg = Svg::new(600.0, 290.0);
    let puzzle: Grid = parse(TWO_WAYS);
    let marks = CandidateGrid::new(&puzzle);
    let solution = solve(&puzzle, &mut Budget::default()).ok().flatten().expect("it has two");
    let mut options = options_of(&marks);
    options.retain(|&(cell, _)| puzzle[cell].is_none());
    let mut items: Vec<usize> =
        options.iter().flat_map(|&(cell, digit)| items_of(cell, digit)).collect();
    items.sort();
    items.dedup();

    let x = |column: usize| 104.0 + 29.0 * column as f32 + 12.0 * (items[column] / 81) as f32;
    for (column, &item) in items.iter().enumerate() {
        let (kind, place, digit) = (item / 81, item % 81 / 9 + 1, item % 9 + 1);
        svg.text((x(column), 38.0), SMALL, "", format!("{}{place}", ["r", "r", "c", "b"][kind]));
        svg.text((x(column), 55.0), SMALL, "", format!("{}{digit}", ["c", "", "", ""][kind]));
    }
    for (kind, name) in ["cell", "row, digit", "column, digit", "box, digit"].iter().enumerate() {
        svg.text(((x(4 * kind) + x(4 * kind + 3)) / 2.0, 14.0), SMALL, "bold", name);
    }
    for (row, &(cell, digit)) in options.iter().enumerate() {
        let y = 82.0 + 27.0 * row as f32;
        let tint = if solution[cell] == Some(digit) { "green edge" } else { "grey edge" };
        svg.text((76.0, y), SMALL, "end", format!("{cell}={digit}"));
        svg.lines([((x(0) - 14.0, y), (x(items.len() - 1) + 14.0, y))], "thin");
        for item in items_of(cell, digit) {
            let column = items.binary_search(&item).expect("it was gathered above");
            svg.tile((x(column), y), (20.0, 20.0), tint, "");
        }
    }
    svg
}

fn letter(item: usize) -> char {
    char::from(b'A' + item as u8)
}

/// The point in the example's table where an option's row crosses an item's column.
fn place(option: usize, item: usize) -> Point {
    (62.0 + 26.0 * item as f32, 48.0 + 28.0 * option as f32)
}

/// The frame of the example's table, with the names of these options and items.
fn frame(options: &[usize], items: &[usize], caption: &str) -> Svg {
    let mut svg = Svg::new(232.0, 232.0);
    for &item in items {
        svg.text((place(0, item).0, 16.0), SMALL, "bold", letter(item));
    }
    for &option in options {
        let word: String = Table::example().options[option].iter().copied().map(letter).collect();
        let y = place(option, 0).1;
        svg.text((42.0, y), SMALL, "end", word);
        svg.lines([((50.0, y), (230.0, y))], "thin");
    }
    svg.text((130.0, 220.0), SMALL, "", caption);
    svg
}

/// The first branch of the search, down to its dead end. The item with the fewest options is amber,
/// or red if it has none.
fn search() -> Svg {
    let table = Table::example();
    let start = Remaining::all(&table);
    let second = after_choosing(&table, &start, ADG);
    let third = after_choosing(&table, &second, BCF);
    Svg::panels([(start, "at the start"), (second, "after ADG"), (third, "after BCF")].map(
        |(rest, caption)| {
            let options: Vec<usize> = rest.options.iter().copied().collect();
            let items: Vec<usize> = rest.items.iter().copied().collect();
            let mut svg = frame(&options, &items, caption);
            let next = scarcest(&table, &rest).expect("an item remains");
            let tint = if options_for(&table, &rest, next).is_empty() { "red" } else { "amber" };
            svg.rect((place(0, next).0 - 12.0, 2.0), (24.0, 200.0), tint);
            for option in options {
                for &item in &table.options[option] {
                    svg.tile(place(option, item), (16.0, 16.0), "blue edge", "");
                }
            }
            svg
        },
    ))
}

fn dancing_links() -> Svg {
    Svg::panels([(true, "linked"), (false, "AD unlinked")].map(|(is_linked, caption)| {
        let (left, height) = (30.0, if is_linked { 74.0 } else { 130.0 });
        let mut svg = Svg::new(280.0, height);
        let (a, c) = ((left, 26.0), (left + 220.0, 26.0));
        let b = (left + 110.0, if is_linked { 26.0 } else { 82.0 });
        let mut both_ways = |from: Point, to: Point| {
            svg.arrow((from.0, from.1 - 6.0), (to.0, to.1 - 6.0), 28.0, "");
            svg.arrow((to.0, to.1 + 6.0), (from.0, from.1 + 6.0), 28.0, "");
        };
        if is_linked {
            both_ways(a, b);
            both_ways(b, c);
        } else {
            both_ways(a, c);
            svg.arrow(b, a, 32.0, "ink-blue thick");
            svg.arrow(b, c, 32.0, "ink-blue thick");
        }
        for (centre, tint, name) in [(a, "grey", "ADG"), (b, "amber", "AD"), (c, "grey", "DEG")] {
            svg.tile(centre, (46.0, 30.0), &format!("{tint} edge"), name);
        }
        svg.text((left + 110.0, height - 12.0), SMALL, "", caption);
        svg
    }))
}

/// Draws the example's nodes. A node is blue if its item is uncovered, and amber if its item is
/// covered. A node that is unlinked from its item is drawn as a red cross.
fn draw_links(links: &Links, caption: &str) -> Svg {
    let mut svg = frame(&[0, 1, 2, 3, 4, 5], &[0, 1, 2, 3, 4, 5, 6], caption);
    for (index, node) in links.nodes.iter().enumerate().skip(links.root() + 1) {
        let at = place(node.option, node.item);
        if !is_in_ring(links, node.item, index, |node| node.down) {
            svg.text(at, SMALL, "ink-red", "×");
            continue;
        }
        let above =
            if node.up == node.item { 18.0 } else { place(links.nodes[node.up].option, 0).1 };
        svg.lines([((at.0, above + 8.0), (at.0, at.1 - 8.0))], "thick");
        let is_uncovered = is_in_ring(links, links.root(), node.item, |node| node.right);
        svg.tile(at, (16.0, 16.0), if is_uncovered { "blue edge" } else { "amber edge" }, "");
    }
    svg
}

fn is_in_ring(links: &Links, start: usize, wanted: usize, next: fn(Node) -> usize) -> bool {
    let ring = std::iter::successors(Some(start), |&node| Some(next(links.nodes[node])));
    ring.skip(1).take_while(|&node| node != start).any(|node| node == wanted)
}

fn rings() -> Svg {
    let mut links = Links::new(&Table::example());
    let before = draw_links(&links, "at the start");
    links.cover(A);
    Svg::panels([before, draw_links(&links, "A covered")])
}

fn dance() -> Svg {
    let mut links = Links::new(&Table::example());
    links.cover(A);
    let (before, first) = (draw_links(&links, "A covered"), links.nodes[A].down);
    choose(&mut links, first);
    Svg::panels([before, draw_links(&links, "ADG chosen")])
}

/// The item number of each square's diagonal. The diagonals of one queen are shaded.
fn queens() -> Svg {
    const N: usize = 5;
    let queen = (3, 2);
    Svg::panels([(2, "blue", "rising"), (3, "amber", "falling")].map(|(kind, tint, caption)| {
        let mut svg = Svg::new(214.0, 240.0);
        for (row, column) in (0..N * N).map(|square| (square / N, square % N)) {
            let item = queen_items(N, row, column)[kind];
            let tint = if item == queen_items(N, queen.0, queen.1)[kind] { tint } else { "plain" };
            let label = if (row, column) == queen { "Q".into() } else { item.to_string() };
            let centre = (23.0 + 42.0 * column as f32, 23.0 + 42.0 * row as f32);
            svg.tile(centre, (42.0, 42.0), &format!("{tint} edge"), label);
        }
        svg.text((107.0, 228.0), SMALL, "", format!("{caption} diagonals"));
        svg
    }))
}

/// Draws the squares of `shape`, with the centre of the square (0, 0) at `origin`.
fn draw_shape(svg: &mut Svg, origin: Point, side: f32, shape: &Shape, tint: &str) {
    for &(row, column) in shape {
        let centre = (origin.0 + side * column as f32, origin.1 + side * row as f32);
        svg.tile(centre, (side, side), &format!("{tint} edge"), "");
    }
}

fn twelve_pentominoes() -> Svg {
    let mut svg = Svg::new(420.0, 264.0);
    for (number, (name, picture)) in PENTOMINOES.into_iter().enumerate() {
        let (x, y) = (12.0 + 106.0 * (number % 4) as f32, 10.0 + 90.0 * (number / 4) as f32);
        svg.text((x, y), SMALL, "bold", name);
        draw_shape(&mut svg, (x, y + 22.0), 18.0, &shape(picture), "blue");
    }
    svg
}

/// The places of the first piece in the example of cover-6, and how many tilings have each.
fn places() -> Svg {
    let (board, pieces) = (rectangle(2, 3), ["##/#.", "##", "#"].map(shape));
    let found = tilings(&board, &pieces, u64::MAX, &mut Budget::default()).expect("it is enough");
    let mut places: Vec<&Shape> = found.iter().map(|tiling| &tiling[0]).collect();
    places.sort_by_key(|&place| (place.iter().map(|&(_, column)| column).max(), place));
    places.dedup();

    let mut svg = Svg::new(400.0, 180.0);
    for (number, place) in places.into_iter().enumerate() {
        let (x, y) = (18.0 + 104.0 * (number % 4) as f32, 15.0 + 94.0 * (number / 4) as f32);
        draw_shape(&mut svg, (x, y), 26.0, &(&board - place), "plain");
        draw_shape(&mut svg, (x, y), 26.0, place, "blue");
        let count = found.iter().filter(|tiling| tiling[0] == *place).count();
        let noun = if count == 1 { "tiling" } else { "tilings" };
        svg.text((x + 26.0, y + 54.0), SMALL, "", format!("{count} {noun}"));
    }
    svg
}
