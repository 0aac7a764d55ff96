//! This module holds the one table of names. A heading, or the name of a mark in a row, means
//! something only if the whole of it is in that table.

use std::sync::LazyLock;

use super::words::{bare, with_words_apart};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Exact,
    Misplaced,
}

/// A `Name` says what a name stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Name {
    Mark(Mark),
    Feedback,
    Guess,
    /// The name stands for the guess, or for the row's number if another column holds the guess.
    Try,
    Number,
    Secret,
    Game,
    Note,
}

/// Each entry lists its names with commas between them. Words that people use in two senses, such
/// as `wrong` alone or `right color`, are left out on purpose.
pub const NAMES: [(Name, &str); 9] = [
    (
        Name::Mark(Mark::Exact),
        "exact, black, red, bull, strike, hit, perfect, right, ●, in place, right place, \
         place right, exact place, right color right place, right color and place",
    ),
    (
        Name::Mark(Mark::Misplaced),
        "misplaced, white, cow, ball, blow, near, near miss, close, partial, ○, wrong place, \
         out of place, color only, right color only, right color wrong place",
    ),
    (Name::Feedback, "feedback, score, result, response, reply, clue, hint, marks, key pegs"),
    (Name::Guess, "guess, code"),
    (Name::Try, "try, attempt, move, number"),
    (Name::Number, "#, no, row, turn, round, guess #, guess no, guess number, turn #, row #"),
    (Name::Secret, "secret, secret code, answer, solution"),
    (Name::Game, "game, game #, game no, game number"),
    (Name::Note, "note, remark, comment, date, time, player, name"),
];

/// No name takes more words than this, even with its fillers.
const MOST_WORDS: usize = 8;

/// A single letter is a name only in one of these pairs, each of which has its exact mark first.
pub const PAIRS: [[&str; 2]; 5] = [["b", "w"], ["r", "w"], ["b", "c"], ["a", "b"], ["s", "b"]];

/// These words add nothing to a name.
pub const FILLERS: [&str; 10] =
    ["peg", "pin", "key", "mark", "match", "count", "num", "the", "in", "but"];

/// The first word of each pair is read as the second.
pub const SYNONYMS: [(&str, &str); 7] = [
    ("correct", "right"),
    ("incorrect", "wrong"),
    ("position", "place"),
    ("spot", "place"),
    ("location", "place"),
    ("colour", "color"),
    ("digit", "color"),
];

/// Returns a lowercase word in the singular, as the table spells it.
pub fn folded_word(word: &str) -> &str {
    let singular = match word {
        "guesses" | "matches" | "misses" => &word[..word.len() - 2],
        _ if word.len() > 3 && !word.ends_with("ss") => word.strip_suffix('s').unwrap_or(word),
        _ => word,
    };
    SYNONYMS.iter().find(|(other, _)| *other == singular).map_or(singular, |(_, usual)| usual)
}

/// Returns a name without what makes no difference to it: capitals, plurals, underscores and
/// fillers. A name that has only fillers keeps them.
pub fn folded(name: &str) -> String {
    let lowercase = with_words_apart(&bare(&name.replace(['_', ':'], " "))).to_lowercase();
    let counted =
        ["number of ", "no of ", "# of "].iter().find_map(|of| lowercase.strip_prefix(of));
    let mut words: Vec<_> = counted.unwrap_or(&lowercase).split(' ').map(folded_word).collect();
    if !words.iter().all(|word| FILLERS.contains(word)) {
        words.retain(|word| !FILLERS.contains(word));
    }
    words.join(" ")
}

/// Returns every name in the table, folded, with what it stands for.
pub fn all() -> &'static [(String, Name)] {
    static FOLDED: LazyLock<Vec<(String, Name)>> = LazyLock::new(|| {
        let entry = |(name, list): (Name, &'static str)| {
            list.split(", ").map(move |text| (folded(text), name))
        };
        NAMES.into_iter().flat_map(entry).collect()
    });
    &FOLDED
}

pub fn name(text: &str) -> Option<Name> {
    let text = folded(text);
    all().iter().find(|(known, _)| *known == text).map(|(_, name)| *name)
}

pub fn mark(text: &str) -> Option<Mark> {
    if let Some(Name::Mark(mark)) = name(text) { Some(mark) } else { None }
}

pub fn is_letter(text: &str) -> bool {
    PAIRS.as_flattened().contains(&folded(text).as_str())
}

/// Splits `words` into the names that `is_wanted` accepts and the letters of marks, taking the
/// longest name each time. A word that begins none of them gives `None`.
pub fn split(
    mut words: &[String],
    is_wanted: fn(Name) -> bool,
) -> impl Iterator<Item = Option<String>> {
    let is_name = move |text: &str| name(text).is_some_and(is_wanted) || is_letter(text);
    std::iter::from_fn(move || {
        let end = (1..=words.len().min(MOST_WORDS)).rfind(|&end| is_name(&words[..end].join(" ")));
        let taken = words.split_off(..end.unwrap_or(1))?;
        Some(end.map(|_| taken.join(" ")))
    })
}

/// Returns each way to read one or two names as different marks. Beside a letter, a word has to
/// begin with the other letter of the pair.
pub fn readings(names: &[&str]) -> Vec<Vec<Mark>> {
    let names: Vec<_> =
        names.iter().map(|name| (folded(name), mark(name), is_letter(name))).collect();
    let has_letter = names.iter().any(|(.., is_letter)| *is_letter);
    let in_pair = |(name, mark, is_letter): &(String, Option<Mark>, bool), pair: [&str; 2]| {
        let initial = pair.iter().position(|letter| name.starts_with(letter));
        let by_initial = initial.map(|index| [Mark::Exact, Mark::Misplaced][index]);
        if *is_letter { by_initial } else { mark.filter(|_| !has_letter || *mark == by_initial) }
    };
    let read = |pair| names.iter().map(|name| in_pair(name, pair)).collect::<Option<Vec<_>>>();
    let mut readings: Vec<_> = PAIRS.into_iter().filter_map(read).collect();
    readings.retain(|marks| marks.len() == 1 || (marks.len() == 2 && marks[0] != marks[1]));
    readings.dedup();
    readings
}
