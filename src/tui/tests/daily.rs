//! These tests cover the ways to a daily game, and what its card offers.

use std::time::Duration;

use jiff::{ToSpan, civil::Date};

use super::*;
use crate::play::today;

/// Returns the keys that win the daily game of `date`, and those of a guess that does not.
fn win_and_miss(date: Date) -> [String; 2] {
    let secret = Session::daily(date).secret().unwrap().to_string();
    let miss = if secret == "wrgb" { "wwrg" } else { "wrgb" };
    [format!("{secret}\n"), format!("{miss}\n")]
}

/// Opens today's game for a player who has won each of the last three days in time.
fn on_a_streak_of_three() -> Player {
    let mut player = Player::seeded(580);
    for ago in 1..=3 {
        let keys = "←".repeat(ago) + "\n" + &win_and_miss(today() - (ago as i64).days())[0];
        player.keys("⎋").select("Daily game").keys(&keys);
    }
    // The app is closed first, so that nothing writes to a record while it is being changed.
    let (store, home) = (player.store.clone(), player._home.take().unwrap());
    drop(player);
    for entry in store.archive().entries {
        let path = home.path().join("games").join(entry.saved.file);
        let record = std::fs::read_to_string(&path).unwrap();
        std::fs::write(path, record.replace(r#""on_time":false"#, r#""on_time":true"#)).unwrap();
    }
    Player { _home: Some(home), ..Player::at(store, Session::daily(today()), Settings::default()) }
}

#[test]
fn starting_todays_game_over_asks_first_and_names_the_streak() {
    let cost = "If you play it again, this game will not count, and your daily streak of 3 days \
                will end.";
    let (mut player, [win, miss]) = (on_a_streak_of_three(), win_and_miss(today()));
    player.keys(&miss).menu("Replay").sees_at_every_size(cost).keys("\n").sees("Start over?");
    player.keys("⎋⎋").menu("History").keys("\na").sees_at_every_size(cost);
    player.keys("n\n").keys(&win).sees("Daily streak: 4 days running");

    let mut player = on_a_streak_of_three();
    player.keys(&miss).menu("Replay").keys("y").sees("Guess 1 of 10").sees("practice");
}

#[test]
fn a_late_game_says_so_before_its_first_guess() {
    let mut player = on_a_streak_of_three();
    player.misses("too late").keys("⎋").select("Daily game").keys("←←←←\n");
    player.sees_at_every_size("this game is too late for the daily streak.");
    player.keys(&win_and_miss(today() - 4.days())[1]).misses("too late");
}

#[test]
fn the_menu_says_why_a_win_added_nothing_to_the_streak() {
    let [win, miss] = win_and_miss(today());
    let seed = Session::daily(today()).seed().unwrap();
    for (before, keys, state) in [
        (String::new(), format!("{miss}\t\t{win}"), "won in 2, assisted"),
        (format!("{seed}\n{win}"), win.clone(), "won in 1, played before"),
    ] {
        let mut player = Player::new(Start::Prompt(Rules::CLASSIC));
        player.keys(&before).menu("Daily game").keys(&keys);
        player.keys("⎋").select("Daily game").sees_at_every_size(state);
    }
    let mut player = on_a_streak_of_three();
    let late = format!("←←←←\n{}⎋", win_and_miss(today() - 4.days())[0]);
    player.keys("⎋").select("Daily game").keys(&late).select("Daily game");
    player.keys("←←←").sees("won in 1").misses("late").keys("←");
    player.sees_at_every_size("won in 1, late");

    let date = today() + 3.days();
    let mut player = Player::new(Session::daily(date));
    let (game, _) = player.keys(&win_and_miss(date)[0]).store.daily(date);
    assert_eq!(crate::text::result::why_not_in_streak(&game), Some("early"));
}

#[test]
fn the_card_of_a_daily_game_tells_its_two_streaks_apart() {
    let mut player = on_a_streak_of_three();
    player.keys(&win_and_miss(today())[0]).sees("Daily streak: 4 days").sees("win streak best");
}

#[test]
fn a_setting_that_opens_the_coach_asks_first_in_a_game_that_was_begun_without_it() {
    let (mut first, [win, miss]) = (on_a_streak_of_three(), win_and_miss(today()));
    let (game, _) = first.keys(&miss).store.daily(today());
    let coached = Settings { coach: true, ..Settings::default() };
    let mut player = Player::at(first.store.clone(), game, coached);
    player.sees("streak of 3 days will end").misses("assisted").keys(&win).sees("4 days running");
}

#[test]
fn giving_up_todays_game_names_the_streak() {
    on_a_streak_of_three()
        .menu("Give up")
        .sees_at_every_size("The game will be a loss, and your daily streak of 3 days will end.")
        .keys("y")
        .sees("Your daily streak ended at 3");
}

#[test]
fn the_menu_steps_through_the_days_as_far_as_today_and_says_how_each_went() {
    let (mut player, day) = (Player::seeded(580), |ago: i64| today() - ago.days());
    let ([win, _], [_, miss]) = (win_and_miss(day(1)), win_and_miss(day(2)));
    player.keys("⎋").select("Daily game").keys("←\n").sees(&format!("Daily {}", day(1)));
    player.keys(&format!("{win}⎋")).select("Daily game").keys(&format!("←←\n{miss}⎋"));
    player.select("Daily game").keys("←←←\n").menu("Give up").keys("y⎋").select("Daily game");
    for (keys, ago, state) in
        [("→", 0, "not played"), ("←", 1, "won in 1"), ("←", 2, "begun"), ("←", 3, "lost")]
    {
        player.keys(keys).sees(&format!("← {} → {state}", day(ago)));
        let narrow = format!("Daily game ← {} → {state}", day(ago).strftime("%m-%d"));
        assert!(player.screen(40, 16).contains(&narrow));
    }
    let stats = player.store.archive().stats(Rules::CLASSIC, &jiff::ZonedDateTime::now());
    assert_eq!((stats.played, stats.daily_streak.best), (2, 0));
}

#[test]
fn the_card_of_an_earlier_day_leads_to_todays_game_and_only_a_countdown_wakes_it() {
    let game = Session::daily(today().yesterday().unwrap());
    let mut player = Player::new(game.clone());
    player.keys(&format!("{}\n", game.secret().unwrap())).sees("Today's daily game is ready.");
    assert_eq!(player.sees("x share").app.time_to_next_look(), None);
    player.keys("\n").sees(&format!("Daily {}", today())).sees("Guess 1 of 10");
    assert_eq!(player.app.time_to_next_look(), None);

    let secret = Session::daily(today()).secret().unwrap();
    player.keys(&format!("{secret}\n")).sees("Next daily game in").sees("Enter new game");
    assert!(player.app.time_to_next_look().unwrap() <= Duration::from_secs(60));
    assert!(player.screen(40, 16).contains("x share"));
}

#[test]
fn the_opening_screen_looks_at_the_clock_every_minute_while_todays_game_waits() {
    let mut player = on_a_streak_of_three();
    assert_eq!(player.app.time_to_next_look(), None);
    player.menu("Play a seed").sees("not played yet; streak 3");
    assert!(player.app.time_to_next_look().unwrap() <= Duration::from_secs(60));
}

#[test]
fn the_card_of_a_long_daily_game_has_room_for_the_next_one_at_every_size() {
    let game = Session::daily(today());
    let miss = if game.secret().unwrap().to_string() == "wwww" { "rrrr\n" } else { "wwww\n" };
    let mut player = Player::new(game);
    player.keys(&miss.repeat(10));
    for (width, height) in [(40, 16), (80, 10)] {
        let screen = player.screen(width, height);
        assert!(screen.contains("The secret was") && screen.contains("Next daily"), "{screen}");
    }
}
