//! Board text, outside notations, level files and share codes.

#[path = "../support/games.rs"]
mod games;
#[path = "../support/languages.rs"]
mod languages;
#[path = "../support/reading.rs"]
mod reading;

mod errors;
mod grammar;
mod level_files;
mod mutations;
mod outside;
mod reader;
mod round_trips;
mod share_codes;

use puzzle_core::{Level, Notation, ReadError, Reader, klotski, numbers, star_pop};

type Klotski = klotski::Game;
type Numbers = numbers::Game;
type StarPop = star_pop::Game;

const CLASSIC: &str = "BAAC/BAAC/DEEF/DGHF/I..J\ngoal: A=3,1";
const CLASSIC_ROWS: &str = "BAAC\nBAAC\nDEEF\nDGHF\nI..J\n";

#[track_caller]
fn level<P: Notation>(input: impl AsRef<[u8]>) -> Level<P> {
    let input = input.as_ref();
    match Reader::new(input).read() {
        Ok(level) => level,
        Err(error) => panic!("{error}, in:\n{}", String::from_utf8_lossy(input)),
    }
}

/// The clean form of whatever `input` holds.
#[track_caller]
fn clean<P: Notation>(input: impl AsRef<[u8]>) -> String {
    level::<P>(input).game.board_text()
}

/// Asserts that `input` is refused, in both languages, and that the English has `cause` in it.
#[track_caller]
fn refused<P: Notation>(input: impl AsRef<[u8]>, cause: &str) -> ReadError {
    let shown: String = String::from_utf8_lossy(input.as_ref()).chars().take(400).collect();
    let error = match Reader::new(&input).read::<P>() {
        Ok(level) => panic!("read as {:?}:\n{shown}", level.game.board_text()),
        Err(error) => error,
    };
    assert!(error.to_string().contains(cause), "`{error}` lacks `{cause}`, for:\n{shown}");
    assert!(
        languages::chinese(&error.message()).contains(|c| ('一'..='龥').contains(&c)),
        "{error}"
    );
    error
}

fn utf_16(text: &str, to_bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(to_bytes).collect()
}

/// `text` in each encoding and with each line end that editors save.
fn saved_forms(text: &str) -> Vec<Vec<u8>> {
    let mut forms = Vec::new();
    for end in ["\n", "\r\n", "\r", "\r\r\n"] {
        let text = text.replace('\n', end);
        let marked = format!("\u{feff}{text}");
        forms.extend([utf_16(&marked, u16::to_le_bytes), utf_16(&marked, u16::to_be_bytes)]);
        forms.extend([marked.into_bytes(), text.clone().into_bytes()]);
        forms.push(encoding_rs::GB18030.encode(&text).0.into_owned());
    }
    forms
}
