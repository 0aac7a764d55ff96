//! These tests check which games count in the statistics, and how the daily streak is kept.

use std::fs;
use std::path::Path;

use jiff::{Span, Timestamp, civil::Date, tz::Offset};
use mastermind::{Rules, Seed};
use serde_json::{Value, json};

use super::saving::{history, play, records};
use super::{home, pty::Terminal, run_in};

#[test]
fn only_fair_games_count() {
    let home = home();
    for (args, lines) in [
        ("--seed 12", "bygw\n"),
        ("--seed 12", "bygw\n"),
        ("--seed 580", "gbyb\nhint\nhint\ngryc\n"),
        ("--secret wrgb", "wrgb\n"),
        ("--seed 1", "wwww\n"),
        ("--seed 1", "ccyw\n"),
        ("resume", "ccyw\n"),
        ("--seed 12 --preset super", "byygw\n"),
    ] {
        play(home.path(), args, lines);
    }
    assert_eq!(
        history(home.path(), "counted"),
        json!([true, false, false, false, false, false, true])
    );
}

#[test]
fn a_game_opened_twice_before_any_guess_is_one_game() {
    for (args, first_guess, counted) in [
        ("daily --date 2026-12-25", "rrrr\r", json!([true, false])),
        ("--seed 20261225", "wwrr\r", json!([true])),
    ] {
        let home = home();
        let [mut one, mut other] = [(); 2].map(|()| Terminal::game(home.path(), args));
        other.sees("Guess 1");
        one.sees("Guess 1").send(first_guess).sees("Guess 2");
        other.send("wwrr\rgbyc\rq").wait();
        assert_eq!(history(home.path(), "counted"), counted);
    }
}

#[test]
fn a_game_that_another_has_continued_to_its_end_is_no_longer_unfinished() {
    let home = home();
    play(home.path(), "--seed 12", "rrgg\n");
    play(home.path(), "--seed 12", "rrgg\nwbgb\nbygw\n");
    run_in(home.path(), "resume", "").fails(1, "no unfinished game");
    let stats = run_in(home.path(), "stats --json", "").json();
    assert_eq!(json!([stats["won"], stats["unfinished"], stats["uncounted"]]), json!([1, 0, 0]));

    play(home.path(), "--seed 12", "rrgg\n");
    run_in(home.path(), "resume", "").says("Guess 1: rrgg");
}

#[test]
fn a_restarted_seed_is_told_what_it_takes_to_count_and_is_ruled_out_only_when_that_is_certain() {
    for (lines, is_ruled_out, counted) in [
        ("wwrg\ngive up\n", false, json!([true])),
        ("give up\n", false, json!([false, false])),
        ("cccc\nbygw\n", true, json!([false, false])),
    ] {
        let home = home();
        play(home.path(), "--seed 12", "wwrg\n");
        let said = play(home.path(), "--seed 12", lines);
        assert!(said.contains("only if it begins as you began this seed before: wwrg."), "{said}");
        assert!(said.contains("You can resume it"), "{said}");
        assert_eq!(said.contains("will not count"), is_ruled_out, "{said}");
        assert_eq!(said.contains("does not count"), counted[0] == false, "{said}");
        assert_eq!(history(home.path(), "counted"), counted);
    }
}

#[test]
fn help_in_any_game_of_a_seed_keeps_the_others_from_counting_and_stays_in_the_history() {
    let home = home();
    play(home.path(), "--seed 12", "wwrg\n");
    play(home.path(), "--seed 12", "wwrg\nhint\nhint\n");
    assert!(play(home.path(), "--seed 12", "wwrg\nbygw\n").contains("will not count"));
    assert_eq!(history(home.path(), "assisted"), json!([false, true, false]));
    assert_eq!(history(home.path(), "counted"), json!([false, false, false]));
}

