fn main() {
    let guesses = vec![4, 8];
    let other = guesses; // The list moves to `other`.
    println!("{guesses:?} {other:?}"); // error[E0382]: borrow of moved value: `guesses`
}
