//! This module reads the settings file. People edit that file, so each mistake is reported with its
//! line number.

use std::io;
use std::ops::Range;
use std::path::Path;

use mastermind::{Rules, RulesError, Symbols};
use strum::{EnumString, IntoStaticStr, VariantArray};
use toml_edit::{Document, Item, TableLike};

use super::{Store, is_missing, read_small};
use crate::play::{BoardSpec, Named, Preset};
use crate::system::printable::visible;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case", ascii_case_insensitive)]
pub enum Palette {
    #[default]
    Standard,
    #[strum(to_string = "colorblind", serialize = "color-blind")]
    Colorblind,
    Monochrome,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settings {
    /// The player's usual board is played when no flag names a game.
    pub board: Rules,
    pub coach: bool,
    pub ascii: bool,
    pub mouse: bool,
    pub palette: Palette,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            board: Rules::CLASSIC,
            coach: false,
            ascii: false,
            mouse: true,
            palette: Palette::default(),
        }
    }
}

#[derive(Debug, thiserror::Error)]
pub enum SettingsError {
    #[error("settings.toml, line {line}: {what}.")]
    Mistake { line: usize, what: String },
    #[error("settings.toml: {0}.")]
    File(#[from] io::Error),
    #[error("settings.toml is left as it is, because {0}.")]
    LeftAlone(&'static str),
}

impl Store {
    pub fn settings(&self) -> Result<Settings, SettingsError> {
        let Some(path) = &self.settings else { return Ok(Settings::default()) };
        parse(&decode(&read(path)?))
    }

    pub fn settings_path(&self) -> Option<&Path> {
        self.settings.as_deref()
    }
}

/// Reads the bytes of the settings file. A missing file reads as an empty one.
pub(super) fn read(path: &Path) -> io::Result<Vec<u8>> {
    match read_small(path) {
        Err(error) if is_missing(&error) => Ok(Vec::new()),
        other => other,
    }
}

/// Turns the file's bytes into text, with no byte order mark and with `\n` for every line ending.
pub(super) fn decode(bytes: &[u8]) -> String {
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    text.replace("\r\n", "\n").replace('\r', "\n")
}

/// A flaw holds the range of bytes where the text is wrong, if that is known, and a message that
/// says what is wrong.
type Flaw = (Option<Range<usize>>, String);

pub(super) fn parse(text: &str) -> Result<Settings, SettingsError> {
    let document =
        Document::parse(text).map_err(|error| (error.span(), error.message().replace('\n', "; ")));
    document.and_then(|document| parse_settings(document.as_table())).map_err(|(span, what)| {
        let before = &text.as_bytes()[..span.map_or(0, |span| span.start).min(text.len())];
        let line = 1 + before.iter().filter(|&&byte| byte == b'\n').count();
        SettingsError::Mistake { line, what: visible(what.trim_end_matches('.'), 160) }
    })
}

fn parse_settings(table: &dyn TableLike) -> Result<Settings, Flaw> {
    let mut settings = Settings::default();
    for (key, item) in table.iter() {
        let setting = Setting { table, key, item };
        match key {
            "coach" => settings.coach = setting.flag()?,
            "ascii" => settings.ascii = setting.flag()?,
            "mouse" => settings.mouse = setting.flag()?,
            "palette" => settings.palette = setting.choice()?,
            "board" => {
                let board = item
                    .as_table_like()
                    .ok_or_else(|| setting.must_be("a table, under [board]"))?;
                settings.board = parse_board(board)?;
            }
            _ => return Err(setting.unknown("coach, ascii, mouse, palette and [board]")),
        }
    }
    Ok(settings)
}

fn parse_board(table: &dyn TableLike) -> Result<Rules, Flaw> {
    let mut board = BoardSpec::default();
    for (key, item) in table.iter() {
        let setting = Setting { table, key, item };
        match key {
            "preset" => board.preset = Some(setting.choice::<Preset>()?),
            "pegs" => board.pegs = Some(setting.number()?),
            "colors" => board.colors = Some(setting.number()?),
            "guesses" => board.guesses = Some(setting.number()?),
            "no_repeats" => board.repeats = Some(!setting.flag()?),
            "hard" => board.hard = setting.flag()?,
            "symbols" => board.symbols = setting.symbols()?,
            _ => {
                return Err(
                    setting.unknown("preset, pegs, colors, symbols, guesses, no_repeats and hard")
                );
            }
        }
    }
    board.rules().map_err(|error| {
        let at_fault =
            if let RulesError::OutOfRange { what, .. } = error { what } else { "colors" };
        let key = table.key(at_fault).or(table.key("pegs"));
        (key.and_then(|key| key.span()), error.to_string())
    })
}

struct Setting<'a> {
    table: &'a dyn TableLike,
    key: &'a str,
    item: &'a Item,
}

impl Setting<'_> {
    fn mistake(&self, what: String) -> Flaw {
        (self.table.key(self.key).and_then(|key| key.span()), what)
    }

    fn must_be(&self, what: &str) -> Flaw {
        self.mistake(format!("{} must be {what}", self.key))
    }

    fn unknown(&self, known: &str) -> Flaw {
        self.mistake(format!("\"{}\" is no setting here; there are {known}", self.key))
    }

    fn flag(&self) -> Result<bool, Flaw> {
        self.item.as_bool().ok_or_else(|| self.must_be("true or false"))
    }

    fn number(&self) -> Result<usize, Flaw> {
        let number = self.item.as_integer().and_then(|number| number.try_into().ok());
        number.ok_or_else(|| self.must_be("a positive whole number"))
    }

    /// Reads a list of symbols. An empty list gives `None`, which means the usual symbols.
    fn symbols(&self) -> Result<Option<Symbols>, Flaw> {
        match self.item.as_str() {
            None => Err(self.must_be("in quotes, as \"123456\" is")),
            Some("") => Ok(None),
            Some(list) => {
                list.parse::<Symbols>().map(Some).map_err(|error| self.mistake(error.to_string()))
            }
        }
    }

    fn choice<T: Named>(&self) -> Result<T, Flaw> {
        self.item.as_str().and_then(|name| name.parse().ok()).ok_or_else(|| {
            let names: Vec<_> = T::all().map(|value| format!("\"{}\"", value.name())).collect();
            self.must_be(&names.join(" or "))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::play::Level;
    use crate::teach::{Habit, Rank};

    fn assert_spelled<T: Named>(spellings: &str) {
        assert_eq!(Vec::from_iter(T::all().map(T::name)).join(" "), spellings);
        for value in T::all() {
            assert!(value.name().to_uppercase().parse().ok() == Some(value));
        }
    }

    #[test]
    fn the_names_that_are_stored_and_printed_keep_their_spellings() {
        assert_spelled::<Palette>("standard colorblind monochrome");
        assert_spelled::<Preset>("classic super bulls");
        assert_spelled::<Level>("easy medium hard");
        assert_spelled::<Habit>("check opener new_colors split test");
        assert_spelled::<Rank>("beginner player careful expert master");
        assert_eq!("Color-Blind".parse(), Ok(Palette::Colorblind));
    }
}
