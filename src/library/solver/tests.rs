//! These tests check the fast paths against plain ones, on seeded random cases.

use std::collections::{BTreeMap, HashMap};

use fearless_simd::Level;

use super::measure::{Measure, entropy_weights, reach};
use super::optimal::{Halt, IMPOSSIBLE, Search, Wanted};
use super::space::Space;
use super::*;
use crate::library::engine::{Code, Draws, Feedback, Row, Rules, Seed};

/// Returns every vector path that this machine has, along with the portable one.
fn levels() -> Vec<Level> {
    let best = Level::new();
    let mut levels = vec![best, Level::fallback()];
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    levels.extend(
        [best.as_avx2().map(Level::Avx2), best.as_sse4_2().map(Level::Sse4_2)]
            .into_iter()
            .flatten(),
    );
    levels.push(Level::baseline());
    levels
}

/// Returns the rules for this board, or `None` if they are invalid or too large for the solver.
fn board(pegs: usize, colors: usize, repeats: bool) -> Option<Rules> {
    let rules = Rules::CLASSIC.adjust().pegs(pegs).colors(colors).repeats(repeats).build();
    rules.ok().filter(|&rules| Position::check_size(rules).is_ok())
}

fn parts(set: &[Code], guess: Code) -> BTreeMap<Feedback, Vec<Code>> {
    let mut parts = BTreeMap::<_, Vec<_>>::new();
    set.iter().for_each(|&code| parts.entry(code.score(guess)).or_default().push(code));
    parts
}

/// Plays random guesses until at most `most` codes fit.
fn random_position(rules: Rules, most: usize, draws: &mut Draws) -> Position {
    let (secret, mut rows) = (draws.code(rules), Vec::new());
    loop {
        let position = Position::new(rules, &rows).unwrap();
        if position.remaining() <= most {
            return position;
        }
        let guess = draws.code(rules);
        rows.push(Row::new(guess, secret.score(guess)));
    }
}

#[test]
fn the_kernel_agrees_with_the_engine_on_every_board_and_vector_path() {
    let mut draws = Draws::new(Seed::new(1));
    let (weights, reach) = (entropy_weights(600), reach(3, 600));
    let measures = [
        Measure::Parts,
        Measure::Worst,
        Measure::Squares,
        Measure::Entropy(&weights),
        Measure::Floor(&reach),
        Measure::FloorByParts,
    ];
    let shapes = Rules::PEGS.flat_map(|pegs| Rules::COLORS.map(move |colors| (pegs, colors)));
    let boards = shapes.flat_map(|(p, c)| [board(p, c, true), board(p, c, false)]).flatten();
    for rules in boards {
        // These sizes lie on both sides of the points at which the narrow counters are emptied.
        for size in [1, 15, 16, 255, 256, 600] {
            let mut set: Vec<_> = (0..size).map(|_| draws.code(rules)).collect();
            set.sort();
            set.dedup();
            let guesses: Vec<_> = (0..70).map(|_| draws.code(rules)).chain([set[0]]).collect();
            let scorer = packed::Scorer::new(rules);
            let sizes = |&guess: &Code| {
                let mut sizes = vec![0; scorer.classes()];
                set.iter().for_each(|code| sizes[scorer.class_of(code.score(guess)).unwrap()] += 1);
                sizes
            };
            let expected: Vec<Vec<u32>> = guesses.iter().map(sizes).collect();
            let packed: Vec<_> = set.iter().map(|&code| scorer.pack(code)).collect();
            for level in levels() {
                let space = Space::on_level(rules, level);
                assert_eq!(space.split(&packed, scorer.pack(guesses[0])).sizes(), expected[0]);
                let list = space.list_of(guesses.iter().map(|&guess| scorer.pack(guess)));
                for measure in measures {
                    let mut found = Vec::new();
                    space.scan(&packed, &list, measure, u64::MAX, |contender| {
                        found.push((contender.measured, contender.fits));
                        u64::MAX
                    });
                    let plain = expected.iter().map(|s| (measure.key(s), s.last() == Some(&1)));
                    assert_eq!(found, plain.collect::<Vec<_>>(), "{rules:?} {level:?}");
                }
            }
        }
    }
}

#[test]
fn symmetry_and_shortcuts_never_change_a_greedy_pick() {
    let mut draws = Draws::new(Seed::new(2));
    let weights = entropy_weights(1000);
    for (pegs, colors, repeats) in [(3, 7, true), (4, 5, true), (5, 3, true), (4, 7, false)] {
        let rules = board(pegs, colors, repeats).unwrap();
        let (space, all) = (Space::new(rules), Vec::from_iter(rules.codes()));
        for most in [4, 8, 12, 20, 60, 200, 1000].repeat(3) {
            let position = random_position(rules, most, &mut draws);
            let split = |&guess: &Code| space.split(&position.set, space.scorer.pack(guess));
            for measure in
                [Measure::Parts, Measure::Worst, Measure::Squares, Measure::Entropy(&weights)]
            {
                let plain = all.iter().min_by_key(|guess| measure.key(split(guess).sizes()));
                let pick = greedy::pick(&space, &position.set, &position.symmetry, measure);
                assert_eq!(Some(&space.scorer.unpack(pick)), plain);
            }
        }
    }
}

/// This plain search tries every guess, and uses no bounds and no symmetry.
struct Exhaustive {
    all: Vec<Code>,
    hard: bool,
    solved: HashMap<(Vec<Code>, u32), Option<u32>>,
}

