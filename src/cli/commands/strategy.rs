//! `mastermind strategy` plays one strategy against every secret.

use std::fs::File;
use std::io::{self, BufWriter, IsTerminal, Write};
use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use clap::{ValueEnum, value_parser};
use color_eyre::Result;
use indicatif::{ProgressBar, ProgressStyle};
use mastermind::{Control, Evaluation, Position, Rules, SolverError, Strategy};
use serde::Serialize;

use super::{json, print, warn};
use crate::cli::flags::{RuleFlags, parse_code};
use crate::system::failure::Failure;
use crate::text::{board_name, chart, count_in_figures, visible};

/// Giving this path to `--games` sends the games to standard output.
const STDOUT: &str = "-";

#[derive(clap::Args)]
pub struct Args {
    /// How each guess is chosen
    name: Name,
    /// Start every game with this guess
    #[arg(long, value_name = "CODE")]
    opener: Option<String>,
    /// For beam: the guesses tried on each large set [default: 4]
    #[arg(long, value_name = "N")]
    width: Option<NonZero<u16>>,
    /// Write each secret's game to this file, one to a line; - is stdout
    #[arg(long, value_name = "FILE", value_hint = clap::ValueHint::FilePath)]
    games: Option<PathBuf>,
    /// Threads to use [default: one for each core]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
    /// Print JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    board: RuleFlags,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Name {
    /// The first code that fits
    Simple,
    /// The smallest worst case
    Knuth,
    /// The most information
    Entropy,
    /// The fewest codes left on average
    Expected,
    /// The most kinds of feedback
    Parts,
    /// The least total of guesses, by search
    Optimal,
    /// The same search, on only the guesses that look best
    Beam,
}

impl Name {
    fn strategy(self) -> Strategy {
        match self {
            Self::Simple => Strategy::Simple,
            Self::Knuth => Strategy::Knuth,
            Self::Entropy => Strategy::Entropy,
            Self::Expected => Strategy::Expected,
            Self::Parts => Strategy::Parts,
            Self::Optimal => Strategy::Optimal,
            Self::Beam => Strategy::Beam,
        }
    }
}

pub fn run(args: &Args) -> Result<()> {
    let rules = args.board.rules()?;
    let opener =
        args.opener.as_ref().map(|text| parse_code(rules, "--opener", text)).transpose()?;
    let position = Position::new(rules, &[]).map_err(Failure::from)?;
    if args.width.is_some() && args.name != Name::Beam {
        return Err(Failure::usage("--width is only for the strategy beam.").into());
    }
    // The path is checked first, so that a bad path does not waste a whole search.
    if let Some(path) = &args.games {
        check_writable(path).map_err(|error| cannot_write(path, &error))?;
    }
    if args.name == Name::Optimal && is_beyond_exact_search(rules) {
        let codes = rules.code_count();
        warn(format!(
            "An exact search of {codes} codes may take hours, or never end. Ctrl-C stops it, and the strategy beam is quick."
        ));
    }
    let cores = || thread::available_parallelism().map_or(1, NonZero::get);
    let mut control = Control::with_threads(args.threads.map_or_else(cores, usize::from));
    if let Some(width) = args.width {
        control = control.with_beam_width(width.into());
    }
    let strategy = args.name.strategy();
    let evaluation = with_progress(&control, || match args.games {
        Some(_) => position.play_out(strategy, opener, &control),
        None => position.evaluate(strategy, opener, &control),
    });
    let evaluation = evaluation.map_err(|error| match error {
        SolverError::TooFewGuesses => Failure::no_answer(format!(
            "On this board no strategy can always win within {}{}.",
            count_in_figures(rules.guesses(), "guess"),
            opener.map(|code| format!(" after opening with {code}")).unwrap_or_default()
        )),
        other => other.into(),
    })?;
    let lines = report(args, rules, &evaluation)?;
    match args.games.as_deref() {
        // The games take standard output, so the report goes to standard error.
        Some(path) if path.as_os_str() == STDOUT => {
            write_games(io::stdout().lock(), &evaluation)?;
            Ok(writeln!(io::stderr(), "{}", lines.join("\n"))?)
        }
        Some(path) => {
            File::create(path)
                .and_then(|file| write_games(file, &evaluation))
                .map_err(|error| cannot_write(path, &error))?;
            print(lines)
        }
        None => print(lines),
    }
}

