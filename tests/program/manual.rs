//! These tests check that the README and the manual are true of the program.

use std::path::Path;
use std::process::{Output, Stdio};

use super::{home, run, run_in};

const COMMANDS: &str = include_str!("../../docs/commands.md");
const PAGES: [&str; 8] = [
    include_str!("../../README.md"),
    COMMANDS,
    include_str!("../../docs/promises.md"),
    include_str!("../../docs/solver.md"),
    include_str!("../../docs/coach.md"),
    include_str!("../../docs/reasoning.md"),
    include_str!("../../docs/training.md"),
    include_str!("../../docs/playing.md"),
];

/// Returns the contents of every fenced code block in `PAGES` that is marked with `language`.
fn blocks(language: &str) -> Vec<&'static str> {
    let fenced = PAGES.iter().flat_map(|page| page.split("```").skip(1).step_by(2));
    let blocks: Vec<_> =
        fenced.filter_map(|block| block.strip_prefix(language)?.strip_prefix('\n')).collect();
    assert!(!blocks.is_empty());
    blocks
}

/// Runs a shell command as a reader of the manual would, from the root of the repository.
fn shell(line: &str) -> Output {
    let folder = Path::new(env!("CARGO_BIN_EXE_mastermind")).parent().unwrap();
    let home = if line.contains("--json") { super::stored::copy_of("format-1") } else { home() };
    let path = format!("{}:{}", folder.display(), std::env::var("PATH").unwrap());
    let mut command = super::command("sh");
    command.args(["-c", line]).current_dir(env!("CARGO_MANIFEST_DIR")).stdin(Stdio::null());
    command.env("PATH", path).env("MASTERMIND_HOME", home.path()).output().unwrap()
}

/// Returns whether `text` consists of `pieces` in order, with anything between them but nothing
/// before the first or after the last.
fn is_made_of<T: PartialEq>(text: &[T], pieces: &[&[T]]) -> bool {
    let Some(rest) = text.strip_prefix(pieces[0]) else { return false };
    match &pieces[1..] {
        [] => rest.is_empty(),
        later => (0..=rest.len()).any(|skipped| is_made_of(&rest[skipped..], later)),
    }
}

/// Returns whether the printed text matches the manual's example, in which a line of three dots
/// stands for lines that were left out.
fn is_transcript(printed: &str, example: &str) -> bool {
    let [printed, example] =
        [printed, example].map(|text| Vec::from_iter(text.lines().map(str::trim_end)));
    is_made_of(&printed, &Vec::from_iter(example.split(|&line| line == "...")))
}

/// Returns whether the printed JSON matches the manual's example. The manual may break lines after
/// commas and brackets, and three dots stand for any text.
fn is_answer(printed: &str, example: &str) -> bool {
    let close_up = |text: &str| text.lines().map(str::trim).collect::<String>().replace(", ", ",");
    let example = close_up(example);
    is_made_of(
        close_up(printed).as_bytes(),
        &Vec::from_iter(example.split("...").map(str::as_bytes)),
    )
}

#[test]
fn an_example_is_compared_whole() {
    assert!(is_transcript("a\nb\nc\n", "a\n...\n") && is_transcript("a\nb\nc\n", "...\nb\n...\n"));
    for wrong in ["a\nb\n", "b\n...\n", "...\nb\n", "a\nc\n", "...\nc\n...\na\n"] {
        assert!(!is_transcript("a\nb\nc\n", wrong), "{wrong}");
    }
    assert!(!is_transcript("114 codes\n", "...\n14 codes\n"));
    assert!(is_answer("[1,2.25,3]", "[1,\n 2.2..., 3]") && !is_answer("[1,2,3]", "[1, 2]"));
}

#[test]
fn each_transcript_is_what_the_program_prints() {
    for block in blocks("console") {
        let (line, example) = block.strip_prefix("$ ").unwrap().split_once('\n').unwrap();
        let printed = String::from_utf8(shell(line).stdout).unwrap();
        let is_shown = if line.contains("--json") { is_answer } else { is_transcript };
        assert!(is_shown(&printed, example), "{block}\nis not\n{printed}");
    }
}

