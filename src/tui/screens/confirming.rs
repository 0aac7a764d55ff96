//! This screen asks the player to confirm, once, before a game is given up or started over.

use ratatui::layout::Size;
use ratatui::style::Style;

use super::{Go, Screen};
use crate::play::{Session, Task};
use crate::text::{result, reward};
use crate::tui::context::Context;
use crate::tui::keymap::{self as key, Action, Binding};
use crate::tui::widgets::{Panel, Picture, paragraph};
use crate::tui::worker::{Answer, Question};

const WIDTH: u16 = 40;

#[derive(Clone, Copy)]
enum Step {
    GiveUp,
    StartOver,
}

pub struct Confirming {
    step: Step,
    game: Session,
    /// A daily streak of this many days is at stake in the game. It is `None` until the stored
    /// games have been read.
    daily_streak: Option<usize>,
}

impl Confirming {
    fn open(step: Step, game: &Session) -> Go {
        let daily_streak = if game.day().is_some() { None } else { Some(0) };
        Go::open(Self { step, game: game.clone(), daily_streak })
    }

    pub fn give_up(game: &Session) -> Go {
        Self::open(Step::GiveUp, game)
    }

    /// Plays the game again, but asks first if that would keep it from counting.
    pub fn start_over(game: &Session) -> Go {
        match game.again() {
            Some(again) if again.is_practice() && game.may_yet_count() => {
                Self::open(Step::StartOver, game)
            }
            again => again.map_or(Go::Stay, Go::play),
        }
    }

    /// Says what the player loses by going on.
    fn cost(&self) -> String {
        let streak = self.daily_streak.unwrap_or(0);
        let mut given_up = self.game.clone();
        given_up.give_up();
        match (self.step, self.game.task()) {
            (Step::StartOver, task) => reward::will_not_count("If you play it again", task, streak),
            (Step::GiveUp, Task::Solve) => {
                "You will see the answer, and the puzzle will stay unsolved.".into()
            }
            (Step::GiveUp, Task::Break) => {
                let cost = match result::caveat(&given_up) {
                    Some(_) => "This game does not count",
                    None => "The game will be a loss",
                };
                format!("You will see the secret. {}", reward::with_end_of_streak(cost, streak))
            }
        }
    }
}

impl Screen for Confirming {
    /// Returns the keys for yes and no. Enter is not one of them, because the player may have just
    /// pressed it to get here.
    fn own_keys(&self) -> Vec<Binding> {
        let yes = match self.step {
            Step::GiveUp => "yes, give up",
            Step::StartOver => "yes, start over",
        };
        vec![key::YES.meaning(yes), key::BACK.meaning("no")]
    }

    fn update(&mut self, action: Action, _: &mut Context) -> Go {
        match (action, self.step) {
            (Action::Yes, Step::GiveUp) => Go::ToGame(Action::GiveUp),
            (Action::Yes, Step::StartOver) => self.game.again().map_or(Go::Stay, Go::play),
            (Action::Type('n' | 'N'), _) => Go::Back,
            _ => Go::Stay,
        }
    }

    fn picture(&self, _: Size, context: &Context) -> Picture {
        let title = match self.step {
            Step::GiveUp => "Give up?",
            Step::StartOver => "Start over?",
        };
        let theme = context.theme();
        let inside = paragraph(&self.cost(), WIDTH - Panel::SIDES, Style::new());
        Panel::new(title, theme).lit(theme.warning()).around(inside, WIDTH)
    }

    fn waiting_for(&self) -> Option<Question> {
        self.daily_streak.is_none().then(|| Question::standing(&self.game))
    }

    fn answer(&mut self, answer: Answer, _: &mut Context) {
        if let Answer::Standing(standing) = answer {
            self.daily_streak = Some(standing.daily_streak);
        }
    }
}
