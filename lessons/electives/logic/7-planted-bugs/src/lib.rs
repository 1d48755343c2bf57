//! Someone else has written the technique, and you write its tests. The design is yours.

mod skyscraper;

pub use elective_logic_6::*;
pub use skyscraper::{Skyscraper, sheet_with_marks};

/// Tests `find`, which should return every Skyscraper of a sheet that removes something, once each,
/// in any order. The chapter gives the full specification. If `find` is right, this function
/// returns normally.
///
/// # Panics
///
/// If `find` breaks the specification. A failed `assert!` or `assert_eq!` is such a panic.
pub fn check_finder(find: &dyn Fn(&Sheet) -> Vec<Skyscraper>) {
    // Asserts what `find` returns for one sheet. All that may come in any order is sorted first.
    let expect = |digit: u8, marks: &str, expected: &[&str]| {
        let mut found = Vec::new();
        for mut skyscraper in find(&sheet_with_marks(digit, marks)) {
            skyscraper.feet.sort();
            skyscraper.tops.sort();
            skyscraper.removals.sort();
            found.push(skyscraper.to_string());
        }
        found.sort();
        assert_eq!(found, expected, "with a {digit} in {marks}");
    };

    // The towers are rows 2 and 8. The mark in r5c5 is a peer of only one top, so it stays.
    expect(
        1,
        "r2c1 r2c4 r8c1 r8c5 r1c5 r3c5 r5c5",
        &["1 with feet r2c1 r8c1 and tops r2c4 r8c5: remove r1c5 r3c5"],
    );

    // Each of these sheets breaks one rule of the pattern above. Row 2 has a third place.
    expect(1, "r2c1 r2c4 r2c8 r8c1 r8c5 r1c5 r3c5", &[]);
    // The feet are in different columns.
    expect(1, "r2c1 r2c4 r8c2 r8c5 r1c5 r3c5", &[]);
    // The tops are in the same column.
    expect(1, "r2c1 r2c4 r8c1 r8c4 r1c4 r3c4", &[]);
    // There is nothing to remove.
    expect(1, "r2c1 r2c4 r8c1 r8c5", &[]);

    // The last digit, with the first and last rows as the towers, and then with columns.
    expect(
        9,
        "r1c9 r1c5 r9c9 r9c4 r2c4 r3c4",
        &["9 with feet r1c9 r9c9 and tops r1c5 r9c4: remove r2c4 r3c4"],
    );
    expect(
        9,
        "r9c1 r5c1 r9c9 r4c9 r4c2 r4c3",
        &["9 with feet r9c1 r9c9 and tops r4c9 r5c1: remove r4c2 r4c3"],
    );

    // Two Skyscrapers on one sheet: one in rows 1 and 5, and one in columns 1 and 5.
    expect(
        5,
        "r1c1 r1c4 r5c1 r5c5 r2c5",
        &[
            "5 with feet r1c1 r5c1 and tops r1c4 r5c5: remove r2c5",
            "5 with feet r5c1 r5c5 and tops r1c1 r2c5: remove r1c4",
        ],
    );
}
