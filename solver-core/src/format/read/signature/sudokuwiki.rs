//! The links of SudokuWiki. The page's name gives the variant, and the parameter `bd` the board.

use super::{add_cages, connected, first_link, parameter, place_in, stated};
use crate::format::read::{
    Expected, Fault, Findings, Item, Place, Statement, board, broken, cell::symbols, rules,
};
use crate::{BoxSize, Marks, Square, Sudoku, ValueSet, Values};

/// The pages whose variants are known, without the word `sudoku`.
const PAGES: [&str; 6] = ["", "x", "windoku", "jigsaw", "killer", "killerjigsaw"];

pub fn read(line: &str, start: Place, found: &mut Findings) -> Option<Item> {
    let is_wanted = |link: &str| {
        let signs = ["sudokuwiki", "bd=s9b", "shape="];
        link.contains("bd=") && signs.iter().any(|sign| link.to_lowercase().contains(sign))
    };
    let link = first_link(line, start, found, is_wanted)?;
    let board = parameter(link, "bd")?;
    // A full stop after a whole board ends the sentence.
    let board = board.strip_suffix('.').filter(|rest| rest.len() > 80).unwrap_or(board);
    Some(puzzle(link, board, place_in(line, start, board)))
}

fn puzzle(link: &str, board: &str, place: Place) -> Item {
    let page = link.split_once('?').and_then(|(path, _)| path.rsplit('/').next()).unwrap_or("");
    let name = page.split('.').next().unwrap_or("").to_lowercase().replace("sudoku", "");
    let (name, map) = (name.replace("mobile", ""), parameter(link, "jigmap").unwrap_or(""));
    let draft = if !PAGES.contains(&name.as_str()) {
        Err(Fault::other_rule(&format!("those of the page {page}")).at(place))
    } else if map.is_empty() && parameter(link, "shape").is_some() {
        Err(broken(place, "the regions of this jigsaw have a number, and are not in the link"))
    } else if let Some(cells) = board.strip_prefix("S9B") {
        stated(packed(cells), place)
    } else if name.starts_with("killer") {
        stated(killer(&board.replace("%2C", ",")), place)
    } else if board.len() > 150 {
        Err(broken(place, "of SudokuWiki's packed boards, only those with S9B are read"))
    } else {
        board::of_run(&symbols(board, place).collect::<Vec<_>>(), place, Expected::classic())
    };
    let variant = Statement::new(place, "variant", name.trim_start_matches("killer"));
    let statements = variant.into_iter().chain(Statement::new(place, "jigsaw", map));
    rules::apply(draft?, &statements.collect::<Vec<_>>())
}

/// Reads a killer, which is written as a colour for each cell, a comma, and two digits for each
/// cell. Touching cells of the same colour form a cage, and one of them holds the cage's sum.
fn killer(board: &str) -> Result<Sudoku, Fault> {
    let (colours, sums) = board.split_once(',').unwrap_or_default();
    let digits: Vec<u32> = sums.chars().map_while(|symbol| symbol.to_digit(10)).collect();
    if colours.len() != 81 || digits.len() != 162 {
        let why = "a killer's link must have 81 colours, a comma, and 162 digits for the sums";
        return Err(Fault::Syntax(why.into()));
    }
    let cages = connected(9, |a, b| colours.as_bytes()[a] == colours.as_bytes()[b]);
    let sums: Vec<u32> = digits.chunks(2).map(|pair| 10 * pair[0] + pair[1]).collect();
    let mut sudoku = Sudoku::new(BoxSize::CLASSIC);
    add_cages(&mut sudoku, &cages, &sums).map(|()| sudoku)
}

/// Reads a packed board, in which each cell is a number of two characters in base 36. A number up
/// to 9 is a clue. A number from 10 to 18 is a player's entry plus 9. A larger number is a bit mask
/// of candidates plus 18.
fn packed(text: &str) -> Result<Sudoku, Fault> {
    let digits: Vec<u32> = text.chars().map_while(|symbol| symbol.to_digit(36)).collect();
    if digits.len() != 162 {
        let why = format!("expected 162 letters and digits after S9B, found {}", digits.len());
        return Err(Fault::Syntax(why));
    }
    let (mut givens, mut entries, mut marks) = (Values::blank(9), Values::blank(9), Marks::all(9));
    for (square, pair) in Square::all(9).zip(digits.chunks(2)) {
        match 36 * pair[0] + pair[1] {
            number @ 0..=9 => givens.set(square, number as u8),
            number @ 10..=18 => entries.set(square, number as u8 - 9),
            number @ 19..=529 => marks[square] = ValueSet::from_bits(number - 18),
            _ => return Err(Fault::Syntax(format!("this link has no value for {square}"))),
        }
    }
    let mut sudoku = Sudoku::from(givens);
    sudoku.set_progress(&entries, Some(&marks))?;
    Ok(sudoku)
}
