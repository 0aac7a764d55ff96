use jiff::{Span, civil::Date, civil::date};
use tempfile::TempDir;

use crate::store::Store;
use crate::teach::Habit;
use crate::teach::training::{ExerciseResult, Topic, Verdict};

const FIRST_DAY: Date = date(2027, 1, 1);

fn home() -> (TempDir, Store) {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::under(folder.path());
    (folder, store)
}

fn day(number: i64) -> Date {
    FIRST_DAY + Span::new().days(number)
}

#[test]
fn the_training_file_of_format_1_opens_whole_and_is_saved_as_format_2() {
    let (folder, store) = home();
    let path = folder.path().join("training.json");
    let old = r#"{"format":1,"scoring":3,"techniques":{"places":3,"counting":2},"later":[7],
        "mistakes":{"g#2":{"passes":2,"due":"2027-01-05","note":"x"},"g#3":{"passes":4,"due":null}}}"#;
    std::fs::write(&path, old).unwrap();
    let progress = store.archive().progress;
    assert_eq!(progress.technique().name(), "counting");
    let is_due = |id, number| progress.urgency(id, day(number)).is_some();
    assert!(!is_due("g#2", 3) && is_due("g#2", 4) && !is_due("g#3", 900));
    store
        .save_result(&ExerciseResult {
            topic: Topic::Listing,
            verdict: Some(Verdict::Right),
            day: day(0),
        })
        .unwrap();
    let new: serde_json::Value = serde_json::from_slice(&std::fs::read(&path).unwrap()).unwrap();
    let kept = [
        "/format",
        "/scoring",
        "/techniques/places",
        "/later",
        "/mistakes/g#2/passes",
        "/mistakes/g#2/note",
    ];
    assert_eq!(
        serde_json::json!(kept.map(|field| new.pointer(field))),
        serde_json::json!([2, 3, 3, [7], 2, "x"])
    );
}

#[test]
fn a_habit_that_was_stored_as_learned_is_practiced_and_stays_in_the_file() {
    let (folder, store) = home();
    let (path, split) = (folder.path().join("training.json"), Topic::Habit(Habit::Split));
    let old = r#"{"format":2,"habits":{"split":3},"learned":{"split":"2026-01-01T00:00:00Z"}}"#;
    std::fs::write(&path, old).unwrap();
    for verdict in [None, Some(Verdict::Missed)] {
        store.save_result(&ExerciseResult { topic: split.clone(), verdict, day: day(0) }).unwrap();
        assert!(store.archive().progress.is_practiced(&split));
    }
    let new = std::fs::read_to_string(&path).unwrap();
    assert!(new.contains(r#""learned":{"split":"2026-01-01T00:00:00Z"}"#), "{new}");
}
