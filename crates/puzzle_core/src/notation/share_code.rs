//! The envelope of a share code: `PS1:puzzle:` and then, in Base64, a body and its checksum.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;

use super::bits::{BitReader, BitWriter, damaged_code};
use super::error::ReadError;
use super::fault::ReadFault;
use crate::Puzzle;

const PREFIX: &str = "PS";
/// With the version of labels.
const LABEL: &str = ".L1";
/// How many of the spaces and line ends after a code's start are tried as its end.
const MOST_ENDS: usize = 256;

pub(super) fn write(puzzle: &str, version: u64, body: BitWriter) -> String {
    let mut bytes = body.into_bytes();
    bytes.extend(checksum(puzzle, &bytes));
    format!("{PREFIX}{version}:{puzzle}:{}", URL_SAFE_NO_PAD.encode(bytes))
}

/// The version of each code in `text`, and all that follows its colon.
fn starts(text: &str) -> impl Iterator<Item = (u64, &str)> {
    text.match_indices(':').filter_map(|(colon, _)| {
        let is_in_version = |c: char| c.is_ascii_digit() || c.is_whitespace();
        let head = text[..colon].trim_end_matches(is_in_version);
        let version = text[head.len()..colon].trim().parse().ok()?;
        let before = head.strip_suffix(['S', 's'])?.trim_end().strip_suffix(['P', 'p'])?;
        // Not the end of a word, as in `steps 3:`.
        (!before.ends_with(|c: char| c.is_ascii_alphabetic()))
            .then_some((version, &text[colon + 1..]))
    })
}

pub(super) fn is_in(text: &str) -> bool {
    starts(text).next().is_some()
}

/// Reads the code in `text`, if there is one, whatever stands round it.
pub(super) fn read<P: Puzzle>(
    text: &str,
    newest: u64,
    decode: fn(&mut BitReader) -> Result<P, ReadError>,
) -> Option<Result<P, ReadError>> {
    let mut starts = starts(text);
    let (version, rest) = starts.next()?;
    let read = || {
        let (puzzle, data) = rest.split_once(':').unwrap_or((P::ID, ""));
        let puzzle: String = puzzle.split_whitespace().collect();
        // Each puzzle counts its own versions, and a later one may have another envelope.
        if version > newest && puzzle == P::ID {
            return Err(ReadFault::NeedsUpdate(version, newest).into());
        }
        let body = body(&puzzle, data).filter(|_| version > 0).ok_or_else(damaged_code)?;
        if puzzle != P::ID {
            return Err(ReadError::other_puzzle(&puzzle, P::ID));
        }
        let mut bits = BitReader::new(&body, version);
        let game = decode(&mut bits)?;
        bits.finish().map(|()| game)
    };
    Some(if starts.next().is_some() { Err(ReadFault::SecondCode.into()) } else { read() })
}

/// Mail wraps a long code, and words may follow it, so only the checksum shows where it ends.
fn body(puzzle: &str, text: &str) -> Option<Vec<u8>> {
    let ends = |c: char| !c.is_ascii_alphanumeric() && !c.is_whitespace() && !"-_".contains(c);
    let words: Vec<&str> = text.split(ends).next()?.split_whitespace().collect();
    [words.len()].into_iter().chain((1..words.len()).take(MOST_ENDS)).find_map(|count| {
        let bytes = URL_SAFE_NO_PAD.decode(words[..count].concat()).ok()?;
        let (body, sum) = bytes.split_last_chunk()?;
        (*sum == checksum(puzzle, body)).then(|| body.to_vec())
    })
}

fn checksum(puzzle: &str, body: &[u8]) -> [u8; 4] {
    let mut hasher = crc32fast::Hasher::new();
    hasher.update(puzzle.as_bytes());
    hasher.update(body);
    hasher.finalize().to_le_bytes()
}

/// Plays `count` moves under the rules, since anybody can write a code.
pub fn replay<P: Puzzle>(
    mut game: P,
    count: usize,
    mut next_move: impl FnMut() -> Result<P::Move, ReadError>,
) -> Result<P, ReadError> {
    for number in 1..=count {
        game.play(&next_move()?).map_err(|_| ReadFault::IllegalMove(number))?;
    }
    Ok(game)
}

/// What follows a code to make it a level's. A reader that knows no labels ends the code at the dot.
pub(super) fn write_label(label: &str) -> String {
    let bytes = [label.as_bytes(), &checksum(LABEL, label.as_bytes())].concat();
    format!("{LABEL}{}", URL_SAFE_NO_PAD.encode(bytes))
}

/// The label after the code in `text`, if it has one. One that is damaged is empty.
pub(super) fn read_label(text: &str) -> Option<Vec<u8>> {
    let (_, label) = starts(text).next()?.1.split_once(LABEL)?;
    Some(body(LABEL, label).unwrap_or_default())
}
