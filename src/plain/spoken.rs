//! This module reads the words that a person can type in line mode to ask for something, and gives
//! the answers in a form that reads aloud well.

use mastermind::{Control, Row, Rules, Terms};

use crate::play::{NextDaily, Session};
use crate::store::Standing;
use crate::teach::{Analysis, Hint, Hints, Insight};
use crate::text::comparison::groups_in_words;
use crate::text::steps::{self, SEARCHED};
use crate::text::{WIDTH, count_in_figures, hint, lesson, result, review, reward, terms};

/// A word is a command that the player types in place of a guess.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Word {
    Hint,
    Why,
    Board,
    Help,
    GiveUp,
    Quit,
}

impl Word {
    /// Returns the word that `entry` spells, if any. An entry that is a proper guess on this board
    /// is never taken as a word, but a slash in front, as in `/hint`, makes it one.
    pub fn of(entry: &str, rules: Rules) -> Option<Self> {
        let text = entry.strip_prefix('/').unwrap_or(entry).to_lowercase();
        let word = match text.split_whitespace().collect::<Vec<_>>()[..] {
            ["hint"] => Self::Hint,
            ["why"] => Self::Why,
            ["board"] => Self::Board,
            ["help" | "?"] => Self::Help,
            ["give", "up"] => Self::GiveUp,
            ["quit" | "q"] => Self::Quit,
            _ => return None,
        };
        if rules.parse(entry).is_ok() { None } else { Some(word) }
    }
}

/// Returns a warning for each word that also spells a guess on this board.
pub fn clashes(rules: Rules) -> Vec<String> {
    let words = ["hint", "why", "board", "help", "give up", "quit"]
        .into_iter()
        .filter(|word| rules.parse(word).is_ok());
    words
        .map(|word| format!("On this board {word} is a guess. For the word, type /{word}."))
        .collect()
}

/// Works out the next hint, and returns the text to print for it.
pub fn hint(hints: &mut Hints, session: &mut Session) -> String {
    let text = match hints.next(session, Terms::Words).answer(&Control::new()) {
        Ok(found) => {
            hints.remember(&found);
            let mut text = hint::hint(&found, session.rows());
            if let Hint::Guess(found) = &found
                && let Some(groups) = groups_in_words(&found.comparison, found.comparison.better())
            {
                text = format!("{text} {groups}");
            }
            text
        }
        Err(error) => error.to_string(),
    };
    format!("Hint: {text}")
}

/// Returns the steps that prove the last fact given as a hint, or says why there are none.
pub fn why(hints: &Hints) -> String {
    match hints.last_fact() {
        Some(Insight::Explained(fact)) => steps::printed(&fact.steps, WIDTH).join("\n"),
        Some(Insight::Searched(_)) => format!("No short steps show this. It {SEARCHED}."),
        None => "Type hint until it gives a fact. Then why gives the steps that show it.".into(),
    }
}

/// Returns the rows as lines of text, with each color named in full. `noun` is what a row is
/// called, such as `Guess` or `Clue`.
pub fn board(rows: &[Row], noun: &str) -> String {
    let line = |(row, number): (&Row, usize)| {
        let names: Vec<_> = row.guess().pegs().map(|color| color.name()).collect();
        format!("{noun} {number}: {}. {}.", names.join(", "), row.feedback())
    };
    let lines: Vec<_> = rows.iter().zip(1..).map(line).collect();
    if lines.is_empty() { "There are no rows yet.".into() } else { lines.join("\n") }
}

/// Returns the help text. It gives the rules and the colors, followed by `how`, which says how to
/// type a turn and lists the words.
pub fn help(rules: Rules, how: &str) -> String {
    let named = |color: mastermind::Color| match color.name() {
        name if name.len() == 1 => name.into(),
        name => format!("{} for {name}", color.letter()),
    };
    let kind = terms::peg_kind(rules);
    [
        format!("The secret has {} pegs, and a game has {}.", rules.pegs(), count_in_figures(rules.guesses(), "guess")),
        format!("The {kind}s are {}.", rules.palette().map(named).collect::<Vec<_>>().join(", ")),
        if rules.repeats() { "They may repeat." } else { "None may repeat." }.into(),
        "A guess gets two counts: pegs that are right and in the right place (exact), and pegs that are right but in the wrong place (misplaced).".into(),
        format!("{how}{}", if rules.hard() { " Each guess must fit every row so far." } else { "" }),
    ]
    .join("\n")
}

/// Returns the lines of a finished game's result card: the rewards, and then a summary of the
/// review and the lesson of a real mistake.
pub fn card(session: &Session, analysis: Option<&Analysis>, standing: &Standing) -> Vec<String> {
    let mut lines = Vec::from_iter(reward::cheer(session, analysis).map(String::from));
    let stats = &standing.stats;
    if standing.is_counted {
        lines.push(format!(
            "Played {}, won {}. {}",
            stats.played,
            stats.won(),
            reward::streak(stats)
        ));
    } else if let Some(reason) = result::why_not_counted(session) {
        lines.push(format!("This does not count, since {reason}."));
    }
    lines.extend(reward::new_rank(session, stats));
    lines.extend(reward::after_daily(session, standing));
    if let Some(NextDaily::Ready) = standing.next_daily {
        lines.push("Play it: mastermind daily".into());
    }
    if let Some(analysis) = analysis {
        lines.push(review::summary(&analysis.review));
        lines.extend(review::estimates(&analysis.review));
        if analysis.row_to_correct().is_some() {
            let (heading, text) = lesson::of_game(analysis);
            lines.push(format!("{heading}. {text}"));
        }
        lines.push("For every row, run: mastermind review".into());
    }
    lines
}
