//! This file names every public item of the library, with its type. A program written against a
//! release must keep compiling, so a line here is never changed or removed.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::num::NonZero;
use std::ops::RangeInclusive;
use std::str::FromStr;

use mastermind::*;

type Solved<T> = Result<T, SolverError>;

/// Checks at compile time that each value or function has the type after its arrow.
macro_rules! typed {
    ($($item:expr => $type:ty;)*) => { $(let _: $type = $item;)* };
}

/// Checks at compile time that each pattern matches a value of the type before it, and that its
/// fields have the listed types.
macro_rules! fields {
    ($($owner:ty, $pattern:pat => $($field:ident: $type:ty),*;)*) => {
        $(let _ = |value: Option<$owner>| if let Some($pattern) = value { $(let _: $type = $field;)* };)*
    };
}

/// Checks at compile time that each type has the traits in brackets and `Debug`, and can be sent
/// and shared between threads.
macro_rules! implement {
    ($([$($traits:tt)*] $($type:ty),*;)*) => {
        $({
            fn has<T: Send + Sync + Debug + $($traits)*>() {}
            $(has::<$type>();)*
        })*
    };
}

fn list<T>(items: impl ExactSizeIterator<Item = T> + Clone) -> Vec<T> {
    items.collect()
}

fn engine() {
    typed! {
        [Rules::CLASSIC, Rules::SUPER, Rules::BULLS] => [Rules; 3];
        [Rules::PEGS, Rules::COLORS, Rules::GUESSES] => [RangeInclusive<usize>; 3];
        [Rules::pegs, Rules::colors, Rules::guesses, Rules::code_count] => [fn(Rules) -> usize; 4];
        [Rules::repeats, Rules::hard, Rules::digits] => [fn(Rules) -> bool; 3];
        Rules::adjust => fn(Rules) -> RulesBuilder;
        Rules::symbols => fn(Rules) -> Option<Symbols>;
        Rules::without_symbols => fn(Rules) -> Rules;
        |rules| list(Rules::palette(rules)) => fn(Rules) -> Vec<Color>;
        |rules| list(Rules::codes(rules)) => fn(Rules) -> Vec<Code>;
        Rules::letters => fn(Rules) -> String;
        Rules::color => fn(Rules, char) -> Result<Color, CodeError>;
        Rules::check_guess => fn(Rules, Code, &[Row]) -> Result<(), CodeError>;
        Rules::code => fn(Rules, Vec<Color>) -> Result<Code, CodeError>;
        Rules::parse => fn(Rules, &str) -> Result<Code, CodeError>;
        [RulesBuilder::pegs, RulesBuilder::colors, RulesBuilder::guesses]
            => [fn(RulesBuilder, usize) -> RulesBuilder; 3];
        [RulesBuilder::repeats, RulesBuilder::hard] => [fn(RulesBuilder, bool) -> RulesBuilder; 2];
        RulesBuilder::symbols => fn(RulesBuilder, Symbols) -> RulesBuilder;
        RulesBuilder::build => fn(RulesBuilder) -> Result<Rules, RulesError>;
        |code| list(Code::pegs(code)) => fn(Code) -> Vec<Color>;
        Code::score => fn(Code, Code) -> Feedback;
        Code::ruled_out_by => fn(Code, &[Row]) -> Option<usize>;
        [Color::index, Color::hue] => [fn(Color) -> usize; 2];
        Color::letter => fn(Color) -> char;
        Color::name => fn(Color) -> &'static str;
        const { Feedback::new(0, 0) } => Feedback;
        Feedback::new => fn(u8, u8) -> Feedback;
        [Feedback::exact, Feedback::misplaced] => [fn(Feedback) -> usize; 2];
        Row::new => fn(Code, Feedback) -> Row;
        Row::guess => fn(Row) -> Code;
        Row::feedback => fn(Row) -> Feedback;
        Row::is_win => fn(Row) -> bool;
        Row::fits => fn(Row, Code) -> bool;
        Game::new => fn(Rules, Code) -> Result<Game, CodeError>;
        Game::guess => fn(&mut Game, Code) -> Result<Feedback, CodeError>;
        Game::rules => fn(&Game) -> Rules;
        Game::secret => fn(&Game) -> Code;
        Game::rows => fn(&Game) -> &[Row];
        Game::outcome => fn(&Game) -> Outcome;
        const { Seed::new(0) } => Seed;
        Seed::new => fn(u64) -> Seed;
        Seed::number => fn(Seed) -> u64;
        Seed::secret => fn(Seed, Rules) -> Code;
        Seed::from_str => fn(&str) -> Result<Seed, SeedError>;
        Symbols::from_str => fn(&str) -> Result<Symbols, SymbolsError>;
        Claim::count => fn(Color, usize, usize) -> Claim;
        Claim::holds => fn(&Claim, Code) -> bool;
        [SeedError::NotANumber, SeedError::OutOfRange] => [SeedError; 2];
        CodeError::GameOver => CodeError;
        SymbolsError::UnknownName => fn(String) -> SymbolsError;
        SymbolsError::Repeated => fn(&'static str) -> SymbolsError;
        [SymbolsError::Key, SymbolsError::Character] => [fn(char) -> SymbolsError; 2];
        SymbolsError::Count => fn(usize) -> SymbolsError;
        [Terms::Signs, Terms::Words, Terms::BullsAndCows] => [Terms; 3];
        Terms::of => fn(Rules) -> Terms;
        Terms::marks => fn(Terms) -> [&'static str; 2];
        [Terms::exact, Terms::misplaced] => [fn(Terms, usize) -> String; 2];
        Terms::feedback => fn(Terms, Feedback) -> String;
    }
    fields! {
        Claim, Claim::Peg { peg, colors, .. } => peg: usize, colors: Vec<Color>;
        Claim, Claim::Count { color, least, most, .. } => color: Color, least: usize, most: usize;
        CodeError, CodeError::NotAColor { found, rules, .. } => found: char, rules: Rules;
        CodeError, CodeError::NotAColor { word, .. } => word: Option<String>;
        CodeError, CodeError::OffBoard { color, rules, .. } => color: Color, rules: Rules;
        CodeError, CodeError::WrongLength { found, rules, .. } => found: usize, rules: Rules;
        CodeError, CodeError::Repeated { color, .. } => color: Color;
        CodeError, CodeError::RuledOut { row, .. } => row: usize;
        RulesError, RulesError::OutOfRange { what, found, allowed, .. }
            => what: &'static str, found: usize, allowed: RangeInclusive<usize>;
        RulesError, RulesError::TooFewColors { pegs, colors, .. } => pegs: usize, colors: usize;
        RulesError, RulesError::SymbolCount { symbols, colors, .. } => symbols: usize, colors: usize;
    }
}

fn solver() {
    type Run = fn(&Position, Strategy, Option<Code>, &Control) -> Solved<Evaluation>;
    typed! {
        Position::check_size => fn(Rules) -> Solved<()>;
        Position::new => fn(Rules, &[Row]) -> Solved<Position>;
        Position::after => fn(&Position, Row) -> Solved<Position>;
        Position::remaining => fn(&Position) -> usize;
        |position| list(Position::codes(position)) => fn(&Position) -> Vec<Code>;
        Position::split => fn(&Position, Code) -> Result<Vec<Part>, CodeError>;
        Position::rules => fn(&Position) -> Rules;
        Position::rows => fn(&Position) -> &[Row];
        [Position::evaluate, Position::play_out] => [Run; 2];
        Position::pick => fn(&Position, Strategy, &Control) -> Solved<Code>;
        Evaluation::total => fn(&Evaluation) -> usize;
        Puzzle::new => fn(Rules, Seed) -> Solved<Puzzle>;
        [Control::new, Control::default] => [fn() -> Control; 2];
        Control::with_threads => fn(usize) -> Control;
        Control::with_beam_width => fn(Control, NonZero<usize>) -> Control;
        Control::cancel => fn(&Control);
        Control::progress => fn(&Control) -> f64;
        [SolverError::TooLarge, SolverError::TooManyRows] => [SolverError; 2];
        [SolverError::TooFewGuesses, SolverError::Cancelled] => [SolverError; 2];
        [SolverError::Code, SolverError::from] => [fn(CodeError) -> SolverError; 2];
        SolverError::in_terms => fn(&SolverError, Terms) -> String;
    }
    fields! {
        Part, Part { feedback, codes, .. } => feedback: Feedback, codes: usize;
        Puzzle, Puzzle { clues, solution, .. } => clues: Vec<Row>, solution: Code;
        Evaluation, Evaluation { opener, histogram, games, .. }
            => opener: Code, histogram: Vec<usize>, games: Vec<Vec<Code>>;
        SolverError, SolverError::Impossible { index, row, .. } => index: usize, row: Row;
        SolverError, SolverError::Conflict { rows, .. } => rows: Vec<usize>;
    }
}

fn reasoning() {
    typed! {
        Reasoning::new => fn(Rules, &[Row], &Control) -> Solved<Reasoning>;
        Reasoning::in_terms => fn(Reasoning, Terms) -> Reasoning;
        Reasoning::possible => fn(&Reasoning) -> Vec<Vec<Color>>;
        Reasoning::shows => fn(&Reasoning, &Claim) -> bool;
        Reasoning::claims => fn(&Reasoning) -> Vec<Claim>;
        Reasoning::steps => fn(&Reasoning) -> Vec<Step>;
        Reasoning::explain => fn(&Reasoning, &Claim) -> Option<Deduction>;
        Technique::name => fn(Technique) -> &'static str;
    }
    fields! {
        Step, Step { technique, text, rows, uses, claims, supposition, .. }
            => technique: Technique, text: String, rows: Vec<usize>, uses: Vec<usize>,
            claims: Vec<Claim>, supposition: Option<Supposition>;
        Supposition, Supposition { assumed, opening, steps, closing, .. }
            => assumed: Claim, opening: String, steps: Vec<Step>, closing: String;
        Deduction, Deduction { claim, text, rows, steps, .. }
            => claim: Claim, text: String, rows: Vec<usize>, steps: Vec<Step>;
    }
}

fn coach() {
    type Figure<Of> = fn(&Of) -> Option<f64>;
    typed! {
        Position::possible => fn(&Position) -> Vec<Vec<Color>>;
        Position::facts => fn(&Position, &Control) -> Solved<Vec<Fact>>;
        Position::advise => fn(&Position, &Control) -> Solved<Advice>;
        Position::rate => fn(&Position, Code, &Control) -> Solved<Rating>;
        |position, control| Position::with_rater(position, control, |_: &Rater| 0) => fn(&Position, &Control) -> u8;
        |rater, guess, most| Rater::expected(rater, guess, most) => fn(&Rater, Code, f64) -> Solved<Option<f64>>;
        Fact::text => fn(&Fact) -> String;
        Fact::claim => fn(&Fact) -> Claim;
        Fact::rows => fn(&Fact) -> &[usize];
        Review::new => fn(Rules, &[Row], &Control) -> Solved<Review>;
        Review::rows => fn(&Review) -> &[RowReview];
        [Review::par, Review::cost, Review::luck] => [Figure<Review>; 3];
        [Review::estimated_par, Review::estimated_cost, Review::estimated_luck] => [Figure<Review>; 3];
        [RowReview::cost, RowReview::estimated_cost] => [Figure<RowReview>; 2];
    }
    fields! {
        Rating, Rating { guess, expected, estimate, codes_left, .. }
            => guess: Code, expected: Option<f64>, estimate: Option<f64>, codes_left: f64;
        Advice, Advice { best, best_fitting, sampled, .. }
            => best: Rating, best_fitting: Rating, sampled: bool;
        RowReview, RowReview { row, before, after, grade, .. }
            => row: Row, before: usize, after: usize, grade: Grade;
        RowReview, RowReview { played, best, best_fitting, luck, estimated_luck, .. }
            => played: Rating, best: Rating, best_fitting: Rating, luck: Option<f64>,
            estimated_luck: Option<f64>;
    }
}

#[test]
fn every_public_item_keeps_its_type_and_every_variant_its_number() {
    for part in [engine, solver, reasoning, coach] {
        part();
    }
    implement! {
        [Copy + Ord + Hash + Display] Code, Feedback, Symbols;
        [Copy + Ord + Hash] Color, Technique;
        [Copy + Eq + Hash] Row, Rules, Seed;
        [Copy + Ord] Grade;
        [Copy + Eq] Outcome, Part, Strategy, SeedError, Terms;
        [Copy + PartialEq] Rating, Advice;
        [Copy] RulesBuilder;
        [Clone + Eq + Hash] Claim;
        [Clone + Eq] Game, Puzzle, Evaluation, Step, Supposition, Deduction, Fact;
        [Clone + PartialEq] Review, RowReview;
        [Clone] Position, Reasoning;
        [Clone + Eq + Error] CodeError, RulesError, SeedError, SymbolsError, SolverError;
        [Display] Seed, Fact, Deduction;
        [Default] Control;
        [Sized] Rater;
    }
    // `Outcome` and `Grade` may be matched without a catch-all, so they cannot gain a variant
    // either.
    let _ = |(Outcome::Unfinished | Outcome::Won | Outcome::Lost): Outcome| ();
    let _ = |(Grade::Forced | Grade::Best | Grade::Good | Grade::Loose | Grade::Costly): Grade| ();
    use {Grade::*, Outcome::*, Strategy::*, Technique::*};
    assert_eq!([Unfinished, Won, Lost].map(|outcome| outcome as u8), [0, 1, 2]);
    assert_eq!([Forced, Best, Good, Loose, Costly].map(|grade| grade as u8), [0, 1, 2, 3, 4]);
    let techniques = [Places, Counting, Leftover, Both, Compare, Suppose];
    assert_eq!(techniques.map(|technique| technique as u8), [0, 1, 2, 3, 4, 5]);
    let strategies = [Simple, Knuth, Entropy, Expected, Parts, Optimal, Beam];
    assert_eq!(strategies.map(|strategy| strategy as u8), [0, 1, 2, 3, 4, 5, 6]);
}
