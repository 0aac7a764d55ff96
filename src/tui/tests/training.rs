//! These tests cover training in the full-screen game.

use insta::assert_snapshot;

use super::*;

fn trainee() -> Player {
    let mut player = Player::new(Start::Training(Rules::CLASSIC));
    player.sees("Something new").sees("A right color earns one ●").keys("\n");
    player
}

/// Starts training on this board, with `progress` as the text of the training file in `home`.
fn trainee_with(home: &TempDir, progress: &str, rules: Rules) -> Player {
    std::fs::write(home.path().join("training.json"), progress).unwrap();
    Player::at(Store::under(home.path()), Start::Training(rules), Settings::default())
}

impl Player {
    /// Skips exercises and cards until `text` shows.
    #[track_caller]
    fn skip_to(&mut self, text: &str) -> &mut Self {
        for _ in 0..12 {
            if self.words().contains(text) {
                break;
            }
            self.keys("/\n");
        }
        self.sees(text)
    }
}

#[test]
fn a_round_is_played_with_a_second_try_a_hint_a_card_and_a_summary() {
    let mut player = trainee();
    player.sees("What does this guess earn?").keys("1\n").sees("Type two numbers").keys("1\n");
    player.sees("Right").keys("\n20\n").sees("Try once more").keys("11\n").sees("Right, with help");
    player.keys("\n\t").sees("one color at a time").misses("earns").keys("↓↓").sees("●0 ○1");
    player.keys("⌫⌫/").sees("Skipped").keys("\n");
    assert_snapshot!(
        "card",
        player.sees("Something new").sees("Check your guess").at_three_sizes()
    );
    player.keys("\n\n").sees("4 of 5").sees("Choose an answer").keys("7").sees("Choose an answer");
    assert_snapshot!("check", player.keys("↓↓").sees("▸ No, row 1 rules it out").at_three_sizes());
    player.keys("y").sees("▸ Yes, it fits").keys("\n").sees("If the secret were").keys("\n/\n");
    player
        .sees("of 5 right")
        .sees("Two more right answers, and you have practiced scoring")
        .sees("An answer with help does not count")
        .sees("The next round works on")
        .keys("t")
        .sees("The next round works on")
        .keys("a")
        .sees("1 of 5");
}

#[test]
fn a_mistake_is_retried_from_the_card_and_comes_back_in_training_with_notes() {
    let mut player = Player::seeded(580);
    player
        .keys("gbyb\ncbwb\ngbyy\ngcyr\ngryc\nt")
        .sees("Try row 3 again")
        .keys("⎋")
        .menu("Statistics");
    player
        .sees("Check your guess against every row ▇")
        .misses("▸ Check")
        .sees("0.50")
        .sees("Too soon to say")
        .sees("Finish 4 more games");
    player
        .sees("What do I work on?")
        .keys("t")
        .sees("Statistics")
        .keys("\n")
        .skip_to("Technique: places")
        .skip_to("A position of yours");
    player.sees("▸ ? [ ]").keys("^nw⎋").sees("×").keys("wwww\n").sees("Try once more");
    player.keys("wwww\n").sees("Not quite").sees("yours").sees("One answer is");
    assert_snapshot!("missed", player.at_three_sizes());
    assert_eq!(player.store.archive().entries.len(), 1);
}

