//! Beside a real board: the player types each guess and then its score, with the coach at hand.

use mastermind::Rules;
use ratatui::layout::Size;

use super::review::Reviewing;
use super::why::Why;
use super::{Go, Screen};
use crate::play::{ComputerGame, Session, Stage};
use crate::tui::coach::Coach;
use crate::tui::context::Context;
use crate::tui::editor::Editor;
use crate::tui::keymap::{self as key, Action, Binding, Place};
use crate::tui::scorekeeper::Scoring;
use crate::tui::widgets::{BoardRow, Message, Picture, Reminders, Tail};
use crate::tui::worker::{Answer, Question};

pub struct Assisting {
    scoring: Scoring,
    /// The row whose pegs are being typed, if one is.
    typing: Option<usize>,
    editor: Editor,
    coach: Coach,
    /// The rows as the coach sees them. `None` while they conflict.
    game: Option<Session>,
}

impl Assisting {
    pub fn new(crack: ComputerGame, context: &Context) -> Self {
        let mut coach = Coach::default();
        coach.panel_open = context.settings.coach;
        let (editor, game) = (Editor::new(crack.rules()), crack.as_game());
        Self { scoring: Scoring::new(crack), typing: Some(0), editor, coach, game }
    }

    fn crack(&self) -> &ComputerGame {
        &self.scoring.crack
    }

    fn act(&mut self, action: Action) {
        match (action, self.typing) {
            (Action::Done, _) => self.rest(),
            (Action::Correct, _) if self.scoring.row().is_none() => {
                match self.crack().guesses().len().checked_sub(1) {
                    Some(last) => self.rescore(last),
                    None => {
                        self.scoring.refusal =
                            Some(Message::note("There is no row to correct yet."))
                    }
                }
            }
            (Action::Select(row), _) => self.rescore(row),
            (_, None) if self.has_ended() => {}
            (action, Some(row)) => self.type_pegs(&action, row),
            (action, None) => match self.scoring.row() {
                Some(row) if action == Action::Correct => self.retype(row),
                _ => self.scoring.score(action),
            },
        }
    }

    fn rescore(&mut self, row: usize) {
        self.typing = None;
        self.scoring.point_at(Some(row));
    }

    /// Opens a row for typing, with the guess that it has.
    fn retype(&mut self, row: usize) {
        (self.typing, self.editor) = (Some(row), Editor::new(self.crack().rules()));
        self.scoring.point_at(None);
        if let Some(&guess) = self.crack().guesses().get(row) {
            self.editor.set(guess);
        }
    }

    /// Goes to where the game continues.
    fn rest(&mut self) {
        self.typing = None;
        self.scoring.rest();
        if matches!(self.crack().stage(), Stage::Choosing { .. }) {
            self.retype(self.crack().rows().len());
        }
    }

    fn type_pegs(&mut self, action: &Action, row: usize) {
        self.coach.row_touched();
        match (action, &mut self.game) {
            (Action::Hint, Some(game)) => self.coach.ask(game),
            (Action::Coach, _) => self.coach.toggle_panel(),
            (Action::Enter, _) => {
                let Some(guess) = self.editor.submit(Ok) else { return };
                match self.scoring.crack.choose(row, guess) {
                    Ok(()) => self.rest(),
                    Err(error) => {
                        self.editor.set(guess);
                        self.scoring.refusal = Some(Message::error(error));
                    }
                }
            }
            _ => self.editor.edit(action),
        }
    }

    /// Whether the player has gone back from the newest row.
    fn is_correcting(&self) -> bool {
        let row = self.typing.or(self.scoring.row());
        self.scoring.takes_keys() && row.is_some_and(|row| row < self.crack().rows().len())
    }

    fn has_ended(&self) -> bool {
        self.crack().is_over() && !self.is_correcting()
    }

    fn typing_keys(&self) -> Vec<Binding> {
        let mut keys = vec![key::PLACE, key::ARROWS, key::ENTER.meaning("guess")];
        if self.game.is_some() {
            keys.extend([key::HINT, key::COACH, key::COACH_TOO]);
        }
        if self.coach.insight.is_some() {
            keys.push(key::WHY_IN_ROW);
        }
        [&keys[..], &[key::CORRECT], &Editor::ERASING_KEYS].concat()
    }

