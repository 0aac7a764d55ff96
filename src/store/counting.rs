//! This module works out what only all the records together can tell: which games count, and which
//! can be resumed. Its functions expect the entries sorted by when they were started, newest first.

use std::collections::{HashMap, HashSet};

use jiff::civil::Date;

use super::StoredGame;
use crate::play::{Earlier, Match, Session};

/// All copies of one game have the same identity. Two windows on one day's daily are one game, even
/// if neither knew of the other.
#[derive(PartialEq, Eq, Hash)]
enum Identity {
    Daily(Date),
    Game(String),
}

fn identity(entry: &StoredGame) -> Identity {
    match entry.session.day() {
        Some(daily) => Identity::Daily(daily.date),
        None => Identity::Game(entry.saved.game.clone()),
    }
}

/// Returns the indexes of the games of each seed on each board, oldest first.
fn by_seed(entries: &[StoredGame]) -> Vec<Vec<usize>> {
    let mut by_seed = HashMap::<_, Vec<usize>>::new();
    for (index, StoredGame { session, saved, .. }) in entries.iter().enumerate().rev() {
        if let Some(seed) = session.seed()
            && !saved.replay
        {
            by_seed
                .entry((session.task(), session.rules().without_symbols(), seed))
                .or_default()
                .push(index);
        }
    }
    by_seed.into_values().collect()
}

/// Marks the games that count and those that can be resumed. An unfinished game that another has
/// continued to its end is that game, so it is taken out.
pub fn mark(entries: &mut Vec<StoredGame>) {
    let mut continued = HashSet::new();
    for games in by_seed(entries) {
        if let Some(index) = first_of_seed(entries, &games) {
            entries[index].is_first_of_seed = true;
            entries[index].counted = entries[index].session.can_count();
        }
        for game in games.iter().map(|&index| &entries[index]) {
            if games.iter().any(|&other| is_continued_by(game, &entries[other])) {
                continued.insert(game.saved.file.clone());
            }
        }
    }
    entries.retain(|entry| !continued.contains(&entry.saved.file));
    mark_resumable(entries);
}

/// Returns the one game of a seed that can count. It is the first to finish, if that is the first
/// that was started or a copy of it. What was settled in a record when its game ended stands.
fn first_of_seed(entries: &[StoredGame], games: &[usize]) -> Option<usize> {
    let finished = games.iter().copied().filter(|&index| entries[index].session.is_over());
    let settled = finished.clone().find(|&index| entries[index].saved.first_of_seed == Some(true));
    let earliest = finished.min_by_key(|&index| entries[index].saved.updated)?;
    let game = &entries[earliest];
    let is_first = game.saved.first_of_seed.is_none() && is_copy_of(game, &entries[games[0]]);
    settled.or(is_first.then_some(earliest))
}

/// Returns whether `game` is the same game as `first`, the first of its seed to be started. A seed
/// that was started again is one game too, if by its end `first` had told the player nothing more.
fn is_copy_of(game: &StoredGame, first: &StoredGame) -> bool {
    let moves = first.session.moves();
    let shared = moves.iter().zip(game.session.moves()).take_while(|(a, b)| *a == b).count();
    // A step is a move, taking help or giving up. If each save was of one step, the record's time
    // is that of its last step, so it tells whether that step came after `game` had ended.
    let steps = moves.len()
        + usize::from(first.session.is_assisted())
        + usize::from(first.session.was_given_up());
    let last_step_came_later =
        first.saved.revision as usize == steps && first.saved.updated > game.saved.updated;
    identity(game) == identity(first) || steps - shared <= usize::from(last_step_came_later)
}

/// Returns whether `game` is unfinished, and `other` went on from the same moves to its end.
fn is_continued_by(game: &StoredGame, other: &StoredGame) -> bool {
    !game.session.is_over()
        && other.session.is_over()
        && other.saved.updated > game.saved.updated
        && other.session.moves().starts_with(&game.session.moves())
}

/// Applies the rule of [`first_of_seed`] to a game that has not ended yet. `of_seed` holds the
/// stored games that have its seed.
pub fn earlier(session: &Session, of_seed: &[&StoredGame]) -> Earlier {
    if of_seed.iter().any(|entry| entry.session.is_over()) {
        return Earlier::Played;
    }
    let own = match (session.day(), &session.saved) {
        (Some(daily), _) => Some(Identity::Daily(daily.date)),
        (None, saved) => saved.as_ref().map(|saved| Identity::Game(saved.game.clone())),
    };
    match of_seed.last().filter(|first| Some(identity(first)) != own) {
        None => Earlier::Nothing,
        Some(first) if first.session.is_assisted() => Earlier::Played,
        Some(first) => Earlier::Begun(first.session.moves()),
    }
}

/// Marks the games that can be resumed. A game can be resumed until one of its copies ends, and a
/// match until its next round begins.
fn mark_resumable(entries: &mut [StoredGame]) {
    let finished = entries.iter().filter(|entry| entry.session.is_over());
    let finished: HashSet<_> = finished.map(identity).collect();
    // For each state of a match, this counts the later rounds that began from it and have not yet
    // been paired with the round before them.
    let mut begun = HashMap::<Match, usize>::new();
    for entry in entries {
        if let Some(contest) = Match::awaiting_swap(&entry.session) {
            let later_rounds = begun.entry(contest).or_default();
            entry.resumable = *later_rounds == 0;
            *later_rounds = later_rounds.saturating_sub(1);
        } else {
            entry.resumable = !entry.session.is_over() && !finished.contains(&identity(entry));
        }
        if let Some(contest) = Match::before(&entry.session) {
            *begun.entry(contest).or_default() += 1;
        }
    }
}
