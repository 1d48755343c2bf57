//! The finders that your `check_finder` is tried on.
//!
//! This file shows every planted bug. The lesson is more fun if you read it afterwards.

use elective_logic_7::*;

/// A mistake that can be planted in [`search`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bug {
    RemovesPeersOfOneTop,
    AllowsAThirdPlace,
    AllowsFeetApart,
    SearchesOnlyRows,
    SkipsTheLastLine,
    SkipsTheLastDigit,
    StopsAtTheFirst,
    KeepsEmptyRemovals,
    ListsEachTwice,
}

/// The Skyscrapers of `sheet`. The answer is right if `bug` is `None`.
pub fn search(sheet: &Sheet, bug: Option<Bug>) -> Vec<Skyscraper> {
    let mut found = Vec::new();
    let digits = if bug == Some(Bug::SkipsTheLastDigit) { 8 } else { 9 };
    for digit in Digit::all().take(digits) {
        found.extend(on_lines(sheet, digit, UnitKind::Row, bug));
        if bug != Some(Bug::SearchesOnlyRows) {
            found.extend(on_lines(sheet, digit, UnitKind::Column, bug));
        }
    }
    if bug != Some(Bug::KeepsEmptyRemovals) {
        found.retain(|skyscraper| !skyscraper.removals.is_empty());
    }
    if bug == Some(Bug::StopsAtTheFirst) {
        found.truncate(1);
    }
    found
}

/// The same Skyscrapers, with a random order wherever the specification allows any order.
pub fn shuffled(mut skyscrapers: Vec<Skyscraper>, seed: u64) -> Vec<Skyscraper> {
    let rng = &mut Rng::new(seed, 0);
    shuffle(&mut skyscrapers, rng);
    for skyscraper in &mut skyscrapers {
        shuffle(&mut skyscraper.feet, rng);
        shuffle(&mut skyscraper.tops, rng);
        shuffle(&mut skyscraper.removals, rng);
    }
    skyscrapers
}

/// One line of a Skyscraper.
struct Tower {
    line: Unit,
    foot: Cell,
    top: Cell,
}

/// The patterns of `digit` whose towers are lines of this `kind`, even those that remove nothing.
fn on_lines(sheet: &Sheet, digit: Digit, kind: UnitKind, bug: Option<Bug>) -> Vec<Skyscraper> {
    let crossing_line = if kind == UnitKind::Row { Cell::column } else { Cell::row };
    let towers = towers(sheet, digit, kind, bug);
    let mut found = Vec::new();
    for one in &towers {
        for other in &towers {
            let is_new_pair = match bug {
                Some(Bug::ListsEachTwice) => one.line != other.line,
                _ => one.line < other.line,
            };
            let feet_fit = crossing_line(one.foot) == crossing_line(other.foot)
                || bug == Some(Bug::AllowsFeetApart);
            if is_new_pair && feet_fit && crossing_line(one.top) != crossing_line(other.top) {
                let (feet, tops) = ([one.foot, other.foot], [one.top, other.top]);
                let removals = removals(sheet, digit, tops, bug);
                found.push(Skyscraper { digit, feet, tops, removals });
            }
        }
    }
    found
}

/// A line with two places gives two towers, because either place can be the foot.
fn towers(sheet: &Sheet, digit: Digit, kind: UnitKind, bug: Option<Bug>) -> Vec<Tower> {
    let lines = if bug == Some(Bug::SkipsTheLastLine) { 8 } else { 9 };
    let most_places = if bug == Some(Bug::AllowsAThirdPlace) { 3 } else { 2 };
    let mut towers = Vec::new();
    for line in Unit::all().filter(|unit| unit.kind() == kind).take(lines) {
        let places = sheet.places(line, digit);
        if places.len() <= most_places {
            for &foot in &places {
                let tops = places.iter().filter(|&&top| top != foot);
                towers.extend(tops.map(|&top| Tower { line, foot, top }));
            }
        }
    }
    towers
}

fn removals(sheet: &Sheet, digit: Digit, tops: [Cell; 2], bug: Option<Bug>) -> Vec<Cell> {
    let mut tops_seen = [0; 81];
    for peer in tops.into_iter().flat_map(peers) {
        tops_seen[peer.index()] += 1;
    }
    let needed = if bug == Some(Bug::RemovesPeersOfOneTop) { 1 } else { 2 };
    let marked = Cell::all().filter(|&cell| sheet.pencil[cell].contains(digit));
    marked.filter(|cell| tops_seen[cell.index()] >= needed && !tops.contains(cell)).collect()
}
