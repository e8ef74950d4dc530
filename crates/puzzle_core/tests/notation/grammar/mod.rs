//! A test for each rule of the grammar in `docs/formats.md`, under the rule's name.

mod cells;
mod lines;
mod margins;
mod puzzles;
mod titles;

use puzzle_core::Notation;

use crate::{languages, level};

const ROWS: &str = "BAAC/BAAC/DEEF/DGHF/I..J";
const SHEET: &str = "B,A,A,C\nB,A,A,C\nD,E,E,F\nD,G,H,F\nI,,,J\n";
const STARS: &str = "12312\n23123\n11223\n";
const EIGHT: &str = "1 2 3/4 0 6/7 5 8";
const FIFTEEN: &str = "1 2 3 4/5 0 7 8/9 6 10 11/13 14 15 12";

/// Asserts that each of `inputs` has `rows`, and a note for each piece of `advice`, and no other.
#[track_caller]
fn reads<P: Notation>(rows: &str, advice: &[&str], inputs: impl IntoIterator<Item: AsRef<str>>) {
    for input in inputs {
        let (input, level) = (input.as_ref(), level::<P>(input.as_ref()));
        // A likelier goal in Numbers is no matter of grammar.
        let read = level.reading_notes.iter().filter(|note| !note.id().ends_with("other-goal"));
        let notes: Vec<String> = read.clone().map(languages::english).collect();
        assert_eq!((&*level.rows(), notes.len()), (rows, advice.len()), "{notes:?}\n{input}");
        for ((note, english), advice) in read.zip(notes).zip(advice) {
            assert!(english.contains(advice), "`{english}` lacks `{advice}`, for:\n{input}");
            assert_ne!(english, languages::chinese(note));
        }
    }
}
