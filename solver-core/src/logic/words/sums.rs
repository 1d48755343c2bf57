//! Describing a sum, with its arithmetic.
//!
//! The words use only the candidates in the step's `support`, and they state each of those. So a
//! reader can check the step without looking at any other pencil mark.

use super::lists::{and, or, statements};
use crate::logic::{Candidate, Effect, HouseSum, Step, Sum, Technique};
use crate::{Area, Square, ValueSet};

/// An explanation lists the combinations only if there are no more than this many.
const MOST_LISTED: usize = 12;

/// An explanation names the cages of the rule of 45 only if there are no more than this many.
const MOST_NAMED: usize = 6;

pub fn describe(step: &Step, sum: &Sum) -> String {
    let sentences = [vec![fact(sum)], argument(step, sum)].concat();
    format!("{} So {}.", sentences.join(" "), step.conclusion())
}

/// The sentences that lead from the sum to the step's conclusion.
pub fn argument(step: &Step, sum: &Sum) -> Vec<String> {
    let rest = Rest::of(step, sum);
    let reasons = match &sum.combinations {
        _ if rest.terms.len() == 1 && rest.terms[0].1 > 0 => Vec::new(),
        Some(ways) => combinations(step, sum, &rest, ways),
        None => bounds(step, &rest),
    };
    rest.sentence.into_iter().chain(reasons).collect()
}

/// Where the sum comes from.
fn fact(sum: &Sum) -> String {
    let Sum { area, total, .. } = sum;
    let Some(HouseSum { count, each, cages, adds_outies }) = &sum.houses else {
        return format!("The sum of {area} is {total}.");
    };
    let (whole, caged) = (*count as u32 * each, cages.iter().map(|&(_, sum)| sum).sum::<u32>());
    let houses =
        if *count == 1 { each.to_string() } else { format!("{count} × {each} = {whole}") };
    let start = |&(cage, _): &(Area, u32)| match cage {
        Area::Cage(cell) => cell.to_string(),
        other => other.to_string(),
    };
    let sums: Vec<String> = cages.iter().map(|(_, sum)| sum.to_string()).collect();
    let (names, sums) = (and(cages.iter().map(start)), sums.join(" + "));
    let (innies, outies) =
        if *adds_outies { (&sum.taken, &sum.added) } else { (&sum.added, &sum.taken) };
    let cover = match (innies.is_empty(), outies.is_empty()) {
        (false, true) => format!("all of it except {}", and(innies)),
        (true, _) => format!("all of it, and also {}", and(outies)),
        (false, false) => format!("all of it except {}, and also {}", and(innies), and(outies)),
    };
    let cages = match cages.len() {
        0 => return format!("The sum of {area} is {houses}."),
        1 => format!("The cage at {names}, with a sum of {caged}, covers"),
        ..=MOST_NAMED => format!("The cages at {names} add up to {sums} = {caged}, and cover"),
        many => format!("{many} cages add up to {sums} = {caged}, and cover"),
    };
    let (from, less) = if *adds_outies { (caged, whole) } else { (whole, caged) };
    format!(
        "The sum of {area} is {houses}. {cages} {cover}. That gives {} = {from} - {less} = {total}.",
        expression(terms(sum))
    )
}

/// Each cell of a sum with its sign, which is 1 or -1.
fn terms(sum: &Sum) -> Vec<(Square, i32)> {
    let added = sum.added.iter().map(|&cell| (cell, 1));
    added.chain(sum.taken.iter().map(|&cell| (cell, -1))).collect()
}

/// Writes signed terms, such as `r1c1 + r1c2 - 7`, with the added ones first.
fn expression<T: ToString>(terms: impl IntoIterator<Item = (T, i32)>) -> String {
    let mut terms: Vec<_> = terms.into_iter().collect();
    terms.sort_by_key(|&(_, sign)| -sign);
    let term = |(term, sign): &(T, i32)| {
        format!(" {} {}", if *sign > 0 { '+' } else { '-' }, term.to_string())
    };
    let text: String = terms.iter().map(term).collect();
    text.strip_prefix(" + ").map_or_else(|| format!("0{text}"), str::to_string)
}

