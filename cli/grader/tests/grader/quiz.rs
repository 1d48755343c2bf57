//! Takes a quiz as a student would. We read only the papers, work out each answer with the naive
//! code in this file, and expect full marks. Set `QUIZ_SEED` to try other bugs and positions.

use std::collections::{BTreeSet, VecDeque};

use crate::support::*;

/// Each cell's digit, or 0 for a blank.
type Grid = Vec<usize>;

#[test]
#[ignore = "builds the lessons five times"]
fn answers_that_are_worked_out_from_the_papers_earn_full_marks() {
    let (folder, seed) = (Folder::empty(), std::env::var("QUIZ_SEED").unwrap_or("1".into()));
    let quiz = |arguments: &str| {
        let mut all = vec!["--dir", repository().to_str().unwrap(), "quiz"];
        all.extend(arguments.split(' '));
        run(crate::GRADER, &folder.root, &all)
    };
    let rows: String = (1..=20).map(|id| format!("\"Élève, No {id}\",{id},\n")).collect();
    folder.write("canvas.csv", &format!("Student,ID,Quiz (5)\nPoints Possible,,7.00\n{rows}"));
    quiz(&format!("make all --roster canvas.csv --seed {seed}")).expect(0);

    let printed = folder.read("all/print.html");
    let questions: Vec<&str> = between(&printed, "<section", "</section>").collect();
    let papers: Vec<&[&str]> = questions.chunks(14).collect();
    assert_eq!(papers.iter().collect::<BTreeSet<_>>().len(), 20);
    let sheet = folder.read("all/answers.csv");
    let mut filled = format!("{}\n", sheet.lines().next().unwrap());
    // The first student is absent, and the second gets one answer wrong.
    for (index, (row, paper)) in sheet.lines().skip(1).zip(&papers).enumerate().skip(1) {
        let mut answers: Vec<String> = paper.iter().map(|question| answer(question)).collect();
        if index == 1 {
            answers[0] = "9".into();
        }
        filled += &format!("{},{}\n", row.trim_end_matches(','), answers.join(","));
    }
    folder.write("all/answers.csv", &filled);
    let mark = "mark all --gradebook canvas.csv --filled-gradebook import.csv";
    let marks = quiz(mark);
    assert_eq!(marks.status, 0, "{}", marks.err);
    assert_says(&marks.err, &["Marked 19 of 20 papers", "no mark, for:\n    Élève, No 1 (1)"]);
    assert!(marks.out.starts_with("\u{feff}name,id,paper,score,out-of,q1-score"));
    assert_eq!(marks.out.matches(",14,14,1,1,").count(), 18, "{}", marks.out);
    assert_says(&folder.read("import.csv"), &["No 1\",1,\n", "No 2\",2,6.5\n", "No 3\",3,7\n"]);

    assert_says(&quiz(mark).expect(2), &["import.csv already exists"]);
    assert_says(&quiz("make all --roster canvas.csv").expect(2), &["all already exists"]);
    assert_says(&quiz("make few --roster canvas.csv --through 4").expect(2), &["no questions"]);

    // A student's questions do not depend on the roster, or on the other questions.
    folder.write("other.csv", "name,id\nNew,99\nRenamed,3\n");
    quiz(&format!("make last --roster other.csv --from 27 --seed {seed}")).expect(0);
    let last = folder.read("last/print.html");
    assert_eq!(grids(&last)[1], grids(papers[2][10])[0]);
}

