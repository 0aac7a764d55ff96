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

/// Marks the games that count in the statistics. Of all the games of one seed on one board, only
/// the first to finish can count. It must be fair (not practice or assisted, for example), and must
/// be the first that was started or a copy of that game. The same rule decides which puzzle is the
/// first of its seed.
pub fn mark_counted(entries: &mut [StoredGame]) {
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
    for games in by_seed.into_values() {
        let finished = games.iter().filter(|&&index| entries[index].session.is_over());
        if let Some(&index) = finished.min_by_key(|&&index| entries[index].saved.updated) {
            let (first, game) = (&entries[games[0]], &entries[index]);
            let is_first = is_copy_of(game, first);
            entries[index].counted = is_first && game.session.can_count();
            entries[index].is_first_of_seed = is_first;
        }
    }
}

/// Returns whether `game` is the same game as `first`, the first of its seed to be started.
fn is_copy_of(game: &StoredGame, first: &StoredGame) -> bool {
    // A seed opened in two windows is one game too, if `first` told the player nothing that `game`
    // did not.
    let told_no_more = !first.session.is_over()
        && !first.session.is_assisted()
        && game.session.moves().starts_with(&first.session.moves());
    identity(game) == identity(first) || told_no_more
}

/// Applies the rule of [`mark_counted`] to a game that has not ended yet. `of_seed` holds the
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
pub fn mark_resumable(entries: &mut [StoredGame]) {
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
