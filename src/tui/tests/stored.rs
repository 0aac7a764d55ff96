//! These tests cover resuming a game, the history, the statistics and the settings.

use insta::assert_snapshot;

use super::*;

/// Starts the app at its opening screen, with the games and settings that are stored in `home`.
fn opening(home: &TempDir) -> Player {
    let store = Store::under(home.path());
    let settings = store.settings().unwrap();
    Player::at(store, Start::Prompt(settings.board), settings)
}

#[test]
fn screens() {
    let home = tempfile::tempdir().unwrap();
    opening(&home).keys("580\n").keys(SAMPLE_GAME).keys("⎋↓\n12\nwwww\nbygw\n⎋↓\n1\nccyr\n");
    let mut player = opening(&home);
    assert_snapshot!("resume", player.at_three_sizes());
    assert_snapshot!("statistics", player.menu("Statistics").at_three_sizes());
    assert_snapshot!("settings", player.keys("⎋").select("Settings").keys("\n").at_three_sizes());
}

#[test]
fn the_latest_unfinished_game_is_one_key_away_and_others_are_not_lost() {
    let home = tempfile::tempdir().unwrap();
    opening(&home)
        .misses("Resume")
        .keys("\t")
        .sees("no unfinished")
        .keys("12\nbbbb\n⎋↓\n580\ngbyb\n");
    opening(&home)
        .sees("Resume seed 580, guess 2 of 10")
        .sees("Tab resume")
        .keys("↓\n")
        .sees("1 G B Y B")
        .keys("gryc\n");
    opening(&home).keys("\t").sees("1 B B B B").sees("Guess 2 of 10");
}

#[test]
fn help_that_was_had_and_notes_are_remembered() {
    let home = tempfile::tempdir().unwrap();
    opening(&home).keys("580\ngbyb\n\t\t^n r");
    opening(&home).keys("\t").sees("assisted").sees("White × ■ ■ ■").sees("Red × × × ×");
}

#[test]
fn the_history_opens_boards_and_reviews_but_spoils_no_unfinished_game() {
    let home = tempfile::tempdir().unwrap();
    let mut player = opening(&home);
    player.keys("580\n").keys(SAMPLE_GAME).keys("⎋↓\n12\nbbbb\n").menu("History").sees("1 of 2");
    player.keys("\n").sees("? ? ? ? secret").misses("review").keys("v").misses("Review");
    player.keys("⎋↓\n").sees("G R Y C secret").keys("v").sees("Par 4.34");
    player.keys("⎋⎋↑\n\n").sees("Guess 2 of 10").menu("History").keys("↓\na").sees("Seed 580");
}

#[test]
fn settings_take_effect_and_last() {
    let home = tempfile::tempdir().unwrap();
    opening(&home)
        .menu("Settings")
        .keys("→")
        .select("ASCII")
        .keys("→")
        .select("Palette")
        .keys("→")
        .select("Usual board")
        .keys("\n→\n")
        .sees("+- Settings")
        .sees("colorblind");
    opening(&home)
        .keys("12\n")
        .sees("Guess 1 of 12")
        .sees("32,768 codes still fit -+")
        .keys("wwrrg\n")
        .sees("assisted");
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
    opening(&home).menu("Choose a board").keys("←\n12\n9157\n");
    opening(&home)
        .menu("History")
        .keys("\nv\n")
        .sees("↑↓ digit")
        .keys("?")
        .sees("There are 10 digits");
}

#[test]
fn nothing_is_stored_of_practice_before_its_first_guess() {
    let coached = Settings { coach: true, ..Settings::default() };
    let mut player = Player::with(Session::seeded(Rules::CLASSIC, Seed::new(580)), coached);
    player.keys(SAMPLE_GAME).keys("v⇲\n\t^nw⎋⎋");
    assert_eq!(player.store.archive().entries.len(), 1);
    player.keys("\nwwww\n");
    assert_eq!(player.store.archive().entries.len(), 2);
}

