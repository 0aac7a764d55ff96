//! Numbers, lists and capitals. The program's `text` compiles this file too, so that they are
//! written once and need not be public.

const NUMBERS: [&str; 11] =
    ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];

/// A word, if it is small.
pub fn number(count: usize) -> String {
    NUMBERS.get(count).map_or(count.to_string(), |&word| word.into())
}

/// `no mark`, `one mark`, `two marks`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{} {noun}{}", number(count), if count > 1 { "s" } else { "" })
}

/// `a`, `a and b`, `a, b and c`.
pub fn list(items: impl IntoIterator<Item = String>, conjunction: &str) -> String {
    let mut items: Vec<_> = items.into_iter().collect();
    let Some(last) = items.pop() else { return String::new() };
    if items.is_empty() {
        return last;
    }
    // A comma keeps an item that is a list itself apart from the next.
    let is_nested =
        items.iter().any(|item| [" and ", " or ", " nor "].iter().any(|word| item.contains(word)));
    format!("{}{} {conjunction} {last}", items.join(", "), if is_nested { "," } else { "" })
}

/// `row 2`, `rows 1, 2 and 4`, from rows counted from 0.
pub fn rows_named(rows: &[usize]) -> String {
    let numbers = list(rows.iter().map(|row| (row + 1).to_string()), "and");
    format!("row{} {numbers}", if rows.len() > 1 { "s" } else { "" })
}

pub fn capitalized(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