#[test]
fn each_example_command_runs() {
    let help = run("--help", "").out;
    let examples = help.split_once("Examples:\n").unwrap().1.lines();
    let examples = examples.map(|line| line.trim().split("  ").next().unwrap());
    let in_table = PAGES[0].lines().filter_map(|line| line.strip_prefix("| `")?.split('`').next());
    let lines = blocks("sh").into_iter().flat_map(str::lines).chain(examples).chain(in_table);
    for line in lines.filter(|line| line.starts_with("mastermind")) {
        let output = shell(&format!(
            "echo 12 | {}",
            line.replace("guesses.txt", "tests/data/sample-input.txt")
        ));
        assert!(output.status.success(), "{line}: {}", String::from_utf8_lossy(&output.stderr));
    }
}

#[test]
fn the_commands_in_the_readme_mean_the_same_in_every_shell() {
    let mut commands: Vec<_> =
        PAGES[0].split("```sh\n").skip(1).filter_map(|rest| rest.split("```").next()).collect();
    commands.extend(PAGES[0].split('`').filter(|code| code.starts_with("mastermind ")));
    assert!(commands.len() > 5);
    for command in commands {
        assert!(
            command.chars().all(|c| c.is_ascii_alphanumeric() || " -./\n".contains(c)),
            "{command}"
        );
    }
}

#[test]
fn every_flag_and_subcommand_is_documented() {
    let (help, man) = (run("--help", "").out, run("man", "").out.replace("\\-", "-"));
    let script = run("completions bash", "").out;
    let commands =
        help.split_once("Commands:\n").unwrap().1.lines().take_while(|line| !line.is_empty());
    let mut names = Vec::new();
    let mut helps = help.clone();
    for command in commands.map(|line| line.split_whitespace().next().unwrap()) {
        names.push(command);
        helps += &run(&format!("{command} --help"), "").out;
    }
    let words = helps.split(|c: char| !c.is_alphanumeric() && c != '-');
    names.extend(words.filter(|word| word.starts_with("--") && *word != "--version"));
    assert!(names.contains(&"--date"));
    for name in names {
        assert!([COMMANDS, &man, &script].iter().all(|text| text.contains(name)), "{name}");
    }
}

#[test]
fn every_json_field_is_documented() {
    let stored = super::stored::copy_of("format-1");
    for args in
        ["hint gbyb:2,0", "review --seed 1 wwrg", "strategy simple", "puzzle", "history", "stats"]
    {
        let command = format!("$ mastermind {} ", args.split(' ').next().unwrap());
        // The manual spells out the fields of the rules only once, in its example of `history`.
        let is_about = |block: &&str| {
            block.starts_with(&command) || (args == "stats" && block.contains("history --json"))
        };
        let shown: String = blocks("console").into_iter().filter(is_about).collect();
        let json = run_in(stored.path(), &format!("{args} --json"), "").out;
        for field in json
            .split("\":")
            .filter_map(|before| before.rsplit_once(['{', ','])?.1.strip_prefix('"'))
        {
            assert!(
                field.contains('"') || shown.contains(&format!("\"{field}\":")),
                "{field} of {args}"
            );
        }
    }
}

#[test]
fn the_example_settings_are_valid() {
    let home = home();
    std::fs::write(home.path().join("settings.toml"), blocks("toml")[0]).unwrap();
    assert_eq!(run_in(home.path(), "--seed 1", "").err, "");
}

#[test]
fn a_subcommand_lists_only_the_flags_that_do_something_and_accepts_the_rest() {
    for (command, listed, idle) in [
        ("hint", "--why", "--ascii"),
        ("stats", "--plain", "--share"),
        ("puzzle", "--level", "--hard"),
    ] {
        let help = run(&format!("{command} --help"), "");
        assert!(!help.says(listed).out.contains(idle), "{}", help.out);
        run(&format!("{command} {idle}"), "").says("");
        run(&format!("--no-mouse {command} --palette monochrome"), "").says("");
    }
}

#[test]
fn completion_offers_file_names_only_for_files() {
    let script = run("completions fish", "").out;
    let line =
        |flag: &str| script.lines().find(|line| line.contains(&format!("-l {flag} "))).unwrap();
    assert!(
        line("seed").ends_with("-f")
            && line("pegs").ends_with("-f")
            && line("file").ends_with("-F")
    );
}
