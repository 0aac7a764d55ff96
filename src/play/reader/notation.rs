//! This module reads feedback in the many ways that people write it.

use mastermind::{Feedback, Rules};

use crate::system::printable::visible;

/// A notation is one way to name the two marks, such as black and white or bulls and cows.
pub struct Notation {
    /// Each example means 2 exact and 1 misplaced.
    pub examples: &'static [&'static str],
    exact: &'static [&'static str],
    misplaced: &'static [&'static str],
}

/// Feedback may be written in any of these notations, or as two bare counts. The reader, its error
/// message and the manual all go by this table.
pub const NOTATIONS: [Notation; 7] = [
    Notation {
        examples: &["BBW", "2B1W", "2 black 1 white"],
        exact: &["b", "black"],
        misplaced: &["w", "white"],
    },
    Notation { examples: &["RRW", "2R1W"], exact: &["r", "red"], misplaced: &["w", "white"] },
    Notation { examples: &["●●○"], exact: &["●"], misplaced: &["○"] },
    Notation {
        examples: &["2B1C", "2 bulls 1 cow"],
        exact: &["b", "bull"],
        misplaced: &["c", "cow"],
    },
    Notation { examples: &["2A1B"], exact: &["a"], misplaced: &["b"] },
    Notation { examples: &["2S1B"], exact: &["s", "strike"], misplaced: &["b", "ball"] },
    Notation {
        examples: &["2 exact, 1 misplaced"],
        exact: &["exact", "right"],
        misplaced: &["misplaced", "wrong"],
    },
];
/// This many notations at the start of `NOTATIONS` also allow one sign for each mark, as in `BBW`.
const WITH_SIGNS: usize = 3;
/// These examples write 2 exact and 1 misplaced as bare counts.
const COUNTS: [&str; 3] = ["2 1", "2,1", "2/1"];
const NO_MARKS: [&str; 2] = ["-", "none"];
/// Word processors put these dashes in place of a hyphen.
const DASHES: [char; 2] = ['–', '—'];
/// Either sign stands for an empty hole, where there is no mark.
const HOLES: [char; 2] = ['.', '·'];
/// These words are ignored in feedback, as the `and` is in `2 bulls and 1 cow`.
const FILLERS: [&str; 6] = ["and", "in", "the", "place", "mark", "peg"];

/// Text that an error quotes is cut to this many characters.
const LONGEST_QUOTE: usize = 20;

/// The order says which mark is counted first when feedback is two bare counts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Order {
    #[default]
    ExactFirst,
    MisplacedFirst,
    /// A header mentioned the counts without making clear which is which.
    InDoubt,
}

/// Returns an example of every way to write 2 exact and 1 misplaced.
pub fn examples() -> impl Iterator<Item = &'static str> {
    COUNTS.into_iter().chain(NOTATIONS.iter().flat_map(|notation| notation.examples).copied())
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NotFeedback {
    #[error("Feedback is two counts, exact and then misplaced, such as {}. No marks is {}.", short_examples(), NO_MARKS.join(" or "))]
    Unknown,
    /// This piece of the text is neither a count nor the name of a mark.
    #[error("'{}' is not a count or a mark. {}", visible(.0, LONGEST_QUOTE), Self::Unknown)]
    Stray(String),
    #[error(
        "The header leaves in doubt which count is which. Name the columns as in Guess,Exact,Misplaced."
    )]
    InDoubt,
    #[error("{0}B is ambiguous: write {0}b0w for black pegs, or 0A{0}B for misplaced ones.")]
    Ambiguous(u8),
    #[error(
        "X and O are ambiguous, since players use them both ways round. Write {}.",
        short_examples()
    )]
    CrossesAndNoughts,
}

fn short_examples() -> String {
    let short = examples()
        .filter(|example| example.is_ascii() && example.len() <= 4 && !example.contains(','));
    short.collect::<Vec<_>>().join(", ")
}

/// Splits text into lowercase tokens, each of which is a run of digits or a run of other
/// characters. Spaces and separators are dropped.
fn tokens(text: &str) -> Vec<String> {
    let mut tokens = Vec::new();
    for word in text.to_lowercase().split(|c: char| c.is_whitespace() || ",/:=".contains(c)) {
        let letters: Vec<_> = word.strip_prefix('+').unwrap_or(word).chars().collect();
        let runs = letters.chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit());
        tokens.extend(runs.map(String::from_iter));
    }
    tokens
}

/// Returns whether `word` is one of `names`, in the singular or the plural. A name of one or two
/// letters has no plural.
fn is_one_of(word: &str, names: &[&str]) -> bool {
    names
        .iter()
        .any(|&name| word == name || (name.len() > 2 && word.strip_suffix('s') == Some(name)))
}

pub fn parse_feedback(text: &str) -> Result<Feedback, NotFeedback> {
    parse_feedback_in_order(text, Order::ExactFirst)
}

