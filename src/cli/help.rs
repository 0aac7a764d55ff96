//! This module adjusts what `--help`, the manual page and the completions show of the arguments.

use clap::{Arg, Command, ValueHint};

/// Hides each flag from the help of the subcommands in which it does nothing. Every flag is still
/// accepted.
pub fn without_idle_flags(command: Command) -> Command {
    let command = command.mut_args(without_file_names);
    let global: Vec<_> =
        command.get_arguments().filter(|flag| flag.is_global_set()).cloned().collect();
    command.mut_subcommands(|subcommand| {
        let name = subcommand.get_name().to_owned();
        let is_idle = |flag: &Arg| is_idle(&name, flag.get_id().as_str());
        let own = subcommand.mut_args(|flag| {
            if is_idle(&flag) { flag.hide(true) } else { without_file_names(flag) }
        });
        // A subcommand's own hidden copy of a global flag takes the place of the flag that it would
        // inherit.
        own.args(global.iter().filter(|flag| is_idle(flag)).map(|flag| flag.clone().hide(true)))
    })
}

/// Returns whether `flag` does nothing in `subcommand`.
fn is_idle(subcommand: &str, flag: &str) -> bool {
    let is_for_the_screen =
        matches!(flag.trim_start_matches("no_"), "ascii" | "coach" | "mouse" | "palette");
    match subcommand {
        "hint" | "review" | "history" | "strategy" | "completions" | "man" => {
            is_for_the_screen || matches!(flag, "plain" | "share")
        }
        "stats" => is_for_the_screen || flag == "share",
        "puzzle" => matches!(flag, "guesses" | "hard" | "coach" | "no_coach"),
        "train" => matches!(flag, "share" | "coach" | "no_coach"),
        "crack" => matches!(flag, "coach" | "no_coach"),
        "assist" => flag == "share",
        _ => false,
    }
}

/// Stops shells from completing file names for a flag whose value is not a file. They offer file
/// names for any value, unless they are told that it is something else.
fn without_file_names(flag: Arg) -> Arg {
    let takes_other = flag.get_action().takes_values()
        && flag.get_value_names().is_some_and(|names| names[0] != "FILE");
    if takes_other { flag.value_hint(ValueHint::Other) } else { flag }
}
