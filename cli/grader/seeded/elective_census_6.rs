use super::*;

// Checks: jigsaw_grids

/// The answer is the number of full grids, whatever the regions are. Each of these boards is a
/// regular board in which a few cells have changed regions.
#[test]
fn new_jigsaws_are_counted() {
    let mut dice = Dice::new();
    let four = "1122 1122 3344 3344";
    let five = "11111 22222 33333 44444 55555";
    let six = "111222 111222 333444 333444 555666 555666";
    for (regular, swaps) in
        [(four, 1), (four, 2), (five, 1), (five, 2), (six, 1), (six, 2)].repeat(2)
    {
        let mut symbols: Vec<char> = regular.chars().collect();
        let cells: Vec<usize> = (0..symbols.len()).filter(|&cell| symbols[cell] != ' ').collect();
        for _ in 0..swaps {
            symbols.swap(dice.pick(cells.clone()), dice.pick(cells.clone()));
        }
        let regions: String = symbols.into_iter().collect();
        let jigsaw: Jigsaw = regions.parse().unwrap();
        ask!(jigsaw_grids(&jigsaw, &mut Budget::default()); regions);
    }
}
