//! These tests cover mouse clicks and the wheel.

use crossterm::event::{MouseButton, MouseEvent, MouseEventKind};

use super::*;

impl Player {
    fn mouse(&mut self, kind: MouseEventKind, column: u16, row: u16) -> &mut Self {
        self.event(Event::Mouse(MouseEvent { kind, column, row, modifiers: KeyModifiers::NONE }))
    }

    pub fn click_at(&mut self, column: u16, row: u16) -> &mut Self {
        self.mouse(MouseEventKind::Down(MouseButton::Left), column, row)
    }

    /// Clicks `offset` columns to the right of where `text` first appears on a screen of this size.
    #[track_caller]
    pub fn click_in(&mut self, (width, height): (u16, u16), text: &str, offset: u16) -> &mut Self {
        let screen = self.screen(width, height);
        let mut lines = screen.lines().zip(0..);
        let found =
            lines.find_map(|(line, row)| Some((line.split_once(text)?.0.chars().count(), row)));
        let (column, row) = found.unwrap_or_else(|| panic!("no {text:?} in\n{screen}"));
        self.click_at(column as u16 + offset, row)
    }

    #[track_caller]
    pub fn click(&mut self, text: &str) -> &mut Self {
        self.click_in((80, 24), text, 0)
    }
}

#[test]
fn colors_slots_and_keys_are_clicked_at_every_size() {
    for size in [(40, 16), (80, 24), (120, 30), (200, 50)] {
        let mut player = Player::seeded(12);
        // With the row full, a color replaces the last peg.
        for color in ["Blue", "Yellow", "Green", "Red", "White"] {
            if size.0 == 40 {
                let strip = "W    R    G    B    Y    C";
                player.click_in(size, strip, strip.find(&color[..1]).unwrap() as u16);
            } else {
                player.click_in(size, color, 0);
            }
        }
        let screen = player.screen(size.0, size.1);
        let (row, line) =
            screen.lines().enumerate().find(|(_, line)| line.contains("▸ 1")).unwrap();
        let first_peg = line.chars().position(|face| face == 'B').unwrap();
        player.click_at(first_peg as u16, row as u16).sees("[B] Y G W Enter");
        player.click_in(size, "←→", 1).sees("B [Y] G W");
        player.click_in(size, "Enter guess", 8).sees("Solved in 1 guess");
    }
}

#[test]
fn lists_notes_and_settings_are_clicked() {
    let mut player = Player::seeded(580);
    player
        .keys("gbyb\n")
        .click("Ctrl-N notes")
        .click_in((80, 24), "Red ", 12)
        .sees("Red ■ [×] ■ ■")
        .keys("⎋")
        .misses("assisted");
    player.keys("cbwb\ngcyr\ngryc\n").click("v review").click("105 →").sees("Row 2");
    player
        .click("Esc back")
        .click("Enter new game")
        .keys("wrwr\n")
        .click("Esc menu")
        .click("History");
    player.click("Seed 580").sees("2 of 2").click("Seed 580").sees("Solved in 4");
    player.keys("⎋⎋").click("Settings").click("standard").sees("colorblind");
    player.click("← colorblind").sees("standard");
}

#[test]
fn the_computer_is_scored_and_corrected_by_mouse() {
    let mut player = Player::scoring_the_computer();
    for _ in 0..2 {
        player.click("0    1    2").click("0    1    2").click("Enter score");
    }
    player
        .sees("conflict")
        .click("1×")
        .click("1    2")
        .click("2    3")
        .click("Enter score")
        .sees("Guess 3");
}

#[test]
fn the_wheel_scrolls_and_never_changes_a_peg() {
    let rules = Rules::CLASSIC.adjust().guesses(30).build().unwrap();
    let mut player = Player::new(Session::seeded(rules, Seed::new(12)));
    player.keys("cccc\n").keys(&"rrrr\n".repeat(22)).misses("1 C C C C");
    player.mouse(MouseEventKind::ScrollUp, 0, 0).sees("1 C C C C");
    player.mouse(MouseEventKind::ScrollDown, 0, 0).sees("▸24 [ ] · · ·");
    player.keys("⎋").mouse(MouseEventKind::ScrollDown, 0, 0).sees("▸ Play a seed");
}

#[test]
fn with_the_mouse_off_a_click_does_nothing() {
    let settings = Settings { mouse: false, ..Settings::default() };
    Player::with(Session::seeded(Rules::CLASSIC, Seed::new(1)), settings)
        .click("Red")
        .sees("1 [ ] ·");
}
