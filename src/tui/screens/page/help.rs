//! The rules, an example, and the keys of the screen that help was opened from.

use mastermind::Rules;
use ratatui::layout::Size;
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};

use crate::text::{capitalized, count, terms};
use crate::tui::context::Context;
use crate::tui::keymap::{self as key, Binding};
use crate::tui::screens::Screen;
use crate::tui::theme::Theme;
use crate::tui::widgets::{Panel, Picture, chips, key_label, legend, marks, paragraph};

pub const WIDEST: u16 = 76;
const KEY_COLUMN: usize = 35;
/// All that a first game needs.
const FIRST_KEYS: [Binding; 5] = [
    key::PLACE.meaning("place a peg"),
    key::ENTER.meaning("make the guess"),
    key::BACKSPACE.meaning("erase a peg"),
    key::HINT.meaning("get a hint"),
    key::MENU.meaning("open the menu"),
];

pub struct Help {
    main_keys: Vec<Binding>,
    other_keys: Vec<Binding>,
    rules: Rules,
    about: String,
    /// It is about a way to play, and so shows the marks too.
    is_about_play: bool,
}

impl Help {
    pub fn new(screen: &dyn Screen, context: &Context) -> Self {
        let rules = screen.rules().unwrap_or(context.rules);
        let about = screen.about().map_or_else(|| rules_text(rules), String::from);
        let mut other_keys = [&screen.keys(), key::EVERYWHERE].concat();

        other_keys.retain(|binding| binding.label != key::HELP.label);
        let is_a_game =
            [key::PLACE, key::HINT, key::MENU].iter().all(|binding| binding.is_among(&other_keys));
        let is_the_opening = screen.rules().is_none() && screen.about().is_none();
        let main_keys: Vec<_> = if is_a_game || is_the_opening {
            FIRST_KEYS.into()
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

fn rules_text(rules: Rules) -> String {
    format!(
        "Find the secret, {} pegs from {} {}s, in {}. {}s {} repeat.{} Each guess earns marks:",
        rules.pegs(),
        rules.colors(),
        terms::peg_kind(rules),
        count(rules.guesses(), "guess"),
        capitalized(terms::peg_kind(rules)),
        if rules.repeats() { "may" } else { "may not" },
        if rules.hard() { " Each guess must fit every row so far." } else { "" },
    )
}

/// Of four pegs on any board, but true to its kind.
fn example(rules: Rules, width: u16, theme: Theme) -> Picture {
    let (usual, secret, guess): (_, [usize; 4], _) = match (rules.digits(), rules.repeats()) {
        (true, _) => (Rules::BULLS, [0, 1, 2, 3], [0, 2, 4, 5]),
        (_, false) => (Rules::CLASSIC, [0, 1, 2, 3], [0, 2, 4, 5]),
        (_, true) => (Rules::CLASSIC, [0, 1, 2, 3], [0, 0, 1, 1]),
    };
    let has_enough = secret.iter().chain(&guess).all(|&index| index < rules.colors());
    let own = rules.adjust().pegs(4).build().ok().filter(|_| has_enough);
    let board = own.unwrap_or(usual);
    let colors: Vec<_> = board.palette().collect();
    let [first, second, third] = [0, 1, 2].map(|index| colors[index].name());
    let why = match (rules.digits(), rules.repeats()) {
        (true, _) => format!("{first} is a bull, and {third} is a cow."),
        (_, false) => format!("{first} is in the right place, and {third} is in the wrong place."),
        (_, true) => format!(
            "one {first} is in the right place, and one {second} is in the wrong place. The secret has no \
             second {first} or {second}, so those earn nothing."
        ),
    };
    let [secret, guess] = [secret, guess]
        .map(|pegs| board.code(pegs.map(|index| colors[index])).expect("the example is proper"));
    let row = |label: &'static str, code: mastermind::Code| {
        [vec![Span::styled(label, theme.faint())], chips(code.pegs(), 1, theme)].concat()
    };
    let scored =
        [row("Guess   ", guess), vec![" ".into()], marks(secret.score(guess), 4, 1, theme)];
    let mut picture = Picture::from_iter([row("Secret  ", secret), Vec::new(), scored.concat()]);
    picture.append(paragraph(&format!("In this example {why}"), width, Style::new()));
    picture
}
