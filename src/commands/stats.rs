//! `mastermind stats`: one board's statistics.

use color_eyre::Result;
use serde_json::json;

use super::{archive, print, print_json};
use crate::failure::Failure;
use crate::play::{Board, today};
use crate::store::{RulesRecord, Store};
use crate::text::board;

const WIDTH: usize = 60;

#[derive(clap::Args)]
pub struct Args {
    /// Print JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    board: Board,
}

pub fn run(args: &Args, store: &Store) -> Result<()> {
    let rules = args.board.rules().map_err(Failure::from)?;
    let stats = archive(store).stats(rules, today());
    if args.json {
        return print_json(&json!({
            "rules": RulesRecord::from(rules),
            "played": stats.played,
            "won": stats.won(),
            "average": stats.average(),
            "par": stats.par,
            "histogram": stats.histogram,
            "streak": stats.streak,
            "best_streak": stats.best_streak,
            "daily_streak": stats.daily_streak,
            "costs": stats.costs,
            "unfinished": stats.unfinished,
            "uncounted": stats.uncounted,
        }));
    }
    let parts = [
        vec![board::name(rules)],
        stats.figures(),
        stats.lengths(WIDTH, true),
        stats.skill(WIDTH, true),
    ];
    let parts: Vec<_> = parts.into_iter().filter(|lines| !lines.is_empty()).collect();
    print(parts.join(&String::new()))
}
