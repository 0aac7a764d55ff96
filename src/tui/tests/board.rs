//! These tests check what the screens look like.

use insta::assert_snapshot;
use ratatui::style::Color;

use super::*;

#[test]
fn screens() {
    let mut player = Player::new(Start::Prompt(Rules::CLASSIC));
    assert_snapshot!("opening", player.keys("580").at_three_sizes());
    assert_snapshot!("playing", player.keys("\ngbyb\ncbwb\ngcyr\ngr↑↑").at_three_sizes());
    assert_snapshot!("help", player.keys("?").at_three_sizes());
    let (menu, today) = (player.keys("⎋⎋").at_three_sizes(), crate::play::today().to_string());
    assert_snapshot!("menu", menu.replace(&today, "YYYY-MM-DD").replace(&today[5..], "MM-DD"));
    assert_snapshot!("won", player.keys("⎋\nc\n").at_three_sizes());
}

#[test]
fn a_lost_board_keeps_every_row_and_shows_the_secret() {
    let mut player = Player::seeded(12);
    player.keys(&"rrrc\n".repeat(10)).sees("Out of guesses").sees("B Y G W secret");
    for (width, height) in [(40, 16), (80, 24), (120, 35)] {
        assert_eq!(squeezed(&player.screen(width, height)).matches("R R R C · · · ·").count(), 10);
    }
}

#[test]
fn a_win_on_the_last_guess_is_a_win() {
    let mut player = Player::seeded(12);
    player.keys(&"rrrr\n".repeat(9)).keys("bygw\n").sees("in 10 guesses").misses("Out of");
}

#[test]
fn marks_tell_nothing_of_position() {
    let mut player = Player::with_secret(Rules::CLASSIC, "wrgb");
    player.keys("wygc\nyrcb\n").sees("W Y G C ● ● · ·").sees("Y R C B ● ● · ·");
}

#[test]
fn a_long_board_scrolls() {
    let rules = Rules::CLASSIC.adjust().guesses(30).build().unwrap();
    let mut player = Player::new(Session::seeded(rules, Seed::new(12)));
    player.keys("cccc\n").keys(&"rrrr\n".repeat(25)).sees("▸27").misses("1 C C C C");
    player.keys("⇞⇞⇞").sees("1 C C C C").keys("b").sees("▸27 B");
    player.keys(&"⇞".repeat(9)).sees("1 C C C C").misses("▸27");
    player.keys(&"⇟".repeat(9)).sees("▸27").misses("1 C C C C");
}

#[test]
fn a_small_terminal_says_what_it_needs() {
    assert!(Player::seeded(12).screen(39, 16).contains("40x16"));
    assert!(Player::seeded(12).screen(79, 15).contains("40x16"));
    assert!(Player::seeded(12).screen(80, 9).contains("80x10"));
}

#[test]
fn pegs_have_their_colors_and_no_fill_lacks_an_ink() {
    let buffer = Player::seeded(580).keys(SAMPLE_GAME).buffer(80, 24);
    let green = buffer.content.iter().find(|cell| cell.symbol() == "G").unwrap();
    assert_eq!(green.bg, Color::Indexed(34));
    assert!(buffer.content.iter().all(|cell| cell.bg == Color::Reset || cell.fg != Color::Reset));
}

#[test]
fn monochrome_ascii_sets_no_color_and_keeps_the_marks_apart() {
    let session = Session::seeded(Rules::CLASSIC, Seed::new(580));
    let mut player = Player::with(
        session,
        Settings { ascii: true, palette: Palette::Monochrome, ..Settings::default() },
    );
    for keys in ["gcyr\né", "?", "⎋⎋"] {
        for cell in player.keys(keys).buffer(100, 40).content {
            assert!(cell.symbol().is_ascii() && (cell.fg, cell.bg) == (Color::Reset, Color::Reset));
        }
    }
    player.keys("⎋").sees("# # o o");
}

const SIZES: [(u16, u16); 6] = [(40, 16), (60, 20), (80, 24), (120, 30), (120, 35), (200, 50)];

#[test]
fn on_every_board_and_size_all_marks_show_and_none_touch() {
    for pegs in Rules::PEGS {
        let rules = Rules::CLASSIC.adjust().pegs(pegs).colors(10).guesses(2).build().unwrap();
        let [secret, guess] = [0, 1].map(|turn| {
            let mut colors: Vec<_> = rules.palette().take(pegs).collect();
            colors.rotate_left(turn);
            rules.code(colors).unwrap()
        });
        let mut player = Player::new(Session::with_secret(rules, secret));
        for code in [guess, secret] {
            player.keys(&format!("{code}\n"));
            for (width, height) in SIZES {
                let screen = player.screen(width, height);
                let unspaced = screen.replace(' ', "");
                let has_rings = unspaced.contains(&"▐▌".repeat(pegs));
                let has_circles = squeezed(&screen).contains(&vec!["○"; pegs].join(" "));
                assert!(has_rings != has_circles, "{screen}");
                assert!(!screen.contains("○○") && !screen.contains("●●"), "{screen}");
            }
        }
    }
}

#[test]
fn marks_are_pegs_beside_round_pegs_unless_there_is_no_room() {
    let screen = Player::seeded(580).keys("gcyr\n").screen(120, 35);
    assert!(screen.contains("▐██▌ ▐██▌ ▐  ▌ ▐  ▌") && !screen.contains(['●', '○']), "{screen}");
    assert!(screen.contains("▐  ▌  right color, wrong place"), "{screen}");

    let rules = Rules::CLASSIC.adjust().pegs(8).build().unwrap();
    let screen = Player::with_secret(rules, "wrgbycwr").keys("wrrwwwww\n").screen(120, 35);
    assert!(squeezed(&screen).contains("● ● ● ○") && screen.contains('▂'), "{screen}");

    let settings = Settings { ascii: true, ..Settings::default() };
    let mut player = Player::with(Session::seeded(Rules::CLASSIC, Seed::new(580)), settings);
    assert!(squeezed(&player.keys("gcyr\n").screen(120, 35)).contains("# # o o"));
}

#[test]
fn the_latest_feedback_is_said_in_the_words_of_its_board() {
    Player::seeded(580)
        .keys("gbyb\ncbwb\n")
        .sees("Row 2: 0 in the right place, 1 in the wrong place.");
    let mut player = Player::new(Session::seeded(Rules::BULLS, Seed::new(12)));
    player.keys("9170\n").sees("Row 1: 2 bulls and 1 cow.").sees("Digits").misses("olor");
    player.keys("x").sees("not a digit").keys("?").misses("olor");
}

#[test]
fn the_result_card_fills_in_later_and_keys_do_not_wait_for_it() {
    let mut player = Player::seeded(580);
    player.waits = false;
    player.keys(GAME_WITH_A_MISTAKE).sees("Solved in 5").misses("One thing");
    player.keys("x").sees("5/10");
    player.keys("⎋").wait().sees("3 G B Y Y ● ● · · ◂").sees("Perfect play averages 4.3.");
    player.sees("Yours G B Y Y").sees("Better G ").sees("t try it again");
    for left_to_other_screens in ["Par", "luck", "loose", "Your wins"] {
        player.misses(left_to_other_screens);
    }
}
