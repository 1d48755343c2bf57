//! Try both marks of a cell. If the same fact follows from both, then that fact is true.

pub use elective_logic_4::*;

/// The digit z, if `pivot` is {x,y} and the wings `one` and `other` are {x,z} and {y,z}, in either
/// order. The digits x, y and z must all be different. For any other three sets, the answer is
/// `None`.
pub fn wing_digit(pivot: DigitSet, one: DigitSet, other: DigitSet) -> Option<Digit> {
    let z = (one & other).sole()?;
    let are_pairs = one.len() == 2 && other.len() == 2;
    if are_pairs && (one | other).without(z) == pivot { Some(z) } else { None }
}

/// Every XY-Wing that removes something, once each, in any order. The wings are peers of the pivot,
/// and each cell that is a peer of both wings loses z.
///
/// The step's cells are the pivot, followed by the two wings in ascending order. Its `digits` set
/// holds only z, and its `units` list is empty.
pub fn find_xy_wings(sheet: &Sheet) -> Vec<Step> {
    let has_two_marks = |&cell: &Cell| sheet.pencil[cell].len() == 2;
    let mut steps = Vec::new();
    for pivot in Cell::all().filter(has_two_marks) {
        let near: Vec<Cell> = peers(pivot).filter(has_two_marks).collect();
        for wings in choices(&near, 2) {
            let (one, other) = (wings[0], wings[1]);
            let Some(z) = wing_digit(sheet.pencil[pivot], sheet.pencil[one], sheet.pencil[other])
            else {
                continue;
            };
            let seeing_both: Vec<Cell> =
                peers(one).filter(|&cell| peers(other).any(|peer| peer == cell)).collect();
            let (technique, digits) = (Technique::XyWing, DigitSet::only(z));
            if let Some(effect) = removal(sheet, &seeing_both, digits) {
                let cells = vec![pivot, one, other];
                steps.push(Step { technique, digits, cells, units: Vec::new(), effect });
            }
        }
    }
    steps
}
