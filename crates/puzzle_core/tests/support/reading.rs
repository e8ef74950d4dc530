//! What must hold for any input at all. The mutation test and the fuzzer both assert it.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use puzzle_core::{Fit, Level, Notation, Pack, ReadError, Reader, klotski, printable, star_pop};

/// Reads `bytes` as each puzzle, and says whether any took them.
pub fn check_any_input(bytes: &[u8]) -> bool {
    check::<klotski::Game>(bytes)
        | check::<star_pop::Game>(bytes)
        | check::<puzzle_core::numbers::Game>(bytes)
}

fn check<P: Notation>(bytes: &[u8]) -> bool {
    let reader = Reader::new(bytes);
    let (fit, only) = (reader.fit::<P>(), reader.clone().read::<P>());
    assert!(only.is_err() || fit > Fit::No);
    let all = reader
        .read_each::<P>()
        .and_then(|all| Ok(Pack::new(all.name(), all.collect::<Result<_, _>>()?)));
    let only = only.map(|level| Pack::new(level.name.clone(), vec![level]));
    check_pack(only) | check_pack(all)
}

fn check_pack<P: Notation>(read: Result<Pack<P>, ReadError>) -> bool {
    let pack = match read {
        Ok(pack) => pack,
        Err(error) => {
            let message = error.to_string();
            assert!(!message.is_empty());
            assert!(
                message.lines().all(|line| line.len() < 1000 && printable(line) == line),
                "{message}"
            );
            return false;
        }
    };
    let saved = Pack::<P>::from_ron(pack.to_ron().as_bytes()).expect("a written pack reads back");
    assert_eq!((saved.levels.len(), &saved.name), (pack.levels.len(), &pack.name));
    for (level, saved) in pack.levels.iter().zip(saved.levels) {
        assert_eq!(printable(level.name.english()), level.name.english());
        assert_eq!((&saved.name, &saved.target), (&level.name, &level.target));
        assert_eq!(Level::new(saved.game).cells(), Level::new(level.game.clone()).cells());
        let shared = Reader::new(&level.game.share_code()).read::<P>();
        assert_eq!(shared.expect("a written code reads back").game, level.game);
    }
    true
}

/// A code with a true checksum for any body.
pub fn sealed(puzzle: &str, body: &[u8]) -> String {
    let sum = crc32fast::hash(&[puzzle.as_bytes(), body].concat()).to_le_bytes();
    format!("PS1:{puzzle}:{}", URL_SAFE_NO_PAD.encode([body, &sum].concat()))
}