/// Checks that `path` can be written, without changing anything. A pipe or a device is not tried,
/// since opening one may block.
fn check_writable(path: &Path) -> io::Result<()> {
    match path.metadata() {
        _ if path.as_os_str() == STDOUT => Ok(()),
        Ok(about) if about.is_file() || about.is_dir() => {
            File::options().append(true).open(path).map(drop)
        }
        Ok(_) => Ok(()),
        Err(_) => {
            tempfile::tempfile_in(std::path::absolute(path)?.parent().unwrap_or(path)).map(drop)
        }
    }
}

fn write_games(file: impl Write, evaluation: &Evaluation) -> io::Result<()> {
    let mut file = BufWriter::new(file);
    for game in &evaluation.games {
        let guesses: Vec<_> = game.iter().map(ToString::to_string).collect();
        writeln!(file, "{}", guesses.join(" "))?;
    }
    file.flush()
}

fn cannot_write(path: &Path, error: &io::Error) -> Failure {
    Failure::usage(format!(
        "--games: cannot write {}: {error}.",
        visible(&path.to_string_lossy(), 200)
    ))
}

/// Returns whether the board is too large for an exact search. Past these sizes a search takes
/// minutes, and not far past them it takes years. Long codes with no repeats reach that point
/// sooner, because their feedback tells so little.
fn is_beyond_exact_search(rules: Rules) -> bool {
    rules.code_count() > if rules.pegs() >= 5 && !rules.repeats() { 1000 } else { 6000 }
}

/// Runs `work`. If standard error is a terminal, a progress bar appears there once the work has
/// taken a second.
fn with_progress<T>(control: &Control, work: impl FnOnce() -> T) -> T {
    if !io::stderr().is_terminal() {
        return work();
    }
    let (running, ended) = mpsc::channel::<()>();
    thread::scope(|scope| {
        // Where no thread can be started, the work is done without a bar.
        let _ = thread::Builder::new().spawn_scoped(scope, move || {
            let style = ProgressStyle::with_template("Searching [{wide_bar}] {percent}% {elapsed}");
            let style = style.expect("the template is valid").progress_chars("#-");
            let bar = ProgressBar::new(1000).with_style(style);
            let mut pause = Duration::from_secs(1);
            while ended.recv_timeout(pause) == Err(RecvTimeoutError::Timeout) {
                bar.set_position((control.progress() * 1000.0) as u64);
                pause = Duration::from_millis(200);
            }
            bar.finish_and_clear();
        });
        let _running = running;
        work()
    })
}

#[derive(Serialize)]
struct StrategyJson<'a> {
    strategy: &'a str,
    opener: String,
    total: usize,
    average: f64,
    worst: usize,
    histogram: &'a [usize],
    over: usize,
}

fn report(args: &Args, rules: Rules, evaluation: &Evaluation) -> Result<Vec<String>> {
    let name = args.name.to_possible_value().expect("no name is hidden").get_name().to_owned();
    let (total, histogram) = (evaluation.total(), &evaluation.histogram);
    let average = total as f64 / rules.code_count() as f64;
    let over: usize = histogram.iter().skip(rules.guesses()).sum();
    if args.json {
        let opener = evaluation.opener.to_string();
        let answer = StrategyJson {
            strategy: &name,
            opener,
            total,
            average,
            worst: histogram.len(),
            histogram,
            over,
        };
        return Ok(vec![json(&answer)?]);
    }
    let mut lines = vec![
        format!("Strategy  {name}"),
        format!("Board     {}", board_name::name(rules)),
        format!("Opener    {}", evaluation.opener),
        format!("Total     {total} guesses for {}", count_in_figures(rules.code_count(), "secret")),
        format!("Average   {average:.4}"),
        format!("Worst     {}", histogram.len()),
    ];
    if over > 0 {
        let limit = count_in_figures(rules.guesses(), "guess");
        lines.push(format!(
            "Over      {} ran over the limit of {limit}",
            count_in_figures(over, "game")
        ));
    }
    lines.extend([String::new(), "Games by length".into()]);
    let lengths = histogram.iter().zip(1..).map(|(&games, length)| (format!("{length}"), games));
    lines.extend(chart::bars(&Vec::from_iter(lengths)));
    Ok(lines)
}
