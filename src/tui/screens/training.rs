//! A round of training: one exercise after another, and then how it went.

use mastermind::Rules;
use ratatui::layout::Size;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::exercise::Exercising;
use super::{Go, Screen};
use crate::play::{Start, today};
use crate::teach::training::Round;
use crate::text::training as words;
use crate::tui::context::Context;
use crate::tui::keymap::{self as key, Action, Binding};
use crate::tui::widgets::{Message, Panel, Picture, paragraph};
use crate::tui::worker::{Answer, Question};

const SUMMARY_WIDTH: u16 = 40;

#[derive(Default)]
pub struct Training {
    /// `None` until the records have been read.
    round: Option<Box<Round>>,
    /// `None` again once the round is over.
    current: Option<Exercising>,
}

impl Training {
    fn next_exercise(&mut self) {
        let Some(round) = &mut self.round else { return };
        let title = format!("Exercise {} of {}", round.marks().len() + 1, Round::LENGTH);
        self.current = round.next_exercise().map(|exercise| Exercising::new(exercise, title));
    }

    /// Notes and saves the exercise's result, as soon as it has one.
    fn take_result(&mut self, context: &mut Context) {
        if let Some((round, current)) = self.round.as_mut().zip(self.current.as_mut())
            && let Some((topic, passed)) = current.take_result()
            && let Some(complaint) = context.saver.save_mark(&round.mark(topic, passed), today())
        {
            context.notice = Some(Message::warning(complaint));
        }
    }
}

impl Screen for Training {
    fn keys(&self) -> Vec<Binding> {
        match (&self.current, &self.round) {
            (Some(current), _) => current.keys(),
            (None, Some(_)) => vec![key::NEW_GAME.meaning("another round"), key::QUIT, key::MENU],
            (None, None) => vec![key::MENU],
        }
    }

    fn update(&mut self, action: Action, context: &mut Context) -> Go {
        let Some(current) = &mut self.current else {
            return if action == Action::NewGame { Go::Start(Start::Training) } else { Go::Stay };
        };
        if action == Action::Enter && current.is_judged() {
            self.next_exercise();
            return Go::Stay;
        }
        let go = current.update(action);
        self.take_result(context);
        go
    }

    fn picture(&self, room: Size, context: &Context) -> Picture {
        let theme = context.theme();
        if let Some(current) = &self.current {
            return current.picture(room, theme);
        }
        let Some(round) = &self.round else {
            return Picture::from_iter(["Looking through your games..."]);
        };
        let mut inside = Picture::default();
        for mark in round.marks() {
            let word = if mark.passed {
                Span::styled("right   ", theme.good())
            } else {
                Span::styled("missed  ", theme.warning())
            };
            inside.push(Line::from_iter([word, words::topic(&mark.topic).into()]));
        }
        inside.push("");
        inside.append(paragraph(
            &words::outlook(round),
            SUMMARY_WIDTH - Panel::SIDES,
            Style::new(),
        ));
        Panel::new(format!("Training: {}", words::score(round)), theme)
            .lit(theme.accent())
            .around(inside, SUMMARY_WIDTH)
    }

    fn rules(&self) -> Option<Rules> {
        self.current.as_ref().map(Exercising::rules)
    }

    fn message(&self) -> Option<Message> {
        self.current.as_ref()?.message()
    }

    fn about(&self) -> Option<&'static str> {
        Some(
            "A round has five exercises: positions where you lost ground in your own games, and \
             deductions that each need one technique. A position that you miss comes back \
             in the next round.",
        )
    }

    fn question(&self) -> Option<Question> {
        if self.round.is_none() { Some(Question::Round) } else { self.current.as_ref()?.question() }
    }

    fn answer(&mut self, answer: Answer, context: &mut Context) {
        match (answer, &mut self.current) {
            (Answer::Round(round, problem), _) => {
                self.round = Some(round);
                context.notice = problem.map(Message::warning).or(context.notice.take());
                self.next_exercise();
            }
            (Answer::Review(review), Some(current)) => current.take_review(review.ok()),
            _ => {}
        }
        self.take_result(context);
    }

    fn farewell(&self) -> Option<String> {
        let round = self.round.as_ref().filter(|round| !round.marks().is_empty())?;
        Some(format!("Training: {}.\n", words::score(round)))
    }
}
