//! A learner gives puzzles to their own code, and exports that code at the end. The book shows
//! these snapshots.

use fixtures::{CLASHING, DEAD, EASY, HARD, MEDIUM, TWO_WAYS};
use insta::assert_snapshot;

use crate::*;

const BACKTRACKING: &str = "lessons/12-backtracking/src/lib.rs";
const EASY_FILE: &str = "fixtures/puzzles/easy.txt";
/// The top row of EASY's solution.
const SOLVED: &str = "| 4 8 3 | 9 2 1 | 6 5 7 |";

#[test]
#[ignore = "builds a workspace"]
fn the_solver_gains_each_ability_with_its_lesson() {
    let mine = Folder::workspace().with_libraries();
    it_checks_from_lesson_6(&mine);
    it_solves_and_traces_from_lesson_12(&mine);
    it_is_the_learners_own_code_that_runs(&mine);
    it_cascades_counts_and_rates(&mine);
    a_skipped_lesson_is_not_done(&mine);
    electives::follow_the_course(&mine);
    it_is_exported_as_one_crate(&mine);
}

fn it_checks_from_lesson_6(mine: &Folder) {
    mine.solve(1..=5);
    assert_says(&mine.tutor(&format!("run {EASY}")).expect(1), &["After lesson 6"]);
    mine.solve(6..=6);
    let drawn = mine.tutor(&format!("run {EASY}")).expect(0);
    assert_says(&drawn, &["| . . 3 | . 2 . | 6 . . |", "32 clues", "After lesson 12"]);
    assert!(!drawn.contains(SOLVED));
    assert_says(&mine.tutor(&format!("run {CLASHING}")).expect(1), &["appears twice in"]);
    assert_says(&mine.tutor(&format!("trace {EASY}")).expect(1), &["After lesson 12"]);
    assert_says(&mine.tutor("run 123").expect(2), &["line 1 has 3 cells"]);
    assert_says(&mine.tutor("export ../early").expect(2), &["lesson 7 does not pass yet"]);
}

fn it_solves_and_traces_from_lesson_12(mine: &Folder) {
    mine.solve(7..=12);
    let rows: Vec<&str> = (0..9).map(|row| &EASY[row * 9..][..9]).collect();
    mine.write("paper.txt", &format!("From the paper\r\n{}\r\n", rows.join("\r\n")));
    let solved = mine.tutor("run paper.txt").expect(0);
    assert_says(&solved, &["in 201 nodes", SOLVED, "After lesson 21"]);
    assert_eq!(mine.tutor(&format!("run {}", rows.join(" "))).expect(0), solved);
    let typed = fs::File::open(mine.root.join("paper.txt")).unwrap();
    assert_eq!(finish(command(TUTOR, &mine.root).arg("run").stdin(typed)).expect(0), solved);

    // Windows PowerShell writes UTF-16.
    let utf_16 = format!("\u{feff}{}", mine.read("paper.txt"));
    for bytes_of in [u16::to_le_bytes, u16::to_be_bytes] {
        let bytes: Vec<u8> = utf_16.encode_utf16().flat_map(bytes_of).collect();
        fs::write(mine.root.join("wide.txt"), bytes).unwrap();
        assert_eq!(mine.tutor("run wide.txt").expect(0), solved);
    }

    mine.write("two.txt", &format!("{DEAD}\n{EASY}"));
    assert_says(&mine.tutor("run two.txt").expect(1), &["no solution", "Puzzle 2 of 2", SOLVED]);
    assert_says(&mine.tutor("trace two.txt").expect(2), &["one puzzle"]);
    assert_says(&mine.tutor("run paper.txt --nodes 200").expect(1), &["gave up after 200 nodes"]);
    assert_snapshot!("trace", mine.tutor("trace paper.txt --steps 12").expect(0));
}