/// Adds up signed numbers, as in `11 - 3 = 8`. A single number needs no working.
fn working(numbers: impl IntoIterator<Item = i32>) -> String {
    let numbers: Vec<i32> = numbers.into_iter().filter(|&number| number != 0).collect();
    let result: i32 = numbers.iter().sum();
    match numbers.len() {
        0 | 1 => result.to_string(),
        _ => format!("{} = {result}", expression(numbers.iter().map(|n| (n.abs(), n.signum())))),
    }
}

/// What is left of a sum once the cells with a known digit are taken out.
struct Rest {
    terms: Vec<(Square, i32)>,
    total: i32,
    known: ValueSet,
    sentence: Option<String>,
}

impl Rest {
    fn of(step: &Step, sum: &Sum) -> Rest {
        let is_target = |cell| step.effect.candidates().iter().any(|mark| mark.cell == cell);
        let digit = |cell| step.cited(cell).sole().filter(|_| !is_target(cell));
        let (mut rest, mut known) = (Vec::new(), Vec::new());
        for (cell, sign) in terms(sum) {
            match digit(cell) {
                Some(digit) => known.push((cell, sign, digit)),
                None => rest.push((cell, sign)),
            }
        }
        // A sum such as `-r1c1 = -4` reads better with every sign changed.
        let turn = if rest.iter().all(|&(_, sign)| sign < 0) { -1 } else { 1 };
        rest.iter_mut().for_each(|(_, sign)| *sign *= turn);
        let parts = known.iter().map(|&(_, sign, digit)| -sign * i32::from(digit));
        let numbers: Vec<i32> = [sum.total].into_iter().chain(parts).map(|n| n * turn).collect();
        let is = |&(cell, _, digit): &(Square, i32, u8)| {
            format!("{cell} is {}", step.alphabet.symbol(digit))
        };
        let sentence = (!known.is_empty() && !rest.is_empty()).then(|| {
            let (facts, left) = (and(known.iter().map(is)), expression(rest.clone()));
            format!("{facts}, which leaves {left} = {}.", working(numbers.clone()))
        });
        let known = known.iter().map(|&(.., digit)| digit).collect();
        Rest { terms: rest, total: numbers.iter().sum(), known, sentence }
    }

    fn cells(&self) -> impl Iterator<Item = Square> + Clone {
        self.terms.iter().map(|&(cell, _)| cell)
    }
}

