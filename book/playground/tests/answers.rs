//! Tests of the engine's answers. The browser tests check that the pages show these answers.

use fixtures::{CLASHING, DEAD, EASY, EASY_SOLVED, HARD, TWO_WAYS, XY_WING, parse};
use serde_json::{Value, json};
use solver_core::format::to_sukaku;
use solver_core::logic::Order;
use solver_core::{CandidateGrid, Cell, Digit, Grid, Kind, Sudoku, Variant};

fn ask(request: Value) -> Value {
    parse(&playground::answer(&request.to_string()))
}

fn words(told: &Value) -> &str {
    told["words"].as_str().unwrap()
}

/// Moves that are possible only on a board larger than 9 × 9.
const BEYOND_THE_BOARD: [&str; 6] = [
    "enter r12c3=1",
    "enter r1c2=12",
    "erase r12c3",
    "note r3c12=1",
    "note r1c2=200",
    "remove r1c2=5 r12c3=1",
];

/// A puzzle that cannot be solved without its pencil marks. A cell whose digit in `EASY_SOLVED` is
/// 4 has the marks 3 and 4, and so on for each digit. Every mark 9 is therefore right, so the 9s
/// are forced. That forces the 8s, and so on.
fn sukaku() -> String {
    let (solution, mut marks): (Grid, _) = (parse(EASY_SOLVED), CandidateGrid::ALL);
    for cell in Cell::all() {
        let digit = solution[cell].unwrap();
        marks[cell] = [digit.get() - 1, digit.get()].into_iter().filter_map(Digit::new).collect();
    }
    to_sukaku(&marks)
}

/// Keeps a game as a page does. In `EASY`, r1c1 is 4, r1c2 is 8, and r1c3 is a clue.
struct Player {
    game: Value,
}

impl Player {
    fn of(puzzle: &str) -> Player {
        Player { game: json!({"puzzle": puzzle, "moves": []}) }
    }

    fn act(&mut self, input: Value) -> Value {
        let answer = ask(json!({"ask": "play", "game": self.game, "input": input}));
        self.game["moves"] = answer["moves"].clone();
        answer
    }

    fn press(&mut self, name: &str) -> Value {
        self.act(json!({"do": name}))
    }

    fn write(&mut self, cell: usize, digit: u8) -> Value {
        self.act(json!({"do": "write", "cell": cell, "digit": digit, "pencil": false}))
    }

    fn pencil(&mut self, cell: usize, digit: u8) -> Value {
        self.act(json!({"do": "write", "cell": cell, "digit": digit, "pencil": true}))
    }

    fn ask(&self, name: &str) -> Value {
        ask(json!({"ask": name, "game": self.game}))
    }

    fn follow_hint(&mut self) -> Value {
        self.act(json!({"do": "apply", "text": self.ask("hint")["move"]}))
    }
}

#[test]
fn every_digit_entered_is_a_clue_even_after_the_puzzle_is_unique() {
    let mut text = json!("");
    for (cell, digit) in EASY_SOLVED.bytes().enumerate() {
        let edit = json!({"ask": "edit", "text": text, "cell": cell, "digit": digit - b'0'});
        text = ask(edit)["text"].take();
    }
    assert_eq!(text, EASY_SOLVED);
}

#[test]
fn only_clues_with_one_solution_can_be_played() {
    for (text, status) in [
        ("", "0 clues, more than one solution"),
        (TWO_WAYS, "more than one solution"),
        (CLASHING, "no solution"),
        (DEAD, "no solution"),
        (EASY, "32 clues, one solution"),
    ] {
        let answer = ask(json!({"ask": "look", "text": text}));
        assert!(answer["status"].as_str().unwrap().ends_with(status), "{}", answer["status"]);
        assert_eq!(answer["puzzle"].as_str(), (text == EASY).then_some(EASY));
    }
}

#[test]
fn a_clue_cannot_be_changed() {
    let mut player = Player::of(EASY);
    let erased = player.act(json!({"do": "erase", "cell": 2}));
    for answer in [erased, player.write(2, 5), player.pencil(2, 5)] {
        assert_eq!(words(&answer["notice"]), "r1c3 is a clue, and cannot be changed.");
        assert_eq!(answer["board"]["digits"], EASY);
    }
}

#[test]
fn undo_takes_back_each_kind_of_move_and_skips_what_changed_nothing() {
    let mut player = Player::of(EASY);
    let boards = [
        player.press("look"),
        player.pencil(0, 5),
        player.write(1, 8),
        player.act(json!({"do": "erase", "cell": 0})),
    ];
    player.write(1, 8);
    assert_eq!(player.press("restart")["board"], boards[0]["board"]);
    for before in boards.iter().rev() {
        assert_eq!(player.press("undo")["board"], before["board"]);
    }
    assert_eq!(player.press("undo")["board"], boards[0]["board"]);
}

