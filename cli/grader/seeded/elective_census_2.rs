use super::*;

// Checks: box_number, each_way

/// The blanks are filled in the order given, lowest digit first.
#[test]
fn any_blanks_are_filled_in_every_way() {
    let mut dice = Dice::new();
    for shape in [Shape::Four, Shape::Six, Shape::Nine].repeat(4) {
        let cells = (0..shape.side().pow(2)).filter(|_| dice.below(shape.side()) == 0).take(4);
        let cells: Vec<usize> = cells.collect();
        let allowed = |cell| (cell, all_digits(shape).without(dice.pick(Digit::all())));
        let blanks: Vec<_> = cells.into_iter().map(allowed).collect();
        let (board, mut ways) = (&mut Board::new(shape), Vec::new());
        ask!({ each_way(board, &blanks, &mut |way| ways.push(way.digits())); ways }; shape, blanks);
    }
}

// Checks: count_one_by_one

/// Each way to fill the top rows is counted once.
#[test]
fn any_rows_are_counted() {
    for (shape, most) in [(Shape::Four, 4), (Shape::Six, 2), (Shape::Nine, 1)] {
        for rows in 0..=most {
            ask!(count_one_by_one(shape, rows); shape, rows);
        }
    }
}
