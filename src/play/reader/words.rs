//! This module knows the separators that may stand between the pieces of a row, and strips them.

/// Spreadsheets and tables put these characters between cells.
const CELL_BREAKS: [char; 5] = [';', '|', '\t', '│', ','];
/// Spreadsheets, tables and people's notes put these characters around cells.
const WRAPPERS: &str = "\"'“”‘’`*()[]";
const ARROWS: [&str; 4] = ["->", "=>", "→", "="];
const BULLETS: [&str; 2] = ["- ", "• "];
/// The line drawn under a table's header is made of these characters.
const RULE: &str = "-–—=_:+─┼";

fn is_separator(character: char) -> bool {
    character.is_whitespace() || CELL_BREAKS.contains(&character) || WRAPPERS.contains(character)
}

/// Returns the line from its first piece on, without the bullet or the separators before that.
pub fn from_first_piece(line: &str) -> &str {
    let after_bullet = BULLETS.iter().find_map(|bullet| line.trim_start().strip_prefix(bullet));
    after_bullet.unwrap_or(line).trim_start_matches(is_separator)
}

/// Returns the line with each run of separators replaced by one space. Colons are kept, since a
/// guess never runs past a colon.
pub fn bare(line: &str) -> String {
    let line = from_first_piece(line).to_owned();
    let line = ARROWS.iter().fold(line, |line, arrow| line.replace(arrow, " "));
    // A period after a word ends a sentence, and does not stand for an empty hole.
    let is_word = |word: &&str| word.ends_with(char::is_alphanumeric);
    let words = line.split(is_separator).filter(|word| !word.is_empty());
    let words = words.map(|word| word.strip_suffix('.').filter(is_word).unwrap_or(word));
    words.collect::<Vec<_>>().join(" ")
}

/// Returns the line's words in lower case. Colons and slashes separate them too.
pub fn words(line: &str) -> Vec<String> {
    let text = bare(line).to_lowercase();
    text.split([' ', ':', '/']).filter(|word| !word.is_empty()).map(String::from).collect()
}

/// Returns whether the line has nothing but separators, or is only a line drawn under a header.
pub fn is_blank(line: &str) -> bool {
    bare(line).chars().all(|character| character == ' ' || RULE.contains(character))
}
