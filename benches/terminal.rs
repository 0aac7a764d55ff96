//! The game beside a bare ratatui program, in a pseudo-terminal: first frame, a key, memory and
//! wake-ups. The two take turns, so that noise falls on both.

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
    use pty::Terminal;
    use support::{median, millis};

    let mut samples = [(); 2].map(|()| [(); 5].map(|()| Vec::new()));
    for _ in 0..60 {
        for (is_game, [frame, key, enter, memory, wake_ups]) in
            [false, true].iter().zip(&mut samples)
        {
            let home = tempfile::tempdir().unwrap();
            let (time, mut terminal) = millis(|| {
                let bare =
                    pty::command(std::env::current_exe().unwrap(), home.path()).arg("--bare");
                let mut terminal = match is_game {
                    true => Terminal::game(home.path(), ""),
                    false => Terminal::spawn(bare),
                };
                terminal.sees("Esc menu");
                terminal
            });
            frame.push(time);
            let mut press = |keys: &str| {
                while terminal.read() {}
                millis(|| _ = terminal.send(keys).until("an answer", Terminal::read)).0
            };
            press("12\r");
            key.extend(["r", "g", "b", "y"].map(&mut press));
            enter.push(press("\r"));
            while terminal.read() {}
            let before = terminal.wake_ups();
            std::thread::sleep(std::time::Duration::from_millis(50));
            wake_ups.push((terminal.wake_ups() - before) as f64);
            memory.push(terminal.peak_memory() as f64 / 1024.0);
        }
    }
    let [bare, game] = samples.map(|figures| figures.map(median));
    let names = ["first frame, ms", "a peg's key, ms", "Enter, ms", "memory, MB", "idle wake-ups"];
    println!("{:<18}{:>8}{:>8}", "median of 60", "bare", "game");
    for ((name, bare), game) in names.iter().zip(bare).zip(game) {
        println!("{name:<18}{bare:>8.2}{game:>8.2}");
    }
}