fn answer(question: &str) -> String {
    let text = between(question, "<p>", "</p>").next().unwrap();
    let (grids, numbers) = (grids(question), numbers(text));
    let grid = grids.first().cloned().unwrap_or_default();
    match between(question, ". ", " <small>").next().unwrap() {
        "Peers" => {
            let is_wanted = |&peer: &usize| !in_line(peer, numbers[0]);
            spaced(peers(numbers[0]).filter(is_wanted).map(|peer| grid[peer]))
        }
        "The first clash" => {
            assert_eq!(clashes(&grid).len(), 3);
            spaced(clashes(&grid)[0].map(name))
        }
        "A set in nine bits" => {
            let places = ["set's lowest", "second lowest", "second highest", "set's highest"];
            let place = places.iter().position(|place| text.contains(place)).unwrap();
            let bit = (0..9).filter(|bit| numbers[0] >> bit & 1 == 1).nth(place).unwrap();
            (numbers[0] - (1 << bit) + (1 << (numbers[1] - 1))).to_string()
        }
        "Candidates" => spaced(candidates(&grid, cell(&numbers))),
        "Counting nodes" => nodes(&grid, first_blank).0.to_string(),
        "The most constrained cell" => name(fewest(&grid).unwrap()),
        "A cascade" => spaced(&cascade(&grid, &numbers, VecDeque::pop_front)[1..5]),
        "A hidden single" => hidden_single(&grid).map(placement).unwrap(),
        "Counting solutions" => solutions(&grid).to_string(),
        "A shuffle" => {
            let table: Vec<usize> = between(question, "<td>", "<").flat_map(str::parse).collect();
            let mut items = [1, 2, 3, 4, 5, 6];
            (0..5).for_each(|call| items.swap(5 - call, table[5 * (4 - call) + call]));
            spaced(items)
        }
        "The race" => {
            spaced([nodes(&grid, first_blank).0, nodes(&grid, fewest).0, propagating(&grid).0])
        }
        _ => {
            let choices: Vec<_> = between(question, "</b> r", "<").map(self::numbers).collect();
            let exposes = |&index: &usize| match choices.get(index) {
                Some(choice) => exposes(text, &grid, choice),
                None => exposes(text, &grids[index], &[]),
            };
            let exposing: Vec<usize> = (0..4).filter(exposes).collect();
            assert_eq!(exposing.len(), 1, "{question}");
            ["a", "b", "c", "d"][exposing[0]].into()
        }
    }
}

/// Whether an input exposes the bug that `text` describes. `choice` is a row, a column and a digit.
fn exposes(text: &str, grid: &Grid, choice: &[usize]) -> bool {
    let says = |words| text.contains(words);
    if says("never the boxes") {
        let [first, second] = clashes(grid)[0];
        !in_line(first, second)
    } else if says("one whole unit after another") {
        let unit =
            |pair: &[usize; 2]| (0..27).find(|&unit| pair.iter().all(|&cell| is_in(cell, unit)));
        clashes(grid).into_iter().min_by_key(unit) != Some(clashes(grid)[0])
    } else if says("not at its box") {
        let seen = peers(cell(choice)).filter(|&peer| in_line(peer, cell(choice)));
        let seen: BTreeSet<usize> =
            seen.map(|peer| grid[peer]).filter(|&digit| digit > 0).collect();
        9 - seen.len() != candidates(grid, cell(choice)).len()
    } else if says("down column 1") {
        blanks(grid).min_by_key(|cell| cell % 9) != first_blank(grid)
    } else if says("only the first candidate") {
        nodes(grid, first_blank).0 > 1 + blanks(grid).count()
    } else if says("has no candidates") {
        blanks(grid).any(|cell| candidates(grid, cell).is_empty())
    } else if says("loses its last candidate") {
        peers(cell(choice)).any(|peer| grid[peer] == 0 && candidates(grid, peer) == [choice[2]])
    } else if says("a stack") {
        cascade(grid, choice, VecDeque::pop_front) != cascade(grid, choice, VecDeque::pop_back)
    } else if says("found one solution") {
        solutions(grid) > 1
    } else {
        panic!("this test does not know the bug in: {text}")
    }
}

fn between<'a>(text: &'a str, start: &'a str, end: &'a str) -> impl Iterator<Item = &'a str> {
    text.split(start).skip(1).filter_map(move |rest| Some(rest.split_once(end)?.0))
}

fn grids(html: &str) -> Vec<Grid> {
    let digit = |cell: &str| cell.split_once('>').unwrap().1.parse().unwrap_or(0);
    let grid = |table| between(table, "<td", "</td>").map(digit).collect();
    between(html, "class=\"board\"", "</table>").map(grid).collect()
}

fn numbers(text: &str) -> Vec<usize> {
    text.split(|symbol: char| !symbol.is_ascii_digit()).flat_map(str::parse).collect()
}

fn spaced(items: impl IntoIterator<Item = impl ToString>) -> String {
    items.into_iter().map(|item| item.to_string() + " ").collect()
}

fn cell(row_and_column: &[usize]) -> usize {
    9 * (row_and_column[0] - 1) + row_and_column[1] - 1
}

fn name(cell: usize) -> String {
    format!("R{}C{}", cell / 9 + 1, cell % 9 + 1)
}

fn placement((cell, digit): (usize, usize)) -> String {
    format!("{}:{digit}", name(cell))
}