#[test]
fn line_mode_says_at_the_start_and_at_the_end_that_a_game_with_help_does_not_count() {
    let home = home();
    assert!(!play(home.path(), "--seed 12", "wwrg\nhint\nhint\n").contains("since"));
    let said = play(home.path(), "resume", "bygw\n");
    let (before, after) = said.split_once("Enter your guess").unwrap();
    assert!(before.contains("This will not count, since you have had help."), "{said}");
    assert!(after.contains("This does not count, since you have had help."), "{said}");
}

#[test]
fn a_game_does_not_take_the_place_of_a_beginning_in_another_mode() {
    let home = home();
    play(home.path(), "daily --date 2026-12-25", "wwrg\n");
    play(home.path(), "--seed 20261225", "wwrg\ngbyc\n");
    assert_eq!(history(home.path(), "mode"), json!(["game", "daily"]));
    assert_eq!(history(home.path(), "counted"), json!([true, false]));
    let resumed = play(home.path(), "resume", "");
    assert!(resumed.contains("Guess 1: wwrg") && resumed.contains("will not count"), "{resumed}");
}

#[test]
fn a_win_without_a_verdict_stands_when_its_seed_is_begun_under_a_clock_that_was_set_back() {
    let home = home();
    play(home.path(), "--seed 12", "bygw\n");
    let ahead = json!(Timestamp::now() + Span::new().hours(5));
    edit(&records(home.path())[0], |game| {
        game.as_object_mut().unwrap().remove("first_of_seed");
        (game["started"], game["updated"]) = (ahead.clone(), ahead.clone())
    });
    play(home.path(), "--seed 12", "rrrr\n");
    assert_eq!(run_in(home.path(), "stats --json", "").json()["won"], 1);
}

#[test]
fn a_win_that_was_never_settled_counts_if_the_first_game_went_its_own_way_only_afterwards() {
    for (before, after, won) in [
        ("rrgg\n", "wwww\n", 1),
        ("rrgg\n", "wbgb\nbygw\n", 1),
        ("rrgg\n", "hint\nhint\n", 1),
        ("rrgg\n", "give up\n", 1),
        ("rrgg\nwwww\n", "", 0),
        ("rrgg\nwwww\n", "cccc\n", 0),
    ] {
        let home = home();
        let mut first = Terminal::game(home.path(), "--seed 12 --plain");
        first.send(before).sees(&format!("Guess {} of", before.lines().count() + 1));
        play(home.path(), "--seed 12", "rrgg\nwbgb\nbygw\n");
        first.send(&format!("{after}\x04")).wait();
        for record in records(home.path()) {
            edit(&record, |game| _ = game.as_object_mut().unwrap().remove("first_of_seed"));
        }
        let wins = || run_in(home.path(), "stats --json", "").json()["won"].clone();
        assert_eq!(wins(), won, "{before}{after}");
        if after == "wwww\n" {
            play(home.path(), "resume", "cccc\n");
            assert_eq!(wins(), won);
        }
    }
}

fn edit(record: &Path, change: impl Fn(&mut Value)) {
    let mut fields: Value = serde_json::from_slice(&fs::read(record).unwrap()).unwrap();
    change(&mut fields);
    fs::write(record, fields.to_string()).unwrap();
}

#[test]
fn a_loss_stands_when_the_clock_is_set_back() {
    let home = home();
    play(home.path(), "--seed 12", &"rrrr\n".repeat(10));
    // To a later game, a clock that has been set back looks the same as a clock that used to be
    // ahead.
    let ahead = json!(Timestamp::now() + Span::new().hours(5));
    edit(&records(home.path())[0], |game| {
        (game["started"], game["updated"]) = (ahead.clone(), ahead.clone())
    });
    play(home.path(), "--seed 12", "bygw\n");
    let stats = run_in(home.path(), "stats --json", "").json();
    assert_eq!(json!([stats["played"], stats["won"]]), json!([1, 0]));
}

#[test]
fn a_secret_that_was_shown_stays_known_when_the_clock_is_set_back() {
    let home = home();
    play(home.path(), "--seed 12", "rrrr\n");
    let ahead = json!(Timestamp::now() + Span::new().hours(5));
    edit(&records(home.path())[0], |game| {
        (game["started"], game["updated"]) = (ahead.clone(), ahead.clone())
    });
    play(home.path(), "--seed 12", "wwww\ngive up\n");
    play(home.path(), "resume", "bygw\n");
    assert_eq!(run_in(home.path(), "stats --json", "").json()["won"], 0);
}

