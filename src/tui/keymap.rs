//! This module holds the one table of keys. Dispatch, the footer and the help screen all read it.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

/// An action is what a key, a click or a paste asks for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    Type(char),
    Paste(String),
    /// The player clicked the color that has this letter.
    Pick(char),
    /// The player clicked the list item that has this index.
    Select(usize),
    /// The player clicked this peg of the row being made.
    Slot(usize),
    /// The player clicked the cell of the notes that has this peg and this color index.
    Cell(usize, usize),
    Left,
    Right,
    Up,
    Down,
    Home,
    End,
    PageUp,
    PageDown,
    Backspace,
    Delete,
    Clear,
    Enter,
    /// The player wants the last guess copied into the row being made.
    Recall,
    Hint,
    Coach,
    Review,
    Why,
    Retry,
    Skip,
    List,
    Share,
    Notes,
    /// The player crosses out or restores the cell under the cursor of the notes.
    CrossOut,
    TellSecret,
    Correct,
    Resume,
    /// The player leaves one part of a screen, and returns to the rest of that screen.
    Done,
    /// The player agrees to what a screen has asked.
    Yes,
    GiveUp,
    NewGame,
    Again,
    Help,
    Menu,
    Back,
    /// The game quits only if this action comes twice in a row.
    QuitIfRepeated,
    Quit,
    Suspend,
    Repaint,
}

impl Action {
    pub fn of_arrow(arrow: char) -> Option<Self> {
        match arrow {
            '←' => Some(Self::Left),
            '→' => Some(Self::Right),
            '↑' => Some(Self::Up),
            '↓' => Some(Self::Down),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Char(char),
    Ctrl(char),
    Named(KeyCode),
}

/// Windows reports Ctrl-C with whatever letter the keyboard layout has on the C key. These are the
/// letters of the Cyrillic, Greek, Hebrew, Arabic, Persian, Armenian, Georgian, Thai and Hindi
/// layouts.
const C_IN_OTHER_LAYOUTS: &str = "сцъψבؤزցգცแम";

/// This key followed by a letter acts as Ctrl with that letter, because editors and multiplexers
/// keep some control keys for themselves.
pub const INSTEAD_OF_CTRL: Key = Key::Char('\\');

impl Key {
    pub fn from_event(event: KeyEvent) -> Self {
        // AltGr arrives as Ctrl+Alt and types text, so it does not count as Ctrl.
        let held = event.modifiers & (KeyModifiers::CONTROL | KeyModifiers::ALT);
        let KeyCode::Char(c) = event.code else { return Self::Named(event.code) };
        if held != KeyModifiers::CONTROL {
            return Self::Char(c);
        }
        Self::with_ctrl(c)
    }

    /// Returns the key that Ctrl with `c` stands for. Ctrl-H is Backspace.
    pub fn with_ctrl(c: char) -> Self {
        // With Caps Lock on, Windows reports Ctrl-C with a capital.
        match c.to_lowercase().next().unwrap_or(c) {
            c if C_IN_OTHER_LAYOUTS.contains(c) => Self::Ctrl('c'),
            'h' => Self::Named(KeyCode::Backspace),
            c => Self::Ctrl(c),
        }
    }
}

/// A place says where a binding is shown, besides the help screen.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Place {
    Footer,
    /// The binding is shown on the panel that it belongs to, and in the footer when the terminal is
    /// narrow.
    Panel,
    HelpOnly,
}

/// A binding maps keys to actions, and holds the words that the footer and the help show for them.
#[derive(Clone, Copy)]
pub struct Binding {
    pub label: &'static str,
    pub meaning: &'static str,
    pub place: Place,
    keys: &'static [(Key, Action)],
}

impl Binding {
    /// Returns the same binding with a description that suits one screen.
    pub const fn meaning(self, meaning: &'static str) -> Self {
        Self { meaning, ..self }
    }

    /// Returns whether one of `bindings` has the same key for the same action, however it is
    /// worded.
    pub fn is_among(&self, bindings: &[Self]) -> bool {
        match self.keys.first() {
            Some(first) => bindings.iter().any(|other| other.keys.contains(first)),
            // Typed letters and digits have no action of their own.
            None => bindings.iter().any(|other| other.label == self.label),
        }
    }

    pub fn quits(&self) -> bool {
        matches!(self.action(), Some(Action::Quit | Action::QuitIfRepeated))
    }

    /// Returns the action of the binding's first key, or `None` if the binding is only a label.
    pub fn action(&self) -> Option<Action> {
        self.keys.first().map(|(_, action)| action.clone())
    }