#[test]
fn two_guesses_are_chosen_between_by_mouse_in_the_players_own_symbols() {
    let home = tempfile::tempdir().unwrap();
    let learned = ["check", "opener", "new_colors", "split"]
        .map(|habit| format!(r#""{habit}":"2027-01-01T00:00:00Z""#));
    let progress =
        format!(r#"{{"format":2,"scoring":3,"listing":3,"learned":{{{}}}}}"#, learned.join(","));
    let digits = Rules::CLASSIC.adjust().symbols("12345678".parse().unwrap()).build().unwrap();
    let mut player = trainee_with(&home, &progress, digits);
    player
        .sees("Test several codes at once with a guess")
        .click("Enter next")
        .sees("Which guess is better?")
        .misses(" W ");
    assert_snapshot!("pick", player.at_three_sizes());
    assert_snapshot!("picked", player.keys("↑\n").sees("yours").at_three_sizes());
    player.click("Enter next").click_in((80, 24), "  ?  ", 8).sees("yours");
}

#[test]
fn a_damaged_training_file_is_reported_and_set_aside() {
    let home = tempfile::tempdir().unwrap();
    let mut player = trainee_with(&home, "{", Rules::CLASSIC);
    player
        .sees("training.json cannot be read")
        .sees("training.damaged-1.json")
        .keys("\n11\n")
        .sees("Right");
    assert_eq!(std::fs::read_to_string(home.path().join("training.damaged-1.json")).unwrap(), "{");
    assert_eq!(player.store.archive().progress.score(&crate::teach::training::Topic::Scoring), 1);
}

#[test]
fn a_slash_between_two_counts_is_no_skip() {
    trainee().keys("0/").misses("Skipped").keys("⌫⌫/").sees("Skipped");
}

#[test]
fn counts_that_cannot_be_cost_no_try() {
    trainee()
        .keys("99\n")
        .sees("18 marks for 4 pegs")
        .keys("31\n11\n")
        .sees("Right")
        .misses("with help");
}

#[test]
fn dates_that_a_clock_left_far_ahead_are_brought_back_and_saved() {
    let home = tempfile::tempdir().unwrap();
    let (path, today) = (home.path().join("training.json"), crate::play::today());
    let soon = today + jiff::Span::new().days(21);
    let progress = serde_json::json!({"format": 2, "last": "2099-01-01", "learned": {"check": "2099-01-01T00:00:00Z"},
        "mistakes": {"far#2": {"passes": 1, "due": "2099-01-03", "shown": ["2099-01-01"]}, "near#2": {"passes": 3, "due": soon}}});
    trainee_with(&home, &progress.to_string(), Rules::CLASSIC);
    let text = std::fs::read_to_string(&path).unwrap();
    let saved: serde_json::Value = serde_json::from_str(&text).unwrap();
    assert!(!text.contains("2099-") && saved["learned"]["check"].is_string(), "{text}");
    assert_eq!(saved["mistakes"]["far#2"]["due"], today.to_string());
    assert_eq!(saved["mistakes"]["near#2"]["due"], soon.to_string());
}

#[test]
fn the_codes_that_are_left_are_entered_one_by_one_under_the_rows() {
    let home = tempfile::tempdir().unwrap();
    let progress = r#"{"format":2,"scoring":3,"habits":{"check":3,"opener":1,"new_colors":3}}"#;
    let rules = Rules::CLASSIC;
    let mut player = trainee_with(&home, progress, rules);
    player.keys("\n\n").sees("To list the codes").keys("\n").sees("Enter them all");
    let row = |line: &str| {
        let pegs = String::from_iter(line.chars().filter(char::is_ascii_uppercase));
        let count = |mark| line.matches(mark).count() as u8;
        let feedback = mastermind::Feedback::new(count('●'), count('○'));
        Some(mastermind::Row::new(rules.parse(&pegs).ok()?, feedback))
    };
    let rows: Vec<_> = player.screen(80, 24).lines().filter_map(row).collect();
    let codes: Vec<_> = rules.codes().filter(|code| code.ruled_out_by(&rows).is_none()).collect();
    player.keys(&format!("{}\n", rows[0].guess())).sees("row 1 would have four ●");
    player.keys(&format!("{}\n", codes[0])).sees("Yes, that fits");
    player.keys(&format!("{}\n", codes[0])).sees("found that one already");
    player.keys("\t").sees(&format!("One that is missing differs from {}", codes[0]));
    for code in &codes[1..] {
        player.keys(&format!("{code}\n"));
    }
    player.sees("Right, with help");
}

#[test]
fn the_smallest_window_shows_every_color_and_the_hint_of_a_deduction() {
    let home = tempfile::tempdir().unwrap();
    let mut player = trainee_with(&home, r#"{"format":2,"scoring":3}"#, Rules::CLASSIC);
    player.skip_to("Technique: places").keys("\n").sees("Which color is peg");
    assert_snapshot!("deduction", player.keys("\t↓").at_three_sizes());
    let screen = player.screen(40, 16);
    assert!(screen.contains("Cyan") && !screen.contains("PgDn: more"), "{screen}");
    assert_snapshot!("deduced", player.keys("/").sees("Skipped").at_three_sizes());
}