fn seed_of(date: Date) -> Seed {
    date.strftime("%Y%m%d").to_string().parse().unwrap()
}

/// Returns the daily streak that `stats` reports to someone whose clock is `hours` ahead of UTC.
fn streak(home: &Path, hours: i8) -> Value {
    streaks(home, &format!("TZ=XXX{}", -hours))[1].clone()
}

/// Stores a daily game that was won exactly `days_ago` days ago, by someone whose clock is `hours`
/// ahead of UTC. If `with_clock` is true, the record also holds that offset and says that the game
/// was played on time.
fn won_daily(home: &Path, days_ago: i64, hours: i8, with_clock: bool) {
    let time = Timestamp::now() - Span::new().hours(24 * days_ago);
    let date = Offset::constant(hours).to_datetime(time).date();
    let mut record = json!({
        "format": 1, "game": date, "revision": 1, "mode": "daily", "date": date,
        "rules": { "pegs": 4, "colors": 6, "guesses": 10, "repeats": true, "hard": false, "digits": false },
        "seed": seed_of(date).number(), "moves": [seed_of(date).secret(Rules::CLASSIC).to_string()],
        "started": time, "updated": time, "assisted": false,
    });
    if with_clock {
        (record["on_time"], record["utc_offset"]) = (true.into(), (3600 * i32::from(hours)).into());
    }
    fs::create_dir_all(home.join("games")).unwrap();
    fs::write(home.join(format!("games/x-daily-{date}.json")), record.to_string()).unwrap();
}

#[test]
fn the_daily_streak_runs_back_from_today_or_yesterday() {
    for with_clock in [false, true] {
        let home = home();
        for (days_ago, expected) in [(4, 0), (2, 0), (1, 2), (0, 3)] {
            won_daily(home.path(), days_ago, 0, with_clock);
            assert_eq!(streak(home.path(), 0), expected);
        }
    }
}

#[test]
fn dailies_played_late_count_as_games_and_make_no_streak() {
    let home = home();
    for days_ago in 0..4 {
        let date = jiff::ZonedDateTime::now().date() - Span::new().days(days_ago);
        let secret = seed_of(date).secret(Rules::CLASSIC);
        let said = play(home.path(), &format!("daily --date {date}"), &format!("{secret}\n"));
        let before_the_guess = said.split("Enter your guess").next().unwrap();
        assert_eq!(before_the_guess.contains("too late for the daily streak"), days_ago > 0);
    }
    let stats = run_in(home.path(), "stats --json", "").json();
    assert_eq!(json!([stats["played"], stats["daily_streak"]]), json!([4, 1]));
    run_in(home.path(), "stats", "").says("4 wins in a row, best 4").says("1 day in a row");
}

#[test]
fn changing_time_zone_loses_nobody_a_streak() {
    for (from, to) in [(-12, 14), (14, -12)] {
        let home = home();
        (1..=3).for_each(|days_ago| won_daily(home.path(), days_ago, from, true));
        assert_eq!(streak(home.path(), to), 3);
        if to > from {
            // Moving east across the date line made the player skip a date.
            won_daily(home.path(), 0, to, true);
            assert_eq!(streak(home.path(), to), 4);
        }
    }
}

/// Returns the setting of a time zone in which it is now `seconds` past the start of a date, and
/// that date.
fn zone_at(seconds: i32) -> (String, Date) {
    let now = Timestamp::now();
    let since_midnight = now.as_second().rem_euclid(86_400) as i32;
    let behind = (since_midnight - seconds).rem_euclid(86_400);
    let zone = format!("TZ=XXX{}:{:02}:{:02}", behind / 3600, behind / 60 % 60, behind % 60);
    (zone, Offset::from_seconds(-behind).unwrap().to_datetime(now).date())
}

