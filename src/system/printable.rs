//! This module makes text from the user safe to print.

/// Returns `text` with escapes in place of the characters that a terminal would obey or hide. A
/// result longer than `most` characters is cut short, and `...` is added.
pub fn visible(text: &str, most: usize) -> String {
    let spell = |c: char| match c {
        '\\' | '\'' | '"' => c.to_string(),
        _ => c.escape_debug().to_string(),
    };
    let mut shown = String::new();
    for spelled in text.chars().map(spell) {
        if shown.chars().count() + spelled.chars().count() > most {
            return shown + "...";
        }
        shown += &spelled;
    }
    shown
}
