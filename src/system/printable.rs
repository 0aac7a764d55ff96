//! Text from the user, made safe to print.

/// What a terminal would obey or hide is spelled out, and more than `most` characters are cut.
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