impl Exhaustive {
    /// Returns the least total for `set` when `guess` is played next, or `None` if `guesses`
    /// guesses are too few.
    fn after(&mut self, set: &[Code], guess: Code, guesses: u32) -> Option<u32> {
        let open = parts(set, guess).into_values().filter(|part| part[0] != guess);
        open.map(|part| self.least(part, guesses - 1)).chain([Some(set.len() as u32)]).sum()
    }

    /// Returns the least total for `set`, or `None` if `guesses` guesses are too few.
    fn least(&mut self, set: Vec<Code>, guesses: u32) -> Option<u32> {
        if guesses == 0 || set.len() == 1 {
            return (guesses > 0).then_some(1);
        }
        if let Some(&known) = self.solved.get(&(set.clone(), guesses)) {
            return known;
        }
        let allowed = if self.hard { set.clone() } else { self.all.clone() };
        let least = allowed.into_iter().filter_map(|guess| self.after(&set, guess, guesses)).min();
        self.solved.insert((set, guesses), least);
        least
    }
}

#[test]
fn the_search_agrees_with_an_exhaustive_one() {
    let (mut draws, control) = (Draws::new(Seed::new(3)), Control::new());
    let boards =
        [(2, 7, true), (3, 4, true), (4, 3, true), (3, 5, false), (6, 2, true), (4, 4, false)];
    for ((pegs, colors, repeats), hard) in boards.into_iter().flat_map(|b| [(b, false), (b, true)])
    {
        let rules = board(pegs, colors, repeats).unwrap().adjust().hard(hard).build().unwrap();
        let all = Vec::from_iter(rules.codes());
        let mut plain = Exhaustive { all: all.clone(), hard, solved: HashMap::new() };
        let space = Space::new(rules);
        let search = Search::exact(&space, &control, all.len());
        for (most, guesses) in
            [6, 12, 25, 25].into_iter().flat_map(|n| [1, 2, 3, 4, 7].map(|g| (n, g)))
        {
            let position = random_position(rules, most, &mut draws);
            let (set, node) = (Vec::from_iter(position.codes()), position.node(guesses));
            let mut ranked = Vec::new();
            for &guess in if hard { &set } else { &all } {
                let total = plain.after(&set, guess, guesses);
                let found = search.total_after(
                    node,
                    space.scorer.pack(guess),
                    IMPOSSIBLE,
                    control.share(false),
                );
                assert_eq!(found.ok().filter(|&total| total < IMPOSSIBLE), total);
                ranked.extend(total.map(|total| (total, !set.contains(&guess), guess)));
            }
            ranked.sort();
            let best = |choice| {
                let best = search.best(node, choice, control.share(false)).unwrap();
                best.map(|(guess, total)| (total, space.scorer.unpack(guess)))
            };
            assert_eq!(best(Wanted::AnyBest).map(|b| b.0), ranked.first().map(|b| b.0));
            assert_eq!(best(Wanted::BestPreferringAFit), ranked.first().map(|b| (b.0, b.2)));
            assert_eq!(
                best(Wanted::BestThatFits),
                ranked.iter().find(|b| !b.1).map(|b| (b.0, b.2))
            );
        }
    }
}

#[test]
fn no_result_depends_on_threads_or_vector_path() {
    let rules = board(4, 5, true).unwrap();
    let position = Position::new(rules, &[]).unwrap();
    for strategy in [Strategy::Knuth, Strategy::Entropy, Strategy::Optimal, Strategy::Beam] {
        let expected = position.evaluate(strategy, None, &Control::new());
        for (level, threads) in levels().into_iter().zip([2, 1, 3, 8, 2]) {
            let (space, control) = (Space::on_level(rules, level), Control::with_threads(threads));
            assert_eq!(position.evaluate_in(&space, strategy, None, &control), expected);
            assert_eq!(control.progress(), 1.0);
        }
    }
}

#[test]
fn a_budget_runs_out_at_the_same_point_on_every_vector_path() {
    let position = Position::new(board(4, 4, true).unwrap(), &[]).unwrap();
    let within = |level, budget| {
        let (space, control) = (Space::on_level(position.rules(), level), Control::with_threads(2));
        let search = Search::budgeted(&space, &control, position.remaining(), budget);
        search
            .best(position.node(10), Wanted::BestPreferringAFit, control.share(false))
            .map(Option::unwrap)
    };
    let (mut short, mut enough) = (0, 1 << 32);
    while short + 1 < enough {
        let middle = (short + enough) / 2;
        *if within(Level::new(), middle).is_ok() { &mut enough } else { &mut short } = middle;
    }
    for level in levels() {
        assert_eq!(within(level, short), Err(Halt::OverBudget));
        assert_eq!(within(level, enough).unwrap().1, 905);
    }
}

#[test]
fn knuth_plays_the_published_game() {
    let code = |text| Rules::CLASSIC.parse(text).unwrap();
    let mut rows = Vec::new();
    for expected in ["wwrr", "wgbb", "gyrc", "wbcr", "gcgr"] {
        let position = Position::new(Rules::CLASSIC, &rows).unwrap();
        let guess = position.pick(Strategy::Knuth, &Control::new()).unwrap();
        assert_eq!(guess, code(expected));
        rows.push(Row::new(guess, code("gcgr").score(guess)));
    }
}

#[test]
fn a_search_that_would_never_end_can_be_cancelled() {
    let (position, control) = (Position::new(Rules::SUPER, &[]).unwrap(), Control::with_threads(2));
    std::thread::scope(|scope| {
        let search = scope.spawn(|| position.evaluate(Strategy::Optimal, None, &control));
        std::thread::sleep(std::time::Duration::from_millis(50));
        control.cancel();
        assert_eq!(search.join().unwrap(), Err(SolverError::Cancelled));
    });
}
