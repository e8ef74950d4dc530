//! Feeds the one reader board text, level files and share codes. See docs/formats.md.

#![no_main]

#[path = "../../crates/puzzle_core/tests/support/reading.rs"]
mod reading;

use reading::{check_any_input, sealed};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // No mutation gets past a checksum, so some inputs are taken as a code's body and given one.
    match bytes {
        [1, body @ ..] => check_any_input(sealed("klotski", body).as_bytes()),
        [2, body @ ..] => check_any_input(sealed("star-pop", body).as_bytes()),
        [3, body @ ..] => check_any_input(sealed("numbers", body).as_bytes()),
        _ => check_any_input(bytes),
    };
});
