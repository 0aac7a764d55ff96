//! These tests cover what the result card rewards, and what is said of a game that does not count.

use super::*;
use crate::play::Countdown;
use crate::text::reward::wait_for_daily;

fn play_again(player: &Player, seed: u64) -> Player {
    let game = Session::seeded(Rules::CLASSIC, Seed::new(seed));
    Player::at(player.store.clone(), game, Settings::default())
}

#[test]
fn a_good_win_shows_the_figures_and_the_wins_and_only_points_to_its_tip() {
    let mut first = Player::seeded(12);
    first.keys("bygw\n").sees("Hole in one!").sees("Your wins").misses("Better").misses("a tip");
    let mut player = play_again(&first, 580);
    player
        .keys(SAMPLE_GAME)
        .sees("Under par!")
        .sees("2 100% 2 2")
        .sees("played won win streak best");
    player.sees("v a tip on row 3").misses("Better").misses("try it again").misses("◂");

    let buffer = player.buffer(80, 24);
    let mut bars: Vec<_> = buffer.content.iter().filter(|cell| cell.symbol() == "▇").collect();
    bars.dedup();
    assert_eq!(bars.len(), 2, "only this game's bar is lit");
    assert!(player.screen(40, 16).contains("Seed 580"));
}

#[test]
fn the_streak_stands_beside_a_lesson_at_every_size() {
    let mut player = Player::seeded(580);
    player.keys(GAME_WITH_A_MISTAKE).misses("Under par").misses("Your wins");
    for (width, height) in SIZES {
        let screen = squeezed(&player.screen(width, height)).to_lowercase();
        assert!(screen.contains("streak") && screen.contains("check your guess"), "{screen}");
        assert!(!screen.contains("every ro "), "{screen}");
    }
}

#[test]
fn nothing_on_the_card_moves_when_the_figures_come() {
    for keys in [SAMPLE_GAME, &"wwrr\n".repeat(10)] {
        for (width, height) in [(40, 16), (50, 40), (80, 24), (120, 35)] {
            let mut player = Player::seeded(580);
            player.waits = false;
            player.keys(keys).keys("z");
            let (before, after) =
                (player.buffer(width, height), player.wait().buffer(width, height));
            // The last lines are the footer, which gains the key for trying a row again.
            let cells = usize::from(width * (height - 2));
            for (old, new) in before.content.iter().zip(&after.content).take(cells) {
                assert!(
                    [" ", new.symbol()].contains(&old.symbol()),
                    "{}",
                    player.screen(width, height)
                );
            }
        }
    }
}

#[test]
fn a_game_that_does_not_count_says_so_from_its_start_and_gets_one_line() {
    let mut first = Player::seeded(580);
    first.misses("played before").keys(SAMPLE_GAME);
    let mut player = play_again(&first, 580);
    player.sees("played before").keys(SAMPLE_GAME).sees("Well played!").misses("Under par");
    player.sees("Not counted: played before").misses("Your wins").misses("streak");
    play_again(&first, 580).keys("gbyb\n\t").misses("will not count").sees("still fit");
    play_again(&first, 580)
        .keys("wwrg\n")
        .menu("Give up")
        .keys("y")
        .misses("Well played")
        .misses("Perfect");
}

#[test]
fn a_seed_that_is_unfinished_starts_afresh_and_says_where_to_resume_it() {
    let mut first = Player::seeded(580);
    first.keys("gbyb\n");
    let mut player = play_again(&first, 580);
    player.sees("Guess 1 of 10").misses("played before").misses("will not count");
    player.sees("only if it begins as you began this seed before: gbyb.").sees("Esc, then History");
    player.menu("Give up").sees("does not count").keys("⎋⎋gbyb\n").misses("only if");
    player.menu("Give up").sees("be a loss").keys("⎋⎋gryc\n").sees("Your wins");

    let mut first = Player::seeded(580);
    first.keys("gbyb\ncbwb\n");
    let mut player = play_again(&first, 580);
    player.keys("gbyb\n").sees_at_every_size(
        "before: gbyb, cbwb. Any other start keeps both games from counting. To resume the other: \
         Esc, then History.",
    );
    player.keys("wwww\n").sees("played before");
    play_again(&first, 580).sees("This will not count").sees("Esc, then History");
}

