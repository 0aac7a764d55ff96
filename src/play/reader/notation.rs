//! This module reads feedback in the many ways that people write it.

use mastermind::{Feedback, Rules};

use super::names::{self, FILLERS, Mark, Name, PAIRS, SYNONYMS};
use super::words::{DASHES, without_dashes};
use crate::system::printable::visible;

const COUNTS_IN_WORDS: [&str; 9] =
    ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight"];
const NO_MARKS: [&str; 4] = ["-", "none", "no pegs", "no marks"];
/// Either sign stands for an empty hole, where there is no mark.
const HOLES: [char; 2] = ['.', '·'];
/// Text that an error quotes is cut to this many characters.
pub const LONGEST_QUOTE: usize = 30;
/// No feedback takes more words than this.
pub const LONGEST_FEEDBACK: usize = 16;

/// The order says which mark is counted first when feedback is two bare counts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Order {
    #[default]
    ExactFirst,
    MisplacedFirst,
    /// A line that was not understood may have said which count is which.
    InDoubt,
}

/// Returns the order that two names give, or `None` unless they name the two different marks.
pub fn order_of(first: &str, second: &str) -> Option<Order> {
    let reading = names::readings(&[first, second]).pop()?;
    Some(if reading[0] == Mark::Exact { Order::ExactFirst } else { Order::MisplacedFirst })
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NotFeedback {
    #[error(
        "Feedback is two counts, exact and then misplaced, such as 2 1, BBW, 2B1W, 2R1W, 2B1C, 2A1B or 2S1B. No marks is - or none."
    )]
    Unknown,
    /// This piece of the text is neither a count nor the name of a mark.
    #[error("'{}' is not a count or a mark. {}", visible(.0, LONGEST_QUOTE), Self::Unknown)]
    Stray(String),
    #[error("It is in doubt which count is which.")]
    InDoubt,
    #[error("{0}B is ambiguous: write {0}b0w for black pegs, or 0A{0}B for misplaced ones.")]
    Ambiguous(u8),
    /// Players do not agree on what these signs or words mean.
    #[error(
        "{0} can mean different things to different players. Write 2 1, or 2 exact 1 misplaced."
    )]
    TwoSenses(&'static str),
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
    tokens.retain(|token| token != "and");
    tokens
}

/// Reads a count in digits or in a lowercase word. `01` is none, since it may be two counts.
pub fn count(token: &str) -> Option<u8> {
    let in_words = COUNTS_IN_WORDS.iter().position(|word| *word == token).map(|count| count as u8);
    let in_digits = token.parse().ok().filter(|count: &u8| count.to_string() == token);
    in_words.or(in_digits).or((token == "no").then_some(0))
}

pub fn parse_feedback(text: &str) -> Result<Feedback, NotFeedback> {
    parse_feedback_in_order(&without_dashes(text), Order::ExactFirst)
}

/// Reads feedback, taking two bare counts in the given `order`. Marks that are named mean the same
/// whatever the order is.
pub fn parse_feedback_in_order(text: &str, order: Order) -> Result<Feedback, NotFeedback> {
    let text =
        text.replace(DASHES, "-").replace('⚫', "●").replace('⚪', "○").replace('\u{fe0f}', "");
    if NO_MARKS.contains(&text.trim().to_lowercase().as_str()) {
        return Ok(Feedback::new(0, 0));
    }
    if text.contains(['+', '-', '*']) && text.chars().all(|sign| "+-* ,/".contains(sign)) {
        return Err(NotFeedback::TwoSenses("Feedback in +, - and *"));
    }
    let tokens = tokens(&text);
    if let [Some(first), Some(second)] = Vec::from_iter(tokens.iter().map(|token| count(token)))[..]
    {
        return match order {
            Order::ExactFirst => Ok(Feedback::new(first, second)),
            Order::MisplacedFirst => Ok(Feedback::new(second, first)),
            Order::InDoubt => Err(NotFeedback::InDoubt),
        };
    }
    let mut readings = counted(&tokens).unwrap_or_default();
    readings.extend(signed(&tokens.concat()));
    match readings[..] {
        [] => Err(why_unreadable(&tokens)),
        [first, ..] if readings.iter().all(|&other| other == first) => Ok(first),
        // B is the exact mark beside W or C, and the misplaced one beside A or S.
        [first, ..] => Err(NotFeedback::Ambiguous((first.exact() + first.misplaced()) as u8)),
    }
}