/// Reads feedback, taking two bare counts in the given `order`. Marks that are named mean the same
/// whatever the order is.
pub fn parse_feedback_in_order(text: &str, order: Order) -> Result<Feedback, NotFeedback> {
    let mut tokens = tokens(&text.replace(DASHES, "-"));
    tokens.retain(|token| !is_one_of(token, &FILLERS));
    if let [Ok(first), Ok(second)] =
        tokens.iter().map(|token| token.parse()).collect::<Vec<_>>()[..]
    {
        return match order {
            Order::ExactFirst => Ok(Feedback::new(first, second)),
            Order::MisplacedFirst => Ok(Feedback::new(second, first)),
            Order::InDoubt => Err(NotFeedback::InDoubt),
        };
    }
    if matches!(&tokens[..], [only] if NO_MARKS.contains(&only.as_str())) {
        return Ok(Feedback::new(0, 0));
    }
    let signs: Vec<_> = tokens.concat().chars().collect();
    let mut readings: Vec<_> =
        NOTATIONS.iter().filter_map(|notation| notation.counted(&tokens)).collect();
    readings.extend(NOTATIONS[..WITH_SIGNS].iter().find_map(|notation| notation.signed(&signs)));
    let is_crossed = |sign: &char| ['x', 'o'].contains(sign);
    match readings[..] {
        [first, ..] if readings.iter().all(|&other| other == first) => Ok(first),
        // B is the exact mark beside W or C, and the misplaced one beside A or S.
        [first, ..] => Err(NotFeedback::Ambiguous((first.exact() + first.misplaced()) as u8)),
        [] if signs.iter().any(is_crossed)
            && signs.iter().all(|sign| is_crossed(sign) || !sign.is_alphabetic()) =>
        {
            Err(NotFeedback::CrossesAndNoughts)
        }
        [] => {
            let stray = tokens.into_iter().find(|token| !is_piece(token));
            Err(stray.map_or(NotFeedback::Unknown, NotFeedback::Stray))
        }
    }
}

/// Returns whether a token can be part of some feedback: a count, a mark's name or a run of signs.
fn is_piece(token: &str) -> bool {
    let signs: Vec<_> = token.chars().collect();
    token.starts_with(|c: char| c.is_ascii_digit())
        || NO_MARKS.contains(&token)
        || NOTATIONS.iter().any(|notation| notation.kind_of(token).is_some())
        || NOTATIONS[..WITH_SIGNS].iter().any(|notation| notation.signed(&signs).is_some())
}

impl Notation {
    /// Returns 0 for a name of the exact mark, and 1 for a name of the misplaced one.
    fn kind_of(&self, name: &str) -> Option<usize> {
        [self.exact, self.misplaced].iter().position(|names| is_one_of(name, names))
    }

    /// Reads feedback in which each mark has a count, as in `2B1W` or `black 2 white 1`. The counts
    /// must all stand before the names, or all after names that are whole words.
    fn counted(&self, tokens: &[String]) -> Option<Feedback> {
        let are_names_first = !tokens.first()?.starts_with(|c: char| c.is_ascii_digit());
        let mut counts = [None, None];
        for pair in tokens.chunks(2) {
            let (count, name) = match pair {
                [count, name] if !are_names_first => (count, name),
                [name, count] if name.chars().count() > 1 => (count, name),
                _ => return None,
            };
            let kind = self.kind_of(name)?;
            if counts[kind].replace(count.parse().ok()?).is_some() {
                return None;
            }
        }
        counts[0]
            .or(counts[1])
            .map(|_| Feedback::new(counts[0].unwrap_or(0), counts[1].unwrap_or(0)))
    }

    /// Reads feedback that has one sign for each mark, and perhaps dots for the empty holes. The
    /// signs `●` and `○` are accepted in any notation.
    fn signed(&self, signs: &[char]) -> Option<Feedback> {
        let count = |name: &str, round| {
            signs.iter().filter(|&&sign| name.starts_with(sign) || sign == round).count()
        };
        let (exact, misplaced) = (count(self.exact[0], '●'), count(self.misplaced[0], '○'));
        let holes = signs.iter().filter(|sign| HOLES.contains(sign)).count();
        let is_whole = exact + misplaced + holes == signs.len()
            && (1..=*Rules::PEGS.end()).contains(&signs.len());
        if is_whole { Some(Feedback::new(exact as u8, misplaced as u8)) } else { None }
    }
}

/// Returns whether more typing could turn `text` into feedback.
pub fn could_become_feedback(text: &str) -> bool {
    let names = || {
        NOTATIONS
            .iter()
            .flat_map(|notation| [notation.exact, notation.misplaced])
            .flatten()
            .chain(&NO_MARKS)
            .chain(&FILLERS)
    };
    let is_begun =
        |token: &String| names().any(|name| format!("{name}s").starts_with(token.as_str()));
    tokens(text).iter().all(|token| {
        token.starts_with(|c: char| c.is_ascii_digit())
            || is_begun(token)
            || parse_feedback(token).is_ok()
    })
}

/// Returns `Some(true)` if a column's heading names the misplaced mark, `Some(false)` if it names
/// the exact mark, and `None` if it names neither.
pub fn names_misplaced(heading: &str) -> Option<bool> {
    let words: Vec<_> = heading
        .to_lowercase()
        .split(|c: char| !c.is_alphabetic() && !"●○".contains(c))
        .map(String::from)
        .collect();
    let has = |names: &[&str]| words.iter().any(|word| is_one_of(word, names));
    let kinds =
        |kind: fn(&Notation) -> &[&str]| NOTATIONS.iter().any(|notation| has(kind(notation)));
    let is_of_place = has(&["place", "position", "spot"]);
    let is_of_color =
        has(&["color", "colour"]) && has(&["right", "correct", "only"]) && !is_of_place;
    if is_of_color
        || has(&["near", "close", "partial", "blow"])
        || kinds(|notation| notation.misplaced)
    {
        Some(true)
    } else if is_of_place || has(&["hit", "correct", "perfect"]) || kinds(|notation| notation.exact)
    {
        Some(false)
    } else {
        None
    }
}