    pub const fn place(self, place: Place) -> Self {
        Self { place, ..self }
    }
}

/// Returns the action for `key`, given a screen's bindings. A character that is not bound is typed
/// as text, and any other unbound key gives `None`.
pub fn action(bindings: &[Binding], key: Key) -> Option<Action> {
    let folded = if let Key::Char(c) = key { Key::Char(c.to_ascii_lowercase()) } else { key };
    let mut pairs = bindings.iter().chain(EVERYWHERE).flat_map(|binding| binding.keys);
    match (pairs.find(|(bound, _)| *bound == folded), key) {
        (Some((_, action)), _) => Some(action.clone()),
        (None, Key::Char(c)) => Some(Action::Type(c)),
        (None, _) => None,
    }
}

/// Declares bindings as `NAME: place, label, meaning, key => action, ...;`.
macro_rules! bindings {
    ($($name:ident: $place:ident, $label:expr, $meaning:expr $(, $key:expr => $action:ident)*;)*) => {
        $(pub const $name: Binding = Binding {
            label: $label,
            meaning: $meaning,
            place: Place::$place,
            keys: &[$(($key, Action::$action)),*],
        };)*
        #[cfg(test)]
        const ALL: &[Binding] = &[$($name),*];
    };
}

use Key::{Char, Ctrl, Named};
use KeyCode as K;

/// This label is a placeholder, which is shown as the letters of the board's colors.
pub const LETTERS: &str = "letters";

bindings! {
    // The letters need no room in the footer, since each color shows its own.
    PLACE: HelpOnly, LETTERS, "place";
    DIGITS: Footer, "0-9", "type";
    ARROWS: Footer, "←→↑↓", "choose",
        Named(K::Left) => Left, Named(K::Right) => Right, Named(K::Up) => Up, Named(K::Down) => Down;
    UP_DOWN: Footer, "↑↓", "choose", Named(K::Up) => Up, Named(K::Down) => Down;
    LEFT_RIGHT: Footer, "←→", "change", Named(K::Left) => Left, Named(K::Right) => Right;
    ENDS: HelpOnly, "Home End", "first, last", Named(K::Home) => Home, Named(K::End) => End;
    PAGES: HelpOnly, "PgUp PgDn", "scroll", Named(K::PageUp) => PageUp, Named(K::PageDown) => PageDown;
    // Some terminals send Enter as a line feed, which is Ctrl-J.
    ENTER: Footer, "Enter", "choose", Named(K::Enter) => Enter, Ctrl('j') => Enter;
    BACKSPACE: HelpOnly, "Backspace", "erase backward", Named(K::Backspace) => Backspace;
    DELETE: HelpOnly, "Delete", "erase this peg", Named(K::Delete) => Delete;
    CLEAR: HelpOnly, "Ctrl-U", "erase all", Ctrl('u') => Clear;
    RECALL: HelpOnly, "Ctrl-R", "last row", Ctrl('r') => Recall;
    HINT: Footer, "Tab", "hint", Named(K::Tab) => Hint;
    COACH: Panel, "Ctrl-P", "coach", Ctrl('p') => Coach;
    // VS Code and Docker keep Ctrl-P for themselves.
    COACH_TOO: HelpOnly, "Ctrl-O", "coach, by another key", Ctrl('o') => Coach;
    YES: Footer, "y", "yes", Char('y') => Yes;
    REVIEW: Footer, "v", "review", Char('v') => Review;
    WHY: Footer, "w", "why", Char('w') => Why;
    WHY_IN_ROW: Footer, "Ctrl-Y", "why", Ctrl('y') => Why;
    LIST: Footer, "l", "list the codes", Char('l') => List;
    RETRY: Footer, "t", "try it again", Char('t') => Retry;
    SKIP: Footer, "/", "skip", Char('/') => Skip;
    SHARE: Footer, "x", "share", Char('x') => Share;
    NOTES: Panel, "Ctrl-N", "notes", Ctrl('n') => Notes;
    CROSS_OUT: Footer, "Space", "cross out", Char(' ') => CrossOut;
    TELL_SECRET: Footer, "Tab", "reveal", Named(K::Tab) => TellSecret;
    CORRECT: Footer, "Ctrl-E", "correct a row", Ctrl('e') => Correct;
    RESUME: HelpOnly, "Tab", "resume", Named(K::Tab) => Resume;
    DONE: Footer, "Esc", "back", Named(K::Esc) => Done, Named(K::Enter) => Done, Ctrl('j') => Done;
    CANCEL: Footer, "Esc", "back", Named(K::Esc) => Done;
    NEW_GAME: HelpOnly, "n", "new game", Char('n') => NewGame;
    AGAIN: Footer, "a", "replay", Char('a') => Again;
    HELP: Footer, "?", "help", Char('?') => Help;
    CLOSE_PAGE: HelpOnly, "?", "back", Char('?') => Back;
    MENU: Footer, "Esc", "menu", Named(K::Esc) => Menu;
    BACK: Footer, "Esc", "back", Named(K::Esc) => Back;
    QUIT_TWICE: Footer, "qq", "quit", Char('q') => QuitIfRepeated;
    QUIT: Footer, "q", "quit", Char('q') => Quit;
    INTERRUPT: HelpOnly, "Ctrl-C", "quit at once", Ctrl('c') => Quit;
    SUSPEND: HelpOnly, "Ctrl-Z", "suspend", Ctrl('z') => Suspend;
    REPAINT: HelpOnly, "Ctrl-L", "redraw", Ctrl('l') => Repaint;
    PREFIX: HelpOnly, "\\", "then a key, for Ctrl";
}

/// These bindings work on every screen.
pub const EVERYWHERE: &[Binding] = &[INTERRUPT, SUSPEND, REPAINT, PREFIX];

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    #[test]
    fn the_manual_lists_exactly_these_keys() {
        let page = include_str!("../../docs/playing.md");
        let section = page.split("\n## ").find(|section| section.starts_with("Keys")).unwrap();
        let documented =
            section.lines().filter_map(|line| line.strip_prefix("| `")?.split('`').next());
        let bound: BTreeSet<_> = super::ALL.iter().map(|binding| binding.label).collect();
        assert_eq!(documented.collect::<BTreeSet<_>>(), bound);
    }
}