    fn typing_message(&self, row: usize) -> Message {
        let warning = || self.coach.warning(self.editor.code()?, self.game.as_ref()?);
        let refusal = self.scoring.refusal.clone().or_else(|| self.editor.error());
        self.coach.message(refusal.or_else(warning)).unwrap_or_else(|| {
            let (pegs, number) = (self.crack().rules().pegs(), row + 1);
            let asked =
                Message::note(format!("Type the {pegs} pegs of guess {number}, then press Enter."));
            // A small screen has no other place for the key.
            asked.briefly(format!("Type guess {number}. Ctrl-E corrects a row."))
        })
    }
}

impl Screen for Assisting {
    fn keys(&self) -> Vec<Binding> {
        if let Some(keys) = self.scoring.revealing_keys() {
            return keys;
        }
        if self.has_ended() {
            let review: &[Binding] = if self.game.is_some() { &[key::REVIEW] } else { &[] };
            let rest =
                [key::CORRECT.place(Place::Footer), key::PAGES, key::QUIT, key::HELP, key::MENU];
            return [&[key::NEW_GAME], review, &rest].concat();
        }
        let keys = if self.typing.is_some() {
            self.typing_keys()
        } else if self.scoring.row().is_some() {
            [self.scoring.keys(), vec![key::CORRECT.meaning("change its pegs")]].concat()
        } else {
            self.scoring.keys()
        };
        let escape = if self.is_correcting() { key::CANCEL } else { key::MENU };
        [keys, vec![key::HELP, escape, key::QUIT_TWICE]].concat()
    }

    fn update(&mut self, action: Action, _: &mut Context) -> Go {
        match (&action, &self.game, &self.coach.insight) {
            (Action::NewGame, ..) => return self.scoring.new_game(),
            (Action::Review, Some(game), _) => return Go::open(Reviewing::new(game.clone(), None)),
            (Action::Why, Some(game), Some(insight)) => {
                return Go::open(Why::of_insight(insight, game.rules(), game.rows()));
            }
            _ => {}
        }
        if let Some(action) = self.scoring.filter(action) {
            self.act(action);
        }
        Go::Stay
    }

    fn picture(&self, room: Size, context: &Context) -> Picture {
        let theme = context.theme();
        let (mut view, mut picker) = self.scoring.view("At a real board", theme);
        if let Some(row) = self.typing {
            let marks = self.crack().rows().get(row).map(|row| Tail::Marks(row.feedback()));
            let typed = BoardRow::editing(&self.editor, marks.unwrap_or(Tail::None), theme);
            match view.board.rows.get_mut(row) {
                Some(earlier) => *earlier = typed,
                None => view.board.rows.push(typed),
            }
            picker = self.editor.picker();
        }
        let mut reminders = Reminders::new(picker, self.keys());
        if self.game.is_some() {
            reminders.grids.extend(self.coach.grid(view.rules));
        }
        view.picture(&reminders, room, theme)
    }

    fn rules(&self) -> Option<Rules> {
        Some(self.crack().rules())
    }

    fn message(&self) -> Option<Message> {
        Some(match self.typing {
            Some(row) => self.typing_message(row),
            None => self.scoring.message("What did it get? Type"),
        })
    }

    fn about(&self) -> Option<&'static str> {
        Some(
            "Type each guess that you play on your board, and then how many of each mark it got, in \
             the order below. Ctrl-E goes back to correct a row's marks, and again to change its pegs. \
             Hints and the review are as in any game.",
        )
    }

    fn question(&self) -> Option<Question> {
        self.scoring.question().or_else(|| self.coach.question(self.game.as_ref()?))
    }

    fn answer(&mut self, answer: Answer, _: &mut Context) {
        if let Answer::Computer(crack) = answer {
            (self.game, self.scoring.crack) = (crack.as_game(), crack);
            self.coach.row_played();
            self.rest();
            while let Some(action) = self.scoring.next_typed_ahead() {
                self.act(action);
            }
        } else if let Some(game) = &mut self.game
            && let Some(guess) = self.coach.answer(answer, game)
        {
            self.editor.set(guess);
        }
    }

    fn farewell(&self) -> Option<String> {
        self.scoring.farewell()
    }
}
