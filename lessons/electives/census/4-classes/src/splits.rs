//! A *split* of a box: which digits are in each of its columns, with the columns in no order.
//!
//! That is all that the other bands need to know of the box.

use std::collections::HashMap;

use crate::{Digit, DigitSet, Shape, all_digits, labels_for};

/// A band as the other bands see it: the number of each box's split, from left to right.
pub type Band = Vec<usize>;

/// What one relabelling does to every split: number `split` becomes `relabelling[split]`.
pub type Relabelling = Vec<usize>;

/// Every split, each known by its number. Number 0 is the *standard* one, such as 123 456 789.
pub struct Splits {
    shape: Shape,
    columns: Vec<Vec<DigitSet>>,
    numbers: HashMap<Vec<DigitSet>, usize>,
    // Relabellings are worked out once, since they are used millions of times.
    making_standard: Vec<Relabelling>,
    keeping_standard: Vec<Relabelling>,
}

impl Splits {
    /// Lists the splits of a box of this shape.
    pub fn new(shape: Shape) -> Splits {
        let mut columns = deals(shape, &vec![all_digits(shape); shape.box_columns()]);
        columns.retain(|split| split.is_sorted_by_key(|column| column.bits()));
        let numbers = columns.iter().cloned().zip(0..).collect();
        let mut splits =
            Splits { shape, columns, numbers, making_standard: vec![], keeping_standard: vec![] };
        let orders = splits.columns.iter().map(|split| split.iter().copied().flatten().collect());
        splits.making_standard = orders.map(|order| splits.relabelling(order)).collect();
        splits.keeping_standard = swaps(shape).map(|order| splits.relabelling(order)).collect();
        splits
    }

    /// How many splits there are.
    pub fn count(&self) -> usize {
        self.columns.len()
    }

    /// The relabelling that turns `split` into the standard one.
    pub fn making_standard(&self, split: usize) -> &Relabelling {
        &self.making_standard[split]
    }

    /// A few relabellings that leave the standard split as it is. Repeated, they make all that do.
    pub fn keeping_standard(&self) -> &[Relabelling] {
        &self.keeping_standard
    }

    /// Every band whose first split is the standard one, in ascending order.
    pub fn standard_bands(&self) -> Vec<Band> {
        let mut bands = vec![vec![0]];
        for _ in 1..self.shape.box_rows() {
            let longer = |band: Band| (0..self.count()).map(move |it| [&band[..], &[it]].concat());
            bands = bands.into_iter().flat_map(longer).collect();
        }
        bands
    }

    /// The digits in each column of `band`.
    pub fn columns(&self, band: &[usize]) -> Vec<DigitSet> {
        band.iter().flat_map(|&split| self.columns[split].clone()).collect()
    }

    /// The number of the split with these columns, in any order.
    ///
    /// # Panics
    ///
    /// If they are not the columns of a box.
    pub fn number(&self, columns: &[DigitSet]) -> usize {
        let mut columns = columns.to_vec();
        columns.sort_by_key(|column| column.bits());
        self.numbers[&columns]
    }

    /// The band that is written as `12 34 | 13 24`.
    ///
    /// # Panics
    ///
    /// If one of its parts is no split.
    pub fn read(&self, text: &str) -> Band {
        let column = |text: &str| text.chars().filter_map(Digit::from_char).collect();
        let split = |text: &str| self.number(&Vec::from_iter(text.split_whitespace().map(column)));
        text.split('|').map(split).collect()
    }

    /// `band`, written as `12 34 | 13 24`.
    pub fn write(&self, band: &[usize]) -> String {
        let column = |set: &DigitSet| String::from_iter(set.into_iter().map(|it| it.to_string()));
        let split = |&it: &usize| Vec::from_iter(self.columns[it].iter().map(column)).join(" ");
        Vec::from_iter(band.iter().map(split)).join(" | ")
    }

    /// What becomes of every split under the labels that turn `order` into 1, 2, 3, and so on.
    fn relabelling(&self, order: Vec<Digit>) -> Relabelling {
        let labels = labels_for(&order);
        let relabel = |column: &DigitSet| column.into_iter().map(|it| labels[it.index()]).collect();
        let number = |split: &Vec<_>| self.number(&Vec::from_iter(split.iter().map(relabel)));
        self.columns.iter().map(number).collect()
    }
}

/// The digits in order but for one swap that keeps the standard split: of two neighbours in one of
/// its columns, as in 213 456 789, or of two neighbouring columns, as in 456 123 789.
fn swaps(shape: Shape) -> impl Iterator<Item = Vec<Digit>> {
    let in_order = Vec::from_iter(all_digits(shape));
    let columns = Vec::from_iter(in_order.chunks(shape.box_rows()).map(<[_]>::to_vec));
    let mut orders = Vec::new();
    for column in 0..shape.box_columns() {
        for row in 1..shape.box_rows() {
            let mut swapped = columns.clone();
            swapped[column].swap(row - 1, row);
            orders.push(swapped.concat());
        }
    }
    for column in 1..shape.box_columns() {
        let mut swapped = columns.clone();
        swapped.swap(column - 1, column);
        orders.push(swapped.concat());
    }
    orders.into_iter()
}

/// Each way to deal the digits into the columns of a box, each from those that it is `allowed`.
pub fn deals(shape: Shape, allowed: &[DigitSet]) -> Vec<Vec<DigitSet>> {
    let Some((&first, others)) = allowed.split_first() else { return vec![Vec::new()] };
    let subsets = (0..=first.bits()).filter(|bits| bits & !first.bits() == 0);
    let columns = subsets.filter_map(DigitSet::from_bits).filter(|it| it.len() == shape.box_rows());
    let deal_the_rest = |column: DigitSet| {
        let left = Vec::from_iter(others.iter().map(|&allowed| allowed - column));
        deals(shape, &left).into_iter().map(move |rest| [vec![column], rest].concat())
    };
    columns.flat_map(deal_the_rest).collect()
}
