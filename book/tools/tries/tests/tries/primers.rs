//! The example in each "New Rust" fold, in the order of the chapters.

use std::fmt;
use std::num::ParseIntError;
use std::ops::Add;
use std::str::FromStr;
use std::sync::LazyLock;

#[test]
fn iterators() {
    fn floors() -> impl Iterator<Item = u32> {
        1..4
    }
    assert_eq!(floors().next(), Some(1));

    let mut total = 0;
    for floor in floors() {
        total += floor;
    }
    assert_eq!(total, 1 + 2 + 3);
}

#[test]
fn question_mark() {
    fn double(text: &str) -> Result<u32, ParseIntError> {
        let number: u32 = text.parse()?;
        Ok(2 * number)
    }
    assert_eq!(double("21"), Ok(42));
    assert!(double("many").is_err());
}

#[test]
fn traits() {
    struct Metres(u32);

    impl FromStr for Metres {
        type Err = ParseIntError;

        fn from_str(text: &str) -> Result<Metres, ParseIntError> {
            Ok(Metres(text.parse()?))
        }
    }

    impl fmt::Display for Metres {
        fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
            write!(f, "{} m", self.0)
        }
    }

    let height: Metres = "12".parse().unwrap();
    assert_eq!(height.to_string(), "12 m");
}

#[test]
fn closures() {
    let limit = 10;
    let is_small = |number: u32| number < limit;
    assert!(is_small(3));
    assert!(!is_small(30));
}

#[test]
fn adaptors() {
    let squares: Vec<u32> = (1..=6).filter(|&n| n > 3).map(|n| n * n).collect();
    assert_eq!(squares, [16, 25, 36]);

    let pairs: Vec<(u32, char)> = (1..=6).zip("ab".chars()).collect();
    assert_eq!(pairs, [(1, 'a'), (2, 'b')]);
}

#[test]
fn match_guards() {
    let weather = |degrees: Option<i32>| match degrees {
        Some(degrees) if degrees < 0 => "frost",
        Some(_) => "mild",
        None => "unknown",
    };
    assert_eq!(weather(Some(-4)), "frost");
    assert_eq!(weather(Some(15)), "mild");
}

#[test]
fn constants_and_statics() {
    const fn square(n: usize) -> usize {
        n * n
    }
    const WIDTH: usize = square(2);
    static LINE: LazyLock<String> = LazyLock::new(|| "-".repeat(WIDTH));

    assert_eq!(*LINE, "----");
}

#[test]
fn any_and_all() {
    assert!("sudoku".chars().any(|letter| letter > 't'));
    assert!("sudoku".chars().all(|letter| letter.is_lowercase()));
}

#[test]
fn let_else() {
    let mut total = 0;
    for symbol in "4 and 5".chars() {
        let Some(number) = symbol.to_digit(10) else { continue };
        total += number;
    }
    assert_eq!(total, 9);
}

#[test]
fn bit_operations() {
    let (a, b): (u8, u8) = (0b1100, 0b1010);
    assert_eq!(a | b, 0b1110);
    assert_eq!(a & b, 0b1000);
    assert_eq!(!a, 0b1111_0011);
    assert_eq!(a << 2, 0b11_0000);
    assert_eq!(format!("{a:08b}"), "00001100");
}

#[test]
fn operators() {
    struct Metres(u32);

    impl Add for Metres {
        type Output = Metres;

        fn add(self, other: Metres) -> Metres {
            Metres(self.0 + other.0)
        }
    }

    let total = Metres(2) + Metres(3);
    assert_eq!(total.0, 5);
}

#[test]
fn filter_map() {
    let numbers: Vec<u32> = "r5c6".chars().filter_map(|symbol| symbol.to_digit(10)).collect();
    assert_eq!(numbers, [5, 6]);
}

#[test]
fn find() {
    assert_eq!((1..10).find(|&n| n * n > 50), Some(8));
    assert_eq!((1..10).find(|&n| n * n > 500), None);
}

#[test]
fn function_pointers() {
    type Rule = fn(u32) -> u32;

    fn halve(n: u32) -> u32 {
        n / 2
    }
    fn twice(rule: Rule, n: u32) -> u32 {
        rule(rule(n))
    }
    assert_eq!(twice(halve, 20), 5);
}

#[test]
fn min_by_key() {
    let words = ["column", "row", "box"];
    assert_eq!(words.into_iter().min_by_key(|word| word.len()), Some("row"));
}

#[test]
fn map_err() {
    #[derive(Debug, PartialEq)]
    enum Problem {
        BadAge(ParseIntError),
    }
    let age = |text: &str| text.parse::<u8>().map_err(Problem::BadAge);

    assert_eq!(age("12"), Ok(12));
    assert!(matches!(age("twelve"), Err(Problem::BadAge(_))));
}

#[test]
fn while_let() {
    let mut pile = vec![3];
    let mut taken = Vec::new();
    while let Some(n) = pile.pop() {
        taken.push(n);
        if n > 1 {
            pile.push(n - 1);
        }
    }
    assert_eq!(taken, [3, 2, 1]);
}

#[test]
fn fold() {
    let bills = [20, 5, 30];
    let left = bills.into_iter().fold(100, |left, bill| left - bill);
    assert_eq!(left, 45);
}

#[test]
fn callbacks() {
    fn count_down(from: u32, say: &mut dyn FnMut(u32)) {
        if from > 0 {
            say(from);
            count_down(from - 1, say);
        }
    }
    let mut heard = Vec::new();
    count_down(3, &mut |n| heard.push(n));
    assert_eq!(heard, [3, 2, 1]);
}

#[test]
fn slice_patterns() {
    let greet = |names: Vec<&str>| match names[..] {
        [] => "Anyone there?".to_string(),
        [name] => format!("Hello, {name}"),
        [first, ..] => format!("Hello, {first} and friends"),
    };
    assert_eq!(greet(vec!["cat"]), "Hello, cat");
    assert_eq!(greet(vec!["cat", "dog"]), "Hello, cat and friends");
}

#[test]
fn wrapping() {
    let byte: u8 = 250;
    assert_eq!(byte.wrapping_add(10), 4);
    assert_eq!(byte.checked_add(10), None);
    assert_eq!(byte.saturating_add(10), 255);
    assert_eq!(u32::from(byte) + 10, 260);
}

#[test]
fn converting_errors() {
    #[derive(Debug, PartialEq)]
    struct BadAge;

    impl From<ParseIntError> for BadAge {
        fn from(_: ParseIntError) -> BadAge {
            BadAge
        }
    }

    fn is_adult(age: &str) -> Result<bool, BadAge> {
        Ok(age.parse::<u8>()? >= 18)
    }
    assert_eq!(is_adult("many"), Err(BadAge));
    assert!(is_adult("30").is_ok_and(|adult| adult));
}
