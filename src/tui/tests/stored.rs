//! Resuming, the history, the statistics and the settings.

use insta::assert_snapshot;

use super::*;

const HISTORY: &str = "⎋↑↑↑↑\n";
const STATISTICS: &str = "⎋↑↑↑\n";
const SETTINGS: &str = "⎋↑↑\n";

fn opening(home: &TempDir) -> Player {
    let store = Store::under(home.path());
    let settings = store.settings().unwrap();
    Player::at(store, Start::Prompt(settings.board), settings)
}

#[test]
fn screens() {
    let home = tempfile::tempdir().unwrap();
    opening(&home).keys("580\n").keys(SAMPLE_GAME).keys("⎋\n12\nwwww\nbygw\n⎋\n1\nccyr\n");
    let mut player = opening(&home);
    assert_snapshot!("resume", player.at_three_sizes());
    assert_snapshot!("statistics", player.keys(STATISTICS).at_three_sizes());
    assert_snapshot!("settings", player.keys("⎋↓\n").at_three_sizes());
}

#[test]
fn the_latest_unfinished_game_is_one_key_away_and_others_are_not_lost() {
    let home = tempfile::tempdir().unwrap();
    opening(&home)
        .misses("resume")
        .keys("\t")
        .sees("no unfinished")
        .keys("12\nbbbb\n⎋\n580\ngbyb\n");
    opening(&home).sees("Seed 580, after 1 guess").keys("\t").sees("1 G B Y B").keys("gryc\n");
    opening(&home).keys("\t").sees("1 B B B B").sees("Guess 2 of 10");
}

#[test]
fn help_that_was_had_and_notes_are_remembered() {
    let home = tempfile::tempdir().unwrap();
    opening(&home).keys("580\ngbyb\n\t^nwr");
    opening(&home).keys("\t").sees("assisted").sees("Peg 1 · · G B Y C");
}

#[test]
fn the_history_opens_boards_and_reviews_but_spoils_no_unfinished_game() {
    let home = tempfile::tempdir().unwrap();
    let mut player = opening(&home);
    player.keys("580\n").keys(SAMPLE_GAME).keys("⎋\n12\nbbbb\n").keys(HISTORY).sees("1 of 2");
    player.keys("\n").sees("? ? ? ? secret").misses("review").keys("v").misses("Review");
    player.keys("⎋↓\n").sees("G R Y C secret").keys("v").sees("Par 4.34");
    player.keys("⎋⎋↑\n\n").sees("Guess 2 of 10").keys(HISTORY).keys("↓\na").sees("Seed 580");
}

#[test]
fn settings_take_effect_and_last() {
    let home = tempfile::tempdir().unwrap();
    opening(&home).keys(SETTINGS).keys("→↓→↓→↓\n→\n").sees("+- Settings").sees("colorblind");
    opening(&home).keys("12\n").sees("5 pegs, 8 colors").sees("+- Coach: 32768").sees("assisted");
}

#[test]
fn with_nowhere_to_write_it_says_so_once() {
    let mut player =
        Player::at(Store::default(), Start::Prompt(Rules::CLASSIC), Settings::default());
    player.keys("12\nbbbb\n").sees("cannot save").keys("rrrr\n").misses("cannot save");
    assert!(!player.app.farewell().contains("resume"));
}

#[test]
fn practice_from_the_history_shows_the_keys_of_its_own_board() {
    let home = tempfile::tempdir().unwrap();
    opening(&home).keys("⎋↓\n←\n12\n9157\n");
    opening(&home).keys(HISTORY).keys("\nv\n").sees("0-9 place").keys("?").sees("10 digits");
}
