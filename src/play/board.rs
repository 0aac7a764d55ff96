//! A board as people describe it: a preset, and what differs from it.

use clap::{Args, ValueEnum};
use mastermind::{Rules, RulesError};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum)]
pub enum Preset {
    #[default]
    Classic,
    Super,
    Bulls,
}

impl Preset {
    pub fn rules(self) -> Rules {
        match self {
            Self::Classic => Rules::CLASSIC,
            Self::Super => Rules::SUPER,
            Self::Bulls => Rules::BULLS,
        }
    }

    pub fn nearest(rules: Rules) -> Self {
        let size = |rules: Rules| (rules.pegs(), rules.colors(), rules.guesses());
        match rules.digits() {
            true => Self::Bulls,
            false if size(rules) == size(Rules::SUPER) => Self::Super,
            false => Self::Classic,
        }
    }
}

#[derive(Args, Clone, Copy, Debug, Default, PartialEq, Eq)]
#[command(next_help_heading = "Rules")]
pub struct Board {
    /// The base that the other rules adjust
    #[arg(long, value_name = "NAME")]
    pub preset: Option<Preset>,
    /// Pegs in a code, 2 to 8
    #[arg(long, value_name = "N")]
    pub pegs: Option<usize>,
    /// Colors to choose from, 2 to 10
    #[arg(long, value_name = "N")]
    pub colors: Option<usize>,
    /// Guesses allowed, 1 to 30
    #[arg(long, value_name = "N")]
    pub guesses: Option<usize>,
    /// No color twice, in the secret or a guess
    #[arg(long)]
    pub no_repeats: bool,
    /// Each guess must fit every row so far
    #[arg(long)]
    pub hard: bool,
}

impl Board {
    pub fn rules(self) -> Result<Rules, RulesError> {
        let base = self.preset.unwrap_or_default().rules();
        base.adjust()
            .pegs(self.pegs.unwrap_or(base.pegs()))
            .colors(self.colors.unwrap_or(base.colors()))
            .guesses(self.guesses.unwrap_or(base.guesses()))
            .repeats(base.repeats() && !self.no_repeats)
            .hard(self.hard)
            .build()
    }
}

/// The shortest description of a board.
impl From<Rules> for Board {
    fn from(rules: Rules) -> Self {
        let preset = Preset::nearest(rules);
        let base = preset.rules();
        let differing = |of: fn(Rules) -> usize| (of(rules) != of(base)).then(|| of(rules));
        Self {
            preset: (preset != Preset::Classic).then_some(preset),
            pegs: differing(Rules::pegs),
            colors: differing(Rules::colors),
            guesses: differing(Rules::guesses),
            no_repeats: base.repeats() && !rules.repeats(),
            hard: rules.hard(),
        }
    }
}
