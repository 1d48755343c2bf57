//! The *split* of a box says which digits share a column. It ignores the order of the digits in
//! each column, and the order of the columns.
//!
//! The number of ways to finish a grid depends only on the splits of the boxes in its top band.

use std::collections::HashMap;

use crate::{Digit, DigitSet, Shape, all_digits, labels_for};

/// A band, described by the number of each box's split, from left to right.
pub type Band = Vec<usize>;

/// What one relabelling does to every split: number `split` becomes `relabelling[split]`.
pub type Relabelling = Vec<usize>;

/// A numbered list of every split. Number 0 is the *standard* one, such as 123 456 789.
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

    /// A few relabellings that leave the standard split unchanged. Every other relabelling that
    /// leaves it unchanged is a sequence of these.
    pub fn keeping_standard(&self) -> &[Relabelling] {
        &self.keeping_standard
    }

    /// Every band whose first split is the standard one, in ascending order.
    pub fn standard_bands(&self) -> Vec<Band> {
        let mut bands = vec![vec![0]];
        for _ in 1..self.shape.box_rows() {
            let longer =
                |band: Band| (0..self.count()).map(move |split| [&band[..], &[split]].concat());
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
    /// If one of its parts is not a split.
    pub fn read(&self, text: &str) -> Band {
        let column = |text: &str| text.chars().filter_map(Digit::from_char).collect();
        let split = |text: &str| {
            let columns: Vec<DigitSet> = text.split_whitespace().map(column).collect();
            self.number(&columns)
        };
        text.split('|').map(split).collect()
    }

    /// `band`, written as `12 34 | 13 24`.
    pub fn write(&self, band: &[usize]) -> String {
        let column = |set: &DigitSet| set.into_iter().map(|digit| digit.to_string()).collect();
        let mut boxes = Vec::new();
        for &split in band {
            let columns: Vec<String> = self.columns[split].iter().map(column).collect();
            boxes.push(columns.join(" "));
        }
        boxes.join(" | ")
    }

    /// What becomes of every split under the labels that turn `order` into 1, 2, 3, and so on.
    fn relabelling(&self, order: Vec<Digit>) -> Relabelling {
        let labels = labels_for(&order);
        let relabel =
            |column: &DigitSet| column.into_iter().map(|old| labels[old.index()]).collect();
        let number = |split: &Vec<_>| self.number(&split.iter().map(relabel).collect::<Vec<_>>());
        self.columns.iter().map(number).collect()
    }
}

/// The orders of the digits that are one swap away from 123 456 789, and have the same split. A swap
/// exchanges two neighbours in a column, as in 213 456 789, or two neighbouring columns, as in
/// 456 123 789.
fn swaps(shape: Shape) -> impl Iterator<Item = Vec<Digit>> {
    let in_order: Vec<Digit> = all_digits(shape).into_iter().collect();
    let columns: Vec<_> = in_order.chunks(shape.box_rows()).map(|chunk| chunk.to_vec()).collect();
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

/// Every way to divide the digits among the columns of a box. `allowed` has a set for each column,
/// and the column may get only digits from that set.
pub fn deals(shape: Shape, allowed: &[DigitSet]) -> Vec<Vec<DigitSet>> {
    let Some((&first, others)) = allowed.split_first() else { return vec![Vec::new()] };
    let subsets = (0..=first.bits()).filter(|bits| bits & !first.bits() == 0);
    let columns =
        subsets.filter_map(DigitSet::from_bits).filter(|set| set.len() == shape.box_rows());
    let deal_the_rest = |column: DigitSet| {
        let left: Vec<DigitSet> = others.iter().map(|&allowed| allowed - column).collect();
        deals(shape, &left).into_iter().map(move |rest| [vec![column], rest].concat())
    };
    columns.flat_map(deal_the_rest).collect()
}