fn is_in(cell: usize, unit: usize) -> bool {
    [cell / 9, 9 + cell % 9, 18 + cell / 27 * 3 + cell % 9 / 3].contains(&unit)
}

fn in_line(one: usize, other: usize) -> bool {
    one / 9 == other / 9 || one % 9 == other % 9
}

fn peers(cell: usize) -> impl Iterator<Item = usize> {
    let in_box = move |other: usize| (other / 27, other % 9 / 3) == (cell / 27, cell % 9 / 3);
    (0..81).filter(move |&other| other != cell && (in_line(cell, other) || in_box(other)))
}

/// The pairs of cells that clash, in the order of their later cells.
fn clashes(grid: &Grid) -> Vec<[usize; 2]> {
    let pairs = (0..81).flat_map(|second| peers(second).map(move |first| [first, second]));
    pairs
        .filter(|&[first, second]| first < second && grid[first] > 0 && grid[first] == grid[second])
        .collect()
}

fn blanks(grid: &Grid) -> impl Iterator<Item = usize> {
    (0..81).filter(|&cell| grid[cell] == 0)
}

fn candidates(grid: &Grid, cell: usize) -> Vec<usize> {
    (1..=9).filter(|&digit| peers(cell).all(|peer| grid[peer] != digit)).collect()
}

fn with(grid: &Grid, (cell, digit): (usize, usize)) -> Grid {
    [&grid[..cell], &[digit], &grid[cell + 1..]].concat()
}

fn children(grid: &Grid, cell: usize) -> impl Iterator<Item = Grid> {
    candidates(grid, cell).into_iter().map(move |digit| with(grid, (cell, digit)))
}

fn first_blank(grid: &Grid) -> Option<usize> {
    blanks(grid).next()
}

fn fewest(grid: &Grid) -> Option<usize> {
    blanks(grid).min_by_key(|&cell| candidates(grid, cell).len())
}

fn solutions(grid: &Grid) -> usize {
    first_blank(grid).map_or(1, |cell| children(grid, cell).map(|child| solutions(&child)).sum())
}

/// The nodes of a search that branches at `cell`, and whether it finds a solution.
fn branch(
    grid: &Grid,
    cell: Option<usize>,
    search: &dyn Fn(&Grid) -> (usize, bool),
) -> (usize, bool) {
    let Some(cell) = cell else { return (1, true) };
    let mut total = 1;
    let is_solved = children(grid, cell).map(|child| search(&child)).any(|(nodes, is_solved)| {
        total += nodes;
        is_solved
    });
    (total, is_solved)
}

fn nodes(grid: &Grid, choose: fn(&Grid) -> Option<usize>) -> (usize, bool) {
    branch(grid, choose(grid), &|child| nodes(child, choose))
}

fn propagating(grid: &Grid) -> (usize, bool) {
    let sole =
        |cell| <[usize; 1]>::try_from(candidates(grid, cell)).ok().map(|[digit]| (cell, digit));
    match blanks(grid).find_map(sole).or_else(|| hidden_single(grid)) {
        Some(single) => propagating(&with(grid, single)),
        None => branch(grid, fewest(grid), &propagating),
    }
}

fn hidden_single(grid: &Grid) -> Option<(usize, usize)> {
    (0..27).flat_map(|unit| (1..=9).map(move |digit| (unit, digit))).find_map(|(unit, digit)| {
        let fits = |&cell: &usize| is_in(cell, unit) && candidates(grid, cell).contains(&digit);
        let places: Vec<usize> = blanks(grid).filter(fits).collect();
        (places.len() == 1).then(|| (places[0], digit))
    })
}

type Take = fn(&mut VecDeque<(usize, usize)>) -> Option<(usize, usize)>;

fn cascade(grid: &Grid, guess: &[usize], take: Take) -> Vec<String> {
    let (mut grid, mut placed) = (grid.clone(), Vec::new());
    let mut waiting = VecDeque::from([(cell(guess), guess[2])]);
    while let Some((cell, digit)) = take(&mut waiting) {
        for peer in peers(cell).filter(|&peer| grid[peer] == 0) {
            if let [one, other] = candidates(&grid, peer)[..]
                && [one, other].contains(&digit)
            {
                waiting.push_back((peer, one + other - digit));
            }
        }
        grid[cell] = digit;
        placed.push(placement((cell, digit)));
    }
    placed
}
