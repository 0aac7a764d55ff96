//! The computer guesses, and the player scores each guess.

use mastermind::Rules;
use ratatui::layout::Size;

use super::share::Share;
use super::{Go, Screen};
use crate::play::ComputerGame;
use crate::text::share;
use crate::tui::context::Context;
use crate::tui::keymap::{self as key, Action, Binding};
use crate::tui::scorekeeper::Scoring;
use crate::tui::widgets::{Message, Picture, Reminders};
use crate::tui::worker::{Answer, Question};

pub struct ComputerGuessing {
    scoring: Scoring,
}

impl ComputerGuessing {
    pub fn new(crack: ComputerGame) -> Self {
        Self { scoring: Scoring::new(crack) }
    }
}

impl Screen for ComputerGuessing {
    fn keys(&self) -> Vec<Binding> {
        if let Some(keys) = self.scoring.revealing_keys() {
            return keys;
        }
        if self.scoring.crack.is_over() {
            return vec![key::NEW_GAME, key::SHARE, key::PAGES, key::QUIT, key::HELP, key::MENU];
        }
        [self.scoring.keys(), vec![key::HELP, key::MENU, key::QUIT_TWICE]].concat()
    }

    fn update(&mut self, action: Action, context: &mut Context) -> Go {
        match action {
            Action::NewGame => return self.scoring.new_game(),
            Action::Share => {
                let text = share::crack(&self.scoring.crack, context.theme().ascii);
                return Go::open(Share::new(text, context));
            }
            _ => {}
        }
        if let Some(action) = self.scoring.filter(action) {
            self.scoring.score(action);
        }
        Go::Stay
    }

    fn picture(&self, room: Size, context: &Context) -> Picture {
        let (view, picker) = self.scoring.view("Computer guesses", context.theme());
        view.picture(&Reminders::new(picker, self.keys()), room, context.theme())
    }

    fn rules(&self) -> Option<Rules> {
        Some(self.scoring.crack.rules())
    }

    fn message(&self) -> Option<Message> {
        Some(self.scoring.message(if self.scoring.crack.rows().is_empty() {
            "Think of a code, and score this guess. Type"
        } else {
            "Score this guess. Type"
        }))
    }

    fn about(&self) -> Option<&'static str> {
        Some(
            "Think of a code. For each of the computer's guesses, type how many of each mark \
             it earns, in the order below. To correct a row, go up to it and score it again. If no code \
             fits your rows, you can reveal yours to see which were wrong.",
        )
    }

    fn question(&self) -> Option<Question> {
        self.scoring.question()
    }

    fn answer(&mut self, answer: Answer, _: &mut Context) {
        let Answer::Computer(crack) = answer else { return };
        self.scoring.crack = crack;
        self.scoring.rest();
        while let Some(action) = self.scoring.next_typed_ahead() {
            self.scoring.score(action);
        }
    }

    fn farewell(&self) -> Option<String> {
        self.scoring.farewell()
    }
}
