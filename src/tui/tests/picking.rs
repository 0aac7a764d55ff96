//! These tests cover the Colors panel and whatever else is drawn beside the board.

use super::*;

#[test]
fn arrows_and_enter_alone_play_a_game() {
    let mut player = Player::seeded(12);
    player
        .keys("↓↓↓↓")
        .sees("▸ B Blue")
        .keys("\n")
        .sees("1 B [ ] · ·")
        .misses("▸ B Blue")
        .misses("×");
    player.keys("↑↑").sees("▸ Y Yellow").keys("\n↓↓↓\n↓\n").sees("Solved in 1 guess");
    // Enter moves the cursor back to a peg that was skipped.
    Player::seeded(12).keys("→↑↑\n↓↓↓\n↓\n").sees("1 [ ] Y G W").keys("↑↑↑\n").sees("Solved in 1");
}

#[test]
fn the_colors_stand_in_the_order_that_the_arrows_step_through() {
    for rules in [Rules::CLASSIC, Rules::SUPER, Rules::BULLS] {
        let mut player = Player::new(Session::seeded(rules, Seed::new(12)));
        let marked_line = |_| {
            let screen = player.keys("↓").screen(80, 24);
            screen.lines().position(|line| line.contains("│ ▸")).unwrap()
        };
        let lines: Vec<_> = (0..rules.colors()).map(marked_line).collect();
        assert!(lines.windows(2).all(|two| two[0] < two[1]), "{lines:?}");
        let last = rules.letters().to_uppercase().pop().unwrap();
        assert_eq!(player.screen(40, 16).matches(&format!("[{last}]")).count(), 2);
    }
}

#[test]
fn the_players_strikes_are_drawn_over_the_coachs_cells() {
    let mut player = Player::seeded(580);
    player
        .keys("gbyb\ncbwb\n")
        .misses("■")
        .keys("^p^p")
        .sees("Red · ■ · ■")
        .sees("14 codes still fit");
    player.keys("^n↓ → ⎋").sees("Red × ■! · ■").keys("^p").sees("Red × × ■ ■");
}

#[test]
fn a_rule_is_named_only_where_it_is_not_the_classic_one() {
    Player::seeded(580).sees("Guess 1 of 10 Seed 580").misses("epeats").misses("More keys");
    let strict = Rules::CLASSIC.adjust().repeats(false).hard(true).build().unwrap();
    Player::new(Session::seeded(strict, Seed::new(1))).sees("Hard mode · No repeats");
}

#[test]
fn nothing_beside_the_board_moves_during_a_game_and_no_panel_opens_unasked() {
    let games = [
        (Session::seeded(Rules::CLASSIC, Seed::new(580)), ["gbyb\n", "cbwb\n"]),
        (Session::seeded(Rules::SUPER, Seed::new(5)), ["wwrrg\n", "bbyyc\n"]),
        (Session::elsewhere(Rules::CLASSIC, &[]).unwrap(), ["gbyb\n", "20\n"]),
    ];
    let sizes = [(80, 10), (80, 24), (80, 26), (120, 30), (120, 35), (200, 50)];
    for (session, [first, second]) in games {
        let mut player = Player::new(session);
        let frames = |player: &mut Player| {
            sizes.map(|(width, height)| {
                let buffer = player.buffer(width, height);
                // A long hint may cover the last lines of a low window.
                let cells =
                    buffer.content.iter().enumerate().take(usize::from(width * (height - 5)));
                let is_fixed = |symbol: &str| ["╭", "╮", "╰", "╯"].contains(&symbol);
                let side =
                    cells.filter(|(place, _)| place % usize::from(width) > usize::from(width) / 2);
                Vec::from_iter(
                    side.filter(|(_, cell)| is_fixed(cell.symbol())).map(|(place, _)| place),
                )
            })
        };
        assert!(!player.screen(200, 50).contains('■'));
        let at_first = frames(&mut player);
        for keys in [first, second, "\t", "\t", "\t", "^p", "^n", "w⎋", "^p"] {
            assert_eq!(frames(player.keys(keys)), at_first, "{keys:?}\n{}", player.screen(80, 24));
        }
    }
}
