//! This test checks that a panic on any thread restores the terminal.

use std::io::Read;

use crate::tui::terminal::Display;

const IN_CHILD: &str = "MASTERMIND_TEST_PANIC";

/// This test runs itself again in a pseudo-terminal, and that second process is the one that
/// panics.
#[test]
fn a_panic_on_another_thread_restores_the_terminal_reports_and_exits() {
    if std::env::var_os(IN_CHILD).is_some() {
        let _display = Display::open(false).unwrap();
        let _ = std::thread::spawn(|| panic!("the worker broke")).join();
        return;
    }
    let (mut pty, pts) = pty_process::blocking::open().unwrap();
    let command = pty_process::blocking::Command::new(std::env::current_exe().unwrap());
    let mut child =
        command.args(["tests::panic", "--nocapture"]).env(IN_CHILD, "1").spawn(pts).unwrap();
    let mut output = Vec::new();
    // The read ends in an error when the child's side closes.
    let _ = pty.read_to_end(&mut output);

    let output = String::from_utf8_lossy(&output);
    let (_, after_leaving) = output.split_once("\x1b[?1049l").unwrap();
    assert!(after_leaving.contains("the worker broke") && !output.contains("test result"));
    assert_eq!(child.wait().unwrap().code(), Some(101));
}
