//! The game beside a bare ratatui program, in a pseudo-terminal: first frame, a key, memory and
//! wake-ups. They take turns, so that noise falls on all. `OTHER_BUILD=PATH` adds another build.

#[cfg(target_os = "linux")]
#[path = "../tests/support/pty.rs"]
#[allow(dead_code)]
mod pty;
mod support;

#[cfg(not(target_os = "linux"))]
fn main() {}

#[cfg(target_os = "linux")]
fn main() {
    if std::env::args().any(|arg| arg == "--bare") { bare() } else { compare() }
}

/// The least that a ratatui program can do: a box that shows the last key.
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
                print!("{:>8.2}", support::median(runs.iter().map(|run| run[figure]).collect()));
            }
        }
        println!();
    }
}

#[cfg(target_os = "linux")]
fn measure(program: &str, is_bare: bool, (columns, rows): (u16, u16)) -> [f64; 5] {
    use pty::Terminal;
    use support::{median, millis};

    let home = tempfile::tempdir().unwrap();
    let command =
        pty::command(program, home.path()).args(if is_bare { &["--bare"][..] } else { &[] });
    let (frame, mut terminal) = millis(|| {
        let mut terminal = Terminal::sized(command, columns, rows);
        // Reading the whole screen back would take longer than drawing it.
        terminal.until("the first frame", |terminal| {
            terminal.output.windows(4).any(|text| text == b"menu")
        });
        terminal
    });
    let mut press = |keys: &str| {
        while terminal.read() {}
        let before = terminal.output.len();
        millis(|| _ = terminal.send(keys).until("an answer", |now| now.output.len() > before)).0
    };
    press("12\r");
    let key = median(["r", "g", "b", "y"].map(&mut press).into());
    let enter = press("\r");
    while terminal.read() {}
    let before = terminal.wake_ups();
    std::thread::sleep(std::time::Duration::from_millis(50));
    let wake_ups = (terminal.wake_ups() - before) as f64;
    [frame, key, enter, terminal.peak_memory() as f64 / 1024.0, wake_ups]
}
