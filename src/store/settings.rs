//! The settings file. People edit it, so mistakes are named by line and comments are kept.

use std::fs;
use std::io::{self, ErrorKind};
use std::ops::Range;
use std::path::Path;

use clap::ValueEnum;
use mastermind::{Rules, RulesError};
use toml_edit::{Document, DocumentMut, Item, TableLike, Value};

use super::{Store, no_home, read_small, replace};
use crate::play::{Board, Preset};
use crate::text::{encoding::Encoding, name_of, visible};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum)]
pub enum Palette {
    #[default]
    Standard,
    #[value(alias = "color-blind")]
    Colorblind,
    Monochrome,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settings {
    /// The usual board.
    pub board: Rules,
    pub coach: bool,
    pub ascii: bool,
    pub palette: Palette,
}

impl Default for Settings {
    fn default() -> Self {
        Self { board: Rules::CLASSIC, coach: false, ascii: false, palette: Palette::default() }
    }
}

#[derive(Debug, thiserror::Error)]
pub enum SettingsError {
    #[error("settings.toml, line {line}: {what}.")]
    Mistake { line: usize, what: String },
    #[error("settings.toml: {0}.")]
    File(#[from] io::Error),
}

impl Store {
    pub fn settings(&self) -> Result<Settings, SettingsError> {
        self.settings.as_deref().map_or(Ok(Settings::default()), |path| parse(&read(path)?))
    }

    pub fn settings_path(&self) -> Option<&Path> {
        self.settings.as_deref()
    }

    /// Writes only what `change` changes. A file with a mistake in it is left as it is.
    pub fn change_settings(&self, change: impl Fn(&mut Settings)) -> Result<(), SettingsError> {
        let path = self.settings.as_deref().ok_or_else(no_home)?;
        let text = read(path)?;
        let old = parse(&text)?;
        let mut new = old;
        change(&mut new);

        let mut document: DocumentMut = text.parse().map_err(io::Error::other)?;
        for ((key, old), (_, new)) in plain_values(old).into_iter().zip(plain_values(new)) {
            if old.to_string() != new.to_string() {
                set(&mut document[key], new);
            }
        }
        if old.board != new.board {
            let table = document.entry("board").or_insert(toml_edit::table());
            board_values(new.board)
                .into_iter()
                .for_each(|(key, value)| set(&mut table[key], value));
        }
        // Through any link, so that a file kept elsewhere stays the one in use.
        Ok(replace(
            &fs::canonicalize(path).unwrap_or(path.into()),
            document.to_string().as_bytes(),
        )?)
    }
}

fn read(path: &Path) -> io::Result<String> {
    let bytes = match read_small(path) {
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            Vec::new()
        }
        other => other?,
    };
    let text = Encoding::of(&bytes).decode(&bytes);
    Ok(text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n"))
}

fn plain_values(settings: Settings) -> [(&'static str, Value); 3] {
    let Settings { coach, ascii, palette, .. } = settings;
    [("coach", coach.into()), ("ascii", ascii.into()), ("palette", name_of(palette).into())]
}

fn board_values(rules: Rules) -> [(&'static str, Value); 6] {
    [
        ("preset", name_of(Preset::nearest(rules)).into()),
        ("pegs", (rules.pegs() as i64).into()),
        ("colors", (rules.colors() as i64).into()),
        ("guesses", (rules.guesses() as i64).into()),
        ("no_repeats", (!rules.repeats()).into()),
        ("hard", rules.hard().into()),
    ]
}

/// Keeps the comment beside the old value.
fn set(item: &mut Item, mut value: Value) {
    if let Some(old) = item.as_value() {
        *value.decor_mut() = old.decor().clone();
    }
    *item = Item::Value(value);
}

/// What is wrong, and where in the text.
type Mistake = (Option<Range<usize>>, String);

fn parse(text: &str) -> Result<Settings, SettingsError> {
    let document =
        Document::parse(text).map_err(|error| (error.span(), error.message().replace('\n', "; ")));
    document.and_then(|document| parse_settings(document.as_table())).map_err(|(span, what)| {
        let before = &text.as_bytes()[..span.map_or(0, |span| span.start).min(text.len())];
        let line = 1 + before.iter().filter(|&&byte| byte == b'\n').count();
        SettingsError::Mistake { line, what: visible(what.trim_end_matches('.'), 160) }
    })
}

fn parse_settings(table: &dyn TableLike) -> Result<Settings, Mistake> {
    let mut settings = Settings::default();
    for (key, item) in table.iter() {
        let field = Field { table, key, item };
        match key {
            "coach" => settings.coach = field.flag()?,
            "ascii" => settings.ascii = field.flag()?,
            "palette" => settings.palette = field.choice()?,
            "board" => {
                let board =
                    item.as_table_like().ok_or_else(|| field.must_be("a table, under [board]"))?;
                settings.board = parse_board(board)?;
            }
            _ => return Err(field.unknown("coach, ascii, palette and [board]")),
        }
    }
    Ok(settings)
}

fn parse_board(table: &dyn TableLike) -> Result<Rules, Mistake> {
    let mut board = Board::default();
    for (key, item) in table.iter() {
        let field = Field { table, key, item };
        match key {
            "preset" => board.preset = Some(field.choice::<Preset>()?),
            "pegs" => board.pegs = Some(field.number()?),
            "colors" => board.colors = Some(field.number()?),
            "guesses" => board.guesses = Some(field.number()?),
            "no_repeats" => board.no_repeats = field.flag()?,
            "hard" => board.hard = field.flag()?,
            _ => return Err(field.unknown("preset, pegs, colors, guesses, no_repeats and hard")),
        }
    }
    board.rules().map_err(|error| {
        let at_fault =
            if let RulesError::OutOfRange { what, .. } = error { what } else { "colors" };
        let key = table.key(at_fault).or(table.key("pegs"));
        (key.and_then(|key| key.span()), error.to_string())
    })
}

struct Field<'a> {
    table: &'a dyn TableLike,
    key: &'a str,
    item: &'a Item,
}

impl Field<'_> {
    fn mistake(&self, what: String) -> Mistake {
        (self.table.key(self.key).and_then(|key| key.span()), what)
    }

    fn must_be(&self, what: &str) -> Mistake {
        self.mistake(format!("{} must be {what}", self.key))
    }

    fn unknown(&self, known: &str) -> Mistake {
        self.mistake(format!("\"{}\" is no setting here; there are {known}", self.key))
    }

    fn flag(&self) -> Result<bool, Mistake> {
        self.item.as_bool().ok_or_else(|| self.must_be("true or false"))
    }

    fn number(&self) -> Result<usize, Mistake> {
        let number = self.item.as_integer().and_then(|number| number.try_into().ok());
        number.ok_or_else(|| self.must_be("a positive whole number"))
    }

    fn choice<T: ValueEnum>(&self) -> Result<T, Mistake> {
        self.item.as_str().and_then(|name| T::from_str(name, true).ok()).ok_or_else(|| {
            let names: Vec<_> =
                T::value_variants().iter().map(|v| format!("\"{}\"", name_of(v.clone()))).collect();
            self.must_be(&names.join(" or "))
        })
    }
}
