//! The help page shows the rules, an example, and the keys of the screen that it was opened from.

use mastermind::{Rules, Terms};
use ratatui::layout::Size;
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};

use crate::text::rules;
use crate::tui::context::Context;
use crate::tui::keymap::{self as key, Binding};
use crate::tui::screens::Screen;
use crate::tui::theme::Theme;
use crate::tui::widgets::{Panel, Picture, introduction, legend, paragraph};

pub const WIDEST: u16 = 76;
/// Each entry in a list of keys is this many columns wide, counting the key and its meaning.
const KEY_COLUMN: usize = 35;
/// These keys and Esc are all that a player needs for a first game.
const FIRST_KEYS: [Binding; 4] = [
    key::PLACE.meaning("place a peg"),
    key::ENTER.meaning("make the guess"),
    key::BACKSPACE.meaning("erase a peg"),
    key::HINT.meaning("get a hint"),
];

pub struct Help {
    main_keys: Vec<Binding>,
    other_keys: Vec<Binding>,
    rules: Rules,
    about: String,
    /// The page describes a way to play, so it also explains the marks and shows an example.
    is_about_play: bool,
}

impl Help {
    pub fn new(screen: &dyn Screen, context: &Context) -> Self {
        let rules = screen.rules().unwrap_or(context.rules);
        let about = screen.about().map_or_else(|| rules_text(rules), String::from);
        let mut other_keys = [&screen.keys(), key::EVERYWHERE].concat();
        other_keys.retain(|binding| binding.label != key::HELP.label);
        let is_a_game = [key::PLACE, key::HINT].iter().all(|binding| binding.is_among(&other_keys));
        let is_the_opening = key::RESUME.is_among(&other_keys);
        let main_keys: Vec<_> = if is_a_game || is_the_opening {
            let escapes = [key::MENU.meaning("open the menu"), key::BACK.meaning("go back")];
            let escape = escapes.into_iter().filter(|escape| escape.is_among(&other_keys));
            FIRST_KEYS.into_iter().chain(escape).collect()
        } else {
            other_keys
                .iter()
                .filter(|binding| binding.place == key::Place::Footer)
                .copied()
                .collect()
        };
        other_keys.retain(|binding| !binding.is_among(&main_keys));
        let is_about_play = screen.rules().is_some() || screen.about().is_none();
        Self { rules, about, is_about_play, main_keys, other_keys }
    }

    pub(super) fn panel(&self, theme: Theme) -> Panel {
        Panel::new(if self.is_about_play { "How to play" } else { "About this screen" }, theme)
    }

    /// Draws the whole text of the page, wrapped for a panel that fills `room`.
    pub(super) fn inside(&self, room: Size, theme: Theme) -> Picture {
        let width = Panel::inside(room).width;
        let mut picture = paragraph(&self.about, width, Style::new());
        if self.is_about_play {
            picture.append(Picture::from_iter(legend(self.rules, theme)));
            picture.push("");
            picture.append(example(self.rules, width, theme));
        }
        picture.append(self.key_list("Keys", &self.main_keys, width, theme));
        picture.append(self.key_list("More keys", &self.other_keys, width, theme));
        picture
    }

    fn key_list(&self, title: &'static str, keys: &[Binding], width: u16, theme: Theme) -> Picture {
        let mut picture = Picture::from_iter(["".into(), Span::styled(title, theme.accent())]);
        let entry = |binding: &Binding| {
            let label = format!("{:<11}", key_label(binding, self.rules));
            let meaning = format!("{:<1$}", binding.meaning, KEY_COLUMN - 11);
            [label.bold(), Span::styled(meaning, theme.faint())]
        };
        for bindings in keys.chunks(usize::from(width) / KEY_COLUMN) {
            picture.push(bindings.iter().flat_map(entry).collect::<Line>());
        }
        picture
    }
}

/// Returns the label to show for a binding, with the board's own letters or digits in place of
/// `LETTERS`.
fn key_label(binding: &Binding, rules: Rules) -> String {
    match binding.label {
        key::LETTERS if rules.digits() && rules.symbols().is_none() => {
            format!("0-{}", rules.colors() - 1)
        }
        key::LETTERS => rules.letters(),
        label => label.into(),
    }
}

fn rules_text(rules: Rules) -> String {
    format!("{}\n{} Each guess earns marks:", rules::goal(rules), rules::limits(rules))
}

/// Draws the opening screen's example, and says where each of its marks comes from.
fn example(rules: Rules, width: u16, theme: Theme) -> Picture {
    let (secret, guess) = rules::example(rules);
    let mut sentences = rules::scoring(secret, guess, Terms::of(rules));
    if rules.repeats() {
        sentences.push("Each peg of the secret gives one mark at most.".into());
    }
    let words = paragraph(&sentences.join(" "), width, Style::new());
    Picture::column([introduction::example(rules, true, width, theme), words], 0)
}
