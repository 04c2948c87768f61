//! Every normal magic square of an order up to 5.

pub mod five;
mod small;

pub use small::Search;

/// Frénicle's form: the least corner is at the top left, and its right neighbour is less than the
/// one below it.
fn is_standard(numbers: &[u8], order: usize) -> bool {
    let corners = [order - 1, order * (order - 1), order * order - 1];
    order == 1
        || corners.iter().all(|&corner| numbers[0] < numbers[corner]) && numbers[1] < numbers[order]
}
