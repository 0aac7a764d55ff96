//! This module knows the separators that may stand between the pieces of a line, and splits the
//! line at them.

/// Spreadsheets and tables put these characters between cells.
const CELL_BREAKS: [char; 5] = [';', '|', '\t', '│', ','];
/// Spreadsheets, tables and people's notes put these characters around cells.
const WRAPPERS: &str = "\"'“”‘’`()[]\u{fe0f}";
/// Word processors put the longer dashes in place of a hyphen.
pub const DASHES: [char; 3] = ['-', '–', '—'];
const ARROWS: [&str; 4] = ["->", "=>", "→", "="];
const BULLETS: [&str; 3] = ["- ", "• ", "* "];
/// The line drawn under a table's header is made of these characters.
const RULE: &str = "-–—=_:+*~─━═┼┌┐└┘├┤┬┴";

fn is_separator(character: char) -> bool {
    character.is_whitespace() || CELL_BREAKS.contains(&character) || WRAPPERS.contains(character)
}

/// Returns the line from its first piece on, without the bullet or the separators before that.
pub fn from_first_piece(line: &str) -> &str {
    let after_bullet = BULLETS.iter().find_map(|bullet| line.trim_start().strip_prefix(bullet));
    after_bullet
        .filter(|rest| rest.contains(char::is_alphanumeric))
        .unwrap_or(line)
        .trim_start_matches(is_separator)
}

/// Returns the line without the asterisks that stress its words, as in `**gbyb**`. Any others stay,
/// since they may be meant as marks.
pub fn without_stress(line: &str) -> String {
    let characters: Vec<_> = line.chars().collect();
    let mut runs = characters.chunk_by(|a, b| (*a == '*') == (*b == '*')).peekable();
    let (mut text, mut is_stressed) = (String::new(), false);
    while let Some(run) = runs.next() {
        let opens =
            runs.peek().is_some_and(|next| next[0].is_alphanumeric() || "#●○`".contains(next[0]));
        if run[0] == '*' && (is_stressed || opens) {
            is_stressed = !is_stressed;
            text.push(' ');
        } else {
            text.extend(run);
        }
    }
    text
}

/// Returns the line without the `>` that quotes it in a reply, and without a byte order mark.
pub fn without_reply_signs(line: &str) -> &str {
    line.trim_start_matches(['>', ' ', '\u{feff}'])
}

/// Returns the line with a space for each dash that stands between two pieces. The dashes of a date
/// and the minus sign in `+1 -2` stay.
pub fn without_dashes(line: &str) -> String {
    let is_piece = |c: char| c.is_alphanumeric() || "●○⚫⚪".contains(c);
    let only_separates = |before: &str, after: &str| {
        let is_sign = before.ends_with(' ') && !after.starts_with(' ');
        let is_in_date = after.chars().take_while(char::is_ascii_digit).count() == 2;
        before.trim_end_matches(' ').ends_with(is_piece)
            && after.trim_start_matches(' ').starts_with(is_piece)
            && !is_sign
            && !is_in_date
    };
    let replace = |(at, c): (usize, char)| {
        let (before, after) = (&line[..at], &line[at + c.len_utf8()..]);
        if DASHES.contains(&c) && only_separates(before, after) { ' ' } else { c }
    };
    line.char_indices().map(replace).collect()
}

/// Returns the line with each run of separators replaced by one space. Colons are kept, since a
/// guess never runs past a colon.
pub fn bare(line: &str) -> String {
    let line = from_first_piece(&without_stress(line)).replace('⚫', "●").replace('⚪', "○");
    let line = ARROWS.iter().fold(line, |line, arrow| line.replace(arrow, " "));
    // A period after a word ends a sentence, and does not stand for an empty hole.
    let is_word = |word: &&str| word.ends_with(char::is_alphanumeric);
    let words = line.split(is_separator).filter(|word| !word.is_empty());
    let words = words.map(|word| word.strip_suffix('.').filter(is_word).unwrap_or(word));
    words.collect::<Vec<_>>().join(" ")
}

/// Puts a space between the words of a name such as `WhitePegs`.
pub fn with_words_apart(text: &str) -> String {
    let characters: Vec<_> = text.chars().collect();
    let words = characters.chunk_by(|a, b| !(a.is_lowercase() && b.is_uppercase()));
    Vec::from_iter(words.map(String::from_iter)).join(" ")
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

/// Returns the delimiter that splits the line into two or more cells, if there is one. What stands
/// between quotes is not a delimiter.
pub fn delimiter_of(line: &str) -> Option<u8> {
    let unquoted = String::from_iter(line.split('"').step_by(2)).replace('│', "|");
    let is_there = |delimiter: &u8| unquoted.contains(char::from(*delimiter));
    let divides = |delimiter: &u8| records(line, *delimiter).concat().len() > 1;
    b"\t;|,".iter().copied().filter(is_there).find(divides)
}

/// Splits a line into its cells, and keeps the empty ones. With no delimiter, the cells are divided
/// by two or more spaces.
pub fn cells(line: &str, delimiter: Option<u8>) -> Vec<String> {
    if let Some(delimiter) = delimiter {
        return records(line, delimiter).concat();
    }
    line.split("  ").map(str::trim).filter(|cell| !cell.is_empty()).map(String::from).collect()
}

/// Returns a number without the decimals that a spreadsheet may give it, as in `2.0` or `2,00`.
pub fn whole(cell: &str) -> &str {
    let split = cell.rsplit_once(['.', ',']).filter(|(_, zeros)| ["0", "00"].contains(zeros));
    split.map_or(cell, |(whole, _)| whole)
}

/// Returns a line of a table without the decimals of its whole numbers. With no header to say what
/// a cell holds, `2,0` stays, since it may be two counts.
pub fn without_decimals(line: &str) -> String {
    let Some(delimiter) = delimiter_of(line) else { return line.into() };
    let cells = cells(line, Some(delimiter));
    let is_number = |cell: &str| !cell.ends_with(",0") && whole(cell).parse::<u8>().is_ok();
    let short = cells.iter().map(|cell| if is_number(cell) { whole(cell) } else { cell });
    let short = Vec::from_iter(short);
    if short == cells { line.into() } else { short.join(&char::from(delimiter).to_string()) }
}

/// Returns whether the text ends inside a quoted cell, so that the next line is part of that cell.
pub fn ends_in_quote(text: &str, delimiter: u8) -> bool {
    text.contains('"') && records(&format!("{text}\nnext"), delimiter).len() == 1
}

fn records(text: &str, delimiter: u8) -> Vec<Vec<String>> {
    let (text, mut reader) = (text.replace('│', "|"), csv::ReaderBuilder::new());
    reader.has_headers(false).flexible(true).delimiter(delimiter);
    let records = reader.from_reader(text.as_bytes()).into_records().flatten();
    records.map(|record| record.iter().map(|cell| cell.trim().into()).collect()).collect()
}