#[test]
fn a_note_is_no_mistake_and_hides_while_a_peer_has_its_digit() {
    let mut player = Player::of(EASY);
    assert_eq!(player.pencil(0, 5)["board"]["labels"][0], "r1c1, marks 5");
    assert_eq!(words(&player.press("check")["notice"]), "No mistakes so far.");
    assert_eq!(player.write(1, 5)["board"]["labels"][0], "r1c1, empty");
    assert_eq!(player.press("undo")["board"]["labels"][0], "r1c1, marks 5");
}

#[test]
fn a_hint_fixes_a_wrong_digit_or_a_wrong_removal() {
    let mut player = Player::of(EASY);
    player.game["candidates"] = json!(true);
    let start = player.press("look");
    for (digit, pencil) in [(5, false), (4, true)] {
        player.act(json!({"do": "write", "cell": 0, "digit": digit, "pencil": pencil}));
        assert_eq!(words(&player.press("check")["notice"]), "1 mistake so far. Hint shows where.");
        assert!(words(&player.ask("hint")["frames"][0]).contains("r1c1"));
        assert_eq!(player.follow_hint()["board"], start["board"]);
    }
}

#[test]
fn hints_alone_finish_a_game_and_that_is_acknowledged() {
    let mut player = Player::of(XY_WING);
    let last =
        (0..200).map(|_| player.follow_hint()).find(|answer| answer["isSolved"] == true).unwrap();
    assert_eq!(words(&last["notice"]), "Solved. Well done!");
    assert_eq!(player.ask("hint")["move"], Value::Null);
}

#[test]
fn a_game_s_line_gives_its_board_back() {
    let sukaku = to_sukaku(&CandidateGrid::new(&parse(EASY)));
    for puzzle in [EASY, &sukaku] {
        let mut player = Player::of(puzzle);
        player.game["candidates"] = json!(true);
        player.write(1, 8);
        let played = player.pencil(0, 5);
        let shared = ask(json!({"ask": "look", "text": played["line"]}));
        let opened = Player::of(shared["puzzle"].as_str().unwrap()).press("look");
        assert_eq!(opened["board"], played["board"]);
    }
}

#[test]
fn a_played_sukaku_s_line_keeps_the_puzzle_s_marks_apart_from_the_player_s() {
    let mut player = Player::of(&sukaku());
    player.write(1, 8);
    let played = player.pencil(0, 4);
    assert_eq!(played["board"]["labels"][0], "r1c1, marks 3");
    let shared = ask(json!({"ask": "look", "text": played["line"]}));
    let mut guest = Player::of(shared["puzzle"].as_str().unwrap());
    assert_eq!(guest.press("look")["board"], played["board"]);
    assert_eq!(guest.ask("hint")["move"], "restore r1c1=4");
}

#[test]
fn a_saved_move_that_cannot_be_made_is_left_out() {
    let mut player = Player::of(EASY);
    player.game["moves"] = json!(["dance", "enter r1c3=1", "enter r1c1=4", "remove r0c0=1"]);
    assert_eq!(player.press("look")["moves"], json!(["enter r1c1=4"]));
    for beyond in BEYOND_THE_BOARD {
        player.game["moves"] = json!([beyond, "enter r1c1=4"]);
        assert_eq!(player.press("look")["moves"], json!(["enter r1c1=4"]));
        let applied = player.act(json!({"do": "apply", "text": beyond}));
        assert_eq!(words(&applied["notice"]), "There is no such move.");
    }
}

#[test]
fn a_practice_answer_beyond_the_board_counts_as_no_answer() {
    let check = |answer: &str| {
        let attempt = json!({"technique": "hidden-single", "seed": 1, "answer": answer});
        ask(json!({"ask": "practise", "attempt": attempt, "input": {"do": "check"}}))
    };
    for beyond in BEYOND_THE_BOARD {
        assert_eq!(check(beyond), check(""), "{beyond}");
    }
}

#[test]
fn any_other_board_is_refused_by_every_request() {
    for (size, variant, name) in [
        ("3x3", Some(Variant::Killer), "9x9 killer"),
        ("3x3", Some(Variant::Diagonal), "9x9 diagonal"),
        ("2x3", None, "6x6"),
    ] {
        let kind = Kind::new(parse(size), variant).unwrap();
        let text = Sudoku::generate_with(kind, 1).unwrap().to_string();
        let refusal = format!(
            "The playground is only for classic 9x9 Sudoku, and this puzzle is {name}. \
             The sudoku command can solve and explain it."
        );
        for name in ["look", "edit", "rate", "play", "hint", "why", "explain", "lesson", "race"] {
            // Each request ignores the fields that it does not need.
            let request = json!({
                "ask": name, "text": text, "game": Player::of(&text).game, "input": {"do": "look"},
                "cell": 80, "digit": 9, "order": "teacher", "lesson": "solve",
            });
            assert_eq!(ask(request)["error"], refusal, "{name}");
        }
    }
}