/// Returns the counts among `tokens` one by one, and the words between them joined into names.
fn pieces(tokens: &[String]) -> Vec<String> {
    let runs = tokens.chunk_by(|a, b| count(a).is_none() && count(b).is_none());
    runs.map(|run| run.join(" ")).collect()
}

/// Returns each reading of feedback in which every mark has a count, as in `2B1W` or
/// `black 2 white 1`. The counts must all stand before their names, or all after them.
fn counted(tokens: &[String]) -> Option<Vec<Feedback>> {
    let pieces = pieces(tokens);
    let count_place = usize::from(count(pieces.first()?).is_none());
    let (mut counts, mut names) = (Vec::new(), Vec::new());
    for pair in pieces.chunks(2) {
        counts.push(count(pair.get(count_place)?)?);
        names.push(pair.get(1 - count_place)?.as_str());
    }
    let feedback = |marks: Vec<Mark>| {
        let of = |wanted| marks.iter().position(|&mark| mark == wanted).map_or(0, |at| counts[at]);
        Feedback::new(of(Mark::Exact), of(Mark::Misplaced))
    };
    Some(names::readings(&names).into_iter().map(feedback).collect())
}

/// Reads feedback that has one sign for each mark, as `BBW`, `RRW` and `●●○` do, and perhaps dots
/// for the empty holes.
fn signed(signs: &str) -> Option<Feedback> {
    let exact = signs.matches([if signs.contains('r') { 'r' } else { 'b' }, '●']).count();
    let (misplaced, all) = (signs.matches(['w', '○']).count(), signs.chars().count());
    let is_whole = exact + misplaced + signs.matches(HOLES).count() == all;
    (is_whole && (1..=*Rules::PEGS.end()).contains(&all))
        .then(|| Feedback::new(exact as u8, misplaced as u8))
}

fn why_unreadable(tokens: &[String]) -> NotFeedback {
    let signs = tokens.concat();
    if signs.contains(['x', 'o'])
        && signs.chars().all(|sign| "xo".contains(sign) || !sign.is_alphabetic())
    {
        return NotFeedback::TwoSenses(match (signs.contains('x'), signs.contains('o')) {
            (true, true) => "X and O",
            (true, false) => "X",
            (false, _) => "O",
        });
    }
    let names: Vec<_> = pieces(tokens).iter().map(|piece| names::folded(piece)).collect();
    let has = |name: &str| names.iter().any(|other| other == name);
    let is_twice = has("right") && (has("place") || has("right place"));
    if has("wrong") || has("right color") || has("color right") || is_twice {
        return NotFeedback::TwoSenses("'Right' or 'wrong', without 'place',");
    }
    let known = known_words();
    let is_known = |token: &&String| {
        count(token).is_some()
            || signed(token).is_some()
            || known.contains(&names::folded_word(token))
    };
    let stray = tokens.iter().find(|token| !is_known(token));
    stray.map_or(NotFeedback::Unknown, |word| NotFeedback::Stray(word.clone()))
}

/// Returns every word that feedback can have.
fn known_words() -> Vec<&'static str> {
    let marks = names::all().iter().filter(|(_, name)| matches!(name, Name::Mark(_)));
    let words: Vec<_> = marks.flat_map(|(name, _)| name.split(' ')).collect();
    let synonyms = SYNONYMS.map(|(word, _)| word);
    [&words[..], &synonyms, &COUNTS_IN_WORDS, &NO_MARKS[1..], &FILLERS, PAIRS.as_flattened()]
        .concat()
}

/// Returns whether more typing could turn `text` into feedback.
pub fn could_become_feedback(text: &str) -> bool {
    let is_begun =
        |token: &String| known_words().iter().any(|word| format!("{word}s").starts_with(token));
    tokens(text)
        .iter()
        .all(|token| count(token).is_some() || is_begun(token) || parse_feedback(token).is_ok())
}