fn it_is_the_learners_own_code_that_runs(mine: &Folder) {
    let with = |line: &str, options: &str, status| {
        mine.solve(12..=12);
        mine.edit(BACKTRACKING, "    budget.spend(1)?;", &format!("{line}; budget.spend(1)?;"));
        mine.tutor(format!("run {EASY_FILE} {options}").trim()).expect(status)
    };
    assert_says(&with(r#"println!("mine!")"#, "", 0), &["mine!", SOLVED]);
    // A lesson that fails is used only on request.
    assert_says(&with("budget.spend(5)?", "", 0), &["Lesson 12 does not pass", "up to lesson 6"]);
    assert_says(&with("budget.spend(5)?", "--lesson 12", 0), &["in 206 nodes"]);
    assert_says(&with("todo!()", "--lesson 12", 1), &[&format!("todo!() at {BACKTRACKING}")]);
    let overflow = with(
        r#"print!("so far"); let _: u8 = [255, std::hint::black_box(1)].iter().sum()"#,
        "--lesson 12",
        1,
    );
    assert_says(&overflow, &["so far", &format!("panicked at {BACKTRACKING}:")]);
    assert_says(&with("oops", "--lesson 12", 1), &["Make lesson 12 compile"]);
    assert_says(&with("loop {}", "--lesson 12 --time-limit 1", 1), &["was stopped after"]);
    let flood = with(r#"loop { println!("{:9999}", 1) }"#, "--lesson 12", 1);
    assert_says(&flood, &["stopped after printing 64 MB"]);
    mine.solve(12..=12);
}

fn it_cascades_counts_and_rates(mine: &Folder) {
    mine.solve(13..=16);
    let cascade = mine.tutor(&format!("trace {MEDIUM}")).expect(0);
    assert_says(&cascade, &["1  r7c3 = 6 (naked single)", "These singles get stuck"]);
    assert_says(&mine.tutor(&format!("trace {DEAD}")).expect(1), &["r1c1 can take no digit"]);
    mine.solve(17..=21);
    let singles = mine.tutor(&format!("trace {MEDIUM} --lesson 19")).expect(0);
    assert_says(&singles, &["(hidden single in", "These singles solve it"]);
    assert_says(&mine.tutor(&format!("trace {HARD}")).expect(0), &["dead end", "in 26 nodes"]);
    let several = mine.tutor(&format!("run {TWO_WAYS}")).expect(1);
    assert_says(&several, &["It has 2 solutions", "After lesson 26"]);
    mine.solve(22..=28);
    assert_snapshot!("run", mine.tutor("run fixtures/puzzles/hardest.txt").expect(0));
}

fn a_skipped_lesson_is_not_done(mine: &Folder) {
    mine.tutor("skip 27").expect(0);
    for command in ["status", "check", "hint"] {
        let said = mine.tutor(command).expect(0);
        assert_says(&said, &["not done yet: lesson 27 is borrowed", "reset 27"]);
        assert!(!said.contains("You have written"), "{said}");
    }
    mine.solve(27..=27);
    assert_says(&mine.tutor("status").expect(0), &["You have written a Sudoku engine"]);
}

fn it_is_exported_as_one_crate(mine: &Folder) {
    // A learner's own module, with the words `crate` and `lesson_26` in each of their meanings.
    let own = r#"pub(crate) fn note() -> &'static str { let _: crate::Lap; "crate::lesson_26" }"#;
    mine.write("lessons/27-race/src/own.rs", own);
    let more = "mod own;\npub fn note() -> &'static str { let _: lesson_26::Grid; own::note() }\n";
    let race = "lessons/27-race/src/lib.rs";
    mine.write(race, &(mine.read(race) + more));

    // Their own test, their own experiments, and an elective that does not pass.
    mine.write(
        "lessons/05-peers/tests/more.rs",
        "#[test]\nfn mine() { lesson_05::Cell::new(0).unwrap(); }\n",
    );
    for lesson in ["01-cells", "02-grid"] {
        mine.write(&format!("lessons/{lesson}/examples/mine.rs"), "fn main() {}\n");
    }
    mine.write("lessons/05-peers/notes.txt", "mine");
    mine.tutor("reset speed-5").expect(0);

    let kept = Folder::empty();
    assert_says(
        &run(TUTOR, &mine.root, &["export", kept.name()]).expect(0),
        &[
            "cover-1 to cover-6, logic-1 to logic-7",
            "speed-1 to speed-4",
            "leaves out lesson speed-6",
            "leaves out \"lessons/05-peers/notes.txt\"",
        ],
    );
    assert_says(
        &run(TUTOR, &mine.root, &["export", kept.name()]).expect(2),
        &["not an empty folder"],
    );
    kept.write("paper.txt", &mine.read("paper.txt"));
    fs::remove_dir_all(&mine.root).unwrap();

    assert_says(&kept.read("src/race/own.rs"), &["pub(crate) fn", "\"crate::lesson_26\""]);
    let solved = kept.cargo("run -- paper.txt");
    assert!(!solved.err.contains("warning"), "{}", solved.err);
    assert_says(&solved.expect(0), &["32 clues, easy", SOLVED]);
    assert_says(&kept.cargo(&format!("run -- {TWO_WAYS}")).expect(1), &["more than one solution"]);
    assert_says(&kept.cargo("run -- absent.txt").expect(2), &["absent.txt"]);

    let test = |selection: &str| {
        let mut cargo = command(env!("CARGO"), &kept.root);
        cargo.env("LESSON_SECONDS", "600").env("CARGO_PROFILE_DEV_DEBUG", "false");
        finish(cargo.args(selection.split(' ')))
    };
    // Building every test takes minutes, so this runs those that use other files than their own.
    let checked = test("check --all-targets");
    assert!(checked.status == 0 && !checked.err.contains("warning"), "{}", checked.err);
    let programs = ["validity", "full_grid", "engine", "logic_planted_bugs", "peers_more"];
    let tested = test(&format!("test --test {}", programs.join(" --test "))).expect(0);
    assert_eq!(tested.matches("test result: ok").count(), programs.len());
    assert_says(&tested, &["seed_42_fills_this_grid ... ok", "mine ... ok"]);
    kept.edit("src/peers/mod.rs", "other != cell && ", "");
    assert_says(&test("test --test peers").expect(101), &["r1c1 should be ., not 1"]);
}
