//! This module writes numbers, lists and capital letters in English. The program's `text` module
//! compiles this file too, so that these helpers are written once and need not be public.

const NUMBERS: [&str; 11] =
    ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];

/// Writes a count as a word up to ten, with `no` for zero, and in figures above that.
pub fn number(count: usize) -> String {
    NUMBERS.get(count).map_or(count.to_string(), |&word| word.into())
}

/// Writes a count with its noun, as in `no mark`, `one mark` or `two marks`.
pub fn count_in_words(count: usize, noun: &str) -> String {
    format!("{} {noun}{}", number(count), if count > 1 { "s" } else { "" })
}

/// Joins items into an English list, as in `a`, `a and b` or `a, b and c`.
pub fn list(items: impl IntoIterator<Item = String>, conjunction: &str) -> String {
    let mut items: Vec<_> = items.into_iter().collect();
    let Some(last) = items.pop() else { return String::new() };
    if items.is_empty() {
        return last;
    }
    // If an item is itself a list, a comma before the conjunction keeps it apart from the next.
    let is_nested =
        items.iter().any(|item| [" and ", " or ", " nor "].iter().any(|word| item.contains(word)));
    format!("{}{} {conjunction} {last}", items.join(", "), if is_nested { "," } else { "" })
}

/// Names rows for the player, as in `row 2` or `rows 1, 2 and 4`. The indices in `rows` count from
/// 0, and the text counts from 1.
pub fn rows_named(rows: &[usize]) -> String {
    let numbers = list(rows.iter().map(|row| (row + 1).to_string()), "and");
    format!("row{} {numbers}", if rows.len() > 1 { "s" } else { "" })
}

pub fn capitalized(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
