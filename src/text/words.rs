//! This module writes numbers with their nouns, and cuts or wraps printed lines.

/// Writes a number with its noun in the singular or plural, such as `1 guess` or `2 guesses`.
pub fn count_in_figures(number: usize, noun: &str) -> String {
    match (number, noun) {
        (1, _) => format!("1 {noun}"),
        (_, "try") => format!("{number} tries"),
        (_, "guess") => format!("{number} guesses"),
        _ => format!("{number} {noun}s"),
    }
}

/// Cuts `line` to at most `most` characters, ending in dots if it was longer. It is meant for the
/// program's own text, and does not make the user's text safe to print.
pub fn cut(line: &str, most: usize) -> String {
    if line.chars().count() <= most {
        return line.into();
    }
    line.chars().take(most.saturating_sub(3)).chain("...".chars()).collect()
}

/// Writes a number with commas if it has five digits or more, such as `32,768` but `1296`.
pub fn grouped(number: usize) -> String {
    let mut text = number.to_string();
    if number >= 10_000 {
        for place in (1..text.len().saturating_sub(2)).rev().step_by(3) {
            text.insert(place, ',');
        }
    }
    text
}

pub fn uncapitalized(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_lowercase).chain(letters).collect()
}

/// Printed text is wrapped to this many columns.
pub const WIDTH: usize = 78;

/// Wraps `text` to [`WIDTH`] columns, with `indent` before every line.
pub fn paragraph(text: &str, indent: &str) -> String {
    textwrap::fill(
        text,
        textwrap::Options::new(WIDTH).initial_indent(indent).subsequent_indent(indent),
    )
}
