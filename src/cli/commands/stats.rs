//! `mastermind stats`: one board's statistics.

use std::collections::BTreeMap;

use color_eyre::Result;
use serde::Serialize;

use super::{archive, paragraph, print, print_json};
use crate::cli::flags::RuleFlags;
use crate::play::{Named, RulesRecord};
use crate::store::{Stats, Store};
use crate::teach::Slip;
use crate::text::{board_name, progress, stored};

const WIDTH: usize = 60;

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
    costs: &'a [f64],
    estimate: EstimatesJson<'a>,
    habits: Vec<CostJson<Slip>>,
    method: Vec<CostJson<&'static str>>,
    graded: usize,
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
struct CostJson<Name> {
    name: Name,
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
        daily_streak: stats.daily_streak,
        costs: &stats.proven_costs,
        estimate: EstimatesJson { par: stats.par, costs: &stats.costs },
        method: stats
            .method
            .iter()
            .map(|&(habit, cost)| CostJson { name: habit.map_or("other", Named::name), cost })
            .collect(),
        habits: stats.slips.iter().map(|&(name, cost)| CostJson { name, cost }).collect(),
        graded: stats.graded,
        puzzles: stats.puzzles.iter().map(|&(level, solved)| (level.name(), solved)).collect(),
        unfinished: stats.unfinished,
        uncounted: stats.uncounted,
    }
}

pub fn run(args: &Args, store: &Store, in_words: bool) -> Result<()> {
    let rules = args.board.rules()?;
    let stats = archive(store).stats(rules, &jiff::ZonedDateTime::now());
    if args.json {
        return print_json(&json(&stats));
    }
    let charts = if in_words {
        vec![Vec::from_iter(progress::wins(&stats))]
    } else {
        vec![stored::lengths(&stats, WIDTH), stored::skill(&stats, WIDTH, true)]
    };
    let parts = [
        vec![vec![board_name::name(rules)], stored::figures(&stats)],
        charts,
        vec![
            progress::sentences(&stats, !in_words)
                .iter()
                .map(|sentence| paragraph(sentence, ""))
                .collect(),
        ],
    ]
    .concat();
    let parts: Vec<_> = parts.into_iter().filter(|lines| !lines.is_empty()).collect();
    print(parts.join(&String::new()))
}
