//! The envelope of a share code: `PS1:puzzle:` and then, in Base64, a body and its checksum.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;

use super::characters::fold;
use super::error::{newer_version, other_puzzle};
use super::{BitReader, BitWriter, Notation, ReadError, damaged_code, messages};
use crate::Puzzle;

const PREFIX: &str = "PS";

messages! {
    illegal_move(number: usize) =>
        "move {number} of the share code breaks the rules",
        "分享码中的第 {number} 步不符合规则";
}

pub(super) fn write<P: Notation>(game: &P) -> String {
    let mut bits = BitWriter::default();
    game.encode(&mut bits);
    let mut bytes = bits.into_bytes();
    bytes.extend(checksum(P::ID, &bytes));
    format!("{PREFIX}{}:{}:{}", game.format_version(), P::ID, URL_SAFE_NO_PAD.encode(bytes))
}

/// Gives nothing unless `text` starts as a share code does.
pub(super) fn read<P: Notation>(text: &str) -> Option<Result<P, ReadError>> {
    // Mail wraps long lines, and people quote what they paste.
    let mut code = fold(text);
    code.retain(|c| !c.is_whitespace());
    let (head, rest) = code.trim_matches(['"', '\'', '`']).split_once(':')?;
    let (prefix, version) = head.split_at_checked(PREFIX.len())?;
    let version = version.parse().ok().filter(|_| prefix.eq_ignore_ascii_case(PREFIX))?;
    Some(open(version, rest))
}

fn open<P: Notation>(version: u64, rest: &str) -> Result<P, ReadError> {
    let puzzle = rest.split_once(':').map(|(puzzle, _)| puzzle);
    // Each puzzle counts its own versions, and a later one may have another envelope.
    if version > P::FORMAT_VERSION && puzzle.is_none_or(|puzzle| puzzle == P::ID) {
        return Err(newer_version(version, P::FORMAT_VERSION));
    }
    let (puzzle, data) = rest.split_once(':').ok_or_else(damaged_code)?;
    let bytes = URL_SAFE_NO_PAD.decode(data).map_err(|_| damaged_code())?;
    let (body, sum) = bytes.split_last_chunk().ok_or_else(damaged_code)?;
    if version == 0 || *sum != checksum(puzzle, body) {
        return Err(damaged_code());
    }
    if puzzle != P::ID {
        return Err(other_puzzle(puzzle, P::ID));
    }
    let mut bits = BitReader::new(body, version);
    let game = P::decode(&mut bits)?;
    bits.finish()?;
    Ok(game)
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
        game.play(&next_move()?).map_err(|_| illegal_move(number))?;
    }
    Ok(game)
}
