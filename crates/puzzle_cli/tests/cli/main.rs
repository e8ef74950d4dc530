//! The real program, from arguments and input to output and exit status.

mod check;
mod failures;
mod generate;
#[cfg(target_os = "linux")]
mod language;
mod numbers;
mod pictures;
mod sheet;
mod solve;
mod special_tiles;

use std::io::Write;
use std::process::{Child, Command, Output, Stdio};

use serde_json::Value;

const CLASSIC: &str = "BAAC/BAAC/DEEF/DGHF/I..J";

/// A board of 110,804 positions, which no machine solves in the nanosecond that the tests allow.
const LONG_SEARCH: &str = "CCCAA/DDEEA/BFFGG/BBHHH/..I..\ngoal: A=0,3 B=1,3";

struct Run {
    status: i32,
    out: String,
    err: String,
}

impl From<Output> for Run {
    fn from(output: Output) -> Self {
        let text = |bytes| String::from_utf8(bytes).unwrap();
        let status = output.status.code().expect("the program ends by itself");
        Self { status, out: text(output.stdout), err: text(output.stderr) }
    }
}

impl Run {
    #[track_caller]
    fn json(&self) -> Value {
        assert_eq!((self.status, &*self.err), (0, ""));
        serde_json::from_str(&self.out).unwrap()
    }

    /// Asserts a refusal that names `cause`.
    #[track_caller]
    fn refuses(&self, cause: &str) {
        assert_eq!(self.status, 2, "{}{}", self.out, self.err);
        assert!(self.err.contains(cause), "`{cause}` is not in: {}", self.err);
    }
}

/// Starts the program with `words`, which are parted at spaces, and then `paths`.
fn start(words: &str, paths: &[&std::path::Path]) -> Child {
    start_in("en_GB", words, paths)
}

fn start_in(locale: &str, words: &str, paths: &[&std::path::Path]) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_popslide-cli"));
    command.args(words.split(' ')).args(paths).env("LANGUAGE", locale);
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

fn feed(child: &mut Child, input: &str) {
    // After a usage error there may be nobody reading.
    let _ = child.stdin.take().unwrap().write_all(input.as_bytes());
}

fn finish(child: Child) -> Run {
    child.wait_with_output().unwrap().into()
}

fn run(words: &str, input: &str) -> Run {
    let mut child = start(words, &[]);
    feed(&mut child, input);
    finish(child)
}

/// A level file with the fields of each of `levels`.
fn pack(puzzle: &str, levels: &[&str]) -> String {
    format!("(version: 1, puzzle: \"{puzzle}\", levels: [({})])", levels.join("), ("))
}
