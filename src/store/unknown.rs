//! This module keeps the JSON fields that a later release has stored or a player has added, so that
//! writing a file again does not lose them.

use serde_json::Value;

/// Returns the JSON in `new`, plus every field of the old file that reading it passed over. `old`
/// is what the file held, and `understood` is what was read from it, written out again. Fields
/// whose paths are in `dropped` are left behind. A path such as `/grades/kind` has no indexes.
pub fn keeping_unknown(old: &[u8], understood: &[u8], new: Vec<u8>, dropped: &[&str]) -> Vec<u8> {
    let read = |bytes| serde_json::from_str::<Value>(&encoding_rs::UTF_8.decode(bytes).0).ok();
    if old != understood
        && let (Some(old), Some(understood), Some(mut merged)) =
            (read(old), read(understood), read(&new))
        && graft(&old, &understood, &mut merged, "", dropped)
    {
        return format!("{merged}\n").into_bytes();
    }
    new
}

/// Copies into `new`, at any depth, the fields that `old` has and `understood` lacks. Returns
/// whether it added anything.
fn graft(old: &Value, understood: &Value, new: &mut Value, path: &str, dropped: &[&str]) -> bool {
    let mut has_added = false;
    match (old, new) {
        (Value::Object(old), Value::Object(new)) => {
            for (key, value) in old {
                let path = &format!("{path}/{key}");
                match (understood.get(key), new.get_mut(key)) {
                    (Some(understood), Some(new)) => {
                        has_added |= graft(value, understood, new, path, dropped)
                    }
                    (None, None) if !dropped.contains(&path.as_str()) => {
                        has_added |= new.insert(key.clone(), value.clone()).is_none()
                    }
                    _ => {}
                }
            }
        }
        (Value::Array(old), Value::Array(new)) => {
            for (index, (old, new)) in old.iter().zip(new).enumerate() {
                has_added |= graft(old, &understood[index], new, path, dropped);
            }
        }
        _ => {}
    }
    has_added
}
