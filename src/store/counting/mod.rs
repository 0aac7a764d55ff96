//! This module works out what only all the records together can tell: which games count, and which
//! can be resumed. Its functions expect the entries sorted by when they were started, newest first.

#[cfg(test)]
mod tests;

use std::collections::{HashMap, HashSet};

use jiff::Timestamp;

use super::stored_game::{Identity, seed_key};
use super::{StoredGame, old_verdicts};
use crate::play::{Earlier, Match, Prospect, Session};

/// Sums up the `others` of a seed for the game with this identity. Of several copies of one game,
/// the first to end counts, so a copy that is unfinished is left out.
pub fn earlier<'a>(
    identity: Option<&Identity>,
    others: impl Iterator<Item = &'a StoredGame>,
) -> Earlier {
    let others =
        others.filter(|other| other.session.is_over() || Some(&other.identity()) != identity);
    Earlier::of(others.map(|other| &other.session))
}

/// Marks the games that count and those that can be resumed, and takes out the beginnings whose
/// place a game has taken. Returns the games whose verdicts have to be stored now, because playing
/// on could change them. `about_to_play` is the game that the player has opened, if any.
pub fn mark(entries: &mut Vec<StoredGame>, about_to_play: Option<&Session>) -> Vec<Session> {
    let (mut replaced, mut to_store) = (HashSet::new(), Vec::new());
    let opened = about_to_play.and_then(seed_key);
    for games in by_seed(entries) {
        let is_in_play = seed_key(&entries[games[0]].session) == opened
            || games.iter().any(|&index| entries[index].awaits_verdict());
        for (index, verdict) in missing_verdicts(entries, &games) {
            entries[index].saved.first_of_seed = Some(verdict);
            if is_in_play {
                to_store.push(entries[index].open());
            }
        }
        let allowed = games.iter().find(|&&index| entries[index].saved.first_of_seed == Some(true));
        let Some(&allowed) = allowed.filter(|&&index| entries[index].session.is_over()) else {
            continue;
        };
        entries[allowed].is_allowed_to_count = true;
        entries[allowed].counted = entries[allowed].session.can_count();
        for other in games.iter().map(|&index| &entries[index]) {
            if takes_the_place_of(&entries[allowed], other) {
                replaced.insert(other.saved.file.clone());
            }
        }
    }
    entries.retain(|entry| !replaced.contains(&entry.saved.file));
    mark_resumable(entries);
    to_store
}

/// Returns the indexes of the games of each seed on each board, oldest first.
fn by_seed(entries: &[StoredGame]) -> impl Iterator<Item = Vec<usize>> + use<> {
    let mut by_seed = HashMap::<_, Vec<usize>>::new();
    for (index, entry) in entries.iter().enumerate().rev() {
        if let Some(key) = seed_key(&entry.session) {
            by_seed.entry(key).or_default().push(index);
        }
    }
    by_seed.into_values()
}

/// Works out the verdicts that the finished `games` of one seed lack, each with its game's index. A
/// game that has just ended is judged by the records that have not been saved since.
fn missing_verdicts(entries: &[StoredGame], games: &[usize]) -> Vec<(usize, bool)> {
    let mut verdicts = Vec::from_iter(old_verdicts::infer(entries, games));
    for &index in games.iter().filter(|&&index| entries[index].saved.unsettled) {
        let (game, now) = (&entries[index], Timestamp::now());
        // A time that is still to come was left by a clock that has since been set back.
        let was_there = |other: &&StoredGame| {
            other.saved.updated <= game.saved.updated || other.saved.updated > now
        };
        let others = games.iter().filter(|&&other| other != index).map(|&other| &entries[other]);
        let earlier = earlier(Some(&game.identity()), others.filter(was_there));
        verdicts.push((index, earlier.prospect_of(&game.session) == Prospect::Counts));
    }
    verdicts
}

/// Returns whether `game`, which the other records allow to count, stands for `other` in the
/// history. It does if it counts, and `other` is of the same mode and was a beginning of it when it
/// ended.
fn takes_the_place_of(game: &StoredGame, other: &StoredGame) -> bool {
    game.session.counts_if_allowed()
        && other.session.mode() == game.session.mode()
        && other.saved.updated < game.saved.updated
        && Earlier::of([&other.session]).prospect_of(&game.session) == Prospect::Counts
}

/// Marks the games that can be resumed. A game can be resumed until one of its copies ends, and a
/// match until its next round begins.
fn mark_resumable(entries: &mut [StoredGame]) {
    let finished = entries.iter().filter(|entry| entry.session.is_over());
    let finished: HashSet<_> = finished.map(StoredGame::identity).collect();
    // For each state of a match, this counts the later rounds that began from it and have not yet
    // been paired with the round before them.
    let mut begun = HashMap::<Match, usize>::new();
    for entry in entries {
        if let Some(contest) = Match::awaiting_swap(&entry.session) {
            let later_rounds = begun.entry(contest).or_default();
            entry.resumable = *later_rounds == 0;
            *later_rounds = later_rounds.saturating_sub(1);
        } else {
            entry.resumable = !entry.session.is_over() && !finished.contains(&entry.identity());
        }
        if let Some(contest) = Match::before(&entry.session) {
            *begun.entry(contest).or_default() += 1;
        }
    }
}
