fn main() {
    let mut guesses = vec![4, 8];
    for guess in &guesses {
        guesses.push(guess + 1); // error[E0502]: cannot borrow `guesses` as mutable
    }
}
