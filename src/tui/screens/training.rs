//! This screen runs a round of training. It shows one example or exercise after another, and then a
//! summary of how the round went.

use mastermind::{Rules, Terms};
use ratatui::layout::Size;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::exercise::Exercising;
use super::{Go, Screen};
use crate::play::{Start, today};
use crate::teach::training::{Round, Verdict};
use crate::text::{cut, training};
use crate::tui::context::Context;
use crate::tui::enter_guard::Guarded;
use crate::tui::keymap::{self as key, Action, Binding};
use crate::tui::widgets::{Message, Panel, Picture, Scroll, paragraph};
use crate::tui::worker::{Answer, Question};

const SUMMARY_WIDTH: u16 = 62;

pub struct Training {
    usual: Rules,
    /// The round is `None` until the records have been read.
    round: Option<Round>,
    /// The example or exercise on screen is `None` before the round starts and after it is over.
    current: Option<Exercising>,
    /// The result of the current example or exercise has already been recorded in the round.
    is_recorded: bool,
    scroll: Scroll,
}

impl Training {
    pub fn new(usual: Rules) -> Self {
        Self { usual, round: None, current: None, is_recorded: false, scroll: Scroll::default() }
    }

    /// Moves on to the next example or exercise, or to the summary if there are no more.
    fn advance(&mut self) {
        let Some(round) = &mut self.round else { return };
        let number = round.results().len() + 1;
        (self.current, self.is_recorded) =
            (round.advance().map(|attempt| Exercising::new(attempt, number)), false);
    }

    /// Records and saves the current result, once. An example is recorded as soon as it is shown,
    /// and an exercise as soon as it has its verdict.
    fn record(&mut self, context: &mut Context) {
        if let Some((round, current)) = self.round.as_mut().zip(self.current.as_ref())
            && !current.attempt.is_asking()
            && !std::mem::replace(&mut self.is_recorded, true)
            && let Some(complaint) = context.saver.save_result(&round.record(&current.attempt))
        {
            context.notice = Some(Message::warning(complaint));
        }
    }

    fn summary(&self, round: &Round, room: Size, context: &Context) -> Picture {
        let (theme, width) = (context.theme(), room.width.min(SUMMARY_WIDTH));
        let (inner, mut inside) = (width - Panel::SIDES, Picture::default());
        for result in round.results() {
            let sign = match result.verdict {
                Some(Verdict::Right) => Span::styled("✓ ", theme.good()),
                Some(Verdict::Helped) => Span::styled("✓ ", theme.faint()),
                Some(Verdict::Missed) => Span::styled("× ", theme.warning()),
                _ => Span::styled("· ", theme.faint()),
            };
            let note = match result.verdict {
                Some(Verdict::Helped) => " (with help)",
                Some(Verdict::Skipped) => " (skipped)",
                _ => "",
            };
            let topic = cut(&training::topic(&result.topic), usize::from(inner) - 2 - note.len());
            inside.push(Line::from_iter([sign, topic.into(), Span::styled(note, theme.faint())]));
        }
        let gains = training::gains(round).join("\n");
        for (text, style) in
            [(gains, theme.good()), (training::outlook(round, today()), Style::new())]
        {
            if !text.is_empty() {
                inside.push("");
                inside.append(paragraph(&text, inner, style));
            }
        }
        let panel =
            Panel::new(format!("Training: {}", training::score(round)), theme).lit(theme.accent());
        self.scroll.panel(panel, inside, Size { width, ..room }, "↓ more")
    }
}

impl Screen for Training {
    fn own_keys(&self) -> Vec<Binding> {
        match (&self.current, &self.round) {
            (Some(current), _) => current.keys(),
            (None, Some(_)) => {
                let scroll = key::UP_DOWN.meaning("scroll").place(key::Place::HelpOnly);
                vec![
                    key::ENTER.meaning("new game"),
                    key::NEW_GAME,
                    key::AGAIN.meaning("another round"),
                    scroll,
                    key::PAGES,
                    key::QUIT,
                    key::MENU,
                ]
            }
            (None, None) => vec![key::MENU],
        }
    }

    fn update(&mut self, action: Action, context: &mut Context) -> Go {
        let mut go = Go::Stay;
        match (&mut self.current, action) {
            (None, Action::Again) => go = Go::Start(Start::Training(self.usual)),
            (None, Action::Enter | Action::NewGame) => go = Go::new_game(context.rules),
            (None, action) => self.scroll.update(&action),
            (Some(current), Action::Enter) if !current.attempt.is_asking() => self.advance(),
            (Some(current), action) => go = current.update(action),
        }
        self.record(context);
        go
    }

    fn picture(&self, room: Size, context: &Context) -> Picture {
        match (&self.round, &self.current) {
            (Some(_), Some(current)) => current.picture(room, context.theme()),
            (Some(round), None) => self.summary(round, room, context),
            (None, _) => Picture::from_iter(["Looking through your games..."]),
        }
    }

    fn rules(&self) -> Option<Rules> {
        self.current.as_ref().map(Exercising::rules)
    }

    fn guarded(&self) -> Option<Guarded> {
        (self.round.is_some() && self.current.is_none()).then_some(Guarded::Result)
    }

    fn message(&self) -> Option<Message> {
        self.current.as_ref()?.message()
    }

    fn about(&self) -> Option<&'static str> {
        Some(
            "A round has five exercises. It works on the habit that costs you most in your games, on \
             a technique of deduction, and on positions where you lost ground.\n\n\
             Right answers make a habit practiced, but not those after a hint or a miss. Only your \
             games can show that you keep it.",
        )
    }

    fn waiting_for(&self) -> Option<Question> {
        if self.round.is_none() {
            Some(Question::Graded(0))
        } else {
            self.current.as_ref()?.waiting_for()
        }
    }

    fn answer(&mut self, answer: Answer, context: &mut Context) {
        match (answer, &mut self.current) {
            (Answer::Archive(archive), _) => {
                if archive.count_ungraded() > 0 {
                    context.saver.grade_backlog();
                }
                context.store.mend_dates(&archive, today());
                let board = archive.familiar_board(self.usual);
                self.round = Some(Round::new(
                    archive.course(today()),
                    board,
                    Terms::Signs,
                    today(),
                    context.round_seed.unwrap_or_else(rand::random),
                ));
                context.notice =
                    archive.progress_problem.map(Message::warning).or(context.notice.take());
                self.advance();
            }
            (Answer::Judged(judged), Some(current)) => current.take(judged),
            _ => {}
        }
        self.record(context);
    }

    fn farewell(&self) -> Option<String> {
        let round = self.round.as_ref().filter(|round| !round.results().is_empty())?;
        Some(format!("Training: {}.\n", training::score(round)))
    }
}