/// Types `lines` into the daily game of `date`, and returns all that the terminal showed. The words
/// `secret` and `miss` in them stand for the secret and for another code.
fn play_daily(home: &Path, zone: &str, date: Date, lines: &str) -> String {
    let script = format!("{zone} \"$0\" daily --date {date} --plain --share");
    let secret = seed_of(date).secret(Rules::CLASSIC).to_string();
    let mut game = Terminal::script(home, &script);
    let miss = if secret == "wrgb" { "rgby" } else { "wrgb" };
    game.send(&(lines.replace("secret", &secret).replace("miss", miss) + "\x04")).wait();
    String::from_utf8_lossy(&game.output).into()
}

#[test]
fn a_friends_date_keeps_the_streak_once_todays_game_is_won_too() {
    let (home, (zone, today)) = (home(), zone_at(23 * 3600));
    let play = |days, lines| play_daily(home.path(), &zone, today + Span::new().days(days), lines);
    let early = play(1, "secret\n");
    assert!(early.contains("1 day running") && !early.contains("not begun"), "{early}");
    assert!(play(0, "secret\n").contains("2 days running.\r\nNext daily game in 25 hours."));
    assert!(play(3, "").contains("your daily streak will end on that day"));
}

#[test]
fn tomorrows_game_does_not_stand_in_for_todays() {
    let home = home();
    let (zone, today) = zone_at(23 * 3600);
    let play = |days, lines| play_daily(home.path(), &zone, today + Span::new().days(days), lines);
    play(-1, "secret\n");
    edit(&records(home.path())[0], |game| game["on_time"] = true.into());
    assert!(play(1, "secret\n").contains("1 day running"));
    assert!(play(0, "secret\n").contains("3 days running"));
}

#[test]
fn help_names_the_streak_that_it_would_end_and_ends_it_as_a_loss_does() {
    for ending in ["hint\nhint\nsecret\n", "give up\n"] {
        let (home, today) = (home(), Offset::UTC.to_datetime(Timestamp::now()).date());
        (1..=2).for_each(|days_ago| won_daily(home.path(), days_ago, 0, true));
        let asked = play_daily(home.path(), "TZ=UTC", today, "miss\nhint\n");
        assert!(asked.contains("your daily streak of 2 days will end"), "{asked}");
        Terminal::script(home.path(), "TZ=UTC \"$0\" daily")
            .sees("Guess 2")
            .send("\t")
            .sees("streak of 2 days");
        play_daily(home.path(), "TZ=UTC", today, ending);
        assert_eq!(streak(home.path(), 0), 0);
    }
}

#[test]
fn a_daily_game_that_is_finished_after_midnight_shows_its_streak() {
    let (home, (evening, today)) = (home(), zone_at(23 * 3600));
    let yesterday = today.yesterday().unwrap();
    play_daily(home.path(), &evening, yesterday, "miss\n");
    edit(&records(home.path())[0], |game| game["on_time"] = true.into());
    let ended = play_daily(home.path(), &evening, yesterday, "secret\n");
    assert_eq!(ended.matches("Daily streak: 1 day running").count(), 2, "{ended}");
}

#[test]
fn in_the_last_hour_the_opening_screen_counts_minutes_and_keeps_the_streak() {
    let (home, (zone, today)) = (home(), zone_at(86_400 - 1800));
    play_daily(home.path(), &zone, today, "secret\n");
    Terminal::script(home.path(), &format!("{zone} \"$0\"")).sees("next in 30 minutes; streak 1");
}

#[test]
fn the_opening_screen_and_the_card_wake_at_midnight() {
    // A machine that is too slow to draw both before midnight gets another try, with more time.
    let has_woken = [2, 8, 25].into_iter().any(|seconds_left| {
        let (home, (zone, today)) = (home(), zone_at(86_400 - seconds_left));
        play_daily(home.path(), &zone, today, "secret\n");
        let run = |args| Terminal::script(home.path(), &format!("{zone} \"$0\" {args}"));
        let (mut opening, mut card) = (run(String::new()), run(format!("daily --date {today}")));
        let has_counted_down = |screen: &mut Terminal, afterwards| {
            screen.until("the daily game", |screen| {
                screen.words().contains("in 1 minute") || screen.words().contains(afterwards)
            });
            !screen.words().contains(afterwards)
        };
        let (offer, sentence) = ("not played yet", "Today's daily game is ready.");
        let counted_down =
            has_counted_down(&mut opening, offer) && has_counted_down(&mut card, sentence);
        opening.sees(offer);
        card.sees(sentence).sees("Enter today's game").sees("Hole in one!");
        counted_down
    });
    assert!(has_woken);
}