fn combinations(step: &Step, sum: &Sum, rest: &Rest, ways: &[ValueSet]) -> Vec<String> {
    let spelled = |way: ValueSet| step.spelled(way, "+");
    let ways: Vec<ValueSet> = ways.iter().map(|&way| way - rest.known).collect();
    let mut sentences = Vec::new();
    if sum.houses.is_some() || !matches!(sum.area, Area::Cage(_)) {
        sentences.push("The cells see each other, so their digits differ.".to_string());
    }
    let cited = step.citation(rest.cells());
    let make =
        if cited.is_some() { format!("still make {}", rest.total) } else { "make that".into() };
    sentences.extend(cited);
    sentences.push(match ways.len() {
        0 => format!("No digits can {make}."),
        ..=MOST_LISTED => format!("Only {} can {make}.", or(ways.iter().copied().map(spelled))),
        many => format!("{many} sets of digits can {make}."),
    });
    if step.technique == Technique::LockedCandidates {
        sentences.push(step.need(ways.len()));
        return sentences;
    }
    let possible = ways.iter().fold(ValueSet::EMPTY, |all, &way| all | way);
    let mut removed = step.effect.removed().to_vec();
    // Some of the cells may be a naked set, now that only these digits are possible.
    for digits in rest.cells().map(|cell| step.cited(cell) & possible) {
        let is_inside = |&cell: &Square| ((step.cited(cell) & possible) - digits).is_empty();
        let (set, before): (Vec<Square>, _) =
            (rest.cells().filter(is_inside).collect(), removed.len());
        if set.len() == digits.len() {
            removed.retain(|mark| set.contains(&mark.cell) || !digits.contains(mark.digit));
        }
        if removed.len() < before {
            let verb = if set.len() == 1 { "uses" } else { "use" };
            sentences.push(format!("{} then {verb} up {}.", and(set), and(step.symbols(digits))));
        }
    }
    // A digit that is in some combination is removed because the other cells cannot hold the rest.
    let case = |&Candidate { cell, digit }: &Candidate| {
        let with_it = ways.iter().filter(|way| way.contains(digit));
        let others: Vec<String> = with_it.map(|way| spelled(way.without(digit))).collect();
        let needed = match others.len() {
            0 if ways.len() <= MOST_LISTED => return None,
            1..=MOST_NAMED => or(others),
            _ => format!("a sum of {}", working([rest.total, -i32::from(digit)])),
        };
        let cells = and(rest.cells().filter(|&other| other != cell));
        Some(format!("{} in {cell} would need {needed} in {cells}", step.alphabet.symbol(digit)))
    };
    let cases: Vec<String> = removed.iter().filter_map(case).collect();
    match &cases[..] {
        [] => {}
        [only] => sentences.push(format!("{only}, which does not fit.")),
        _ => sentences.push(format!("These do not fit: {}.", cases.join("; "))),
    }
    sentences
}

/// Explains the removals by the smallest and the largest candidates of the other cells.
fn bounds(step: &Step, rest: &Rest) -> Vec<String> {
    let Effect::Remove(removed) = &step.effect else { return Vec::new() };
    // With `direction` 1 every term is as small as it can be, and with -1 it is as large.
    let sentence = |direction: i32| {
        let extreme = |&(cell, sign): &(Square, i32)| {
            let digits = step.cited(cell).into_iter().map(i32::from);
            let is_least = sign * direction > 0;
            (if is_least { digits.min() } else { digits.max() }.unwrap_or(0), is_least)
        };
        let limit = |at: usize| {
            let (cell, sign) = rest.terms[at];
            let others = rest.terms.iter().enumerate().filter(|&(other, _)| other != at);
            let others = others.map(|(_, term)| -term.1 * extreme(term).0);
            let numbers: Vec<i32> =
                [rest.total].into_iter().chain(others).map(|n| n * sign).collect();
            let (limit, way) = (numbers.iter().sum::<i32>(), sign * direction);
            let is_beyond = |mark: &Candidate| way * (i32::from(mark.digit) - limit) > 0;
            let bound = if way > 0 { "at most" } else { "at least" };
            (removed.iter().any(|mark| mark.cell == cell && is_beyond(mark)))
                .then(|| (at, (cell, format!("{bound} {}", working(numbers)))))
        };
        let (targets, limits): (Vec<usize>, Vec<_>) =
            (0..rest.terms.len()).filter_map(limit).unzip();
        let used = rest.terms.iter().enumerate().filter(|&(at, _)| targets != [at]);
        let facts = used.map(|(_, term)| match extreme(term) {
            (digit, true) => (term.0, format!("at least {digit}")),
            (digit, false) => (term.0, format!("at most {digit}")),
        });
        (!limits.is_empty()).then(|| {
            format!("{}. Then {}.", statements(facts).join("; "), statements(limits).join("; "))
        })
    };
    [1, -1].into_iter().filter_map(sentence).collect()
}

