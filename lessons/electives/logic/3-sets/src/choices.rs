//! Every way to pick a few things from a list.

/// Every way to choose `size` of the `items`, once each. A choice keeps the order of the items.
///
/// For example, the choices of two from `[a, b, c]` are `[a, b]`, `[a, c]` and `[b, c]`.
pub fn choices<T: Copy>(items: &[T], size: usize) -> Vec<Vec<T>> {
    if size == 0 {
        return vec![Vec::new()];
    }
    let mut all = Vec::new();
    for (index, &last) in items.iter().enumerate() {
        for mut choice in choices(&items[..index], size - 1) {
            choice.push(last);
            all.push(choice);
        }
    }
    all
}
