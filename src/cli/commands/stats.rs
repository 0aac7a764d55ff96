//! `mastermind stats` prints the statistics of one board.

use std::collections::BTreeMap;

use color_eyre::Result;
use mastermind::Control;
use serde::Serialize;

use super::{archive, paragraph, print, print_json};
use crate::cli::flags::RuleFlags;
use crate::play::{Named, RulesRecord};
use crate::store::{Stats, Store};
use crate::text::{board_name, progress, stored};

/// One run grades at most this many games. The rest wait for the next run, so that the command
/// stays quick.
const MOST_GAMES_TO_GRADE: usize = 20;

#[derive(clap::Args)]
pub struct Args {
    /// Print JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    board: RuleFlags,
}

#[derive(Serialize)]
struct StatsJson<'a> {
    rules: RulesRecord,
    played: usize,
    won: usize,
    average: Option<f64>,
    par: Option<f64>,
    histogram: &'a [usize],
    streak: usize,
    best_streak: usize,
    daily_streak: usize,
    best_daily_streak: usize,
    costs: &'a [f64],
    estimate: EstimatesJson<'a>,
    method: Vec<CostJson>,
    graded: usize,
    ungraded: usize,
    strength: Option<f64>,
    rank: Option<&'static str>,
    next: Option<&'static str>,
    puzzles: BTreeMap<&'static str, usize>,
    unfinished: usize,
    uncounted: usize,
}

#[derive(Serialize)]
struct EstimatesJson<'a> {
    par: Option<f64>,
    costs: &'a [f64],
}

#[derive(Serialize)]
struct CostJson {
    name: &'static str,
    cost: f64,
}

fn json(stats: &Stats) -> StatsJson<'_> {
    StatsJson {
        rules: stats.rules.into(),
        played: stats.played,
        won: stats.won(),
        average: stats.average(),
        par: if stats.par_is_proven { stats.par } else { None },
        histogram: &stats.histogram,
        streak: stats.streak,
        best_streak: stats.best_streak,
        daily_streak: stats.daily_streak.days,
        best_daily_streak: stats.daily_streak.best,
        costs: &stats.proven_costs,
        estimate: EstimatesJson { par: stats.par, costs: &stats.costs },
        method: stats
            .costs_by_habit
            .iter()
            .map(|&(habit, cost)| CostJson { name: habit.map_or("other", Named::name), cost })
            .collect(),
        graded: stats.graded,
        ungraded: stats.ungraded,
        strength: stats.strength(),
        rank: stats.rank().map(Named::name),
        next: stats.next.map(Named::name),
        puzzles: stats.puzzles.iter().map(|&(level, solved)| (level.name(), solved)).collect(),
        unfinished: stats.unfinished,
        uncounted: stats.uncounted,
    }
}

/// Prints the statistics. With `in_words`, the charts are left out and a sentence describes the
/// wins.
pub fn run(args: &Args, store: &Store, in_words: bool) -> Result<()> {
    let rules = args.board.rules()?;
    let (mut archive, mut graded) = (archive(store), 0);
    store.grade(&mut archive, &Control::new(), |board| {
        graded += usize::from(board == rules.without_symbols());
        board == rules.without_symbols() && graded <= MOST_GAMES_TO_GRADE
    });
    let stats = archive.stats(rules, &jiff::ZonedDateTime::now());
    if args.json {
        return print_json(&json(&stats));
    }
    let charts = if in_words {
        vec![Vec::from_iter(progress::wins(&stats))]
    } else {
        vec![stored::lengths(&stats), stored::cost_chart(&stats)]
    };
    let paragraphs =
        |sentences: Vec<String>| sentences.iter().map(|text| paragraph(text, "")).collect();
    let parts = [
        vec![
            vec![board_name::name(rules)],
            paragraphs(progress::lead(&stats)),
            stored::figures(&stats),
        ],
        charts,
        vec![paragraphs(progress::sentences(&stats))],
    ]
    .concat();
    let parts: Vec<_> = parts.into_iter().filter(|lines| !lines.is_empty()).collect();
    print(parts.join(&String::new()))
}
