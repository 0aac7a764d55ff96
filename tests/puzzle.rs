//! These tests check that a puzzle has one answer and no spare clue, and that a seed always gives
//! the same puzzle.

use mastermind::{Position, Puzzle, Row, Rules, Seed};

/// The expected puzzles were worked out independently of this crate, by the method in
/// docs/promises.md.
#[test]
fn seeds_give_their_puzzles_for_good() {
    for (rules, seed, expected) in [
        (Rules::CLASSIC, 12, "rbbg:1,1 wccy:0,2 crgw:1,1 cgbw:2,0 = cybr"),
        (Rules::CLASSIC, u64::MAX, "wycc:1,0 crwg:0,1 gwwb:0,3 = wbbw"),
        (Rules::SUPER, 1, "gbmyy:2,0 bbbrm:1,0 rcgrm:1,1 rgwcg:0,4 = gbgwc"),
        (Rules::BULLS, 2026, "7510:0,1 4237:0,2 2956:1,1 6324:0,2 9170:2,0 = 9476"),
    ] {
        let puzzle = Puzzle::new(rules, Seed::new(seed)).unwrap();
        let spell = |clue: &Row| {
            format!("{}:{},{} ", clue.guess(), clue.feedback().exact(), clue.feedback().misplaced())
        };
        let clues: String = puzzle.clues.iter().map(spell).collect();
        assert_eq!(format!("{clues}= {}", puzzle.solution), expected);
    }
}

#[test]
fn one_code_fits_and_every_clue_is_needed() {
    let shapes = Rules::PEGS.flat_map(|pegs| Rules::COLORS.map(move |colors| (pegs, colors)));
    let boards = shapes.flat_map(|(pegs, colors)| {
        [true, false].map(|repeats| {
            Rules::CLASSIC.adjust().pegs(pegs).colors(colors).repeats(repeats).build()
        })
    });
    for rules in boards.flatten().filter(|rules| rules.code_count() <= 50_000) {
        let fitting = |rows: &[Row]| Position::new(rules, rows).unwrap().remaining();
        for seed in 0..if rules.code_count() <= 1296 { 60 } else { 4 } {
            let Puzzle { clues, solution, .. } = Puzzle::new(rules, Seed::new(seed)).unwrap();
            assert_eq!((fitting(&clues), solution.ruled_out_by(&clues)), (1, None));
            for spare in 0..clues.len() {
                assert_ne!(clues[spare].guess(), solution);
                assert!(fitting(&[&clues[..spare], &clues[spare + 1..]].concat()) > 1);
            }
        }
    }
}