#[test]
fn rules_that_are_only_in_prose_get_a_notice() {
    let cell = |symbol: char| match symbol.to_digit(10) {
        Some(value) => json!({"value": value, "given": true}),
        None => json!({}),
    };
    let cells: Vec<Value> = EASY.chars().map(cell).collect();
    let grid: Vec<&[Value]> = cells.chunks(9).collect();
    let text = json!({"size": 9, "grid": grid, "ruleset": "The corners are even."}).to_string();
    let warning = "any rules that are only in its ruleset were not applied";
    assert!(words(&ask(json!({"ask": "look", "text": text}))["notice"]).contains(warning));
    assert!(words(&Player::of(&text).press("look")["notice"]).contains(warning));
}

/// Browsers have saved moves under these texts, which are the ones that release d51d4d9 returned.
#[test]
fn a_puzzle_keeps_the_text_under_which_its_moves_are_saved() {
    let rest = &EASY[1..];
    for text in [
        EASY.to_string(),
        format!(":0000:x:{EASY}:::"),
        format!(":0000:x:{EASY}:511::"),
        format!(":0000:x:+4{rest}:::"),
        format!(":0000:x:+4{rest}:712::"),
        sukaku(),
    ] {
        assert_eq!(ask(json!({"ask": "look", "text": text}))["puzzle"], text);
    }
}

#[test]
fn the_rating_s_order_has_a_frame_for_each_of_its_steps_between_the_ends() {
    let steps = parse::<Sudoku>(HARD).explain_in(Order::Rating).unwrap().steps;
    let answer = ask(json!({"ask": "explain", "text": HARD, "order": "rating"}));
    let frames = answer["frames"].as_array().unwrap();
    assert_eq!(frames.len(), steps.len() + 2);
    for (frame, step) in frames[1..].iter().zip(steps) {
        assert!(words(frame).contains(&step.to_string()));
    }
}

#[test]
fn why_proves_a_wrong_digit_or_a_wrong_removal() {
    for (digit, pencil, hint) in [
        (5, false, "The 5 entered in r1c1 is wrong."),
        (4, true, "The candidate 4 was wrongly removed from r1c1."),
    ] {
        let mut player = Player::of(EASY);
        player.game["candidates"] = json!(true);
        player.act(json!({"do": "write", "cell": 0, "digit": digit, "pencil": pencil}));
        assert_eq!(words(&player.ask("hint")["frames"][0]), hint);
        let why = player.ask("why");
        let last = words(why["frames"].as_array().unwrap().last().unwrap());
        assert!(last.contains("r1c1") && last != hint, "{last}");
    }
}

#[test]
fn each_technique_on_offer_has_a_position_that_does_not_give_its_answer_away() {
    let lines_and_tints = |answer: Value| {
        let svg = answer["board"]["svg"].as_str().unwrap();
        ["<line", "opacity"].map(|markup| svg.matches(markup).count())
    };
    let bare = lines_and_tints(ask(json!({"ask": "look", "text": ""})));
    for technique in ask(json!({"ask": "techniques"}))["techniques"].as_array().unwrap() {
        let attempt = json!({"technique": technique["name"], "seed": 2, "answer": ""});
        let press =
            |action| ask(json!({"ask": "practise", "attempt": attempt, "input": {"do": action}}));
        assert_eq!(lines_and_tints(press("look")), bare, "{technique}");
        assert_ne!(lines_and_tints(press("reveal")), bare, "{technique}");
    }
}

#[test]
fn whatever_is_wrong_is_an_error() {
    assert_eq!(
        ask(json!({"ask": "look", "text": &EASY[1..]}))["error"],
        "This cannot be read: expected 81 cells, found 80 (line 1, column 81)."
    );
    let attempt = json!({"technique": "guessing", "seed": 1, "answer": ""});
    for request in [
        json!({"ask": "dance"}),
        json!({"ask": "edit", "text": "", "cell": 81, "digit": 1}),
        json!({"ask": "generate", "level": "easy", "seed": "-1"}),
        json!({"ask": "explain", "text": "", "order": "teacher"}),
        json!({"ask": "hint", "game": Player::of(TWO_WAYS).game}),
        json!({"ask": "why", "game": Player::of(EASY).game}),
        json!({"ask": "practise", "attempt": attempt, "input": {"do": "look"}}),
    ] {
        assert!(ask(request.clone())["error"].is_string(), "{request}");
    }
}
