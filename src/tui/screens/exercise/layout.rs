//! This module lays out a question that is too tall for its window. It sets things side by side
//! until all that the answer needs is in view, and scrolls the rows only if nothing else helps.

use mastermind::Code;
use ratatui::layout::Size;
use ratatui::text::Span;

use super::Exercising;
use super::picture::Spacing;
use super::rows::Line;
use crate::teach::training::Exercise;
use crate::tui::theme::Theme;
use crate::tui::widgets::{Picture, chips, letters, small_board_width};

const GAP: u16 = 2;
const CODE_GAP: u16 = 3;
/// The rows that are given keep this many lines, however little room there is.
const FEWEST_ROWS: usize = 4;

/// The codes that fit can be drawn in these forms. Each takes fewer lines than the one before.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Form {
    Rows,
    Tiles,
    Letters,
}

impl Exercising {
    /// Draws the question in the first layout that fits in `room`, which is in two columns if
    /// `is_wide`. Also returns whether some rows had to be scrolled out of view.
    pub(super) fn crowded_question(
        &self,
        is_wide: bool,
        room: Size,
        theme: Theme,
    ) -> (Picture, bool) {
        let draw = |given: &[Line], codes| self.arranged(given, codes, is_wide, room, theme);
        let given = self.given_rows();
        let needed = match self.attempt.exercise {
            // The question names the peg that the hidden secret points at.
            Exercise::Deduce { .. } => &given[1..],
            _ if self.attempt.listed.is_empty() => &given[..],
            // A list of all the codes that are left says everything that the rows do.
            _ => &[],
        };
        let layouts = [
            (&given[..], Form::Rows),
            (&given[..], Form::Tiles),
            (needed, Form::Rows),
            (needed, Form::Tiles),
            (needed, Form::Letters),
        ];
        let mut pictures = layouts.into_iter().map(|(given, codes)| draw(given, codes));
        if let Some(picture) = pictures.find(|picture| picture.height() <= room.height) {
            return (picture, false);
        }
        let height = |rows: usize| draw(&needed[..rows], Form::Letters).height();
        let (fewest, all) = (FEWEST_ROWS.min(needed.len()), needed.len());
        let most_lines = room.height.max(height(fewest));
        let shown = (fewest..=all).rfind(|&rows| height(rows) <= most_lines).unwrap_or(fewest);
        let first = self.rows_scroll.offset(0, all - shown);
        (draw(&needed[first..first + shown], Form::Letters), shown < all)
    }

    fn arranged(
        &self,
        given: &[Line],
        codes: Form,
        is_wide: bool,
        room: Size,
        theme: Theme,
    ) -> Picture {
        let tiles = small_board_width(self.rules().pegs(), theme);
        let left = if is_wide { tiles.min((room.width - GAP) / 2) } else { room.width };
        let right = if is_wide { room.width - left - GAP } else { room.width };
        let board = |rows: &[Line]| self.board(rows, false, left, theme);
        let facts = [board(given).centered(left), self.codes(codes, left, theme).centered(left)];
        let (question, asked) = (self.question_line(right), board(&self.rows_in_question(theme)));
        let below = self.under_the_board(Spacing::None, right, theme);
        let column = |parts: &[&[Picture]]| Spacing::None.column(parts.concat());
        if !is_wide {
            return column(&[
                &[question],
                &facts,
                &[asked.centered(left)],
                &below,
                &[self.hint(left, theme)],
            ]);
        }
        // A guess is easiest to check when it stands under the rows.
        let has_room_under_rows = column(&[&facts]).height() + asked.height() <= room.height;
        let [first, second] = if has_room_under_rows && self.codes_that_fit().0.is_empty() {
            [column(&[&facts, &[asked]]), column(&[&[question], &below])]
        } else {
            [column(&[&facts]), column(&[&[question, asked.centered(right)], &below])]
        };
        let beside = |second| Picture::row([first.clone().at_least(left, 0), second], GAP);
        // The hint goes under the answers, or under both columns if that takes fewer lines.
        let ways = [
            beside(column(&[&[second.clone(), self.hint(right, theme)]])),
            column(&[&[beside(second), self.hint(room.width, theme)]]),
        ];
        ways.into_iter().min_by_key(Picture::height).unwrap_or_default()
    }

    /// Draws the codes that fit. Tiles and letters stand several to a line, under a heading.
    fn codes(&self, form: Form, width: u16, theme: Theme) -> Picture {
        let (codes, _) = self.codes_that_fit();
        if form == Form::Rows || codes.is_empty() {
            return self.board(&self.code_rows(), false, width, theme);
        }
        let draw = |&code: &Code| match form {
            Form::Tiles => Picture::line(chips(code.pegs(), 0, theme)),
            _ => Picture::line(letters(code, theme)),
        };
        let codes = Vec::from_iter(codes.iter().map(draw));
        let per_line = ((width + CODE_GAP) / (codes[0].width() + CODE_GAP)).max(1);
        let lines = codes.chunks(per_line.into()).map(|line| Picture::row(line.to_vec(), CODE_GAP));
        let heading = if self.attempt.listed.is_empty() { "Found:" } else { "The codes left:" };
        let heading = Picture::line(Span::styled(heading, theme.faint()));
        Picture::row_or_column([heading, Picture::column(lines, 0)], 1, width)
    }
}

#[cfg(test)]
mod tests {
    use mastermind::{Control, Position, Row, Rules, Seed, Terms};
    use ratatui::buffer::Buffer;

