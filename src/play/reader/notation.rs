//! Feedback, as people write it.

use mastermind::{Feedback, Rules};

use crate::system::printable::visible;

/// One way to name the two marks.
pub struct Notation {
    /// Each is 2 exact and 1 misplaced.
    pub examples: &'static [&'static str],
    exact: &'static [&'static str],
    misplaced: &'static [&'static str],
}

/// Besides these there are two bare counts. The reader, its error and the manual all go by this table.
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
/// In the first so many, a sign can stand for each mark.
const WITH_SIGNS: usize = 3;
const COUNTS: [&str; 3] = ["2 1", "2,1", "2/1"];
const NO_MARKS: [&str; 2] = ["-", "none"];
/// Dashes as word processors make them.
const DASHES: [char; 2] = ['–', '—'];
/// An empty hole.
const HOLES: [char; 2] = ['.', '·'];
const FILLERS: [&str; 6] = ["and", "in", "the", "place", "mark", "peg"];

const LONGEST_QUOTE: usize = 20;

/// Which mark the first of two bare counts is of.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Order {
    #[default]
    ExactFirst,
    MisplacedFirst,
    /// A header has spoken of the counts without making their meaning plain.
    InDoubt,
}

/// Every way to write 2 exact and 1 misplaced.
pub fn examples() -> impl Iterator<Item = &'static str> {
    COUNTS.into_iter().chain(NOTATIONS.iter().flat_map(|notation| notation.examples).copied())
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NotFeedback {
    #[error("Feedback is two counts, exact and then misplaced, such as {}. No marks is {}.", short_examples(), NO_MARKS.join(" or "))]
    Unknown,
    /// It holds the piece that is neither a count nor the name of a mark.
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

/// Runs of digits and runs of anything else, in lower case.
fn tokens(text: &str) -> Vec<String> {
    let mut tokens = Vec::new();
    for word in text.to_lowercase().split(|c: char| c.is_whitespace() || ",/:=".contains(c)) {
        let letters: Vec<_> = word.strip_prefix('+').unwrap_or(word).chars().collect();
        let runs = letters.chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit());
        tokens.extend(runs.map(String::from_iter));
    }
    tokens
}

/// In the singular or the plural.
fn is_one_of(word: &str, names: &[&str]) -> bool {
    names
        .iter()
        .any(|&name| word == name || (name.len() > 2 && word.strip_suffix('s') == Some(name)))
}

pub fn parse_feedback(text: &str) -> Result<Feedback, NotFeedback> {
    parse_feedback_in_order(text, Order::ExactFirst)
}

/// Marks that are named mean the same in either order.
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

    /// Reads marks that each have a count. The counts all stand before the names, or all after
    /// names that are whole words.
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

    /// One sign for each mark, and perhaps dots for the empty holes. The round signs go with any.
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

/// Whether typing on could make feedback of it.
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

/// Whether a column with this heading has the misplaced marks, or the exact ones, if either.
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