#[test]
fn a_streak_that_ends_is_named_and_the_best_is_kept() {
    for (newest_win, ending, sentence) in [
        (1, "give up\n", "Your daily streak ended at 3 days."),
        (1, "miss\nhint\nhint\nsecret\n", "Your daily streak ended at 3 days."),
        (2, "secret\n", "1 day running.\r\nYour last daily streak ended at 3 days."),
    ] {
        let (home, (zone, today)) = (home(), zone_at(12 * 3600));
        for days_ago in (newest_win..newest_win + 3).rev() {
            play_daily(home.path(), &zone, today - Span::new().days(days_ago), "secret\n");
        }
        for record in records(home.path()) {
            edit(&record, |game| game["on_time"] = true.into());
        }
        let said = play_daily(home.path(), &zone, today, ending);
        assert!(said.contains(sentence), "{said}");
        assert_eq!(streaks(home.path(), &zone)[2], 3);
    }
}

#[test]
fn a_streak_is_not_called_ended_while_it_can_go_on_and_its_coming_end_is_told() {
    let (home, (zone, today)) = (home(), zone_at(23 * 3600));
    let play = |days, lines| play_daily(home.path(), &zone, today + Span::new().days(days), lines);
    for (days, lines) in [(-3, "secret\n"), (-2, "secret\n"), (-1, "miss\n")] {
        play(days, lines);
    }
    for record in records(home.path()) {
        edit(&record, |game| game["on_time"] = true.into());
    }
    assert!(!play(0, "secret\n").contains("ended at"));
    assert!(play(-1, "secret\n").contains("4 days running"));
    assert!(play(1, "give up\n").contains("Your daily streak will end on that day."));
}

/// Returns the winning streak, the daily streak and the best daily streak in this time zone.
fn streaks(home: &Path, zone: &str) -> Value {
    let mut run = Terminal::script(home, &format!("{zone} \"$0\" stats --json"));
    run.wait();
    let stats: Value = serde_json::from_slice(&run.output).unwrap();
    json!([stats["streak"], stats["daily_streak"], stats["best_daily_streak"]])
}

#[test]
fn what_has_not_happened_yet_neither_ends_a_streak_nor_adds_to_the_daily_one() {
    for (days, hours_ahead, lines, expected) in [
        (1, 0, "give up\n", [1, 1, 1]),
        (365, 365 * 24, "give up\n", [1, 1, 1]),
        (365, 365 * 24, "secret\n", [2, 1, 1]),
    ] {
        let (home, (zone, today)) = (home(), zone_at(23 * 3600));
        play_daily(home.path(), &zone, today + Span::new().days(days), lines);
        let time = json!(Timestamp::now() + Span::new().hours(hours_ahead));
        edit(&records(home.path())[0], |game| {
            (game["started"], game["updated"]) = (time.clone(), time.clone());
            game["on_time"] = true.into();
        });
        play_daily(home.path(), &zone, today, "secret\n");
        assert_eq!(streaks(home.path(), &zone), json!(expected), "{days} {lines}");
    }
}

#[test]
fn leaving_says_what_the_command_of_a_daily_game_does() {
    for (keys, words) in [("wwrg\r", "Open that daily game:"), ("gbyc\r", "See this result again:")]
    {
        let home = home();
        let mut game = Terminal::game(home.path(), "daily --date 2026-12-25");
        game.sees("Guess 1").send(keys).send("\x03").wait();
        game.sees(&format!("{words} mastermind daily --date 2026-12-25"));
    }
}
