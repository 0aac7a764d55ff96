//! People describe a board by naming a preset and saying what differs from it. This module converts
//! between such descriptions and `Rules`.

use mastermind::{Rules, RulesError, Symbols};
use strum::{EnumString, IntoStaticStr, VariantArray};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case", ascii_case_insensitive)]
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

    /// Returns the preset from which these rules are best described.
    pub fn nearest(rules: Rules) -> Self {
        let size = |rules: Rules| (rules.pegs(), rules.colors(), rules.guesses());
        if rules.digits() {
            Self::Bulls
        } else if size(rules) == size(Rules::SUPER) {
            Self::Super
        } else {
            Self::Classic
        }
    }
}

/// A `BoardSpec` holds what the flags or the settings say about a board. Whatever they leave out
/// comes from the preset.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct BoardSpec {
    pub preset: Option<Preset>,
    pub pegs: Option<usize>,
    pub colors: Option<usize>,
    pub guesses: Option<usize>,
    pub repeats: Option<bool>,
    pub hard: bool,
    pub symbols: Option<Symbols>,
}

impl BoardSpec {
    pub fn rules(self) -> Result<Rules, RulesError> {
        let base = self.preset.unwrap_or_default().rules();
        let mut board = base.adjust();
        if let Some(symbols) = self.symbols {
            board = board.symbols(symbols);
        }
        if let Some(colors) = self.colors {
            board = board.colors(colors);
        }
        board
            .pegs(self.pegs.unwrap_or(base.pegs()))
            .guesses(self.guesses.unwrap_or(base.guesses()))
            .repeats(self.repeats.unwrap_or(base.repeats()))
            .hard(self.hard)
            .build()
    }
}

/// This conversion describes a board briefly, by its nearest preset and only what differs from
/// that.
impl From<Rules> for BoardSpec {
    fn from(rules: Rules) -> Self {
        let preset = Preset::nearest(rules);
        let base = preset.rules();
        Self {
            preset: if_different(preset, Preset::Classic),
            pegs: if_different(rules.pegs(), base.pegs()),
            colors: if_different(rules.colors(), base.colors())
                .filter(|_| rules.symbols().is_none()),
            symbols: rules.symbols(),
            guesses: if_different(rules.guesses(), base.guesses()),
            repeats: if_different(rules.repeats(), base.repeats()),
            hard: rules.hard(),
        }
    }
}

fn if_different<T: PartialEq>(value: T, usual: T) -> Option<T> {
    if value == usual { None } else { Some(value) }
}
