//! These tests cover typing at the seed prompt and in the row being guessed.

use crossterm::event::KeyEventKind;

use super::*;

#[test]
fn the_sample_input_gives_the_same_six_rows_as_a_pipe() {
    let input = include_str!("../../../tests/data/sample-input.txt");
    for text in [input.to_owned(), input.replace('\n', "\n^j")] {
        let mut player = Player::new(Start::Prompt(Rules::CLASSIC));
        player.keys(&text).sees("Guess 7 of 10");
        for row in [
            "1 B B B B ● · · ·",
            "2 B Y C R ● ● · ·",
            "3 G G R R ○ · · ·",
            "4 B G B C ● ○ · ·",
            "5 G G Y B ○ ○ ○ ·",
            "6 G G R B ○ ○ · ·",
        ] {
            player.sees(row);
        }
    }
}

#[test]
fn the_prompt_refuses_a_bad_seed_and_makes_a_fresh_one() {
    let mut player = Player::new(Start::Prompt(Rules::CLASSIC));
    player.keys("x1\n").sees("× A seed is a whole number").keys("-1\n");
    player.sees("Seed 18446744073709551615").keys("⎋\n").sees("Guess 1 of 10");
    let farewell = player.app.farewell();
    let seed = farewell.split("--seed ").nth(1).unwrap().trim();
    assert!(seed.parse::<u64>().unwrap() < 1_000_000);
}

#[test]
fn arrows_alone_play_and_stop_at_the_ends() {
    Player::seeded(12).keys("←↓↓↓↓→↑↑→↓↓↓→→→↓\n").sees("Solved in 1 guess");
}

#[test]
fn typing_overwrites_and_the_editing_keys_mend() {
    let mut player = Player::seeded(12);
    player.keys("r, G b y").sees("1 R G B Y Enter");
    player.keys("←←w").sees("R G W [Y]").keys("⌫").sees("R G [ ] Y");
    player.keys("←⌦").sees("R [ ] · Y").keys("^u").sees("▸ 1 [ ] · · ·");
    player.keys("rg^h").sees("R [ ] · ·");
}

#[test]
fn a_key_that_is_no_color_shows_under_the_cursor_until_the_next_replaces_it() {
    let mut player = Player::seeded(580);
    assert_eq!(
        player.keys("gbx").sees("1 G B [x] ·").error(),
        "X is not a color. Type W, R, G, B, Y or C."
    );
    player.keys("⌫").sees("1 G B [ ] ·").misses("not a color");
    player.keys("xyb").sees("1 G B Y B Enter").misses("not a color");
    player.keys("z").sees("G B Y B +z").sees("Z is not a color").keys("⌫\n").sees("Guess 2 of 10");
    player.keys("grycx\n").sees("X is not a color").sees("2 [ ] · · ·");
}

#[test]
fn a_typed_row_that_is_refused_names_the_cause_costs_nothing_and_is_emptied() {
    for (word, cause) in [
        ("wsdg", "S and D are not colors. Type W, R, G, B, Y or C."),
        ("wrongly", "O, N and L are not colors. Type W, R, G, B, Y or C."),
        ("gbxy", "X is not a color. Type W, R, G, B, Y or C."),
        ("1234", "1, 2, 3 and 4 are not colors. Type W, R, G, B, Y or C."),
        ("wrgbyc", "That is too many pegs. Type all 4 again."),
        ("by", "That is 2 pegs short. Type all 4 again."),
        ("пкгы", "п, к, г and ы are not colors. Check the keyboard layout."),
    ] {
        let mut player = Player::seeded(12);
        assert_eq!(player.keys(word).keys("\n").sees("1 [ ] · · ·").error(), cause);
        player.keys("bygw\n").sees("Solved in 1 guess");
    }
}

#[test]
fn a_row_that_the_arrows_had_a_part_in_stays_with_the_cursor_on_its_first_gap() {
    Player::seeded(12).keys("→bygw\n").sees("1 peg short").sees("1 [ ] B Y G").misses("+w");
    Player::seeded(12).keys("b→gw\n").sees("1 B [ ] G W").keys("y\n").sees("Solved in 1 guess");
    Player::seeded(12).click("Blue").keys("yxzgw\n").sees("X and Z").sees("1 B Y G W");
}

#[test]
fn a_paste_never_drops_a_character() {
    let mut player = Player::seeded(580);
    player.paste("gbxyb").sees("1 G B !x! Y +b").sees("X is not a color");
    player.keys("\n").sees("Guess 1 of 10");
    player.paste("gsdc").keys("⇱→ry\n").sees("Solved in 1 guess");
}

#[test]
fn a_secret_being_set_marks_no_color_and_no_error_gives_a_key_away() {
    let mut player = Player::new(Start::Versus(Match::new(Rules::CLASSIC)));
    player.keys("g←").misses("▸ G").keys("→e").sees("? [?] · ·");
    let unnamed = "That key is not a color here. Type W, R, G, B, Y or C.";
    assert_eq!(player.error(), unnamed);
    assert_eq!(player.keys("^u").paste("red grene").error(), unnamed);
}

