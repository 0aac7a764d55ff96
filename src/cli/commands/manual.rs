//! `mastermind completions` and `mastermind man` make their output from the arguments' own
//! definitions.

use std::io::{self, Write};

use clap::Command;
use clap_complete::Shell;
use clap_mangen::Man;
use color_eyre::Result;

const SYNOPSIS: &str = r".SH SYNOPSIS
\fBmastermind\fR [\fB\-\-seed\fR \fIN\fR | \fB\-\-secret\fR \fICODE\fR] [\fIRULES\fR] [\fIDISPLAY\fR]
.br
\fBmastermind\fR \fICOMMAND\fR [\fIARGUMENTS\fR]
";

const ENVIRONMENT: &str = r".SH ENVIRONMENT
.TP
.B MASTERMIND_HOME
Holds settings.toml, training.json and games/, in place of the platform's usual directories.
.TP
.B NO_COLOR
Chooses the monochrome palette.
.SH EXIT STATUS
0 when all went well, a lost game included; 1 when there is no answer; 2 for bad arguments.
";

pub fn completions(shell: Shell, mut command: Command) -> Result<()> {
    // The script goes through a buffer, because the generator panics on a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut command, "mastermind", &mut script);
    Ok(io::stdout().write_all(&script)?)
}

/// Prints the manual as one page, with a section for each subcommand.
pub fn man(command: Command, examples: &str) -> Result<()> {
    let (top, mut page) = (Man::new(command.clone()), Vec::new());
    top.render_title(&mut page)?;
    top.render_name_section(&mut page)?;
    page.extend(SYNOPSIS.as_bytes());
    top.render_options_section(&mut page)?;
    writeln!(page, ".SH COMMANDS")?;
    for subcommand in command.get_subcommands() {
        let about = subcommand.get_about().map(ToString::to_string).unwrap_or_default();
        writeln!(page, ".SS \"mastermind {}\"\n{about}.", subcommand.get_name())?;
        let mut options = Vec::new();
        Man::new(subcommand.clone().disable_help_flag(true))
            .render_options_section(&mut options)?;
        let options = String::from_utf8_lossy(&options);
        let (own, rules) = options.split_once(".SH RULES").unwrap_or((&options, ""));
        own.lines()
            .filter(|line| !line.starts_with(".SH"))
            .try_for_each(|line| writeln!(page, "{line}"))?;
        if !rules.is_empty() {
            writeln!(page, ".PP\nIt takes the flags under RULES.")?;
        }
    }
    write!(page, ".SH EXAMPLES\n.nf\n{}\n.fi\n{ENVIRONMENT}", examples.replace('-', r"\-"))?;
    Ok(io::stdout().write_all(&page)?)
}
