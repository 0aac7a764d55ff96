//! These tests check that the board holds still during a game, at every size of terminal.

use ratatui::style::Color;

use super::*;

/// Returns the number, column and line of the first peg of each row on the board. The secret comes
/// first, with the number 0.
fn places(buffer: &Buffer) -> Vec<(usize, u16, u16)> {
    let mut places = Vec::new();
    for y in 0..buffer.area.height {
        let on_board = |x: &u16| matches!(buffer[(*x, y)].bg, Color::Indexed(22 | 234 | 236 | 238));
        let Some(left) = (0..buffer.area.width).find(on_board) else { continue };
        // The banner of a loss has the same background color as a row, and must not be taken for
        // one.
        if buffer[(left, y)].bg == Color::Indexed(238) && places.is_empty() {
            continue;
        }
        let text = |columns: std::ops::Range<u16>| {
            String::from_iter(columns.map(|x| buffer[(left + x, y)].symbol()))
        };
        let number = text(0..5).trim_matches(|c: char| !c.is_ascii_digit()).parse();
        let is_face = |x: &u16| {
            buffer[(*x, y)].symbol().starts_with(|c: char| c.is_alphanumeric() || "·?".contains(c))
        };
        if let Some(x) = (left + 5..left + 13).find(is_face) {
            places.push((number.unwrap_or(0), x, y));
        }
    }
    places
}

/// Returns whether two pegs of different colors touch, with no gap between them.
fn has_fused_pegs(buffer: &Buffer) -> bool {
    let is_filled = |at: (u16, u16)| {
        !matches!(buffer[at].bg, Color::Reset | Color::Indexed(22 | 28 | 234 | 236 | 238))
    };
    let cells = (0..buffer.area.height).flat_map(|y| (1..buffer.area.width).map(move |x| (x, y)));
    cells
        .filter(|&at| is_filled(at))
        .any(|(x, y)| is_filled((x - 1, y)) && buffer[(x - 1, y)].bg != buffer[(x, y)].bg)
}

/// Checks the layout of three preset boards at each width and height that `is_checked` accepts.
fn check_sizes(is_checked: fn(u16, u16) -> bool) {
    for (rules, guess) in
        [(Rules::CLASSIC, "rrrc"), (Rules::SUPER, "rrrcc"), (Rules::BULLS, "0123")]
    {
        // Each game is drawn at three stages: after one guess, before the last guess, and at the
        // end.
        let mut stages = [1, rules.guesses() - 1, rules.guesses()].map(|rows| {
            let mut player = Player::new(Session::seeded(rules, Seed::new(12)));
            player.waits = false;
            player
                .keys(&format!("{guess}\n").repeat(rows))
                .keys(&guess[..usize::from(rows < rules.guesses())]);
            player
        });
        let sizes = (40..=200).flat_map(|width| (16..=60).map(move |height| (width, height)));
        for (width, height) in sizes.filter(|&(width, height)| is_checked(width, height)) {
            let buffers = stages.each_mut().map(|player| player.buffer(width, height));
            let [early, late, end] = buffers.each_ref().map(places);
            let mut shown =
                || stages.each_mut().map(|player| player.screen(width, height)).concat();
            let pitch = |stage: &[(usize, u16, u16)]| stage[2].2 - stage[1].2;
            for (stage, buffer) in [&early, &late, &end].into_iter().zip(&buffers) {
                assert_eq!(stage[0], early[0], "the secret moved\n{}", shown());
                assert_eq!(stage[1].1, early[1].1, "{}", shown());
                let is_even =
                    stage[1..].windows(2).all(|rows| rows[1].2 - rows[0].2 == pitch(stage));
                assert!(is_even && !has_fused_pegs(buffer), "{}", shown());
                // The rows may move closer together only if they would not all have been in view.
                if early.len() > rules.guesses() || pitch(&early) == 1 {
                    assert_eq!(
                        (stage[1].2, pitch(stage)),
                        (early[1].2, pitch(&early)),
                        "{}",
                        shown()
                    );
                }
            }
            // The six extra lines hold a heading, the secret, the colors, a message and two lines
            // of keys.
            if usize::from(height) >= rules.guesses() + 6 {
                assert!(early.len() > 10 && late.len() == 1 + rules.guesses(), "{}", shown());
            }
            if height >= 26 && width >= 44 {
                assert!(pitch(&early) > 1, "{}", shown());
            }
        }
    }
}

#[test]
fn a_board_keeps_one_scale_with_even_rows_in_view_and_pegs_apart() {
    // This sample covers every width and every height, though not every pair of them.
    check_sizes(|width, height| {
        (width + 7 * height) % 41 == 0
            || [(40, 16), (65, 26), (80, 24), (120, 30)].contains(&(width, height))
    });
}

#[test]
#[ignore = "takes two minutes; run it after a change to the board's layout"]
fn the_same_holds_at_all_sizes() {
    check_sizes(|_, _| true);
}

#[test]
fn pegs_grow_with_the_terminal_and_a_long_message_does_not_shrink_them() {
    let mut player = Player::seeded(580);
    player.keys("gbyb\n");
    for (width, height) in [(40, 16), (120, 30)] {
        let buffer = player.buffer(width, height);
        let green = buffer
            .content
            .iter()
            .position(|cell| cell.symbol() == "G" && cell.bg != Color::Reset)
            .unwrap();
        assert!(
            buffer.content[green - 1..=green + 1].iter().all(|cell| cell.bg == Color::Indexed(34))
        );
        assert!(!player.screen(width, height).contains(['(', '▃']));
    }
    assert!(player.screen(80, 24).contains("  G    B  "));
    assert!(player.screen(120, 35).contains("▂▅▆▅▂"));
    assert!(player.keys("cbwb\n\t\t\t").screen(120, 35).contains("▂▅▆▅▂"));
    assert!(player.screen(80, 24).contains("  G    B  "));
}

#[test]
fn a_small_puzzle_keeps_its_clues_in_view_over_a_hint() {
    let mut player = Player::new(Session::puzzle(Rules::CLASSIC, Seed::new(446573)).unwrap());
    let screen = squeezed(&player.keys("\t").screen(40, 16));
    assert!(screen.contains("1 R B C Y") && screen.contains("2 C R R B"), "{screen}");
}

#[test]
fn a_longer_game_closes_its_rows_up_once_when_it_outgrows_them() {
    let mut player = Player::new(Session::seeded(Rules::SUPER, Seed::new(12)));
    let mut pitches = Vec::new();
    for _ in 0..=12 {
        let places = places(&player.buffer(80, 24));
        pitches.push(places[2].2 - places[1].2);
        player.keys("rrrcc\n");
    }
    assert_eq!(pitches, [2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 1, 1, 1]);
}
