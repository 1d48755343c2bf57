//! Sums in the form that the search uses, in which cells that see each other are added together.
//!
//! Three cells add up to at least 3. But if they lie in one box, they add up to at least 6.

use std::collections::BTreeMap;

use super::innies::Equation;
use super::model::Model;
use crate::puzzle::Relation;

/// The `added` cells, minus the `taken` cells, plus the `parts`, equal `total`.
#[derive(Debug, Default)]
pub struct Linear {
    pub added: Vec<usize>,
    pub taken: Vec<usize>,
    pub parts: Vec<Part>,
    pub total: i32,
    /// Every cell of the sum.
    pub cells: Vec<usize>,
}

/// Cells that all differ, and that are each multiplied by `weight`.
#[derive(Debug)]
pub struct Part {
    pub cells: Vec<usize>,
    pub weight: i32,
}

/// The weight of each cell in a sum.
type Terms = BTreeMap<usize, i32>;

impl Linear {
    pub fn all(model: &Model) -> Vec<Linear> {
        let of_equation = |Equation { added, taken, total, .. }: &Equation| Linear {
            added: added.clone(),
            taken: taken.clone(),
            parts: Vec::new(),
            total: *total,
            cells: [&added[..], taken].concat(),
        };
        let mut all: Vec<Linear> = model.sums.iter().map(of_equation).collect();
        for constraint in &model.constraints {
            if let Relation::Sum { ref weights, total } = constraint.relation {
                let terms = constraint.cells.iter().copied().zip(weights.iter().copied()).collect();
                all.push(Linear::in_parts(&terms, total, model));
                let shorter = without_houses(&terms, total, model);
                all.extend(shorter.map(|(terms, total)| Linear::in_parts(&terms, total, model)));
            }
        }
        all
    }

    fn in_parts(terms: &Terms, total: i32, model: &Model) -> Linear {
        let mut sum = Linear { total, cells: terms.keys().copied().collect(), ..Linear::default() };
        let mut left = terms.clone();
        while let Some(&weight) = left.values().next() {
            let is_left = |cell: &usize| left.get(cell) == Some(&weight);
            let shared =
                model.groups.iter().map(|group| group.cells.iter().copied().filter(is_left));
            let cells: Vec<usize> =
                shared.max_by_key(|cells| cells.clone().count()).into_iter().flatten().collect();
            left.retain(|cell, _| !cells.contains(cell));
            match (weight, &cells[..]) {
                (1, &[cell]) => sum.added.push(cell),
                (-1, &[cell]) => sum.taken.push(cell),
                _ => sum.parts.push(Part { cells, weight }),
            }
        }
        sum
    }
}

/// Shorter forms of a sum. A sum that has most of a row can have 45 minus the rest of that row
/// instead. There is one form for the rows, one for the columns, and one for the regions.
fn without_houses(terms: &Terms, total: i32, model: &Model) -> impl Iterator<Item = (Terms, i32)> {
    let side = model.side;
    model.groups.chunks(side).take(3).filter_map(move |houses| {
        let (mut shorter, mut total) = (terms.clone(), total);
        for house in houses.iter().filter(|house| house.cells.len() == side) {
            for sign in [1, -1] {
                let has_sign = |cell: &&usize| shorter.get(cell) == Some(&sign);
                if 2 * house.cells.iter().filter(has_sign).count() > side {
                    house.cells.iter().for_each(|&cell| *shorter.entry(cell).or_default() -= sign);
                    total -= sign * (side * (side + 1) / 2) as i32;
                }
            }
        }
        shorter.retain(|_, weight| *weight != 0);
        (shorter != *terms).then_some((shorter, total))
    })
}
