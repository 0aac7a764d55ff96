//! Numbers and nouns, and the shape of a printed line.

/// `1 guess`, `2 guesses`.
pub fn count(number: usize, noun: &str) -> String {
    match (number, noun) {
        (1, _) => format!("1 {noun}"),
        (_, "try") => format!("{number} tries"),
        (_, "guess") => format!("{number} guesses"),
        _ => format!("{number} {noun}s"),
    }
}

/// At most `most` characters of a line of ours, ending in dots if it was longer.
pub fn cut(line: &str, most: usize) -> String {
    if line.chars().count() <= most {
        return line.into();
    }
    line.chars().take(most.saturating_sub(3)).chain("...".chars()).collect()
}

/// `1296`, `32,768`.
pub fn grouped(number: usize) -> String {
    let mut text = number.to_string();
    if number >= 10_000 {
        for place in (1..text.len().saturating_sub(2)).rev().step_by(3) {
            text.insert(place, ',');
        }
    }
    text
}

/// A count of pegs, as a word.
pub fn small_number(number: usize) -> &'static str {
    ["no", "one", "two", "three", "four", "five", "six", "seven", "eight"][number]
}

/// `row 2`, `rows 1, 2 and 4`, from rows counted from 0.
pub fn rows_named(rows: &[usize]) -> String {
    let numbers: Vec<_> = rows.iter().map(|row| (row + 1).to_string()).collect();
    match numbers.split_last() {
        Some((last, first)) if !first.is_empty() => format!("rows {} and {last}", first.join(", ")),
        _ => format!("row {}", numbers.concat()),
    }
}

pub fn uncapitalized(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_lowercase).chain(letters).collect()
}

pub fn capitalized(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// Of printed text.
pub const WIDTH: usize = 78;

pub fn paragraph(text: &str, indent: &str) -> String {
    textwrap::fill(
        text,
        textwrap::Options::new(WIDTH).initial_indent(indent).subsequent_indent(indent),
    )
}
