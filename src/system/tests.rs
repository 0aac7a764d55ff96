//! These tests check what Windows and macOS would do, and run on any system.

use std::io::Error;

use super::clipboard::copier;
use super::disk::{retry_while_busy, unless_unsupported};
use super::environment::{Abilities, Environment, FrontEnd};
use super::platform::hang_up_interval;

/// Makes an `Environment` for the named system, in which only the given variables are set.
macro_rules! on {
    ($os:literal $(, $name:literal = $value:literal)*) => {
        Environment {
            os: $os,
            windows_build: || 19045,
            variables: |name| {
                let set: &[(&str, &str)] = &[$(($name, $value)),*];
                set.iter().find(|pair| pair.0 == name).map(|pair| pair.1.into())
            },
        }
    };
}

#[test]
fn only_the_old_windows_console_gets_ascii() {
    assert!(on!("windows").abilities().ascii_only);
    assert!(on!("windows", "TERM" = "").abilities().ascii_only);
    assert!(!on!("windows", "WT_SESSION" = "1").abilities().ascii_only);
    assert!(!on!("windows", "TERM_PROGRAM" = "vscode").abilities().ascii_only);
    assert!(!on!("windows", "TERM" = "xterm").abilities().ascii_only);
    assert!(!on!("macos", "LC_CTYPE" = "UTF-8").abilities().ascii_only);
    assert!(!on!("linux").abilities().ascii_only);
}

#[test]
fn a_terminal_with_no_console_plays_by_lines_and_is_told_why() {
    let usual = Abilities::default();
    assert_eq!(FrontEnd::choose(false, usual, true), FrontEnd::FullScreen);
    assert_eq!(FrontEnd::choose(false, usual, false), FrontEnd::LinesForLackOfConsole);
    assert_eq!(FrontEnd::choose(true, usual, false), FrontEnd::Lines);
}

#[test]
fn only_a_mac_wakes_to_look_for_a_hang_up() {
    assert!(hang_up_interval("macos").is_some());
    assert!(hang_up_interval("linux").is_none());
}

#[test]
fn a_local_mac_or_windows_copies_by_its_own_program() {
    assert_eq!(copier(&on!("macos"), "●\n"), Some(("pbcopy", "●\n".into())));
    assert_eq!(copier(&on!("windows"), "●\n"), Some(("clip.exe", vec![0xCF, 0x25, 13, 0, 10, 0])));
    assert_eq!(copier(&on!("macos", "SSH_CONNECTION" = "1"), "x"), None);
    assert_eq!(copier(&on!("linux"), "x"), None);
}

#[test]
fn a_busy_file_is_tried_again_on_windows_but_not_for_ever() {
    let tries = |os, code, failures| {
        let mut tries = 0;
        let result = retry_while_busy(os, || {
            tries += 1;
            if tries > failures { Ok(()) } else { Err(Error::from_raw_os_error(code)) }
        });
        (tries, result.is_ok())
    };
    assert_eq!(tries("windows", 32, 2), (3, true));
    assert_eq!(tries("windows", 5, 99), (6, false));
    assert_eq!(tries("windows", 112, 2), (1, false));
    assert_eq!(tries("linux", 5, 2), (1, false));
}

#[test]
fn a_sync_that_is_not_supported_is_no_failure_but_a_full_disk_is() {
    let sync = |code| unless_unsupported("macos", Err(Error::from_raw_os_error(code))).is_ok();
    assert!(sync(45) && sync(25));
    assert!(!sync(28) && !sync(5));
}

#[test]
fn windows_11_is_not_the_old_console_even_when_the_game_is_started_from_explorer() {
    assert!(Environment { windows_build: || 22000, ..on!("windows") }.abilities().ascii_only);
    assert!(!Environment { windows_build: || 22621, ..on!("windows") }.abilities().ascii_only);
}

#[test]
fn only_terminal_app_has_seams() {
    assert!(on!("macos", "TERM_PROGRAM" = "Apple_Terminal").abilities().has_seams);
    assert!(!on!("macos", "TERM_PROGRAM" = "iTerm.app").abilities().has_seams);
}
