//! This benchmark compares the game with a bare ratatui program in a pseudo-terminal. It measures
//! the first frame, a key press, memory and idle wake-ups. The programs take turns, so that noise
//! falls on all of them alike. `OTHER_BUILD=PATH` adds another build.

#[cfg(target_os = "linux")]
#[path = "../tests/support/pty.rs"]
#[allow(dead_code)]
mod pty;
mod support;

#[cfg(not(target_os = "linux"))]
fn main() {}

#[cfg(target_os = "linux")]
fn main() {
    match &std::env::args().skip(1).collect::<Vec<_>>()[..] {
        [flag] if flag == "--bare" => bare(),
        [flag, program, args @ ..] if flag == "--exec" => exec(program, args),
        _ => compare(),
    }
}

/// Runs the least that a ratatui program can be, which is a box that shows the last key.
#[cfg(target_os = "linux")]
fn bare() {
    use ratatui::widgets::{Block, Paragraph};

    let mut terminal = ratatui::init();
    let mut text = String::from("Esc menu");
    loop {
        let widget = Paragraph::new(text.as_str()).block(Block::bordered());
        terminal.draw(|frame| frame.render_widget(widget, frame.area())).unwrap();
        text = format!("{:?}", crossterm::event::read().unwrap().as_key_event().map(|k| k.code));
    }
}

#[cfg(target_os = "linux")]
fn compare() {
    let bare = std::env::current_exe().unwrap().to_str().unwrap().to_owned();
    let mut programs = vec![("bare", bare), ("game", env!("CARGO_BIN_EXE_mastermind").into())];
    programs.extend(std::env::var("OTHER_BUILD").map(|path| ("other", path)));
    let names = ["first frame, ms", "a peg's key, ms", "Enter, ms", "memory, MB", "idle wake-ups"];
    for size in [(80, 24), (200, 50)] {
        let mut samples = vec![Vec::new(); programs.len()];
        for _ in 0..100 {
            for ((name, path), samples) in programs.iter().zip(&mut samples) {
                samples.push(measure(path, *name == "bare", size));
            }
        }
        print!("\n{:<24}", format!("{}x{}, median of 100", size.0, size.1));
        programs.iter().for_each(|(name, _)| print!("{name:>8}"));
        for (figure, name) in names.iter().enumerate() {
            print!("\n{name:<24}");
            for runs in &samples {
                print!("{:>8.3}", support::median(runs.iter().map(|run| run[figure]).collect()));
            }
        }
        println!();
    }
}

/// Prints the time and then replaces this process with `program`, so that the fork and the setup of
/// the pty are not timed.
#[cfg(target_os = "linux")]
fn exec(program: &str, args: &[String]) {
    use std::os::unix::process::CommandExt;

    let mut command = std::process::Command::new(program);
    command.args(args);
    println!("{}", now());
    panic!("{}", command.exec());
}

/// Returns the time in milliseconds, by a clock that two processes share.
#[cfg(target_os = "linux")]
fn now() -> f64 {
    std::time::UNIX_EPOCH.elapsed().unwrap().as_secs_f64() * 1e3
}

/// Waits for the next frame, and returns the time at which its last byte came. ratatui ends each
/// frame by hiding the cursor.
#[cfg(target_os = "linux")]
fn end_of_frame(terminal: &mut pty::Terminal) -> f64 {
    let before = terminal.output.len();
    loop {
        terminal.read_bytes();
        let time = now();
        if terminal.output[before..].windows(6).any(|code| code == b"\x1b[?25l") {
            return time;
        }
    }
}

/// Runs `program` once. Returns the milliseconds taken by the first frame, by a peg's key and by
/// Enter, then the peak memory in MB and the number of wake-ups while idle.
#[cfg(target_os = "linux")]
fn measure(program: &str, is_bare: bool, (columns, rows): (u16, u16)) -> [f64; 5] {
    let home = tempfile::tempdir().unwrap();
    let command = pty::command(std::env::current_exe().unwrap(), home.path())
        .args(["--exec", program])
        .args(if is_bare { &["--bare"][..] } else { &[] });
    let mut terminal = pty::Terminal::sized(command, columns, rows);
    let drawn = end_of_frame(&mut terminal);
    let output = String::from_utf8_lossy(&terminal.output);
    let frame = drawn - output.lines().next().unwrap().parse::<f64>().unwrap();
    let mut press = |keys: &str| {
        while terminal.read_bytes() {}
        let start = now();
        end_of_frame(terminal.send(keys)) - start
    };
    press("12\r");
    let key = support::median(["r", "g", "b", "y"].map(&mut press).into());
    let enter = press("\r");
    while terminal.read_bytes() {}
    let before = terminal.wake_ups();
    std::thread::sleep(std::time::Duration::from_millis(50));
    let wake_ups = (terminal.wake_ups() - before) as f64;
    [frame, key, enter, terminal.peak_memory() as f64 / 1024.0, wake_ups]
}
