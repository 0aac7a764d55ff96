//! Releases before 0.3.0 stored no verdict with a game. This module infers one from the moves and
//! times of the seed's records, exactly as 0.3.0 does, so that such a game counts for good.

use super::StoredGame;

/// Of the `games` of one seed, oldest first, only the first to finish can count. If its record has
/// no verdict, this returns its index and whether it is the game that was started first.
pub fn infer(entries: &[StoredGame], games: &[usize]) -> Option<(usize, bool)> {
    if games.iter().any(|&index| entries[index].saved.first_of_seed == Some(true)) {
        return None;
    }
    let is_left_out = |index: usize| entries[index].saved.replay || entries[index].saved.unsettled;
    let mut games = games.iter().copied().filter(|&index| !is_left_out(index));
    let finished = games.clone().filter(|&index| entries[index].session.is_over());
    let earliest = finished.min_by_key(|&index| entries[index].saved.updated)?;
    let (game, first) = (&entries[earliest], &entries[games.next()?]);
    game.saved.first_of_seed.is_none().then(|| (earliest, is_copy_of(game, first)))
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
    game.identity() == first.identity() || steps - shared <= usize::from(last_step_came_later)
}