/// Explains the removals from a sum in which the two cells of each of `peers` differ.
pub fn exactly(step: &Step, sum: &Sum, peers: &[[Square; 2]]) -> Vec<String> {
    let rest = Rest::of(step, sum);
    let mut sentences: Vec<String> =
        rest.sentence.iter().cloned().chain(step.citation(rest.cells())).collect();
    let with_sign = |sign| rest.terms.iter().filter(move |term| term.1 == sign).map(|term| term.0);
    let (left, right): (Vec<Square>, Vec<Square>) =
        (with_sign(1).collect(), with_sign(-1).collect());
    for &(cell, sign) in &rest.terms {
        let removed = step.effect.removed().iter().filter(|mark| mark.cell == cell);
        let mut digits: ValueSet = removed.map(|mark| mark.digit).collect();
        for (way, own, other) in [(1, "least", "most"), (-1, "most", "least")] {
            // The two sides of the equation, each as close to the other as it can get.
            let sides = |digits: ValueSet| {
                let marks = |at: Square| if at == cell { digits } else { step.cited(at) };
                let sides = [(&left, way), (&right, -way)]
                    .map(|(cells, way)| extreme(cells, &marks, peers, way));
                let [Some(left), Some(right)] = sides else { return None };
                let gap = left.iter().sum::<i32>() - right.iter().sum::<i32>() - rest.total;
                (way * gap > 0).then_some((left, right))
            };
            let beyond: ValueSet = digits
                .into_iter()
                .filter(|&digit| sides(ValueSet::only(digit)).is_some())
                .collect();
            let Some((ours, theirs)) = sides(beyond).filter(|_| !beyond.is_empty()) else {
                continue;
            };
            let named = |cells: &[Square]| {
                cells.iter().map(|cell| (cell.to_string(), 1)).collect::<Vec<_>>()
            };
            let constant =
                (rest.total != 0).then(|| (rest.total.abs().to_string(), rest.total.signum()));
            let clash = match right.is_empty() {
                true => format!("not {}", rest.total),
                false => format!(
                    "but {} is at {other} {}",
                    expression(named(&right).into_iter().chain(constant)),
                    working(theirs.into_iter().chain([rest.total]))
                ),
            };
            let (supposed, ours) = (or(step.symbols(beyond)), working(ours));
            let terms = expression(named(&left));
            sentences
                .push(format!("With {supposed} in {cell}, {terms} is at {own} {ours}, {clash}."));
            digits = digits - beyond;
        }
        let others: Vec<_> = rest.terms.iter().copied().filter(|term| term.0 != cell).collect();
        if !digits.is_empty() && !others.is_empty() {
            let turn = if others.iter().all(|&(_, sign)| sign < 0) { -1 } else { 1 };
            let needed = |digit: u8| working([turn * rest.total, -turn * sign * i32::from(digit)]);
            sentences.push(format!(
                "With {} in {cell}, {} would be {}, which does not fit.",
                or(step.symbols(digits)),
                expression(others.iter().map(|&(cell, sign)| (cell, turn * sign))),
                or(digits.into_iter().map(needed)),
            ));
        }
    }
    sentences
}

/// The digits for `cells` with the smallest sum if `way` is 1, or with the largest if it is -1.
fn extreme(
    cells: &[Square],
    marks: &dyn Fn(Square) -> ValueSet,
    peers: &[[Square; 2]],
    way: i32,
) -> Option<Vec<i32>> {
    let Some((&cell, others)) = cells.split_first() else { return Some(Vec::new()) };
    let sees = |other: Square| peers.contains(&[cell.min(other), cell.max(other)]);
    let mut digits: Vec<u8> = marks(cell).into_iter().collect();
    digits.sort_by_key(|&digit| way * i32::from(digit));
    // Each later cell that sees this one can want at most one of its best digits.
    digits.truncate(1 + others.iter().filter(|&&other| sees(other)).count());
    let filling = |digit: u8| {
        let marks =
            |other: Square| if sees(other) { marks(other).without(digit) } else { marks(other) };
        Some([vec![i32::from(digit)], extreme(others, &marks, peers, way)?].concat())
    };
    digits.into_iter().filter_map(filling).min_by_key(|digits| way * digits.iter().sum::<i32>())
}
