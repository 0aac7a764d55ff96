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

pub fn uncapitalized(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_lowercase).chain(letters).collect()
}

/// Of printed text.
pub const WIDTH: usize = 78;

pub fn paragraph(text: &str, indent: &str) -> String {
    textwrap::fill(
        text,
        textwrap::Options::new(WIDTH).initial_indent(indent).subsequent_indent(indent),
    )
}
