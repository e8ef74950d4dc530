//! Getting a board from a file or from standard input.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};

use clap::Args;
use puzzle_core::{Level, MAX_INPUT_BYTES, Notation, printable};

use crate::output::{self, Failure};

#[derive(Args)]
pub struct Source {
    /// Board text, a level file or a code; - for standard input
    file: PathBuf,
    /// Which level of a pack, counting from 1
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    level: Option<usize>,
}

impl Source {
    /// Reads the level, with `overrides` in place of its own keys.
    pub fn read<P: Notation>(&self, overrides: &[(&str, &str)]) -> Result<Level<P>, Failure> {
        Level::read(&bytes(&self.file)?, self.level, overrides)
            .map_err(|error| Failure::Read(name(&self.file), error))
    }
}

pub fn is_standard_input(path: &Path) -> bool {
    path == Path::new("-")
}

/// What messages call the file.
pub fn name(path: &Path) -> String {
    match is_standard_input(path) {
        true => "standard input".to_owned(),
        false => printable(&path.to_string_lossy()),
    }
}

/// Reads no more than it takes to show that the input is past the limit.
pub fn bytes(path: &Path) -> Result<Vec<u8>, Failure> {
    let read = |source: &mut dyn Read| {
        let mut bytes = Vec::new();
        source.take(MAX_INPUT_BYTES as u64 + 1).read_to_end(&mut bytes).map(|_| bytes)
    };
    let bytes = if is_standard_input(path) {
        if io::stdin().is_terminal() {
            let end = if cfg!(windows) { "Ctrl+Z and Enter" } else { "Ctrl+D" };
            output::tell(&format!("Type or paste the board, then press {end} on a new line."));
        }
        read(&mut io::stdin())
    } else {
        File::open(path).and_then(|mut file| read(&mut file))
    };
    bytes.map_err(|error| Failure::Open(name(path), error))
}