#[test]
fn every_error_is_one_plain_line() {
    let ten = Rules::CLASSIC.adjust().pegs(8).colors(10).repeats(false).hard(true).build().unwrap();
    let entries = [
        "",
        "1",
        "x",
        "xzjhkl1234",
        "wrgbycomstwr",
        "wwwwwwww",
        "wrgbycom\nwrgbycom",
        "\u{202e}字",
        "0011",
        "wrgb\n31",
        "wrgb\n99",
        "wwww\n02",
        "wrgb\n2b",
        "wrgb\nxxo",
        "wrgb\nk",
        "wrgb\n1",
        "grey red red red",
        "orange red red red",
        "gbyb 2 0\n5. cbwb 0 1",
        "gbyb 2 0\n1234 1 1",
        "gbyb 2 0\ncbwb 2",
    ];
    let mut errors = 0;
    for rules in [Rules::CLASSIC, Rules::BULLS, ten] {
        let seeded = Session::seeded(rules, Seed::new(1));
        for session in [Some(seeded), Session::elsewhere(rules, &[]).ok()].into_iter().flatten() {
            for (entry, is_pasted) in
                entries.iter().flat_map(|&entry| [(entry, false), (entry, true)])
            {
                let mut player = Player::at(Store::default(), session.clone(), Settings::default());
                if is_pasted {
                    player.paste(entry)
                } else {
                    player.keys(entry).keys("\n")
                };
                let screen = player.screen(80, 24);
                let Some(line) = screen.lines().position(|line| line.trim().starts_with("× "))
                else {
                    continue;
                };
                let error = player.error();
                let has_range = ('0'..='9').any(|digit| error.contains(&format!("{digit} to ")));
                assert!(
                    line == 22
                        && !error.contains(['"', '\''])
                        && !error.contains("--")
                        && !has_range,
                    "{screen}"
                );
                errors += 1;
            }
        }
    }
    assert!(errors > 150, "{errors}");
}

#[test]
fn a_recalled_row_gets_a_note_and_still_counts() {
    let mut player = Player::seeded(12);
    player.keys("bygr\n^r").sees("Same as row 1").keys("\n^r→→→w\n").sees("Solved in 3 guesses");
}

#[test]
fn the_rules_refuse_with_a_reason_and_at_no_cost() {
    let rules = Rules::CLASSIC.adjust().repeats(false).hard(true).build().unwrap();
    let mut player = Player::new(Session::seeded(rules, Seed::new(12)));
    player.keys("rrgg\n").sees("no repeats").sees("1 R R G G").keys("wrgb\nycwr\n").sees("row 1");
    player.keys("bwrg\n").sees("Solved in 2 guesses");
}

#[test]
fn a_paste_only_fills() {
    let mut player = Player::new(Start::Prompt(Rules::CLASSIC));
    player.paste("12\nbygw\n").sees("Seed 12").keys("\n");
    player.paste(&"qq?\n".repeat(5000)).sees("Q and ? are not colors").keys("^u");
    player.paste("blue, yellow, green, white\n").sees("B Y G W Enter");
    assert_eq!(player.effects, []);
}

#[test]
fn only_a_second_q_or_ctrl_c_quits() {
    let mut player = Player::seeded(12);
    player.keys("q").sees("q again").keys("bq⎋⎋⎋⎋na").sees("B [a]");
    assert_eq!(player.effects, []);
    assert_eq!(player.keys("qq^c").effects, [Effect::Quit, Effect::Quit]);
}

#[test]
fn key_releases_are_ignored_and_altgr_is_text() {
    let key = |c, held, kind| Event::Key(KeyEvent::new_with_kind(KeyCode::Char(c), held, kind));
    let mut player = Player::seeded(12);
    player.event(key('r', KeyModifiers::NONE, KeyEventKind::Release));
    player.event(key('c', KeyModifiers::CONTROL | KeyModifiers::ALT, KeyEventKind::Press));
    assert_eq!(player.sees("1 C [ ]").effects, []);
}

#[test]
fn the_end_offers_the_same_seed_or_a_new_game() {
    let mut player = Player::seeded(580);
    player.keys(SAMPLE_GAME).keys("wrgbycoms").sees("Solved in 4 guesses");
    assert!(player.app.farewell().contains("mastermind --seed 580\n"));
    player.keys("a").sees("Seed 580").keys("gryc\nn").sees("Guess 1 of 10");
}

#[test]
fn a_secret_set_by_hand_is_in_no_command() {
    let farewell = Player::with_secret(Rules::CLASSIC, "ccyr").app.farewell();
    assert!(!farewell.contains("ccyr") && !farewell.contains("--"), "{farewell}");
}

#[test]
fn the_menu_changes_the_board() {
    let mut player = Player::new(Start::Prompt(Rules::CLASSIC));
    player
        .menu("Choose a board")
        .keys("→")
        .select("Hard mode")
        .keys("→\n12\nbyygw\n")
        .sees("Solved in 1 guess");
    assert!(player.app.farewell().contains("--seed 12 --preset super --hard\n"));
}

#[test]
fn esc_leads_from_a_new_games_prompt_back_to_the_game_in_play() {
    Player::seeded(12)
        .keys("by⎋↓\n")
        .sees("▸ Seed")
        .keys("⎋")
        .sees("Menu")
        .keys("⎋")
        .sees("B Y [ ]");
}

#[test]
fn home_and_end_move_in_rows_and_lists() {
    Player::seeded(12).keys("rygr⇱b⇲w\n").sees("Solved in 1 guess");
    Player::seeded(12).keys("⎋⇲").sees("▸ Quit").keys("⇱").sees("▸ New game");
}
