//! The puzzles on which `cargo tutor race` times your counter.

/// Three puzzles that have thousands of solutions each, with a description of each puzzle.
pub const COUNTING_PUZZLES: [(&str, &str); 3] = [
    (
        "EASY without its top two rows",
        "....................18.64....81.29..7.......8..67.82....26.95..8..2.3..9..5.1.3..",
    ),
    (
        "EASY's solution without 1 to 4",
        ".8.9..657967..58...5.876.9.5.8...9767.956...8..6798..5.7.6895..8...5.769695..7.8.",
    ),
    (
        "HARDEST without its bottom row",
        "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..........",
    ),
];
