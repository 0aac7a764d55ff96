//! These tests cover the ways to a daily game, and what its card offers.

use std::time::Duration;

use jiff::ToSpan;

use super::*;
use crate::play::today;

#[test]
fn the_menu_steps_through_the_days_as_far_as_today_and_says_how_each_went() {
    let (mut player, day) = (Player::seeded(580), |ago: i64| today() - ago.days());
    let secret = Session::daily(day(1)).secret().unwrap();
    let miss = if Session::daily(day(2)).secret().unwrap().to_string() == "wrgb" {
        "wwrg"
    } else {
        "wrgb"
    };
    player.keys("⎋").select("Daily game").keys("←\n").sees(&format!("Daily {}", day(1)));
    player.keys(&format!("{secret}\n⎋")).select("Daily game").keys(&format!("←←\n{miss}\n⎋"));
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
