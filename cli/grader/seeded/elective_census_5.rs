use super::*;

// Checks: arrangements, bands_in_class

/// Each cell of the band is allowed the digits of its column.
#[test]
fn any_band_is_counted() {
    let (mut dice, splits) = (Dice::new(), Splits::new(Shape::Nine));
    for _ in 0..4 {
        let (band, members) = ([(); 3].map(|()| dice.below(splits.count())), 1 + dice.below(9000));
        let columns = splits.columns(&band);
        ask!(bands_in_class(Shape::Nine, 280, members, arrangements(Shape::Nine, &columns)); columns, members);
    }
}

// Checks: completions

/// It adds up, over every choice of endings, the product of what is looked up for each band.
#[test]
fn any_endings_are_summed_over() {
    let mut dice = Dice::new();
    for count in 1..5 {
        let stack = |_| (0..3).map(|_| vec![dice.below(9), dice.below(9)]).collect();
        let stacks: Vec<Vec<Ending>> = (0..count).map(stack).collect();
        ask!(completions(&stacks, &|band| band.iter().fold(1, |n, &split| 3 * n + split as u64)); stacks);
    }
}
