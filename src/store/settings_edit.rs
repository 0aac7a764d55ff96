//! This module edits the settings file. The file belongs to the player, so only what was asked for
//! changes.

use std::io;

use mastermind::Rules;
use toml_edit::{DocumentMut, Item, Value};

use super::settings::{self, SettingsError};
use super::{Settings, Store, is_read_only, no_home, replace_through_link};
use crate::play::{Named, Preset};

const BYTE_ORDER_MARK: &str = "\u{feff}";

impl Store {
    /// Applies `change` to the settings and writes the result. The file is left as it is, and an
    /// error is returned, if it has a mistake, is read-only, or would lose anything by being
    /// written.
    pub fn change_settings(&self, change: impl Fn(&mut Settings)) -> Result<(), SettingsError> {
        let path = self.settings.as_deref().ok_or_else(no_home)?;
        let original = settings::read(path)?;
        let text = settings::decode(&original);
        let old = settings::parse(&text)?;
        let mut new = old;
        change(&mut new);
        if new == old {
            return Ok(());
        }
        if is_read_only(path) {
            return Err(SettingsError::LeftAlone("it is read-only"));
        }
        let Ok(original) = String::from_utf8(original) else {
            return Err(SettingsError::LeftAlone("it is not in UTF-8"));
        };
        let mut document: DocumentMut = text.parse().map_err(io::Error::other)?;
        if in_style_of(&original, &document).trim_end() != original.trim_end() {
            return Err(SettingsError::LeftAlone("writing it would change its layout"));
        }

        for ((key, old), (_, new)) in plain_values(old).into_iter().zip(plain_values(new)) {
            if differ(&old, &new) {
                set(&mut document[key], new);
            }
        }
        if old.board != new.board {
            let table = document.entry("board").or_insert(toml_edit::table());
            for (key, value) in fewest_changes(table, new.board) {
                set(&mut table[key], value);
            }
        }
        Ok(replace_through_link(path, in_style_of(&original, &document).as_bytes())?)
    }
}

/// Returns the text of `document`, with the byte order mark and the line endings that `original`
/// had.
fn in_style_of(original: &str, document: &DocumentMut) -> String {
    let mark = if original.starts_with(BYTE_ORDER_MARK) { BYTE_ORDER_MARK } else { "" };
    let ending = if original.contains("\r\n") { "\r\n" } else { "\n" };
    format!("{mark}{document}").replace('\n', ending)
}

type Changes = Vec<(&'static str, Value)>;

/// Returns the keys to set in the `[board]` table so that it describes `wanted`. The preset changes
/// only if that saves a key, or if the pegs change to or from digits.
fn fewest_changes(table: &Item, wanted: Rules) -> Changes {
    let named =
        table.get("preset").and_then(Item::as_str).and_then(|name| name.parse::<Preset>().ok());
    let current = named.unwrap_or_default();
    let changes_with = |preset: Preset| {
        let mut changes = Changes::new();
        if preset != current {
            changes.push(("preset", preset.name().into()));
        }
        let defaults = board_values(preset.rules());
        for ((key, value), (_, default)) in board_values(wanted).into_iter().zip(defaults) {
            if differ(table.get(key).and_then(Item::as_value).unwrap_or(&default), &value) {
                changes.push((key, value));
            }
        }
        changes
    };
    let nearest = changes_with(Preset::nearest(wanted));
    let kept = changes_with(current);
    // Only the preset says whether pegs are digits.
    let can_keep = current.rules().digits() == wanted.digits();
    if can_keep && kept.len() <= nearest.len() { kept } else { nearest }
}

/// Returns the key and the value of each setting outside the `[board]` table.
fn plain_values(settings: Settings) -> [(&'static str, Value); 4] {
    let Settings { coach, ascii, mouse, palette, board: _ } = settings;
    [
        ("coach", coach.into()),
        ("ascii", ascii.into()),
        ("mouse", mouse.into()),
        ("palette", palette.name().into()),
    ]
}

fn board_values(rules: Rules) -> [(&'static str, Value); 6] {
    [
        ("pegs", (rules.pegs() as i64).into()),
        ("colors", (rules.colors() as i64).into()),
        ("guesses", (rules.guesses() as i64).into()),
        ("no_repeats", (!rules.repeats()).into()),
        ("hard", rules.hard().into()),
        ("symbols", rules.symbols().map(|symbols| symbols.to_string()).unwrap_or_default().into()),
    ]
}

/// Returns whether two values differ in meaning, however they are spelled in the file.
fn differ(a: &Value, b: &Value) -> bool {
    (a.as_bool(), a.as_integer(), a.as_str()) != (b.as_bool(), b.as_integer(), b.as_str())
}

/// Sets `item` to `value`, and keeps any comment that stood beside the old value.
fn set(item: &mut Item, mut value: Value) {
    if let Some(old) = item.as_value() {
        *value.decor_mut() = old.decor().clone();
    }
    *item = Item::Value(value);
}
