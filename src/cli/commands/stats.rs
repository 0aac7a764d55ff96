//! `mastermind stats`: one board's statistics.

use color_eyre::Result;
use serde_json::json;

use super::{archive, paragraph, print, print_json};
use crate::cli::flags::RuleFlags;
use crate::play::Named;
use crate::play::RulesRecord;
use crate::store::Store;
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

pub fn run(args: &Args, store: &Store, in_words: bool) -> Result<()> {
    let rules = args.board.rules()?;
    let stats = archive(store).stats(rules, &jiff::ZonedDateTime::now());
    if args.json {
        let habits: Vec<_> =
            stats.habits.iter().map(|(name, cost)| json!({ "name": name, "cost": cost })).collect();
        let puzzles: serde_json::Map<_, _> = stats
            .puzzles
            .iter()
            .map(|&(level, solved)| (level.name().into(), solved.into()))
            .collect();
        return print_json(&json!({
            "rules": RulesRecord::from(rules),
            "played": stats.played,
            "won": stats.won(),
            "average": stats.average(),
            "par": if stats.par_is_proven { stats.par } else { None },
            "histogram": stats.histogram,
            "streak": stats.streak,
            "best_streak": stats.best_streak,
            "daily_streak": stats.daily_streak,
            "costs": stats.proven_costs,
            "estimate": { "par": stats.par, "costs": stats.costs },
            "habits": habits,
            "graded": stats.graded,
            "puzzles": puzzles,
            "unfinished": stats.unfinished,
            "uncounted": stats.uncounted,
        }));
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