    use super::*;
    use crate::play::today;
    use crate::store::{Settings, Store};
    use crate::teach::Habit;
    use crate::teach::training::{Attempt, Course, Mistake, Round};
    use crate::text::exercise_hint::hint;
    use crate::tui::context::Context;
    use crate::tui::keymap::Action;

    /// These sizes are what windows of 80×10 and 40×16 leave for a screen.
    const ROOMS: [Size; 2] = [Size::new(80, 8), Size::new(40, 13)];

    fn drawn(screen: &Exercising, room: Size) -> String {
        let theme = Context::new(Settings::default(), Store::default()).theme();
        let mut buffer = Buffer::empty(room.into());
        screen.picture(room, theme).draw(&mut buffer);
        let lines = buffer.content().chunks(room.width.into());
        lines.map(|line| String::from_iter(line.iter().map(|cell| cell.symbol())) + "\n").collect()
    }

    fn own_position(habit: Habit, rules: Rules, rows: Vec<Row>) -> Exercising {
        let guess = rows[0].guess();
        let mistake = Mistake { game: String::new(), habit, rules, rows, guess, cost: 1.0 };
        Exercising::new(Attempt::new(Exercise::OwnPosition(mistake), false), 1)
    }

    fn four_rows(rules: Rules, seed: u64) -> Vec<Row> {
        let code = |number| Seed::new(10 * seed + number).secret(rules);
        (1..5).map(|number| Row::new(code(number), code(0).score(code(number)))).collect()
    }

    /// Asserts that every code which the answer needs is in view, and that nothing has to scroll.
    fn assert_whole(screen: &Exercising) {
        let attempt = &screen.attempt;
        let rows = if attempt.listed.is_empty() { attempt.exercise.rows() } else { &[] };
        let mut needed = Vec::from_iter(rows.iter().map(|row| row.guess()));
        needed.extend(attempt.exercise.options().into_iter().flatten());
        needed.extend(screen.codes_that_fit().0);
        for room in ROOMS {
            let text = drawn(screen, room);
            let is_shown =
                |code: &Code| text.replace(' ', "").contains(&code.to_string().to_uppercase());
            assert!(needed.iter().all(is_shown), "{text}");
            assert!(attempt.hints > 0 || !text.contains("PgDn"), "{text}");
        }
    }

    #[test]
    fn all_that_an_answer_needs_is_in_view_throughout_the_course() {
        let mut course = Course { is_new: true, ..Course::default() };
        for seed in 0..14 {
            let mut round = Round::new(course, Rules::CLASSIC, Terms::Signs, today(), seed);
            while let Some(attempt) = round.advance() {
                let mut screen = Exercising::new(attempt, 1);
                while screen.attempt.is_asking() {
                    for hints in [0, 1, 2, 0] {
                        screen.attempt.hints = hints;
                        assert_whole(&screen);
                    }
                    let reply = screen.attempt.solution().unwrap();
                    screen.take(screen.attempt.exercise.judge(reply, &Control::new()).ok());
                }
                round.record(&screen.attempt);
            }
            course = round.course;
        }
    }

    #[test]
    fn a_position_shows_all_of_its_eight_codes() {
        for rules in [Rules::CLASSIC, Rules::SUPER] {
            let game = |seed| four_rows(rules, seed);
            let has_eight = |rows: &Vec<Row>| Position::new(rules, rows).unwrap().remaining() == 8;
            let mut screen =
                own_position(Habit::Test, rules, (0..).map(game).find(has_eight).unwrap());
            for _ in 0..3 {
                assert_whole(&screen);
                screen.update(Action::Hint);
            }
        }
    }

    #[test]
    fn both_hints_for_a_test_stay_in_view() {
        let positions = (0..400).filter_map(|seed| {
            let rows = four_rows(Rules::CLASSIC, seed);
            let codes = Position::new(Rules::CLASSIC, &rows).unwrap().remaining();
            (3..=8).contains(&codes).then_some(rows)
        });
        for rows in positions {
            let mut screen = own_position(Habit::Test, Rules::CLASSIC, rows);
            let hints = [(); 2].map(|()| {
                screen.update(Action::Hint);
                hint(&screen.attempt, Terms::Signs).unwrap()
            });
            assert_whole(&screen);
            for room in [ROOMS[0], ROOMS[1], Size::new(80, 22)] {
                let text = drawn(&screen, room);
                let mut shown = text.split([' ', '│', '\n']);
                let mut words = hints.iter().flat_map(|hint| hint.split(' '));
                assert!(words.all(|word| shown.any(|other| other == word)), "{hints:?}\n{text}");
            }
        }
    }

    #[test]
    fn rows_that_a_low_window_cannot_hold_scroll_by_a_key_that_is_named() {
        let [secret, guess] = ["gryc", "wwww"].map(|text| Rules::CLASSIC.parse(text).unwrap());
        let rows = vec![Row::new(guess, secret.score(guess)); 9];
        let mut screen = own_position(Habit::Check, Rules::CLASSIC, rows);
        for (action, shown, hidden) in
            [(Action::PageUp, " 1   W", " 9   W"), (Action::PageDown, " 9   W", " 1   W")]
        {
            screen.update(action);
            let text = drawn(&screen, ROOMS[0]);
            assert!(text.contains(shown) && !text.contains(hidden), "{text}");
            assert!(text.contains("[ ]") && text.contains("PgUp PgDn: more rows"), "{text}");
        }
    }
}