#[test]
fn starting_over_asks_first_only_if_a_game_or_a_puzzle_could_still_count() {
    let puzzle = || Player::new(Session::puzzle(Rules::CLASSIC, Seed::new(31)).unwrap());
    let cost = |noun| format!("If you play it again, this {noun} will not count.");
    Player::seeded(580).keys("gbyb\n").menu("Replay").sees_at_every_size(&cost("game"));
    puzzle()
        .keys("wwww\n")
        .menu("Replay")
        .sees_at_every_size(&cost("puzzle"))
        .keys("y")
        .sees("practice");
    for keys in ["", "gbyb\n\t\t", SAMPLE_GAME] {
        Player::seeded(580).keys(keys).menu("Replay").sees("Guess 1 of 10");
    }
    let mut first = Player::seeded(580);
    first.keys(SAMPLE_GAME);
    play_again(&first, 580).keys("gbyb\n").menu("Replay").sees("Guess 1 of 10");
}

#[test]
fn giving_up_is_called_a_loss_only_in_a_game_that_counts() {
    Player::seeded(580).keys("gbyb\n").menu("Give up").sees("be a loss");
    Player::seeded(580).keys("gbyb\n\t\t").menu("Give up").sees("does not count").misses("loss");
}

#[test]
fn the_wait_for_the_next_daily_game_is_in_hours_and_then_in_minutes() {
    // In this zone, as in Greenland, the clocks skip the last hour of 27 March 2027.
    let zone = jiff::tz::TimeZone::posix("<-02>2<-01>,M3.5.0/-1,M10.5.0/0").unwrap();
    for (time, wait, change) in [
        ("25T00:00", "in 24 hours", "25T01:00"),
        ("25T09:30", "in 15 hours", "25T10:00"),
        ("25T22:59", "in 2 hours", "25T23:00"),
        ("25T23:00", "in 60 minutes", "25T23:01"),
        ("25T23:59:30", "in 1 minute", "26T00:00"),
        ("26T23:30", "in 30 minutes", "26T23:31"),
        ("27T22:30", "in 30 minutes", "27T22:31"),
    ] {
        let at = |time| zone.to_zoned_datetime(format!("2027-03-{time}").parse().unwrap()).unwrap();
        let now = at(time);
        let countdown = Countdown::to(now.date().tomorrow().unwrap(), &now).unwrap();
        assert_eq!(wait_for_daily(countdown), wait);
        assert_eq!(countdown.changes_at, at(change).timestamp());
    }
}

const SIZES: [(u16, u16); 4] = [(40, 16), (80, 10), (80, 24), (120, 35)];

#[test]
fn a_win_under_par_is_not_corrected_and_points_to_its_review_at_every_size() {
    let mut first = Player::seeded(866444);
    first.keys("rccb\nrbcr\nrbcw\n");
    let mut again = play_again(&first, 866444);
    again.keys("rccb\nrbcr\nrbcw\n");
    for player in [&mut first, &mut again] {
        for (width, height) in SIZES {
            let screen = player.screen(width, height);
            assert!(screen.contains("v a tip on row 2"), "{screen}");
            assert!(!screen.contains("Better") && !screen.contains("◂"), "{screen}");
        }
    }
}

#[test]
fn a_lesson_stands_under_the_wins_where_both_fit() {
    let screen = Player::seeded(580).keys(GAME_WITH_A_MISTAKE).screen(120, 35);
    assert!(screen.find("Your wins").unwrap() < screen.find("One thing to learn").unwrap());
}

#[test]
fn every_win_gets_a_word_that_fits_it_and_a_loss_is_not_set_beside_par() {
    for (before, word) in [
        ("", "Hole in one!"),
        ("gbyb\ncbwb\n", "Under par!"),
        ("gbyb\ncbwb\ngbyy\ngcyr\n", "Cracked it!"),
        (&"wwrr\n".repeat(9), "Phew!"),
    ] {
        let mut player = Player::seeded(580);
        player.keys(before).keys("gryc\n");
        for (width, height) in SIZES {
            assert!(player.screen(width, height).contains(word), "{word} at {width}x{height}");
        }
    }
    let loss = Player::seeded(580).keys(&"wwrr\n".repeat(10)).screen(120, 35);
    assert!(loss.contains("lost") && !loss.contains("Perfect play averages"), "{loss}");
}

#[test]
fn the_bar_of_a_win_never_stands_alone() {
    let mut player = Player::seeded(580);
    player.keys(SAMPLE_GAME).sees("│ 3 ▏ 0 │").sees("│ 5 ▏ 0 │");
    for height in 10..24 {
        let screen = squeezed(&player.screen(80, height));
        assert_eq!(screen.contains("Your wins"), screen.contains("│ 3 ▏ 0 │"), "{screen}");
    }
}