#[test]
fn a_match_left_between_rounds_resumes_and_a_friends_secret_is_not_for_practice() {
    let home = tempfile::tempdir().unwrap();
    let mut player = opening(&home);
    player.menu("Two players").keys("wrgb\nwwww\nwrgb\n");
    assert!(player.app.farewell().contains("mastermind resume"));
    opening(&home).keys("\t").sees("Player 2, type a secret").keys("ccyy\nwwww\n");
    opening(&home).menu("History").keys("\n").misses("a replay").keys("a").sees("Unfinished");
    opening(&home).keys("\tccyy\n").sees("A draw, 2 to 2");
    opening(&home).keys("\t").sees("no unfinished");
}

#[test]
fn the_menu_reports_a_damaged_daily_record() {
    let home = tempfile::tempdir().unwrap();
    std::fs::create_dir(home.path().join("games")).unwrap();
    let name = format!("games/x-daily-{}.json", crate::play::today());
    std::fs::write(home.path().join(name), "{").unwrap();
    opening(&home).menu("Daily game").sees("Guess 1").sees("daily game could not be read");
}

#[test]
fn the_opening_says_whether_todays_daily_is_done() {
    let home = tempfile::tempdir().unwrap();
    let secret = Session::daily(crate::play::today()).secret().unwrap();
    let mut player = opening(&home);
    player.sees("Find the 4 hidden pegs in 10 guesses.").sees("earns").misses("Daily");
    player
        .menu("Daily game")
        .keys(&format!("{secret}\n"))
        .sees("1 day running")
        .sees("Next daily game in ");
    player.keys("x").sees("1 day running");
    opening(&home)
        .sees("Daily game next in ")
        .sees("; streak 1")
        .misses("earns")
        .keys("↓\n")
        .sees("Solved in 1");
    opening(&home).click("Training").sees("Something new");
}

#[test]
fn the_history_shows_costs_and_the_selected_board() {
    let home = tempfile::tempdir().unwrap();
    let mut player = opening(&home);
    player.keys("580\n").keys(SAMPLE_GAME).menu("History");
    player.sees("Date Game Result Cost").sees("Seed 580 won in 4 0.22").sees("2 C B W B ○");
}

#[test]
fn a_game_of_bulls_has_its_card_its_cost_and_its_place_in_the_statistics() {
    let mut player = Player::new(Session::seeded(Rules::BULLS, Seed::new(12)));
    player
        .keys("1023\n1024\n9157\n")
        .sees("Perfect play averages 5.2")
        .keys("v")
        .sees("Estimated in row")
        .keys("⎋");
    let skill = player.sees("a tip on row 2").store.archive().entries[0].skill.unwrap();
    assert!(skill.par_is_proven && !skill.cost_is_proven && skill.cost > 0.2);
    player.menu("Statistics").sees("Perfect play needs 5.21");
}

#[test]
fn someone_who_comes_back_sees_their_rank_and_nothing_moves_when_it_arrives() {
    let home = tempfile::tempdir().unwrap();
    let mut player = opening(&home);
    for seed in 0..5 {
        player
            .misses("rank is now")
            .keys(&format!("{seed}\nwrgb\n{}\n", Seed::new(seed).secret(Rules::CLASSIC)));
        if seed < 4 {
            player.menu("Play a seed");
        }
    }
    player.sees("Your rank is now");
    assert_snapshot!("ranked", player.menu("Statistics").at_three_sizes());
    for (width, height) in [(40, 16), (80, 24), (120, 35)] {
        let context = Context::new(Settings::default(), Store::under(home.path()));
        player.app = App::new(Start::Prompt(Rules::CLASSIC), context);
        let places = |screen: String| {
            ["New game", "▸ Seed", "Enter play"]
                .map(|text| screen.lines().position(|line| line.contains(text)).unwrap())
        };
        let before = places(player.screen(width, height));
        assert_eq!(places(player.wait().screen(width, height)), before);
    }
    player
        .sees("not played yet")
        .sees("Your rank: ")
        .sees("guesses a game")
        .keys("1d\n")
        .sees("A seed is");
}

