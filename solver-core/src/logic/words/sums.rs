//! Describing a sum, with its arithmetic.
//!
//! The words use only the candidates in the step's `support`, and they state each of those. So a
//! reader can check the step without looking at any other pencil mark.

use super::lists::{and, or};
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
    let cases: Vec<String> = step.effect.removed().iter().filter_map(case).collect();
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
                .then(|| (at, format!("{cell} is {bound} {}", working(numbers))))
        };
        let (targets, limits): (Vec<usize>, Vec<String>) =
            (0..rest.terms.len()).filter_map(limit).unzip();
        let used = rest.terms.iter().enumerate().filter(|&(at, _)| targets != [at]);
        let facts = used.map(|(_, term)| match extreme(term) {
            (digit, true) => format!("{} is at least {digit}", term.0),
            (digit, false) => format!("{} is at most {digit}", term.0),
        });
        (!limits.is_empty()).then(|| format!("{}. Then {}.", and(facts), and(limits)))
    };
    [1, -1].into_iter().filter_map(sentence).collect()
}

/// Explains the removals from a sum in which the two cells of each of `peers` differ, by what each
/// removed digit would leave for the other cells.
pub fn exactly(step: &Step, sum: &Sum, peers: &[[Square; 2]]) -> Vec<String> {
    let rest = Rest::of(step, sum);
    let case = |&(cell, sign): &(Square, i32)| {
        let removed = step.effect.removed().iter().filter(|mark| mark.cell == cell);
        let digits: ValueSet = removed.map(|mark| mark.digit).collect();
        let others: Vec<_> = rest.terms.iter().copied().filter(|term| term.0 != cell).collect();
        let turn = if others.iter().all(|&(_, sign)| sign < 0) { -1 } else { 1 };
        let left = |digit: u8| [turn * rest.total, -turn * sign * i32::from(digit)];
        let totals: Vec<i32> = digits.into_iter().map(|digit| left(digit).iter().sum()).collect();
        let all_differ = others.iter().all(|a| {
            others.iter().all(|b| a.1 == b.1 && (a.0 >= b.0 || peers.contains(&[a.0, b.0])))
        });
        let (count, side) = (others.len() as i32, step.side as i32);
        let (least, most) = (1..=count, side + 1 - count..=side);
        let limit = if all_differ && totals.iter().all(|&total| total < least.clone().sum()) {
            format!("but it is at least {}", working(least))
        } else if all_differ && totals.iter().all(|&total| total > most.clone().sum()) {
            format!("but it is at most {}", working(most))
        } else {
            "which those cells cannot make".to_string()
        };
        (!digits.is_empty() && !others.is_empty()).then(|| {
            format!(
                "With {} in {cell}, {} would be {}, {limit}.",
                or(step.symbols(digits)),
                expression(others.iter().map(|&(cell, sign)| (cell, turn * sign))),
                or(digits.into_iter().map(|digit| working(left(digit)))),
            )
        })
    };
    let cases = rest.terms.iter().filter_map(case);
    rest.sentence.clone().into_iter().chain(step.citation(rest.cells())).chain(cases).collect()
}
