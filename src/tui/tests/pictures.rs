//! These tests check that a lesson's picture argues for what its words say.

use mastermind::Code;

use super::*;
use crate::tui::theme::Theme;

/// Plays a game in which each guess fits only the last row or two, and opens its review.
fn careless_review(seed: u64) -> (Player, usize) {
    let mut game = Session::seeded(Rules::CLASSIC, Seed::new(seed));
    while !game.is_over() {
        let heeded = &game.rows()[game.rows().len().saturating_sub(1 + seed as usize % 3)..];
        let allowed: Vec<Code> =
            Rules::CLASSIC.codes().filter(|code| code.ruled_out_by(heeded).is_none()).collect();
        game.submit(allowed[(7919 * (seed as usize + 1)) % allowed.len()]).unwrap();
    }
    let rows = game.rows().len();
    let mut player = Player::new(game);
    player.keys("v⇱");
    (player, rows)
}

/// Returns the length of the longest lit bar in the left half of the screen and in the right half.
fn lit_bars(buffer: &Buffer, theme: Theme) -> [usize; 2] {
    let is_lit = |x, y| {
        buffer[(x, y)].symbol() == "▇"
            && buffer[(x, y)].style() != buffer[(x, y)].style().patch(theme.faint())
    };
    let width = buffer.area.width;
    [0..width / 2, width / 2..width].map(|half| {
        let in_line = |y| half.clone().filter(|&x| is_lit(x, y)).count();
        (0..buffer.area.height).map(in_line).max().unwrap()
    })
}

#[test]
fn a_bar_is_lit_only_where_the_largest_group_is_the_reason_and_bars_always_have_a_caption() {
    let theme = Context::new(Settings::default(), Store::default()).theme();
    let mut seen = [0; 2];
    for seed in 0..24 {
        let (mut player, rows) = careless_review(seed);
        for _ in 0..rows {
            for (width, height) in [(80, 24), (120, 35)] {
                let screen = player.screen(width, height);
                if !screen.contains('▇') {
                    continue;
                }
                let is_reason = squeezed(&screen.replace('│', "")).contains("cannot tell");
                let [yours, better] = lit_bars(&player.buffer(width, height), theme);
                assert!(
                    if is_reason { yours > better && better > 0 } else { yours + better == 0 },
                    "{screen}"
                );
                assert!(screen.contains("How many codes each feedback leaves"), "{screen}");
                seen[usize::from(is_reason)] += 1;
            }
            player.keys("↓");
        }
    }
    assert!(seen.iter().all(|&lessons| lessons >= 4), "{seen:?}");
}

#[test]
fn a_lesson_on_the_opener_labels_each_guess_with_its_shape() {
    let mut player = Player::with_secret(Rules::CLASSIC, "gwyg");
    player.keys("wwrr\nggbb\nyycc\ngwgy\ngwyg\nv⇱").sees("│ two pairs a pair and two singles │");
    player.misses("▇");
}

#[test]
fn why_is_offered_only_where_there_are_steps() {
    let mut player = Player::seeded(7106);
    player.keys("wwrg\nwrby\nbwyc\nbwyw\nv").sees("check your guess").misses("w why");
    player.keys("w").sees("no steps to show").misses("Shown by these steps");

    let mut quick = Player::seeded(580);
    quick.keys("gbyb\ncbwb\ngbyy\ngryc\n").waits = false;
    quick.keys("vw").wait().sees("Why there is no blue");
}

#[test]
fn a_supposition_counts_its_parts_until_its_last_line() {
    let mut player = Player::new(Session::puzzle(Rules::CLASSIC, Seed::new(446573)).unwrap());
    player.menu("Give up").keys("yw");
    let mut has_seen_one = false;
    for _ in 0..40 {
        let screen = player.screen(120, 35);
        assert_eq!(screen.contains("If that were so"), screen.contains(", part "), "{screen}");
        has_seen_one |= screen.contains(", part 1 of ");
        player.keys("→");
    }
    assert!(has_seen_one);
}

#[test]
fn a_guess_that_is_better_only_on_average_is_not_shown_with_a_longer_bar() {
    let mut player = Player::seeded(19);
    player.keys("ygry\ngryr\nggrb\ngwyr\ngcyr\nv⇱↓").sees("does better on average").misses("▇");
}

#[test]
fn codes_with_the_same_feedback_are_marked_in_one_way_for_both_guesses() {
    let mut player = Player::seeded(28);
    player.keys("ggrb\nggbg\nbggb\ngcgb\ngygb\ngwgb\nv⇱↓↓");
    let screen = player.screen(120, 35);
    let counts = ["3 the same", "2 the same"].map(|note| screen.matches(note).count());
    assert_eq!(counts, [6, 6], "{screen}");
}