#[test]
fn letters_at_the_seed_prompt_are_a_wrong_seed_and_enter_alone_plays() {
    let home = tempfile::tempdir().unwrap();
    opening(&home).keys("580\ngbyb\n");
    for word in ["dog", "test", "12o"] {
        let mut player = opening(&home);
        player.keys(word).sees("│ × A seed is a whole number, such as 580. │");
        player.keys("\n").sees(&format!("Seed {word}")).keys("12\n").sees("Seed 12");
    }
    opening(&home).keys(&"9".repeat(23)).sees("│ × That seed is too long.");
    opening(&home).keys("\n").sees("Guess 1 of 10");
    opening(&home).keys("↓↓↓").sees("▸ Training").keys("7").sees("▸ Seed 7");
    opening(&home).click("Resume").sees("1 G B Y B");
}

#[test]
fn a_retry_that_was_left_is_not_offered_as_resume() {
    let home = tempfile::tempdir().unwrap();
    let mut player = opening(&home);
    player.keys("580\ngbyb\ncbwb\ngbyy\ngcyr\ngryc\ntwwrg\n").sees("Row 3 is best");
    assert!(!player.app.farewell().contains("resume"));
    opening(&home).misses("Resume").keys("\t").sees("no unfinished");
    opening(&home).menu("History").keys("\n\n").sees("Row 3 is best");
}

#[test]
fn a_puzzle_that_is_started_again_by_its_seed_does_not_count() {
    let puzzle = || Session::puzzle(Rules::CLASSIC, Seed::new(31)).unwrap();
    for (first_time, solved) in [("", 1), ("\t", 0), ("wwww\n", 0), ("⎋⇲↑↑↑↑\ny", 0), ("cwcr\n", 1)]
    {
        let mut first = Player::new(puzzle());
        first.keys(first_time);
        let mut second = Player::at(first.store.clone(), puzzle(), Settings::default());
        let is_replay =
            second.keys("cwcr\n").sees("Solved in 1 try").words().contains("played before");
        let stats = second.store.archive().stats(Rules::CLASSIC, &jiff::ZonedDateTime::now());
        assert_eq!(
            stats.puzzles.iter().map(|level| level.1).sum::<usize>(),
            solved,
            "{first_time:?}"
        );
        assert_eq!(is_replay, !first_time.is_empty(), "{first_time:?}");
    }
}

#[test]
fn a_fresh_game_never_keeps_or_shows_a_seed_that_was_met_however_soon_it_is_played() {
    for guesses in ["", "wwrg\nccyy\n"] {
        let mut first = Player::seeded(580);
        first.keys(SAMPLE_GAME);
        let mut game = Session::seeded(Rules::CLASSIC, Seed::new(580));
        game.seed_is_unchecked = true;
        let context = Context::new(Settings::default(), first.store.clone());
        (first.app, first.waits) = (App::new(game.into(), context), false);
        let rows = |player: &mut Player| {
            let screen = player.screen(80, 24);
            Vec::from_iter(screen.lines().map(|line| String::from_iter(line.chars().take(36))))
        };
        let before = rows(first.keys(guesses).misses("Seed"));
        first.wait().sees("Seed").misses("Seed 580 ").misses("played before");
        assert_eq!(rows(&mut first), before);

        let latest = first.keys("wrgb\nwrgg\n").store.archive().entries.remove(0).session;
        assert!(latest.seed() != Some(Seed::new(580)) && !latest.rows().is_empty());
        assert_eq!(first.store.archive().entries.len(), 2);
    }
}

#[test]
fn a_fresh_puzzle_that_was_met_is_made_again() {
    let mut puzzle = Session::puzzle(Rules::CLASSIC, Seed::new(31)).unwrap();
    let mut first = Player::new(puzzle.clone());
    first.keys("cwcr\n");
    puzzle.seed_is_unchecked = true;
    let mut second = Player::at(first.store.clone(), puzzle, Settings::default());
    second.sees("Just one code fits").misses("Puzzle 31 ").misses("played before");
}
